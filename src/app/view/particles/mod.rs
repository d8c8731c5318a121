//! Smoke, fire, sparks, dust and spray, and how they move.

mod bursts;
mod draw;
mod dust;

use super::footing::floor_under;
use super::frame::Landscape;
use super::random::EffectRandom;
use crate::app::paint::{Color, Vec2, catch_up, vec2};
use crate::flight::World;

/// The most particles that are alive at once, at full detail.
const MAX_PARTICLES: usize = 1100;
/// The gravity on particles beside a full-sized rocket, in m/s². Real gravity would look like slow motion.
pub(super) const GRAVITY: f32 = 26.0;
/// Gravity is multiplied by this for grains, so that they come down again within the picture.
const GRAIN_WEIGHT: f32 = 3.0;
/// The interval at which a particle looks up the surface under it, in seconds. Every frame would cost too much.
const FLOOR_CHECK_S: f32 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ParticleKind {
    /// White vapour, lit by the sky.
    Steam,
    Soot,
    Fire,
    Spark(Color),
    /// Drops of water, which fall.
    Spray,
    /// Foam, which floats on the water's surface.
    Foam,
    Bubble,
    /// A billow of the ground's colour, where there is air to carry it.
    Dust,
    /// A speck of the ground, which flies like a stone.
    Grain,
    /// A haze of specks that are too fine to see singly. It flies like a grain.
    Veil,
    /// A chip of ice, which flashes as it turns.
    Glitter,
    /// A splinter of a craft's skin.
    Shard(Color),
}

/// The layer of the picture in which a kind of particle is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ParticleDepth {
    BehindLand,
    BeforeCraft,
    OnWater,
}

impl ParticleKind {
    fn layer(self) -> ParticleDepth {
        match self {
            Self::Steam | Self::Soot | Self::Dust | Self::Veil => ParticleDepth::BehindLand,
            Self::Fire | Self::Spark(_) | Self::Spray => ParticleDepth::BeforeCraft,
            Self::Grain | Self::Glitter | Self::Shard(_) => ParticleDepth::BeforeCraft,
            Self::Foam | Self::Bubble => ParticleDepth::OnWater,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Particle {
    pub kind: ParticleKind,
    /// The position, in metres.
    pub at: Vec2,
    /// The velocity, in m/s.
    pub velocity: Vec2,
    /// The radius at birth and at death, in metres.
    pub radius: [f32; 2],
    /// The lifetime, in seconds.
    pub life: f32,
    pub opacity: f32,
}

#[derive(Clone)]
struct LiveParticle {
    particle: Particle,
    age: f32,
    /// A random number from -40 to 40 that varies the particle's shape, rotation and shade.
    variation: f32,
    /// The height of the surface under the particle at the last check, in metres.
    floor: f32,
}

#[derive(Clone)]
pub(crate) struct Particles {
    live: Vec<LiveParticle>,
    pub random: EffectRandom,
    /// The level of detail, from 0 to 1, which scales the number of particles emitted.
    pub detail: f32,
    pub landscape: Landscape,
    /// The gravity on particles and debris, in m/s².
    pub gravity: f32,
}

impl Particles {
    pub(super) fn new(random: EffectRandom, landscape: Landscape) -> Self {
        Self { live: Vec::new(), random, detail: 1.0, landscape, gravity: GRAVITY }
    }

    /// Adds about `count` particles at full detail. At lower detail it adds fewer, and makes them more opaque.
    pub fn emit(&mut self, count: f32, mut make: impl FnMut(&mut EffectRandom) -> Particle) {
        let room = ((MAX_PARTICLES as f32 * self.detail) as usize).saturating_sub(self.live.len());
        for _ in 0..self.random.count(count * self.detail).min(room) {
            let mut particle = make(&mut self.random);
            particle.opacity = (particle.opacity / self.detail.sqrt()).min(1.0);
            self.live.push(LiveParticle {
                particle,
                age: 0.0,
                variation: self.random.around(40.0),
                floor: f32::MIN,
            });
        }
    }

    /// Runs `emit`, and rotates the new particles' velocities so that "up" becomes the unit vector `away`.
    pub fn emit_towards(&mut self, away: Vec2, emit: impl FnOnce(&mut Self)) {
        let first = self.live.len();
        emit(self);
        for live in &mut self.live[first..] {
            live.particle.velocity = (-away.perp()).rotate(live.particle.velocity);
        }
    }

    pub(super) fn update(&mut self, world: &World, clock: f64, wind: f32, dt: f32) {
        let water = |x: f32| world.water(x.into(), clock) as f32;
        let (has_air, fall) = (self.landscape.has_air(), vec2(0.0, self.gravity * dt));
        let (wind_blend, damping) = (catch_up(dt, 0.85), catch_up(dt, 2.2));
        let drag = if has_air { damping } else { 0.0 };
        // At the coast, sparks shower over the deck's side and into the sea.
        let stops_at_floor = self.landscape != Landscape::Coast;
        self.live.retain_mut(|live| {
            use ParticleKind::*;
            let Particle { kind, at, velocity, radius: [_, size], life, .. } = &mut live.particle;
            match kind {
                Steam | Soot | Fire | Dust if !has_air => {}
                Steam => *velocity = velocity.lerp(vec2(wind, 0.05 * *size), wind_blend),
                Dust => *velocity = velocity.lerp(vec2(wind, 0.2 * *size), wind_blend),
                Soot | Fire => *velocity = velocity.lerp(vec2(wind, 1.1 * *size), wind_blend),
                Spark(_) | Spray | Shard(_) => *velocity = velocity.lerp(vec2(wind, 0.0), drag) - fall,
                Grain | Veil | Glitter => *velocity -= GRAIN_WEIGHT * fall,
                Foam => *velocity *= 1.0 - damping,
                Bubble => {}
            }
            let before = *at;
            *at += *velocity * dt;
            live.age += dt;
            let mut has_landed = |at: Vec2| {
                if (live.age / FLOOR_CHECK_S) as u32 != ((live.age - dt) / FLOOR_CHECK_S) as u32 {
                    live.floor = floor_under(world, vec2(at.x, before.y.max(at.y)), clock).height;
                }
                at.y <= live.floor
            };
            let gone = match kind {
                Foam => {
                    at.y = water(at.x);
                    false
                }
                Spark(_) | Spray if !stops_at_floor => velocity.y < 0.0 && at.y < water(at.x),
                Spark(_) | Spray | Grain | Glitter | Shard(_) => has_landed(*at),
                Bubble => at.y > water(at.x),
                Steam | Soot | Fire | Dust | Veil => false,
            };
            live.age < *life && !gone
        });
    }
}
