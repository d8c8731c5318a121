//! The cannon: a bronze barrel on a field carriage. It is far larger than life, so that its angle can be read.

use std::f32::consts::TAU;

use crate::app::paint::{Canvas, Color, Vec2, ease, vec2};
use crate::app::view::frame::Frame;
use crate::modes::cannon::CARRIAGE_M;

const BRONZE: Color = Color::hex(0xd9a24a);
const PAINT: Color = Color::hex(0xc2452d);
const WOOD: Color = Color::hex(0xe0b27a);
const IRON: Color = Color::hex(0x39405a);
/// The barrel's length from pivot to muzzle, in metres. The ball starts to fall at the pivot, so it would drop through
/// the side of a longer barrel.
pub(crate) const BARREL_M: f32 = 12.0;
/// The radii of the ball and the wheel, in metres.
pub(super) const BALL_M: f32 = 1.5;
const WHEEL_M: f32 = 5.2;
const SPOKES: usize = 10;
/// How far a shot throws the carriage back, in metres.
const RECOIL_M: f32 = 4.0;
/// The barrel's sections in drawing order: where each starts and ends, and its radius at both ends, in metres.
const TUBES: [([f32; 2], [f32; 2]); 7] = [
    ([-5.6, 4.0], [2.9, 2.6]),
    ([4.0, 9.4], [2.45, 2.2]),
    ([9.4, 11.2], [2.2, 2.7]),
    ([-6.0, -4.9], [3.2, 3.2]),
    ([3.5, 4.5], [2.85, 2.85]),
    ([8.4, 9.1], [2.5, 2.5]),
    ([11.1, BARREL_M], [2.9, 2.9]),
];

#[derive(Clone, Copy, Debug)]
pub(super) struct Gun {
    /// The position of the barrel's pivot when there is no recoil, in metres.
    pub pivot: Vec2,
    /// The barrel's elevation, in radians.
    pub angle: f32,
    /// The time since the last shot, in seconds.
    pub since_fired: f32,
}

impl Gun {
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        // The gun leaps back, and then rolls slowly forward again.
        let recoil = RECOIL_M * (1.0 - (-22.0 * self.since_fired).exp()) * ease(1.7, 0.35, self.since_fired);
        let pivot = self.pivot - vec2(recoil, 0.0);
        let light = frame.palette.white().mix(Color::WHITE, 0.45) + frame.light.on(pivot).fade(0.6);
        self.draw_lantern(canvas, frame, light);
        draw_barrel(canvas, frame, pivot, Vec2::from_angle(self.angle), BRONZE * light);
        draw_carriage(canvas, frame, pivot, light);
        draw_wheel(canvas, frame, pivot + vec2(0.6, WHEEL_M - CARRIAGE_M as f32), recoil / WHEEL_M, light);
    }

    /// Draws the lantern that hangs behind the gun, and the pile of cannonballs under it.
    fn draw_lantern(&self, canvas: &mut Canvas, frame: &Frame, light: Color) {
        let at = |x: f32, y: f32| frame.camera.at(self.pivot + vec2(x, y - CARRIAGE_M as f32));
        let zoom = frame.camera.zoom;
        let post = [at(-28.0, 0.0), at(-28.0, 17.0), at(-26.8, 18.4), at(-24.6, 18.4), at(-24.6, 16.8)];
        canvas.path(&post, 0.6 * zoom, IRON * light);
        frame.lamp(canvas, at(-24.6, 15.8), 0.9, Color::ATTENTION);
        for (x, row) in [(-1.0, 0.0), (0.0, 0.0), (1.0, 0.0), (-0.5, 1.0), (0.5, 1.0), (0.0, 2.0)] {
            let centre = at(-24.0 + 2.0 * BALL_M * x, BALL_M * (1.0 + 1.73 * row));
            sphere(canvas, centre, BALL_M * zoom, IRON.shade(1.3) * light);
        }
    }
}

pub(super) fn sphere(canvas: &mut Canvas, centre: Vec2, radius: f32, color: Color) {
    canvas.oval(centre, Vec2::splat(radius), |side| color.shade(0.8 - 0.35 * side.y));
    canvas.blur(centre + vec2(0.25, -0.4) * radius, Vec2::splat(0.55 * radius), color.light(0.8));
}

fn draw_barrel(canvas: &mut Canvas, frame: &Frame, pivot: Vec2, axis: Vec2, metal: Color) {
    let at = |along: f32, across: f32| frame.camera.at(pivot + axis.rotate(vec2(along, across)));
    sphere(canvas, at(-8.6, 0.0), 1.1 * frame.camera.zoom, metal);
    sphere(canvas, at(-5.4, 0.0), 2.6 * frame.camera.zoom, metal.shade(0.85));
    for (along, radius) in TUBES {
        let corners = [(0, 1.0), (1, 1.0), (1, -1.0), (0, -1.0)];
        canvas.shaded(4, |index| {
            let (end, side) = corners[index];
            (at(along[end], side * radius[end]), metal.shade(0.58 + 0.27 * side))
        });
        canvas.grid(2, 3, |end, row| {
            let (across, shine) = [(0.85, 0.0), (0.45, 0.55), (-0.2, 0.0)][row];
            (at(along[end], across * radius[end]), metal.mix(Color::WHITE, 0.4).light(shine))
        });
    }
}

fn draw_carriage(canvas: &mut Canvas, frame: &Frame, pivot: Vec2, light: Color) {
    let (at, zoom) = (|x: f32, y: f32| frame.camera.at(pivot + vec2(x, y)), frame.camera.zoom);
    let (ground, paint) = (-CARRIAGE_M as f32, PAINT * light);
    let trail = [(-3.0, -2.6), (0.0, -6.2), (-14.0, ground), (-16.5, ground), (-16.5, ground + 1.7)];
    let cheek = [(-2.0, 0.4), (2.0, 0.4), (3.2, -6.0), (-4.6, -6.0)];
    for part in [&trail[..], &cheek] {
        canvas.shaded(part.len(), |index| {
            let (x, y) = part[index];
            (at(x, y), paint.shade(1.0 + 0.04 * y))
        });
    }
    canvas.line(at(-3.2, -2.8), at(-16.5, ground + 1.7), 0.4 * zoom, paint.shade(1.35));
    for (top, bottom) in [((-8.2, -4.8), (-7.0, -8.1)), ((-12.8, -6.7), (-11.9, -9.4))] {
        canvas.line(at(top.0, top.1), at(bottom.0, bottom.1), 0.7 * zoom, IRON * light);
    }
    sphere(canvas, at(0.0, 0.0), 1.2 * zoom, IRON.shade(1.4) * light);
}

fn draw_wheel(canvas: &mut Canvas, frame: &Frame, axle: Vec2, turn: f32, light: Color) {
    let (centre, zoom, wood) = (frame.camera.at(axle), frame.camera.zoom, WOOD * light);
    for spoke in 0..SPOKES {
        let out = Vec2::from_angle(turn + TAU * spoke as f32 / SPOKES as f32) * (WHEEL_M - 0.8);
        canvas.line(centre, frame.camera.at(axle + out), 0.5 * zoom, wood.shade(0.85));
    }
    canvas.ring(centre, Vec2::splat((WHEEL_M - 0.85) * zoom), 0.9 * zoom, wood);
    canvas.ring(centre, Vec2::splat((WHEEL_M - 0.25) * zoom), 0.5 * zoom, IRON * light);
    sphere(canvas, centre, 1.15 * zoom, BRONZE * light);
}
