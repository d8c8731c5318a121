//! The numbers that decide a landing, in words. Whether each is safe comes from the rules.

use crate::app::paint::Color;
use crate::config::{Constants, Steering};
use crate::flight::{Approach, Fault, Flight, Outcome, Verdict};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Measure {
    pub name: &'static str,
    pub value: f64,
    pub limit: f64,
    /// With its space, if it takes one.
    pub unit: &'static str,
    /// Which way, as the readout beside the rocket says it.
    pub way: &'static str,
    pub safe: bool,
}

impl Measure {
    /// Descent, drift, tilt where it counts, and last the distance from the middle of the deck.
    pub fn all(approach: &Approach, config: &Constants) -> Vec<Self> {
        let (faults, limits) = (approach.faults(config), &config.landing);
        let measure = |name, value: f64, limit, unit, ways: [&'static str; 2], fault| Self {
            name,
            value,
            limit,
            unit,
            way: ways[usize::from(value >= 0.0)],
            safe: !faults.contains(fault),
        };
        let reach = (approach.offset.abs() + approach.foot_room).max(0.0);
        let leans = config.rocket.steering == Steering::Tilt;
        [
            Some(measure(
                "Descent",
                approach.descent,
                limits.max_descent,
                " m/s",
                ["up", "down"],
                Fault::TooFast,
            )),
            Some(measure(
                "Drift",
                approach.drift,
                limits.max_drift,
                " m/s",
                ["left", "right"],
                Fault::Sideways,
            )),
            leans.then(|| measure("Tilt", approach.tilt, limits.max_tilt, "°", ["tilt"; 2], Fault::Tilted)),
            Some(measure("Off centre", approach.offset, reach, " m", ["off deck"; 2], Fault::OffEdge)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// As they were at the verdict. Away from the boat, speeds are against the world, as in the flight line.
    pub fn at_contact(flight: &Flight) -> Vec<Self> {
        let mut approach = flight.approach();
        if let Some(verdict) = flight.verdict() {
            (approach.descent, approach.drift) = (verdict.descent.max(0.0), verdict.drift);
        }
        Self::all(&approach, flight.config())
    }
}

/// How a flight ended, in a word or two.
pub(crate) fn headline(verdict: &Verdict) -> (&'static str, Color) {
    let words = match (verdict.outcome, verdict.faults.iter().next()) {
        (Outcome::Landed, _) => "Landed",
        (Outcome::CrashedOnDeck, Some(Fault::TooFast)) => "Too fast",
        (Outcome::CrashedOnDeck, Some(Fault::Sideways)) => "Too much drift",
        (Outcome::CrashedOnDeck, Some(Fault::Tilted)) => "Not upright",
        (Outcome::CrashedOnDeck, _) => "Off the edge",
        (Outcome::HitGround, _) => "Hit the ground",
        (Outcome::HitWater, _) => "In the sea",
        (Outcome::OutOfBounds, _) => "Out of bounds",
        (Outcome::TimedOut, _) => "Out of time",
    };
    (words, Color::safe_if(verdict.outcome == Outcome::Landed))
}
