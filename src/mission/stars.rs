//! The three stars of a landing, and what each needs.

use serde::{Deserialize, Serialize};

use crate::config::Config;
use crate::flight::{Flight, Outcome};

/// A soft landing uses at most this share of `landing.max_descent`.
const SOFT_SHARE: f64 = 0.5;
/// The middle of the deck reaches this share of its length to each side.
const MIDDLE_SHARE: f64 = 0.15;

/// The last two each need the first, but not one another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Stars {
    pub landed: bool,
    /// Softly, and in the middle.
    pub precise: bool,
    /// Within par fuel.
    pub thrifty: bool,
}

impl Stars {
    pub fn count(self) -> usize {
        [self.landed, self.precise, self.thrifty].into_iter().filter(|&earned| earned).count()
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            landed: self.landed || other.landed,
            precise: self.precise || other.precise,
            thrifty: self.thrifty || other.thrifty,
        }
    }
}

/// What the second and third stars need. A value exactly at its limit earns the star.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goals {
    /// The most for `Approach::descent`, m/s.
    pub descent: f64,
    /// The most for `Approach::offset`, to either side, m.
    pub offset: f64,
    /// The most for `Verdict::fuel_used`, kg. Where the autopilot could not land, any landing is within par.
    pub par_fuel: Option<f64>,
}

impl Goals {
    pub fn new(config: &Config, par_fuel: Option<f64>) -> Self {
        let descent = SOFT_SHARE * config.landing.max_descent;
        Self { descent, offset: MIDDLE_SHARE * config.boat.length, par_fuel }
    }

    /// None unless the flight has landed.
    pub fn stars(&self, flight: &Flight) -> Stars {
        let landing = flight.verdict().filter(|verdict| verdict.outcome == Outcome::Landed);
        landing.map_or_else(Stars::default, |verdict| Stars {
            landed: true,
            precise: verdict.descent <= self.descent && flight.approach().offset.abs() <= self.offset,
            thrifty: self.par_fuel.is_none_or(|par| verdict.fuel_used <= par),
        })
    }
}
