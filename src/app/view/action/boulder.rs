//! Marks a moving rock of stone or ice as a danger: it leaves streaks, and the sides that lead are edged in red.

use super::INK;
use super::shape::{Placed, Shape};
use crate::app::paint::{Canvas, Color, Vec2};
use crate::app::view::place_of;
use crate::app::view::random::scatter;
use crate::config::Motion;
use crate::flight::Mover;

/// A streak is as long as the way that the rock goes in this time, in seconds.
const STREAK_S: f32 = 0.45;
/// The most sides that leave streaks.
const MAX_STREAKING_SIDES: usize = 12;

pub(super) fn draw_warnings(canvas: &mut Canvas, shape: &Shape, mover: &Mover, placed: Placed) {
    let (frame, shown) = (placed.frame, |at: Vec2| placed.shown(at));
    let velocity = place_of(placed.placement.velocity);
    let left_to_go = match mover.motion {
        Motion::Once { by, .. } => place_of(by.into()) - place_of(placed.placement.offset),
        _ => velocity,
    };
    // This is 1 for a side that faces the way that the rock has still to go, and -1 for one that faces back.
    let leads =
        |index: usize| -shape.side(index).normalize_or_zero().perp().dot(left_to_go.normalize_or_zero());

    let trailing = (0..shape.inner.len()).filter(|&index| leads(index) < -0.3).take(MAX_STREAKING_SIDES);
    for (index, streak) in trailing.flat_map(|index| (0..4).map(move |streak| (index, streak))) {
        let from = shape.outline[index] + shape.side(index) * (streak as f32 + 0.5) / 4.0;
        let ends = [from, from - velocity * STREAK_S * (0.4 + scatter(index, streak))].map(shown);
        canvas.stroke(2, 1.6, |end| (ends[end], frame.palette.crust[1].fade([0.6, 0.0][end])));
    }

    for index in (0..shape.inner.len()).filter(|&index| leads(index) > 0.15) {
        let [from, to, ..] = shape.rim_piece(index).map(shown);
        canvas.line(from, to, 5.6, INK);
        canvas.line(from, to, 3.4, Color::UNSAFE);
    }
}
