//! Land, edges and the boat's own hull: what must be cleared on the way to the deck.

use super::sight::Sight;
use crate::config::Span;

/// A level that the rocket must stay above until it has crossed what lies below.
#[derive(Clone, Copy, Debug)]
pub(super) struct Floor {
    /// The top of what is in the way, m.
    pub top: f64,
    /// Whether the rocket is below that, and must climb before it goes on.
    pub walled: bool,
}

/// The land along `path`, if any stands higher than the deck.
pub(super) fn land_along(path: Span, feet: f64, sight: &Sight) -> Option<Floor> {
    let (terrain, config) = (sight.terrain(), sight.config());
    let deck = config.terrain.water_level + config.boat.deck_height;
    let world = Span { left: 0.0, right: f64::from(config.world.width) };
    let path = Span { left: world.nearest_to(path.left), right: world.nearest_to(path.right) };
    if terrain.ceiling(path) <= deck {
        return None;
    }
    let top = terrain.top(path);
    (top > deck).then_some(Floor { top, walled: feet < top })
}

/// The steady slowing, m/s², that keeps the rocket's centre `reach` from the edge it is heading for, if it
/// begins in `lag` seconds.
pub(super) fn braking_for_edge(sight: &Sight, reach: f64, lag: f64) -> f64 {
    let rocket = &sight.rocket;
    let room = if rocket.vx > 0.0 { f64::from(sight.config().world.width) - rocket.x } else { rocket.x };
    let room = (room - reach - rocket.vx.abs() * lag).max(reach / 4.0);
    rocket.vx * rocket.vx / (2.0 * room)
}
