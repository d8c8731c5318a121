//! How far a flight has got: its target, the stops that it has made, and what they gave.

use super::score::Score;
use super::{Approach, Boat, DeckId, Flight, Rocket, TICKS_PER_SECOND, Touchdown, World, seconds};
use crate::config::MAX_STOPS;

/// How often the target is chosen again, in ticks.
const REVIEW_TICKS: u32 = TICKS_PER_SECOND / 4;
/// The least time for which a new target is kept, in ticks.
const MIN_TARGET_TICKS: u32 = TICKS_PER_SECOND;
/// Another deck becomes the target only if it is nearer by this fraction of the distance, plus `MARGIN_M` metres.
const MARGIN_FRACTION: f64 = 0.2;
const MARGIN_M: f64 = 4.0;
/// The farthest ahead that the rocket's path is predicted, in seconds.
const LOOK_AHEAD_S: f64 = 12.0;
/// How much a metre of height difference counts, compared with a metre to fly across or to climb.
const FALL_WEIGHT: f64 = 0.1;

/// The score of a landing as it was flown, and as it stands if the flight has a bump, whether before or after.
#[derive(Clone, Copy, Debug, Default)]
struct StopPoints {
    clean: Score,
    bumped: Score,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct RouteState {
    pub target: DeckId,
    /// The tick at which the target is next chosen again. With a route, or only one deck to land on, that never comes.
    pub review_tick: u32,
    /// How many stops of the route have been made. With no route, the landing counts as the only stop.
    pub stops_made: usize,
    /// The tick of the landing phase in which each stop was made.
    split_ticks: [u32; MAX_STOPS],
    /// The sum of the scores of the stops on decks, and how many of those there have been.
    points: StopPoints,
    scored_stops: u32,
    /// The score of a landing on the deck that a load is for, which counts if the load follows while the rocket stands.
    early_landing: Option<StopPoints>,
    /// A bit for each pad that has given its fuel.
    drained: u128,
    /// The fuel taken from all pads and gates so far, in kilograms.
    pub fuel_taken: f64,
    /// The fuel in the tank at the last touchdown, before the pad added any, in kilograms.
    fuel_at_touchdown: f64,
    pub last_touchdown: Option<Touchdown>,
}

impl RouteState {
    pub fn new(world: &World, handover_tick: u32) -> Self {
        let chosen = || choose_target(world, &world.start, seconds(handover_tick), None);
        let has_a_choice = world.route().is_empty() && world.landing_decks().nth(1).is_some();
        Self {
            target: world.route().first().copied().unwrap_or_else(chosen),
            review_tick: if has_a_choice { handover_tick + MIN_TARGET_TICKS } else { u32::MAX },
            stops_made: 0,
            split_ticks: [0; MAX_STOPS],
            points: StopPoints::default(),
            scored_stops: 0,
            early_landing: None,
            drained: 0,
            fuel_taken: 0.0,
            fuel_at_touchdown: 0.0,
            last_touchdown: None,
        }
    }

    #[cold]
    pub fn review_target(&mut self, world: &World, rocket: &Rocket, time: f64, tick: u32) {
        let chosen = choose_target(world, rocket, time, Some(self.target));
        self.review_tick = tick + if chosen == self.target { REVIEW_TICKS } else { MIN_TARGET_TICKS };
        self.target = chosen;
    }

    /// With no route, makes the touched deck the target, unless it is the deck that the flight started on.
    pub fn note_touch(&mut self, world: &World, deck: DeckId) {
        if world.route().is_empty() && Some(deck) != world.start_deck() {
            self.target = deck;
        }
    }

    /// Counts a safe touch in this tick of the landing phase, and gives the rocket the deck's fuel and cargo. With
    /// `awaits_load`, the route's next entry also needs a load to be set down.
    pub fn stop(
        &mut self,
        world: &World,
        deck: DeckId,
        approach: &Approach,
        tick: u32,
        awaits_load: bool,
        rocket: &mut Rocket,
    ) {
        let (before, counts) = (*rocket, deck == self.target && !awaits_load);
        let (score, bonus) = (
            Score::of_landing(approach, rocket.fuel, world.config()),
            world.pad(deck).map_or(1.0, |pad| pad.bonus),
        );
        let points =
            StopPoints { clean: score.times(bonus), bumped: Score { softness: 0, ..score }.times(bonus) };
        self.fuel_at_touchdown = rocket.fuel;
        self.early_landing = (deck == self.target && awaits_load).then_some(points);
        if counts {
            self.add_points(points);
            self.advance(world, tick, rocket);
        }
        // With no route, the landing on the target is the end, and its pad gives nothing.
        if let DeckId::Pad(index) = deck
            && self.drained & (1 << index) == 0
            && !(counts && world.route().is_empty())
        {
            self.drained |= 1 << index;
            self.refuel(world, world.pads()[index].fuel, rocket);
        }
        self.last_touchdown = Some(Touchdown {
            deck,
            stop: counts.then_some(self.stops_made),
            is_final: self.is_complete(world),
            descent: approach.descent,
            drift: approach.drift.abs(),
            fuel: rocket.fuel - before.fuel,
            cargo: rocket.cargo - before.cargo,
        });
    }

    /// Counts a load that has been set down on the target. The route's last entry also waits for the rocket to land.
    pub fn deliver(&mut self, world: &World, tick: u32, rocket: &mut Rocket) {
        let landing = self.early_landing.take().filter(|_| rocket.standing == Some(self.target));
        landing.into_iter().for_each(|points| self.add_points(points));
        if landing.is_some() || self.stops_made + 1 < world.route().len() {
            self.advance(world, tick, rocket);
        }
    }

    /// Marks the target as reached in this tick of the landing phase, and moves on to the route's next entry.
    pub fn advance(&mut self, world: &World, tick: u32, rocket: &mut Rocket) {
        if let Some(pad) = world.pad(self.target).filter(|_| !world.route().is_empty()) {
            rocket.cargo = (rocket.cargo + pad.cargo).max(0.0);
        }
        self.split_ticks[self.stops_made] = tick;
        self.stops_made += 1;
        self.target = world.route().get(self.stops_made).copied().unwrap_or(self.target);
    }

    /// Adds up to so many kilograms to the tank.
    pub fn refuel(&mut self, world: &World, fuel: f64, rocket: &mut Rocket) {
        let filled = (rocket.fuel + fuel).min(world.config().rocket.fuel);
        self.fuel_taken += filled - rocket.fuel;
        rocket.fuel = filled;
    }

    fn add_points(&mut self, StopPoints { clean, bumped }: StopPoints) {
        self.points =
            StopPoints { clean: self.points.clean.plus(clean), bumped: self.points.bumped.plus(bumped) };
        self.scored_stops += 1;
    }

    pub fn is_complete(&self, world: &World) -> bool {
        self.stops_made == world.route().len().max(1)
    }

    /// The mean score of the stops on decks. A flight that has bumped earns nothing for softness.
    pub fn score(&self, has_bumped: bool) -> Score {
        if has_bumped { self.points.bumped } else { self.points.clean }.divided_by(self.scored_stops.max(1))
    }
}

/// Chooses the target in a world with no route: the deck nearest to where the rocket is heading. The `current` target
/// is kept unless another deck is clearly nearer.
fn choose_target(world: &World, rocket: &Rocket, time: f64, current: Option<DeckId>) -> DeckId {
    let measure = |deck: DeckId| {
        let distance = miss_distance(world, rocket, time, deck);
        (deck, if Some(deck) == current { distance * (1.0 - MARGIN_FRACTION) - MARGIN_M } else { distance })
    };
    let nearest = world.landing_decks().map(measure).min_by(|a, b| a.1.total_cmp(&b.1));
    nearest.expect("a valid config with no route has a deck to land on").0
}

/// Roughly how far a free fall would miss a deck, in metres, plus a little for the difference in height.
fn miss_distance(world: &World, rocket: &Rocket, time: f64, deck: DeckId) -> f64 {
    let (config, deck) = (world.config(), world.deck(deck, time));
    let gravity = config.world.gravity.max(1e-6);
    let height = rocket.y - config.rocket.height / 2.0 - deck.y;
    let apex = height + rocket.vy.max(0.0) * rocket.vy / (2.0 * gravity);
    let impact = (rocket.vy * rocket.vy + 2.0 * gravity * height).max(0.0).sqrt();
    let fall = ((rocket.vy + impact) / gravity).clamp(0.0, LOOK_AHEAD_S);
    let coasting = fall / (1.0 + config.rocket.drag * fall / 2.0);
    let across = deck.deck().distance_to(rocket.x + rocket.vx * coasting - deck.vx * fall);
    across + (-apex).max(0.0) + FALL_WEIGHT * height.abs()
}

impl Flight {
    /// Where to go next: the route's next deck, gate or load, or else the deck nearest to where the rocket is heading.
    pub fn target(&self) -> DeckId {
        self.progress.target
    }

    /// Where the target is now.
    pub fn target_deck(&self) -> Boat {
        self.world.deck(self.target(), self.clock)
    }

    /// The stops of the route that have been made, in order. With no route, this is the deck landed on, if any.
    pub fn stops(&self) -> &[DeckId] {
        match self.world.route() {
            [] => &std::slice::from_ref(&self.progress.target)[..self.progress.stops_made],
            route => &route[..self.progress.stops_made],
        }
    }

    /// The names of the decks, gates and loads in [`Self::stops`].
    pub fn stop_names(&self) -> Vec<String> {
        self.stops().iter().map(|&deck| self.world.deck_name(deck).to_owned()).collect()
    }

    /// The time at which each of [`Self::stops`] was made, in seconds since the hand-over.
    pub fn splits(&self) -> impl Iterator<Item = f64> {
        self.progress.split_ticks[..self.progress.stops_made].iter().map(|&tick| seconds(tick))
    }

    /// Whether the rocket stands on a deck, and the pause after a stop is over.
    pub(crate) fn is_free_to_lift_off(&self) -> bool {
        self.rocket.standing.is_some() && !self.stance.is_held(self.tick) && self.verdict.is_none()
    }

    /// The latest safe touch on a deck. It is `None` until the first one, also for a rocket that starts on a deck.
    pub(crate) fn last_touchdown(&self) -> Option<Touchdown> {
        self.progress.last_touchdown
    }

    /// The deck that the rocket landed, crashed or was stranded on, which need not be the target.
    pub(crate) fn ended_on(&self) -> Option<DeckId> {
        self.ended_on
    }

    /// The distance from the middle of the rocket's feet to the middle of the target, in metres.
    pub fn miss(&self) -> f64 {
        let ([left, right], deck) = (self.scene().outline().feet(), self.target_deck());
        libm::hypot(left.x.midpoint(right.x) - deck.x, left.y.midpoint(right.y) - deck.y)
    }

    /// The fuel in the tank at the last safe touchdown, before the pad added any, in kilograms.
    pub(crate) fn fuel_at_touchdown(&self) -> f64 {
        self.progress.fuel_at_touchdown
    }

    /// All the fuel that has been burnt in the landing phase, in kilograms.
    pub fn fuel_used(&self) -> f64 {
        self.config().rocket.fuel + self.progress.fuel_taken - self.rocket.fuel
    }
}
