//! Land, edges and the boat's own hull: what must be cleared on the way to the deck.

use super::estimate::StateEstimate;
use crate::flight::{Layers, When};
use crate::geometry::Span;

/// A level that the rocket must stay above until it has crossed what lies below.
#[derive(Clone, Copy, Debug)]
pub(super) struct SafeAltitude {
    /// The top of what is in the way, m.
    pub top: f64,
    /// Whether the rocket is below that, and must climb before it goes on.
    pub walled: bool,
}

/// The land and the other pads along `path`, if any stands higher than the deck.
pub(super) fn land_along(path: Span, feet: f64, estimate: &StateEstimate) -> Option<SafeAltitude> {
    let world = estimate.world();
    let deck = world.deck_range(estimate.target).level;
    let top = world.obstacles(When::Ever).only(Layers::GROUND | Layers::PADS).top(path.within(world.span()));
    (top > deck).then_some(SafeAltitude { top, walled: feet < top })
}

/// The steady slowing, m/s², that keeps the rocket's centre a `berth` from the edge it is heading for, if it
/// begins in `lag` seconds. It may always go as far as `goal`.
pub(super) fn braking_for_edge(estimate: &StateEstimate, berth: f64, goal: f64, lag: f64) -> f64 {
    let (rocket, width) = (&estimate.rocket, f64::from(estimate.config().world.width));
    let to_edge = |x: f64| if rocket.vx > 0.0 { width - x } else { x };
    let room = to_edge(rocket.x) - berth.min(0.7 * to_edge(goal)) - rocket.vx.abs() * lag;
    rocket.vx * rocket.vx / (2.0 * room.max(berth / 200.0))
}
