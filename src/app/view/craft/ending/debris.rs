//! The pieces of a craft that has exploded, which tumble, bounce, ride on a deck or sink.

use crate::app::paint::{Canvas, Vec2, catch_up, mix, vec2};
use crate::app::view::fleet::{CraftBody, CraftPart, from_centre};
use crate::app::view::frame::Frame;
use crate::app::view::particles::{Particle, ParticleKind};
use crate::app::view::scenery::Scenery;
use crate::flight::Material;

/// The speed of the fastest pieces, in craft spans per second.
const SCATTER: f32 = 0.75;

#[derive(Clone, Debug)]
pub(super) struct Fragment {
    part: CraftPart,
    /// A copy of the craft's body that is used to draw this piece, with `at` moved to the piece's centre.
    body: CraftBody,
    velocity: Vec2,
    /// The angular velocity, in radians per second.
    spin: f32,
    sunk: bool,
}

impl Fragment {
    /// Breaks a craft into pieces. Each has `velocity`, plus a random one roughly along the unit vector `away`.
    pub fn scatter(body: &CraftBody, velocity: Vec2, away: Vec2, scenery: &mut Scenery) -> Vec<Self> {
        let (tumble, fan, slowest) =
            if scenery.particles.landscape.has_air() { (1.0, 0.75, 0.3) } else { (0.5, 1.1, 0.6) };
        let random = &mut scenery.particles.random;
        let piece = |&part: &CraftPart| {
            let outward = vec2(from_centre(part.middle).x, 0.0);
            Self {
                part,
                body: CraftBody { at: body.spot(part.middle), flex: 0.0, is_powered: false, ..*body },
                velocity: velocity
                    + ((-away.perp()).rotate(random.upward(fan)) * random.between(slowest, 1.0) + outward)
                        * SCATTER
                        * body.span(),
                spin: random.sign() * random.between(1.5, 6.0) * tumble,
                sunk: false,
            }
        };
        body.design.wreck.unwrap_or(body.design.parts).iter().map(piece).collect()
    }

    pub fn update(&mut self, scenery: &mut Scenery, dt: f32) {
        let (span, before, body) = (self.body.span(), self.body.at, &mut self.body);
        body.at += self.velocity * dt;
        body.tilt += self.spin * dt;
        if self.sunk {
            self.velocity = self.velocity.lerp(vec2(0.0, -0.07 * span), catch_up(dt, 0.25));
            self.spin *= 1.0 - catch_up(dt, 0.6);
            return;
        }
        self.velocity.y -= scenery.particles.gravity * dt;
        let girth = self.part.girth as f32 / 100.0 * body.size.min_element();
        let floor = scenery.floor(vec2(body.at.x, before.y));
        let depth = floor.height + girth - body.at.y;
        if depth < 0.0 {
            if self.velocity.y > 0.0 && body.at.y + girth > scenery.roof(before) {
                self.velocity.y *= -0.4;
            }
            self.trail_smoke(scenery, dt);
        } else if floor.material == Material::Water || scenery.is_under_water(body.at) {
            self.sunk = true;
            scenery.particles.splash(vec2(body.at.x, scenery.water(body.at.x)), 0.3 * span, 0.4);
        } else if let Some(way) = scenery.downhill(body.at, girth) {
            self.velocity = vec2(way * 0.12 * span, self.velocity.y.max(-0.5 * span));
            body.at.x = before.x + self.velocity.x * dt;
            body.at.y = body.at.y.max(floor.height.min(before.y));
        } else if floor.height >= before.y {
            // The piece has hit a wall, so it bounces back.
            self.velocity.x *= -0.4;
            body.at.x = before.x;
            body.at.y = body.at.y.max(scenery.floor(before).height.min(before.y));
        } else {
            let floor_speed = scenery.floor_velocity(body.at, floor.material).x;
            body.at.y += depth;
            self.velocity = vec2(mix(self.velocity.x, floor_speed, 0.35), (-0.3 * self.velocity.y).max(0.0));
            // The piece rolls over until it lies on its side.
            self.spin = mix(self.spin, 2.5 * (2.0 * body.tilt).sin(), 0.5);
        }
    }

    fn trail_smoke(&self, scenery: &mut Scenery, dt: f32) {
        if self.spin.abs() > 1.0 && scenery.particles.landscape.has_air() {
            let span = self.body.span();
            scenery.particles.emit(24.0 * dt, |random| Particle {
                kind: ParticleKind::Soot,
                at: self.body.at,
                velocity: random.within(0.03 * span),
                radius: [0.03 * span, 0.1 * span],
                life: random.between(0.6, 1.3),
                opacity: 0.45,
            });
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        self.body.draw_piece(canvas, frame, self.part);
    }
}
