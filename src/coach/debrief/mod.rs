//! What a finished flight has to teach.

mod advice;
mod braking;
mod budget;
mod demonstration;
mod engine;
mod finding;
mod fuel;
mod history;
mod miss;
mod obstacle;
mod plot;
mod remedy;
mod rescue;
mod wording;

pub(crate) use fuel::FuelUse;
pub(crate) use plot::{Plot, PlotPoint};
pub(crate) use remedy::Remedy;
#[cfg(test)]
pub(crate) use remedy::{Flaw, SteerFix, ThrustFix};
pub(crate) use wording::reading;

use crate::budget::Budget;
use crate::flight::{Flight, Outcome, TICKS_PER_SECOND, seconds};
use crate::pilot::{Autopilot, Pilot, PilotKind};
use crate::replay::{FlownBy, Replay};
use history::History;

/// How long before the last chance a take-over begins.
const RUN_UP_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The autopilot's flight is followed for this long, or for as long as the player's.
const PAR_TICKS: u32 = 300 * TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Debrief {
    /// One sentence.
    pub advice: String,
    /// What the advice asks for. None after a landing, and where it only says what happened.
    pub remedy: Option<Remedy>,
    /// None after a landing, and where no save was found.
    pub last_chance: Option<LastChance>,
    /// The landing tick to rewind to for another try: 0 where there is no last chance.
    pub take_over_tick: u32,
    pub plot: Plot,
    pub fuel: FuelUse,
    /// On the same seed, if it landed and this flight is not its own.
    pub autopilot_fuel: Option<FuelUse>,
}

/// The latest moment found from which a pilot with the player's own controls still lands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LastChance {
    /// Seconds of landing phase.
    pub time: f64,
    pub landing_tick: u32,
    /// The save to show: the player's flight, and then one that follows the advice, from early enough to copy.
    pub save: Replay,
    /// The landing tick in which that save parts from the player's flight.
    pub parting_tick: u32,
}

impl Debrief {
    /// Flies the replay's inputs under today's rules. It takes tens of milliseconds, so keep it off the frame.
    /// `None` if the flight takes too much work to fly again, or if the budget is spent.
    pub fn of(replay: &Replay, budget: &Budget) -> Option<Self> {
        let mut start = Flight::new(&replay.config, replay.seed);
        start.skip_boost();
        let flown = History::replay(&start, &replay.inputs, &budget.part(budget::REPLAY_WORK));
        flown.end.verdict()?;
        let is_autopilots = replay.flown_by == FlownBy::Alone(PilotKind::Autopilot);
        let autopilot = (!is_autopilots).then(|| fly_autopilot(&start, flown.end.landing_tick(), budget));
        let par = autopilot.as_ref().filter(|autopilot| autopilot.has(Outcome::Landed));

        let save = if flown.has(Outcome::Landed) {
            None
        } else {
            rescue::latest(&flown, &budget.part(budget::RESCUE_WORK))
        };
        if budget.is_spent() {
            return None;
        }
        let last_tick = save.as_ref().map(|save| save.landing_tick);
        let advice = advice::advise(&flown, autopilot.as_ref(), last_tick);
        let last_chance = save.map(|last| {
            let (landing_tick, budget) = (last.landing_tick, budget.part(budget::DEMONSTRATION_WORK));
            let inputs = demonstration::shown(
                &flown,
                advice.remedy,
                last,
                &mut rescue::RescueSearch::new(&flown, &budget),
            )
            .inputs;
            let parts = |&tick: &u32| inputs.at(tick) != flown.inputs.at(tick);
            LastChance {
                time: seconds(landing_tick),
                landing_tick,
                parting_tick: (0..landing_tick).find(parts).unwrap_or(landing_tick),
                save: Replay::new(
                    &replay.config,
                    replay.seed,
                    replay.mission.as_deref(),
                    FlownBy::Assisted,
                    &inputs,
                ),
            }
        });
        Some(Self {
            advice: wording::sentence(&advice, replay.flown_by, start.world()),
            remedy: advice.remedy,
            take_over_tick: last_tick.map_or(0, |tick| tick.saturating_sub(RUN_UP_TICKS)),
            plot: Plot::new(&flown, par, last_tick),
            fuel: flown.fuel,
            autopilot_fuel: par.map(|par| par.fuel),
            last_chance,
        })
    }
}

/// It has no verdict if it outlasts the flight that it is compared with, or its budget.
fn fly_autopilot(start: &Flight, ticks_flown: u32, budget: &Budget) -> History {
    let (mut pilot, most) = (Autopilot::new(start), PAR_TICKS.max(ticks_flown));
    let budget = &budget.part(budget::PAR_WORK);
    History::fly(start, budget, |flight| {
        (flight.landing_tick() < most).then(|| pilot.controls_within(flight, budget))
    })
}
