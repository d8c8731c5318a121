//! Turns what a pilot can see of a flight into features of roughly unit size, for any craft and world.
//!
//! A *length* is half the height of the world.

use super::{FEATURE_LIMIT, FEATURES};
use crate::config::Constants;
use crate::flight::{Direction, Flight, Layers, Obstacles, Outcome};
use crate::geometry::{BoundingBox, point};

/// Within about this many lengths of the target, the offset feature is linear. Beyond, it grows as the square root.
const NEAR_LENGTHS: f64 = 0.05;
/// How far the learner can sense obstacles, in lengths.
const RANGE_LENGTHS: f64 = 0.5;
/// Ground up to this many metres above the feet counts as below the rocket, and not as a wall beside it.
const STEP_M: f64 = 0.25;
/// The smallest scale, which avoids dividing by a config value of 0.
const MIN_SCALE: f64 = 1e-3;

/// The factors that convert the game's units into the features' units.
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
        let per = |scale: f64| 1.0 / scale.max(MIN_SCALE);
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

    /// The features, in the order that [`Episode::features`](super::Episode::features) lists.
    pub fn features(&self, flight: &Flight) -> [f64; FEATURES] {
        let (rocket, spec) = (flight.rocket(), &flight.config().rocket);
        let obstacles = flight.obstacles();
        let target = obstacles.deck(flight.target());
        let has_landed = flight.verdict().is_some_and(|verdict| verdict.outcome == Outcome::Landed);
        let contact = f64::from(rocket.standing.is_some() || has_landed);
        let [below, left, right, above] = self.room(flight, obstacles);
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
            flight.wind() * self.per_speed,
            0.0 - target.tilt().to_radians(),
            target.length * self.per_metre,
            below,
            left,
            right,
            above,
        ]
        .map(|feature| feature.clamp(-FEATURE_LIMIT, FEATURE_LIMIT))
    }

    /// How far the rocket could move down, left, right and up, as fractions of the learner's range.
    /// The rocket counts as an upright box, and the sea as flat.
    fn room(&self, flight: &Flight, obstacles: Obstacles) -> [f64; 4] {
        let (config, size) = (flight.config(), &flight.config().rocket);
        let body = BoundingBox::around(flight.rocket().centre(), point(size.width, size.height) * 0.5);
        let above_feet = BoundingBox { bottom: body.bottom + STEP_M, ..body };
        // Rocks are sensed from the middle half of each side, so that a floor does not also read as a wall.
        let upright_strip = body.over(body.span.inset(size.width / 4.0));
        let level_strip = BoundingBox {
            bottom: body.bottom + size.height / 4.0,
            top: body.top - size.height / 4.0,
            ..body
        };
        let (rocks, others) =
            (obstacles.only(Layers::ROCKS), obstacles.without(Layers::ROCKS | Layers::WATER));
        let room = |direction, area, strip, range| {
            rocks.cast(strip, direction, others.cast(area, direction, range)) / self.range_m
        };
        let to_water = (body.bottom - config.terrain.water_level).clamp(0.0, self.range_m);
        [
            room(Direction::Down, body, upright_strip, to_water),
            room(Direction::Left, above_feet, level_strip, self.range_m),
            room(Direction::Right, above_feet, level_strip, self.range_m),
            room(Direction::Up, body, upright_strip, self.range_m),
        ]
    }

    /// Scales a distance by its square root, so that the last few metres still show when the start is hundreds away.
    fn offset(&self, metres: f64) -> f64 {
        let lengths = metres * self.per_metre;
        lengths / (lengths.abs() + NEAR_LENGTHS).sqrt()
    }
}
