//! Powered-descent guidance, worked out from the config alone. `docs/developing/autopilot.md` explains it.

mod actuator;
mod attitude;
mod crossing;
mod descent;
mod engine;
mod estimate;
mod following;
mod gains;
mod guidance;
mod navigator;
mod situation;
mod tactic;
mod thrust;

use super::Pilot;
use crate::budget::Budget;
use crate::flight::{Controls, Flight};
use actuator::Actuator;
use estimate::StateEstimate;
use following::SpeedProfile;
use gains::GuidanceGains;
use navigator::{Navigator, NavigatorSettings};

const EXACT: NavigatorSettings = NavigatorSettings {
    gains: GuidanceGains::EXACT,
    profile: SpeedProfile { push: 0.9, room_s: 0.45, lean_deg: 70.0 },
};
const KEYED: NavigatorSettings = NavigatorSettings {
    gains: GuidanceGains::KEYED,
    profile: SpeedProfile { push: 0.8, room_s: 0.55, lean_deg: 60.0 },
};

/// A pilot that lands nearly everything, and can take over at any moment.
///
/// It knows the config, the terrain, the boat's course and the swell, but steers only by the current wind. Among pads,
/// rocks and currents it finds a course for each leg, and rehearses it on a copy of the flight.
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
    navigator: Navigator,
    actuator: Actuator,
}

impl Autopilot {
    /// Creates an autopilot for this flight. Create a new one each time the autopilot takes over the controls.
    pub fn new(_flight: &Flight) -> Self {
        Self { navigator: Navigator::new(EXACT), actuator: Actuator::ANALOGUE }
    }

    /// Creates an autopilot that has only a keyboard: thrust and steering are on or off, and change at most every 50
    /// ms.
    pub fn on_keys(_flight: &Flight) -> Self {
        Self { navigator: Navigator::new(KEYED), actuator: Actuator::on_keys() }
    }

    /// Whether all that is left of a flight's route is decks. The autopilot knows nothing of gates and loads.
    pub(crate) fn knows_the_route(flight: &Flight) -> bool {
        flight.load().is_none()
            && flight.world().route().iter().skip(flight.stops().len()).all(|stop| stop.is_deck())
    }

    #[inline(never)]
    fn plan(&mut self, flight: &Flight, budget: &Budget) {
        let command = self.navigator.plan(flight, &StateEstimate::exact(flight), self.actuator, budget);
        self.actuator.take(command, flight);
    }
}

impl Pilot for Autopilot {
    #[inline]
    fn controls(&mut self, flight: &Flight) -> Controls {
        if self.actuator.is_due(flight) {
            self.plan(flight, &Budget::unlimited());
        }
        self.actuator.controls(flight)
    }

    fn controls_within(&mut self, flight: &Flight, budget: &Budget) -> Controls {
        if self.actuator.is_due(flight) {
            self.plan(flight, budget);
        }
        self.actuator.controls(flight)
    }
}
