//! A quick check of one flight, for someone who is editing its config. It gives a path and a difficulty.

use super::STARS_WORK;
use super::proof::{self, Proof};
use super::stars::{StarCheck, StarFinding};
use super::trial::{TestPilot, Trial};
use crate::budget::Budget;
use crate::flight::{Controls, Flight, Outcome, Phase, Pose, TICKS_PER_SECOND, Verdict, work};
use crate::pilot::{Autopilot, Landing, Pilot, PilotKind, PlayerModel, planner};

const TICKS_BETWEEN_POSES: u32 = TICKS_PER_SECOND / 10;
/// The number of flights by the model player that measure the difficulty.
const TRIES: u32 = 20;
/// The work limit for all of those flights.
const TRIES_WORK: u64 = 60_000_000;
const PLANNER_BUDGET: u64 = 2 * planner::Options::QUICK_BUDGET;

#[derive(Clone, Debug)]
pub(crate) struct FlightCheck {
    pub finding: CheckState,
    /// The pilot that flew the best attempt.
    pub pilot: PilotKind,
    /// The path of that attempt, from lift-off to its end.
    pub path: Vec<Pose>,
    /// How that attempt ended. `None` if it took too much work to finish.
    pub verdict: Option<Verdict>,
    /// What is known of each star. It is `None` until the last stage of the check.
    pub stars: Option<[StarFinding; 3]>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CheckState {
    /// Only the autopilot has tried so far.
    Open,
    Landed(Difficulty),
    Impossible(Proof),
    NoWayFound,
}

/// How many of its flights the model player landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difficulty {
    pub landed: u32,
    pub flown: u32,
}

impl FlightCheck {
    /// The first stage of the check, in which the autopilot flies `flight`. The flight must not have begun.
    pub fn first_look(flight: &Flight, budget: &Budget) -> Self {
        Self::of(flight, PilotKind::Autopilot, Autopilot::new, budget)
    }

    pub fn has_landed(&self) -> bool {
        self.verdict.is_some_and(|verdict| verdict.outcome == Outcome::Landed)
    }

    /// Whether there is another stage to the check.
    pub fn goes_on(&self) -> bool {
        self.finding == CheckState::Open || (self.has_landed() && self.stars.is_none())
    }

    /// Runs the next stage. The last one, after a landing has been found, is about the stars.
    pub fn next_stage(self, flight: &Flight, budget: &Budget) -> Self {
        match self.finding {
            CheckState::Open => self.closer_look(flight, budget),
            _ => {
                let mut stars = StarCheck::run(flight, None, true, &budget.part(STARS_WORK));
                stars[0] = StarFinding::EarnedBy(self.pilot);
                Self { stars: Some(stars), ..self }
            }
        }
    }

    /// Puts the racer's quickest landing in place of the one that was found, if it is quicker.
    pub fn with_best_flight(self, flight: &Flight, budget: &Budget) -> Self {
        let is_quicker =
            |landing: &Landing| self.verdict.is_none_or(|known| landing.plan.verdict().time < known.time);
        let Some(Landing { pilot, plan }) = Landing::quickest(flight, budget).filter(is_quicker) else {
            return self;
        };
        Self { finding: self.finding, stars: self.stars, ..Self::of(flight, pilot, |_| plan.clone(), budget) }
    }

    /// The second stage of the check. It finds a landing and its difficulty, or a proof that there is no landing.
    fn closer_look(self, flight: &Flight, budget: &Budget) -> Self {
        let (config, seed) = (flight.config(), flight.world().seed());
        let mut best = self;
        if !best.has_landed() {
            if let Some(proof) = proof::find(config, [seed].into_iter(), &budget.part(proof::MAX_WORK)) {
                return Self { finding: CheckState::Impossible(proof), ..best };
            }
            let Some(landing) = Self::other_landing(flight, budget) else {
                return Self { finding: CheckState::NoWayFound, ..best };
            };
            best = landing;
        }
        let budget = budget.part(TRIES_WORK);
        let trial = Trial::fly(config, TestPilot::Model, seed, &budget, |trial| trial.flown() < TRIES);
        let difficulty = Difficulty { landed: trial.landed, flown: trial.flown() };
        Self { finding: CheckState::Landed(difficulty), ..best }
    }

    /// Looks for a landing by the model player, then by the racer, and then by the planner.
    fn other_landing(flight: &Flight, budget: &Budget) -> Option<Self> {
        let by_model = Self::of(flight, PilotKind::Model, PlayerModel::new, budget);
        if by_model.has_landed() {
            return Some(by_model);
        }
        if let Some(Landing { pilot, plan }) = Landing::by_racer(flight, budget) {
            return Some(Self::of(flight, pilot, |_| plan.clone(), budget));
        }
        let options = planner::Options::default().budget(PLANNER_BUDGET).threads(1);
        let plan = planner::plan_within(flight, &options, budget)?;
        Some(Self::of(flight, PilotKind::Planner, |_| plan.clone(), budget))
    }

    fn of<P: Pilot>(
        flight: &Flight,
        kind: PilotKind,
        take_over: impl Fn(&Flight) -> P,
        budget: &Budget,
    ) -> Self {
        let (mut flight, mut path, budget) = (flight.clone(), Vec::new(), &budget.part(work::WHOLE_FLIGHT));
        let mut pilot = None;
        let verdict = flight.fly(budget, |flight| {
            path.extend(flight.tick().is_multiple_of(TICKS_BETWEEN_POSES).then(|| Pose::of(flight)));
            Some(match flight.phase() {
                Phase::Boost => Controls::NONE,
                Phase::Landing => {
                    pilot.get_or_insert_with(|| take_over(flight)).controls_within(flight, budget)
                }
            })
        });
        path.push(Pose::of(&flight));
        Self { finding: CheckState::Open, pilot: kind, path, verdict, stars: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;

    fn check(pairs: &[&str]) -> FlightCheck {
        let flight = Flight::new(&Config::default().with(pairs).unwrap(), 1);
        FlightCheck::first_look(&flight, &Budget::unlimited()).closer_look(&flight, &Budget::unlimited())
    }

    #[test]
    fn it_finds_a_landing_or_where_the_best_try_ends() {
        let usual = check(&[]);
        assert!(
            usual.has_landed()
                && matches!(usual.finding, CheckState::Landed(Difficulty { flown: TRIES, .. }))
        );
        let dry = check(&["rocket.fuel=0", "start.y=500"]);
        assert!(!dry.has_landed() && matches!(dry.finding, CheckState::Impossible(_)));
        assert!(dry.path.last().unwrap().rocket.y < 120.0);
        let cancelled = Budget::new(u64::MAX, &|| false);
        assert_eq!(FlightCheck::first_look(&Flight::new(&Config::default(), 1), &cancelled).verdict, None);
    }
}
