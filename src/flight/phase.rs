//! The two phases of a flight: the boost, in which the rocket flies itself off the coast, and the pilot's landing.

use serde::{Deserialize, Serialize};

use super::boat::max_boat_distance;
use super::solids::Solids;
use super::{BOOST_S, Rocket, TICK_S, TICKS_PER_SECOND, Terrain};
use crate::config::Constants;
use crate::geometry::Span;
use crate::physics::smoothstep;
use crate::random::{Random, Stream};

/// The most that the rocket leans into its arc, in degrees.
const MAX_LEAN_DEG: f64 = 30.0;

/// Who is flying.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// The rocket flies itself off the pad, and controls are ignored.
    Boost,
    /// The pilot flies.
    Landing,
}

/// The arc from the launch pad to the hand-over. It is planned in advance and ignores forces, so it suits any config.
#[derive(Clone, Debug)]
pub(super) struct Boost {
    pub ticks: u32,
    across: AxisMove,
    up: AxisMove,
    /// The rocket's tilt when it is half way across, in degrees.
    lean: f64,
}

/// A move along one axis that starts from rest and has no jolt at either end.
#[derive(Clone, Copy, Debug)]
struct AxisMove {
    from: f64,
    to: f64,
    end_speed: f64,
    /// When the move begins and ends, in seconds since lift-off.
    begins: f64,
    ends: f64,
}

impl Boost {
    pub fn plan(config: &Constants, seed: u64, terrain: &Terrain, solids: &Solids, sea_ceiling: f64) -> Self {
        let mut random = Random::new(seed, Stream::Boost);
        let rocket = &config.rocket;
        let width = f64::from(config.world.width);
        let ticks = (random.between(BOOST_S.start, BOOST_S.end) * f64::from(TICKS_PER_SECOND)) as u32;
        let ends = f64::from(ticks) * TICK_S;

        let pad = terrain.launch_site().map_or(0.0, Span::middle);
        let pad_x = config.span().inset(rocket.width / 2.0).nearest_to(pad);
        let top = |span: Span| terrain.top(span).max(solids.highest_pad(span));
        let pad_y = top(Span::around(pad_x, rocket.width / 2.0)).max(config.terrain.water_level);
        let seaward = if config.waters().iter().any(|water| water.right > pad_x) { 1.0 } else { -1.0 };
        let wanted_x = pad_x + seaward * random.between(0.22, 0.3) * width.min(1280.0);
        let end_x = over_water(config, wanted_x);

        // Leaning swings the outline, so the arc keeps a whole rocket's size of clearance on every side.
        let swing = rocket.height + rocket.width;
        let crossed = Span::around(pad_x, swing).union(Span::around(end_x, swing));
        let clear_y = top(crossed).max(sea_ceiling) + swing;
        let from_y = pad_y + rocket.height / 2.0;
        let lowest_end = from_y + 2.0 * (clear_y - from_y);
        let end_y = (random.between(0.7, 0.78) * config.world.height).max(lowest_end);
        let climb_speed = random.between(6.0, 14.0).min((end_y - from_y) / ends / 2.0);
        let up = AxisMove { from: from_y, to: end_y, end_speed: climb_speed, begins: 0.0, ends };

        let begins = (0..ticks)
            .step_by(6)
            .map(|tick| f64::from(tick) * TICK_S)
            .find(|&time| up.at(time).position >= clear_y)
            .unwrap_or(0.0);
        let distance = end_x - pad_x;
        let room_ahead = if distance > 0.0 { width - end_x } else { end_x } - rocket.width / 2.0;
        // The speed at the hand-over is low enough to leave the player many seconds before the edge of the world.
        let speed = random.between(16.0, 32.0).min(room_ahead / 24.0).min(distance.abs() / ends);
        let across =
            AxisMove { from: pad_x, to: end_x, end_speed: speed * distance.signum() + 0.0, begins, ends };
        let lean = libm::atan2(distance, end_y - from_y).to_degrees().clamp(-MAX_LEAN_DEG, MAX_LEAN_DEG);
        Self { ticks, across, up, lean }
    }

    /// The rocket's state `tick` ticks after lift-off. Tick `self.ticks` is the hand-over.
    pub fn rocket(&self, config: &Constants, tick: u32) -> Rocket {
        let time = f64::from(tick) * TICK_S;
        let (across, up) = (self.across.at(time), self.up.at(time));
        let fraction = self.across.fraction(time);
        let bump = 4.0 * fraction * (1.0 - fraction);
        let duration = self.across.ends - self.across.begins;
        let flown = self.up.fraction(time);
        Rocket {
            x: across.position,
            y: up.position,
            vx: across.speed,
            vy: up.speed,
            // Adding zero turns the -0.0 of a leftward arc into 0.0.
            tilt: self.lean * bump * bump + 0.0,
            spin: self.lean * 8.0 * bump * (1.0 - 2.0 * fraction) / duration + 0.0,
            throttle: smoothstep(flown / 0.04) * smoothstep((0.86 - flown) / 0.2),
            ..Rocket::fuelled(config)
        }
    }
}

/// The x nearest to `wanted_x` at which the whole rocket is over water, with room for the boat within range.
fn over_water(config: &Constants, wanted_x: f64) -> f64 {
    let well_within = |room: Option<Span>, x: f64| {
        let room = room.expect("a valid config has water for its boat and rocket");
        room.inset((room.length() / 4.0).min(2.0 * config.rocket.width)).nearest_to(x)
    };
    let nearest = |x: f64| well_within(config.nearest_room(x, config.rocket.width), x);
    let x = nearest(wanted_x);
    let berth = well_within(config.nearest_boat_range(x), x);
    if config.boat.x.is_none() && (berth - x).abs() > max_boat_distance(config) { nearest(berth) } else { x }
}

struct Motion {
    position: f64,
    speed: f64,
}

impl AxisMove {
    fn fraction(&self, time: f64) -> f64 {
        ((time - self.begins) / (self.ends - self.begins)).clamp(0.0, 1.0)
    }

    /// Evaluates a quintic, the lowest-degree polynomial that can set position, speed and acceleration at both ends.
    fn at(&self, time: f64) -> Motion {
        let s = self.fraction(time);
        if s == 1.0 {
            return Motion { position: self.to, speed: self.end_speed };
        }
        let duration = self.ends - self.begins;
        let (distance, run_out) = (self.to - self.from, self.end_speed * duration);
        let cubic = 10.0 * distance - 4.0 * run_out;
        let quartic = -15.0 * distance + 7.0 * run_out;
        let quintic = 6.0 * distance - 3.0 * run_out;
        Motion {
            position: self.from + s * s * s * (cubic + s * (quartic + s * quintic)),
            speed: s * s * (3.0 * cubic + s * (4.0 * quartic + s * 5.0 * quintic)) / duration + 0.0,
        }
    }
}
