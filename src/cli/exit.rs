//! Turns a command's result into a message and an exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::config::ConfigError;

/// Arguments that parse, but make no sense.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct BadArguments(pub String);

#[cfg(not(feature = "window"))]
#[derive(Debug, thiserror::Error)]
#[error("this build has no window: build with the `window` feature, or see `hoverslam --help`")]
pub(super) struct NoWindow;

/// 0 for a job done or a closed pipe, 2 for bad arguments or a bad config, 1 for any other failure.
pub(super) fn report(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    // With stderr gone too, the status is all that is left to say it with.
    let _ = writeln!(io::stderr(), "error: {error:#}");
    let is_bad_input = error.chain().any(|cause| cause.is::<ConfigError>() || cause.is::<BadArguments>());
    ExitCode::from(if is_bad_input { 2 } else { 1 })
}

/// Writes to stdout are the only ones that carry no context, so only they end a command quietly.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    outermost.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
