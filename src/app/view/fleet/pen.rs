//! Draws flat shapes in a craft's own coordinates, lit by the sun and the flame.

use super::body::{CraftBody, Spot, from_centre, to_vec2};
use super::{CARBON, CraftPart};
use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};
use crate::app::view::frame::Frame;

/// Points below this height, in percent of the craft's, belong to a foot and stay put when the legs flex.
const ANKLE: f32 = 5.0;
const GLASS: Color = Color::hex(0x0c1a3c);
const GLINT: Color = Color::hex(0x3f8fd6);

/// The `facing` of a surface that faces the viewer. A `facing` is the x and y of the surface's unit normal.
pub(super) const FRONT: Vec2 = Vec2::ZERO;

pub(crate) struct Pen<'a> {
    pub canvas: &'a mut Canvas,
    pub frame: &'a Frame<'a>,
    pub body: &'a CraftBody,
    /// How burnt the paint is, from 0 for fresh to 1 for charred.
    pub scorch: f32,
    /// The sign of the x axis: 1 normally, and -1 while drawing mirrored.
    side: f32,
    /// The craft's coordinate frame in the world: the point between its feet, and 1% of its width and of its height.
    origin: Vec2,
    across: Vec2,
    along: Vec2,
    /// The direction of the sun, in the craft's axes.
    pub(super) sun: Vec2,
}

impl<'a> Pen<'a> {
    pub fn new(canvas: &'a mut Canvas, frame: &'a Frame<'a>, body: &'a CraftBody) -> Self {
        let (axis, unit) = (body.axis(), body.size / 100.0);
        let sun = vec2(0.72 * mix(0.6, frame.sun_side(frame.camera.at(body.at).x), 0.85), 0.42);
        Self {
            canvas,
            frame,
            body,
            scorch: 0.0,
            side: 1.0,
            origin: body.feet(),
            across: -axis.perp() * unit.x,
            along: axis * unit.y,
            sun: Vec2::from_angle(body.tilt).rotate(sun),
        }
    }

    /// Draws on the left what `draw` draws on the right.
    pub(super) fn mirrored(&mut self, draw: impl FnOnce(&mut Self)) {
        self.side = -self.side;
        draw(self);
        self.side = -self.side;
    }

    pub(super) fn both_sides(&mut self, draw: impl Fn(&mut Self)) {
        self.mirrored(&draw);
        draw(self);
    }

    fn place(&self, spot: Vec2) -> Vec2 {
        let sunk = if spot.y > ANKLE { 100.0 * self.body.flex } else { 0.0 };
        self.origin + self.across * self.side * spot.x + self.along * (spot.y - sunk)
    }

    pub(super) fn at(&self, spot: Vec2) -> Vec2 {
        self.frame.camera.at(self.place(spot))
    }

    /// One percent of the craft's shorter side, in points.
    pub(super) fn unit(&self) -> f32 {
        self.body.size.min_element() / 100.0 * self.frame.camera.zoom
    }

    /// Returns the lit colour of `paint` at `spot`, on a surface with the given `facing`.
    pub(super) fn lit(&self, paint: Color, facing: Vec2, spot: Vec2) -> Color {
        let (palette, facing) = (&self.frame.palette, facing * vec2(self.side, 1.0));
        let sunlight = facing.dot(self.sun) + 0.55 * (1.0 - facing.length_squared()).max(0.0).sqrt();
        let sunlight = ease(-0.1, 0.9, sunlight);
        // Paint in the shade is lit by its own reflections, which keeps gold from turning green.
        let light = palette.shaded.shade(0.78).mix(palette.lit, sunlight)
            + (paint * paint * paint).light(0.2 * (1.0 - sunlight));
        let flame = self.frame.light.on(self.place(spot)).fade((0.3 - 0.6 * facing.y).max(0.0));
        let color = paint * light + (paint.mix(Color::WHITE, 0.3) * flame);
        let color = if self.body.is_powered || self.scorch > 0.0 { color } else { color.shade(0.68) };
        color.mix(CARBON.shade(0.6), self.scorch * (0.5 + 0.35 * (0.21 * spot.x + 0.13 * spot.y).sin()))
    }

    /// Draws a flat, convex plate.
    pub(super) fn plate(&mut self, corners: &[Spot], paint: Color, facing: Vec2) {
        let middle = corners.iter().map(|corner| corner[1] as f32).sum::<f32>() / corners.len() as f32;
        self.fill(corners, |pen, spot| {
            // The plate is a little brighter towards its top, or it would look like cut paper.
            pen.lit(paint, facing, spot).shade(1.0 + 0.005 * (spot.y - middle))
        });
    }

    /// Draws a rectangular plate that faces the viewer, between two opposite corners.
    pub(super) fn block(&mut self, [left, low]: Spot, [right, high]: Spot, paint: Color) {
        self.plate(&[[left, low], [right, low], [right, high], [left, high]], paint, FRONT);
    }

    /// Draws a window that reflects the sky in its upper part.
    pub(super) fn pane(&mut self, corners: &[Spot]) {
        let low = corners.iter().map(|corner| corner[1]).min().unwrap_or(0) as f32;
        let glint = GLINT.mix(GLASS, self.scorch);
        self.fill(corners, |_, spot| GLASS.mix(glint, ease(0.0, 14.0, spot.y - low + 0.15 * spot.x)));
    }

    /// Draws a dark, slightly larger copy of a shape, which outlines it against any sky and hides its seams.
    pub(super) fn backing(&mut self, corners: &[Spot]) {
        self.fill(corners, |_, _| CARBON);
        let closed: Vec<_> =
            corners.iter().chain(&corners[..1]).map(|&spot| self.at(to_vec2(spot))).collect();
        self.canvas.path(&closed, self.unit().clamp(0.8, 1.6), CARBON);
    }

    fn fill(&mut self, corners: &[Spot], color: impl Fn(&Self, Vec2) -> Color) {
        const MAX_CORNERS: usize = 12;
        let mut points = [(Vec2::ZERO, Color::CLEAR); MAX_CORNERS];
        for (point, &corner) in points.iter_mut().zip(corners) {
            *point = (self.at(to_vec2(corner)), color(self, to_vec2(corner)));
        }
        self.canvas.shaded(corners.len().min(MAX_CORNERS), |index| points[index]);
    }

    /// Draws a tube whose `width` is in percent of the craft's shorter side.
    pub(super) fn strut(&mut self, from: Spot, to: Spot, width: f32, paint: Color) {
        self.tube(to_vec2(from), to_vec2(to), width, paint);
    }

    pub(super) fn tube(&mut self, from: Vec2, to: Vec2, width: f32, paint: Color) {
        let ends = [from, to].map(|end| (self.at(end), self.lit(paint, vec2(end.x / 160.0, 0.1), end)));
        self.canvas.stroke(2, width * self.unit(), |index| ends[index]);
    }

    /// Returns the position of a knee, which bends outward as the legs flex.
    pub(super) fn knee(&self, spot: Spot) -> Vec2 {
        to_vec2(spot) + vec2(55.0, 35.0) * self.body.flex
    }

    /// Draws the right foot, which ends at the corner of the collision outline.
    pub(super) fn foot(&mut self, paint: Color) {
        self.plate(&[[39, 0], [50, 0], [47, 4], [42, 4]], paint, vec2(0.2, 0.4));
    }

    /// Draws a shaded disc that stays round whatever the craft's proportions are.
    pub(super) fn stud(&mut self, spot: Vec2, radius: f32, paint: Color) {
        let (lit, dim) =
            (self.lit(paint, self.sun * vec2(self.side, 1.0), spot), self.lit(paint, -Vec2::Y * 0.7, spot));
        let radii = Vec2::splat(radius * self.unit());
        self.canvas.oval(self.at(spot), radii, |way| lit.mix(dim.shade(0.7), 0.5 + 0.5 * way.y));
    }

    /// Draws a round window in a frame.
    pub(super) fn porthole(&mut self, spot: Spot, radius: f32, frame: Color) {
        self.stud(to_vec2(spot), radius, frame);
        let (at, radius) = (self.at(to_vec2(spot)), 0.78 * radius * self.unit());
        let glint = GLINT.mix(GLASS, self.scorch);
        self.canvas
            .oval(at, Vec2::splat(radius), |way| GLASS.mix(glint, ease(-0.5, 1.3, 0.5 * way.x - way.y)));
        let shine = Color::WHITE.fade(0.85 * (1.0 - self.scorch));
        self.canvas.stroke(6, 0.16 * radius, |step| {
            let way = Vec2::from_angle(-1.5 + 0.25 * step as f32);
            (at + way * 0.68 * radius, shine.fade(if step % 5 == 0 { 0.2 } else { 1.0 }))
        });
    }

    /// Draws a lamp, which is off on a wreck and on a stranded craft.
    pub(super) fn lamp(&mut self, spot: Spot, radius: f32, color: Color) {
        let (at, radius) = (self.at(to_vec2(spot)), radius * self.unit());
        if self.body.is_powered {
            self.canvas.glow(at, 7.0 * radius, color.light(mix(0.4, 0.9, self.frame.palette.darkness)));
        }
        self.canvas.disc(at, radius, if self.body.is_powered { color + color.light(0.4) } else { CARBON });
    }

    /// Draws a flashing red light.
    pub(super) fn beacon(&mut self, spot: Spot) {
        let flash = ease(0.2, 0.8, (4.0 * self.frame.time).sin());
        self.lamp(spot, 1.7, Color::hex(0xff4a4a).shade(mix(0.55, 1.0, flash)));
    }
}

impl CraftBody {
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let mut pen = Pen::new(canvas, frame, self);
        self.design.parts.iter().for_each(|part| (part.draw)(&mut pen));
    }

    /// Draws a burnt `part` with its middle at `at`.
    pub fn draw_piece(&self, canvas: &mut Canvas, frame: &Frame, part: CraftPart) {
        let middle = from_centre(part.middle);
        let whole = Self { at: self.point(-middle.x, -middle.y), ..*self };
        let mut pen = Pen::new(canvas, frame, &whole);
        pen.scorch = 0.55;
        (part.draw)(&mut pen);
    }
}
