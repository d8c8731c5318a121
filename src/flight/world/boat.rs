//! A deck at one moment.

use super::boat_course::BoatMotion;
use super::sea::Buoyancy;
use crate::config::Constants;
use crate::geometry::Span;

/// A deck at one moment: the boat, or a pad, which is level and still.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Boat {
    /// The middle of the deck, m.
    pub x: f64,
    /// The middle of the deck, m.
    pub y: f64,
    /// m/s.
    pub vx: f64,
    /// m/s.
    pub vy: f64,
    /// Metres up for each metre to the right.
    pub(crate) slope: f64,
    /// 1/s.
    pub(crate) slope_rate: f64,
    /// From end to end along the deck, m.
    pub(crate) length: f64,
}

impl Boat {
    pub(super) fn afloat(config: &Constants, motion: BoatMotion, water: Buoyancy) -> Self {
        Self {
            x: motion.x,
            y: water.y + config.boat.deck_height,
            vx: motion.vx,
            vy: water.vy,
            slope: water.slope,
            slope_rate: water.slope_rate,
            length: config.boat.length,
        }
    }

    /// Its roll in degrees. As for the rocket, positive leans right.
    pub fn tilt(&self) -> f64 {
        0.0 - libm::atan(self.slope).to_degrees()
    }

    /// The deck's height at `x`, as if it went on beyond its ends.
    pub fn deck_y(&self, x: f64) -> f64 {
        self.y + self.slope * (x - self.x)
    }

    /// How fast the deck at `x`, or its nearer end, is rising.
    pub fn deck_vy(&self, x: f64) -> f64 {
        self.vy + self.slope_rate * (self.deck().nearest_to(x) - self.x)
    }

    /// From one end of the deck to the other, seen from above.
    pub(crate) fn deck(&self) -> Span {
        Span::around(self.x, self.length / 2.0 / (1.0 + self.slope * self.slope).sqrt())
    }
}
