//! The words and keys for the beginner's hints.

use crate::app::input::Button;
use crate::app::ui::Hint;
use crate::coach::{Forecast, Guide, Reason, Steer, Thrust};
use crate::config::Steering;
use crate::files::Action;
use crate::flight::{DeckId, Flight};

const THRUST: &[Button] = &[Button::Bound(Action::Thrust)];
const LEFT: &[Button] = &[Button::Bound(Action::Left)];
const RIGHT: &[Button] = &[Button::Bound(Action::Right)];

pub(super) fn hints(flight: &Flight, forecast: &Forecast) -> impl Iterator<Item = Hint<'static>> {
    if !flight.rocket().can_burn() {
        let retry = Hint(&[Button::Bound(Action::Retry)], "The engine is done for. Try again");
        return [retry].into_iter().chain(None);
    }
    let guide = Guide::of(flight, forecast);
    let thrust = match guide.thrust {
        Thrust::Fall => Hint(&[], "No thrust yet"),
        Thrust::LetGo => Hint(&[], "Let go of the thrust"),
        Thrust::Tap => Hint(THRUST, "Tap, tap, tap, to keep the fall steady"),
        Thrust::Carry => Hint(THRUST, "Tap: leaning only works with thrust"),
        Thrust::Hold => Hint(THRUST, "Hold it, to slow the fall"),
        Thrust::StayUp => Hint(THRUST, "Stay up until you are over the deck"),
    };
    [thrust].into_iter().chain(guide.steer.map(|steer| steering(steer, flight)))
}

fn steering(steer: Steer, flight: &Flight) -> Hint<'static> {
    // Each hint has three wordings: for side thrusters, for leaning with a held key, and for leaning with taps.
    let [pushed, held, tapped] = match steer.reason {
        Reason::Upright => ["Come back upright", "Come back upright", "Tap to come back upright"],
        Reason::ReachDeck if flight.target() == DeckId::Boat => {
            ["Steer towards the boat", "Lean towards the boat", "Tap to lean towards the boat"]
        }
        Reason::ReachDeck => ["Steer towards the pad", "Lean towards the pad", "Tap to lean towards the pad"],
        Reason::ReachMiddle => [
            "Steer towards the middle of the deck",
            "Lean towards the middle of the deck",
            "Tap to lean towards the middle",
        ],
        Reason::MatchSpeed => [
            "Steer to match the boat's speed",
            "Lean to match the boat's speed",
            "Tap to match the boat's speed",
        ],
        Reason::StopDrift => {
            ["Steer against the drift", "Lean against the drift", "Tap to lean against the drift"]
        }
    };
    let words = match flight.config().rocket.steering {
        Steering::Thrusters => pushed,
        Steering::Tilt if steer.gently => tapped,
        Steering::Tilt => held,
    };
    Hint(if steer.rightward { RIGHT } else { LEFT }, words)
}
