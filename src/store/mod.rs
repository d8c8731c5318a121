//! What the game keeps on disk.

mod folders;
mod source;

pub(crate) use folders::Folders;
pub(crate) use source::ConfigSource;
