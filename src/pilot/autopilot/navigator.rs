//! Chooses how to fly each leg, by rehearsing a few tactics on a copy of the flight.

use super::actuator::{Actuator, EngineCommand};
use super::estimate::StateEstimate;
use super::following::{Course, Follower, SpeedProfile};
use super::gains::GuidanceGains;
use super::guidance::{Guidance, lift_off};
use super::tactic::{Rehearsal, Tactic, rehearse};
use crate::budget::Budget;
use crate::flight::{DeckId, Flight, Phase};

/// The most [work](crate::flight::work) that is spent on rehearsing one leg.
const MAX_WORK: u64 = 3_000_000;
/// The most decks to try when there is no route and any deck will do.
const MAX_DECKS: usize = 3;
/// Each speed profile that is tried plans with this fraction of the previous one's acceleration, and allows
/// proportionally more time to cross its clearance.
const SLOWER: f64 = 0.75;
/// The number of speed profiles to try.
const PROFILES: usize = 5;
/// The waiting times to try, as fractions of the longest period of any current.
const WAITS: [f64; 4] = [0.4, 0.6, 0.8, 1.0];
/// The number of speed profiles to try with each waiting time.
const WAITING_PROFILES: usize = 2;

/// How a pilot chooses a tactic and flies it.
#[derive(Clone, Copy, Debug)]
pub(super) struct NavigatorSettings {
    pub gains: GuidanceGains,
    /// The first and fastest speed profile to try.
    pub profile: SpeedProfile,
}

/// Picks a tactic at the start of each leg, and then asks that tactic for commands.
#[derive(Clone, Debug)]
pub(super) struct Navigator {
    settings: NavigatorSettings,
    tactic: Option<Tactic>,
}

impl Navigator {
    pub fn new(settings: NavigatorSettings) -> Self {
        Self { settings, tactic: None }
    }

    /// Returns the next command. Steering uses only `estimate`; `flight` and `actuator` are used to rehearse tactics.
    pub fn plan(
        &mut self,
        flight: &Flight,
        estimate: &StateEstimate,
        actuator: Actuator,
        budget: &Budget,
    ) -> EngineCommand {
        if flight.rocket().resting_on().is_some() || flight.phase() == Phase::Boost {
            self.tactic = None;
            return lift_off(flight.config());
        }
        let Self { settings, tactic } = self;
        let choose = || {
            TacticSearch { flight, settings, actuator, rehearsals: budget.part(MAX_WORK), fallback: None }
                .run(budget)
        };
        tactic.get_or_insert_with(choose).plan(estimate, budget)
    }
}

/// The search for a tactic for one leg.
struct TacticSearch<'a> {
    flight: &'a Flight,
    settings: &'a NavigatorSettings,
    actuator: Actuator,
    rehearsals: Budget<'a>,
    /// The first tactic that was still flying when its rehearsal was given up.
    fallback: Option<Tactic>,
}

impl TacticSearch<'_> {
    fn run(mut self, budget: &Budget) -> Tactic {
        let (flight, world) = (self.flight, self.flight.world());
        // Over open sea there are no obstacles and no other decks, so direct guidance is the only tactic.
        if world.config().is_open_sea() {
            return self.direct(flight.target());
        }
        let mut decks = vec![flight.target()];
        if world.route().is_empty() {
            let away = |deck: &DeckId| (world.deck(*deck, flight.clock()).x - flight.rocket().x).abs();
            decks.extend(world.landing_decks().filter(|&deck| deck != flight.target()));
            decks[1..].sort_by(|a, b| away(a).total_cmp(&away(b)));
        }
        let (mut last_resort, course_work) = (None, budget.part(u64::MAX));
        for deck in decks.into_iter().take(MAX_DECKS) {
            let estimate = StateEstimate::exact(flight).with_target(deck);
            let course = Course::find(&estimate, self.settings.profile, &course_work);
            if let Some(tactic) = self.tactic_for(&estimate, course.as_ref()) {
                return tactic;
            }
            // No tactic reaches this deck. As a last resort, brake and fly the slowest profile, which gives a player
            // the most time to step in.
            if course.is_some() && last_resort.is_none() {
                let follower = self
                    .profiles()
                    .last()
                    .map(|slowest| Follower::new(&estimate, None, slowest, self.settings.gains));
                last_resort = Some(Tactic { follower, ..self.direct(deck) });
            }
            if course_work.spent() + self.rehearsals.spent() >= MAX_WORK {
                break;
            }
        }
        self.fallback.take().or(last_resort).unwrap_or_else(|| self.direct(flight.target()))
    }

    /// Chooses between following `course` and direct guidance. Returns `None` if neither reaches the target.
    fn tactic_for(&mut self, estimate: &StateEstimate, course: Option<&Course>) -> Option<Tactic> {
        let direct = self.direct(estimate.target);
        let followed = course.and_then(|course| self.first_that_arrives(estimate, course));
        let to_beat = followed.as_ref().map_or(f64::INFINITY, |(_, cost)| *cost);
        match self.try_out(&direct, to_beat) {
            Some(_) => Some(direct),
            None => followed.map(|(tactic, _)| tactic),
        }
    }

    /// Returns the first way of following a course that arrives in rehearsal, with its cost in kg of fuel.
    fn first_that_arrives(&mut self, estimate: &StateEstimate, course: &Course) -> Option<(Tactic, f64)> {
        let endings: &[bool] = if estimate.target == DeckId::Boat { &[false, true] } else { &[false] };
        // First try to join the course without stopping. Then try braking to a stop first, and finally also waiting for
        // a periodic current to die down.
        let period = self.flight.config().currents.iter().map(|current| current.period).fold(0.0, f64::max);
        let waits = WAITS
            .into_iter()
            .filter(|_| period > 0.0)
            .map(|fraction| (None, fraction * period, WAITING_PROFILES));
        for (course, wait, profiles) in
            [(Some(course), 0.0, PROFILES), (None, 0.0, PROFILES)].into_iter().chain(waits)
        {
            for profile in self.profiles().take(profiles) {
                for &switches_over_deck in endings {
                    let follower =
                        Follower::new(estimate, course, profile, self.settings.gains).waiting(wait);
                    let tactic = Tactic {
                        follower: Some(follower),
                        switches_over_deck,
                        ..self.direct(estimate.target)
                    };
                    if let Some(cost) = self.try_out(&tactic, f64::INFINITY) {
                        return Some((tactic, cost));
                    }
                }
            }
        }
        None
    }

    /// Rehearses a tactic, and returns its cost if it arrives. The first unfinished tactic is kept as the fallback.
    fn try_out(&mut self, tactic: &Tactic, most_cost: f64) -> Option<f64> {
        let is_first = self.fallback.is_none() && !self.rehearsals.is_spent();
        match rehearse(self.flight, tactic.clone(), self.actuator, most_cost, &self.rehearsals) {
            Rehearsal::Arrived { cost } => return Some(cost),
            Rehearsal::Unfinished if is_first => self.fallback = Some(tactic.clone()),
            Rehearsal::Unfinished | Rehearsal::Failed => {}
        }
        None
    }

    fn profiles(&self) -> impl Iterator<Item = SpeedProfile> + use<> {
        let slower = |profile: &SpeedProfile| {
            Some(SpeedProfile { push: profile.push * SLOWER, room_s: profile.room_s / SLOWER, ..*profile })
        };
        std::iter::successors(Some(self.settings.profile), slower).take(PROFILES)
    }

    /// The tactic that flies straight to `deck` on direct guidance, with no course.
    fn direct(&self, deck: DeckId) -> Tactic {
        let guidance = Guidance::new(self.flight.config(), self.settings.gains);
        Tactic { deck, follower: None, guidance, switches_over_deck: false }
    }
}
