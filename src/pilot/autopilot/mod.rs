//! Powered-descent guidance, worked out from the config alone. `docs/autopilot.md` explains it.

mod attitude;
mod command;
mod crossing;
mod descent;
mod engine;
mod estimate;
mod gains;
mod guidance;
mod keys;
mod obstacles;
mod situation;
mod thrust;

use super::Pilot;
use crate::flight::{Controls, Flight, TICK_S, TICKS_PER_SECOND};
use command::Command;
pub(super) use estimate::StateEstimate;
pub(super) use gains::GuidanceGains;
pub(super) use guidance::Guidance;
pub(super) use keys::Keys;

/// Ticks for which a key stays as it is: 50 ms.
const KEY_TICKS: u32 = TICKS_PER_SECOND / 20;
/// The [work](crate::flight::work) of a plan that has to try every time of arrival. Most take a tenth of it.
const PLAN_WORK: u64 = 200;

/// A pilot that lands nearly everything, and can take over at any moment.
///
/// It knows the config, the terrain, the boat's course and the swell, but only the wind that blows now.
///
/// ```
/// use hoverslam::config::Config;
/// use hoverslam::flight::{Flight, Outcome};
/// use hoverslam::pilot::{Autopilot, fly};
///
/// let mut flight = Flight::new(&Config::default(), 7);
/// let mut pilot = Autopilot::new(&flight);
/// assert_eq!(fly(&mut flight, &mut pilot).outcome, Outcome::Landed);
/// ```
#[derive(Clone, Debug)]
pub struct Autopilot {
    guidance: Guidance,
    command: Command,
    next_plan_tick: u32,
    keys: Option<Keys>,
    plans: u64,
}

impl Autopilot {
    /// A pilot for this flight, from where it is now. Make a new one each time it is given the controls.
    pub fn new(flight: &Flight) -> Self {
        Self::with(flight, GuidanceGains::EXACT, None)
    }

    /// The same pilot with only a keyboard: thrust and steering are on or off, and change at most every 50 ms.
    pub fn on_keys(flight: &Flight) -> Self {
        Self::with(flight, GuidanceGains::KEYED, Some(Keys::default()))
    }

    fn with(flight: &Flight, gains: GuidanceGains, keys: Option<Keys>) -> Self {
        let guidance = Guidance::new(flight.config(), gains);
        Self { guidance, command: Command::NONE, next_plan_tick: flight.tick(), keys, plans: 0 }
    }

    /// The most [work](crate::flight::work) that its planning can have taken so far.
    pub(crate) fn work(&self) -> u64 {
        self.plans * PLAN_WORK
    }

    #[inline(never)]
    fn plan(&mut self, flight: &Flight) {
        self.plans += 1;
        self.command = self.guidance.plan(&StateEstimate::exact(flight));
        let ticks = match &mut self.keys {
            Some(keys) => {
                keys.press(&self.command, flight.rocket(), flight.config(), f64::from(KEY_TICKS) * TICK_S);
                KEY_TICKS
            }
            None => self.command.ticks,
        };
        self.next_plan_tick = flight.tick() + ticks;
    }
}

impl Pilot for Autopilot {
    #[inline]
    fn controls(&mut self, flight: &Flight) -> Controls {
        if flight.tick() >= self.next_plan_tick {
            self.plan(flight);
        }
        match &self.keys {
            Some(keys) => keys.player_input.controls(flight),
            None => self.command.controls(flight.rocket(), flight.config()),
        }
    }
}
