//! Messages and progress, on stderr.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Prints a line to stderr. Errors are ignored, because a closed stderr is no reason to stop.
pub(super) fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Makes a progress bar that is drawn only if stderr is a terminal. It is hidden if JSON lines go to a terminal too.
pub(super) fn progress_bar(steps: u64, template: &str, prints_json: bool) -> anyhow::Result<ProgressBar> {
    if prints_json && io::stdout().is_terminal() {
        return Ok(ProgressBar::hidden());
    }
    let style = ProgressStyle::with_template(template)?;
    Ok(ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear))
}
