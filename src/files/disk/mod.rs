//! What every kind of file shares: its folder, and safe ways to read, write, lock and follow it.

pub(super) mod atomic_write;
mod error;
mod folders;
mod lock;
mod numbered;
pub(super) mod versioned;
mod watch;

pub(crate) use atomic_write::{create_new, real_path};
pub(crate) use error::FileError;
pub(crate) use folders::Folders;
pub(super) use folders::files_in;
pub(super) use lock::{Lock, read_or_set_aside};
pub(super) use numbered::{create_first_free, numbered};
pub(super) use versioned::VersionedFile;
pub(crate) use watch::Watch;
