//! How a flight ended.

use serde::{Deserialize, Serialize};

use super::approach::{Approach, Fault, Faults, MAX_SINK_M};
use super::collision::{Ending, Scene, why_it_is_over};
use super::{Flight, Material};

/// The ways in which a flight can end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// The rocket touched a deck with no fault. On a route, that deck was the last stop.
    Landed,
    /// The rocket touched a deck, with one or more faults.
    CrashedOnDeck,
    /// The rocket touched land or a rock, however gently, and no deck.
    HitGround,
    /// The rocket touched only water.
    HitWater,
    /// The rocket went past an edge of the world. This takes priority over any contact.
    OutOfBounds,
    /// The landing phase reached `world.time_limit`.
    TimedOut,
    /// The rocket stands on a deck and can never leave: it has no fuel, no ignition, or too little thrust.
    Stranded,
    /// The load on the line was smashed or crushed, or went into the water or past an edge.
    LostLoad,
}

/// The result of a flight, judged at first contact. Its JSON is the line that the commands print for a flight, except
/// for `stops` and `splits`, which [`Flight::stop_names`] and [`Flight::splits`] give.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// The flight's seed.
    pub seed: u64,
    /// How the flight ended.
    pub outcome: Outcome,
    /// Why the rocket crashed on the deck. The set is empty for every other outcome.
    pub faults: Faults,
    /// How long the landing phase lasted, in seconds.
    pub time: f64,
    /// The x of the rocket's centre, in metres.
    pub x: f64,
    /// The height of the rocket's centre, in metres.
    pub y: f64,
    /// The rocket's velocity to the right, relative to the world, in m/s.
    pub vx: f64,
    /// The rocket's upward velocity, relative to the world, in m/s.
    pub vy: f64,
    /// The rocket's angle from upright, in degrees.
    pub tilt: f64,
    /// The downward speed, in m/s. It is relative to the deck if one was touched, and otherwise to the world.
    pub descent: f64,
    /// The sideways speed in m/s, never negative. Like `descent`, it is relative to the deck if one was touched.
    pub drift: f64,
    /// All the fuel that was burnt in the landing phase, in kilograms.
    pub fuel_used: f64,
    /// The fuel left in the tank, in kilograms.
    pub fuel_left: f64,
    /// The score: 500 to 2,000 for a landing, times the pad's bonus, and 0 for any other outcome. On a route it is the
    /// mean over the stops on decks.
    pub score: u32,
    /// How many knocks the hull paid for.
    #[serde(default)]
    pub bumps: u32,
    /// The knocks that the rocket could still have taken, in m/s.
    #[serde(default)]
    pub hull_left: f64,
    /// How many gates were passed.
    #[serde(default)]
    pub gates: u32,
}

impl Flight {
    /// The verdict that the flight would have if it ended now with this outcome, and with no fault.
    pub(super) fn verdict_as(&self, outcome: Outcome) -> Verdict {
        let (rocket, landing) = (&self.rocket, self.last_touchdown().filter(|_| outcome == Outcome::Landed));
        Verdict {
            seed: self.world.seed(),
            outcome,
            faults: Faults::default(),
            time: self.time(),
            x: rocket.x,
            y: rocket.y,
            vx: rocket.vx,
            vy: rocket.vy,
            tilt: rocket.tilt,
            descent: landing.map_or(0.0 - rocket.vy, |landing| landing.descent),
            drift: landing.map_or(rocket.vx.abs(), |landing| landing.drift),
            fuel_used: self.fuel_used(),
            fuel_left: rocket.fuel,
            score: self.score().total(),
            bumps: self.action.bumps,
            hull_left: self.action.hull,
            gates: self.action.gate_count,
        }
    }
}

impl Verdict {
    /// Fills in the outcome and the faults. A landing's score is left to the flight, which knows its other stops.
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
        let hull = (is_the_start && depth_in_boat(scene) > MAX_SINK_M).then_some(Fault::OffEdge);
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
    /// When each stop was made, in seconds.
    pub splits: Vec<f64>,
}

impl FlightLine {
    /// The line for a flight that has ended with this verdict.
    pub fn new(flight: &Flight, verdict: Verdict) -> Self {
        Self { verdict, stops: flight.stop_names(), splits: flight.splits().collect() }
    }
}

/// How far the rocket's underside is below the boat's deck at its deepest, in metres.
fn depth_in_boat(scene: &Scene) -> f64 {
    let (outline, boat) = (scene.outline(), scene.world.boat(scene.time));
    let depth = |column| scene.world.surface(column, &boat, scene.time).height - outline.underside(column);
    let on_deck = scene.touches().filter(|touch| touch.material == Material::Deck);
    on_deck.map(|touch| depth(touch.column)).fold(0.0, f64::max)
}
