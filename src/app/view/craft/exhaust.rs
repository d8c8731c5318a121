//! The flame, smoke and dust that the engine and the thrusters make.

use super::flame::{Flame, FlameColors};
use crate::app::paint::{Canvas, Color, Sprite, Vec2, catch_up, ease, mix, vec2};
use crate::app::view::fleet::CraftBody;
use crate::app::view::frame::{Frame, Landscape, PointLight};
use crate::app::view::particles::{Particle, ParticleKind};
use crate::app::view::scenery::Scenery;
use crate::config::Steering;
use crate::flight::{Material, Phase, Pose};

/// The number of smoke puffs that the boost leaves for each craft span that it travels.
const TRAIL_DENSITY: f32 = 21.0;
/// How far the exhaust stirs up a surface, in the craft's spans.
const BLAST_REACH: f32 = 2.1;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Exhaust {
    pub flame: Flame,
    /// The steering input, smoothed over time.
    pub steer: f32,
}

impl Exhaust {
    /// Advances by `dt` seconds with the controls in `pose`. With no pose, the engine and the thrusters are off.
    pub fn update(&mut self, scenery: &mut Scenery, body: &CraftBody, pose: Option<&Pose>, dt: f32) {
        let (throttle, steer) =
            pose.map_or((0.0, 0.0), |pose| (pose.rocket.throttle as f32, pose.rocket.steer as f32));
        // A lit engine always shows a flame, however low its throttle is.
        let level = if throttle > 0.0 { throttle.max(0.09) } else { 0.0 };
        let lag = if level > self.flame.level { 0.02 } else { 0.06 };
        self.flame.level = mix(self.flame.level, level, catch_up(dt, lag));
        self.steer = mix(self.steer, steer, catch_up(dt, 0.025));

        let (nozzle, down, height) = (body.tail(), -body.axis(), body.span());
        let landscape = scenery.particles.landscape;
        let struck = scenery.clearance(nozzle, down, BLAST_REACH * height);
        self.flame.clearance = struck;
        let length = self.flame.length(body);
        scenery.offer_light(PointLight {
            at: nozzle + down * (0.45 * length).min(struck),
            reach: 0.7 * height,
            strength: self.flame.level,
            color: FlameColors::of(landscape).light,
        });
        scenery.shake = scenery.shake.max(0.09 * self.flame.level);

        let Some(pose) = pose else { return };
        let velocity = vec2(pose.rocket.vx as f32, pose.rocket.vy as f32);
        let boosting = pose.phase == Phase::Boost;
        let (count, life, opacity) = match boosting {
            true => (TRAIL_DENSITY * (velocity.length() / height).min(4.0), 24.0, 0.36),
            false if landscape == Landscape::Mars => (18.0, 1.0, 0.08),
            false => (26.0, 1.7, 0.12),
        };
        if struck > 0.8 * length && landscape.has_air() {
            scenery.particles.emit(count * dt * ease(0.0, 0.1, self.flame.level), |random| Particle {
                kind: ParticleKind::Steam,
                at: nozzle + down * 0.8 * length - velocity * dt * random.fraction()
                    + random.within(0.04 * height),
                velocity: down * 0.3 * height + random.within(0.08 * height),
                radius: [0.11 * height, random.between(0.22, 0.44) * height],
                life: life * random.between(0.6, 1.0),
                opacity: opacity * self.flame.level.sqrt(),
            });
        }
        let blast = self.flame.level * ease(BLAST_REACH * height, 0.3 * height, struck);
        if blast > 1e-3 {
            blast_surface(scenery, nozzle + down * struck, height, blast * dt, boosting);
        }

        if self.steer.abs() > 0.05 {
            let (vent, outward) = self.vent(scenery.world.config().rocket.steering, body);
            scenery.particles.emit(46.0 * dt * self.steer.abs(), |random| Particle {
                kind: ParticleKind::Steam,
                at: vent + outward * random.between(0.1, 0.25) * height,
                velocity: velocity + outward * 0.8 * height + random.within(0.12 * height),
                radius: [0.03 * height, 0.11 * height],
                life: random.between(0.25, 0.5),
                opacity: 0.5,
            });
        }
    }

    /// Returns the position of the thruster that is firing and the direction of its jet, which is opposite to the push.
    fn vent(&self, steering: Steering, body: &CraftBody) -> (Vec2, Vec2) {
        let side = -self.steer.signum();
        let [x, y] =
            if steering == Steering::Tilt { body.design.turning_vent } else { body.design.pushing_vent };
        (body.spot([x * side as i32, y]), -body.axis().perp() * side)
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, body: &CraftBody) {
        self.flame.draw(canvas, frame, body);
        if self.steer.abs() > 0.05 {
            let (vent, outward) = self.vent(frame.world.config().rocket.steering, body);
            let length = (0.2 * body.size.y).max(0.3 * body.size.x) * mix(0.5, 1.0, self.steer.abs());
            for (reach, girth) in [(1.0, 0.26), (0.5, 0.14)] {
                let (at, radii) =
                    (frame.camera.at(vent + outward * 0.8 * reach * length), vec2(reach, girth) * length);
                let color = Color::hex(0xeaf4ff).fade(0.9 * self.steer.abs().sqrt());
                canvas.turned(Sprite::Blur, at, radii * frame.camera.zoom, outward * vec2(1.0, -1.0), color);
            }
        }
    }
}

/// Throws up steam, sparks or dust where the exhaust hits. `amount` is in seconds of full blast, and `size` is the
/// craft's span in metres.
fn blast_surface(scenery: &mut Scenery, at: Vec2, size: f32, amount: f32, lift_off: bool) {
    let material = scenery.floor(at + vec2(0.0, 0.1 * size)).material;
    let base_velocity = scenery.floor_velocity(at, material);
    let particles = &mut scenery.particles;
    if particles.landscape == Landscape::Coast || material == Material::Water {
        particles.boil(at, base_velocity, size, amount, lift_off);
        particles.sparks_or_spray(at, base_velocity, size, amount, material);
    } else {
        particles.raise_dust(at, base_velocity, size, amount);
    }
}
