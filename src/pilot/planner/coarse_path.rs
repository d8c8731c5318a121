//! A cheap simulation of the rocket in a few long steps that ignores collisions, and its error against the real rules.

use super::schedule::Segment;
use super::schedule_player::SchedulePlayer;
use crate::budget::Budget;
use crate::config::{CurrentConfig, Steering};
use crate::flight::{Flight, Rocket, TICK_S};
use crate::geometry::Point;
use crate::physics::{lerp, wrap_degrees};

/// The number of steps in each segment.
pub(super) const STEPS: usize = 5;
/// Inside a current, a step is cut into pieces that each cross at most this fraction of the current's box.
const CURRENT_FRACTION: f64 = 0.05;
/// Inside a periodic current, each piece also lasts at most this many seconds.
const CURRENT_S: f64 = 0.2;
const MAX_PIECES: f64 = 16.0;

/// The rocket's state as in [`Rocket`], except that the tilt does not wrap round and the fuel may be negative.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PathState {
    /// Seconds from lift-off.
    pub time: f64,
    pub x: f64,
    pub y: f64,
    pub vx: f64,
    pub vy: f64,
    pub tilt: f64,
    pub spin: f64,
    pub fuel: f64,
}

impl PathState {
    pub fn of(rocket: &Rocket, time: f64) -> Self {
        let Rocket { x, y, vx, vy, tilt, spin, fuel, .. } = *rocket;
        Self { time, x, y, vx, vy, tilt, spin, fuel }
    }

    pub fn place(&self) -> Point {
        Point { x: self.x, y: self.y }
    }

    /// This state corrected by an error from [`errors`].
    pub fn plus(&self, error: &Self) -> Self {
        let (x, y, vx, vy) = (self.x + error.x, self.y + error.y, self.vx + error.vx, self.vy + error.vy);
        Self { x, y, vx, vy, tilt: self.tilt + error.tilt, ..*self }
    }

    /// Interpolates the time, position and tilt a `fraction` of the way to `next`.
    pub fn part_way(&self, next: &Self, fraction: f64) -> Self {
        let (time, tilt) = (lerp(self.time, next.time, fraction), lerp(self.tilt, next.tilt, fraction));
        Self { time, tilt, x: lerp(self.x, next.x, fraction), y: lerp(self.y, next.y, fraction), ..*self }
    }
}

/// Simulates the remaining segments onto the end of `path`, which must end at a segment boundary.
pub(super) fn extend(path: &mut Vec<PathState>, flight: &Flight, segments: &[Segment], budget: &Budget) {
    let mut state = path[path.len() - 1];
    for segment in &segments[(path.len() - 1) / STEPS..] {
        let dt = segment.duration / STEPS as f64;
        for _ in 0..STEPS {
            let (from, currents) = (state, &flight.config().currents);
            state = step(&from, flight, segment, dt);
            let pieces = currents.iter().map(|current| pieces_for(current, &from, &state)).max().unwrap_or(1);
            if pieces > 1 {
                state =
                    (0..pieces).fold(from, |state, _| step(&state, flight, segment, dt / f64::from(pieces)));
            }
            budget.spend(u64::from(pieces) * (1 + currents.len() as u64 / 2));
            path.push(state);
        }
    }
}

/// How many pieces to cut a step into. A current fades over a short distance at its edge, which a long step would blur.
fn pieces_for(current: &CurrentConfig, from: &PathState, to: &PathState) -> u32 {
    let meets = |a: f64, b: f64, middle: f64, size: f64| {
        a.min(b) < middle + size / 2.0 && a.max(b) > middle - size / 2.0
    };
    if !(meets(from.x, to.x, current.x, current.width) && meets(from.y, to.y, current.y, current.height)) {
        return 1;
    }
    let crossed = ((to.x - from.x).abs() / current.width).max((to.y - from.y).abs() / current.height);
    let in_time = if current.period > 0.0 { (to.time - from.time) / CURRENT_S } else { 0.0 };
    (crossed / CURRENT_FRACTION).max(in_time).min(MAX_PIECES) as u32 + 1
}

/// [`Rocket::step`] over `dt` seconds, with the forces of the step's middle.
fn step(from: &PathState, flight: &Flight, segment: &Segment, dt: f64) -> PathState {
    let config = flight.config();
    let (spec, half) = (&config.rocket, dt / 2.0);
    let (engine, side) = (segment.throttle * spec.thrust, segment.steer * spec.side_thrust);
    let burnt = (engine + side.abs()) * dt / spec.exhaust_speed;
    let mass = spec.dry_mass + flight.rocket().cargo + (from.fuel - burnt / 2.0).max(0.0);

    let (mut tilt, mut spin) = (from.tilt, from.spin);
    let [push_x, push_y] = match spec.steering {
        Steering::Thrusters => [side, engine],
        Steering::Tilt => {
            [tilt, spin] = segment.turned([from.tilt, from.spin], dt, spec);
            let [middle, middle_spin] = segment.turned([from.tilt, from.spin], half, spec);
            // A real tick thrusts along the tilt that it starts with, so on average the thrust lags by half a tick.
            let mean = (from.tilt + 4.0 * middle + tilt) / 6.0 - middle_spin * TICK_S / 2.0;
            let (sin, cos) = libm::sincos(mean.to_radians());
            [engine * sin, engine * cos]
        }
    };

    let air = flight
        .world()
        .air_at(Point { x: from.x + from.vx * half, y: from.y + from.vy * half }, from.time + half);
    // These are rational approximations of the exponential decay, and stay stable for any drag.
    let decay = air.drag * dt;
    let acting = dt * (6.0 + decay) / (6.0 + decay * (4.0 + decay));
    let early = (3.0 + decay) / (6.0 + decay);
    let gain_x = (push_x / mass - air.drag * (from.vx - air.vx)) * acting;
    let gain_y = (push_y / mass - config.world.gravity - air.drag * (from.vy - air.vy)) * acting;
    PathState {
        time: from.time + dt,
        x: from.x + (from.vx + gain_x * early) * dt,
        y: from.y + (from.vy + gain_y * early) * dt,
        vx: from.vx + gain_x,
        vy: from.vy + gain_y,
        tilt,
        spin,
        fuel: from.fuel - burnt,
    }
}

/// For each state of a coarse path, the correction that makes it match the game's tick-by-tick motion.
pub(super) fn errors(
    path: &[PathState],
    flight: &Flight,
    segments: &[Segment],
    budget: &Budget,
) -> Vec<PathState> {
    let (world, mut player) = (flight.world(), SchedulePlayer::new(segments, flight));
    let (mut before, mut after, mut time) = (*flight.rocket(), *flight.rocket(), flight.clock());
    let error = |state: &PathState| {
        while time < state.time {
            // Never let the tank empty here, because that would bend the path too sharply to correct for. The real
            // flight catches it instead.
            before = Rocket { fuel: after.fuel.max(1e-3 * flight.rocket().fuel), ..after };
            after =
                before.step(world.config(), player.next_tick(&before), world.air_at(before.centre(), time));
            time += TICK_S;
            budget.spend(2);
        }
        let real = before.part_way(&after, 1.0 - (time - state.time) / TICK_S);
        let (x, y, vx, vy) = (real.x - state.x, real.y - state.y, real.vx - state.vx, real.vy - state.vy);
        PathState { x, y, vx, vy, tilt: wrap_degrees(real.tilt - state.tilt), ..PathState::default() }
    };
    path.iter().map(error).collect()
}
