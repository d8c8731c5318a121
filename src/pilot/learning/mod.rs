//! The game as a reinforcement learning task: features to observe, and a reward for each step.
//!
//! ```
//! use hoverslam::config::Config;
//! use hoverslam::flight::{Controls, Outcome};
//! use hoverslam::learning::Episode;
//!
//! let mut episode = Episode::new(&Config::default(), 1);
//! let mut total = 0.0;
//! while episode.flight().verdict().is_none() {
//!     let [x, y, vx, vy, ..] = *episode.features();
//!     total += episode.step(Controls::new(-20.0 * (vy + 0.5 * y + 0.05), -20.0 * (vx + 0.5 * x)));
//! }
//! assert_eq!(episode.flight().verdict().unwrap().outcome, Outcome::Landed);
//! assert!(total > 100.0);
//! ```

mod features;
#[cfg(test)]
mod tests;

use crate::config::Config;
use crate::flight::{Controls, Event, Events, Flight, Outcome};
use features::Scales;

/// How many numbers a learner sees: see [`Episode::features`].
pub const FEATURES: usize = 19;
/// No feature is ever farther than this from 0.
pub const FEATURE_LIMIT: f64 = 10.0;
/// A step holds its controls for this many ticks.
pub const STEP_TICKS: u32 = 4;

/// The shaping reward for reducing the distance, the speed or the angle by one unit.
const SHAPING_POINTS: f64 = 100.0;
/// The penalty for burning a whole tank.
const TANK_POINTS: f64 = 40.0;
/// The reward for a landing or a stop on the route, and the penalty for a failure.
pub(crate) const ENDING_POINTS: f64 = 100.0;

/// The landing phase of one flight, in steps of [`STEP_TICKS`]. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Episode {
    flight: Flight,
    scales: Scales,
    features: [f64; FEATURES],
}

impl Episode {
    /// Starts an episode on the flight of this config and seed, with the boost skipped.
    pub fn new(config: &Config, seed: u64) -> Self {
        let (mut flight, scales) = (Flight::new(config, seed), Scales::new(config));
        flight.skip_boost();
        Self { features: scales.features(&flight), flight, scales }
    }

    /// The flight so far. The episode is over once this has a verdict.
    pub fn flight(&self) -> &Flight {
        &self.flight
    }

    /// What the learner sees now. The first eight are those of Gymnasium's `LunarLander`.
    ///
    /// | index | feature |
    /// |---|---|
    /// | 0, 1 | x and y of the feet from the target, each as `d / sqrt(abs(d) + 0.05)` of its `d` lengths |
    /// | 2, 3 | vx and vy against the target, in speeds |
    /// | 4 | the angle, in radians anticlockwise |
    /// | 5 | the spin anticlockwise, as a fraction of `rocket.turn_rate` |
    /// | 6, 7 | both 1 while it stands on a deck or has landed, else 0 |
    /// | 8 | the fraction of the tank that is left |
    /// | 9 | the last tick's throttle |
    /// | 10 | 1 if it has an ignition left, else 0 |
    /// | 11 | the throttle that would hover |
    /// | 12 | the wind, in speeds |
    /// | 13 | the target's angle, in radians anticlockwise |
    /// | 14 | the target's width, in lengths |
    /// | 15 to 18 | the clearance below, left, right and above: 0 is touching, and 1 is half a length or more |
    ///
    /// A *length* is half of `world.height`. A *speed* is half the square root of the product of a length and the fully
    /// fuelled rocket's acceleration.
    pub fn features(&self) -> &[f64; FEATURES] {
        &self.features
    }

    /// Flies one step, and returns its reward. It allocates nothing. After the verdict it does nothing, and returns 0.
    ///
    /// The reward is the sum of:
    /// - 100 times the fall in `hypot(x, y) + hypot(vx, vy) + abs(angle)`, of the [features](Self::features)
    /// - -40 for each tankful burnt
    /// - 100 for a landing, and -100 for any other ending but a time-out, which only cuts the episode short
    ///
    /// A step that makes an intermediate stop on a route gives 100 in place of the first part, since the target then
    /// moves to the next deck.
    pub fn step(&mut self, controls: Controls) -> f64 {
        self.step_reporting(controls, |_| {})
    }

    /// Flies one step as [`Self::step`] does, and hands each event of it to `report`.
    pub(crate) fn step_reporting(&mut self, controls: Controls, mut report: impl FnMut(Event)) -> f64 {
        let flight = &mut self.flight;
        if flight.verdict().is_some() {
            return 0.0;
        }
        let (cost, fuel_used, stops) =
            (shaping_cost(&self.features), flight.fuel_used(), flight.stops().len());
        for _ in 0..STEP_TICKS {
            let events = flight.step(controls);
            if events != Events::default() {
                events.list(flight).for_each(&mut report);
            }
        }
        self.features = self.scales.features(flight);

        let outcome = flight.verdict().map(|verdict| verdict.outcome);
        let is_on_the_way = flight.stops().len() > stops && outcome != Some(Outcome::Landed);
        let progress = if is_on_the_way { ENDING_POINTS } else { cost - shaping_cost(&self.features) };
        let ending = match outcome {
            None | Some(Outcome::TimedOut) => 0.0,
            Some(Outcome::Landed) => ENDING_POINTS,
            Some(_) => -ENDING_POINTS,
        };
        progress + ending - TANK_POINTS * self.scales.tankfuls(flight.fuel_used() - fuel_used)
    }
}

/// The features that an episode would give for this flight, for a learner that flies outside an episode.
pub(crate) fn features_of(flight: &Flight) -> [f64; FEATURES] {
    Scales::new(flight.config()).features(flight)
}

/// How far the rocket is from resting upright in the middle of the target.
fn shaping_cost(&[x, y, vx, vy, angle, ..]: &[f64; FEATURES]) -> f64 {
    SHAPING_POINTS * ((x * x + y * y).sqrt() + (vx * vx + vy * vy).sqrt() + angle.abs())
}
