//! The rocket measured against the deck. The verdict and the readouts both use this, so they always agree.

use serde::{Deserialize, Serialize};

use super::deck_id::DeckId;
use super::scene::Scene;
use crate::config::{Constants, Steering};
use crate::physics::wrap_degrees;

/// A rocket that is more than this many metres below the top of a deck has not come down on it from above.
pub(super) const MAX_SINK_M: f64 = 0.25;

/// A reason why touching a deck is a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// The rocket came down faster than `landing.max_descent`.
    TooFast,
    /// The rocket moved along the deck faster than `landing.max_drift`.
    Sideways,
    /// The rocket's angle to the deck was more than `landing.max_tilt`. This applies only with tilt steering.
    Tilted,
    /// A foot overhung the deck, the rocket hit a pad's side or underside, or it started inside the boat's hull.
    OffEdge,
}

/// A set of faults, which iterates in the order that [`Fault`] declares them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Fault>", into = "Vec<Fault>")]
pub struct Faults(u8);

impl Faults {
    /// Whether the set has no faults.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the set has this fault.
    pub fn contains(self, fault: Fault) -> bool {
        self.0 & (1 << fault as u8) != 0
    }

    /// The faults in the set, in order.
    pub fn iter(self) -> impl Iterator<Item = Fault> {
        [Fault::TooFast, Fault::Sideways, Fault::Tilted, Fault::OffEdge]
            .into_iter()
            .filter(move |&fault| self.contains(fault))
    }
}

impl FromIterator<Fault> for Faults {
    fn from_iter<I: IntoIterator<Item = Fault>>(faults: I) -> Self {
        Self(faults.into_iter().fold(0, |bits, fault| bits | (1 << fault as u8)))
    }
}

impl From<Vec<Fault>> for Faults {
    fn from(faults: Vec<Fault>) -> Self {
        faults.into_iter().collect()
    }
}

impl From<Faults> for Vec<Fault> {
    fn from(faults: Faults) -> Self {
        faults.iter().collect()
    }
}

/// The numbers that decide a landing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Approach {
    /// The height of the rocket's lowest corner above the deck, in metres.
    pub height: f64,
    /// The rocket's speed towards the deck under it, in m/s. Positive is down.
    pub descent: f64,
    /// The rocket's speed along the deck, in m/s. Positive is to the right.
    pub drift: f64,
    /// The rocket's angle to the deck, in degrees. Positive leans right.
    pub tilt: f64,
    /// The distance from the middle of the deck to the middle of the feet, in metres. Positive is to the right.
    pub offset: f64,
    /// The distance from the outer foot to the end of the deck, in metres. It is negative if that foot overhangs.
    pub foot_room: f64,
    /// Whether the deck is a pad and the rocket is lower than its top, so that it could only hit its side or underside.
    pub(crate) is_below_pad: bool,
}

impl Approach {
    /// Measures the rocket in a scene against the target deck.
    pub fn of(scene: &Scene) -> Self {
        Self::to(scene, scene.target)
    }

    /// Measures the rocket in a scene against any deck.
    pub fn to(scene: &Scene, id: DeckId) -> Self {
        let rocket = &scene.rocket;
        let boat = scene.world.deck(id, scene.time);
        let deck = boat.deck();
        let outline = scene.outline();
        let [a, b] = outline.feet().map(|foot| foot.x);
        let heights = outline.corners.map(|corner| corner.y - boat.deck_y(deck.nearest_to(corner.x)));
        let height = heights.into_iter().fold(f64::INFINITY, f64::min);
        Self {
            height,
            is_below_pad: id != DeckId::Boat && height < -MAX_SINK_M,
            descent: boat.deck_vy(rocket.x) - rocket.vy,
            drift: rocket.vx - boat.vx,
            tilt: wrap_degrees(rocket.tilt - boat.tilt()),
            offset: (a + b) / 2.0 - boat.x,
            foot_room: (a.min(b) - deck.left).min(deck.right - a.max(b)),
        }
    }

    /// What would be wrong with touching the deck like this. A value exactly at its limit is safe.
    pub fn faults(&self, config: &Constants) -> Faults {
        let limits = &config.landing;
        let leans = config.rocket.steering == Steering::Tilt;
        [
            (self.descent > limits.max_descent).then_some(Fault::TooFast),
            (self.drift.abs() > limits.max_drift).then_some(Fault::Sideways),
            (leans && self.tilt.abs() > limits.max_tilt).then_some(Fault::Tilted),
            (self.foot_room < 0.0 || self.is_below_pad).then_some(Fault::OffEdge),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
