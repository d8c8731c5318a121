//! Shapes whose edges fade out over one pixel. That is as smooth as multisampling, and far cheaper.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::math::{Rect, Vec2, vec2};

use super::atlas::Atlas;
use super::{Canvas, Color, Region};

/// Points on each corner of a rounded rectangle.
const CORNER_POINTS: usize = 6;

impl Canvas {
    /// A convex polygon with a colour at each corner.
    pub fn shaded(&mut self, count: usize, corner: impl Fn(usize) -> (Vec2, Color)) {
        let at = |index: usize| corner(index % count).0;
        let twice_area: f32 =
            (1..count).map(|index| (at(index) - at(0)).perp_dot(at(index + 1) - at(0))).sum();
        let half_pixel = -0.5 * self.pixel() * twice_area.signum();
        let first = self.reserve(2 * count, 9 * count);
        for index in 0..count {
            let (here, color) = corner(index);
            let outward = mitre(at(index + count - 1), here, at(index + 1)) * half_pixel;
            self.vertex(here - outward, Atlas::SOLID, color);
            self.vertex(here + outward, Atlas::SOLID, Color::CLEAR);
            let (inner, next) = (first + 2 * index as u16, first + 2 * ((index + 1) % count) as u16);
            self.join([inner, inner + 1, next + 1, next]);
            if index > 0 && index + 1 < count {
                self.triangle([first, inner, next]);
            }
        }
    }

    /// A convex polygon.
    pub fn polygon(&mut self, corners: &[Vec2], color: Color) {
        self.shaded(corners.len(), |index| (corners[index], color));
    }

    /// A line through `count` points, each with its own colour.
    pub fn stroke(&mut self, count: usize, width: f32, point: impl Fn(usize) -> (Vec2, Color)) {
        let pixel = self.pixel();
        // A line thinner than a pixel is drawn one pixel wide, and fainter.
        let (core, strength) = ((width - pixel).max(0.0) / 2.0, (width / pixel).min(1.0));
        let closed = count > 2 && point(0).0 == point(count - 1).0;
        let mut column = (Vec2::ZERO, Vec2::ZERO, Color::CLEAR);
        self.grid(count, 4, |index, row| {
            if row == 0 {
                let (here, color) = point(index);
                let before = if index == 0 && closed { count - 2 } else { index.saturating_sub(1) };
                let after = if index + 1 == count && closed { 1 } else { (index + 1).min(count - 1) };
                column = (here, mitre(point(before).0, here, point(after).0), color.fade(strength));
            }
            let (here, across, color) = column;
            let reach = [-core - pixel, -core, core, core + pixel][row];
            (here + across * reach, if row == 0 || row == 3 { Color::CLEAR } else { color })
        });
    }

    pub fn path(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.stroke(points.len(), width, |index| (points[index], color));
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.path(&[from, to], width, color);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.oval(centre, Vec2::splat(radius), |_| color);
    }

    /// An ellipse, coloured by the direction from its centre.
    pub fn oval(&mut self, centre: Vec2, radii: Vec2, color: impl Fn(Vec2) -> Color) {
        let count = self.sides_for(radii.max_element());
        self.shaded(count, |index| {
            let direction = Vec2::from_angle(TAU * index as f32 / count as f32);
            (centre + direction * radii, color(direction))
        });
    }

    pub fn ring(&mut self, centre: Vec2, radii: Vec2, width: f32, color: Color) {
        let count = self.sides_for(radii.max_element());
        let at = |index| centre + Vec2::from_angle(TAU * (index % count) as f32 / count as f32) * radii;
        self.stroke(count + 1, width, |index| (at(index), color));
    }

    /// A rectangle with hard edges, blended from `top` to `bottom`.
    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        self.grid(2, 2, |column, row| {
            (area.point() + area.size() * vec2(column as f32, row as f32), [top, bottom][row])
        });
    }

    pub fn rounded(&mut self, area: Rect, radius: f32, color: Color) {
        if area.w > 0.0 && area.h > 0.0 {
            self.note(area, || Region::Panel(color.0.w));
            self.polygon(&rounded_corners(area, radius)[1..], color);
        }
    }

    pub fn rounded_outline(&mut self, area: Rect, radius: f32, width: f32, color: Color) {
        self.path(&rounded_corners(area, radius), width, color);
    }

    fn sides_for(&self, radius: f32) -> usize {
        (5.0 + 5.0 * (radius * self.scale).sqrt()).min(72.0) as usize
    }
}

/// Clockwise, and closed: the first point is also the last.
fn rounded_corners(area: Rect, radius: f32) -> [Vec2; 4 * CORNER_POINTS + 1] {
    // Short of a half, so that points on two corners stay in order when the soft edge moves them inward.
    let radius = radius.min((0.5 * area.w.min(area.h) - 0.25).max(0.0));
    let reach = area.size() / 2.0 - radius;
    std::array::from_fn(|index| {
        let (corner, step) = (index / CORNER_POINTS % 4, index % CORNER_POINTS);
        let side = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)][corner];
        let angle = FRAC_PI_2 * (corner as f32 + step as f32 / (CORNER_POINTS - 1) as f32);
        area.center() + side * reach + Vec2::from_angle(angle) * radius
    })
}

/// The step sideways from `here` that keeps one unit away from both edges, cut short at a sharp corner.
pub(crate) fn mitre(before: Vec2, here: Vec2, after: Vec2) -> Vec2 {
    let (inward, onward) = ((here - before).normalize_or_zero(), (after - here).normalize_or_zero());
    if inward == Vec2::ZERO || onward == Vec2::ZERO {
        return (inward + onward).perp();
    }
    let mean = (inward + onward) / 2.0;
    mean.perp() / mean.length_squared().max(0.25)
}
