//! The flags that choose who flies, shared by `play` and `simulate`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::command_words::flag_words;
use crate::files::{self, FileError};
use crate::pilot::school::Network;
use crate::pilot::{CommandLine, OutsidePilot, PilotError, PilotKind};

/// The values that `--pilot` accepts, each with its pilot and its help text.
const CHOICES: [(&str, PilotKind, &str); 5] = [
    ("none", PilotKind::Nobody, "No pilot"),
    ("auto", PilotKind::Autopilot, "The autopilot"),
    ("model", PilotKind::Model, "A model of a player: on/off keys, and a view that is 250 ms late"),
    ("planner", PilotKind::Planner, "Searches for the flight of least fuel, then flies it"),
    ("racer", PilotKind::Racer, "Searches for the quickest landing on keys, then flies it"),
];

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Pilot")]
pub struct PilotArgs {
    /// Who works the controls [default: auto in `simulate`, none in `play`]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = choice())]
    pilot: Option<PilotKind>,

    /// Let a program fly, over JSON lines on its stdin and stdout; no shell runs it
    #[arg(long, value_name = "CMD", conflicts_with = "pilot")]
    pilot_command: Option<CommandLine>,

    /// How many seconds that program may take over an answer; 0 waits for ever [default: 10]
    #[arg(long, value_name = "S", allow_hyphen_values = true, value_parser = seconds)]
    pilot_timeout: Option<Duration>,

    /// Let a pilot that `evolve` bred fly
    #[arg(long, value_name = "FILE", conflicts_with_all = ["pilot", "pilot_command"])]
    pilot_file: Option<PathBuf>,
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let duration = typed.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("it must be a number of seconds, such as 30 or 0.5, or 0 to wait for ever")
}

fn choice() -> impl TypedValueParser<Value = PilotKind> {
    PossibleValuesParser::new(CHOICES.map(|(word, _, help)| PossibleValue::new(word).help(help))).try_map(
        |typed| {
            let choice = CHOICES.into_iter().find(|(word, ..)| word.eq_ignore_ascii_case(&typed));
            choice.map(|(_, kind, _)| kind).ok_or("there is no such pilot")
        },
    )
}

impl PilotArgs {
    /// The kind of pilot that the flags choose, or `default` if they choose none.
    pub fn kind(&self, default: PilotKind) -> PilotKind {
        let outside = self.pilot_command.as_ref().map(|_| PilotKind::Outside);
        outside.or(self.file().map(|_| PilotKind::Bred)).or(self.pilot).unwrap_or(default)
    }

    pub fn file(&self) -> Option<&Path> {
        self.pilot_file.as_deref()
    }

    /// Reads the pilot of `--pilot-file`, if one was given.
    pub fn bred(&self) -> Result<Option<Network>, FileError> {
        self.file().map(|path| Ok(files::read_champion(path)?.network)).transpose()
    }

    /// Starts the program of `--pilot-command`, if one was given.
    pub fn launch(&self) -> Result<Option<OutsidePilot>, PilotError> {
        let pilot = self.pilot_command.as_ref().map(OutsidePilot::launch).transpose()?;
        Ok(pilot.map(|pilot| pilot.with_timeout(self.pilot_timeout.unwrap_or(OutsidePilot::TIMEOUT))))
    }

    /// The command-line arguments that select the same pilot again.
    pub fn words(&self, default: PilotKind) -> Vec<String> {
        let command =
            self.pilot_command.iter().map(|command| flag_words("--pilot-command", &command.to_string()));
        let timeout = self
            .pilot_timeout
            .map(|timeout| flag_words("--pilot-timeout", &timeout.as_secs_f64().to_string()));
        let named = CHOICES.iter().filter(|(_, kind, _)| *kind == self.kind(default));
        command
            .chain(timeout)
            .chain(self.file().map(|file| flag_words("--pilot-file", &file.display().to_string())))
            .chain(named.map(|&(word, ..)| flag_words("--pilot", word)))
            .flatten()
            .collect()
    }
}
