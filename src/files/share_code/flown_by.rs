//! Encodes who flew a flight as one byte.

use crate::pilot::PilotKind;
use crate::replay::FlownBy;

/// Released codes contain these numbers, so they must never change.
pub(super) fn to_number(flown_by: FlownBy) -> u8 {
    match flown_by {
        FlownBy::Alone(PilotKind::Player) => 0,
        FlownBy::Assisted => 1,
        FlownBy::Practice => 2,
        FlownBy::Alone(PilotKind::Nobody) => 3,
        FlownBy::Alone(PilotKind::Autopilot) => 4,
        FlownBy::Alone(PilotKind::Model) => 5,
        FlownBy::Alone(PilotKind::Planner) => 6,
        FlownBy::Alone(PilotKind::Outside) => 7,
        FlownBy::Alone(PilotKind::Bred) => 8,
        FlownBy::Alone(PilotKind::Racer) => 9,
    }
}

/// Returns `None` for a number that only a later release knows.
pub(super) fn from_number(number: u8) -> Option<FlownBy> {
    Some(match number {
        0 => FlownBy::Alone(PilotKind::Player),
        1 => FlownBy::Assisted,
        2 => FlownBy::Practice,
        3 => FlownBy::Alone(PilotKind::Nobody),
        4 => FlownBy::Alone(PilotKind::Autopilot),
        5 => FlownBy::Alone(PilotKind::Model),
        6 => FlownBy::Alone(PilotKind::Planner),
        7 => FlownBy::Alone(PilotKind::Outside),
        8 => FlownBy::Alone(PilotKind::Bred),
        9 => FlownBy::Alone(PilotKind::Racer),
        _ => return None,
    })
}
