//! Turns the acceleration that a pilot wishes for into a throttle, and a lean or a push of the side thrusters.

use super::super::terms::Intent;
use super::{Controller, ExpectedLanding, Wish, within};
use crate::geometry::{Point, point};

/// At most this fraction of the push that a craft has to spare goes into climbing, so that some is left to steer with.
const MOST_CLIMB: f64 = 0.9;
/// While a craft is still turning, an error in height counts this many times as much as one across: on the line, and
/// on the way down to a deck.
const HEIGHT_WEIGHT_ON_LINE: f64 = 1.5;
const HEIGHT_WEIGHT_AT_DECK: f64 = 4.0;

impl Controller<'_> {
    pub(super) fn carry_out(&self, wish: Wish) -> Intent {
        let (handling, rocket, push) = (self.handling, &self.craft.rocket, wish.push);
        let steady = point(0.0, handling.gravity)
            + (rocket.velocity() - point(self.air.vx, self.air.vy)) * self.air.drag;
        if !handling.tilts {
            let force = steady + push;
            return Intent {
                throttle: self.throttle(force.y / handling.engine),
                side: within(force.x / handling.side, 1.0),
            };
        }
        // On the line, a push that is too much keeps its direction. Near a deck, holding the craft up comes first.
        let scale = match push.direction() {
            Some(way) if wish.touchdown.is_none() && way.y > -0.3 => {
                (handling.reach(way) / push.length()).min(1.0)
            }
            _ => 1.0,
        };
        self.by_leaning(steady + push * scale, &wish)
    }

    /// The lean and the throttle that come nearest to giving an acceleration, in m/s², with the engine alone.
    fn by_leaning(&self, force: Point, wish: &Wish) -> Intent {
        let (handling, engine, (sin, cos)) = (self.handling, self.handling.engine, self.axis);
        let may_dive =
            handling.dives && wish.touchdown.is_none_or(|end| end.due_s > 4.0 * handling.lean_s + 2.0);
        let most_up = (handling.gravity + MOST_CLIMB * handling.climb()).min(engine);
        let up = force.y.min(most_up).max(if may_dive { -engine } else { 0.0 });
        let across = within(force.x, (engine * engine - up * up).sqrt());
        // A small push sideways is not worth a steep lean.
        let upright = if up < -0.2 * engine { up } else { up.max(0.5 * handling.gravity).max(0.12 * engine) };
        let mut lean =
            within(libm::atan2(across, upright).to_degrees(), wish.most_lean.min(handling.most_lean));
        if let Some(end) = wish.touchdown.filter(|end| end.due_s.is_finite()) {
            lean = end.tilt + within(lean - end.tilt, self.lean_to_recover_from(end));
        }
        let weight = if wish.touchdown.is_some() { HEIGHT_WEIGHT_AT_DECK } else { HEIGHT_WEIGHT_ON_LINE };
        let up = up.max(force.y.min(engine));
        let thrust = (weight * up * cos + across * sin) / (weight * cos * cos + sin * sin);
        Intent { throttle: self.throttle(thrust / engine), side: lean }
    }

    /// The steepest lean from which the craft can come upright before it touches down, in degrees.
    fn lean_to_recover_from(&self, end: ExpectedLanding) -> f64 {
        let (config, spec, traits) = (self.world.config(), &self.world.config().rocket, self.traits);
        let spin_up_s = spec.turn_rate / spec.turn_accel.max(1.0);
        let turning_s = (end.due_s - traits.ready_s - traits.response_s / 2.0 - spin_up_s).max(0.0);
        0.5 * traits.landing * config.landing.max_tilt
            + 0.9 * spec.turn_rate.min(traits.most_righting) * turning_s
    }

    /// The throttle that comes nearest to a wanted one, with an engine that may not be relit freely.
    fn throttle(&self, wanted: f64) -> f64 {
        let (rocket, least) = (&self.craft.rocket, self.world.config().rocket.min_throttle);
        match rocket.ignitions_left {
            None => wanted.clamp(0.0, 1.0),
            Some(_) if rocket.throttle == 0.0 && wanted < least.max(0.05) => 0.0,
            Some(_) if wanted <= 0.0 && !self.can_hover() => 0.0,
            Some(_) => wanted.max(least).clamp(1e-3, 1.0),
        }
    }

    pub(super) fn can_hover(&self) -> bool {
        self.world.config().rocket.min_throttle * self.handling.engine < self.handling.gravity
    }
}
