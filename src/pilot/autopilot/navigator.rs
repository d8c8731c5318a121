//! Chooses how to fly each leg, by rehearsing a few tactics on a copy of the flight.

use super::actuator::Actuator;
use super::command::EngineCommand;
use super::estimate::StateEstimate;
use super::following::{Course, Follower, SpeedProfile};
use super::gains::GuidanceGains;
use super::guidance::{Guidance, lift_off};
use super::rehearsal::{Rehearsal, rehearse};
use super::tactic::Tactic;
use crate::budget::Budget;
use crate::flight::{DeckId, Flight, Phase};

/// The most [work](crate::flight::work) that is spent on rehearsing one leg.
const MOST_WORK: u64 = 3_000_000;
/// With no route, how many decks are tried.
const MOST_DECKS: usize = 3;
/// Each pace that is tried has this fraction of the push of the one before, and takes as much longer over its room.
const SLOWER: f64 = 0.75;
const PACES: usize = 5;
/// The waits that are tried, as fractions of the longest period of a current, and at how many paces.
const WAITS: [f64; 4] = [0.4, 0.6, 0.8, 1.0];
const WAITING_PACES: usize = 2;

/// How a pilot chooses a tactic and flies it.
#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct NavigatorSettings {
    pub gains: GuidanceGains,
    /// The first that it tries. The others are slower.
    pub pace: SpeedProfile,
    /// Whether it prefers the open-air guidance to a course that works, if that costs less.
    pub is_thrifty: bool,
}

#[derive(Clone, Debug)]
pub(in crate::pilot) struct Navigator {
    settings: NavigatorSettings,
    tactic: Option<Tactic>,
}

impl Navigator {
    pub fn new(settings: NavigatorSettings) -> Self {
        Self { settings, tactic: None }
    }

    /// The deck that it is making for. With no route it keeps to its choice, even if the flight's target changes.
    pub fn deck(&self, flight: &Flight) -> DeckId {
        self.tactic.as_ref().map_or(flight.target(), |tactic| tactic.deck)
    }

    /// How far it is meant to be from the nearest thing, if it is on a course, m.
    pub fn room(&self) -> Option<f64> {
        self.tactic.as_ref()?.follower.as_ref()?.room()
    }

    /// The flight is for rehearsals, which are flown with `actuator`. It steers by the estimate.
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
            TacticSearch { flight, settings, actuator, rehearsals: budget.part(MOST_WORK), fallback: None }
                .make(budget)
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
    fn make(mut self, budget: &Budget) -> Tactic {
        let (flight, world) = (self.flight, self.flight.world());
        // With nothing to go round and no other deck, there is no choice to rehearse.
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
        for deck in decks.into_iter().take(MOST_DECKS) {
            let estimate = StateEstimate::exact(flight).making_for(deck);
            let course = Course::find(&estimate, self.settings.pace, &course_work);
            if let Some(tactic) = self.tactic_for(&estimate, course.as_ref()) {
                return tactic;
            }
            // Nothing works, so it brakes and goes on with care, which gives a player the most time to help.
            let careful = self.paces().last().filter(|_| course.is_some() && last_resort.is_none());
            last_resort = careful
                .map(|pace| Some(Follower::new(&estimate, None, pace, self.settings.gains)))
                .map(|follower| Tactic { follower, ..self.direct(deck) })
                .or(last_resort);
            if course_work.spent() + self.rehearsals.spent() >= MOST_WORK {
                break;
            }
        }
        self.fallback.take().or(last_resort).unwrap_or_else(|| self.direct(flight.target()))
    }

    fn tactic_for(&mut self, estimate: &StateEstimate, course: Option<&Course>) -> Option<Tactic> {
        let direct = self.direct(estimate.target);
        let followed = course.and_then(|course| self.first_that_arrives(estimate, course));
        let to_beat = match followed {
            Some((tactic, _)) if !self.settings.is_thrifty => return Some(tactic),
            Some((_, cost)) => cost,
            None => f64::INFINITY,
        };
        match self.try_out(&direct, to_beat) {
            Some(_) => Some(direct),
            None => followed.map(|(tactic, _)| tactic),
        }
    }

    /// With its cost, kg.
    fn first_that_arrives(&mut self, estimate: &StateEstimate, course: &Course) -> Option<(Tactic, f64)> {
        let endings: &[bool] = if estimate.target == DeckId::Boat { &[false, true] } else { &[false] };
        // It carries on as it is flying if it can. Else it stops first, and may wait for a current to rest.
        let period = self.flight.config().currents.iter().map(|current| current.period).fold(0.0, f64::max);
        let waits = WAITS
            .into_iter()
            .filter(|_| period > 0.0)
            .map(|fraction| (None, fraction * period, WAITING_PACES));
        for (course, wait, paces) in [(Some(course), 0.0, PACES), (None, 0.0, PACES)].into_iter().chain(waits)
        {
            for pace in self.paces().take(paces) {
                for &switches_over_deck in endings {
                    let follower = Follower::new(estimate, course, pace, self.settings.gains).waiting(wait);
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

    fn try_out(&mut self, tactic: &Tactic, most_cost: f64) -> Option<f64> {
        let is_first = self.fallback.is_none() && !self.rehearsals.is_spent();
        match rehearse(self.flight, tactic.clone(), self.actuator, most_cost, &self.rehearsals) {
            Rehearsal::Arrived { cost } => return Some(cost),
            Rehearsal::Unfinished if is_first => self.fallback = Some(tactic.clone()),
            Rehearsal::Unfinished | Rehearsal::Failed => {}
        }
        None
    }

    fn paces(&self) -> impl Iterator<Item = SpeedProfile> + use<> {
        let slower = |pace: &SpeedProfile| {
            Some(SpeedProfile { push: pace.push * SLOWER, room_s: pace.room_s / SLOWER, ..*pace })
        };
        std::iter::successors(Some(self.settings.pace), slower).take(PACES)
    }

    fn direct(&self, deck: DeckId) -> Tactic {
        let guidance = Guidance::new(self.flight.config(), self.settings.gains);
        Tactic { deck, follower: None, guidance, switches_over_deck: false }
    }
}
