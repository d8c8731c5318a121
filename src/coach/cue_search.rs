//! The search for the cue. It can stop after any tick and go on later, so a frame does only as much as it has time for.
//!
//! Burns that begin too early stop short or run dry, and those that begin too late reach the floor still burning.
//! Halving the free path finds the last that is not late. Where an earlier search gives a guess, it looks there first.

use super::burn::{BurnResult, TrialBurn};
use super::free_path::FreePath;
use super::prediction::{Arrival, Cue, Forecast};
use super::probe::{FallState, Probe};
use crate::budget::Budget;
use crate::flight::{Flight, Rocket, World, seconds};

/// The cue comes this long before the last tick that works: an outside pilot is asked only so often.
const LEAD_TICKS: u32 = 4;

#[derive(Clone, Debug)]
pub(super) struct CueSearch {
    flight: Flight,
    free_path: FreePath,
    state: SearchState,
    /// Where the last tick that is not late is expected.
    guess: Option<u32>,
    /// Where it was found, by this search and by the one before.
    found: Option<u32>,
    previous: Option<u32>,
}

#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would allocate for every trial burn")]
enum SearchState {
    FollowingPath,
    Trying(TrialBurn, TrialPurpose),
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
enum TrialPurpose {
    /// Whether the guess is late. The free path reaches the floor in the tick `floor`.
    Guess { floor: u32 },
    /// Whether it is too late already. A burn from `late` is known to be.
    Now { late: u32 },
    /// Whether the tilt is to blame for that.
    Upright,
    /// Which half holds the last moment: a burn from `early` gives `result`, and one from `late` is late.
    Between { early: Probe, result: BurnResult, late: u32 },
    /// Whether there is the fuel to begin a little before the `last` moment.
    Lead { last: Probe },
}

impl CueSearch {
    pub fn new(flight: &Flight) -> Self {
        Self::along(FreePath::new(flight), flight)
    }

    fn along(free_path: FreePath, flight: &Flight) -> Self {
        let state = SearchState::FollowingPath;
        Self { flight: flight.clone(), free_path, state, guess: None, found: None, previous: None }
    }

    /// A search for the same flight a little later, which reuses what this one found.
    pub fn next(&self, flight: &Flight) -> Self {
        let free_path =
            if self.free_path.holds(flight) { self.free_path.rest(flight) } else { FreePath::new(flight) };
        // The last moment is expected to move on as it has been doing.
        let guess = self.found.map(|found| (2 * found).saturating_sub(self.previous.unwrap_or(found)));
        Self { guess, previous: self.found, ..Self::along(free_path, flight) }
    }

    /// Searches until the budget is spent, and says whether it has finished.
    pub fn advance(&mut self, budget: &Budget) -> bool {
        loop {
            let world = self.flight.world();
            self.state = match &mut self.state {
                SearchState::FollowingPath => {
                    self.free_path.follow(world, budget);
                    if !self.free_path.is_done() {
                        return false;
                    }
                    self.first_state(budget)
                }
                SearchState::Trying(burn, question) => {
                    let Some(result) = burn.run(world, budget) else { return false };
                    let (lit, question) = (burn.lit, *question);
                    self.answer(question, lit, result, budget)
                }
                SearchState::Due { .. } | SearchState::Settled(_) => return true,
            };
        }
    }

    fn first_state(&self, budget: &Budget) -> SearchState {
        let start = self.free_path.start;
        match self.free_path.end_of_fall {
            Some((floor, FallState::Floor(descent)))
                if descent > self.flight.config().landing.max_descent =>
            {
                if !start.rocket.can_burn() {
                    SearchState::Settled(if start.rocket.fuel > 0.0 { Cue::NoIgnition } else { Cue::NoFuel })
                } else if let Some(guess) = self.guess.filter(|&guess| start.tick < guess && guess < floor) {
                    SearchState::Trying(self.burn_from(guess, budget), TrialPurpose::Guess { floor })
                } else {
                    SearchState::Trying(TrialBurn::new(start), TrialPurpose::Now { late: floor })
                }
            }
            _ => SearchState::Settled(Cue::None),
        }
    }

    fn answer(
        &mut self,
        question: TrialPurpose,
        lit: Probe,
        found: BurnResult,
        budget: &Budget,
    ) -> SearchState {
        match (question, found) {
            (TrialPurpose::Guess { .. }, BurnResult::Late) => SearchState::Trying(
                TrialBurn::new(self.free_path.start),
                TrialPurpose::Now { late: lit.tick },
            ),
            (TrialPurpose::Now { .. }, BurnResult::Late) if lit.rocket.tilt != 0.0 => {
                let rocket = Rocket { tilt: 0.0, spin: 0.0, ..lit.rocket };
                SearchState::Trying(TrialBurn::new(Probe { rocket, ..lit }), TrialPurpose::Upright)
            }
            (TrialPurpose::Now { .. } | TrialPurpose::Upright, BurnResult::Late) => {
                SearchState::Settled(Cue::TooLate)
            }
            (TrialPurpose::Upright, BurnResult::Safe) => SearchState::Settled(Cue::Leaning),
            (TrialPurpose::Upright, BurnResult::Dry) => SearchState::Settled(Cue::NoFuel),
            (TrialPurpose::Guess { floor: late } | TrialPurpose::Now { late }, _) => {
                self.narrow(lit, found, late, budget)
            }
            (TrialPurpose::Between { early, result, .. }, BurnResult::Late) => {
                self.narrow(early, result, lit.tick, budget)
            }
            (TrialPurpose::Between { late, .. }, _) => self.narrow(lit, found, late, budget),
            (TrialPurpose::Lead { last }, BurnResult::Safe) => {
                SearchState::Due { cue: lit, last_tick: last.tick }
            }
            (TrialPurpose::Lead { last }, _) => SearchState::Due { cue: last, last_tick: last.tick },
        }
    }

    fn narrow(&mut self, early: Probe, result: BurnResult, late: u32, budget: &Budget) -> SearchState {
        if late - early.tick > 1 {
            let burn = self.burn_from(tick_to_try(early.tick, late, self.guess), budget);
            return SearchState::Trying(burn, TrialPurpose::Between { early, result, late });
        }
        self.found = Some(early.tick);
        if result != BurnResult::Safe {
            return SearchState::Settled(Cue::NoFuel);
        }
        let tick = early.tick.saturating_sub(LEAD_TICKS).max(self.free_path.start.tick);
        if tick == early.tick {
            return SearchState::Due { cue: early, last_tick: tick };
        }
        SearchState::Trying(self.burn_from(tick, budget), TrialPurpose::Lead { last: early })
    }

    fn burn_from(&self, tick: u32, budget: &Budget) -> TrialBurn {
        TrialBurn::new(self.free_path.at(tick, self.world(), budget))
    }

    pub fn world(&self) -> &World {
        self.flight.world()
    }

    /// Whether a finished search is as good as a new one for this flight, which is in the same world.
    pub fn holds(&self, flight: &Flight) -> bool {
        let is_same_tick = flight.tick() == self.free_path.start.tick;
        let is_current = match self.state {
            SearchState::Due { last_tick, .. } => flight.tick() <= last_tick,
            SearchState::Settled(Cue::None | Cue::TooLate | Cue::NoIgnition) => true,
            _ => is_same_tick,
        };
        is_current && (self.free_path.is_whole() || is_same_tick) && self.free_path.holds(flight)
    }

    /// The cue as it stands at `tick`; none until the search has finished.
    pub fn cue(&self, tick: u32) -> Cue {
        match self.state {
            SearchState::Due { cue, .. } => {
                Cue::In { seconds: seconds(cue.tick.saturating_sub(tick)), at: cue.centre() }
            }
            SearchState::Settled(cue) => cue,
            SearchState::FollowingPath | SearchState::Trying(..) => Cue::None,
        }
    }

    /// The path is known before the cue is.
    pub fn has_path(&self) -> bool {
        self.free_path.is_done()
    }

    /// Writes the path and the arrival as they stand at `tick`, reusing the forecast's memory.
    pub fn write_path(&self, tick: u32, forecast: &mut Forecast) {
        forecast.path.clear();
        forecast.path.extend(self.free_path.dots_after(tick).map(Probe::centre));
        forecast.arrival = self.free_path.arrival.map(|end| Arrival {
            at: end.centre(),
            seconds: seconds(end.tick.saturating_sub(tick)),
            boat: self.world().deck(end.target, seconds(end.tick)),
        });
    }
}

/// A tick between two: the middle, or one nearer to the guess, in strides that double as they leave it.
fn tick_to_try(early: u32, late: u32, guess: Option<u32>) -> u32 {
    let middle = early.midpoint(late);
    match guess {
        Some(guess) if guess <= early => middle.min(early + (early - guess).max(1)),
        Some(guess) if guess >= late => middle.max(late.saturating_sub((guess - late).max(1))),
        _ => middle,
    }
}
