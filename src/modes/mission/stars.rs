//! The three stars of a landing, and what each needs.

use serde::{Deserialize, Serialize};

use crate::config::{Config, StarConfig};
use crate::flight::{DeckId, Flight, Outcome};

/// The default second star allows a descent of this fraction of `landing.max_descent`.
const SOFT_FRACTION: f64 = 0.5;
/// The default second star allows an offset from the deck's middle of this fraction of the deck's length.
const MIDDLE_FRACTION: f64 = 0.15;

/// The stars that a landing earned. The second and third each need the first, but not each other. In records.json they
/// are named after their default conditions.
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
        self.each().into_iter().filter(|&earned| earned).count()
    }

    pub fn each(self) -> [bool; 3] {
        [self.landed, self.second, self.third]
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
    /// The fastest descent at touchdown, in m/s.
    MaxDescent(f64),
    /// The fastest sideways drift at touchdown, in m/s.
    MaxDrift(f64),
    /// The greatest distance to either side of the deck's middle, in metres.
    MaxOffset(f64),
    /// The longest that the landing phase may last, in seconds.
    MaxTime(f64),
    /// The least fuel left at touchdown, in kg.
    MinFuelLeft(f64),
    /// The most fuel to use, in kg. If no landing was found, there is no par and any landing meets this.
    WithinPar(Option<f64>),
    /// The deck that the flight must end on.
    Deck(DeckId),
    MaxBumps(u32),
    MinGates(u32),
}

impl Condition {
    pub fn is_met(self, flight: &Flight) -> bool {
        let (approach, fuel_left) = (flight.approach(), flight.fuel_at_touchdown());
        // The rocket may have landed before its load did, and be standing still by the end.
        let (descent, drift) = flight
            .last_touchdown()
            .map_or((approach.descent, approach.drift.abs()), |landing| (landing.descent, landing.drift));
        match self {
            Self::MaxDescent(most) => descent <= most,
            Self::MaxDrift(most) => drift <= most,
            Self::MaxOffset(most) => approach.offset.abs() <= most,
            Self::MaxTime(most) => flight.time() <= most,
            Self::MinFuelLeft(least) => fuel_left >= least,
            Self::WithinPar(par) => par.is_none_or(|par| flight.fuel_used() <= par),
            Self::Deck(deck) => flight.target() == deck,
            Self::MaxBumps(most) => flight.action().bumps <= most,
            Self::MinGates(least) => flight.action().gate_count >= least,
        }
    }

    /// Whether a flight that is under way can no longer meet the condition, however it goes on.
    fn is_lost(self, flight: &Flight) -> bool {
        let config = flight.config();
        match self {
            Self::MaxTime(_) | Self::MaxBumps(_) | Self::WithinPar(_) => !self.is_met(flight),
            Self::MinFuelLeft(least) => {
                let refills =
                    config.pads.iter().map(|pad| pad.fuel).chain(config.gates.iter().map(|gate| gate.fuel));
                config.rocket.fuel + refills.sum::<f64>() - flight.fuel_used() < least
            }
            Self::MaxDescent(_)
            | Self::MaxDrift(_)
            | Self::MaxOffset(_)
            | Self::Deck(_)
            | Self::MinGates(_) => false,
        }
    }
}

/// The conditions of one star. They are kept in an array with a slot for each kind, so that a goal is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Goal {
    given: [Option<Condition>; 9],
    /// Whether the star also needs a landing near the deck's middle. That limit depends on the length of the target.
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
            star.max_bumps.map(Condition::MaxBumps),
            star.min_gates.map(Condition::MinGates),
        ];
        Self { given, in_the_middle: false }
    }

    /// The conditions for a landing on this flight's target.
    pub fn conditions(self, flight: &Flight) -> impl Iterator<Item = Condition> + use<> {
        let middle = Condition::MaxOffset(MIDDLE_FRACTION * flight.target_deck().length);
        self.given.into_iter().flatten().chain(self.in_the_middle.then_some(middle))
    }

    pub fn is_lost(self, flight: &Flight) -> bool {
        self.conditions(flight).any(|condition| condition.is_lost(flight))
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
    /// The par, in kg. `None` if no landing was found.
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

    /// The stars that the flight has earned. It has none unless it has landed.
    pub fn stars(&self, flight: &Flight) -> Stars {
        let landed = flight.verdict().is_some_and(|verdict| verdict.outcome == Outcome::Landed);
        Stars {
            landed,
            second: landed && self.second.is_met(flight),
            third: landed && self.third.is_met(flight),
        }
    }
}
