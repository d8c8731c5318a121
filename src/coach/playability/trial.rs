//! One pilot's flights on the first seeds of a config.

use crate::budget::Budget;
use crate::config::Config;
use crate::flight::{Flight, Outcome, Verdict, work};
use crate::pilot::{self, Autopilot, Pilot, PlayerModel};

pub(super) const SEEDS: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TestPilot {
    Autopilot,
    Model,
}

impl TestPilot {
    /// The most [work] for this pilot's flights, which is enough for a minute or two on each seed.
    pub(super) fn most_work(self) -> u64 {
        match self {
            Self::Autopilot => 60_000_000,
            Self::Model => 120_000_000,
        }
    }

    fn take_over(self, flight: &Flight) -> Box<dyn Pilot> {
        match self {
            Self::Autopilot => Box::new(Autopilot::new(flight)),
            Self::Model => Box::new(PlayerModel::new(flight)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Trial {
    pub pilot: TestPilot,
    pub first_seed: u64,
    pub landed: u32,
    pub failures: Vec<Verdict>,
    /// The [work] that the flights took.
    pub work: u64,
}

/// The seeds of a check count up from the first, as in `simulate`.
pub(super) fn seeds(first: u64) -> impl Iterator<Item = u64> {
    (0..SEEDS).map(move |count| first.wrapping_add(count.into()))
}

impl Trial {
    /// Flies one seed after another while `should_continue` returns true. A flight that the budget cuts short is not
    /// counted.
    pub fn fly(
        config: &Config,
        pilot: TestPilot,
        first_seed: u64,
        budget: &Budget,
        should_continue: impl Fn(&Self) -> bool,
    ) -> Self {
        let mut trial = Self { pilot, first_seed, landed: 0, failures: Vec::new(), work: 0 };
        let budget = &budget.part(u64::MAX);
        for seed in seeds(first_seed) {
            if budget.is_spent() || !should_continue(&trial) {
                break;
            }
            budget.spend(work::of_world(config));
            let mut flight = Flight::new(config, seed);
            flight.skip_boost();
            let mut pilot = pilot.take_over(&flight);
            match pilot::fly_within(&mut flight, &mut *pilot, budget) {
                Some(Verdict { outcome: Outcome::Landed, .. }) => trial.landed += 1,
                Some(failure) => trial.failures.push(failure),
                None => break,
            }
        }
        Self { work: budget.spent(), ..trial }
    }

    pub fn flown(&self) -> u32 {
        self.landed + self.failures.len() as u32
    }

    pub fn fraction_landed(&self) -> Option<f64> {
        (self.flown() > 0).then(|| f64::from(self.landed) / f64::from(self.flown()))
    }
}
