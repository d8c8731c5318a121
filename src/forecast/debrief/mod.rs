//! What a finished flight has to teach.

mod advice;
mod braking;
mod fuel;
mod history;
mod miss;
mod plot;
mod rescue;
mod wording;

pub(crate) use fuel::FuelUse;
pub(crate) use plot::{Plot, PlotPoint};
pub(crate) use wording::reading;

use crate::flight::{Flight, Outcome, TICKS_PER_SECOND, seconds};
use crate::pilot::Autopilot;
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
    /// None after a landing, and where no save was found.
    pub last_chance: Option<LastChance>,
    /// The landing tick to rewind to for another try: 0 where there is no last chance.
    pub take_over_tick: u32,
    pub plot: Plot,
    pub fuel: FuelUse,
    /// On the same seed, if it landed.
    pub autopilot_fuel: Option<FuelUse>,
}

/// The latest moment found from which a pilot with the player's own controls still lands.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LastChance {
    /// Seconds of landing phase.
    pub time: f64,
    pub landing_tick: u32,
    /// The player's flight up to that moment, and that pilot's from there to the deck.
    pub save: Replay,
}

impl Debrief {
    /// Flies the replay's inputs under today's rules. It takes tens of milliseconds, so keep it off the frame.
    pub fn of(replay: &Replay) -> Self {
        let mut start = Flight::new(&replay.config, replay.seed);
        start.skip_boost();
        let flown = History::fly(&start, replay.inputs.clone(), u32::MAX);
        let par = History::fly(&start, Autopilot::new(&start), PAR_TICKS.max(flown.end.landing_tick()));
        let par = par.has(Outcome::Landed).then_some(&par);

        let save = if flown.has(Outcome::Landed) { None } else { rescue::latest(&flown) };
        let last_chance = save.map(|save| LastChance {
            time: seconds(save.landing_tick),
            landing_tick: save.landing_tick,
            save: Replay::new(
                &replay.config,
                replay.seed,
                replay.mission.as_deref(),
                FlownBy::Assisted,
                &save.inputs,
            ),
        });
        let last_tick = last_chance.as_ref().map(|last| last.landing_tick);
        Self {
            advice: advice::advise(&flown, par, last_tick),
            take_over_tick: last_tick.map_or(0, |tick| tick.saturating_sub(RUN_UP_TICKS)),
            plot: Plot::new(&flown, par, last_tick),
            fuel: flown.fuel,
            autopilot_fuel: par.map(|par| par.fuel),
            last_chance,
        }
    }
}
