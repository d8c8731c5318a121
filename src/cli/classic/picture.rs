//! The ASCII art. Each row of the table shows the craft at its height, with the ground on the left, so that the rows
//! together plot the descent.

use anstyle::{AnsiColor, Style};

use super::turn::Turn;
use crate::modes::classic::Status;

/// The columns of sky in a row.
const SKY_COLUMNS: usize = 22;
const CRAFT: &str = "=>";
const FLAME: Style = AnsiColor::Yellow.on_default().bold();
const HULL: Style = Style::new().bold();
const GROUND: Style = Style::new().dimmed();

pub(super) const HEADING: &str = "ground";

const LANDED: &str = r"
        /\
       |()|     |>
      /|__|\    |
  ___/______\___|___";

const CRASHED: &str = r"
     .  \ | /  '
    '  - *#* -   .
      /\ #|_ ,
  ___/__\___\_=_____";

/// One row's strip of sky, whose top is at `ceiling` metres.
pub(super) fn strip(turn: &Turn, ceiling: f64) -> String {
    let top = SKY_COLUMNS - CRAFT.len();
    let fraction = turn.craft.altitude() / ceiling;
    // Round up, so that the craft is drawn touching the ground only when it is really down.
    let height = if fraction > 0.0 { ((fraction * top as f64).ceil() as usize).min(top) } else { 0 };
    let craft = match turn.status {
        Status::Crashed => "#*",
        _ if fraction > 1.0 => ">>",
        _ => CRAFT,
    };
    let flame = "~".repeat(if turn.burnt > 0.0 { height.min(2) } else { 0 });
    let above = " ".repeat(top - height);
    format!("{GROUND}|{GROUND:#}{FLAME}{flame:>height$}{FLAME:#}{HULL}{craft}{HULL:#}{above}")
}

/// The picture of the landed or crashed craft that ends the game.
pub(super) fn scene(status: Status) -> &'static str {
    match status {
        Status::InFlight => "",
        Status::Landed => LANDED,
        Status::Crashed => CRASHED,
    }
}
