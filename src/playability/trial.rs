//! One pilot's flights on the first seeds of a config.

use crate::config::Config;
use crate::flight::{Flight, Outcome, TICKS_PER_SECOND, Verdict};
use crate::pilot::Pilot;

pub(super) const SEEDS: u32 = 200;
/// The most work for one pilot, in ticks of an ordinary flight: two minutes for each seed. Counting work, not
/// time, gives the same answer on any machine.
const MOST_WORK: f64 = (SEEDS * 120 * TICKS_PER_SECOND) as f64;
/// A tick costs as much again for each of these lengths in the rocket's size, and in the world's width, m.
const ROCKET_M_PER_TICK: f64 = 100.0;
const WORLD_M_PER_TICK: f64 = 20_000.0;
/// How much contact work takes as long as a tick with a pilot.
const CONTACT_WORK_PER_TICK: f64 = 8.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Trial {
    pub landed: u32,
    pub failures: Vec<Verdict>,
}

impl Trial {
    /// Seeds count up, as in `simulate`. A flight that is unfinished when the work runs out is left out.
    pub fn fly<P: Pilot>(
        config: &Config,
        first_seed: u64,
        new_pilot: fn(&Flight) -> P,
        wanted: impl Fn() -> bool,
    ) -> Self {
        let (rocket, width) = (&config.rocket, f64::from(config.world.width));
        let tick_cost =
            (rocket.width.max(rocket.height) / ROCKET_M_PER_TICK + width / WORLD_M_PER_TICK).max(1.0);
        let (mut trial, mut work) = (Self::default(), 0.0);
        for flown in (0..SEEDS).take_while(|_| wanted()) {
            let mut flight = Flight::new(config, first_seed.wrapping_add(flown.into()));
            // Making a column of land costs about a tick.
            work += width;
            flight.skip_boost();
            let mut pilot = new_pilot(&flight);
            while flight.verdict().is_none() && work + among_rocks(&flight) < MOST_WORK {
                flight.step(pilot.controls(&flight));
                work += tick_cost;
            }
            work += among_rocks(&flight);
            match flight.verdict() {
                Some(Verdict { outcome: Outcome::Landed, .. }) => trial.landed += 1,
                Some(failure) => trial.failures.push(failure),
                None => break,
            }
        }
        trial
    }

    pub fn flown(&self) -> u32 {
        self.landed + self.failures.len() as u32
    }

    pub fn share_landed(&self) -> Option<f64> {
        (self.flown() > 0).then(|| f64::from(self.landed) / f64::from(self.flown()))
    }
}

/// The work of a flight's close calls with rocks, which depends on their shapes and not on any size.
fn among_rocks(flight: &Flight) -> f64 {
    if flight.config().rocks.is_empty() { 0.0 } else { flight.contact_work() as f64 / CONTACT_WORK_PER_TICK }
}
