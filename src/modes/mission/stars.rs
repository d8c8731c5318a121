//! The three stars of a landing, and what each needs.

use serde::{Deserialize, Serialize};

use crate::config::{Config, StarConfig};
use crate::flight::{DeckId, Flight, Outcome};

/// The usual second star allows this fraction of `landing.max_descent`,
const SOFT_FRACTION: f64 = 0.5;
/// and this fraction of the deck's length to each side of its middle.
const MIDDLE_FRACTION: f64 = 0.15;

/// The last two each need the first, but not one another. records.json names them after the usual ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Stars {
    pub landed: bool,
    #[serde(rename = "precise")]
    pub second: bool,
    #[serde(rename = "thrifty")]
    pub third: bool,
}

impl Stars {
    pub fn count(self) -> usize {
        [self.landed, self.second, self.third].into_iter().filter(|&earned| earned).count()
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            landed: self.landed || other.landed,
            second: self.second || other.second,
            third: self.third || other.third,
        }
    }
}

/// One thing that a star asks of a landing. A value exactly at its limit meets it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Condition {
    /// m/s.
    MaxDescent(f64),
    /// m/s.
    MaxDrift(f64),
    /// To either side of the deck's middle, m.
    MaxOffset(f64),
    /// Of the landing phase, s.
    MaxTime(f64),
    /// At touchdown, kg.
    MinFuelLeft(f64),
    /// The most fuel to use, kg. Where the autopilot could not land there is no par, and any landing meets it.
    WithinPar(Option<f64>),
    /// The deck that the flight ends on.
    Deck(DeckId),
}

impl Condition {
    pub fn is_met(self, flight: &Flight) -> bool {
        let (approach, fuel_left) = (flight.approach(), flight.fuel_at_touchdown());
        match self {
            Self::MaxDescent(most) => approach.descent <= most,
            Self::MaxDrift(most) => approach.drift.abs() <= most,
            Self::MaxOffset(most) => approach.offset.abs() <= most,
            Self::MaxTime(most) => flight.time() <= most,
            Self::MinFuelLeft(least) => fuel_left >= least,
            Self::WithinPar(par) => par.is_none_or(|par| flight.fuel_used() <= par),
            Self::Deck(deck) => flight.target() == deck,
        }
    }
}

/// The conditions of one star. It has a place for each kind, so that it is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goal {
    given: [Option<Condition>; 7],
    /// Whether it also asks for the middle of the deck, whose size is known only once there is a target.
    in_the_middle: bool,
}

impl Goal {
    fn new(star: &StarConfig, config: &Config, par_fuel: Option<f64>) -> Self {
        let given = [
            star.max_descent.map(Condition::MaxDescent),
            star.max_drift.map(Condition::MaxDrift),
            star.max_offset.map(Condition::MaxOffset),
            star.max_time.map(Condition::MaxTime),
            star.min_fuel_left.map(Condition::MinFuelLeft),
            (star.within_par == Some(true)).then_some(Condition::WithinPar(par_fuel)),
            star.deck.as_ref().and_then(|name| DeckId::named(name, config)).map(Condition::Deck),
        ];
        Self { given, in_the_middle: false }
    }

    /// For a landing on this flight's target.
    pub fn conditions(self, flight: &Flight) -> impl Iterator<Item = Condition> + use<> {
        let middle = Condition::MaxOffset(MIDDLE_FRACTION * flight.target_deck().length);
        self.given.into_iter().flatten().chain(self.in_the_middle.then_some(middle))
    }

    fn is_met(self, flight: &Flight) -> bool {
        self.conditions(flight).all(|condition| condition.is_met(flight))
    }
}

/// What the second and third stars need on one seed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goals {
    pub second: Goal,
    pub third: Goal,
    /// kg; `None` where the autopilot could not land.
    pub par_fuel: Option<f64>,
}

impl Goals {
    pub fn new(config: &Config, par_fuel: Option<f64>) -> Self {
        let soft = StarConfig {
            max_descent: Some(SOFT_FRACTION * config.landing.max_descent),
            ..StarConfig::default()
        };
        let within_par = StarConfig { within_par: Some(true), ..StarConfig::default() };
        Self {
            second: match &config.mission.second_star {
                Some(star) => Goal::new(star, config, par_fuel),
                None => Goal { in_the_middle: true, ..Goal::new(&soft, config, par_fuel) },
            },
            third: Goal::new(config.mission.third_star.as_ref().unwrap_or(&within_par), config, par_fuel),
            par_fuel,
        }
    }

    /// None unless the flight has landed.
    pub fn stars(&self, flight: &Flight) -> Stars {
        let landed = flight.verdict().is_some_and(|verdict| verdict.outcome == Outcome::Landed);
        Stars {
            landed,
            second: landed && self.second.is_met(flight),
            third: landed && self.third.is_met(flight),
        }
    }
}
