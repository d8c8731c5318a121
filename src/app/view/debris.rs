//! The pieces of a rocket that has burst: they tumble, bounce, ride the deck or sink.

use super::particles::{Particle, ParticleKind};
use super::rocket::{CraftBody, Part};
use super::scenery::{Frame, Scenery};
use crate::app::paint::{Canvas, Vec2, catch_up, mix, vec2};
use crate::flight::Material;

/// Each part, and its own middle on the rocket.
const PARTS: [(Part, Vec2); 7] = [
    (Part::Body(-0.5, -0.24), vec2(0.0, -0.33)),
    (Part::Body(-0.24, -0.08), vec2(0.0, -0.16)),
    (Part::Body(-0.08, 0.17), vec2(0.0, 0.045)),
    (Part::Body(0.17, 0.33), vec2(0.0, 0.25)),
    (Part::Body(0.33, 0.5), vec2(0.0, 0.41)),
    (Part::Leg(-1.0), vec2(-0.3, -0.34)),
    (Part::Leg(1.0), vec2(0.3, -0.34)),
];

#[derive(Clone, Debug)]
pub(super) struct Piece {
    part: Part,
    middle: Vec2,
    /// The rocket as it would be if this piece were still on it, with `at` moved to the piece's middle.
    body: CraftBody,
    velocity: Vec2,
    /// Radians a second.
    spin: f32,
    sunk: bool,
}

impl Piece {
    pub fn scatter(body: &CraftBody, velocity: Vec2, scenery: &mut Scenery) -> Vec<Self> {
        let random = &mut scenery.particles.random;
        let speed = 5.2 * body.size.y.sqrt();
        let piece = |(part, middle): (Part, Vec2)| Self {
            part,
            middle,
            body: CraftBody { at: body.point(middle.x, middle.y), flex: 0.0, ..*body },
            velocity: velocity
                + (random.upward(0.75) * random.between(0.3, 1.0) + vec2(middle.x, 0.0)) * speed,
            spin: random.sign() * random.between(1.5, 6.0),
            sunk: false,
        };
        PARTS.map(piece).into()
    }

    pub fn update(&mut self, scenery: &mut Scenery, fall: f32, dt: f32) {
        let (height, body) = (self.body.size.y, &mut self.body);
        body.at += self.velocity * dt;
        body.tilt += self.spin * dt;
        if self.sunk {
            self.velocity = self.velocity.lerp(vec2(0.0, -0.07 * height), catch_up(dt, 0.25));
            self.spin *= 1.0 - catch_up(dt, 0.6);
            return;
        }
        self.velocity.y -= fall * dt;
        let (surface, material) = scenery.surface(body.at.x);
        let depth = surface + 0.16 * body.size.x - body.at.y;
        if depth < 0.0 {
            scenery.particles.emit(if self.spin.abs() > 1.0 { 24.0 * dt } else { 0.0 }, |random| Particle {
                kind: ParticleKind::Soot,
                at: body.at,
                velocity: random.within(0.03 * height),
                radius: [0.03 * height, 0.1 * height],
                life: random.between(0.6, 1.3),
                opacity: 0.45,
            });
        } else if material == Material::Water || body.at.y < scenery.water(body.at.x) {
            self.sunk = true;
            scenery.particles.splash(vec2(body.at.x, scenery.water(body.at.x)), 0.3 * height, 0.4);
        } else if depth > 0.15 * height {
            // It has run into the side of something.
            self.velocity.x *= -0.4;
            body.at.x += 3.0 * self.velocity.x * dt;
        } else {
            let floor_speed = if material == Material::Deck { scenery.boat.vx as f32 } else { 0.0 };
            body.at.y += depth;
            self.velocity = vec2(mix(self.velocity.x, floor_speed, 0.35), (-0.3 * self.velocity.y).max(0.0));
            // It rolls over until it lies on its side.
            self.spin = mix(self.spin, 2.5 * (2.0 * body.tilt).sin(), 0.5);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let whole = CraftBody { at: self.body.point(-self.middle.x, -self.middle.y), ..self.body };
        whole.draw_part(canvas, frame, self.part);
    }
}
