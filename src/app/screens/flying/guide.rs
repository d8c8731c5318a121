//! What a beginner should press now, and why.

use crate::app::input::Button;
use crate::app::widgets::Hint;
use crate::config::Steering;
use crate::flight::Flight;
use crate::store::Action;

const THRUST: &[Button] = &[Button::Bound(Action::Thrust)];
const LEFT: &[Button] = &[Button::Bound(Action::Left)];
const RIGHT: &[Button] = &[Button::Bound(Action::Right)];

/// How long a beginner takes to read a hint and act on it, s.
const REACTION_S: f64 = 0.9;
/// The share of the engine's braking that the hints count on.
const BRAKING_SHARE: f64 = 0.6;

pub(super) fn advice(flight: &Flight) -> Hint<'static> {
    let (config, rocket, approach) = (flight.config(), flight.rocket(), flight.approach());
    if !rocket.can_burn() {
        return Hint(&[Button::Bound(Action::Retry)], "The engine is spent. Fly again");
    }
    let mass = config.rocket.dry_mass + rocket.fuel;
    let braking = BRAKING_SHARE * (config.rocket.thrust / mass - config.world.gravity).max(0.0);
    let room = (approach.height - REACTION_S * approach.descent).max(0.0);
    let gentle = 0.8 * config.landing.max_descent;
    let burning = rocket.throttle > config.rocket.min_throttle;
    if approach.descent > (2.0 * braking * room).sqrt().max(gentle) {
        return Hint(
            THRUST,
            if burning { "Keep holding, to slow the fall" } else { "Hold it now, to slow the fall" },
        );
    }
    if burning && approach.descent < 0.0 {
        return Hint(&[], "Let go, or you will climb away");
    }
    if config.rocket.steering == Steering::Tilt && approach.tilt.abs() > 3.0 * config.landing.max_tilt {
        return Hint(if approach.tilt > 0.0 { LEFT } else { RIGHT }, "Come back upright");
    }

    // A drift that would close the gap in a few seconds, and is nothing over the middle of the deck.
    let wanted = (-approach.offset / 5.0).clamp(-40.0, 40.0);
    let error = wanted - approach.drift;
    if error.abs() > 0.7 * config.landing.max_drift + 0.3 * wanted.abs() {
        let towards_boat = approach.foot_room < 0.0 && error * approach.offset < 0.0;
        let reason = match (config.rocket.steering, towards_boat) {
            (Steering::Tilt, true) => "Lean, and thrust, to reach the boat",
            (Steering::Tilt, false) => "Lean, and thrust, to match the boat's speed",
            (_, true) => "Steer towards the boat",
            (_, false) => "Steer to match the boat's speed",
        };
        return Hint(if error > 0.0 { RIGHT } else { LEFT }, reason);
    }
    if approach.height < config.rocket.height {
        Hint(THRUST, "Tap it to keep every reading ticked")
    } else {
        Hint(&[], "Good. Let it fall for now")
    }
}
