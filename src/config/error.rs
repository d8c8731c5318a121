//! What is wrong with a config, and where.

use std::fmt;
use std::sync::Arc;

/// Where a value was written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Place {
    /// A file's path, or a name such as `--set`.
    pub source: Arc<str>,
    pub line: Option<usize>,
}

impl Place {
    pub fn whole(source: &str) -> Self {
        Self { source: source.into(), line: None }
    }

    /// The line of `text` that holds the byte at `offset`.
    pub fn at(&self, text: &[u8], offset: usize) -> Self {
        let breaks = text.iter().take(offset).filter(|&&byte| byte == b'\n').count();
        self.on_line(breaks + 1)
    }

    pub fn on_line(&self, line: usize) -> Self {
        Self { source: self.source.clone(), line: Some(line) }
    }

    pub fn error(&self, problem: impl Into<String>) -> ConfigError {
        ConfigError { place: self.clone(), problem: problem.into() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(out, "{}:{line}", self.source),
            None => write!(out, "{}", self.source),
        }
    }
}

/// A bad config. Its message gives the place, the key, the value and what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct ConfigError {
    place: Place,
    problem: String,
}

impl ConfigError {
    /// A problem with a whole file or flag.
    pub(crate) fn new(source: &str, problem: String) -> Self {
        Place::whole(source).error(problem)
    }
}
