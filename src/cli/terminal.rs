//! Messages and progress, on stderr.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Writes a line. A closed stderr is no reason to stop, so it cannot fail.
pub(super) fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// It draws only where stderr is a terminal, and gives way to JSON lines on the same screen.
pub(super) fn progress_bar(steps: u64, template: &str, prints_json: bool) -> anyhow::Result<ProgressBar> {
    if prints_json && io::stdout().is_terminal() {
        return Ok(ProgressBar::hidden());
    }
    let style = ProgressStyle::with_template(template)?;
    Ok(ProgressBar::new(steps).with_style(style).with_finish(ProgressFinish::AndClear))
}
