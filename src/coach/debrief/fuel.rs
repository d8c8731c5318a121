//! Where the fuel of a flight went.

use crate::flight::{Flight, TICK_S};

/// A vertical speed below this fraction of `landing.max_descent` counts as hovering.
const HOVER_FRACTION: f64 = 0.5;

/// Waste is mentioned only if it is at least this fraction of the flight's fuel, or of its time.
pub(super) const WASTE_FRACTION: f64 = 0.2;

/// The fuel of a flight, split by purpose. The four parts add up to the fuel used.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct FuelUse {
    pub braking: Spent,
    pub hovering: Spent,
    pub climbing: Spent,
    /// The side thrusters' fuel, plus the part of the engine's fuel that gave no lift because the rocket leaned.
    pub steering: Spent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Spent {
    pub kg: f64,
    /// The time spent. For the engine, this includes the short gaps between taps of the key.
    pub seconds: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Braking,
    Hovering,
    Climbing,
    Steering,
}

impl Purpose {
    pub const ALL: [Self; 4] = [Self::Braking, Self::Hovering, Self::Climbing, Self::Steering];
}

impl FuelUse {
    pub(super) fn on(&self, purpose: Purpose) -> Spent {
        match purpose {
            Purpose::Braking => self.braking,
            Purpose::Hovering => self.hovering,
            Purpose::Climbing => self.climbing,
            Purpose::Steering => self.steering,
        }
    }

    pub fn total(&self) -> f64 {
        Purpose::ALL.into_iter().map(|purpose| self.on(purpose).kg).sum()
    }

    /// Adds the tick that the flight has just flown, in which it burnt `kg` of fuel.
    pub(super) fn add(&mut self, flight: &Flight, kg: f64, is_engine_in_use: bool) {
        let (rocket, config) = (flight.rocket(), flight.config());
        let engine = rocket.throttle * config.rocket.thrust;
        let force = engine + rocket.steer.abs() * config.rocket.side_thrust;
        let lifting = if force > 0.0 { kg * (engine / force) * rocket.axis().1.max(0.0) } else { 0.0 };
        self.steering.kg += kg - lifting;
        if rocket.steer != 0.0 || lifting < 0.9 * kg {
            self.steering.seconds += TICK_S;
        }

        let slow = HOVER_FRACTION * config.landing.max_descent;
        let part = match rocket.vy {
            vy if vy > slow => &mut self.climbing,
            vy if vy < -slow => &mut self.braking,
            _ => &mut self.hovering,
        };
        part.kg += lifting;
        if is_engine_in_use {
            part.seconds += TICK_S;
        }
    }
}

/// The purpose with the greatest `measure`.
pub(super) fn greatest(purposes: &[Purpose], measure: impl Fn(Purpose) -> f64) -> Purpose {
    purposes.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b))).unwrap_or(Purpose::Braking)
}
