//! The search for the cue: the last moment at which full thrust still lands the rocket. The search can pause after any
//! tick and resume later, so that its work can be spread over several frames.
//!
//! A burn that begins too early stops short or runs dry, and one that begins too late reaches the floor still burning.
//! The search bisects the free path to find the last tick that is not too late. If an earlier search gives a guess, the
//! ticks near that guess are tried first.

use super::burn::{BurnResult, TrialBurn};
use super::free_path::FreePath;
use super::prediction::{Arrival, Cue, Forecast};
use super::probe::{FallState, Probe};
use crate::budget::Budget;
use crate::flight::{Flight, Rocket, World, seconds};

/// The cue comes this many ticks before the last tick that works, because an outside pilot is not asked for its
/// controls on every tick.
const LEAD_TICKS: u32 = 4;

#[derive(Clone, Debug)]
pub(super) struct CueSearch {
    flight: Flight,
    free_path: FreePath,
    state: SearchState,
    /// The expected last tick from which a burn is not too late.
    guess: Option<u32>,
    /// That last tick as this search found it, and as the previous search found it.
    found: Option<u32>,
    previous: Option<u32>,
}

/// `Due` and `Settled` are the final states. In `Due`, a burn should begin at `cue`, and still works as late as
/// `last_tick`. `Settled` holds any cue that has no countdown.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "a box would allocate for every trial burn")]
enum SearchState {
    FollowingPath,
    Trying(TrialBurn, TrialPurpose),
    Due { cue: Probe, last_tick: u32 },
    Settled(Cue),
}

/// The question that a trial burn answers.
#[derive(Clone, Copy, Debug)]
enum TrialPurpose {
    /// Is a burn from the guessed tick too late? The free path reaches the floor in the tick `floor`.
    Guess { floor: u32 },
    /// Is a burn from now already too late? A burn from the tick `late` is known to be too late.
    Now { late: u32 },
    /// A burn from now is too late. Would it work if the rocket were upright?
    Upright,
    /// A bisection step: a burn from `early` gives `result`, and a burn from `late` is too late.
    Between { early: Probe, result: BurnResult, late: u32 },
    /// Is there enough fuel to begin the burn a little before the `last` moment?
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

    /// Starts a search for the same flight a little later, reusing what this search found.
    pub fn next(&self, flight: &Flight) -> Self {
        let free_path = if self.free_path.is_followed_by(flight) {
            self.free_path.remainder(flight)
        } else {
            FreePath::new(flight)
        };
        // Guess the last tick by linear extrapolation from the two latest results.
        let guess = self.found.map(|found| (2 * found).saturating_sub(self.previous.unwrap_or(found)));
        Self { guess, previous: self.found, ..Self::along(free_path, flight) }
    }

    /// Searches until the budget is spent, and returns whether the search has finished.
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

    /// Chooses the next state, now that a trial burn has given its result.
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

    /// Continues the bisection between `early`, from which a burn gives `result`, and the tick `late`.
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

    /// Whether the result of this finished search is still right for `flight`, which must be in the same world.
    pub fn is_valid_for(&self, flight: &Flight) -> bool {
        let is_same_tick = flight.tick() == self.free_path.start.tick;
        let is_current = match self.state {
            SearchState::Due { last_tick, .. } => flight.tick() <= last_tick,
            SearchState::Settled(Cue::None | Cue::TooLate | Cue::NoIgnition) => true,
            _ => is_same_tick,
        };
        is_current && (self.free_path.is_complete() || is_same_tick) && self.free_path.is_followed_by(flight)
    }

    /// The cue as seen at `tick`. It is `Cue::None` until the search has finished.
    pub fn cue(&self, tick: u32) -> Cue {
        match self.state {
            SearchState::Due { cue, .. } => {
                Cue::In { seconds: seconds(cue.tick.saturating_sub(tick)), at: cue.centre() }
            }
            SearchState::Settled(Cue::NoFuel) if self.is_climbing_away() => Cue::TooEarly,
            SearchState::Settled(cue) => cue,
            SearchState::FollowingPath | SearchState::Trying(..) => Cue::None,
        }
    }

    /// Whether the rocket is rising on an engine that stays lit, and that lifts it even when it idles. The free path
    /// then burns all the fuel, however much there is.
    fn is_climbing_away(&self) -> bool {
        let (rocket, config) = (&self.free_path.start.rocket, self.flight.config());
        let idle_lifts =
            config.rocket.min_throttle * config.rocket.thrust > rocket.mass(config) * config.world.gravity;
        rocket.ignitions_left.is_some()
            && rocket.throttle > 0.0
            && rocket.fuel > 0.0
            && rocket.vy >= 0.0
            && idle_lifts
    }

    /// Whether the free path is ready. It is ready before the cue is.
    pub fn has_path(&self) -> bool {
        self.free_path.is_done()
    }

    /// Writes the path and the arrival, as seen at `tick`, into `forecast`, reusing its memory.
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

/// Chooses the next tick to try between `early` and `late`. With no guess this is the midpoint. With a guess, the steps
/// start small and double as they move away from it.
fn tick_to_try(early: u32, late: u32, guess: Option<u32>) -> u32 {
    let middle = early.midpoint(late);
    match guess {
        Some(guess) if guess <= early => middle.min(early + (early - guess).max(1)),
        Some(guess) if guess >= late => middle.max(late.saturating_sub((guess - late).max(1))),
        _ => middle,
    }
}
