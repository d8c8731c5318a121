//! Draws shapes and sprites. A shape's edges fade out over one pixel, which is as smooth as multisampling and far
//! cheaper.

use std::f32::consts::{FRAC_PI_2, TAU};

use macroquad::math::{Rect, Vec2, vec2};

use super::atlas::Atlas;
use super::{Canvas, Color, Region, Sprite};

/// The number of points on each corner of a rounded rectangle.
const CORNER_POINTS: usize = 6;

impl Canvas {
    /// A convex polygon with a colour at each corner.
    pub fn shaded(&mut self, count: usize, corner: impl Fn(usize) -> (Vec2, Color)) {
        self.with_points(count, corner, Self::fill_points);
    }

    /// A convex polygon.
    pub fn polygon(&mut self, corners: &[Vec2], color: Color) {
        self.shaded(corners.len(), |index| (corners[index], color));
    }

    /// A line through `count` points, each with its own colour.
    pub fn stroke(&mut self, count: usize, width: f32, point: impl Fn(usize) -> (Vec2, Color)) {
        self.with_points(count, point, |canvas, points| canvas.stroke_points(points, width));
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

    /// A rectangle with hard edges.
    pub fn rectangle(&mut self, area: Rect, color: Color) {
        self.gradient(area, color, color);
    }

    /// A rectangle with hard edges, whose colour is blended from `top` to `bottom`.
    pub fn gradient(&mut self, area: Rect, top: Color, bottom: Color) {
        self.strip(2, |column| {
            let x = [area.x, area.right()][column];
            [(vec2(x, area.y), top), (vec2(x, area.bottom()), bottom)]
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

    /// Draws a sprite with the half-sizes `radii`, rotated so that its x axis points along the unit vector `facing`.
    pub fn turned(&mut self, sprite: Sprite, centre: Vec2, radii: Vec2, facing: Vec2, color: Color) {
        let (right, down) = (facing * radii.x, facing.perp() * radii.y);
        let corners = [-right - down, right - down, right + down, down - right].map(|corner| centre + corner);
        self.textured(corners, Atlas::uv(sprite.place()), [color; 4]);
    }

    /// Draws an unrotated sprite, tinted from `top` to `bottom`. A negative width mirrors it.
    pub fn sprite(&mut self, sprite: Sprite, centre: Vec2, radii: Vec2, top: Color, bottom: Color) {
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)];
        let corners = corners.map(|corner| centre + corner * radii);
        self.textured(corners, Atlas::uv(sprite.place()), [top, top, bottom, bottom]);
    }

    pub fn glow(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.sprite(Sprite::Glow, centre, Vec2::splat(radius), color, color);
    }

    pub fn blur(&mut self, centre: Vec2, radii: Vec2, color: Color) {
        self.sprite(Sprite::Blur, centre, radii, color, color);
    }

    /// Computes the points into the scratch buffer and passes them to `draw`, which reads each one several times.
    fn with_points(
        &mut self,
        count: usize,
        point: impl Fn(usize) -> (Vec2, Color),
        draw: impl FnOnce(&mut Self, &[(Vec2, Color)]),
    ) {
        let mut points = std::mem::take(&mut self.points);
        points.clear();
        points.extend((0..count).map(point));
        draw(self, &points);
        self.points = points;
    }

    fn fill_points(&mut self, corners: &[(Vec2, Color)]) {
        let Some((&(first, _), &(last, _))) = corners.first().zip(corners.last()) else { return };
        let twice_area: f32 =
            corners.windows(2).map(|side| (side[0].0 - first).perp_dot(side[1].0 - first)).sum();
        let half_pixel = -0.5 * self.pixel() * twice_area.signum();
        self.soft_fan(corners.len(), |index| {
            let (here, color) = corners[index];
            let before = if index == 0 { last } else { corners[index - 1].0 };
            let after = corners.get(index + 1).map_or(first, |corner| corner.0);
            let outward = mitre(before, here, after) * half_pixel;
            [(here - outward, color), (here + outward, Color::CLEAR)]
        });
    }

    fn stroke_points(&mut self, points: &[(Vec2, Color)], width: f32) {
        let (count, pixel) = (points.len(), self.pixel());
        // A line thinner than a pixel is drawn one pixel wide, and fainter.
        let (core, strength) = ((width - pixel).max(0.0) / 2.0, (width / pixel).min(1.0));
        let is_closed = count > 2 && points[0].0 == points[count - 1].0;
        let column = |index: usize| {
            let before = if index == 0 && is_closed { count - 2 } else { index.saturating_sub(1) };
            let after = if index + 1 == count && is_closed { 1 } else { (index + 1).min(count - 1) };
            let (here, color) = points[index];
            (here, mitre(points[before].0, here, points[after].0), color.fade(strength))
        };
        if core == 0.0 {
            return self.strip(count, |index| {
                let (here, across, color) = column(index);
                [(here - across * pixel, Color::CLEAR), (here, color), (here + across * pixel, Color::CLEAR)]
            });
        }
        self.strip(count, |index| {
            let (here, across, color) = column(index);
            let (inner, outer) = (across * core, across * (core + pixel));
            [
                (here - outer, Color::CLEAR),
                (here - inner, color),
                (here + inner, color),
                (here + outer, Color::CLEAR),
            ]
        });
    }

    fn sides_for(&self, radius: f32) -> usize {
        (5.0 + 5.0 * (radius * self.scale).sqrt()).min(72.0) as usize
    }
}

/// The outline of a rounded rectangle. It runs clockwise, and its last point repeats the first.
fn rounded_corners(area: Rect, radius: f32) -> [Vec2; 4 * CORNER_POINTS + 1] {
    // Keep the radius below half a side, so that neighbouring corners do not cross when feathering moves them inward.
    let radius = radius.min((0.5 * area.w.min(area.h) - 0.25).max(0.0));
    let reach = area.size() / 2.0 - radius;
    std::array::from_fn(|index| {
        let (corner, step) = (index / CORNER_POINTS % 4, index % CORNER_POINTS);
        let side = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)][corner];
        let angle = FRAC_PI_2 * (corner as f32 + step as f32 / (CORNER_POINTS - 1) as f32);
        area.center() + side * reach + Vec2::from_angle(angle) * radius
    })
}

/// The mitre offset at the corner `here`, which is one unit away from both edges. It is shortened at a sharp corner.
#[inline]
pub(crate) fn mitre(before: Vec2, here: Vec2, after: Vec2) -> Vec2 {
    let (inward, onward) = ((here - before).normalize_or_zero(), (after - here).normalize_or_zero());
    if inward == Vec2::ZERO || onward == Vec2::ZERO {
        return (inward + onward).perp();
    }
    let mean = (inward + onward) / 2.0;
    mean.perp() / mean.length_squared().max(0.25)
}
