//! The items of the lists that furnish a world: pads, rocks and currents.

use serde::{Deserialize, Serialize};

use crate::geometry::{Point, Span};
use crate::physics::smoothstep;

/// What a route and `start.on` call the boat.
pub(crate) const BOAT_NAME: &str = "boat";
/// The fraction of a current's width and height in which it blows in full.
const FULL_FRACTION: f64 = 0.8;
/// How long a current takes to start, and to stop, s.
const EASE_S: f64 = 0.5;

/// A deck that does not move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PadConfig {
    /// Unique in its world. Left out, `pad-` and its number in the list.
    pub name: String,
    /// Its middle, m.
    pub x: f64,
    /// Its top, m. Left out, it lies on the ground or stands above the water.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
    /// m.
    pub width: f64,
    /// Multiplies the score.
    pub bonus: f64,
    /// Taken on at the first stop there, kg.
    pub fuel: f64,
    /// Taken on at a stop of the route, kg; negative unloads.
    pub cargo: f64,
}

impl PadConfig {
    pub(crate) fn span(&self) -> Span {
        Span::around(self.x, self.width / 2.0)
    }
}

/// A solid shape anywhere in the world.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RockConfig {
    /// The `[x, y]` corners of a polygon that does not cross itself, in either direction, m.
    pub points: Vec<[f64; 2]>,
}

/// A box of moving air.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CurrentConfig {
    /// Its middle, m.
    pub x: f64,
    /// Its middle, m.
    pub y: f64,
    /// m.
    pub width: f64,
    /// m.
    pub height: f64,
    /// Added to the wind, m/s.
    pub vx: f64,
    /// Positive is up, m/s.
    pub vy: f64,
    /// How hard it grips, where that is more than `rocket.drag`, 1/s.
    pub drag: f64,
    /// It blows for the first half of each, s; 0 is always.
    pub period: f64,
}

impl CurrentConfig {
    /// How hard it blows, from 0 to 1, `time` seconds after lift-off.
    pub(crate) fn strength(&self, time: f64) -> f64 {
        if self.period == 0.0 {
            return 1.0;
        }
        let (blown, half) = (time.rem_euclid(self.period), self.period / 2.0);
        smoothstep(blown.min(half - blown) / EASE_S.min(half / 2.0))
    }

    /// Seconds until it next blows; `None` while it does.
    pub(crate) fn starts_in(&self, time: f64) -> Option<f64> {
        let into_period = time.rem_euclid(self.period);
        (self.period > 0.0 && into_period >= self.period / 2.0).then_some(self.period - into_period)
    }

    /// The fraction of its strength that reaches a point: 1 in the middle of its box, and 0 from the edge outward.
    #[inline]
    pub(crate) fn fraction_at(&self, at: Point) -> f64 {
        let (across, up) = ((at.x - self.x).abs(), (at.y - self.y).abs());
        if 2.0 * across >= self.width || 2.0 * up >= self.height {
            return 0.0;
        }
        let fade = |off: f64, side: f64| smoothstep((1.0 - 2.0 * off / side) / (1.0 - FULL_FRACTION));
        fade(across, self.width) * fade(up, self.height)
    }
}

#[cfg(test)]
mod tests {
    use crate::config::Config;

    #[test]
    fn a_resting_current_says_when_it_next_blows() {
        let config = Config::default().with(["currents=[{x=0,y=0,width=9,height=9,period=8}]"]).unwrap();
        let waits = [1.0, 5.0, 15.5].map(|time| config.currents[0].starts_in(time));
        assert_eq!(waits, [None, Some(3.0), Some(0.5)]);
    }
}
