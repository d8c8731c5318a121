//! What a craft can do: how hard it can push in each direction, and how soon it answers.

use crate::config::{Constants, Steering};
use crate::geometry::Point;

/// No acceleration is planned to be less than this, in m/s², so that nothing is divided by zero.
const LEAST_PUSH: f64 = 0.02;
/// A craft turns upside down to go down sooner if gravity gives it less speed, in the time that it takes to lean over,
/// than its engine gives in this many seconds.
const DIVING_S: f64 = 0.15;
/// A craft that is slow to start turning leans no further than it can in this many seconds. Any more would set it
/// swinging from side to side.
const LONGEST_TURN_S: f64 = 3.3;

#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct Handling {
    /// The engine's acceleration at full thrust, in m/s².
    pub engine: f64,
    /// The greatest sideways acceleration in level flight, in m/s².
    pub side: f64,
    pub gravity: f64,
    /// The steepest lean that the craft allows itself, in degrees.
    pub most_lean: f64,
    pub tilts: bool,
    /// Whether the craft plans to push itself downwards.
    pub dives: bool,
    /// The time that it takes to turn from upright to its steepest useful lean, in seconds. It is 0 with thrusters.
    pub lean_s: f64,
    /// The mean of the craft's width and height, in metres.
    pub size: f64,
}

impl Handling {
    /// The handling of the config's craft when it and all that it carries weigh `mass` kilograms.
    pub fn of(config: &Constants, mass: f64) -> Self {
        let (spec, gravity) = (&config.rocket, config.world.gravity);
        let (engine, tilts) = ((spec.thrust / mass).max(LEAST_PUSH), spec.steering == Steering::Tilt);
        let level = (engine * engine - gravity * gravity).max(0.04 * engine * engine).sqrt();
        let (rate, accel) = (spec.turn_rate.max(1.0), spec.turn_accel.max(1.0));
        let (useful, most_lean) =
            (libm::atan2(level, gravity).to_degrees(), accel * LONGEST_TURN_S.powi(2) / 4.0);
        let (lean, level) = match most_lean < useful {
            true => (most_lean, level.min(gravity.max(0.3 * engine) * libm::tan(most_lean.to_radians()))),
            false => (useful, level),
        };
        let turn_s =
            if lean * accel < rate * rate { 2.0 * (lean / accel).sqrt() } else { lean / rate + rate / accel };
        Self {
            engine,
            side: if tilts { level } else { spec.side_thrust / mass }.max(LEAST_PUSH),
            gravity,
            most_lean: if most_lean < useful { most_lean } else { f64::INFINITY },
            tilts,
            dives: tilts && gravity * turn_s < DIVING_S * engine,
            lean_s: if tilts { turn_s } else { 0.0 },
            size: spec.width.midpoint(spec.height),
        }
    }

    /// The upward acceleration that is left at full thrust, in m/s².
    pub fn climb(&self) -> f64 {
        (self.engine - self.gravity).max(0.05 * self.engine)
    }

    /// The greatest acceleration along a unit vector, with gravity counted, in m/s².
    pub fn reach(&self, way: Point) -> f64 {
        let falling = if way.y < 0.0 && !self.dives { self.gravity / -way.y } else { f64::INFINITY };
        let pushing = if self.tilts {
            let (engine, across) = (self.gravity + self.climb(), self.gravity * way.x);
            (engine * engine - across * across).max(0.0).sqrt() - self.gravity * way.y
        } else {
            (self.side / way.x.abs()).min(if way.y > 0.0 { self.climb() / way.y } else { f64::INFINITY })
        };
        pushing.min(falling).max(LEAST_PUSH)
    }
}
