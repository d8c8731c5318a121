//! The boat: where its deck is at one moment, and the course on which it sails to and fro.

use super::BOOST_S;
use super::sea::Buoyancy;
use crate::config::Constants;
use crate::geometry::{Point, Span};
use crate::random::{Random, Stream};

/// How long the boat takes to go from full speed one way to full speed the other, in seconds.
const TURN_S: f64 = 6.0;
/// How far the boat keeps from a shore or an edge of the world when it has room, in metres.
const SHORE_MARGIN_M: f64 = 30.0;
/// The range of distances ahead of the hand-over point at which the seed may place the boat, in metres.
const AHEAD_M: Span = Span { left: 110.0, right: 500.0 };
/// The farthest that the boat may be from the rocket when the pilot takes over, in metres.
const MAX_RANGE_M: f64 = 900.0;

/// A deck at one moment: the boat, or a pad, which is level and still.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Boat {
    /// The x of the middle of the deck, in metres.
    pub x: f64,
    /// The height of the middle of the deck, in metres.
    pub y: f64,
    /// The deck's velocity to the right, in m/s.
    pub vx: f64,
    /// The upward velocity of the middle of the deck, in m/s.
    pub vy: f64,
    /// The deck's slope, in metres up for each metre to the right.
    pub(crate) slope: f64,
    /// How much the slope changes in a second.
    pub(crate) slope_rate: f64,
    /// The length from end to end along the deck, in metres.
    pub(crate) length: f64,
}

impl Boat {
    /// A level deck with its middle at a point.
    pub(super) fn level(at: Point, velocity: Point, length: f64) -> Self {
        Self { x: at.x, y: at.y, vx: velocity.x, vy: velocity.y, slope: 0.0, slope_rate: 0.0, length }
    }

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

    /// The deck's roll, in degrees. As for the rocket, positive leans right.
    pub fn tilt(&self) -> f64 {
        0.0 - libm::atan(self.slope).to_degrees()
    }

    /// The deck's height at `x`, as if it went on beyond its ends.
    pub fn deck_y(&self, x: f64) -> f64 {
        self.y + self.slope * (x - self.x)
    }

    /// How fast the deck is rising at `x`, in m/s. If `x` is beyond the deck, the nearer end is used.
    pub fn deck_vy(&self, x: f64) -> f64 {
        self.vy + self.slope_rate * (self.deck().nearest_to(x) - self.x)
    }

    /// The span that the deck covers when seen from above, which shortens as the deck rolls.
    pub(crate) fn deck(&self) -> Span {
        Span::around(self.x, self.length / 2.0 / (1.0 + self.slope * self.slope).sqrt())
    }
}

/// How many metres from the hand-over point the seed may place the boat, so that it is still in range after the boost.
pub(super) fn max_boat_distance(config: &Constants) -> f64 {
    AHEAD_M.right.min(MAX_RANGE_M - SHORE_MARGIN_M - config.boat.speed.abs() * BOOST_S.end)
}

/// Where the boat is along its course, and how fast it goes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct BoatMotion {
    pub x: f64,
    pub vx: f64,
}

/// The boat's course: it cruises between two turning points, and slows at a steady rate into each turn.
#[derive(Clone, Debug)]
pub(super) struct BoatCourse {
    /// The span that the boat's centre travels, from one turning point to the other.
    pub range: Span,
    /// The cruising speed, in m/s.
    pub cruise: f64,
    /// The time from one turning point to the other, in seconds.
    leg: f64,
    /// How many seconds before lift-off the boat last left the left turning point.
    head_start: f64,
}

impl BoatCourse {
    /// Plans a course near a rocket that starts at `rocket_x`. Its `heading` is 1 (right), -1 (left) or 0 (neither).
    pub(super) fn new(config: &Constants, seed: u64, rocket_x: f64, heading: f64) -> Self {
        let boat = &config.boat;
        if !config.has_boat() {
            return Self::through(Span::around(rocket_x, 0.0), rocket_x, 0.0);
        }
        let mut random = Random::new(seed, Stream::Boat);
        let room = config
            .nearest_boat_range(boat.x.unwrap_or(rocket_x))
            .expect("a valid config has water for its boat");
        let range = room.inset(SHORE_MARGIN_M.min(room.length() / 8.0));
        if let Some(x) = boat.x {
            // Near a shore the boat gives up its margin, so that it still sets off in the configured direction.
            let stopping = Span::around(x, boat.speed.abs() * TURN_S / 4.0);
            return Self::through(range.union(stopping.within(room)), x, boat.speed);
        }
        let farthest = max_boat_distance(config);
        let [near, far] = if heading == 0.0 {
            [-farthest / 2.0, farthest / 2.0]
        } else {
            [heading * AHEAD_M.left, heading * farthest]
        }
        .map(|ahead| range.nearest_to(rocket_x + ahead));
        let x = random.between(near, far);
        Self::through(range, x, boat.speed * random.sign())
    }

    /// A course along `range` on which the boat is at `x` at lift-off. The sign of `speed` is its first direction.
    pub fn through(range: Span, x: f64, speed: f64) -> Self {
        let cruise = speed.abs().min(2.0 * range.length() / TURN_S);
        // Treat a very slow boat as still, or a leg's duration would overflow. No flight is long enough to notice.
        if cruise < 1e-6 {
            return Self { range: Span::around(x, 0.0), cruise: 0.0, leg: TURN_S, head_start: 0.0 };
        }
        let leg = range.length() / cruise + TURN_S / 2.0;
        let time_to_cover = |distance: f64| {
            if distance < cruise * TURN_S / 4.0 {
                (distance.max(0.0) * TURN_S / cruise).sqrt()
            } else {
                distance / cruise + TURN_S / 4.0
            }
        };
        let outbound = if x < range.middle() {
            time_to_cover(x - range.left)
        } else {
            leg - time_to_cover(range.right - x)
        };
        let head_start = if speed > 0.0 { outbound } else { 2.0 * leg - outbound };
        Self { range, cruise, leg, head_start }
    }

    /// The boat's position and velocity `time` seconds after lift-off.
    pub fn at(&self, time: f64) -> BoatMotion {
        if self.cruise == 0.0 {
            return BoatMotion { x: self.range.left, vx: 0.0 };
        }
        let sailed = time + self.head_start;
        let legs = (sailed / self.leg) as u32;
        let into_leg = sailed - f64::from(legs) * self.leg;
        let to_go = self.leg - into_leg;
        let acceleration = 2.0 * self.cruise / TURN_S;
        let (distance, speed) = if into_leg < TURN_S / 2.0 {
            (acceleration * into_leg * into_leg / 2.0, acceleration * into_leg)
        } else if to_go < TURN_S / 2.0 {
            (self.range.length() - acceleration * to_go * to_go / 2.0, acceleration * to_go)
        } else {
            (self.cruise * (into_leg - TURN_S / 4.0), self.cruise)
        };
        if legs.is_multiple_of(2) {
            BoatMotion { x: self.range.left + distance, vx: speed }
        } else {
            BoatMotion { x: self.range.right - distance, vx: -speed }
        }
    }
}
