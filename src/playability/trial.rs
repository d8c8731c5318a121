//! One pilot's flights on the first seeds of a config.

use crate::config::Config;
use crate::flight::{Flight, Outcome, TICKS_PER_SECOND, Verdict};
use crate::pilot::{Autopilot, CoursePilot, PlayerModel};

pub(super) const SEEDS: u32 = 200;
/// The most work for one pilot, in ticks of an ordinary flight: two minutes for each seed. Counting work, not
/// time, gives the same answer on any machine.
const MOST_WORK: f64 = (SEEDS * 120 * TICKS_PER_SECOND) as f64;
/// A tick costs as much again for each of these lengths in the rocket's size, and in the world's width, m.
const ROCKET_M_PER_TICK: f64 = 100.0;
const WORLD_M_PER_TICK: f64 = 20_000.0;
/// How much [work](crate::flight::work) takes as long as a tick with a pilot.
const WORK_PER_TICK: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TestPilot {
    Autopilot,
    Model,
}

impl TestPilot {
    pub fn name(self) -> &'static str {
        match self {
            Self::Autopilot => "the autopilot",
            Self::Model => "the model player",
        }
    }

    fn take_over(self, flight: &Flight) -> Box<dyn CoursePilot> {
        match self {
            Self::Autopilot => Box::new(Autopilot::new(flight)),
            Self::Model => Box::new(PlayerModel::new(flight)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Trial {
    pub pilot: TestPilot,
    pub landed: u32,
    pub failures: Vec<Verdict>,
    /// What it took, as a share of the most work for one pilot.
    pub work_share: f64,
}

/// What all the trials of one check share.
pub(super) struct TrialRunner<'a> {
    pub first_seed: u64,
    /// False once nobody is waiting for the answer.
    pub wanted: &'a dyn Fn() -> bool,
}

impl TrialRunner<'_> {
    /// They count up, as in `simulate`.
    pub fn seeds(&self) -> impl Iterator<Item = u64> {
        (0..SEEDS).map(|count| self.first_seed.wrapping_add(count.into()))
    }

    /// A flight that is unfinished when its share of the work runs out is left out.
    pub fn fly(
        &self,
        config: &Config,
        pilot: TestPilot,
        work_share: f64,
        goes_on: impl Fn(&Trial) -> bool,
    ) -> Trial {
        let (rocket, width) = (&config.rocket, f64::from(config.world.width));
        let tick_cost =
            (rocket.width.max(rocket.height) / ROCKET_M_PER_TICK + width / WORLD_M_PER_TICK).max(1.0);
        let mut trial = Trial { pilot, landed: 0, failures: Vec::new(), work_share: 0.0 };
        for seed in self.seeds() {
            if trial.work_share >= work_share || !goes_on(&trial) || !(self.wanted)() {
                break;
            }
            let mut flight = Flight::new(config, seed);
            flight.skip_boost();
            let mut pilot = pilot.take_over(&flight);
            // Making a column of land costs about a tick.
            trial.work_share += width / MOST_WORK;
            while flight.verdict().is_none()
                && trial.work_share + among_rocks(&flight, &*pilot) / MOST_WORK < work_share
            {
                flight.step(pilot.controls(&flight));
                trial.work_share += tick_cost / MOST_WORK;
            }
            trial.work_share += among_rocks(&flight, &*pilot) / MOST_WORK;
            match flight.verdict() {
                Some(Verdict { outcome: Outcome::Landed, .. }) => trial.landed += 1,
                Some(failure) => trial.failures.push(failure),
                None => break,
            }
        }
        trial
    }
}

impl Trial {
    pub fn flown(&self) -> u32 {
        self.landed + self.failures.len() as u32
    }

    pub fn share_landed(&self) -> Option<f64> {
        (self.flown() > 0).then(|| f64::from(self.landed) / f64::from(self.flown()))
    }
}

/// The work of finding courses, and of close calls with rocks, which depends on shapes and not on any size.
fn among_rocks(flight: &Flight, pilot: &dyn CoursePilot) -> f64 {
    let contacts = if flight.config().rocks.is_empty() { 0 } else { flight.contact_work() };
    (contacts + pilot.course_work()) as f64 / WORK_PER_TICK
}
