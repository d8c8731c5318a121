//! The save that is shown: it does what the advice says, and begins early enough for a person to copy.

use super::history::History;
use super::remedy::{Remedy, SteerFix, ThrustFix};
use super::rescue::{FirstMove, RescueFlight, RescueSearch};
use crate::budget::Budget;
use crate::flight::{Flight, TICKS_PER_SECOND};
use crate::pilot::Recording;

/// How long before the last chance a save may begin, in the order tried, s.
const LEADS_S: [u32; 6] = [1, 2, 4, 7, 12, 20];
/// A burn that was late is shown this much before its last moment, and steering this much before a burn.
const MARGIN_TICKS: u32 = TICKS_PER_SECOND / 2;
/// Beside the deck, a save keeps this fraction of the rocket's height over the water.
const SKIM_FRACTION: f64 = 0.5;

/// Where no save has all that, it is the earliest that lands, or else the `last` one.
pub(super) fn shown(
    flown: &History,
    remedy: Option<Remedy>,
    last: RescueFlight,
    search: &mut RescueSearch,
) -> RescueFlight {
    let before = |ticks: u32| last.landing_tick.saturating_sub(ticks);
    let brakes =
        remedy.is_some_and(|remedy| remedy.thrust == Some(ThrustFix::OnCue) && remedy.steer.is_none());
    let steers_first = remedy.is_some_and(|remedy| remedy.steer == Some(SteerFix::ForTheDeck));
    let mut tries: Vec<_> = brakes.then_some((before(MARGIN_TICKS), FirstMove::Brake)).into_iter().collect();
    tries.extend(LEADS_S.map(|lead| (before(lead * TICKS_PER_SECOND), FirstMove::None)));
    tries.dedup();

    let mut best = last.clone();
    for (tick, opening) in tries {
        let start = flown.at(tick);
        let Some(rescue) = search.attempt(&start, opening) else { continue };
        best = RescueFlight::of(flown, tick, &rescue);
        if (!steers_first || steers_before_it_burns(&rescue)) && !skims(start, &best.inputs) {
            break;
        }
    }
    best
}

fn steers_before_it_burns(rescue: &Recording) -> bool {
    let first =
        |is_so: fn(crate::flight::Controls) -> bool| (0..rescue.ticks()).find(|&tick| is_so(rescue.at(tick)));
    let burn = first(|controls| controls.throttle() > 0.01).unwrap_or(u32::MAX);
    first(|controls| controls.steer() != 0.0).is_some_and(|steer| steer + MARGIN_TICKS <= burn)
}

/// Whether it is ever low beside its deck as it comes down to it.
fn skims(mut flight: Flight, inputs: &Recording) -> bool {
    let (least, stops) = (SKIM_FRACTION * flight.config().rocket.height, flight.stops().len());
    // A rocket that has just left one deck is low without skimming the next.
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
