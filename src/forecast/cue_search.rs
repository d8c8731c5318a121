//! The search for the cue. It can stop after any tick and go on later, so a frame does only as much as it has time for.
//!
//! Burns that begin too early stop short or run dry, and those that begin too late reach the floor still burning.
//! Halving the coast finds the last that is not late.

use super::burn::{Burn, BurnResult};
use super::free_path::FreePath;
use super::prediction::{Arrival, Cue, Forecast};
use super::probe::{Probe, Reading};
use crate::flight::{Flight, Rocket, World, seconds};

/// The cue comes this long before the last tick that works: an outside pilot is asked only so often.
const LEAD_TICKS: u32 = 4;

#[derive(Clone, Debug)]
pub(super) struct CueSearch {
    flight: Flight,
    free_path: FreePath,
    state: SearchState,
}

#[derive(Clone, Copy, Debug)]
enum SearchState {
    FollowingPath,
    Trying(Burn, Question),
    /// A burn is due at `cue`, and still works at `last_tick`.
    Due {
        cue: Probe,
        last_tick: u32,
    },
    /// Any cue that has no time.
    Settled(Cue),
}

/// What a trial burn is to find out.
#[derive(Clone, Copy, Debug)]
enum Question {
    /// Whether it is too late already. The coast reaches the floor in the tick `floor`.
    Now { floor: u32 },
    /// Whether the tilt is to blame for that.
    Upright,
    /// Which half holds the last moment: a burn from `early` gives `result`, and one from `late` is late.
    Between { early: Probe, result: BurnResult, late: u32 },
    /// Whether there is the fuel to begin a little before the `last` moment.
    Lead { last: Probe },
}

impl CueSearch {
    pub fn new(flight: &Flight) -> Self {
        Self { flight: flight.clone(), free_path: FreePath::new(flight), state: SearchState::FollowingPath }
    }

    /// Works for about `budget` ticks of open air, and says whether it has finished.
    pub fn advance(&mut self, budget: u32) -> bool {
        let (world, mut work) = (self.flight.world(), 0);
        while work < budget {
            match &mut self.state {
                SearchState::FollowingPath if self.free_path.is_done() => self.state = self.first_state(),
                SearchState::FollowingPath => self.free_path.extend(world, &mut work),
                SearchState::Trying(burn, question) => {
                    if let Some(result) = burn.extend(world, &mut work) {
                        let (lit, question) = (burn.lit, *question);
                        self.state = self.answer(question, lit, result, &mut work);
                    }
                }
                SearchState::Due { .. } | SearchState::Settled(_) => return true,
            }
        }
        false
    }

    fn first_state(&self) -> SearchState {
        let start = self.free_path.start;
        match self.free_path.end_of_fall {
            Some((floor, Reading::Floor(descent))) if descent > self.flight.config().landing.max_descent => {
                if start.rocket.can_burn() {
                    SearchState::Trying(Burn::new(start), Question::Now { floor })
                } else {
                    SearchState::Settled(if start.rocket.fuel > 0.0 { Cue::NoIgnition } else { Cue::NoFuel })
                }
            }
            _ => SearchState::Settled(Cue::None),
        }
    }

    fn answer(&self, question: Question, lit: Probe, found: BurnResult, work: &mut u32) -> SearchState {
        match (question, found) {
            (Question::Now { .. }, BurnResult::Late) if lit.rocket.tilt != 0.0 => {
                let rocket = Rocket { tilt: 0.0, spin: 0.0, ..lit.rocket };
                SearchState::Trying(Burn::new(Probe { rocket, ..lit }), Question::Upright)
            }
            (Question::Now { .. } | Question::Upright, BurnResult::Late) => {
                SearchState::Settled(Cue::TooLate)
            }
            (Question::Upright, BurnResult::Safe) => SearchState::Settled(Cue::Leaning),
            (Question::Upright, BurnResult::Dry) => SearchState::Settled(Cue::NoFuel),
            (Question::Now { floor }, _) => self.narrow(lit, found, floor, work),
            (Question::Between { early, result, .. }, BurnResult::Late) => {
                self.narrow(early, result, lit.tick, work)
            }
            (Question::Between { late, .. }, _) => self.narrow(lit, found, late, work),
            (Question::Lead { last }, BurnResult::Safe) => {
                SearchState::Due { cue: lit, last_tick: last.tick }
            }
            (Question::Lead { last }, _) => SearchState::Due { cue: last, last_tick: last.tick },
        }
    }

    fn narrow(&self, early: Probe, result: BurnResult, late: u32, work: &mut u32) -> SearchState {
        let mut burn_from = |tick| Burn::new(self.free_path.at(tick, self.world(), work));
        if late - early.tick > 1 {
            SearchState::Trying(
                burn_from(early.tick.midpoint(late)),
                Question::Between { early, result, late },
            )
        } else if result == BurnResult::Safe {
            let tick = early.tick.saturating_sub(LEAD_TICKS).max(self.free_path.start.tick);
            SearchState::Trying(burn_from(tick), Question::Lead { last: early })
        } else {
            SearchState::Settled(Cue::NoFuel)
        }
    }

    pub fn world(&self) -> &World {
        self.flight.world()
    }

    /// The tick that it looks ahead from.
    pub fn tick(&self) -> u32 {
        self.free_path.start.tick
    }

    /// Whether a finished survey is as good as a new one for this flight, which is in the same world.
    pub fn holds(&self, flight: &Flight) -> bool {
        let is_current = match self.state {
            SearchState::Due { last_tick, .. } => flight.tick() <= last_tick,
            SearchState::Settled(Cue::None | Cue::TooLate | Cue::NoIgnition) => true,
            _ => flight.tick() == self.tick(),
        };
        is_current
            && (self.free_path.is_whole() || flight.tick() == self.tick())
            && self.free_path.holds(flight)
    }

    /// Writes what a finished survey says at `tick`, reusing the outlook's memory.
    pub fn show(&self, tick: u32, forecast: &mut Forecast) {
        let until = |then: u32| seconds(then.saturating_sub(tick));
        forecast.path.clear();
        forecast.path.extend(self.free_path.dots_after(tick).map(Probe::centre));
        forecast.arrival = self.free_path.arrival.map(|end| Arrival {
            at: end.centre(),
            seconds: until(end.tick),
            boat: self.world().boat(seconds(end.tick)),
        });
        forecast.cue = match self.state {
            SearchState::Due { cue, .. } => Cue::In { seconds: until(cue.tick), at: cue.centre() },
            SearchState::Settled(cue) => cue,
            SearchState::FollowingPath | SearchState::Trying(..) => Cue::None,
        };
    }
}
