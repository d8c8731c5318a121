//! The axes in which a deck and its fittings are drawn, and what every deck has: plating and landing lights.

use crate::app::paint::{Canvas, Color, Vec2, ease, vec2};
use crate::app::view::frame::{Frame, Landscape};
use crate::app::view::place;
use crate::flight::Boat;

pub(super) const HULL_DARK: Color = Color::hex(0x1b2238);
/// The colour of the lamps on a deck that is not the target.
pub(super) const IDLE_LAMP: Color = Color::hex(0xd99a48);
/// The fraction of the deck's length that is painted as the target.
pub(super) const TARGET_FRACTION: f32 = 0.3;

/// Maps a deck's local coordinates to points in the picture. `along` runs from -1 to 1 between the deck's ends. `up` is
/// measured in *units*, the scale at which the deck's fittings are drawn.
#[derive(Clone, Copy)]
pub(in crate::app::view) struct DeckAxes {
    middle: Vec2,
    along: Vec2,
    up: Vec2,
}

impl DeckAxes {
    /// A unit is `unit_m` metres long, unless that would make the fittings too small to see.
    pub fn new(frame: &Frame, deck: &Boat, unit_m: f32) -> Self {
        let direction = vec2(1.0, -deck.slope as f32).normalize();
        let unit = (unit_m * frame.camera.zoom).max(1.25 * frame.camera.backdrop_scale().min(1.0));
        Self {
            middle: frame.camera.at(place(deck.x, deck.y)),
            along: direction * deck.length as f32 / 2.0 * frame.camera.zoom,
            up: -direction.perp() * unit,
        }
    }

    /// Returns axes for something that stands at `foot`, with both coordinates in units of `unit` points. `facing` is 1
    /// for `along` to run to the right, and -1 to mirror it. `lean` is in radians, clockwise.
    pub fn standing(foot: Vec2, unit: f32, facing: f32, lean: f32) -> Self {
        let right = Vec2::from_angle(lean) * unit;
        Self { middle: foot, along: right * facing, up: -right.perp() }
    }

    /// Returns axes for a structure that stands at `middle`, with both coordinates measured in units.
    pub fn site(&self, middle: Vec2) -> Self {
        Self { middle, along: self.up.perp(), up: self.up }
    }

    pub fn at(&self, along: f32, up: f32) -> Vec2 {
        self.middle + self.along * along + self.up * up
    }

    /// The length of one unit, in points.
    pub fn unit(&self) -> f32 {
        self.up.length()
    }

    /// Half the deck's length, in units.
    pub fn reach(&self) -> f32 {
        self.along.length() / self.unit()
    }

    pub fn block(&self, canvas: &mut Canvas, along: [f32; 2], up: [f32; 2], top: Color, bottom: Color) {
        let corners = [(0, 1, top), (1, 1, top), (1, 0, bottom), (0, 0, bottom)];
        canvas.shaded(4, |index| {
            let (end, level, color) = corners[index];
            (self.at(along[end], up[level]), color)
        });
    }

    /// Draws a convex polygon. `color` gives each corner's colour from its coordinates.
    pub fn shape(&self, canvas: &mut Canvas, corners: &[[f32; 2]], color: impl Fn(f32, f32) -> Color) {
        canvas.shaded(corners.len(), |index| {
            let [along, up] = corners[index];
            (self.at(along, up), color(along, up))
        });
    }

    /// Draws a line that is `width` units thick.
    pub fn bar(&self, canvas: &mut Canvas, from: [f32; 2], to: [f32; 2], width: f32, color: Color) {
        canvas.line(self.at(from[0], from[1]), self.at(to[0], to[1]), width * self.unit(), color);
    }

    /// Draws a window, which is lit when the sky is dark.
    pub fn window(&self, canvas: &mut Canvas, frame: &Frame, along: [f32; 2], up: [f32; 2]) {
        let glass =
            hazy(frame, HULL_DARK).mix(Color::hex(0xffc860), 0.9 * ease(0.1, 0.5, frame.palette.darkness));
        self.block(canvas, along, up, glass, glass);
    }

    pub fn beacon(&self, canvas: &mut Canvas, frame: &Frame, at: Vec2) {
        frame.beacon(canvas, at, 0.5 * self.unit() / frame.camera.zoom);
    }

    /// Draws the curtain of light, `height` units tall, that marks the deck to land on.
    pub fn draw_curtain(&self, canvas: &mut Canvas, height: f32, color: Color) {
        canvas.grid(4, 3, |column, row| {
            let along = [-1.03, -0.97, 0.97, 1.03][column];
            let strength = if column % 3 == 0 { 0.0 } else { [1.0, 0.3, 0.0][row] };
            (self.at(along, [0.0, 0.31, 1.0][row] * height), color.fade(strength))
        });
    }

    /// Draws a mast at each end of the deck, with a lamp of `radius` units on top.
    pub fn draw_masts(&self, canvas: &mut Canvas, frame: &Frame, height: f32, radius: f32, signal: Color) {
        let (thin, paint) = ((0.32 * self.unit()).max(1.0), frame.palette.white().shade(0.8));
        for end in [-0.98, 0.98] {
            canvas.line(self.at(end, 0.0), self.at(end, height), thin, paint);
            frame.lamp(canvas, self.at(end, height), radius * self.unit() / frame.camera.zoom, signal);
        }
    }

    /// Draws the bright line whose top edge is the landing surface in the rules. `thickness` is in points.
    pub fn draw_plating(&self, canvas: &mut Canvas, frame: &Frame, thickness: f32) {
        const PLATES: usize = 20;
        let thickness = thickness.max(3.0 * frame.camera.backdrop_scale().min(1.0));
        let plates: [_; PLATES + 1] = std::array::from_fn(|plate| {
            let along = 2.0 * plate as f32 / PLATES as f32 - 1.0;
            let paint =
                if along.abs() <= TARGET_FRACTION + 0.01 { Color::ATTENTION } else { frame.palette.lit };
            let light = frame.light.on(frame.camera.place(self.at(along, 0.0)));
            (self.at(along, -0.5 * thickness / self.unit()), paint + light)
        });
        canvas.line(plates[0].0, plates[PLATES].0, thickness + 2.2, HULL_DARK.shade(0.5));
        canvas.stroke(plates.len(), thickness, |plate| plates[plate]);
    }
}

/// Fades `paint` into the haze, so that a structure behind the plane of the flight is not mistaken for an obstacle.
pub(in crate::app::view) fn hazy(frame: &Frame, paint: Color) -> Color {
    let palette = &frame.palette;
    // Each world's haze is the colour of what lies behind its decks.
    let (haze, depth) = match palette.landscape {
        Landscape::Coast | Landscape::Ice => (palette.sky[3].mix(palette.shaded, 0.55), 0.36),
        Landscape::Moon => (palette.shaded, 0.1),
        Landscape::Mars => (palette.shaded, 0.12),
    };
    (paint * palette.white().mix(palette.lit, 1.0 - 1.7 * depth)).mix(haze, depth)
}
