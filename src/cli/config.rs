//! `hoverslam config`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget};

use super::flags::{FlightArgs, load_config};
use super::terminal::note;
use crate::budget::Budget;
use crate::coach::playability::{CheckStep, Grade, Playability, StarFinding};
use crate::config::{Config, DEFAULTS};
use crate::files::{self, Folders};

/// A check that takes longer than this shows a progress spinner.
const SPINNER_DELAY: Duration = Duration::from_secs(1);
const STAR_NAMES: [&str; 3] = ["first star", "second star", "third star"];

#[derive(clap::Subcommand)]
pub(super) enum ConfigCommand {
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

        /// Print one line of JSON, with the verdict and its reason
        #[arg(long)]
        json: bool,
    },
    /// Print the config that a flight would use, as TOML
    Show(FlightArgs),
    /// Print where the config file is looked for
    Path,
}

pub(super) fn run(command: &ConfigCommand) -> anyhow::Result<()> {
    let folders = Folders::find()?;
    let mut out = io::stdout();
    match command {
        ConfigCommand::Init { file } => {
            let path = file.clone().unwrap_or_else(|| folders.config_file());
            files::create_new(&path, DEFAULTS)?;
            writeln!(out, "Wrote the defaults to {}", path.display())?;
        }
        ConfigCommand::Check { file, flight, json } => {
            check(&mut out, file.as_deref(), flight, *json, &folders)?
        }
        ConfigCommand::Show(flight) => {
            write!(out, "{}", load_config(&flight.source(), &folders)?.config.to_toml())?
        }
        ConfigCommand::Path => writeln!(out, "{}", folders.config_file().display())?,
    }
    Ok(())
}

fn check(
    out: &mut impl Write,
    file: Option<&Path>,
    flight: &FlightArgs,
    json: bool,
    folders: &Folders,
) -> anyhow::Result<()> {
    let (mut source, flags) = (flight.source(), flight.words());
    // If no file or flag was given, check the default config file, and report an error if it is missing.
    let usual = || (flags.is_empty() && flight.seed.is_none()).then(|| folders.config_file());
    let file = file.map(PathBuf::from).or_else(usual);
    source.file = file.clone().or(source.file);
    let resolved = load_config(&source, folders)?;
    let subject = file.map_or("The config".into(), |file| file.display().to_string());
    let with = if flags.is_empty() { String::new() } else { format!(" with {}", shell_words::join(flags)) };
    if !json {
        writeln!(out, "{subject}{with} is valid.\n")?;
    }
    for keys in resolved.config.leftover_keys() {
        note(format_args!("warning: {keys}"));
    }
    let seed = flight.first_seed(&resolved);
    let report = assess(&resolved.config, seed, resolved.stored_par(seed));
    for (name, star) in STAR_NAMES.into_iter().zip(&report.stars) {
        if matches!(star, StarFinding::Impossible(_)) && !matches!(report.grade, Grade::Unplayable(_)) {
            note(format_args!("warning: the {name} is {star}"));
        }
    }
    if json {
        let line = CheckLine {
            verdict: report.grade.name(),
            reason: report.reason(),
            cure: report.fix(),
            stars: report.stars.each_ref().map(StarFinding::name),
        };
        writeln!(out, "{}", serde_json::to_string(&line)?)?;
    } else {
        write_playability(out, &report)?;
    }
    Ok(())
}

#[derive(serde::Serialize)]
struct CheckLine<'a> {
    verdict: &'a str,
    reason: String,
    cure: Option<&'a str>,
    stars: [&'a str; 3],
}

/// Checks whether the config can be played, and shows progress on stderr if that is a terminal.
fn assess(config: &Config, first_seed: u64, stored_par: Option<f64>) -> Playability {
    let (spinner, began, shown) = (ProgressBar::new_spinner(), Instant::now(), Once::new());
    spinner.set_draw_target(ProgressDrawTarget::hidden());
    let keep_spinning = || {
        if began.elapsed() > SPINNER_DELAY {
            shown.call_once(|| spinner.set_draw_target(ProgressDrawTarget::stderr()));
            spinner.tick();
        }
        true
    };
    let report =
        Playability::assess(config, first_seed, stored_par, &Budget::new(u64::MAX, &keep_spinning), |step| {
            spinner.set_message(match step {
                CheckStep::Flying => "The pilots are flying it",
                CheckStep::Proving => "Looking for a proof that it cannot be landed",
                CheckStep::Searching => "Searching for a way to land",
                CheckStep::Stars => "Trying for the stars",
                CheckStep::TryingFixes => "Trying changes that might help",
            });
        });
    spinner.finish_and_clear();
    report
}

fn write_playability(out: &mut impl Write, report: &Playability) -> io::Result<()> {
    let landings = report.landings().map(|(name, landed)| (name, landed + " seeds"));
    let stars = STAR_NAMES.into_iter().zip(report.stars.iter().map(StarFinding::to_string));
    for (name, value) in report.performance.rows().into_iter().chain(landings).chain(stars) {
        writeln!(out, "{name:<20}{value}")?;
    }
    writeln!(out, "\n{}", report.conclusion())?;
    match report.grade {
        Grade::Unplayable(_) => note("warning: this config is valid, but nobody can land it"),
        Grade::Unknown => note("warning: this config is valid, but no way to land it was found"),
        Grade::Playable | Grade::Hard(_) | Grade::Unrated => {}
    }
    Ok(())
}
