//! The code that all kinds of file share: finding folders, and safely reading, writing, locking and watching files.

pub(super) mod atomic_write;
mod error;
mod folders;
mod lock;
pub(super) mod versioned;
mod watch;

pub(super) use atomic_write::{create_first_free, numbered};
pub(crate) use atomic_write::{create_new, real_path};
pub(crate) use error::FileError;
pub(crate) use folders::Folders;
pub(super) use folders::{files_in, folders_in};
pub(super) use lock::{Lock, read_or_set_aside};
pub(super) use versioned::VersionedFile;
pub(crate) use watch::Watch;
