//! The way that the model of a player means to go, and how far it has got.

use crate::budget::Budget;
use crate::flight::{Flight, TICKS_PER_SECOND, work};
use crate::pilot::racing_line::{Choices, Handling, LinePosition, Pickups, RacingLine, RocketAndLoad};

/// A model that has come no nearer to landing for this long thinks again about which way to go.
const STUCK_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// A player goes out of the way for fuel unless the tank would last this many times the line's time in a hover.
const FUEL_MARGIN: f64 = 2.5;

#[derive(Clone, Debug)]
pub(super) struct Course {
    pub line: RacingLine,
    pub place: LinePosition,
    pub handling: Handling,
    /// The least time that has been left to fly, in seconds, and the tick in which that was.
    least_left: f64,
    gained_at: u32,
}

impl Course {
    /// Plans a way to the first deck that there is a way to.
    pub fn plan(flight: &Flight, budget: &Budget) -> Self {
        let budget = &budget.part(work::WHOLE_FLIGHT / 4);
        let mut lines = Choices::for_each_deck(flight).into_iter().map(|choices| {
            let line = RacingLine::plan(flight, choices, budget);
            match is_short_of_fuel(flight, &line) {
                true => RacingLine::plan(flight, Choices { pickups: Pickups::Fuel, ..choices }, budget),
                false => line,
            }
        });
        let first = lines.next().expect("a flight has a target");
        let line = if first.is_open { first } else { lines.find(|line| line.is_open).unwrap_or(first) };
        let handling = Handling::of(flight.config(), RocketAndLoad::of(flight).mass(flight.config()));
        Self {
            line,
            place: LinePosition::default(),
            handling,
            least_left: f64::INFINITY,
            gained_at: flight.tick(),
        }
    }

    pub fn is_stuck(&self, flight: &Flight) -> bool {
        flight.tick() >= self.gained_at + STUCK_TICKS
    }

    pub fn follow(&mut self, flight: &Flight) {
        self.line.follow(&mut self.place, flight);
        self.handling = Handling::of(flight.config(), RocketAndLoad::of(flight).mass(flight.config()));
        let left = self.line.time_left(self.place);
        if left < self.least_left {
            (self.least_left, self.gained_at) = (left, flight.tick());
        }
    }
}

/// Whether there is fuel to be had off the route, and a player would feel the need of it.
fn is_short_of_fuel(flight: &Flight, line: &RacingLine) -> bool {
    let (config, mass) = (flight.config(), flight.rocket().mass(flight.config()));
    let gates = config.gates.iter().map(|gate| (&gate.name, gate.fuel));
    let sources = || gates.clone().chain(config.pads.iter().map(|pad| (&pad.name, pad.fuel)));
    let on_route: f64 =
        sources().filter(|(name, _)| config.landing.route.contains(name)).map(|(_, fuel)| fuel).sum();
    let hover_kg_s = mass * config.world.gravity / config.rocket.exhaust_speed;
    sources().map(|(_, fuel)| fuel).sum::<f64>() > on_route
        && FUEL_MARGIN * hover_kg_s * line.time_left(LinePosition::default())
            > flight.rocket().fuel + on_route
}
