//! Why an outside pilot cannot fly.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

/// An outside pilot's failure. The program has already been stopped when this error is returned.
#[derive(Debug, thiserror::Error)]
pub(crate) enum PilotError {
    #[error("cannot start the pilot `{0}`: {1}")]
    Start(String, io::Error),
    #[error("the pilot exited before the run was over ({0})")]
    Exited(ExitStatus),
    #[error("the pilot closed its stdin or stdout before the run was over, and was stopped")]
    HungUp,
    #[error(
        "the pilot answered nonsense, and was stopped: {0}. An answer is one line such as \
         {{\"throttle\":1,\"steer\":-0.5}}; print anything else to stderr"
    )]
    Nonsense(String),
    #[error(
        "the pilot printed more lines than it was asked for, and was stopped. Its answers were taken late, so \
         disregard this run's results. Answer each `state` with one line, do not answer `start` or `end`, and \
         print anything else to stderr"
    )]
    ExtraLine,
    #[error(
        "the pilot was silent for {} s, and was stopped. It must read every line, answer each `state` with \
         one line, and flush its stdout; --pilot-timeout gives it longer",
        .0.as_secs_f64()
    )]
    Silent(Duration),
}
