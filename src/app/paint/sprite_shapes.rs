//! Sprites on the canvas.

use macroquad::math::{Vec2, vec2};

use super::atlas::Atlas;
use super::{Canvas, Color, Sprite};

impl Canvas {
    /// A sprite with these half-sizes, turned so that its right points along the unit vector `facing`.
    pub fn turned(&mut self, sprite: Sprite, centre: Vec2, radii: Vec2, facing: Vec2, color: Color) {
        let (right, down) = (facing * radii.x, facing.perp() * radii.y);
        let corners = [-right - down, right - down, right + down, down - right].map(|corner| centre + corner);
        self.textured(corners, Atlas::uv(sprite.place()), [color; 4]);
    }

    /// A level sprite, tinted from `top` to `bottom`. A negative width mirrors it.
    pub fn sprite(&mut self, sprite: Sprite, centre: Vec2, radii: Vec2, top: Color, bottom: Color) {
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), Vec2::ONE, vec2(-1.0, 1.0)];
        self.textured(
            corners.map(|corner| centre + corner * radii),
            Atlas::uv(sprite.place()),
            [top, top, bottom, bottom],
        );
    }

    pub fn glow(&mut self, centre: Vec2, radius: f32, color: Color) {
        self.sprite(Sprite::Glow, centre, Vec2::splat(radius), color, color);
    }

    pub fn blur(&mut self, centre: Vec2, radii: Vec2, color: Color) {
        self.sprite(Sprite::Blur, centre, radii, color, color);
    }
}
