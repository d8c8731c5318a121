//! One pupil's try at one flight.

use super::Network;
use crate::budget::Budget;
use crate::flight::{Event, Flight, Outcome, TICKS_PER_SECOND};
use crate::pilot::learning::{ENDING_POINTS, Episode, STEP_TICKS};

/// A pupil that stands for this long is not going to leave.
const MOST_STANDING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Never setting out must cost more than a crash, or a class that starts on a deck learns to stay there. Throttle
/// earns some back, so that those that stay do not tie.
const IDLING_POINTS: f64 = 300.0;
/// The [work](crate::flight::work) of one step, besides looking for contacts, and the most that those may take.
const STEP_WORK: u64 = 40;
const MOST_CONTACT_WORK: u64 = 5_000_000;

/// It is given up, as a failure, where flying on would only waste time.
#[derive(Clone)]
pub(crate) struct TestFlight {
    episode: Episode,
    /// So far.
    pub reward: f64,
    standing_ticks: u32,
    /// A pupil that climbs past this is lost, m.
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
        let is_too_costly = flight.contact_work() > MOST_CONTACT_WORK;
        if !self.is_over
            && (self.standing_ticks > MOST_STANDING_TICKS || rocket.y > self.ceiling || is_too_costly)
        {
            self.is_over = true;
            let has_idled = self.standing_ticks > 0 && flight.stops().is_empty();
            self.reward -=
                ENDING_POINTS + if has_idled { IDLING_POINTS * (1.0 - rocket.throttle / 2.0) } else { 0.0 };
        }
    }

    /// `None` if the budget is spent first.
    pub fn flown_by(mut self, network: &Network, budget: &Budget) -> Option<Self> {
        while !self.is_over && !budget.is_spent() {
            self.step(network, budget, |_| {});
        }
        self.is_over.then_some(self)
    }
}
