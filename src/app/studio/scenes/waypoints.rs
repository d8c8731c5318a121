//! A scripted pilot for the example worlds. It flies from point to point on keys, with thruster steering.

use crate::flight::{Controls, DeckId, Flight};
use crate::geometry::{Point, point};
use crate::pilot::Pilot;

/// The pilot's rate of descent at touchdown, in metres per second.
const TOUCHDOWN: f64 = 1.2;
/// The fraction of the available acceleration that the pilot plans to brake with.
const CAUTION: f64 = 0.35;
/// The speed at which the pilot moves over its load, for each metre that the load is out to one side, per second.
const SWING_GAIN: f64 = 0.6;
/// A waypoint counts as passed within this distance, in metres.
const NEAR_M: f64 = 12.0;

/// The way through an example world.
#[derive(Clone, Copy)]
pub(super) struct Way {
    /// The top speed, in metres per second.
    cruise: f64,
    /// For each stop of the route, the waypoints on the way to it, in metres.
    legs: &'static [&'static [[f64; 2]]],
}

pub(super) const ICE_CAVE: Way = Way {
    cruise: 11.0,
    legs: &[
        &[[72.0, 215.0], [158.0, 212.0], [164.0, 130.0], [196.0, 96.0], [296.0, 80.0], [350.0, 100.0]],
        &[[366.0, 102.0], [430.0, 98.0], [500.0, 72.0]],
    ],
};
pub(super) const MARS_ROUTE: Way = Way {
    cruise: 11.0,
    legs: &[
        &[[82.0, 185.0], [250.0, 170.0], [380.0, 160.0], [470.0, 125.0], [545.0, 118.0]],
        &[[570.0, 116.0], [480.0, 128.0], [448.0, 160.0], [452.0, 235.0], [640.0, 250.0], [800.0, 285.0]],
    ],
};
/// This way picks up the fuel can, and scrapes the ridge before the second gate.
pub(super) const CORE_RUN: Way = Way {
    cruise: 20.0,
    legs: &[
        &[[56.0, 94.0], [124.0, 96.0]],
        &[[150.0, 80.0], [214.0, 78.0], [226.0, 120.0], [226.0, 66.0], [322.0, 69.0]],
        &[[362.0, 84.0]],
        &[[384.0, 92.0], [440.0, 98.0], [520.0, 108.0]],
        &[[545.0, 124.0], [590.0, 126.0]],
    ],
};

pub(super) struct WaypointPilot {
    way: Way,
    leg: usize,
    passed: usize,
}

impl WaypointPilot {
    pub fn new(way: Way) -> Self {
        Self { way, leg: 0, passed: 0 }
    }

    /// Returns the velocity to aim for: towards the next waypoint, or down onto the target after the last one.
    fn wanted_velocity(&mut self, flight: &Flight) -> Point {
        if self.leg != flight.stops().len() {
            (self.leg, self.passed) = (flight.stops().len(), 0);
        }
        let (rocket, config) = (flight.rocket(), flight.config());
        let mass = config.rocket.dry_mass + rocket.fuel + rocket.cargo;
        let push = CAUTION * config.rocket.side_thrust / mass;
        let lift = CAUTION * (config.rocket.thrust / mass - config.world.gravity);
        let closing = |gap: f64, braking: f64| {
            (2.0 * braking * gap.abs()).sqrt().min(gap.abs()).min(self.way.cruise).copysign(gap)
        };
        let rising = |gap: f64| closing(gap, if gap > 0.0 { CAUTION * config.world.gravity } else { lift });
        if let Some(&[x, y]) = self.way.legs.get(self.leg).and_then(|points| points.get(self.passed)) {
            let (across, up) = (x - rocket.x, y - rocket.y);
            self.passed += usize::from(across.hypot(up) < NEAR_M);
            return point(closing(across, push), rising(up));
        }
        let (approach, deck) = (flight.approach(), flight.target_deck());
        if matches!(flight.target(), DeckId::Gate(_) | DeckId::Load(_)) {
            return point(closing(deck.x - rocket.x, push), rising(deck.y - rocket.y));
        }
        // With a load on the line, it is the load that is set down.
        let (offset, height) = flight.load().map_or((approach.offset, approach.height), |load| {
            (rocket.x - deck.x, load.y - config.loads[load.index].size / 2.0 - deck.y)
        });
        let hold = (offset.abs() - 2.0).clamp(0.0, 12.0);
        let descent = if hold > 0.0 { rising(hold - height) } else { rising(-height).min(-TOUCHDOWN) };
        point(deck.vx + closing(-offset, push), deck.vy + descent)
    }
}

impl Pilot for WaypointPilot {
    fn controls(&mut self, flight: &Flight) -> Controls {
        let (Point { x: vx, y: vy }, rocket) = (self.wanted_velocity(flight), flight.rocket());
        // Moving over a load takes the swing out of it.
        let vx = vx + flight.load().map_or(0.0, |load| SWING_GAIN * (load.x - rocket.x));
        let steer = if (vx - rocket.vx).abs() > 0.4 { (vx - rocket.vx).signum() } else { 0.0 };
        Controls::new(f64::from(rocket.vy < vy), steer)
    }
}
