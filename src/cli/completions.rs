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
    // Generate into a buffer, because the generator would panic if a write to stdout failed.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "hoverslam", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
