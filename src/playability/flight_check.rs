//! A quick look at one flight of a config, for someone who is changing it: a path, and how hard it is.

use std::ops::ControlFlow;

use super::proof;
use super::trial::{TestPilot, Trial, TrialRunner};
use crate::flight::{Controls, Flight, Outcome, Phase, Pose, TICKS_PER_SECOND, Verdict};
use crate::pilot::{Autopilot, Pilot, PilotKind, PlayerModel, planner};

const TICKS_BETWEEN_POSES: u32 = TICKS_PER_SECOND / 10;
/// The model player's flights, and the share of a full check's work that they may take.
const TRIES: u32 = 10;
const WORK_SHARE: f64 = 0.1;
const PLANNER_BUDGET: u64 = 2 * planner::Options::QUICK_BUDGET;
/// The model player lands at least this share of an easy mission's flights.
const EASY_FROM: f64 = 0.9;

#[derive(Clone, Debug)]
pub(crate) struct FlightCheck {
    pub finding: Finding,
    /// Who flew the best try.
    pub pilot: PilotKind,
    /// From lift-off to its end.
    pub path: Vec<Pose>,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    /// Only the autopilot has tried so far.
    Open,
    Landed(Difficulty),
    /// With its proof.
    Impossible(String),
    NoWayFound,
}

/// How the model of a player fares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Difficulty {
    pub landed: u32,
    pub flown: u32,
}

impl Difficulty {
    pub fn word(self) -> &'static str {
        match f64::from(self.landed) / f64::from(self.flown.max(1)) {
            EASY_FROM.. => "Easy",
            super::MODEL_HARD_BELOW.. => "Fair",
            _ if self.landed > 0 => "Hard",
            _ => "Very hard",
        }
    }
}

impl FlightCheck {
    /// The autopilot's try at a flight that has not begun. `None` once the answer is not `wanted`.
    pub fn first_look(flight: &Flight, wanted: impl Fn() -> bool) -> Option<Self> {
        Self::of(flight, PilotKind::Autopilot, Autopilot::new, &wanted)
    }

    pub fn has_landed(&self) -> bool {
        self.verdict.outcome == Outcome::Landed
    }

    /// Goes on from the first look to a finding.
    pub fn closer_look(self, flight: &Flight, wanted: impl Fn() -> bool + Sync) -> Option<Self> {
        let (config, seed) = (flight.config(), flight.world().seed());
        let mut best = self;
        if !best.has_landed() {
            if let Some(proof) = proof::find(config, [seed].into_iter(), &wanted) {
                return Some(Self { finding: Finding::Impossible(proof), ..best });
            }
            let Some(landing) = Self::other_landing(flight, &wanted) else {
                return wanted().then_some(Self { finding: Finding::NoWayFound, ..best });
            };
            best = landing;
        }
        let runner = TrialRunner { first_seed: seed, wanted: &wanted };
        let trial = runner.fly(config, TestPilot::Model, WORK_SHARE, |trial: &Trial| trial.flown() < TRIES);
        let difficulty = Difficulty { landed: trial.landed, flown: trial.flown() };
        wanted().then_some(Self { finding: Finding::Landed(difficulty), ..best })
    }

    fn other_landing(flight: &Flight, wanted: &(impl Fn() -> bool + Sync)) -> Option<Self> {
        let by_model = Self::of(flight, PilotKind::Model, PlayerModel::new, wanted)?;
        if by_model.has_landed() {
            return Some(by_model);
        }
        let progress = |_| if wanted() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
        let options = planner::Options::default().budget(PLANNER_BUDGET).threads(1).progress(&progress);
        let plan = planner::plan(flight, &options)?;
        Self::of(flight, PilotKind::Planner, |_| plan, wanted)
    }

    fn of<P: Pilot>(
        flight: &Flight,
        kind: PilotKind,
        take_over: impl FnOnce(&Flight) -> P,
        wanted: &impl Fn() -> bool,
    ) -> Option<Self> {
        let (mut flight, mut path) = (flight.clone(), Vec::new());
        let mut step = |flight: &mut Flight, controls| {
            if flight.tick().is_multiple_of(TICKS_BETWEEN_POSES) {
                path.push(wanted().then(|| Pose::of(flight))?);
            }
            flight.step(controls);
            Some(())
        };
        while flight.phase() == Phase::Boost {
            step(&mut flight, Controls::NONE)?;
        }
        let mut pilot = take_over(&flight);
        while flight.verdict().is_none() {
            let controls = pilot.controls(&flight);
            step(&mut flight, controls)?;
        }
        path.push(Pose::of(&flight));
        Some(Self { finding: Finding::Open, pilot: kind, path, verdict: flight.verdict()? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;

    fn check(pairs: &[&str]) -> FlightCheck {
        let flight = Flight::new(&Config::default().with(pairs).unwrap(), 1);
        FlightCheck::first_look(&flight, || true).unwrap().closer_look(&flight, || true).unwrap()
    }

    #[test]
    fn it_finds_a_landing_or_where_the_best_try_ends() {
        let usual = check(&[]);
        assert!(
            usual.has_landed() && matches!(usual.finding, Finding::Landed(Difficulty { flown: TRIES, .. }))
        );
        let dry = check(&["rocket.fuel=0", "start.y=500"]);
        assert!(!dry.has_landed() && matches!(dry.finding, Finding::Impossible(_)));
        assert!(dry.path.last().unwrap().rocket.y < 120.0);
        assert!(FlightCheck::first_look(&Flight::new(&Config::default(), 1), || false).is_none());
    }
}
