//! One pupil's try at one flight.

use super::Network;
use crate::flight::{Flight, Outcome, TICKS_PER_SECOND};
use crate::learning::{ENDING_POINTS, Episode, STEP_TICKS};

/// A pupil that stands for this long is not going to leave.
const MOST_STANDING_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// Never setting out must cost more than a crash, or a class that starts on a deck learns to stay there. Throttle
/// earns some back, so that those that stay do not tie.
const IDLING_POINTS: f64 = 300.0;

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

    pub fn step(&mut self, network: &Network) {
        if self.is_over {
            return;
        }
        self.reward += self.episode.step(network.controls(self.episode.features()));
        let flight = self.episode.flight();
        let rocket = flight.rocket();
        self.standing_ticks =
            if rocket.resting_on().is_some() { self.standing_ticks + STEP_TICKS } else { 0 };
        self.is_over = flight.verdict().is_some();
        if !self.is_over && (self.standing_ticks > MOST_STANDING_TICKS || rocket.y > self.ceiling) {
            self.is_over = true;
            let has_idled = self.standing_ticks > 0 && flight.stops().is_empty();
            self.reward -=
                ENDING_POINTS + if has_idled { IDLING_POINTS * (1.0 - rocket.throttle / 2.0) } else { 0.0 };
        }
    }

    pub fn flown_by(mut self, network: &Network) -> Self {
        while !self.is_over {
            self.step(network);
        }
        self
    }
}
