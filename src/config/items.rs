//! The items of the lists that furnish a world: pads, rocks, currents, gates and loads.

use serde::{Deserialize, Serialize};

use super::{LoadLook, Motion, RockMaterial};
use crate::geometry::{Point, Span};
use crate::physics::smoothstep;

/// The name by which a route and `start.on` refer to the boat.
pub(crate) const BOAT_NAME: &str = "boat";
/// The fraction of a current's width and height in which it blows at full strength.
const FULL_FRACTION: f64 = 0.8;
/// How long a current takes to start and to stop, in seconds.
const EASE_S: f64 = 0.5;

/// A level deck, which may move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PadConfig {
    /// The pad's name, which is unique in its world. The default is `pad-` and its number in the list.
    pub name: String,
    /// The x of the pad's middle, in metres.
    pub x: f64,
    /// The height of the pad's top, in metres. By default the pad lies on the ground or stands above the water.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
    /// The pad's width, in metres.
    pub width: f64,
    /// The factor by which a landing here multiplies the score.
    pub bonus: f64,
    /// The fuel that the rocket gets at its first stop here, in kilograms.
    pub fuel: f64,
    /// The cargo that is loaded when this is the route's next stop, in kilograms. A negative value unloads.
    pub cargo: f64,
    /// How it moves, if it does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub motion: Option<Motion>,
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
    /// The `[x, y]` corners of a polygon that does not cross itself, in metres. They may run in either direction.
    pub points: Vec<[f64; 2]>,
    /// How it moves, if it does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub motion: Option<Motion>,
    /// What it is drawn as. By default a machine is steel, and any other rock is the same as the ground.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub material: Option<RockMaterial>,
}

/// A ring to fly through. It is not solid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GateConfig {
    /// The gate's name, which is unique in its world. The default is `gate-` and its number in the list.
    pub name: String,
    /// The x of the gate's centre, in metres.
    pub x: f64,
    /// The height of the gate's centre, in metres.
    pub y: f64,
    /// How near the rocket's centre must come to the gate's, in metres.
    pub radius: f64,
    /// The fuel that the gate gives the first time that it is passed, in kilograms.
    pub fuel: f64,
}

impl GateConfig {
    pub(crate) fn centre(&self) -> Point {
        Point { x: self.x, y: self.y }
    }
}

/// A ball to hook, carry on a line and set down on a deck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LoadConfig {
    /// The load's name, which is unique in its world. The default is `load-` and its number in the list.
    pub name: String,
    /// The x of the load's centre, in metres.
    pub x: f64,
    /// The height of the load's centre, in metres. By default the load rests on the ground or the pad in its column.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
    /// The load's diameter, in metres.
    pub size: f64,
    /// The load's mass, in kilograms.
    pub mass: f64,
    /// The length of the line from the rocket's centre to the load's, in metres.
    pub line: f64,
    /// The name of the deck to set the load down on.
    pub to: String,
    /// What it is drawn as. That changes no rule.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub look: Option<LoadLook>,
}

/// A box of moving air.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CurrentConfig {
    /// The x of the box's middle, in metres.
    pub x: f64,
    /// The height of the box's middle, in metres.
    pub y: f64,
    /// The box's width, in metres.
    pub width: f64,
    /// The box's height, in metres.
    pub height: f64,
    /// The air's velocity to the right, which is added to the wind, in m/s.
    pub vx: f64,
    /// The air's upward velocity, in m/s.
    pub vy: f64,
    /// The drag rate inside the current, in 1/s. It applies only if it is more than `rocket.drag`.
    pub drag: f64,
    /// The length of the on-off cycle, in seconds. The current blows for the first half of it, or always if this is 0.
    pub period: f64,
}

impl CurrentConfig {
    /// How hard the current blows `time` seconds after lift-off, from 0 to 1.
    pub(crate) fn strength(&self, time: f64) -> f64 {
        if self.period == 0.0 {
            return 1.0;
        }
        let (blown, half) = (time.rem_euclid(self.period), self.period / 2.0);
        smoothstep(blown.min(half - blown) / EASE_S.min(half / 2.0))
    }

    /// The seconds until the current next blows, or `None` while it is blowing.
    pub(crate) fn starts_in(&self, time: f64) -> Option<f64> {
        let into_period = time.rem_euclid(self.period);
        (self.period > 0.0 && into_period >= self.period / 2.0).then_some(self.period - into_period)
    }

    /// The fraction of the current's strength that reaches a point: 1 in the middle of its box, and 0 outside it.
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
