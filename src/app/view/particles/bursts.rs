//! Explosions, splashes and the fires that they leave. In each function, `size` is the size of the cause in metres, and
//! `base_velocity` is added to the velocity of each particle.

use super::{GRAVITY, Particle, ParticleKind, Particles};
use crate::app::paint::{Color, Vec2, vec2};

impl Particles {
    pub fn explosion(&mut self, at: Vec2, base_velocity: Vec2, size: f32) {
        if !self.landscape.has_air() {
            return self.flash(at, base_velocity, size);
        }
        self.emit(22.0, |random| Particle {
            kind: ParticleKind::Soot,
            at: at + random.within(0.2 * size),
            velocity: base_velocity + random.upward(1.5) * random.between(0.2, 0.9) * size,
            radius: [0.06 * size, random.between(0.25, 0.4) * size],
            life: random.between(2.2, 4.0),
            opacity: 0.85,
        });
        self.emit(44.0, |random| Particle {
            kind: ParticleKind::Fire,
            at: at + random.within(0.16 * size),
            velocity: base_velocity + random.upward(1.7) * random.between(0.1, 1.15) * size,
            radius: [0.08 * size, random.between(0.18, 0.34) * size],
            life: random.between(0.6, 1.6),
            opacity: 1.0,
        });
        self.sparks(at, 110.0, 2.4 * size, Color::FLAME_INNER);
    }

    /// Emits an explosion in a vacuum, which spreads fast and leaves no smoke.
    fn flash(&mut self, at: Vec2, base_velocity: Vec2, size: f32) {
        self.emit(26.0, |random| Particle {
            kind: ParticleKind::Fire,
            at: at + random.within(0.15 * size),
            velocity: base_velocity + random.upward(1.6) * random.between(0.2, 2.2) * size,
            radius: [0.2 * size, random.between(0.4, 0.8) * size],
            life: random.between(0.4, 1.0),
            opacity: 1.0,
        });
        self.sparks(at, 90.0, 2.6 * size, Color::FLAME_INNER);
    }

    /// Emits splinters of a craft whose skin is `color`.
    pub fn shards(&mut self, at: Vec2, base_velocity: Vec2, size: f32, color: Color) {
        self.emit(46.0, |random| Particle {
            kind: ParticleKind::Shard(color),
            at: at + random.within(0.2 * size),
            velocity: base_velocity + random.upward(1.3) * random.between(0.25, 1.2) * size,
            radius: [random.between(0.015, 0.05) * size; 2],
            life: random.between(6.0, 10.0),
            opacity: 1.0,
        });
    }

    pub fn sparks(&mut self, at: Vec2, count: f32, speed: f32, color: Color) {
        self.emit(count, |random| Particle {
            kind: ParticleKind::Spark(color),
            at,
            velocity: random.upward(1.5) * random.between(0.2, 1.0) * speed,
            radius: [0.005 * speed, 0.003 * speed],
            life: random.between(0.5, 2.0),
            opacity: 1.0,
        });
    }

    /// A fan of fast, short-lived sparks from metal that scrapes on something. `size` is the craft's, in metres.
    pub fn scrape(&mut self, at: Vec2, size: f32, force: f32) {
        self.emit(26.0 + 44.0 * force, |random| Particle {
            kind: ParticleKind::Spark(Color::FLAME.mix(Color::FLAME_INNER, random.between(0.0, 1.0))),
            at,
            velocity: random.upward(0.9) * random.between(0.15, 1.0) * (6.0 + 8.0 * force) * size,
            radius: [0.016 * size, 0.006 * size],
            life: random.between(0.2, 0.8),
            opacity: 1.0,
        });
    }

    pub fn firework(&mut self, at: Vec2, size: f32, color: Color) {
        let lift = 0.46 * self.gravity;
        self.emit(70.0, |random| Particle {
            kind: ParticleKind::Spark(color),
            at,
            velocity: random.within(1.0).normalize_or_zero() * random.between(0.35, 0.6) * size
                + vec2(0.0, lift),
            radius: [0.012 * size, 0.008 * size],
            life: random.between(0.9, 1.5),
            opacity: 1.0,
        });
    }

    /// Emits a splash. `force` runs from 0 for a gentle dip to 1 for a plunge.
    pub fn splash(&mut self, at: Vec2, size: f32, force: f32) {
        let speed = (size * self.gravity / GRAVITY).sqrt() * (3.0 + 9.0 * force);
        self.emit(3.0 * size.max(14.0) * (0.3 + force) + 10.0, |random| {
            let direction = random.upward(0.65);
            Particle {
                kind: ParticleKind::Spray,
                at: at + vec2(direction.x * 0.3 * size, 0.0),
                velocity: direction * vec2(0.7, 1.0) * random.between(0.15, 1.0) * direction.y * speed,
                radius: [0.015 * size, random.between(0.02, 0.075) * size],
                life: random.between(1.6, 3.2),
                opacity: 0.8,
            }
        });
        self.emit(0.3 * size + 3.0, |random| Particle {
            kind: ParticleKind::Steam,
            at: at + vec2(random.around(0.2 * size), 0.0),
            velocity: random.upward(0.5) * random.between(0.1, 0.8) * speed,
            radius: [0.08 * size, 0.28 * size],
            life: random.between(1.5, 3.2),
            opacity: 0.5,
        });
        self.foam(at, 0.4 * size + 3.0, size);
    }

    pub fn foam(&mut self, at: Vec2, count: f32, size: f32) {
        self.emit(count, |random| Particle {
            kind: ParticleKind::Foam,
            at: at + vec2(random.around(0.1 * size), 0.0),
            velocity: vec2(random.around(0.35 * size), 0.0),
            radius: [0.05 * size, 0.16 * size],
            life: random.between(2.0, 4.5),
            opacity: 0.7,
        });
    }

    /// Emits `dt` seconds of a steady fire and its column of smoke.
    pub fn burn(&mut self, at: Vec2, base_velocity: Vec2, size: f32, dt: f32) {
        self.emit(9.0 * dt, |random| Particle {
            kind: ParticleKind::Soot,
            at: at + vec2(random.around(0.08), 0.12) * size,
            velocity: base_velocity + random.upward(0.5) * 0.25 * size,
            radius: [0.06 * size, random.between(0.22, 0.36) * size],
            life: random.between(4.0, 6.5),
            opacity: 0.6,
        });
        self.emit(34.0 * dt, |random| Particle {
            kind: ParticleKind::Fire,
            at: at + vec2(random.around(0.13), 0.02) * size,
            velocity: base_velocity + random.upward(0.3) * random.between(0.1, 0.42) * size,
            radius: [random.between(0.06, 0.11) * size, 0.03 * size],
            life: random.between(0.45, 1.0),
            opacity: 1.0,
        });
        self.sparks(at, 5.0 * dt, 0.8 * size, Color::FLAME);
    }

    pub fn bubbles(&mut self, at: Vec2, count: f32, size: f32) {
        self.emit(count, |random| Particle {
            kind: ParticleKind::Bubble,
            at: at + random.within(0.14 * size),
            velocity: random.upward(0.3) * random.between(0.1, 0.22) * size,
            radius: [0.004 * size, random.between(0.006, 0.018) * size],
            life: 3.0,
            opacity: 0.8,
        });
    }
}
