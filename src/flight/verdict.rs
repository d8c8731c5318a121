//! How a flight ended.

use serde::{Deserialize, Serialize};

use super::approach::{Approach, DEEPEST_M, Fault, Faults};
use super::collision::{Ending, Scene, why_it_is_over};
use super::{Flight, Material};

/// The ways in which a flight can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It touched a deck with no fault; on a route, at its last stop.
    Landed,
    /// It touched a deck, with one or more faults.
    CrashedOnDeck,
    /// It touched land or a rock and no deck, however gently.
    HitGround,
    /// It touched only water.
    HitWater,
    /// It went past an edge. This comes before any contact.
    OutOfBounds,
    /// `world.time_limit` went by.
    TimedOut,
    /// It stands on a deck and can never leave: it has no fuel, no ignition, or too little thrust.
    Stranded,
}

/// The judgement at first contact. As JSON, this is the flight line but for its `stops`, which
/// [`Flight::stop_names`](super::Flight::stop_names) gives.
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
    /// Positive downward, m/s: against the deck if one was touched, else against the world.
    pub descent: f64,
    /// Never negative, m/s: against the deck if one was touched, else against the world.
    pub drift: f64,
    /// All that was burnt in the landing phase, kg.
    pub fuel_used: f64,
    /// kg.
    pub fuel_left: f64,
    /// From 500 to 2,000 for a landing, times the pad's bonus; else 0. On a route, the mean over the stops.
    pub score: u32,
}

impl Verdict {
    /// The figures of a flight that ended in this scene, as if it had run out of time.
    pub(super) fn unjudged(scene: &Scene, time: f64, fuel_taken: f64) -> Self {
        let (config, rocket) = (scene.world.config(), &scene.rocket);
        Self {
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
            fuel_used: config.rocket.fuel + fuel_taken - rocket.fuel,
            fuel_left: rocket.fuel,
            score: 0,
        }
    }

    /// Adds what the rules say of the scene. A landing's score is left to the flight, which knows its other stops.
    pub(super) fn judge(self, scene: &Scene, is_the_start: bool) -> Self {
        let outcome = match why_it_is_over(scene) {
            None => Outcome::TimedOut,
            Some(Ending::OutOfBounds) => Outcome::OutOfBounds,
            Some(Ending::Touched(Material::Water)) => Outcome::HitWater,
            Some(Ending::Touched(Material::Ground)) => Outcome::HitGround,
            Some(Ending::Touched(Material::Deck)) => return self.judge_on_deck(scene, is_the_start),
        };
        Self { outcome, ..self }
    }

    fn judge_on_deck(self, scene: &Scene, is_the_start: bool) -> Self {
        let approach = Approach::to(scene, scene.touched_deck().unwrap_or(scene.target));
        let hull = (is_the_start && depth_in_boat(scene) > DEEPEST_M).then_some(Fault::OffEdge);
        let faults: Faults = approach.faults(scene.world.config()).iter().chain(hull).collect();
        let outcome = if faults.is_empty() { Outcome::Landed } else { Outcome::CrashedOnDeck };
        Self { outcome, faults, descent: approach.descent, drift: approach.drift.abs(), ..self }
    }
}

/// How a flight ended, as the commands print it. A [`Verdict`] is `Copy`, so the names of the stops are kept beside it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct FlightLine {
    #[serde(flatten)]
    pub verdict: Verdict,
    pub stops: Vec<String>,
}

impl FlightLine {
    /// For a flight that has ended with this verdict.
    pub fn new(flight: &Flight, verdict: Verdict) -> Self {
        Self { verdict, stops: flight.stop_names() }
    }
}

/// How far the rocket's underside is below the deck, in the column where that is most, m.
fn depth_in_boat(scene: &Scene) -> f64 {
    let (outline, boat) = (scene.outline(), scene.world.boat(scene.time));
    let depth = |column| scene.world.surface(column, &boat, scene.time).height - outline.underside(column);
    let on_deck = scene.touches().filter(|touch| touch.material == Material::Deck);
    on_deck.map(|touch| depth(touch.column)).fold(0.0, f64::max)
}
