//! Pilots, numbers and directions as the advice says them.

use crate::flight::Flight;
use crate::pilot::PilotKind;
use crate::replay::FlownBy;

/// The words for whoever flew. Only the player is "you".
#[derive(Clone, Copy, Debug)]
pub(super) struct PilotWords {
    /// To begin a sentence.
    pub subject: &'static str,
    /// The same within one.
    pub name: &'static str,
    /// What a wave or the wind acts on.
    pub object: &'static str,
    /// To begin a sentence about the rocket's state.
    pub was: &'static str,
    /// To begin a sentence about a part of the rocket.
    pub whose: &'static str,
}

impl PilotWords {
    pub fn of(flown_by: FlownBy) -> Self {
        let other =
            |subject, name| Self { subject, name, object: "the rocket", was: "The rocket was", whose: "The" };
        match flown_by {
            FlownBy::Alone(PilotKind::Player) | FlownBy::Practice => {
                Self { subject: "You", name: "you", object: "you", was: "You were", whose: "Your" }
            }
            FlownBy::Alone(PilotKind::Autopilot) => other("The autopilot", "the autopilot"),
            FlownBy::Alone(PilotKind::Model) => other("The model", "the model"),
            FlownBy::Alone(PilotKind::Planner) => other("The planner", "the planner"),
            FlownBy::Alone(PilotKind::Nobody | PilotKind::Outside | PilotKind::Bred) => {
                other("The pilot", "the pilot")
            }
            FlownBy::Assisted => other("This flight", "this flight"),
        }
    }
}

/// Whole from 10 up, else to a tenth. Only zero is shown as zero.
pub(super) fn amount(value: f64) -> String {
    match value.abs() {
        size if size >= 9.95 || size == 0.0 => format!("{size:.0}"),
        size if size >= 0.095 => format!("{size:.1}").trim_end_matches(".0").to_owned(),
        size => format!("{:.2}", size.max(0.01)),
    }
}

/// A measure's size as it is shown: rounded up, so that one past its limit never reads as the limit itself.
pub(crate) fn reading(value: f64) -> f64 {
    let tenths = ((value.abs() * 10.0 - 1e-9).ceil() / 10.0).abs();
    if tenths < 100.0 { tenths } else { tenths.ceil() }
}

/// A measure that the readouts show too, with the digits that they show.
pub(super) fn as_shown(value: f64) -> String {
    match reading(value) {
        size if size < 100.0 => format!("{size:.1}"),
        size => format!("{size:.0}"),
    }
}

/// Whole, but never 0 or 100 for a share that is neither.
pub(super) fn percent(share: f64) -> f64 {
    let rounded = (100.0 * share).round();
    if share > 0.0 && share < 1.0 { rounded.clamp(1.0, 99.0) } else { rounded }
}

pub(super) fn side(rightward: f64) -> &'static str {
    if rightward < 0.0 { "left" } else { "right" }
}

/// Such as "40 m up".
pub(super) fn altitude(flight: &Flight) -> String {
    match flight.approach().height {
        height if height < 0.0 => format!("{} m below the deck", amount(height)),
        height => format!("{} m up", amount(height)),
    }
}
