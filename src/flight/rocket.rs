//! The rocket's state, and one tick of its motion.

use super::TICK_S;
use super::air::Airflow;
use super::controls::Controls;
use super::deck_id::DeckId;
use crate::config::{Constants, Steering};
use crate::geometry::Point;
use crate::physics::{advance, burn, drag_loss, fall, greater, lerp, thrust_gain, wrap_degrees};

/// The rocket at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rocket {
    /// The x of the rocket's centre, in metres.
    pub x: f64,
    /// The height of the rocket's centre, in metres.
    pub y: f64,
    /// The velocity to the right, in m/s.
    pub vx: f64,
    /// The upward velocity, in m/s.
    pub vy: f64,
    /// The angle from upright, from -180 to 180 degrees. Positive leans right.
    pub tilt: f64,
    /// How fast the tilt changes, in degrees per second.
    pub spin: f64,
    /// The fuel in the tank, in kilograms.
    pub fuel: f64,
    /// The fraction of its thrust that the engine gave in the last tick; 0 is off.
    pub throttle: f64,
    /// The steering that acted in the last tick, from -1 to 1.
    pub steer: f64,
    /// How many more times the engine can be lit, if there is a limit.
    pub ignitions_left: Option<u32>,
    /// The cargo on board, in kilograms.
    pub cargo: f64,
    /// The deck that the rocket stands on, if any.
    pub standing: Option<DeckId>,
    /// The deck that the rocket has lifted off but is not yet clear of.
    pub(crate) leaving: Option<DeckId>,
}

impl Rocket {
    /// A rocket that is upright and at rest at the origin, with a full tank.
    pub(super) fn fuelled(config: &Constants) -> Self {
        Self {
            x: 0.0,
            y: 0.0,
            vx: 0.0,
            vy: 0.0,
            tilt: 0.0,
            spin: 0.0,
            fuel: config.rocket.fuel,
            throttle: 0.0,
            steer: 0.0,
            ignitions_left: config.rocket.ignitions,
            cargo: 0.0,
            standing: None,
            leaving: None,
        }
    }

    /// Whether the engine is burning, or could be lit.
    pub fn can_burn(&self) -> bool {
        self.fuel > 0.0 && (self.throttle > 0.0 || self.ignitions_left != Some(0))
    }

    /// The rocket's mass with its fuel and cargo, in kilograms.
    #[inline(always)]
    pub fn mass(&self, config: &Constants) -> f64 {
        config.rocket.dry_mass + self.fuel + self.cargo
    }

    /// The position of the rocket's centre.
    pub(crate) fn centre(&self) -> Point {
        Point { x: self.x, y: self.y }
    }

    pub(crate) fn velocity(&self) -> Point {
        Point { x: self.vx, y: self.vy }
    }

    /// The deck that the rocket stands on or is leaving. Touching that deck does not end the flight.
    #[inline(always)]
    pub(crate) fn resting_on(&self) -> Option<DeckId> {
        self.standing.or(self.leaving)
    }

    /// The sine and cosine of the tilt, which are the x and y of the direction in which the engine pushes.
    pub(crate) fn axis(&self) -> (f64, f64) {
        if self.tilt == 0.0 { (0.0, 1.0) } else { libm::sincos(self.tilt.to_radians()) }
    }

    /// The rocket one tick later, in free flight.
    #[inline(always)]
    pub(crate) fn step(&self, config: &Constants, controls: Controls, air: Airflow) -> Self {
        let spec = &config.rocket;
        let mut next = *self;

        let burning = controls.throttle() > 0.0 && self.can_burn();
        let (sin, cos) = if burning { self.axis() } else { (0.0, 1.0) };
        let throttle = if burning { greater(controls.throttle(), spec.min_throttle) } else { 0.0 };
        if burning && self.throttle == 0.0 {
            next.ignitions_left = self.ignitions_left.map(|left| left - 1);
        }

        // The engine and the steering share the last of the fuel in proportion to what each asks for.
        let kg_per_newton = TICK_S / spec.exhaust_speed;
        let engine_kg = throttle * spec.thrust * kg_per_newton;
        let side_kg = controls.steer() * spec.side_thrust * kg_per_newton;
        let wanted = engine_kg + side_kg.abs();
        let burnt = burn(wanted, self.fuel);
        let supply = if self.fuel == 0.0 {
            0.0
        } else if burnt < wanted {
            burnt / wanted
        } else {
            1.0
        };
        next.fuel = self.fuel - burnt;
        next.throttle = throttle * supply;
        next.steer = controls.steer() * supply + 0.0;

        let gain_per_kg = thrust_gain(supply, spec.exhaust_speed, self.mass(config));
        next.vx = self.vx - drag_loss(self.vx - air.vx, air.drag, TICK_S);
        next.vy = fall(self.vy, config.world.gravity - air.drag * air.vy, air.drag, TICK_S);
        if burning {
            next.vx += engine_kg * gain_per_kg * sin;
            next.vy += engine_kg * gain_per_kg * cos;
        }
        match spec.steering {
            Steering::Thrusters => next.vx += side_kg * gain_per_kg,
            Steering::Tilt => {
                let most = spec.turn_accel * TICK_S * supply;
                next.spin += (controls.steer() * spec.turn_rate - self.spin).clamp(-most, most);
                next.tilt = wrap_degrees(advance(self.tilt, (self.spin + next.spin) / 2.0, TICK_S));
            }
        }

        // The mean of the two velocities makes the move exact under a steady acceleration.
        next.x = advance(self.x, (self.vx + next.vx) / 2.0, TICK_S);
        next.y = advance(self.y, (self.vy + next.vy) / 2.0, TICK_S);
        next
    }

    /// The rocket a `fraction` of the way through the tick that takes it to `next`.
    pub(crate) fn part_way(&self, next: &Self, fraction: f64) -> Self {
        if fraction == 1.0 {
            return *next;
        }
        Self {
            x: lerp(self.x, next.x, fraction),
            y: lerp(self.y, next.y, fraction),
            vx: lerp(self.vx, next.vx, fraction),
            vy: lerp(self.vy, next.vy, fraction),
            tilt: wrap_degrees(self.tilt + wrap_degrees(next.tilt - self.tilt) * fraction),
            spin: lerp(self.spin, next.spin, fraction),
            ..*next
        }
    }
}
