//! How hard the rocket can push each way, as it is loaded now. Its figures are accelerations, m/s².

use crate::config::Steering;
use crate::geometry::Point;
use crate::pilot::autopilot::attitude::turn_time;
use crate::pilot::autopilot::estimate::StateEstimate;

/// Keeps a rocket that cannot push some way from dividing by zero.
const LEAST: f64 = 1e-3;
/// The fraction of its weight that a tilting rocket keeps its engine at, to have something to steer with.
pub(super) const STEERING_LIFT: f64 = 0.35;
/// The leans that a course may be planned with, steepest first, degrees. Beside each is its tangent.
const LEANS: [(f64, f64); 4] = [(45.0, 1.0), (38.0, 0.78), (31.0, 0.6), (24.0, 0.445)];
/// It takes the steepest that it can turn to in this time, s.
const NIMBLE_S: f64 = 2.0;
/// The least time either side of a moment over which a timetable is smoothed, s.
const LEAST_WINDOW_S: f64 = 0.5;

#[derive(Clone, Copy, Debug)]
pub(super) struct Authority {
    /// The engine at full throttle.
    pub full: f64,
    pub up: f64,
    pub down: f64,
    /// Against the wind.
    pub side: f64,
    /// The tangent of the greatest lean, and 0 with thrusters.
    pub most_lean: f64,
    /// How long it takes to turn to the lean that is planned with, s.
    turn_s: f64,
}

impl Authority {
    pub fn of(estimate: &StateEstimate) -> Self {
        let (config, rocket) = (estimate.config(), &estimate.rocket);
        let (spec, gravity, mass) = (&config.rocket, config.world.gravity, rocket.mass(config));
        let full = (spec.thrust / mass).max(LEAST);
        let idle = if rocket.ignitions_left.is_some() { spec.min_throttle * full } else { 0.0 };
        let up = (full - gravity).max(LEAST);
        let (up, side, least_lift, most_lean, turn_s) = match spec.steering {
            Steering::Thrusters => (up, spec.side_thrust / mass, idle, 0.0, 0.0),
            Steering::Tilt => {
                let nimble = LEANS.into_iter().find(|&(lean, _)| turn_time(lean, spec) <= NIMBLE_S);
                let (lean, tan) = nimble.unwrap_or(LEANS[LEANS.len() - 1]);
                let side = (gravity * tan).min(0.8 * (up * (full + gravity)).sqrt());
                // A hard burn magnifies whatever lean there is.
                let up = (0.9 * up).min(2.0 * gravity).max(LEAST);
                (up, side, idle.max(STEERING_LIFT * gravity), 1.6 * tan, turn_time(lean, spec))
            }
        };
        let side = (side - spec.drag * config.wind.speed.abs()).max(0.3 * side).max(LEAST);
        Self { full, up, down: (gravity - least_lift).max(LEAST), side, most_lean, turn_s }
    }

    /// The time either side of a moment over which a timetable is smoothed, so that a turn can keep up, s.
    pub fn window(&self) -> f64 {
        LEAST_WINDOW_S.max(0.7 * self.turn_s)
    }

    /// The most that it can gather speed along `heading`, with a `fraction` of its push, while a bend takes `turning`.
    pub fn along(&self, heading: Point, turning: Point, fraction: f64) -> f64 {
        let load = |heading: f64, turning: f64, limit: f64| {
            heading.abs() / (fraction * limit - turning * heading.signum()).max(0.1 * fraction * limit)
        };
        let up = load(heading.y, turning.y, if heading.y > 0.0 { self.up } else { self.down });
        1.0 / self.together(load(heading.x, turning.x, self.side), up, heading.y).max(1e-9)
    }

    /// The fraction of what it has that an acceleration takes.
    pub fn share_for(&self, Point { x, y }: Point) -> f64 {
        let (across, up) = (x.abs() / self.side, if y > 0.0 { y / self.up } else { -y / self.down });
        self.together(across, up, y)
    }

    /// Joins the fractions of the two axes, for an acceleration with `y` upward.
    fn together(&self, across: f64, up: f64, y: f64) -> f64 {
        // One engine does both jobs for a tilting rocket, and has little to steer with while it lets it drop.
        if self.most_lean > 0.0 && y < 0.0 { (across * across + up * up).sqrt() } else { across.max(up) }
    }
}
