//! The flags that choose a flight, shared by several commands.

use std::path::PathBuf;

use crate::cli::terminal::note;
use crate::command_words::flag_words;
use crate::config::ConfigError;
use crate::files::{self, ConfigSource, Folders, MissionChoice};
use crate::modes::mission::ResolvedConfig;

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Flight")]
pub struct FlightArgs {
    /// The mission to fly, as `hoverslam missions` lists them
    #[arg(long, value_name = "ID")]
    mission: Option<String>,

    /// The seed of the coast, the boat, the waves and the gusts
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// A config file, in place of the one at `hoverslam config path`
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,

    /// Change one constant, such as world.gravity=1.62; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

impl FlightArgs {
    /// The command-line arguments that select the same config again, without the seed.
    pub fn words(&self) -> Vec<String> {
        let mission = self.mission.iter().map(|id| ("--mission", id.clone()));
        let config = self.config.iter().map(|file| ("--config", file.display().to_string()));
        let pairs = self.set.iter().map(|pair| ("--set", pair.clone()));
        mission.chain(config).chain(pairs).flat_map(|(flag, value)| flag_words(flag, &value)).collect()
    }

    /// The first seed to fly, for commands that have no window.
    pub fn first_seed(&self, resolved: &ResolvedConfig) -> u64 {
        self.seed.or(resolved.fixed_seed()).unwrap_or(1)
    }

    pub fn source(&self) -> ConfigSource {
        ConfigSource {
            mission: self.mission.clone().map(MissionChoice::Id),
            file: self.config.clone(),
            pairs: self.set.clone(),
        }
    }
}

/// Resolves the config for today's date, and prints its warnings to stderr.
pub fn load_config(source: &ConfigSource, folders: &Folders) -> Result<ResolvedConfig, ConfigError> {
    let resolved = source.resolve(folders, files::today())?;
    for warning in resolved.config.warnings() {
        note(format_args!("warning: {warning}"));
    }
    Ok(resolved)
}
