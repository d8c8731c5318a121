//! `hoverslam completions`.

use std::io::{self, Write};

use clap_complete::Shell;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The shell to write for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(super) fn run(args: &Args, mut program: clap::Command) -> anyhow::Result<()> {
    // The generator panics if a write fails, so it is not given stdout.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "hoverslam", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
