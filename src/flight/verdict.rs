//! How a flight ended.

use serde::{Deserialize, Serialize};

use super::approach::{Approach, Faults};
use super::collision::Scene;
use super::score::Score;
use super::world::Material;

/// The ways in which a flight can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It touched the deck, with no fault.
    Landed,
    /// It touched the boat, with one or more faults.
    CrashedOnDeck,
    /// It touched land and not the boat, however gently.
    HitGround,
    /// It touched only water.
    HitWater,
    /// It went past an edge. This comes before any contact.
    OutOfBounds,
    /// `world.time_limit` went by.
    TimedOut,
}

/// The judgement at first contact. As JSON, this is the flight line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The flight's seed.
    pub seed: u64,
    /// How it ended.
    pub outcome: Outcome,
    /// Why it crashed on the deck; empty for every other outcome.
    pub faults: Faults,
    /// Seconds of landing phase.
    pub time: f64,
    /// The rocket's centre, m.
    pub x: f64,
    /// The rocket's centre, m.
    pub y: f64,
    /// Against the world, m/s.
    pub vx: f64,
    /// Against the world, m/s.
    pub vy: f64,
    /// Against the world, degrees.
    pub tilt: f64,
    /// Positive downward, m/s: against the deck if the boat was touched, else against the world.
    pub descent: f64,
    /// Never negative, m/s: against the deck if the boat was touched, else against the world.
    pub drift: f64,
    /// In the landing phase, kg.
    pub fuel_used: f64,
    /// kg.
    pub fuel_left: f64,
    /// From 500 to 2,000 for a landing, else 0.
    pub score: u32,
}

impl Verdict {
    /// Judges a flight that stopped in this scene. One that is touching nothing has run out of time.
    pub(super) fn judge(scene: &Scene, time: f64) -> Self {
        let (config, rocket) = (scene.world.config(), &scene.rocket);
        let mut verdict = Self {
            seed: scene.world.seed(),
            outcome: Outcome::OutOfBounds,
            faults: Faults::default(),
            time,
            x: rocket.x,
            y: rocket.y,
            vx: rocket.vx,
            vy: rocket.vy,
            tilt: rocket.tilt,
            descent: 0.0 - rocket.vy,
            drift: rocket.vx.abs(),
            fuel_used: config.rocket.fuel - rocket.fuel,
            fuel_left: rocket.fuel,
            score: 0,
        };
        if scene.is_past_an_edge() {
            return verdict;
        }
        // The order of `Material` makes the deck count before the ground, and the ground before water.
        verdict.outcome = match scene.touches().map(|touch| touch.material).max() {
            None => Outcome::TimedOut,
            Some(Material::Water) => Outcome::HitWater,
            Some(Material::Ground) => Outcome::HitGround,
            Some(Material::Deck) => {
                let approach = Approach::of(scene);
                verdict.descent = approach.descent;
                verdict.drift = approach.drift.abs();
                verdict.faults = approach.faults(config);
                if verdict.faults.is_empty() {
                    verdict.score = Score::of_landing(&approach, rocket.fuel, config).total();
                    Outcome::Landed
                } else {
                    Outcome::CrashedOnDeck
                }
            }
        };
        verdict
    }
}
