//! Draws a moving rock as loose stone or ice, for a rockfall or a collapse. The sides that lead are edged in red.

use super::INK;
use super::shape::{Placed, Shape};
use crate::app::paint::{Canvas, Color, Vec2, ease};
use crate::app::view::land::Stone;
use crate::app::view::place_of;
use crate::app::view::random::scatter;
use crate::flight::Mover;

/// A streak is as long as the way that the rock goes in this time, in seconds.
const STREAK_S: f32 = 0.45;
/// A rock is cut into up to this many facets, unless it has more corners than that.
const MAX_FACETS: usize = 96;
/// The most sides that leave streaks.
const MAX_STREAKING_SIDES: usize = 12;

pub(super) fn draw(canvas: &mut Canvas, shape: &Shape, mover: &Mover, placed: Placed) {
    let (frame, shown) = (placed.frame, |at: Vec2| placed.shown(at));
    let (stone, velocity) = (Stone::of(&frame.palette), place_of(placed.placement.velocity));
    let left_to_go = mover.motion.slide().map_or(Vec2::ZERO, |by| place_of(by - placed.placement.offset));
    // This is 1 for a side that faces the way that the rock has still to go, and -1 for one that faces back.
    let leads =
        |index: usize| -shape.side(index).normalize_or_zero().perp().dot(left_to_go.normalize_or_zero());

    let trailing = (0..shape.inner.len()).filter(|&index| leads(index) < -0.3).take(MAX_STREAKING_SIDES);
    for (index, streak) in trailing.flat_map(|index| (0..4).map(move |streak| (index, streak))) {
        let from = shape.outline[index] + shape.side(index) * (streak as f32 + 0.5) / 4.0;
        let ends = [from, from - velocity * STREAK_S * (0.4 + scatter(index, streak))].map(shown);
        canvas.stroke(2, 1.6, |end| (ends[end], stone.rim.fade([0.6, 0.0][end])));
    }

    let outline = placed.closed(&shape.outline);
    canvas.path(&outline, 5.0, INK);
    let splits = (MAX_FACETS / shape.triangles().len().max(1)).max(1).ilog2().min(4);
    for (number, triangle) in shape.triangles().enumerate() {
        split(triangle, splits, number + 1, &mut |facet, number| {
            let color =
                stone.shady.mix(stone.sunny, 0.4 * scatter(number, 7)).shade(0.6 + 0.3 * scatter(number, 3));
            placed.fill(canvas, facet, |_| color);
        });
    }
    for index in 0..shape.inner.len() {
        let faces_up = -shape.side(index).normalize_or_zero().x;
        let chipped = stone.shady.mix(stone.sunny, ease(-0.8, 0.9, faces_up));
        canvas.polygon(&shape.rim_piece(index).map(shown), chipped);
    }
    canvas.path(&outline, 1.8, stone.rim);
    for index in (0..shape.inner.len()).filter(|&index| leads(index) > 0.15) {
        let [from, to, ..] = shape.rim_piece(index).map(shown);
        canvas.line(from, to, 3.4, Color::UNSAFE);
    }
}

/// Cuts a triangle across its longest side, again and again, and shows `visit` each facet with a number of its own.
fn split(mut corners: [Vec2; 3], times: u32, number: usize, visit: &mut impl FnMut([Vec2; 3], usize)) {
    if times == 0 {
        return visit(corners, number);
    }
    let length = |side: &usize| corners[*side].distance_squared(corners[(side + 1) % 3]);
    let longest = (0..3).max_by(|a, b| length(a).total_cmp(&length(b))).unwrap_or(0);
    corners.rotate_left(longest);
    let [a, b, c] = corners;
    let cut = a.lerp(b, 0.3 + 0.4 * scatter(number, times as usize));
    split([a, cut, c], times - 1, 2 * number, visit);
    split([cut, b, c], times - 1, 2 * number + 1, visit);
}
