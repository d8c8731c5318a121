//! Asks [`is_simulation_over`] along the path of a tick, so that a fast rocket jumps nothing.
//!
//! The path is halved again and again. A piece that is plainly clear of everything is dropped whole, which
//! is the fate of nearly every tick; the rest are asked about in steps of two centimetres.

use super::TICK_S;
use super::collision::{Scene, is_simulation_over};
use crate::config::Span;
use crate::physics::{lerp, wrap_degrees};

/// The farthest that anything moves between two questions, m.
const STEP_M: f64 = 0.02;
/// Halvings of the last step, which put the contact within a few micrometres.
const REFINEMENTS: u32 = 12;
/// Deep enough for any speed that a config can reach.
const MAX_DEPTH: u32 = 40;

/// The first position after `from`, up to and including `to`, in which the flight is over.
#[inline]
pub(super) fn first_contact<'a>(from: &Scene<'a>, to: &Scene<'a>) -> Option<Scene<'a>> {
    if is_in_open_air(from, to) { None } else { search(from, to, MAX_DEPTH) }
}

/// The quickest test, with no trigonometry: a box that holds the rocket at any tilt.
#[inline]
fn is_in_open_air(from: &Scene, to: &Scene) -> bool {
    let size = &from.world.config().rocket;
    let reach = (size.width + size.height) / 2.0;
    let span = Span::around(from.rocket.x, reach + (to.rocket.x - from.rocket.x).abs());
    // No corner is lower than an upright foot by more than the arc that a foot has swung through.
    let lean = from.rocket.tilt.abs().max(to.rocket.tilt.abs()).to_radians().min(1.0);
    let bottom = from.rocket.y.min(to.rocket.y) - size.height / 2.0 - lean * size.width / 2.0;
    let terrain = &from.world.terrain;
    is_clear(from, span, bottom) && (span.left >= terrain.last_shore || bottom > terrain.ceiling(span))
}

/// Whether a box is inside the edges and clear of the sea and the boat, for a tick from this scene.
#[inline]
fn is_clear(scene: &Scene, span: Span, bottom: f64) -> bool {
    let world = scene.world;
    let is_inside = span.left >= 0.0 && span.right <= world.span().right;
    is_inside && (bottom > world.sea_ceiling || is_over_open_water(scene, span, bottom))
}

/// Below the deck's height, but above every wave and away from the boat.
fn is_over_open_water(scene: &Scene, span: Span, bottom: f64) -> bool {
    let (world, config) = (scene.world, scene.world.config());
    // The extra metre is the column that the end of the deck may claim.
    let hull_reach = config.boat.length / 2.0 + world.course.cruise * TICK_S + 1.0;
    bottom > config.terrain.water_level + world.sea.reach
        && span.distance_to(world.course.at(scene.time).x) > hull_reach
}

/// Whether a box is wholly over the deck, and above all that the deck can rise to between two scenes.
fn is_over_deck(from: &Scene, to: &Scene, span: Span, bottom: f64) -> bool {
    let (world, time) = (from.world, to.time - from.time);
    let boat = world.boat(from.time);
    let columns = span.inset(-1.0 - world.course.cruise * time);
    let (sure_deck, fastest_rise) = world.sea.deck_bounds(boat.length, world.course.cruise);
    let highest = boat.deck_y(columns.left).max(boat.deck_y(columns.right)) + fastest_rise * time;
    bottom > highest + 1e-6 && columns.left > boat.x - sure_deck && columns.right < boat.x + sure_deck
}

fn search<'a>(from: &Scene<'a>, to: &Scene<'a>, depth: u32) -> Option<Scene<'a>> {
    let config = from.world.config();
    let turn = wrap_degrees(to.rocket.tilt - from.rocket.tilt).abs().to_radians();
    let swing = turn * (config.rocket.width + config.rocket.height) / 2.0;

    // A corner strays from the straight line between its two places by less than the arc it swings through.
    let (before, after) = (from.outline(), to.outline());
    let span = before.span().union(after.span()).inset(-swing);
    let bottom = before.bottom().min(after.bottom()) - swing;
    if (is_clear(from, span, bottom) && bottom > from.world.terrain.top(span))
        || is_over_deck(from, to, span, bottom)
    {
        return None;
    }

    let moved = (to.rocket.x - from.rocket.x).abs() + (to.rocket.y - from.rocket.y).abs();
    let sailed = from.world.course.cruise * (to.time - from.time);
    if moved + swing + sailed <= STEP_M || depth == 0 {
        return is_simulation_over(to).then(|| refine(*from, *to));
    }
    let middle = half_way(from, to);
    search(from, &middle, depth - 1).or_else(|| search(&middle, to, depth - 1))
}

fn refine<'a>(mut flying: Scene<'a>, mut over: Scene<'a>) -> Scene<'a> {
    for _ in 0..REFINEMENTS {
        let middle = half_way(&flying, &over);
        if is_simulation_over(&middle) {
            over = middle;
        } else {
            flying = middle;
        }
    }
    over
}

fn half_way<'a>(from: &Scene<'a>, to: &Scene<'a>) -> Scene<'a> {
    Scene { time: lerp(from.time, to.time, 0.5), rocket: from.rocket.part_way(&to.rocket, 0.5), ..*to }
}
