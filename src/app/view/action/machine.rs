//! Draws the rocks that move as machines: steel, with a striped rim exactly where they can be hit.

use earcut::Earcut;

use super::piston::Piston;
use super::{INK, chevron, craft_size, draw_key, key_color};
use crate::app::paint::{Canvas, Color, Vec2, ease, vec2};
use crate::app::view::frame::Frame;
use crate::app::view::place_of;
use crate::config::Motion;
use crate::flight::{Mover, Placement, World};
use crate::geometry::{point, polygon};

const STEEL: Color = Color::hex(0x7783b0);
const STRIPE: Color = Color::hex(0xffc23d);
/// The most stripes round one machine. A larger one gets longer stripes.
const MAX_STRIPES: f32 = 110.0;
/// A machine with more corners than this is drawn plain, and its outline skips some of them.
const MAX_CORNERS: usize = 160;

/// The shapes of a world's moving rocks, as they are before they move. They are worked out once.
pub(in crate::app::view) struct Machines(Vec<Machine>);

struct Machine {
    outline: Vec<Vec2>,
    /// Three indices into `outline` for each triangle of the body.
    triangles: Vec<u32>,
    /// The inner edge of the striped rim, with a point for each corner. It is empty for a plain machine.
    inner: Vec<Vec2>,
    stripes: Vec<[Vec2; 4]>,
    rivets: Vec<Vec2>,
    /// The width of the rim, in metres.
    rim: f32,
    /// A point well inside the body, where its arrows and its lock go, and the room there in metres.
    heart: Vec2,
    room: f32,
    piston: Option<Piston>,
}

impl Machines {
    pub fn of(world: &World) -> Self {
        let rocks = world.all_movers().iter().filter(|mover| mover.pad.is_none());
        Self(rocks.map(|rock| Machine::new(rock, world)).collect())
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        for (machine, (mover, placement)) in self.0.iter().zip(frame.world.movers(frame.clock)) {
            machine.piston.iter().for_each(|piston| piston.draw(canvas, frame, placement.offset));
            let [low, _, high, _] =
                mover.home.corners().map(|corner| frame.camera.at(place_of(placement.apply(corner))));
            if frame.camera.sees(low.midpoint(high), low.distance(high) / 2.0 + 8.0) {
                machine.draw(canvas, frame, mover, placement);
            }
        }
    }
}

impl Machine {
    fn new(mover: &Mover, world: &World) -> Self {
        let craft_size = craft_size(world);
        let outline: Vec<_> = mover.outline.iter().map(|&at| place_of(at)).collect();
        let mut triangles = Vec::new();
        Earcut::new().earcut(outline.iter().map(|at| at.to_array()), &[], &mut triangles);
        let count = outline.len();
        let side = |index: usize| outline[(index + 1) % count] - outline[index % count];
        let perimeter: f32 = (0..count).map(|index| side(index).length()).sum();
        let area: f32 =
            (0..count).map(|index| (outline[index] - outline[0]).perp_dot(side(index)) / 2.0).sum();
        let room = area / perimeter;
        let rim = (0.42 * room).min(0.26 * craft_size);

        let inward = |index: usize| side(index).normalize_or_zero().perp();
        let mitre = |index: usize| {
            let (before, after) = (inward(index + count - 1), inward(index));
            outline[index] + (before + after) * rim / (1.0 + before.dot(after)).max(0.35)
        };
        let inner: Vec<_> = if count <= MAX_CORNERS { (0..count).map(mitre).collect() } else { Vec::new() };
        let pitch = (2.6 * rim).max(perimeter / MAX_STRIPES).max(0.01);
        let (mut stripes, mut rivets) = (Vec::new(), Vec::new());
        for index in 0..inner.len() {
            let (next, steps) = ((index + 1) % count, (side(index).length() / pitch).round().max(1.0));
            let at =
                |edge: &[Vec2], along: f32| edge[index].lerp(edge[next], (along / steps).clamp(0.0, 1.0));
            for step in (0..steps as u32).map(|step| step as f32) {
                stripes.push([
                    at(&outline, step + 0.05),
                    at(&outline, step + 0.55),
                    at(&inner, step + 0.9),
                    at(&inner, step + 0.4),
                ]);
                rivets.extend((step % 2.0 == 1.0).then(|| at(&inner, step) + inward(index) * 0.5 * rim));
            }
        }

        let is_inside = |at: Vec2| polygon::contains(&mover.outline, point(at.x.into(), at.y.into()));
        let corners = |triangle: &[u32]| [0, 1, 2].map(|corner| outline[triangle[corner] as usize]);
        let size = |[a, b, c]: &[Vec2; 3]| (*b - *a).perp_dot(*c - *a).abs();
        let largest = triangles.chunks(3).map(corners).max_by(|a, b| size(a).total_cmp(&size(b)));
        let [low, _, high, _] = mover.home.corners().map(place_of);
        let heart = Some(low.midpoint(high)).filter(|&middle| is_inside(middle));
        let heart = heart.or(largest.map(|[a, b, c]| (a + b + c) / 3.0)).unwrap_or(low);
        let piston = mover.motion.slide().and_then(|by| Piston::of(mover, by, craft_size.into(), world));
        Self { outline, triangles, inner, stripes, rivets, rim, heart, room, piston }
    }

    fn draw(&self, canvas: &mut Canvas, frame: &Frame, mover: &Mover, placement: Placement) {
        let (camera, white) = (&frame.camera, frame.palette.white());
        let moved = |at: Vec2| place_of(placement.apply(point(at.x.into(), at.y.into())));
        let shown = |at: Vec2| camera.at(moved(at));
        let (heart, reach) = (shown(self.heart), 6.0 * self.room * camera.zoom);
        let to_light = (frame.orb() - heart).normalize_or(-Vec2::Y);
        let paint = |color: Color| color * Color::WHITE.mix(white, 0.45);
        let steel = |at: Vec2| {
            let lit = ((shown(at) - heart).dot(to_light) / reach).clamp(-1.0, 1.0);
            paint(STEEL).shade(0.8 + 0.28 * lit) + frame.light.on(moved(at))
        };
        let closed = |points: &[Vec2]| {
            let stride = points.len().div_ceil(8 * MAX_CORNERS).max(1);
            points
                .iter()
                .step_by(stride)
                .chain(&points[..points.len().min(2)])
                .map(|&at| shown(at))
                .collect::<Vec<_>>()
        };

        let outline = closed(&self.outline);
        canvas.path(&outline, 5.0, INK);
        for triangle in self.triangles.chunks(3) {
            // A grid has hard edges, so that no seam shows between two triangles.
            let corner =
                |column: usize, row: usize| self.outline[triangle[(2 * row + column).min(2)] as usize];
            canvas.grid(2, 2, |column, row| (shown(corner(column, row)), steel(corner(column, row))));
        }
        let rim = self.rim * camera.zoom;
        if rim > 1.5 && !self.inner.is_empty() {
            for index in 0..self.inner.len() {
                let next = (index + 1) % self.inner.len();
                canvas.polygon(
                    &[self.outline[index], self.outline[next], self.inner[next], self.inner[index]]
                        .map(shown),
                    INK.shade(1.6),
                );
            }
            self.stripes.iter().for_each(|stripe| canvas.polygon(&stripe.map(shown), paint(STRIPE)));
            canvas.path(&closed(&self.inner), 1.2, paint(Color::WHITE).fade(0.5));
            for &rivet in self.rivets.iter().filter(|_| rim > 5.0) {
                canvas.disc(shown(rivet), 0.11 * rim, paint(Color::WHITE).fade(0.55));
            }
        }
        canvas.path(&outline, 1.8, paint(Color::WHITE));
        self.draw_signs(canvas, frame, mover, placement, heart);
    }

    /// Draws the axle of a machine that turns, or the arrows of one that slides, and the lock of one that waits.
    fn draw_signs(
        &self,
        canvas: &mut Canvas,
        frame: &Frame,
        mover: &Mover,
        placement: Placement,
        heart: Vec2,
    ) {
        let size = (0.62 * self.room).min(0.5 * craft_size(frame.world)) * frame.camera.zoom;
        let by = match mover.motion {
            Motion::Spin { about, .. } => {
                let axle = frame.camera.at(place_of(about.into()));
                for (radius, color) in [
                    (1.25, INK),
                    (1.1, frame.palette.white()),
                    (0.85, STEEL.shade(0.5)),
                    (0.4, Color::UNSAFE),
                ] {
                    canvas.disc(axle, radius * size, color);
                }
                return;
            }
            Motion::ToAndFro { by, .. } | Motion::Once { by, .. } => place_of(by.into()),
        };
        let (velocity, flip) = (place_of(placement.velocity), vec2(1.0, -1.0));
        let pace = velocity.length() / (mover.top_speed as f32).max(1e-6);
        if let Some(color) =
            mover.trigger.and_then(|trigger| key_color(frame.world, trigger)).filter(|_| pace == 0.0)
        {
            return draw_key(
                canvas,
                heart,
                size,
                color,
                f32::from(placement.offset.length() == 0.0).max(0.3),
            );
        }
        let way = velocity.try_normalize().unwrap_or(by.normalize_or_zero()) * flip;
        for step in [-1.0, 0.0, 1.0] {
            let chase = 0.65 + 0.35 * (9.0 * frame.time - 1.6 * step).sin();
            chevron(
                canvas,
                heart + way * step * 1.15 * size,
                way,
                0.7 * size,
                Color::WHITE,
                chase * ease(0.0, 0.25, pace),
            );
        }
    }
}
