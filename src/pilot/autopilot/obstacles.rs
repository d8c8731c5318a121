//! Land, edges and the boat's own hull: what must be cleared on the way to the deck.

use super::sight::Sight;
use crate::config::Span;

/// The height to keep the feet above on the way across `path`, if any land there stands out of the sea.
pub(super) fn land_under(path: Span, sight: &Sight) -> Option<f64> {
    let (terrain, config) = (sight.terrain(), sight.config());
    let deck = config.terrain.water_level + config.boat.deck_height;
    let world = Span { left: 0.0, right: f64::from(config.world.width) };
    let path = Span { left: world.nearest_to(path.left), right: world.nearest_to(path.right) };
    if terrain.ceiling(path) <= deck {
        return None;
    }
    Some(terrain.top(path)).filter(|&top| top > deck)
}

/// The steady slowing that stops the rocket short of the edge it is heading for, m/s², if it begins in `lag`.
pub(super) fn braking_for_edge(sight: &Sight, reach: f64, lag: f64) -> f64 {
    let rocket = &sight.rocket;
    let room = if rocket.vx > 0.0 { f64::from(sight.config().world.width) - rocket.x } else { rocket.x };
    let room = (room - reach - rocket.vx.abs() * lag).max(reach / 4.0);
    rocket.vx * rocket.vx / (2.0 * room)
}
