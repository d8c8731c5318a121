//! Turns an [`Observation`] into numbers of about the size of 1, whatever the craft and the world.

use super::{FEATURE_LIMIT, FEATURES, room};
use crate::config::Constants;
use crate::flight::{Flight, Outcome};
use crate::pilot::Observation;

/// Within about this many lengths of the target an offset is in proportion; beyond, it grows as the root.
const NEAR_LENGTHS: f64 = 0.05;
/// How far the learner sees what it could hit.
const RANGE_LENGTHS: f64 = 0.5;
/// Stands in for a scale that a config sets to 0.
const LEAST_SCALE: f64 = 1e-3;

/// How many of a feature's units make one of the game's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scales {
    per_metre: f64,
    per_speed: f64,
    per_spin: f64,
    per_kg: f64,
    /// The throttle that holds up one kilogram.
    hover_per_kg: f64,
    range_m: f64,
}

impl Scales {
    pub fn new(config: &Constants) -> Self {
        let (rocket, length) = (&config.rocket, config.world.height / 2.0);
        let per = |scale: f64| 1.0 / scale.max(LEAST_SCALE);
        let acceleration = rocket.thrust / (rocket.dry_mass + rocket.fuel);
        Self {
            per_metre: per(length),
            per_speed: per((acceleration * length).sqrt() / 2.0),
            per_spin: per(rocket.turn_rate),
            per_kg: per(rocket.fuel),
            hover_per_kg: config.world.gravity * per(rocket.thrust),
            range_m: RANGE_LENGTHS * length,
        }
    }

    pub fn tankfuls(&self, kg: f64) -> f64 {
        kg * self.per_kg
    }

    /// In the order that [`Episode::features`](super::Episode::features) lists.
    pub fn features(&self, flight: &Flight) -> [f64; FEATURES] {
        let (seen, spec) = (Observation::of(flight), &flight.config().rocket);
        let Observation { rocket, target, wind, .. } = &seen;
        let has_landed = flight.verdict().is_some_and(|verdict| verdict.outcome == Outcome::Landed);
        let contact = f64::from(rocket.standing || has_landed);
        let [below, left, right, above] = room::around(flight.world(), &seen, self.range_m);
        [
            self.offset(rocket.x - target.x),
            self.offset(rocket.y - spec.height / 2.0 - target.y),
            (rocket.vx - target.vx) * self.per_speed,
            (rocket.vy - target.vy) * self.per_speed,
            0.0 - rocket.tilt.to_radians(),
            0.0 - rocket.spin * self.per_spin,
            contact,
            contact,
            self.tankfuls(rocket.fuel),
            rocket.throttle,
            f64::from(rocket.ignitions_left != Some(0)),
            (spec.dry_mass + rocket.fuel + rocket.cargo) * self.hover_per_kg,
            wind * self.per_speed,
            0.0 - target.tilt.to_radians(),
            target.width * self.per_metre,
            below,
            left,
            right,
            above,
        ]
        .map(|feature| feature.clamp(-FEATURE_LIMIT, FEATURE_LIMIT))
    }

    /// The root keeps the last metres visible beside a start that is hundreds away.
    fn offset(&self, metres: f64) -> f64 {
        let lengths = metres * self.per_metre;
        lengths / (lengths.abs() + NEAR_LENGTHS).sqrt()
    }
}
