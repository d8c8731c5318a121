//! The reasons why a share code cannot be opened.

use crate::file_format::FormatError;

#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum CodeError {
    #[error("there is no code in this text: a code begins with hs2. or hs1.")]
    Missing,
    #[error("this code is cut short: copy all of it, or ask for it again")]
    CutShort,
    #[error("this code has been altered since it was made: ask for it again")]
    Altered,
    #[error("this code is from a newer Hoverslam: update the game to open it")]
    Newer,
    /// The config in the code is invalid here. A later release may have keys, choices and ranges that this one lacks.
    #[error("this code may be from a newer Hoverslam, as this one refuses its {0}")]
    Refused(String),
    #[error("this code is too large: {0}")]
    TooLarge(String),
    /// The code's checksum matches, but no release would have written these contents.
    #[error("this code is {0}")]
    Invalid(FormatError),
}

impl CodeError {
    pub(super) fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(FormatError::damaged(cause))
    }
}
