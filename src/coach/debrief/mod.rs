//! The debrief of a finished flight: advice, a plot, the fuel used, and the last chance to avoid a crash.

mod advice;
mod braking;
mod budget;
mod demonstration;
mod engine;
mod finding;
mod fuel;
mod history;
mod machinery;
mod miss;
mod numbers;
mod obstacle;
mod plot;
mod remedy;
mod rescue;
mod wording;

pub(crate) use fuel::FuelUse;
pub(crate) use numbers::reading;
pub(crate) use plot::{Plot, PlotPoint};
pub(crate) use remedy::Remedy;
#[cfg(test)]
pub(crate) use remedy::{Flaw, SteerFix, ThrustFix};

use crate::budget::Budget;
use crate::flight::{Flight, Outcome, TICKS_PER_SECOND, seconds};
use crate::pilot::{Autopilot, Pilot, PilotKind};
use crate::replay::{FlownBy, Replay};
use history::History;

/// A take-over begins this many ticks before the last chance.
const RUN_UP_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The autopilot's flight is followed for this many ticks, or for as long as the player's flight if that is longer.
const PAR_TICKS: u32 = 300 * TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Debrief {
    /// The advice, as one sentence.
    pub advice: String,
    /// What the advice asks for. `None` after a landing, or if the advice only says what happened.
    pub remedy: Option<Remedy>,
    /// `None` after a landing, or if no rescue flight was found.
    pub last_chance: Option<LastChance>,
    /// The landing tick to rewind to for another try. It is 0 if there is no last chance.
    pub take_over_tick: u32,
    pub plot: Plot,
    pub fuel: FuelUse,
    /// The autopilot's fuel on the same seed. `None` if it did not land, or if it flew the debriefed flight itself.
    pub autopilot_fuel: Option<FuelUse>,
}

/// The latest moment found from which a pilot with the player's own controls still lands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LastChance {
    /// The time since the hand-over, in seconds.
    pub time: f64,
    pub landing_tick: u32,
    /// The rescue flight to show. It starts as the player's flight, and then follows the advice from early enough for a
    /// person to copy.
    pub rescue: Replay,
    /// The landing tick in which the rescue flight first differs from the player's flight.
    pub parting_tick: u32,
}

impl Debrief {
    /// Debriefs a replay by flying its inputs under the current rules. This can take a second or more, so do not call
    /// it on the thread that draws frames. Returns `None` if the flight takes too much work to replay, or if the budget
    /// is spent.
    pub fn of(replay: &Replay, budget: &Budget) -> Option<Self> {
        let mut start = Flight::new(&replay.config, replay.seed);
        start.skip_boost();
        let flown = History::replay(&start, &replay.inputs, &budget.part(budget::REPLAY_WORK));
        flown.end.verdict()?;
        let is_autopilots = replay.flown_by == FlownBy::Alone(PilotKind::Autopilot);
        let autopilot = (!is_autopilots).then(|| fly_autopilot(&start, flown.end.landing_tick(), budget));
        let par = autopilot.as_ref().filter(|autopilot| autopilot.ended_as(Outcome::Landed));

        let rescue = if flown.ended_as(Outcome::Landed) {
            None
        } else {
            rescue::latest(&flown, &budget.part(budget::RESCUE_WORK), &budget.part(budget::RACER_RESCUE_WORK))
        };
        if budget.is_spent() {
            return None;
        }
        let last_tick = rescue.as_ref().map(|rescue| rescue.landing_tick);
        let advice = advice::advise(&flown, autopilot.as_ref(), last_tick);
        let last_chance = rescue.map(|last| {
            let (landing_tick, budget) = (last.landing_tick, budget.part(budget::DEMONSTRATION_WORK));
            let inputs = demonstration::choose(&flown, advice.remedy, last, &budget);
            let differs = |&tick: &u32| inputs.at(tick) != flown.inputs.at(tick);
            let mission = replay.mission.as_deref();
            LastChance {
                time: seconds(landing_tick),
                landing_tick,
                parting_tick: (0..landing_tick).find(differs).unwrap_or(landing_tick),
                rescue: Replay::new(&replay.config, replay.seed, mission, FlownBy::Assisted, &inputs),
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

/// Flies the autopilot from `start`, for comparison. The result has no verdict if it ran out of ticks or of budget.
fn fly_autopilot(start: &Flight, ticks_flown: u32, budget: &Budget) -> History {
    let (mut pilot, most) = (Autopilot::new(start), PAR_TICKS.max(ticks_flown));
    let budget = &budget.part(budget::PAR_WORK);
    History::fly(start, budget, |flight| {
        (flight.landing_tick() < most).then(|| pilot.controls_within(flight, budget))
    })
}
