//! What the engine and the thrusters leave in the air, on the deck and on the sea.

use super::flame::Flame;
use super::particles::{Particle, ParticleKind};
use super::rocket::{CraftBody, NOZZLE};
use super::scenery::{PointLight, Scenery};
use crate::app::paint::{Canvas, Color, Sprite, Vec2, catch_up, ease, mix, vec2};
use crate::config::Steering;
use crate::flight::{Material, Phase, Pose};

/// Puffs of the boost's trail in each rocket height that it climbs.
const TRAIL_DENSITY: f32 = 21.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Exhaust {
    pub flame: Flame,
    /// The steering, smoothed.
    pub steer: f32,
}

impl Exhaust {
    /// Shows `dt` seconds of the controls in `pose`, or of none.
    pub fn update(&mut self, scenery: &mut Scenery, body: &CraftBody, pose: Option<&Pose>, dt: f32) {
        let (throttle, steer) =
            pose.map_or((0.0, 0.0), |pose| (pose.rocket.throttle as f32, pose.rocket.steer as f32));
        // An idling engine must be seen to be lit, however little it pushes.
        let level = if throttle > 0.0 { throttle.max(0.09) } else { 0.0 };
        let lag = if level > self.flame.level { 0.02 } else { 0.06 };
        self.flame.level = mix(self.flame.level, level, catch_up(dt, lag));
        self.steer = mix(self.steer, steer, catch_up(dt, 0.025));

        let (nozzle, down, height) = (body.point(0.0, NOZZLE), -body.axis(), body.size.y);
        let struck = (0..3).fold(0.0, |reach: f32, _| {
            let (surface, _) = scenery.surface(nozzle.x + down.x * reach.min(1.5 * height));
            ((nozzle.y - surface) / (-down.y).max(0.05)).max(0.0)
        });
        self.flame.clearance = struck;
        let length = self.flame.length(body);
        scenery.shine(PointLight {
            at: nozzle + down * (0.45 * length).min(struck),
            reach: 0.7 * height,
            strength: self.flame.level,
            color: PointLight::FIRE,
        });
        scenery.shake = scenery.shake.max(0.09 * self.flame.level);

        let Some(pose) = pose else { return };
        let velocity = vec2(pose.rocket.vx as f32, pose.rocket.vy as f32);
        let boosting = pose.phase == Phase::Boost;
        let (count, life, opacity) = match boosting {
            true => (TRAIL_DENSITY * (velocity.length() / height).min(4.0), 24.0, 0.36),
            false => (26.0, 1.7, 0.12),
        };
        if struck > 0.8 * length {
            scenery.particles.emit(count * dt * ease(0.0, 0.1, self.flame.level), |random| Particle {
                kind: ParticleKind::Steam,
                at: nozzle + down * 0.8 * length - velocity * dt * random.share()
                    + random.within(0.04 * height),
                velocity: down * 0.3 * height + random.within(0.08 * height),
                radius: [0.11 * height, random.between(0.22, 0.44) * height],
                life: life * random.between(0.6, 1.0),
                opacity: opacity * self.flame.level.sqrt(),
            });
        }
        let blast = self.flame.level * ease(2.1 * height, 0.3 * height, struck);
        blast_surface(scenery, nozzle + down * struck, height, blast * dt, boosting);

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

    /// Where the thruster that is firing is, and the way that it points: away from the push.
    fn vent(&self, steering: Steering, body: &CraftBody) -> (Vec2, Vec2) {
        let side = -self.steer.signum();
        let along = if steering == Steering::Tilt { 0.44 } else { 0.2 };
        (body.point(0.17 * side, along), -body.axis().perp() * side)
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &super::scenery::Frame, body: &CraftBody) {
        self.flame.draw(canvas, frame, body);
        if self.steer.abs() > 0.05 {
            let (vent, outward) = self.vent(frame.world.config().rocket.steering, body);
            let length = 0.2 * body.size.y * mix(0.5, 1.0, self.steer.abs());
            for (reach, girth) in [(1.0, 0.26), (0.5, 0.14)] {
                let (at, radii) =
                    (frame.camera.at(vent + outward * 0.8 * reach * length), vec2(reach, girth) * length);
                let color = Color::hex(0xeaf4ff).fade(0.9 * self.steer.abs().sqrt());
                canvas.turned(Sprite::Blur, at, radii * frame.camera.zoom, outward * vec2(1.0, -1.0), color);
            }
        }
    }
}

/// `amount` is in seconds of full blast.
fn blast_surface(scenery: &mut Scenery, at: Vec2, height: f32, amount: f32, lift_off: bool) {
    let (_, material) = scenery.surface(at.x);
    let carried = vec2(if material == Material::Deck { scenery.boat.vx as f32 } else { 0.0 }, 0.0);
    let particles = &mut scenery.particles;
    // The pad is flooded with water at lift-off, which boils into far more steam than a landing makes.
    let (rate, swell, life, opacity) = if lift_off { (52.0, 0.44, 7.0, 0.9) } else { (36.0, 0.2, 1.5, 0.3) };
    particles.emit(rate * amount, |random| Particle {
        kind: ParticleKind::Steam,
        at: at + vec2(random.around(0.1), 0.04) * height,
        velocity: carried
            + vec2(random.sign() * random.between(0.25, 1.7), random.share().powi(2) * swell * 1.3) * height,
        radius: [0.07 * height, random.between(0.55, 1.0) * swell * height],
        life: life * random.between(0.5, 1.0),
        opacity,
    });
    let (kind, radius) = match material {
        Material::Water => (ParticleKind::Spray, [0.01 * height, 0.04 * height]),
        _ => (ParticleKind::Spark(Color::FLAME_INNER), [0.008 * height; 2]),
    };
    particles.emit(90.0 * amount, |random| Particle {
        kind,
        at: at + vec2(random.around(0.1), 0.01) * height,
        velocity: carried + vec2(random.sign() * random.between(0.5, 1.9), random.between(0.1, 0.6)) * height,
        radius,
        life: random.between(0.3, 0.9),
        opacity: 0.9,
    });
    if material == Material::Water {
        particles.foam(at, 22.0 * amount, height);
    }
}
