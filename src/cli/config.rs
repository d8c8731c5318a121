//! `hoverslam config`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::flight_args::{FlightArgs, load_setup};
use crate::config::DEFAULTS;
use crate::playability::{Grade, Playability};
use crate::store::{self, Folders};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Write the commented defaults, never over a file
    Init {
        /// Where to write them [default: `hoverslam config path`]
        file: Option<PathBuf>,
    },
    /// Check a config or mission file, and say whether it can be played
    Check {
        /// The file to check, as with --config [default: `hoverslam config path`]
        #[arg(conflicts_with = "config")]
        file: Option<PathBuf>,

        #[command(flatten)]
        flight: FlightArgs,
    },
    /// Print the config that a flight would use, as TOML
    Show(FlightArgs),
    /// Print where the config file is looked for
    Path,
}

pub(super) fn run(command: &Command) -> anyhow::Result<()> {
    let folders = Folders::find()?;
    let mut out = io::stdout();
    match command {
        Command::Init { file } => {
            let path = file.clone().unwrap_or_else(|| folders.config_file());
            store::create_new(&path, DEFAULTS)?;
            writeln!(out, "Wrote the defaults to {}", path.display())?;
        }
        Command::Check { file, flight } => check(&mut out, file.as_deref(), flight, &folders)?,
        Command::Show(flight) => write!(out, "{}", load_setup(&flight.source(), &folders)?.config.to_toml())?,
        Command::Path => writeln!(out, "{}", folders.config_file().display())?,
    }
    Ok(())
}

fn check(
    out: &mut impl Write,
    file: Option<&Path>,
    flight: &FlightArgs,
    folders: &Folders,
) -> anyhow::Result<()> {
    let (mut source, flags) = (flight.source(), flight.words());
    // With nothing else to check, a usual file that is missing is an error.
    let usual = || (flags.is_empty() && flight.seed.is_none()).then(|| folders.config_file());
    let file = file.map(PathBuf::from).or_else(usual);
    source.file = file.clone().or(source.file);
    let setup = load_setup(&source, folders)?;
    let subject = file.map_or("The config".into(), |file| file.display().to_string());
    let with = if flags.is_empty() { String::new() } else { format!(" with {}", shell_words::join(flags)) };
    writeln!(out, "{subject}{with} is valid.\n")?;
    Ok(write_playability(out, &Playability::assess_from(&setup.config, flight.first_seed(&setup), || true))?)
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
