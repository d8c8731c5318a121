//! Control authority: how hard the rocket can accelerate in each direction at its current mass, in m/s².

use crate::config::Steering;
use crate::geometry::Point;
use crate::pilot::autopilot::attitude::turn_time;
use crate::pilot::autopilot::estimate::StateEstimate;

/// A lower bound on each acceleration, which avoids dividing by zero when the rocket cannot push in some direction.
const MIN_ACCELERATION: f64 = 1e-3;
/// A tilting rocket keeps its thrust at this fraction of its weight or more, so that it can still steer.
pub(super) const STEERING_LIFT: f64 = 0.35;
/// The leans that a course may be planned with, steepest first. Each is an angle in degrees and its tangent.
const LEANS: [(f64, f64); 4] = [(45.0, 1.0), (38.0, 0.78), (31.0, 0.6), (24.0, 0.445)];
/// The course is planned with the steepest lean that the rocket can reach in this many seconds.
const NIMBLE_S: f64 = 2.0;
/// The smallest half-width of the window over which a timetable is smoothed, in seconds.
const MIN_WINDOW_S: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Authority {
    /// The engine's acceleration at full throttle.
    pub full: f64,
    pub up: f64,
    pub down: f64,
    /// The sideways acceleration that is left when pushing against the wind.
    pub side: f64,
    /// The tangent of the greatest lean, and 0 with thrusters.
    pub most_lean: f64,
    /// The time needed to turn to the planned lean, in seconds.
    turn_s: f64,
}

impl Authority {
    pub fn of(estimate: &StateEstimate) -> Self {
        let (config, rocket) = (estimate.config(), &estimate.rocket);
        let (spec, gravity, mass) = (&config.rocket, config.world.gravity, rocket.mass(config));
        let full = (spec.thrust / mass).max(MIN_ACCELERATION);
        let idle = if rocket.ignitions_left.is_some() { spec.min_throttle * full } else { 0.0 };
        let up = (full - gravity).max(MIN_ACCELERATION);
        let (up, side, least_lift, most_lean, turn_s) = match spec.steering {
            Steering::Thrusters => (up, spec.side_thrust / mass, idle, 0.0, 0.0),
            Steering::Tilt => {
                let nimble = LEANS.into_iter().find(|&(lean, _)| turn_time(lean, spec) <= NIMBLE_S);
                let (lean, tan) = nimble.unwrap_or(LEANS[LEANS.len() - 1]);
                let side = (gravity * tan).min(0.8 * (up * (full + gravity)).sqrt());
                // Limit the upward acceleration, because a hard burn magnifies the sideways effect of any lean.
                let up = (0.9 * up).min(2.0 * gravity).max(MIN_ACCELERATION);
                (up, side, idle.max(STEERING_LIFT * gravity), 1.6 * tan, turn_time(lean, spec))
            }
        };
        let side = (side - spec.drag * config.wind.speed.abs()).max(0.3 * side).max(MIN_ACCELERATION);
        Self { full, up, down: (gravity - least_lift).max(MIN_ACCELERATION), side, most_lean, turn_s }
    }

    /// The half-width of the window over which a timetable is smoothed so that the rocket's turns can keep up, in
    /// seconds.
    pub fn window(&self) -> f64 {
        MIN_WINDOW_S.max(0.7 * self.turn_s)
    }

    /// The greatest acceleration along `heading` that uses only a `fraction` of the authority, while a bend in the
    /// course already needs the acceleration `turning`.
    pub fn along(&self, heading: Point, turning: Point, fraction: f64) -> f64 {
        let load = |heading: f64, turning: f64, limit: f64| {
            heading.abs() / (fraction * limit - turning * heading.signum()).max(0.1 * fraction * limit)
        };
        let up = load(heading.y, turning.y, if heading.y > 0.0 { self.up } else { self.down });
        1.0 / self.combine(load(heading.x, turning.x, self.side), up, heading.y).max(1e-9)
    }

    /// The fraction of the authority that an acceleration needs.
    pub fn fraction_needed(&self, Point { x, y }: Point) -> f64 {
        let (across, up) = (x.abs() / self.side, if y > 0.0 { y / self.up } else { -y / self.down });
        self.combine(across, up, y)
    }

    /// Combines the fractions needed on the two axes. `y` is the upward part of the acceleration.
    fn combine(&self, across: f64, up: f64, y: f64) -> f64 {
        // A tilting rocket has one engine for both axes, so it has little to steer with while it throttles down to
        // sink.
        if self.most_lean > 0.0 && y < 0.0 { (across * across + up * up).sqrt() } else { across.max(up) }
    }
}
