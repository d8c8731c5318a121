//! One pupil's try at one flight.

use super::Network;
use crate::budget::Budget;
use crate::flight::{Event, Flight, Outcome, TICKS_PER_SECOND};
use crate::pilot::learning::{ENDING_POINTS, Episode, STEP_TICKS};

/// A pupil that stands on a deck for this many ticks is assumed never to leave.
const MAX_STANDING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The extra penalty for never lifting off. Staying must cost more than a crash, or pupils that start on a deck learn
/// to stay there. Using the throttle reduces the penalty, so that the pupils that stay can still be ranked.
const IDLING_POINTS: f64 = 300.0;
/// The [work](crate::flight::work) of one step, not counting collision checks.
const STEP_WORK: u64 = 40;
/// A flight is given up once its collision checks have taken this much work.
const MAX_CONTACT_WORK: u64 = 5_000_000;

/// An episode that is ended early, as a failure, when flying on would only waste time.
#[derive(Clone)]
pub(crate) struct TestFlight {
    episode: Episode,
    /// The total reward so far.
    pub reward: f64,
    standing_ticks: u32,
    /// The flight is given up if the pupil climbs above this height, in metres.
    ceiling: f64,
    is_over: bool,
}

impl TestFlight {
    pub fn new(episode: Episode) -> Self {
        let (start, height) = (episode.flight().rocket().y, episode.flight().config().world.height);
        Self {
            episode,
            reward: 0.0,
            standing_ticks: 0,
            ceiling: start.max(height) + height / 2.0,
            is_over: false,
        }
    }

    pub fn flight(&self) -> &Flight {
        self.episode.flight()
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn has_landed(&self) -> bool {
        self.flight().verdict().is_some_and(|verdict| verdict.outcome == Outcome::Landed)
    }

    pub fn step(&mut self, network: &Network, budget: &Budget, report: impl FnMut(Event)) {
        if self.is_over {
            return;
        }
        let contact_work = self.flight().contact_work();
        self.reward += self.episode.step_reporting(network.controls(self.episode.features()), report);
        let flight = self.episode.flight();
        budget.spend(STEP_WORK + flight.contact_work() - contact_work);
        let rocket = flight.rocket();
        self.standing_ticks =
            if rocket.resting_on().is_some() { self.standing_ticks + STEP_TICKS } else { 0 };
        self.is_over = flight.verdict().is_some();
        // A pupil's flights are compared whole, so one that hovers until the time is up must count as a failure.
        if flight.verdict().is_some_and(|verdict| verdict.outcome == Outcome::TimedOut) {
            self.reward -= ENDING_POINTS;
        }
        let is_too_costly = flight.contact_work() > MAX_CONTACT_WORK;
        if !self.is_over
            && (self.standing_ticks > MAX_STANDING_TICKS || rocket.y > self.ceiling || is_too_costly)
        {
            self.is_over = true;
            let has_idled = self.standing_ticks > 0 && flight.stops().is_empty();
            self.reward -=
                ENDING_POINTS + if has_idled { IDLING_POINTS * (1.0 - rocket.throttle / 2.0) } else { 0.0 };
        }
    }

    /// Flies to the end with `network` at the controls. Returns `None` if the budget is spent first.
    pub fn flown_by(mut self, network: &Network, budget: &Budget) -> Option<Self> {
        while !self.is_over && !budget.is_spent() {
            self.step(network, budget, |_| {});
        }
        self.is_over.then_some(self)
    }
}
