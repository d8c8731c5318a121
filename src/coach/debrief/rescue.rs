//! The search for the last chance: several ways of saving a flight, each tried by flying it.

use super::history::History;
use crate::budget::Budget;
use crate::coach::burn::{BurnResult, TrialBurn};
use crate::coach::probe::Probe;
use crate::flight::{Controls, Flight, Layers, Outcome, TICKS_PER_SECOND, When, work};
use crate::pilot::{Autopilot, Pilot, Recorder, Recording};

/// A save that takes longer than this for each stop that it has to make is given up.
const SAVE_TICKS: u32 = 120 * TICKS_PER_SECOND;
/// After this many ticks of trials, only the autopilot alone is tried. The moments to try are few in any flight.
const SEARCH_TICKS: u32 = 200_000;
/// How often a trial is asked whether it is worth flying on.
const CHECK_TICKS: u32 = 4;
/// Hard braking goes on down to this fraction of `landing.max_descent`.
const BRAKED_FRACTION: f64 = 0.8;

#[derive(Clone)]
pub(super) struct RescueFlight {
    pub landing_tick: u32,
    /// From the hand-over to the landing.
    pub inputs: Recording,
}

/// What a save does before the autopilot takes over, since the autopilot's own margins would make it too late.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FirstMove {
    None,
    /// Full thrust, and no steering, until the descent is within the limit.
    Brake,
    /// Full thrust until the rocket climbs, which buys time to cross.
    GoAround,
}

/// What the trials of one search share.
pub(super) struct RescueSearch<'a> {
    on_keys: bool,
    ticks_flown: u32,
    budget: &'a Budget<'a>,
}

impl RescueFlight {
    /// The flight up to this tick, and the `rescue` from there on.
    pub fn of(flown: &History, landing_tick: u32, rescue: &Recording) -> Self {
        let mut inputs = flown.inputs.clone();
        inputs.truncate(landing_tick);
        rescue.runs().for_each(|(controls, ticks)| inputs.hold(controls, ticks));
        Self { landing_tick, inputs }
    }
}

pub(super) fn latest(flown: &History, budget: &Budget) -> Option<RescueFlight> {
    // Making the save's replay would fly the start of the flight again, with every check.
    if flown.end.contact_work() > work::MOST_RECHECKED {
        return None;
    }
    let mut search = RescueSearch::new(flown, budget);
    let (landing_tick, rescue) = flown.latest(|flight| search.save_from(&flight))?;
    Some(RescueFlight::of(flown, landing_tick, &rescue))
}

/// Whether keys can give these controls. The least throttle is that of an engine left to idle.
fn is_keyed(controls: Controls) -> bool {
    let steer = controls.steer().round();
    [0.0, f64::MIN_POSITIVE, 1.0].into_iter().any(|throttle| controls == Controls::new(throttle, steer))
}

impl<'a> RescueSearch<'a> {
    pub fn new(flown: &History, budget: &'a Budget) -> Self {
        Self { on_keys: flown.inputs.runs().all(|(controls, _)| is_keyed(controls)), ticks_flown: 0, budget }
    }

    fn save_from(&mut self, flight: &Flight) -> Option<Recording> {
        if self.budget.is_spent() || self.is_falling_beyond_help(flight) {
            return None;
        }
        let openings: &[FirstMove] = match self.ticks_flown {
            ..SEARCH_TICKS if flight.rocket().can_burn() => {
                &[FirstMove::None, FirstMove::Brake, FirstMove::GoAround]
            }
            _ => &[FirstMove::None],
        };
        openings.iter().find_map(|&opening| self.attempt(flight, opening))
    }

    /// The controls from here to the deck, if they land.
    pub fn attempt(&mut self, start: &Flight, mut opening: FirstMove) -> Option<Recording> {
        let take_over = if self.on_keys { Autopilot::on_keys } else { Autopilot::new };
        if opening.is_over(start) {
            // It would be the same flight as with no opening.
            return None;
        }
        let legs = start.world().route().len().saturating_sub(start.stops().len()).max(1) as u32;
        let mut pilot = take_over(start);
        let budget = self.budget;
        let ask = |flight: &Flight| {
            let ticks = flight.tick() - start.tick();
            if ticks >= SAVE_TICKS * legs || (ticks % CHECK_TICKS == 1 && self.is_lost(flight)) {
                return None;
            }
            if opening.is_over(flight) {
                (opening, pilot) = (FirstMove::None, take_over(flight));
            }
            self.ticks_flown += 1;
            Some(match opening {
                FirstMove::None => pilot.controls_within(flight, budget),
                FirstMove::Brake => Controls::new(1.0, 0.0),
                FirstMove::GoAround => Controls::new(1.0, pilot.controls_within(flight, budget).steer()),
            })
        };
        let mut recorder = Recorder::new(start.clone());
        let verdict = recorder.fly(budget, ask)?;
        (verdict.outcome == Outcome::Landed).then(|| recorder.into_parts().1)
    }

    /// The last metres of a crash cost more to fly than all the rest, and can be left out.
    fn is_lost(&mut self, flight: &Flight) -> bool {
        let (rocket, size) = (flight.rocket(), &flight.config().rocket);
        rocket.y - size.height < flight.world().deck_ceiling(flight.target())
            && self.is_falling_beyond_help(flight)
    }

    /// A quick way to rule a moment out: even upright, and with all the room there is, it is far too fast to stop.
    fn is_falling_beyond_help(&mut self, flight: &Flight) -> bool {
        let (world, config, mut probe) = (flight.world(), flight.config(), Probe::of(flight));
        if probe.rocket.vy >= -2.0 * config.landing.max_descent || flight.approach().height <= 0.0 {
            return false;
        }
        (probe.rocket.tilt, probe.rocket.spin) = (0.0, 0.0);
        probe.rocket.y += config.boat.deck_height + config.sea.wave_height;
        let under = probe.scene(world).outline().span();
        let is_over_water =
            world.obstacles(When::Ever).only(Layers::GROUND).top(under) < config.terrain.water_level;
        is_over_water
            && config.is_open_sea()
            && TrialBurn::new(probe).run(world, self.budget) == Some(BurnResult::Late)
    }
}

impl FirstMove {
    fn is_over(self, flight: &Flight) -> bool {
        let braked = BRAKED_FRACTION * flight.config().landing.max_descent;
        match self {
            Self::None => false,
            Self::Brake => flight.approach().descent <= braked,
            Self::GoAround => flight.rocket().vy >= braked,
        }
    }
}
