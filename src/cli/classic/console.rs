//! Prints prompts and reads answers, either at a terminal or through pipes.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anstream::AutoStream;
use anyhow::{Context, ensure};

/// The longest line of input, in bytes.
const MAX_LINE_BYTES: u64 = 1_000_000;
/// The most characters of an answer that are echoed.
const MAX_ECHO_CHARS: usize = 20;

pub(super) struct Console {
    /// The output stream, which strips colour codes where they are not wanted.
    out: Box<dyn Write>,
    is_terminal: bool,
}

impl Console {
    pub fn on_stdout() -> Self {
        Self { out: Box::new(AutoStream::auto(io::stdout())), is_terminal: io::stdout().is_terminal() }
    }

    pub fn on_stderr() -> Self {
        Self { out: Box::new(AutoStream::auto(io::stderr())), is_terminal: io::stderr().is_terminal() }
    }

    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    pub fn say(&mut self, text: &str) -> anyhow::Result<()> {
        Ok(writeln!(self.out, "{}", text.trim_end_matches(' '))?)
    }

    /// Prints a prompt and returns the next line of input, trimmed, or `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> anyhow::Result<Option<String>> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        let mut line = Vec::new();
        let mut input = io::stdin().lock().take(MAX_LINE_BYTES + 1);
        input.read_until(b'\n', &mut line).context("cannot read the answer")?;
        let text = String::from_utf8_lossy(&line);
        let answer = text.trim_start_matches('\u{feff}').trim();

        // A terminal echoes the answer and its newline itself. With a pipe, they must be printed here.
        if !(self.is_terminal && io::stdin().is_terminal()) {
            let shown: String = answer.chars().filter(|c| !c.is_control()).take(MAX_ECHO_CHARS).collect();
            writeln!(self.out, "{shown}")?;
        } else if !line.ends_with(b"\n") {
            writeln!(self.out)?;
        }
        ensure!(
            line.len() as u64 <= MAX_LINE_BYTES,
            "a line of the input is over {MAX_LINE_BYTES} bytes long: give one answer on each line"
        );
        Ok((!line.is_empty()).then(|| answer.to_owned()))
    }
}
