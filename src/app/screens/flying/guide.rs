//! What a beginner should press now, and why.

use super::coach::BAND_S;
use crate::app::input::Button;
use crate::app::widgets::Hint;
use crate::config::Steering;
use crate::flight::Flight;
use crate::forecast::Cue;
use crate::store::Action;

const THRUST: &[Button] = &[Button::Bound(Action::Thrust)];
const LEFT: &[Button] = &[Button::Bound(Action::Left)];
const RIGHT: &[Button] = &[Button::Bound(Action::Right)];

/// How long a beginner takes to read a hint, s.
const READING_S: f64 = 0.5;
/// The hints aim to close the gap to the boat in this long, s.
const CLOSING_S: f64 = 5.0;

pub(super) fn advice(flight: &Flight, cue: Cue) -> Hint<'static> {
    let (config, rocket, approach) = (flight.config(), flight.rocket(), flight.approach());
    if !rocket.can_burn() {
        return Hint(&[Button::Bound(Action::Retry)], "The engine is spent. Fly again");
    }
    let burning = rocket.throttle > config.rocket.min_throttle;
    let must_brake = match cue {
        Cue::In { seconds, .. } => seconds < BAND_S + READING_S,
        Cue::Burning { next } => next.is_some_and(|mark| mark.seconds < BAND_S + READING_S),
        Cue::TooLate | Cue::NoFuel => true,
        _ => false,
    };
    if must_brake && approach.descent > config.landing.max_descent {
        return Hint(
            THRUST,
            if burning { "Keep holding, to slow the fall" } else { "Hold it now, to slow the fall" },
        );
    }
    if burning && approach.descent < 0.0 {
        return Hint(&[], "Let go, or you will climb away");
    }
    let leans = config.rocket.steering == Steering::Tilt;
    if leans && (cue == Cue::Leaning || approach.tilt.abs() > 3.0 * config.landing.max_tilt) {
        return Hint(if approach.tilt > 0.0 { LEFT } else { RIGHT }, "Come back upright");
    }

    let wanted = (-approach.offset / CLOSING_S).clamp(-40.0, 40.0);
    let error = wanted - approach.drift;
    if error.abs() > 0.7 * config.landing.max_drift + 0.3 * wanted.abs() {
        let towards_boat = approach.foot_room < 0.0 && error * approach.offset < 0.0;
        let reason = match (leans, towards_boat) {
            (true, true) => "Lean, and thrust, to reach the boat",
            (true, false) => "Lean, and thrust, to match the boat's speed",
            (false, true) => "Steer towards the boat",
            (false, false) => "Steer to match the boat's speed",
        };
        return Hint(if error > 0.0 { RIGHT } else { LEFT }, reason);
    }
    if must_brake {
        Hint(THRUST, "Tap it to keep every reading ticked")
    } else {
        Hint(&[], "Good. Let it fall for now")
    }
}
