//! Feedback control: the throttle, and the side thrust or lean, that keep the rocket on a moving setpoint.

use super::authority::{Authority, STEERING_LIFT};
use crate::config::Steering;
use crate::flight::{Airflow, Controls, TICKS_PER_SECOND};
use crate::pilot::autopilot::actuator::{EngineCommand, SteerCommand};
use crate::pilot::autopilot::attitude::{stopping_angle, turn_time};
use crate::pilot::autopilot::estimate::StateEstimate;
use crate::pilot::autopilot::gains::GuidanceGains;
use crate::pilot::autopilot::thrust::MIN_TILT_COSINE;

/// The number of ticks between two commands.
const TICKS: u32 = TICKS_PER_SECOND / 15;
/// The time constant for correcting a speed error when neither the pilot nor the rocket adds a delay, in seconds.
const RESPONSE_S: f64 = 0.35;
/// A position error is corrected this many times more slowly than a speed error.
const PLACE_RESPONSES: f64 = 3.0;
/// Even an upright rocket looks ahead by the time needed to turn through this many degrees.
const MIN_TURN_DEG: f64 = 6.0;

/// The motion that the rocket should have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Setpoint {
    pub across: AxisSetpoint,
    pub up: AxisSetpoint,
    /// The lowest and the highest tilt to ask for, in degrees.
    pub leans: [f64; 2],
}

impl Setpoint {
    pub const STILL: Self =
        Self { across: AxisSetpoint::STILL, up: AxisSetpoint::STILL, leans: [-90.0, 90.0] };
}

/// The motion that the rocket should have along one axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct AxisSetpoint {
    /// The position in metres, or `None` if any position will do.
    pub place: Option<f64>,
    /// The velocity, in m/s.
    pub speed: f64,
    /// The feed-forward acceleration, in m/s².
    pub acceleration: f64,
}

impl AxisSetpoint {
    const STILL: Self = Self { place: None, speed: 0.0, acceleration: 0.0 };

    /// Samples the path `place` at `ahead` seconds from now, smoothed over `window` seconds on either side.
    pub fn along(place: impl Fn(f64) -> f64, ahead: f64, window: f64) -> Self {
        let [before, at, after] = [ahead - window, ahead, ahead + window].map(place);
        let bend = before + after - 2.0 * at;
        Self {
            place: Some(at + bend / 12.0),
            speed: (after - before) / (2.0 * window),
            acceleration: bend / (window * window),
        }
    }

    /// The acceleration that tracks this setpoint. A gap is closed no faster than `braking` can stop the rocket again.
    fn acceleration_from(&self, place: f64, speed: f64, response: f64, braking: f64) -> f64 {
        let gap = self.place.map_or(0.0, |goal| goal - place);
        let closing = (gap.abs() / (PLACE_RESPONSES * response)).min((braking * gap.abs()).sqrt());
        self.acceleration + (self.speed + closing.copysign(gap) - speed) / response
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Tracker {
    pub gains: GuidanceGains,
    /// The lean that was last commanded, in degrees.
    lean: f64,
    /// A running average of the upward acceleration asked of the engine, in m/s².
    lift: f64,
}

impl Tracker {
    pub fn new(estimate: &StateEstimate, gains: GuidanceGains) -> Self {
        Self { gains, lean: 0.0, lift: estimate.config().world.gravity }
    }

    /// The delay before a change of lean takes effect, in seconds. The horizontal setpoint must look this far ahead.
    pub fn lead(&self, estimate: &StateEstimate) -> f64 {
        let spec = &estimate.config().rocket;
        let turn = estimate.rocket.tilt.abs().max(self.lean.abs()).max(MIN_TURN_DEG);
        if spec.steering == Steering::Tilt { 0.55 * turn_time(turn, spec) } else { 0.0 }
    }

    pub fn command(
        &mut self,
        estimate: &StateEstimate,
        authority: &Authority,
        aim: Setpoint,
    ) -> EngineCommand {
        let Setpoint { across, up, .. } = aim;
        let (config, rocket) = (estimate.config(), &estimate.rocket);
        let (spec, gravity) = (&config.rocket, config.world.gravity);
        let response = RESPONSE_S + 1.5 * self.gains.reaction;
        let air = estimate.air_in(0.0);
        let rise = up.acceleration_from(rocket.y, rocket.vy, response, authority.up.min(authority.down));
        let lift = (rise + gravity - air.drag * (air.vy - rocket.vy)).clamp(0.0, authority.full);

        let (thrust, side) = if spec.steering == Steering::Tilt {
            self.tilt(estimate, authority, aim, lift, air)
        } else {
            let push = across.acceleration_from(rocket.x, rocket.vx, response, authority.side)
                - air.drag * (air.vx - rocket.vx);
            (lift, SteerCommand::Push(push * rocket.mass(config) / spec.side_thrust.max(1e-6)))
        };
        let throttle = (thrust / authority.full).min(1.0);
        let throttle = if rocket.ignitions_left.is_some() && rocket.throttle > 0.0 {
            throttle.max(Controls::IDLE)
        } else if throttle < spec.min_throttle / 2.0 {
            0.0
        } else {
            throttle
        };
        EngineCommand { throttle, side, ticks: TICKS }
    }

    /// Steers a tilting rocket. Returns the engine's acceleration in m/s², and the lean.
    fn tilt(
        &mut self,
        estimate: &StateEstimate,
        authority: &Authority,
        aim: Setpoint,
        lift: f64,
        air: Airflow,
    ) -> (f64, SteerCommand) {
        let (config, rocket) = (estimate.config(), &estimate.rocket);
        let (lead, blown) = (self.lead(estimate), air.drag * (air.vx - rocket.vx));
        // An updraught leaves the engine less to hold up, and so less to steer with.
        let gravity = (config.world.gravity - air.drag * air.vy).max(0.15 * config.world.gravity).max(1e-6);
        // Predict the state after the delay, assuming that the rocket keeps its current lean until then.
        let swing = stopping_angle(rocket, &config.rocket);
        let tan = libm::tan((rocket.tilt + swing).clamp(-65.0, 65.0).to_radians());
        self.lift += (lift.max(STEERING_LIFT * gravity) - self.lift) * (0.1 / (0.1 + lead / 2.0));
        let pushed = self.lift * tan + blown;
        let (x, vx) = (rocket.x + (rocket.vx + pushed * lead / 2.0) * lead, rocket.vx + pushed * lead);
        let response = RESPONSE_S + 1.5 * self.gains.reaction + 0.4 * lead;
        let air = estimate.air_in(lead);
        let push = aim.across.acceleration_from(x, vx, response, authority.side) - air.drag * (air.vx - vx);

        // Lift has priority over steering, but the engine may give more than the descent needs in order to steer.
        let upward =
            self.lift.max(0.5 * gravity).max((push.abs() / authority.most_lean).min(0.9 * gravity)).max(1e-6);
        let sideways_limit =
            (authority.full * authority.full - upward * upward).max(0.0).sqrt().max(0.5 * authority.side);
        let most = sideways_limit.min(authority.most_lean * upward);
        self.lean =
            libm::atan2(push.clamp(-most, most), upward).to_degrees().clamp(aim.leans[0], aim.leans[1]);
        let steering =
            if push * tan > 0.0 { (push.abs() / authority.most_lean).min(0.8 * gravity) } else { 0.0 };
        let cos = rocket.axis().1;
        (if cos > MIN_TILT_COSINE { lift.max(steering) / cos } else { 0.0 }, SteerCommand::Lean(self.lean))
    }
}
