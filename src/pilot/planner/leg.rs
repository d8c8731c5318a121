//! One problem for the search: from a rocket in the air to one deck.

use super::line::AirPath;
use super::trial::{self, AutopilotLeg};
use crate::budget::Budget;
use crate::config::Steering;
use crate::flight::{DeckId, DistanceMap, Flight, TICK_S};
use crate::geometry::Point;
use crate::pilot::Recorder;

/// With no route any deck will do, and this many are tried: the target, and then the nearest others.
const MAX_DECKS: usize = 4;
const SHORTEST_GUESS_S: f64 = 0.5;

pub(super) struct PlanLeg<'a> {
    pub start: Recorder,
    pub deck: DeckId,
    pub map: &'a DistanceMap<'a>,
    pub line: AirPath,
    /// The autopilot's position at each tick, if it reached this deck.
    pub track: Option<&'a [Point]>,
    pub scales: LegScales,
}

/// The typical magnitudes of a leg. Dividing by them makes errors in position, speed and fuel comparable.
#[derive(Clone, Copy)]
pub(super) struct LegScales {
    /// A typical duration, in seconds.
    pub time: f64,
    /// A typical distance, in metres.
    pub length: f64,
    /// A typical speed, in m/s.
    pub speed: f64,
    /// A typical amount of fuel, in kg.
    pub fuel: f64,
}

impl<'a> PlanLeg<'a> {
    /// Creates a leg to each deck that is worth trying.
    pub fn choices(
        from: &Recorder,
        map: &'a DistanceMap<'a>,
        flown: Option<&'a AutopilotLeg>,
        budget: &Budget,
    ) -> Vec<Self> {
        let Some(start) = trial::lift_off(from, budget).filter(|start| start.flight().rocket().fuel > 0.0)
        else {
            return Vec::new();
        };
        let leg_to = |deck| {
            let line = AirPath::to(deck, start.flight(), budget);
            let flown = flown.filter(|flown| flown.arrived.flight().stops().last() == Some(&deck));
            let track = flown.map(|flown| &flown.track[..]).filter(|track| !track.is_empty());
            let scales = LegScales::of(start.flight(), deck, line.length());
            Self { start: start.clone(), deck, map, line, track, scales }
        };
        decks_to_try(start.flight()).into_iter().take_while(|_| !budget.is_spent()).map(leg_to).collect()
    }

    pub fn flight(&self) -> &Flight {
        self.start.flight()
    }
}

/// The time left before the flight's time limit, less a margin of two ticks, in seconds.
pub(super) fn time_left(flight: &Flight) -> f64 {
    (flight.config().world.time_limit - flight.time() - 2.0 * TICK_S).max(TICK_S)
}

fn decks_to_try(flight: &Flight) -> Vec<DeckId> {
    let (world, rocket) = (flight.world(), flight.rocket());
    if !world.route().is_empty() {
        return vec![flight.target()];
    }
    let distance = |id: DeckId| {
        let deck = world.deck(id, flight.clock());
        if id == flight.target() {
            0.0
        } else {
            libm::hypot(deck.deck().distance_to(rocket.x), deck.y - rocket.y)
        }
    };
    let mut decks: Vec<_> = world.landing_decks().collect();
    decks.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
    decks.truncate(MAX_DECKS);
    decks
}

impl LegScales {
    fn of(flight: &Flight, deck: DeckId, distance: f64) -> Self {
        let (config, rocket) = (flight.config(), flight.rocket());
        let (spec, gravity, mass) = (&config.rocket, config.world.gravity, rocket.mass(config));
        let (push, speed) = (spec.thrust / mass, libm::hypot(rocket.vx, rocket.vy));
        let acceleration = (0.7 * gravity).max(0.05 * push).min(0.6 * push).max(1e-3);
        let mut time = 2.0 * (distance / acceleration).sqrt();
        if spec.steering == Steering::Thrusters && spec.side_thrust > 0.0 {
            let across = flight.world().deck(deck, flight.clock()).deck().distance_to(rocket.x);
            time = time.max(2.0 * (across * mass / spec.side_thrust).sqrt());
        }
        let time = time.max(speed / push.max(acceleration)).max(SHORTEST_GUESS_S).min(time_left(flight));
        let gained = (gravity * time + speed + distance / time).max(1e-3);
        Self {
            time,
            length: gained * time / 4.0,
            speed: gained / 2.0,
            fuel: mass * gained / spec.exhaust_speed,
        }
    }
}
