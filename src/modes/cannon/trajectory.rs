//! The flight of a cannon ball, one step at a time, in feet and degrees.
//!
//! ```
//! use hoverslam::trajectory::{Air, Ball, trajectory};
//!
//! let range = |air| {
//!     let mut ball = Ball::new(0.0, 0.0, 100.0, 45.0);
//!     while ball.y >= 0.0 {
//!         ball = trajectory(0.1, ball, air);
//!     }
//!     ball.x
//! };
//! assert_eq!(range(Air::VACUUM).round(), 325.0);
//! assert!(range(Air::VACUUM.with_drag(0.15)) < 230.0);
//! ```

use crate::physics::{advance, drag_loss, fall, wrap_degrees};

/// Where a ball is and how it moves.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ball {
    /// The distance to the right, in feet.
    pub x: f64,
    /// The height, in feet.
    pub y: f64,
    /// The speed, in ft/s.
    pub speed: f64,
    /// The direction of motion, in degrees: 0 is to the right and 90 is up.
    pub angle: f64,
}

impl Ball {
    /// A ball at `(x, y)` that moves at `speed` towards `angle`.
    pub const fn new(x: f64, y: f64, speed: f64, angle: f64) -> Self {
        Self { x, y, speed, angle }
    }

    /// The ball's speed to the right and its speed upward, in ft/s.
    pub fn velocity(&self) -> (f64, f64) {
        let angle = wrap_degrees(self.angle);
        let (sin, cos) = libm::sincos(angle.to_radians());
        // A right angle has no exact value in radians, and a shot straight up should not drift.
        let (sin, cos) = if angle % 90.0 == 0.0 { (sin.round(), cos.round()) } else { (sin, cos) };
        (self.speed * cos, self.speed * sin)
    }
}

/// What acts on a ball in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Air {
    /// The downward acceleration, in ft/s².
    pub gravity: f64,
    /// The fraction of its speed that the ball loses each second. In air it is 0.1 to 0.2.
    pub drag: f64,
}

impl Air {
    /// Earth's gravity, 32 ft/s², and no drag.
    pub const VACUUM: Self = Self { gravity: 32.0, drag: 0.0 };

    /// Returns this air with a different drag.
    pub const fn with_drag(self, drag: f64) -> Self {
        Self { drag, ..self }
    }

    /// Returns this air with a different gravity.
    pub const fn with_gravity(self, gravity: f64) -> Self {
        Self { gravity, ..self }
    }
}

/// The ball `dt` seconds later, with its angle from -180 to 180.
///
/// The ball moves at its old velocity for the whole step; then gravity and drag change that velocity. Keep `air.drag *
/// dt` below 1: at 1, drag stops the ball in one step, and above 1 it reverses the ball.
#[must_use]
pub fn trajectory(dt: f64, ball: Ball, air: Air) -> Ball {
    let (vx, vy) = ball.velocity();
    let (x, y) = (advance(ball.x, vx, dt), advance(ball.y, vy, dt));
    // Adding zero turns -0.0 into 0.0, whose sign would swing the angle by half a turn or a whole one.
    let vx = vx - drag_loss(vx, air.drag, dt) + 0.0;
    let vy = fall(vy, air.gravity, air.drag, dt) + 0.0;
    Ball { x, y, speed: libm::hypot(vx, vy), angle: libm::atan2(vy, vx).to_degrees() }
}
