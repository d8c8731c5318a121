//! Draws a moving rock as a machine: steel, with a striped rim exactly where it can be hit.

use super::piston::Piston;
use super::shape::{Placed, Shape};
use super::{INK, craft_size};
use crate::app::paint::{Canvas, Color, Vec2};
use crate::flight::{Mover, World};

pub(super) const STEEL: Color = Color::hex(0x7783b0);
const STRIPE: Color = Color::hex(0xffc23d);
/// The most stripes round one machine. A larger one gets longer stripes.
const MAX_STRIPES: f32 = 110.0;

pub(super) struct Machine {
    stripes: Vec<[Vec2; 4]>,
    rivets: Vec<Vec2>,
    pub piston: Option<Piston>,
}

impl Machine {
    pub fn new(mover: &Mover, shape: &Shape, world: &World) -> Self {
        let Shape { outline, inner, rim, .. } = shape;
        let pitch = (2.6 * rim).max(shape.perimeter / MAX_STRIPES).max(0.01);
        let (mut stripes, mut rivets) = (Vec::new(), Vec::new());
        for index in 0..inner.len() {
            let (side, next) = (shape.side(index), (index + 1) % inner.len());
            let (steps, inward) = ((side.length() / pitch).round().max(1.0), side.normalize_or_zero().perp());
            let at =
                |edge: &[Vec2], along: f32| edge[index].lerp(edge[next], (along / steps).clamp(0.0, 1.0));
            for step in (0..steps as u32).map(|step| step as f32) {
                stripes.push([
                    at(outline, step + 0.05),
                    at(outline, step + 0.55),
                    at(inner, step + 0.9),
                    at(inner, step + 0.4),
                ]);
                rivets.extend((step % 2.0 == 1.0).then(|| at(inner, step) + inward * 0.5 * *rim));
            }
        }
        let piston =
            mover.motion.slide().and_then(|by| Piston::of(mover, by, craft_size(world).into(), world));
        Self { stripes, rivets, piston }
    }

    pub fn draw(&self, canvas: &mut Canvas, shape: &Shape, placed: Placed) {
        let (frame, shown) = (placed.frame, |at: Vec2| placed.shown(at));
        let (heart, reach) = (shown(shape.heart), 6.0 * shape.room * frame.camera.zoom);
        let to_light = (frame.orb() - heart).normalize_or(-Vec2::Y);
        let paint = |color: Color| color * Color::WHITE.mix(frame.palette.white(), 0.45);
        let outline = placed.closed(&shape.outline);
        canvas.path(&outline, 5.0, INK);
        let steel = |at: Vec2| {
            paint(STEEL).shade(0.8 + 0.28 * ((shown(at) - heart).dot(to_light) / reach).clamp(-1.0, 1.0))
        };
        shape.triangles().for_each(|triangle| placed.fill(canvas, triangle, steel));
        let rim = shape.rim * frame.camera.zoom;
        if rim > 1.5 && !shape.inner.is_empty() {
            for index in 0..shape.inner.len() {
                canvas.polygon(&shape.rim_piece(index).map(shown), INK.shade(1.6));
            }
            self.stripes.iter().for_each(|stripe| canvas.polygon(&stripe.map(shown), paint(STRIPE)));
            canvas.path(&placed.closed(&shape.inner), 1.2, paint(Color::WHITE).fade(0.5));
            for &rivet in self.rivets.iter().filter(|_| rim > 5.0) {
                canvas.disc(shown(rivet), 0.11 * rim, paint(Color::WHITE).fade(0.55));
            }
        }
        canvas.path(&outline, 1.8, paint(Color::WHITE));
    }
}
