//! The limits on a debrief's searches, in [work](crate::flight::work). A search that reaches its limit gives up.

use crate::budget::Budget;
use crate::coach::Cue;
use crate::coach::cue_search::CueSearch;
use crate::coach::prediction::is_being_flown;
use crate::flight::Flight;

/// The limit for replaying the flight itself.
pub(super) const REPLAY_WORK: u64 = 330_000_000;
/// The limit for the autopilot's flight on the same seed.
pub(super) const PAR_WORK: u64 = 12_000_000;
/// The limits for the autopilot's search for the last chance, and for the racer's.
pub(super) const RESCUE_WORK: u64 = 20_000_000;
pub(super) const RACER_RESCUE_WORK: u64 = 100_000_000;
/// The limit for finding the rescue flight that is shown to the player.
pub(super) const DEMONSTRATION_WORK: u64 = 8_000_000;
/// The limit for each question that the advice asks about the timing of a burn. It asks at most three.
pub(super) const QUESTION_WORK: u64 = 4_000_000;

/// The cue at one moment of a flight, or `Cue::None` if finding it takes too much work.
pub(super) fn cue(flight: &Flight) -> Cue {
    let mut search = CueSearch::new(flight);
    if is_being_flown(flight) && search.advance(&Budget::of(QUESTION_WORK)) {
        search.cue(flight.tick())
    } else {
        Cue::None
    }
}

#[cfg(test)]
mod tests {
    use super::super::{History, fly_autopilot, rescue};
    use super::*;
    use crate::config::Config;
    use crate::flight::{Controls, work};
    use crate::pilot::Recorder;

    fn start(settings: &str) -> Flight {
        let mut flight = Flight::new(&Config::default().with(settings.split_whitespace()).unwrap(), 1);
        flight.skip_boost();
        flight
    }

    #[test]
    fn the_search_for_a_rescue_stops_at_its_limit() {
        let start = start(
            "world.width=100000 rocket.height=1000 rocket.steering=tilt boat.length=1 sea.wave_period=1",
        );
        let flown = History::fly(&start, &Budget::unlimited(), |_| Some(Controls::NONE));
        for limit in [200_000, 600_000] {
            let budget = Budget::of(limit);
            assert!(rescue::latest(&flown, &budget, &Budget::of(0)).is_none());
            assert!((limit..limit + limit / 2).contains(&budget.spent()), "{}", budget.spent());
        }
    }

    #[test]
    fn the_autopilot_is_not_followed_past_its_limit() {
        // The rocket hangs just above the deck, where the autopilot plans afresh in every tick.
        let start = start(
            "start.x=800 start.y=88.001 boat.x=800 boat.speed=0 sea.wave_height=0 world.gravity=0 world.time_limit=3600",
        );
        let end = fly_autopilot(&start, u32::MAX, &Budget::unlimited()).end;
        assert!(end.verdict().is_none() && u64::from(end.landing_tick()) <= PAR_WORK / 60, "{}", end.time());
    }

    #[test]
    fn a_costly_flight_is_replayed_to_the_same_end_for_bounded_work() {
        // The rocket spins ten times a second, with its feet sweeping just above the sea.
        let start = start(
            "world.width=9000 rocket.width=1000 rocket.height=1000 rocket.steering=tilt rocket.turn_rate=3600 \
             rocket.turn_accel=100000 world.gravity=0 world.time_limit=24 boat.x=8000 start.x=3000 start.y=768",
        );
        let mut recorder = Recorder::new(start.clone());
        let verdict = recorder.fly_with(&mut |_: &Flight| Controls::new(0.0, 1.0));
        assert!(
            recorder.flight().contact_work() > 3 * work::MAX_RECHECK_WORK / 2,
            "{}",
            recorder.flight().contact_work()
        );
        let end = History::replay(&start, recorder.inputs(), &Budget::unlimited()).end;
        assert_eq!(end.verdict(), Some(verdict));
        assert!(end.contact_work() < 11 * work::MAX_RECHECK_WORK / 10, "{}", end.contact_work());
    }

    #[test]
    fn a_huge_rocket_with_one_corner_near_the_waves_is_cheap_to_fly() {
        let mut flight = start(
            "world.width=9000 rocket.width=1000 rocket.height=1000 rocket.steering=tilt world.gravity=0 rocket.drag=0 \
             boat.x=3000 boat.speed=0 boat.deck_height=50 start.x=3600 start.y=770 start.vx=20 start.tilt=45",
        );
        for _ in 0..120 {
            assert!(!flight.step(Controls::NONE).ended);
        }
        assert!((120..120 * 200).contains(&flight.contact_work()), "{}", flight.contact_work());
    }
}
