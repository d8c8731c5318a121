//! What guidance wants of the rocket until it next plans.

use super::attitude::steer_to;
use crate::config::Constants;
use crate::flight::{Controls, Rocket};

#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct Command {
    /// 0 is off.
    pub throttle: f64,
    pub side: Side,
    /// How long it holds good.
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) enum Side {
    /// A share of the side thrusters' force.
    Push(f64),
    /// A tilt to turn to, degrees.
    Lean(f64),
}

impl Command {
    pub const NONE: Self = Self { throttle: 0.0, side: Side::Push(0.0), ticks: 0 };

    #[inline]
    pub fn controls(&self, rocket: &Rocket, config: &Constants) -> Controls {
        let steer = match self.side {
            Side::Push(push) => push,
            Side::Lean(lean) => steer_to(lean, rocket, &config.rocket),
        };
        Controls::new(self.throttle, steer)
    }
}
