//! Chooses the rescue flight that is shown to the player. It should do what the advice says, and begin early enough for
//! a person to copy.

use super::history::History;
use super::remedy::{Remedy, SteerFix, ThrustFix};
use super::rescue::{FirstMove, RescueFlight, RescueSearch};
use crate::budget::Budget;
use crate::flight::{Controls, Flight, TICKS_PER_SECOND};
use crate::pilot::Recording;

/// How many seconds before the last chance the rescue flight may begin, in the order that they are tried.
const LEADS_S: [u32; 6] = [1, 2, 4, 7, 12, 20];
/// The margin that makes a rescue flight easy to copy. Braking begins this many ticks before the last chance, and
/// steering begins at least this many ticks before the burn.
const MARGIN_TICKS: u32 = TICKS_PER_SECOND / 2;
/// While it is beside the deck, a rescue flight must stay this fraction of the rocket's height above deck level.
const SKIM_FRACTION: f64 = 0.5;

/// Returns the controls of the rescue flight to show. If no attempt is easy to copy, this is the earliest attempt that
/// lands. If none lands, it is `last`, the rescue flight from the last chance.
pub(super) fn choose(
    flown: &History,
    remedy: Option<Remedy>,
    last: RescueFlight,
    budget: &Budget,
) -> Recording {
    let before = |ticks: u32| last.landing_tick.saturating_sub(ticks);
    let brakes =
        remedy.is_some_and(|remedy| remedy.thrust == Some(ThrustFix::OnCue) && remedy.steer.is_none());
    let steers_first = remedy.is_some_and(|remedy| remedy.steer == Some(SteerFix::ForTheDeck));
    let mut tries: Vec<_> = brakes.then_some((before(MARGIN_TICKS), FirstMove::Brake)).into_iter().collect();
    tries.extend(LEADS_S.map(|lead| (before(lead * TICKS_PER_SECOND), FirstMove::None)));
    tries.dedup();

    let (mut search, mut best) = (RescueSearch::new(flown, budget), last);
    for (tick, first_move) in tries {
        let start = flown.at(tick);
        let Some(rescue) = search.attempt(&start, first_move) else { continue };
        best = RescueFlight::of(flown, tick, &rescue);
        if (!steers_first || steers_before_it_burns(&rescue)) && !skims(start, &best.inputs) {
            break;
        }
    }
    best.inputs
}

fn steers_before_it_burns(rescue: &Recording) -> bool {
    let first = |is_so: fn(Controls) -> bool| (0..rescue.ticks()).find(|&tick| is_so(rescue.at(tick)));
    let burn = first(|controls| controls.throttle() > 0.01).unwrap_or(u32::MAX);
    first(|controls| controls.steer() != 0.0).is_some_and(|steer| steer + MARGIN_TICKS <= burn)
}

/// Whether the rocket is ever low and beside its target on the way down to it.
fn skims(mut flight: Flight, inputs: &Recording) -> bool {
    let (least, stops) = (SKIM_FRACTION * flight.config().rocket.height, flight.stops().len());
    // A rocket that has just lifted off is low too, so on a route it must first have been high.
    let (mut was_high, mut skims) = (!flight.world().has_stops(), false);
    flight.fly(&Budget::unlimited(), |flight| {
        if flight.tick().is_multiple_of(MARGIN_TICKS / 4) && flight.stops().len() == stops {
            let approach = flight.approach();
            was_high |= approach.height >= least;
            skims |= was_high && approach.height < least && approach.foot_room < 0.0;
        }
        (!skims && flight.stops().len() == stops).then(|| inputs.at(flight.landing_tick()))
    });
    skims
}
