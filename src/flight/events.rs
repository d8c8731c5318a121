//! What a tick reports.

use super::Rocket;

/// What happened in a tick, for sound and effects.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Events {
    /// The boost ended.
    pub handed_over: bool,
    /// The engine lit.
    pub ignited: bool,
    /// The last of the fuel went.
    pub ran_dry: bool,
    /// It touched a deck safely, and now stands there. The last stop of a route only ends the flight.
    pub stopped: bool,
    /// The verdict was given.
    pub ended: bool,
}

impl Events {
    /// What the engine did between two moments, which may be those of a replay's track.
    #[inline(always)]
    pub(crate) fn of_engine(before: &Rocket, after: &Rocket) -> Self {
        Self {
            ignited: before.throttle == 0.0 && after.throttle > 0.0,
            ran_dry: before.fuel > 0.0 && after.fuel == 0.0,
            ..Self::default()
        }
    }
}
