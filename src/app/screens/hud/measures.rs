//! The numbers that decide a landing, in words. Whether each is safe comes from the rules.

use crate::app::ui::{Unit, speed};
use crate::config::{Constants, Steering};
use crate::flight::{Approach, Fault, Flight};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MeasureKind {
    Descent,
    Drift,
    Tilt,
    /// The distance from the middle of the deck.
    Offset,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Measure {
    pub kind: MeasureKind,
    /// The value, with the same sign convention as [`Approach`].
    pub value: f64,
    pub limit: f64,
    pub safe: bool,
}

impl Measure {
    /// The measures of an approach. Tilt is included only if the rocket steers by tilting.
    pub fn all(approach: &Approach, config: &Constants) -> Vec<Self> {
        let (faults, limits) = (approach.faults(config), &config.landing);
        let reach = (approach.offset.abs() + approach.foot_room).max(0.0);
        [
            (MeasureKind::Descent, approach.descent, limits.max_descent, Fault::TooFast),
            (MeasureKind::Drift, approach.drift, limits.max_drift, Fault::Sideways),
            (MeasureKind::Tilt, approach.tilt, limits.max_tilt, Fault::Tilted),
            (MeasureKind::Offset, approach.offset, reach, Fault::OffEdge),
        ]
        .into_iter()
        .filter(|&(kind, ..)| kind != MeasureKind::Tilt || config.rocket.steering == Steering::Tilt)
        .map(|(kind, value, limit, fault)| Self { kind, value, limit, safe: !faults.contains(fault) })
        .collect()
    }

    /// The measures at the last moment of a flight. If the verdict says that the rocket was off the deck's
    /// edge, as it does for a start inside the hull, the offset is unsafe whatever its value. A crash on the way to
    /// a gate or a load has no measures, since it was no attempt to land.
    pub fn at_the_end(flight: &Flight) -> Vec<Self> {
        let is_off_edge = flight.verdict().is_some_and(|verdict| verdict.faults.contains(Fault::OffEdge));
        // On a route, the deck that ended the flight need not be the target.
        let deck = flight.ended_on().unwrap_or(flight.target());
        if !deck.is_deck() {
            return Vec::new();
        }
        let mut measures = Self::all(&Approach::to(&flight.scene(), deck), flight.config());
        for measure in &mut measures {
            measure.safe &= !(is_off_edge && measure.kind == MeasureKind::Offset);
        }
        measures
    }

    pub fn name(&self) -> &'static str {
        match self.kind {
            MeasureKind::Descent if self.value < 0.0 => "Climb",
            MeasureKind::Descent => "Descent",
            MeasureKind::Drift => "Drift",
            MeasureKind::Tilt => "Tilt",
            MeasureKind::Offset => "Off centre",
        }
    }

    pub fn unit(&self) -> Unit {
        match self.kind {
            MeasureKind::Descent | MeasureKind::Drift => Unit::Word("m/s"),
            MeasureKind::Tilt => Unit::Degrees,
            MeasureKind::Offset => Unit::Word("m"),
        }
    }

    /// The measure as the readout beside the rocket shows it.
    pub fn brief(&self) -> String {
        let (size, is_negative) = (speed(self.value), self.value < 0.0);
        match self.kind {
            MeasureKind::Descent => format!("{size} {}", if is_negative { "up" } else { "down" }),
            MeasureKind::Drift => format!("{size} {}", if is_negative { "left" } else { "right" }),
            MeasureKind::Tilt => format!("{size}° tilt"),
            MeasureKind::Offset => if self.safe { "over deck" } else { "off deck" }.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::{Config, Layer};
    use crate::flight::Controls;

    #[test]
    fn a_crash_is_measured_against_the_deck_that_was_hit() {
        let pairs = ["start.x=800", "start.y=200", "boat.x=800", "boat.speed=0", "wind.speed=0"];
        let text =
            "[landing]\nroute = ['far', 'boat']\n[[pads]]\nname = 'far'\nx = 1100\ny = 300\nwidth = 40";
        let config = Config::resolve([Layer::parse("a test", text).unwrap()]).unwrap();
        let mut flight = Flight::new(&config.with(pairs).unwrap(), 1);
        while flight.verdict().is_none() {
            flight.step(Controls::default());
        }
        let failed = Measure::at_the_end(&flight).into_iter().filter(|measure| !measure.safe);
        assert_eq!(failed.map(|measure| measure.kind).collect::<Vec<_>>(), [MeasureKind::Descent]);
    }

    #[test]
    fn a_crash_on_the_way_to_a_gate_has_no_measures() {
        let text = "start = { x = 500, y = 200 }\nboat.x = 1100\nlanding.route = ['ring', 'boat']\n\
                    gates = [{ name = 'ring', x = 800, y = 300, radius = 40 }]";
        let mut flight = Flight::new(&Config::resolve([Layer::parse("a test", text).unwrap()]).unwrap(), 1);
        crate::pilot::fly(&mut flight, &mut |_: &Flight| Controls::NONE);
        assert!(Measure::at_the_end(&flight).is_empty());
    }
}
