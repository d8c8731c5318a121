//! The lights that move: the flame, and the lamp that a craft switches on in a cave.

use super::Land;
use crate::app::paint::{Canvas, Color, MeshPoint, Vec2, catch_up, ease, mix, vec2};
use crate::app::view::frame::{Frame, PointLight};
use crate::app::view::random::{jitter, scatter};

const LAMP_LIGHT: Color = Color::hex(0xc8e2f4);
/// How far the lamp shines, in craft spans.
const LAMP_REACH: f32 = 9.0;
/// The angle from the middle of the beam to its edge, in radians.
const BEAM_SPREAD: f32 = 0.36;
const MOTES: f32 = 130.0;
const BEAM_RAYS: usize = 21;
/// Below this speed of the craft, in m/s, the lamp turns more slowly.
const FULL_TURN_SPEED: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lamp {
    pub at: Vec2,
    /// The direction of the beam, as a unit vector.
    pub direction: Vec2,
    /// The brightness, from 0 to 1. It fades out when the flight is over.
    pub power: f32,
}

impl Lamp {
    /// Returns the lamp's state `dt` seconds after `before`. The beam turns towards the craft's direction of travel.
    pub fn advance(before: Option<Self>, at: Vec2, velocity: Vec2, is_lit: bool, dt: f32) -> Self {
        let ahead = (velocity + vec2(0.0, -0.3 * velocity.x.abs())).normalize_or(vec2(0.8, -0.6));
        let Some(before) = before else { return Self { at, direction: ahead, power: 1.0 } };
        let turn = before.direction.perp_dot(ahead).atan2(before.direction.dot(ahead));
        let fraction = catch_up(dt, 0.5) * ease(0.0, FULL_TURN_SPEED, velocity.length());
        Self {
            at,
            direction: before.direction.rotate(Vec2::from_angle(turn * fraction)).normalize_or(ahead),
            power: mix(before.power, f32::from(is_lit), catch_up(dt, 0.3)),
        }
    }
}

/// The moving lights of one frame, as they fall on the land.
pub(crate) struct Lighting {
    flame: PointLight,
    lamp: Lamp,
    /// How strongly the lamp shows, from 0 in the open, where it is off, to 1 in a dark cave.
    darkness: f32,
    /// How far the lamp shines, in metres.
    reach: f32,
}

impl Lighting {
    pub fn new(frame: &Frame, land: &Land, lamp: Option<Lamp>) -> Self {
        let rocket = &frame.world.config().rocket;
        let mut flame = frame.light;
        // The flame's colour is made more saturated, or it would turn blue ice grey.
        flame.color = flame.color * flame.color.mix(Color::WHITE, 0.35);
        // Eyes that are used to the dark see a flame's light much farther off.
        flame.reach *= mix(1.3, 2.4, land.darkness(flame.at));
        Self {
            flame,
            lamp: lamp.unwrap_or(Lamp { at: Vec2::ZERO, direction: Vec2::X, power: 0.0 }),
            darkness: lamp.map_or(0.0, |lamp| lamp.power * ease(0.2, 0.6, land.darkness(lamp.at))),
            reach: LAMP_REACH * rocket.width.max(rocket.height) as f32,
        }
    }

    #[inline]
    pub fn lit(&self, point: &MeshPoint) -> Color {
        point.color + (self.flame_on(point.at) + self.lamp_on(point.at)).fade(point.gloss)
    }

    /// The light on a surface that faces `outward`.
    pub fn on_face(&self, at: Vec2, outward: Vec2) -> Color {
        let faces = |light: Vec2| f32::from(outward.dot(light - at) > 0.0);
        self.flame_on(at).fade(0.3 + 0.7 * faces(self.flame.at))
            + self.lamp_on(at).fade(1.3 * faces(self.lamp.at))
    }

    /// Draws the lamp's beam, cut short where it meets the land.
    pub fn draw_beam(&self, canvas: &mut Canvas, frame: &Frame, land: &Land) {
        const ALONG: [f32; 6] = [0.0, 0.1, 0.25, 0.45, 0.7, 1.0];
        if self.darkness == 0.0 {
            return;
        }
        let (mut direction, mut length) = (Vec2::X, 0.0);
        canvas.grid(BEAM_RAYS, ALONG.len(), |ray, row| {
            let across = 2.0 * ray as f32 / (BEAM_RAYS - 1) as f32 - 1.0;
            if row == 0 {
                direction = self.lamp.direction.rotate(Vec2::from_angle(BEAM_SPREAD * across));
                length = land.raycast(self.lamp.at, direction, self.reach) / self.reach + 0.01;
            }
            let along = ALONG[row].min(length).min(1.0);
            let strength = 0.2 * self.darkness * ease(1.0, 0.35, across.abs()) * (1.0 - along).powi(2);
            (frame.camera.at(self.lamp.at + direction * along * self.reach), LAMP_LIGHT.light(strength))
        });
    }

    /// Draws the dust that floats in a cave, which shows only where light falls on it.
    pub fn draw_motes(&self, canvas: &mut Canvas, frame: &Frame) {
        if self.darkness == 0.0 {
            return;
        }
        let field = Vec2::splat(2.0 * self.reach);
        for number in 0..(MOTES * frame.detail) as usize {
            let drift = vec2(0.4 * jitter(number, 70), -mix(0.2, 0.8, scatter(number, 71))) * frame.time;
            let home = vec2(scatter(number, 72), scatter(number, 73)) * field + drift;
            let at = self.lamp.at + (home - self.lamp.at).rem_euclid(field) - self.reach;
            let light = (self.lamp_on(at).fade(1.6) + self.flame_on(at))
                .fade(self.darkness * ease(self.reach, 0.7 * self.reach, at.distance(self.lamp.at)));
            canvas.blur(frame.camera.at(at), Vec2::splat((0.3 * frame.camera.zoom).min(2.4)), light);
        }
    }

    fn flame_on(&self, at: Vec2) -> Color {
        let is_near = at.distance_squared(self.flame.at) < 36.0 * self.flame.reach * self.flame.reach;
        if is_near && self.flame.strength > 0.0 { self.flame.on(at) } else { Color::CLEAR }
    }

    fn lamp_on(&self, at: Vec2) -> Color {
        let offset = at - self.lamp.at;
        if self.darkness == 0.0 || offset.length_squared() > 2.0 * self.reach * self.reach {
            return Color::CLEAR;
        }
        let distance = offset.length().max(1e-3);
        let left = (1.0 - distance / (1.4 * self.reach)).max(0.0);
        let beam = ((offset.dot(self.lamp.direction) / distance - 0.8) / 0.2).max(0.0);
        // Some light spills in every direction, so that the player can see the walls beside the craft.
        Color::hex(0x58b0f0).light(self.darkness * left * (0.85 * beam * beam + 0.3 * left * left))
    }
}
