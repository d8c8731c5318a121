//! The flags that choose who flies, shared by `play` and `simulate`.

use clap::ValueEnum;

use crate::flight::{Controls, Flight};
use crate::pilot::{Autopilot, CommandLine, Pilot, PlayerModel};

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Pilot")]
pub(super) struct PilotArgs {
    /// Who works the controls [default: auto in `simulate`, none in `play`]
    #[arg(long, value_name = "WHO", ignore_case = true)]
    pub pilot: Option<BuiltIn>,

    /// Let a program fly, over JSON lines on its stdin and stdout; no shell runs it
    #[arg(long, value_name = "CMD", conflicts_with = "pilot")]
    pub pilot_command: Option<CommandLine>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum BuiltIn {
    /// No pilot
    None,
    /// The autopilot
    Auto,
    /// A model of a player: on/off keys, and a view that is 250 ms late
    Model,
}

impl PilotArgs {
    /// The words that choose the same pilot again, given the one that flies when none is named.
    pub fn words(&self, default: BuiltIn) -> Vec<String> {
        match (&self.pilot_command, self.pilot.unwrap_or(default).to_possible_value()) {
            (Some(command), _) => vec!["--pilot-command".into(), command.to_string()],
            (None, name) => {
                name.iter().flat_map(|name| ["--pilot", name.get_name()]).map(String::from).collect()
            }
        }
    }
}

impl BuiltIn {
    /// A pilot for one flight, made at the hand-over.
    pub fn pilot(self, flight: &Flight) -> Box<dyn Pilot> {
        match self {
            Self::None => Box::new(|_: &Flight| Controls::NONE),
            Self::Auto => Box::new(Autopilot::new(flight)),
            Self::Model => Box::new(PlayerModel::new(flight)),
        }
    }
}
