//! What guidance wants of the rocket until it next plans.

#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct EngineCommand {
    /// 0 is off.
    pub throttle: f64,
    pub side: SteerCommand,
    /// How long it holds good.
    pub ticks: u32,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) enum SteerCommand {
    /// A fraction of the side thrusters' force.
    Push(f64),
    /// A tilt to turn to, degrees.
    Lean(f64),
}
