//! The flags that choose who flies, shared by `play` and `simulate`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::pilot::{CommandLine, PilotKind};

/// What `--pilot` takes: each word, its pilot and its help.
const CHOICES: [(&str, PilotKind, &str); 3] = [
    ("none", PilotKind::Nobody, "No pilot"),
    ("auto", PilotKind::Autopilot, "The autopilot"),
    ("model", PilotKind::Model, "A model of a player: on/off keys, and a view that is 250 ms late"),
];

#[derive(clap::Args, Default)]
#[command(next_help_heading = "Pilot")]
pub(super) struct PilotArgs {
    /// Who works the controls [default: auto in `simulate`, none in `play`]
    #[arg(long, value_name = "WHO", ignore_case = true, value_parser = choice())]
    pilot: Option<PilotKind>,

    /// Let a program fly, over JSON lines on its stdin and stdout; no shell runs it
    #[arg(long, value_name = "CMD", conflicts_with = "pilot")]
    pub pilot_command: Option<CommandLine>,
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
    /// Who flies, given who does when nobody is named.
    pub fn kind(&self, default: PilotKind) -> PilotKind {
        if self.pilot_command.is_some() { PilotKind::Outside } else { self.pilot.unwrap_or(default) }
    }

    /// The words that choose the same pilot again.
    pub fn words(&self, default: PilotKind) -> Vec<String> {
        let command =
            self.pilot_command.iter().map(|command| ["--pilot-command".into(), command.to_string()]);
        let named = CHOICES.iter().filter(|(_, kind, _)| *kind == self.kind(default));
        command.chain(named.map(|&(word, ..)| ["--pilot".into(), word.into()])).flatten().collect()
    }
}
