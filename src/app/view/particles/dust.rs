//! The particles that exhaust and feet throw up from the ground, a deck or the sea. In each function, `amount` is in
//! seconds of an engine's full blast.

use super::{Particle, ParticleKind, Particles};
use crate::app::paint::{Color, Vec2, vec2};
use crate::app::view::frame::Landscape;
use crate::flight::Material;

impl Particles {
    /// Blows this world's loose ground out to both sides.
    pub fn raise_dust(&mut self, at: Vec2, base_velocity: Vec2, size: f32, amount: f32) {
        let landscape = self.landscape;
        let mut throw = |kind, rate: f32, [speed, lift]: [f32; 2], radius: [f32; 2], life: f32, opacity| {
            self.emit(rate * amount, |random| {
                let (side, swell) = (random.sign(), random.between(0.6, 1.0));
                let velocity =
                    vec2(side * random.between(0.25, 1.0) * speed, random.between(0.15, 1.0) * lift);
                Particle {
                    kind,
                    at: at + vec2(side * random.between(0.0, 0.3), 0.02) * size,
                    velocity: base_velocity + velocity * size,
                    radius: radius.map(|radius| radius * swell * size),
                    life: life * random.between(0.6, 1.0),
                    opacity,
                }
            });
        };
        match landscape {
            Landscape::Coast => throw(ParticleKind::Steam, 36.0, [1.2, 0.2], [0.07, 0.2], 1.5, 0.3),
            Landscape::Moon => {
                throw(ParticleKind::Veil, 50.0, [2.0, 0.6], [0.15, 0.75], 1.7, 0.34);
                throw(ParticleKind::Grain, 430.0, [2.3, 0.75], [0.016; 2], 2.4, 1.0);
            }
            Landscape::Mars => {
                throw(ParticleKind::Dust, 46.0, [2.2, 0.36], [0.12, 0.6], 2.2, 0.7);
                throw(ParticleKind::Grain, 70.0, [2.2, 1.1], [0.014; 2], 1.6, 1.0);
            }
            Landscape::Ice => {
                throw(ParticleKind::Veil, 36.0, [1.6, 0.7], [0.15, 0.7], 1.8, 0.2);
                throw(ParticleKind::Glitter, 210.0, [1.8, 1.15], [0.02; 2], 3.0, 1.0);
            }
        }
    }

    pub fn boil(&mut self, at: Vec2, base_velocity: Vec2, size: f32, amount: f32, lift_off: bool) {
        // The pad is flooded with water at lift-off, which boils into far more steam than a landing makes.
        let (rate, swell, life, opacity) =
            if lift_off { (52.0, 0.44, 7.0, 0.9) } else { (36.0, 0.2, 1.5, 0.3) };
        self.emit(rate * amount, |random| Particle {
            kind: ParticleKind::Steam,
            at: at + vec2(random.around(0.1), 0.04) * size,
            velocity: base_velocity
                + vec2(random.sign() * random.between(0.25, 1.7), random.fraction().powi(2) * swell * 1.3)
                    * size,
            radius: [0.07 * size, random.between(0.55, 1.0) * swell * size],
            life: life * random.between(0.5, 1.0),
            opacity,
        });
    }

    /// Emits sparks where the exhaust hits a hard surface, or spray where it hits water.
    pub fn sparks_or_spray(
        &mut self,
        at: Vec2,
        base_velocity: Vec2,
        size: f32,
        amount: f32,
        material: Material,
    ) {
        let (kind, radius) = match material {
            Material::Water => (ParticleKind::Spray, [0.01 * size, 0.04 * size]),
            _ => (ParticleKind::Spark(Color::FLAME_INNER), [0.008 * size; 2]),
        };
        self.emit(90.0 * amount, |random| Particle {
            kind,
            at: at + vec2(random.around(0.1), 0.01) * size,
            velocity: base_velocity
                + vec2(random.sign() * random.between(0.5, 1.9), random.between(0.1, 0.6)) * size,
            radius,
            life: random.between(0.3, 0.9),
            opacity: 0.9,
        });
        if material == Material::Water {
            self.foam(at, 22.0 * amount, size);
        }
    }
}
