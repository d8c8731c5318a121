//! Small icons. The safe and unsafe marks differ in shape, so that nobody needs to tell green from red.

use std::f32::consts::{FRAC_PI_2, PI};

use super::Ui;
use crate::app::paint::{Color, Vec2, vec2};

impl Ui<'_> {
    /// A tick or a cross.
    pub fn mark(&mut self, at: Vec2, safe: bool) {
        let color = Color::safe_if(safe);
        if safe {
            let tick = [vec2(-5.0, 0.3), vec2(-1.6, 3.8), vec2(5.0, -4.2)];
            self.path(&tick.map(|point| at + point), 2.0, color);
        } else {
            for arm in [vec2(4.2, 4.2), vec2(4.2, -4.2)] {
                self.line(at - arm, at + arm, 2.0, color);
            }
        }
    }

    /// A [pointer](Self::pointer) with a dark edge, which can be seen against any sky.
    pub fn edged_pointer(&mut self, at: Vec2, towards: Vec2, size: f32, color: Color) {
        self.pointer(at, towards, size + 3.0, Color::PANEL.fade(0.85));
        self.pointer(at, towards, size, color);
    }

    /// A triangle that points along the unit vector `towards`.
    pub fn pointer(&mut self, at: Vec2, towards: Vec2, size: f32, color: Color) {
        let corners = [vec2(0.8, 0.0), vec2(-0.6, 0.85), vec2(-0.6, -0.85)];
        self.polygon(&corners.map(|corner| at + towards.rotate(corner) * size), color);
    }

    /// An arrow along the unit vector `towards`. Unlike a triangle, it is easy to read at any angle.
    pub fn arrow(&mut self, at: Vec2, towards: Vec2, color: Color) {
        let point = |along: f32, across: f32| at + towards.rotate(vec2(along, across));
        for (width, color) in [(6.0, Color::PANEL.fade(0.85)), (2.6, color)] {
            self.line(point(-9.0, 0.0), point(7.0, 0.0), width, color);
            self.path(&[point(1.0, -7.0), point(8.0, 0.0), point(1.0, 7.0)], width, color);
        }
    }

    pub fn star(&mut self, at: Vec2, radius: f32, earned: bool) {
        let corner = |index: usize| at + star_corner(index) * radius;
        if earned {
            self.grid(11, 2, |index, row| (if row == 0 { at } else { corner(index) }, Color::ATTENTION));
        }
        let color = if earned { Color::ATTENTION } else { Color::DIM.fade(0.7) };
        self.stroke(11, 1.1, |index| (corner(index), color));
    }

    /// The diamond that marks an ace, which is shown after the three stars.
    pub fn ace(&mut self, at: Vec2, radius: f32, earned: bool) {
        let corners = [vec2(0.0, -1.0), vec2(0.78, 0.0), vec2(0.0, 1.0), vec2(-0.78, 0.0), vec2(0.0, -1.0)];
        let corners = corners.map(|corner| at + corner * radius);
        match earned {
            true => self.polygon(&corners[..4], Color::SAFE),
            false => self.path(&corners, 1.1, Color::DIM.fade(0.7)),
        }
    }
}

/// A corner of a star of radius 1. Tips and notches alternate, clockwise from the top.
pub(crate) fn star_corner(index: usize) -> Vec2 {
    let reach = if index.is_multiple_of(2) { 1.0 } else { 0.45 };
    Vec2::from_angle((index % 10) as f32 * PI / 5.0 - FRAC_PI_2) * reach
}
