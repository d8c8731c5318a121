//! How a flight ended.

use serde::{Deserialize, Serialize};

use super::approach::{Approach, Fault, Faults};
use super::collision::{Ending, Scene, why_it_is_over};
use super::score::Score;
use super::world::Material;

/// A flight that starts farther down into the boat than this has hit the hull, m.
const DEEPEST_START_M: f64 = 0.25;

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
    /// Judges a flight that stopped in this scene. One that no rule has ended has run out of time.
    pub(super) fn judge(scene: &Scene, time: f64, is_the_start: bool) -> Self {
        let (config, rocket) = (scene.world.config(), &scene.rocket);
        let mut verdict = Self {
            seed: scene.world.seed(),
            outcome: Outcome::TimedOut,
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
        verdict.outcome = match why_it_is_over(scene) {
            None => Outcome::TimedOut,
            Some(Ending::OutOfBounds) => Outcome::OutOfBounds,
            Some(Ending::Touched(Material::Water)) => Outcome::HitWater,
            Some(Ending::Touched(Material::Ground)) => Outcome::HitGround,
            Some(Ending::Touched(Material::Deck)) => {
                let approach = Approach::of(scene);
                verdict.descent = approach.descent;
                verdict.drift = approach.drift.abs();
                let is_in_the_hull = is_the_start && depth_in_boat(scene) > DEEPEST_START_M;
                let hull = is_in_the_hull.then_some(Fault::OffEdge);
                verdict.faults = approach.faults(config).iter().chain(hull).collect();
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

/// How far the rocket's underside is below the deck, in the column where that is most, m.
fn depth_in_boat(scene: &Scene) -> f64 {
    let (outline, boat) = (scene.outline(), scene.world.boat(scene.time));
    let depth = |column| scene.world.surface(column, &boat, scene.time).height - outline.underside(column);
    let on_deck = scene.touches().filter(|touch| touch.material == Material::Deck);
    on_deck.map(|touch| depth(touch.column)).fold(0.0, f64::max)
}
