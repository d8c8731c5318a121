//! How far the rocket could move each way before it hit something.
//!
//! No rule depends on it, so it is approximate and quick: the rocket is an upright box, the sea is flat, decks are
//! level, and rocks are as coarse as their grid.

use crate::flight::{PAD_THICKNESS_M, World};
use crate::geometry::Span;
use crate::pilot::Observation;

/// The distance to a rock is found to one part in two to the power of this.
const HALVINGS: u32 = 7;
/// What is no higher than this above the feet is under the rocket, and not beside it, m.
const STEP_M: f64 = 0.25;

#[derive(Clone, Copy)]
struct Slab {
    span: Span,
    bottom: f64,
    top: f64,
}

/// Below, to the left, to the right and above, each as a share of `range` metres, from 0 to 1.
pub(super) fn around(world: &World, seen: &Observation, range: f64) -> [f64; 4] {
    let (config, terrain) = (world.config(), &world.terrain);
    let span = Span::around(seen.rocket.x, config.rocket.width / 2.0);
    let (bottom, top) =
        (seen.rocket.y - config.rocket.height / 2.0, seen.rocket.y + config.rocket.height / 2.0);
    let step_top = bottom + STEP_M;

    let water = config.terrain.water_level;
    let mut below =
        bottom - if span.left >= terrain.last_shore { water } else { terrain.top(span).max(water) };
    let (mut left, mut right, mut above) = (span.left, world.span().right - span.right, range);

    let leftward = Span { left: span.left - range, right: span.left };
    if terrain.ceiling(leftward) > step_top {
        let columns = terrain.columns(leftward);
        let wall = world.ground()[columns.clone()].iter().rposition(|&ground| ground > step_top);
        left = wall.map_or(left, |wall| span.left - (columns.start + wall + 1) as f64);
    }
    let rightward = Span { left: span.right, right: span.right + range };
    if terrain.ceiling(rightward) > step_top {
        let columns = terrain.columns(rightward);
        let wall = world.ground()[columns.clone()].iter().position(|&ground| ground > step_top);
        right = wall.map_or(right, |wall| (columns.start + wall) as f64 - span.right);
    }

    for deck in decks(world, seen) {
        if deck.span.left < span.right && deck.span.right > span.left {
            if deck.bottom < seen.rocket.y {
                below = below.min(bottom - deck.top);
            } else {
                above = above.min(deck.bottom - top);
            }
        } else if deck.top > step_top && deck.bottom < top {
            if deck.span.left < span.left {
                left = left.min(span.left - deck.span.right);
            } else {
                right = right.min(deck.span.left - span.right);
            }
        }
    }

    let mut room = [below, left, right, above].map(|metres| metres.clamp(0.0, range));
    if let Some(rocks) = &world.solids.rocks {
        // Each way is swept from the middle half of its side, so that a floor does not also read as a wall.
        let (middle, quarter) = (span.inset(config.rocket.width / 4.0), config.rocket.height / 4.0);
        let beside = |left, right| rocks.may_meet(Span { left, right }, bottom + quarter, top - quarter);
        room = [
            free_run(room[0], |run| rocks.may_meet(middle, bottom - run, bottom)),
            free_run(room[1], |run| beside(span.left - run, span.left)),
            free_run(room[2], |run| beside(span.right, span.right + run)),
            free_run(room[3], |run| rocks.may_meet(middle, top, top + run)),
        ];
    }
    room.map(|metres| metres / range)
}

fn decks(world: &World, seen: &Observation) -> impl Iterator<Item = Slab> {
    let hull = Span::around(seen.boat.x, world.config().boat.length / 2.0);
    let boat = world.has_boat().then_some(Slab { span: hull, bottom: f64::NEG_INFINITY, top: seen.boat.y });
    let pads = world.pads().iter();
    pads.map(|pad| Slab { span: pad.span(), bottom: pad.y - PAD_THICKNESS_M, top: pad.y }).chain(boat)
}

/// The longest run, up to `most`, that is not blocked.
fn free_run(most: f64, is_blocked: impl Fn(f64) -> bool) -> f64 {
    if !is_blocked(most) {
        return most;
    }
    let (mut free, mut stride) = (0.0, most);
    for _ in 0..HALVINGS {
        stride /= 2.0;
        if !is_blocked(free + stride) {
            free += stride;
        }
    }
    free
}
