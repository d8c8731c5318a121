//! Works out the times for a race's stars, so that the second takes practice and the third takes nerve.

use crate::budget::Budget;
use crate::flight::Flight;
use crate::pilot::Landing;

/// The number of modelled players whose times are taken.
const PLAYERS: u64 = 31;
/// The most [work](crate::flight::work) for all of their flights.
const PLAYERS_WORK: u64 = 150_000_000;
/// The third star's time is this fraction of the way from the racer's time to the second star's.
const THIRD_FRACTION: f64 = 0.45;
/// If no modelled player lands, an ordinary time is taken to be this many times the racer's.
const USUAL_RATIO: f64 = 1.6;

/// The times for the second and the third star, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RaceTimes(pub [f64; 2]);

impl RaceTimes {
    /// Has the racer and the model fly a flight that has not begun. Returns `None` if neither lands it.
    pub fn of(start: &Flight, budget: &Budget) -> Option<Self> {
        let (time, players) = (|landing: Landing| landing.plan.verdict().time, budget.part(PLAYERS_WORK));
        let mut times: Vec<_> =
            (0..PLAYERS).filter_map(|player| Landing::by_model(start, player, &players)).map(time).collect();
        times.sort_by(f64::total_cmp);
        let best = Landing::quickest(start, budget)
            .map(time)
            .into_iter()
            .chain(times.first().copied())
            .reduce(f64::min)?;
        Some(Self::between(best, times.get(times.len() / 2).copied().unwrap_or(USUAL_RATIO * best)))
    }

    fn between(best: f64, usual: f64) -> Self {
        let third = (2.0 * (best + THIRD_FRACTION * (usual - best))).ceil() / 2.0;
        Self([usual.ceil().max(third.floor() + 1.0), third])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_third_star_is_within_the_racer_s_reach_and_harder_than_the_second() {
        assert_eq!(RaceTimes::between(14.2, 29.7), RaceTimes([30.0, 21.5]));
        assert_eq!(RaceTimes::between(9.8, 9.8), RaceTimes([11.0, 10.0]));
    }
}
