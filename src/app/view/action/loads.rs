//! Draws the loads, the line that carries one, and the place where it must be set down.

use super::load_body::{MIN_RADIUS, draw_load};
use super::{INK, chevron, dashed_ring};
use crate::app::paint::{Canvas, Color, Vec2, ease, vec2};
use crate::app::view::frame::Frame;
use crate::app::view::{place, place_of};
use crate::flight::{ActionState, DeckId};

/// Draws every load but the one on the line, which its craft draws.
pub(in crate::app::view) fn draw_loads(canvas: &mut Canvas, frame: &Frame) {
    let (world, camera) = (frame.world, &frame.camera);
    let action = frame.progress.action.unwrap_or_else(|| ActionState::new(world.config()));
    for (index, load) in world.config().loads.iter().enumerate() {
        let (centre, radius) =
            (place_of(action.load_centre(index, world, frame.clock)), load.size as f32 / 2.0);
        if action.load.is_some_and(|hooked| hooked.index == index) {
            let Some(deck) = frame
                .progress
                .target
                .filter(|_| action.load_loss.is_none())
                .and_then(|target| action.delivery_deck(world, target))
            else {
                continue;
            };
            let deck = world.deck(deck, frame.clock);
            let (at, radius) = (
                camera.at(place(deck.x, deck.y) + vec2(0.0, radius)),
                (radius * camera.zoom).max(MIN_RADIUS),
            );
            dashed_ring(canvas, at, radius, [8.0, 0.8 * frame.time], 4.0, INK.fade(0.4));
            dashed_ring(canvas, at, radius, [8.0, 0.8 * frame.time], 1.8, Color::SAFE);
            continue;
        }
        let at = camera.at(centre);
        if frame.progress.target == Some(DeckId::Load(index)) {
            // The ring is as wide as the line is long, so it shows how near the craft must come.
            let reach = load.line as f32 * camera.zoom;
            canvas.glow(at, 1.2 * reach, Color::SAFE.light(0.1));
            dashed_ring(canvas, at, reach, [28.0, 0.2 * frame.time], 4.0, INK.fade(0.3));
            dashed_ring(canvas, at, reach, [28.0, 0.2 * frame.time], 1.8, Color::SAFE.fade(0.8));
            let above = at - vec2(0.0, 1.4 * radius * camera.zoom + 14.0 + 3.0 * (4.0 * frame.time).sin());
            chevron(canvas, above, Vec2::Y, 7.0, Color::SAFE, 1.0);
        }
        draw_load(canvas, frame, load, centre, -Vec2::Y, !action.is_delivered(index));
    }
}

/// Draws a line of `length` metres between two places. It sags by its slack, and shivers for a moment after a snap.
pub(in crate::app::view) fn draw_line(
    canvas: &mut Canvas,
    frame: &Frame,
    [from, to]: [Vec2; 2],
    length: f32,
    since_snap: f32,
) {
    const POINTS: usize = 21;
    let (apart, slack) = (from.distance(to), (length - from.distance(to)).max(0.0));
    // A parabola with this sag is about as long as the line. A slack line that hangs straight bows to one side.
    let sag = (3.0 * apart * slack / 8.0 + slack * slack / 4.0).sqrt();
    let across = (to - from).normalize_or(Vec2::X).perp();
    let droop = (vec2(0.0, -across.y.abs()) + 0.45 * across * across.x).normalize_or_zero()
        * sag
        * (0.6 + 0.4 * across.y.abs());
    let shiver = across * 0.035 * length * ease(0.4, 0.0, since_snap) * (70.0 * since_snap).sin();
    let points: [Vec2; POINTS] = std::array::from_fn(|step| {
        let along = step as f32 / (POINTS - 1) as f32;
        frame.camera.at(from.lerp(to, along) + (droop + shiver) * 4.0 * along * (1.0 - along))
    });
    canvas.path(&points, 3.8, INK.fade(0.6));
    canvas.path(&points, 1.7, Color::hex(0xd8cfb8).mix(Color::WHITE, ease(0.2, 0.0, slack)));
}
