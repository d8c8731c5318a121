//! Which deck the rocket is making for, in a world with several and no route.

use super::{DeckId, Rocket, TICKS_PER_SECOND, World};

/// How often the choice is looked at again, and the least time for which one stands.
pub(super) const REVIEW_TICKS: u32 = TICKS_PER_SECOND / 4;
pub(super) const KEPT_TICKS: u32 = TICKS_PER_SECOND;
/// Another deck takes over only if it is nearer by this fraction of the distance and these metres.
const MARGIN_FRACTION: f64 = 0.2;
const MARGIN_M: f64 = 4.0;
/// The farthest that the rocket's path is followed, s.
const LOOK_AHEAD_S: f64 = 12.0;
/// What a metre still to fall counts for, beside one to fly across or to climb.
const FALL_WEIGHT: f64 = 0.1;

/// The deck nearest to where the rocket is heading. The `current` one is kept unless another is clearly nearer.
pub(super) fn choose(world: &World, rocket: &Rocket, time: f64, current: Option<DeckId>) -> DeckId {
    let measure = |deck: DeckId| {
        let distance = distance(world, rocket, time, deck);
        (deck, if Some(deck) == current { distance * (1.0 - MARGIN_FRACTION) - MARGIN_M } else { distance })
    };
    let nearest = world.landing_decks().map(measure).min_by(|a, b| a.1.total_cmp(&b.1));
    nearest.expect("a valid config with no route has a deck to land on").0
}

/// By how much a free fall would miss a deck, m.
fn distance(world: &World, rocket: &Rocket, time: f64, deck: DeckId) -> f64 {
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
