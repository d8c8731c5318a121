//! Turns a command's result into a message and an exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::config::ConfigError;

/// An error for arguments that clap accepts but that cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct BadArguments(pub String);

#[cfg(not(feature = "window"))]
#[derive(Debug, thiserror::Error)]
#[error("this build has no window: build with the `window` feature, or see `hoverslam --help`")]
pub(super) struct NoWindow;

/// Prints any error, and returns the exit status: 0 for success or a closed pipe, 2 for bad arguments or a bad config,
/// and 1 for any other failure.
pub(super) fn report(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    // If stderr is closed too, the exit status still reports the failure.
    let _ = writeln!(io::stderr(), "error: {error:#}");
    let is_bad_input = error.chain().any(|cause| cause.is::<ConfigError>() || cause.is::<BadArguments>());
    ExitCode::from(if is_bad_input { 2 } else { 1 })
}

/// Whether the reader of the output has closed its pipe. Only the outermost error is checked, because other I/O errors,
/// such as a broken pipe to a pilot program, are wrapped in context and must be reported.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    outermost.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
