//! `hoverslam config`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use tempfile::NamedTempFile;

use super::flight_args::FlightArgs;
use crate::config::{Config, DEFAULTS, Layer};
use crate::playability::{Grade, Playability};
use crate::store::Folders;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Write the commented defaults, never over a file
    Init {
        /// Where to write them [default: `hoverslam config path`]
        file: Option<PathBuf>,
    },
    /// Check a config or mission file, and say whether it can be played
    Check {
        /// The file to check [default: `hoverslam config path`]
        file: Option<PathBuf>,
    },
    /// Print the config that a flight would use, as TOML
    Show(FlightArgs),
    /// Print where the config file is looked for
    Path,
}

pub(super) fn run(command: &Command) -> anyhow::Result<()> {
    let folders = Folders::find()?;
    let chosen = |file: &Option<PathBuf>| file.clone().unwrap_or_else(|| folders.config_file());
    let mut out = io::stdout();
    match command {
        Command::Init { file } => {
            let path = chosen(file);
            init(&path).with_context(|| format!("cannot write {}", path.display()))?;
            writeln!(out, "Wrote the defaults to {}", path.display())?;
        }
        Command::Check { file } => {
            let path = chosen(file);
            let config = Config::resolve([Layer::read(&path)?])?;
            writeln!(out, "{} is valid.\n", path.display())?;
            write_playability(&mut out, &Playability::assess(&config, || true))?;
        }
        Command::Show(flight) => write!(out, "{}", flight.source().load(&folders)?.to_toml())?,
        Command::Path => writeln!(out, "{}", folders.config_file().display())?,
    }
    Ok(())
}

fn write_playability(out: &mut impl Write, report: &Playability) -> io::Result<()> {
    let landings = report.landings().map(|(name, landed)| (name, landed + " seeds"));
    for (name, value) in report.performance.rows().into_iter().chain(landings) {
        writeln!(out, "{name:<20}{value}")?;
    }
    writeln!(out, "\n{}", report.conclusion())?;
    if matches!(report.grade, Grade::Unplayable(_)) {
        writeln!(
            io::stderr(),
            "warning: this config is valid, but the built-in pilots can hardly ever land it"
        )?;
    }
    Ok(())
}

fn init(path: &Path) -> anyhow::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(DEFAULTS.as_bytes())?;
    match draft.persist_noclobber(path).map_err(io::Error::from) {
        Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
            bail!("it already exists, and is left as it was; move it away or name another file")
        }
        written => Ok(written.map(drop)?),
    }
}
