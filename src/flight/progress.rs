//! How far a flight has got: its target, the stops that it has made, and what they gave.

use super::score::Score;
use super::{Boat, DeckId, Flight, Rocket, Touchdown, World, target};

#[derive(Clone, Copy, Debug)]
pub(super) struct RouteState {
    pub target: DeckId,
    /// When the target is next chosen again. With a route, or with only one deck to land on, it never is.
    pub review_tick: u32,
    /// Of the route. With none, a landing is the one stop.
    pub stops_made: usize,
    /// The sum of the made stops' scores.
    points: Score,
    /// A bit for each pad that has given its fuel.
    drained: u128,
    /// From all pads, kg.
    pub fuel_taken: f64,
    /// In the tank as the rocket last touched down, before the pad gave it any, kg.
    fuel_at_touchdown: f64,
    pub last_touchdown: Option<Touchdown>,
}

impl RouteState {
    pub fn new(world: &World, handover_tick: u32) -> Self {
        let chosen = || target::choose(world, &world.start, super::seconds(handover_tick), None);
        let has_a_choice = world.route().is_empty() && world.landing_decks().nth(1).is_some();
        Self {
            target: world.route().first().copied().unwrap_or_else(chosen),
            review_tick: if has_a_choice { handover_tick + target::KEPT_TICKS } else { u32::MAX },
            stops_made: 0,
            points: Score::default(),
            drained: 0,
            fuel_taken: 0.0,
            fuel_at_touchdown: 0.0,
            last_touchdown: None,
        }
    }

    #[cold]
    pub fn review_target(&mut self, world: &World, rocket: &Rocket, time: f64, tick: u32) {
        let chosen = target::choose(world, rocket, time, Some(self.target));
        self.review_tick =
            tick + if chosen == self.target { target::REVIEW_TICKS } else { target::KEPT_TICKS };
        self.target = chosen;
    }

    /// With no route, the deck that ends a flight was its target, unless the flight started there.
    pub fn note_touch(&mut self, world: &World, deck: DeckId) {
        if world.route().is_empty() && Some(deck) != world.start_deck() {
            self.target = deck;
        }
    }

    /// Counts a safe touch that scored `points`, and gives the rocket what the deck has for it.
    pub fn stop(&mut self, world: &World, deck: DeckId, descent: f64, points: Score, rocket: &mut Rocket) {
        let (before, is_next_stop) = (*rocket, deck == self.target);
        self.count_stop(world, deck, points, rocket);
        self.last_touchdown = Some(Touchdown {
            deck,
            stop: is_next_stop.then_some(self.stops_made),
            is_final: self.is_complete(world),
            descent,
            fuel: rocket.fuel - before.fuel,
            cargo: rocket.cargo - before.cargo,
        });
    }

    fn count_stop(&mut self, world: &World, deck: DeckId, points: Score, rocket: &mut Rocket) {
        let route = world.route();
        self.fuel_at_touchdown = rocket.fuel;
        if deck == self.target {
            self.stops_made += 1;
            self.points = self.points.plus(points);
            self.target = route.get(self.stops_made).copied().unwrap_or(deck);
            if route.is_empty() {
                return;
            }
            rocket.cargo = (rocket.cargo + world.pad(deck).map_or(0.0, |pad| pad.cargo)).max(0.0);
        }
        if let DeckId::Pad(index) = deck
            && self.drained & (1 << index) == 0
        {
            self.drained |= 1 << index;
            let filled = (rocket.fuel + world.pads()[index].fuel).min(world.config().rocket.fuel);
            self.fuel_taken += filled - rocket.fuel;
            rocket.fuel = filled;
        }
    }

    pub fn is_complete(&self, world: &World) -> bool {
        self.stops_made == world.route().len().max(1)
    }

    /// The mean over the stops made.
    pub fn score(&self) -> Score {
        self.points.divided_by(self.stops_made.max(1) as u32)
    }
}

impl Flight {
    /// The deck to land on next: the route's next stop, or else the deck nearest to where the rocket is heading.
    pub fn target(&self) -> DeckId {
        self.progress.target
    }

    /// Where the target is now.
    pub fn target_deck(&self) -> Boat {
        self.world.deck(self.target(), self.clock)
    }

    /// The stops of the route that have been made, in order. With no route, the deck that it landed on.
    pub fn stops(&self) -> &[DeckId] {
        match self.world.route() {
            [] => &std::slice::from_ref(&self.progress.target)[..self.progress.stops_made],
            route => &route[..self.progress.stops_made],
        }
    }

    /// The names of those [stops](Self::stops).
    pub fn stop_names(&self) -> Vec<String> {
        self.stops().iter().map(|&deck| self.world.deck_name(deck).to_owned()).collect()
    }

    /// The latest safe touch on a deck. It is `None` until the first one, also for a rocket that starts on a deck.
    pub(crate) fn last_touchdown(&self) -> Option<Touchdown> {
        self.progress.last_touchdown
    }

    /// The deck that it landed, crashed or was stranded on, which need not be the target.
    pub(crate) fn ended_on(&self) -> Option<DeckId> {
        self.ended_on
    }

    /// From the middle of the rocket's feet to the middle of the target, m.
    pub fn miss(&self) -> f64 {
        let ([left, right], deck) = (self.scene().outline().feet(), self.target_deck());
        libm::hypot(left.x.midpoint(right.x) - deck.x, left.y.midpoint(right.y) - deck.y)
    }

    /// In the tank as the rocket last touched down safely, before the pad gave it any, kg.
    pub(crate) fn fuel_at_touchdown(&self) -> f64 {
        self.progress.fuel_at_touchdown
    }

    /// All that has been burnt in the landing phase, kg.
    pub fn fuel_used(&self) -> f64 {
        self.config().rocket.fuel + self.progress.fuel_taken - self.rocket.fuel
    }
}
