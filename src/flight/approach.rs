//! The rocket measured against the deck. The verdict and the readouts both use this, so they always agree.

use serde::{Deserialize, Serialize};

use super::deck_id::DeckId;
use super::scene::Scene;
use crate::config::{Constants, Steering};
use crate::physics::wrap_degrees;

/// A rocket that is farther than this below the top of a deck has not come down on it, m.
pub(super) const DEEPEST_M: f64 = 0.25;

/// A reason why touching a deck is a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// Descent above `landing.max_descent`.
    TooFast,
    /// Drift above `landing.max_drift`.
    Sideways,
    /// With tilt steering, an angle to the deck above `landing.max_tilt`.
    Tilted,
    /// A foot beyond either end of the deck, a touch on the side or underside of a pad, or a start down inside the hull.
    OffEdge,
}

/// A set of faults. It lists them in the order of [`Fault`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Fault>", into = "Vec<Fault>")]
pub struct Faults(u8);

impl Faults {
    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether this is one of them.
    pub fn contains(self, fault: Fault) -> bool {
        self.0 & (1 << fault as u8) != 0
    }

    /// Each one, in order.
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
    /// Of the rocket's lowest corner above the deck, m.
    pub height: f64,
    /// Towards the deck under the rocket, m/s; positive is down.
    pub descent: f64,
    /// Along the deck, m/s; positive is to the right.
    pub drift: f64,
    /// The angle to the deck, degrees; positive leans right.
    pub tilt: f64,
    /// From the middle of the deck to the middle of the feet, m; positive is to the right.
    pub offset: f64,
    /// From the outer foot to the end of the deck, m; negative when that foot is beyond it.
    pub foot_room: f64,
    /// Whether the deck is a pad and the rocket is lower than its top, so that it could only hit its side or underside.
    pub(crate) is_below_pad: bool,
}

impl Approach {
    /// Measures a scene against its target.
    pub fn of(scene: &Scene) -> Self {
        Self::to(scene, scene.target)
    }

    /// Measures it against any deck.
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
            is_below_pad: id != DeckId::Boat && height < -DEEPEST_M,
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
