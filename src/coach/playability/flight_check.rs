//! A quick look at one flight of a config, for someone who is changing it: a path, and how hard it is.

use super::proof::{self, Proof};
use super::trial::{self, TestPilot, Trial};
use crate::budget::Budget;
use crate::flight::{Controls, Flight, Outcome, Phase, Pose, TICKS_PER_SECOND, Verdict, work};
use crate::pilot::{Autopilot, Pilot, PilotKind, PlayerModel, planner};

const TICKS_BETWEEN_POSES: u32 = TICKS_PER_SECOND / 10;
/// The model player's flights, and the work that they may take.
const TRIES: u32 = 10;
const TRIES_WORK: u64 = trial::MOST_WORK / 10;
const PLANNER_BUDGET: u64 = 2 * planner::Options::QUICK_BUDGET;

#[derive(Clone, Debug)]
pub(crate) struct FlightCheck {
    pub finding: CheckState,
    /// Who flew the best try.
    pub pilot: PilotKind,
    /// From lift-off to its end.
    pub path: Vec<Pose>,
    /// `None` if the try took too much work to finish.
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum CheckState {
    /// Only the autopilot has tried so far.
    Open,
    Landed(Difficulty),
    Impossible(Proof),
    NoWayFound,
}

/// How the model of a player fares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difficulty {
    pub landed: u32,
    pub flown: u32,
}

impl FlightCheck {
    /// The autopilot's try at a flight that has not begun.
    pub fn first_look(flight: &Flight, budget: &Budget) -> Self {
        Self::of(flight, PilotKind::Autopilot, Autopilot::new, budget)
    }

    pub fn has_landed(&self) -> bool {
        self.verdict.is_some_and(|verdict| verdict.outcome == Outcome::Landed)
    }

    /// Goes on from the first look to a finding.
    pub fn closer_look(self, flight: &Flight, budget: &Budget) -> Self {
        let (config, seed) = (flight.config(), flight.world().seed());
        let mut best = self;
        if !best.has_landed() {
            if let Some(proof) = proof::find(config, [seed].into_iter(), &budget.part(proof::MOST_WORK)) {
                return Self { finding: CheckState::Impossible(proof), ..best };
            }
            let Some(landing) = Self::other_landing(flight, budget) else {
                return Self { finding: CheckState::NoWayFound, ..best };
            };
            best = landing;
        }
        let trial = Trial::fly(config, TestPilot::Model, seed, &budget.part(TRIES_WORK), |trial| {
            trial.flown() < TRIES
        });
        Self {
            finding: CheckState::Landed(Difficulty { landed: trial.landed, flown: trial.flown() }),
            ..best
        }
    }

    fn other_landing(flight: &Flight, budget: &Budget) -> Option<Self> {
        let by_model = Self::of(flight, PilotKind::Model, PlayerModel::new, budget);
        if by_model.has_landed() {
            return Some(by_model);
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
        Self { finding: CheckState::Open, pilot: kind, path, verdict }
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
