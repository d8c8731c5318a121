//! What guidance wants of the rocket until it next plans.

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
