//! Smoke, fire, sparks, dust and spray, and how they move.

mod bursts;
mod draw;
mod dust;

use super::footing::floor_under;
use super::frame::Landscape;
use super::random::EffectRandom;
use crate::app::paint::{Color, Vec2, catch_up, vec2};
use crate::flight::World;

/// The most that live at once, at full detail.
const MOST: usize = 1100;
/// What pulls sparks and spray down beside a full-sized rocket, m/s². Real gravity looks like slow motion.
pub(super) const FALL: f32 = 26.0;
/// Grains fall this much faster, so that their arcs close within the picture.
const GRAIN_WEIGHT: f32 = 3.0;
/// How often a particle looks for the surface under it, s. Every frame would cost too much.
const LOOK_S: f32 = 0.07;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ParticleKind {
    /// White, and lit by the sky.
    Steam,
    Soot,
    Fire,
    Spark(Color),
    /// Drops of water, which fall.
    Spray,
    /// It lies on the sea's surface.
    Foam,
    Bubble,
    /// A billow of the ground's colour, where there is air to carry it.
    Dust,
    /// A speck of the ground, which flies like a stone.
    Grain,
    /// Specks too fine to see one by one, which fly the same way.
    Veil,
    /// A chip of ice, which flashes as it turns.
    Glitter,
    /// A splinter of a craft's skin.
    Shard(Color),
}

/// Where in the picture's depth a kind of particle is drawn.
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
    /// m.
    pub at: Vec2,
    /// m/s.
    pub velocity: Vec2,
    /// At birth and at death, m.
    pub radius: [f32; 2],
    /// s.
    pub life: f32,
    pub opacity: f32,
}

#[derive(Clone)]
struct Live {
    particle: Particle,
    age: f32,
    /// Picks its shape and its turn.
    grain: f32,
    /// The height of what was under it when it last looked, m.
    floor: f32,
}

#[derive(Clone)]
pub(crate) struct Particles {
    live: Vec<Live>,
    pub random: EffectRandom,
    /// From 0 to 1. Makers of particles scale their numbers by it.
    pub detail: f32,
    pub landscape: Landscape,
    /// What pulls them down, m/s².
    pub fall: f32,
}

impl Particles {
    pub(super) fn new(random: EffectRandom, landscape: Landscape) -> Self {
        Self { live: Vec::new(), random, detail: 1.0, landscape, fall: FALL }
    }

    /// Adds about `count` particles at full detail, and fewer but denser ones below it.
    pub fn emit(&mut self, count: f32, mut make: impl FnMut(&mut EffectRandom) -> Particle) {
        let room = ((MOST as f32 * self.detail) as usize).saturating_sub(self.live.len());
        for _ in 0..self.random.count(count * self.detail).min(room) {
            let mut particle = make(&mut self.random);
            particle.opacity = (particle.opacity / self.detail.sqrt()).min(1.0);
            self.live.push(Live { particle, age: 0.0, grain: self.random.around(40.0), floor: f32::MIN });
        }
    }

    /// Runs `emit`, and throws what it makes along the unit vector `away` in place of upward.
    pub fn aimed(&mut self, away: Vec2, emit: impl FnOnce(&mut Self)) {
        let first = self.live.len();
        emit(self);
        for live in &mut self.live[first..] {
            live.particle.velocity = (-away.perp()).rotate(live.particle.velocity);
        }
    }

    pub(super) fn update(&mut self, world: &World, clock: f64, wind: f32, dt: f32) {
        let water = |x: f32| world.water(x.into(), clock) as f32;
        let (has_air, fall) = (self.landscape.has_air(), vec2(0.0, self.fall * dt));
        let (carried, slowed) = (catch_up(dt, 0.85), catch_up(dt, 2.2));
        let drag = if has_air { slowed } else { 0.0 };
        // At the coast, sparks shower over the deck's side and into the sea.
        let stops_at_floor = self.landscape != Landscape::Coast;
        self.live.retain_mut(|live| {
            use ParticleKind::*;
            let Particle { kind, at, velocity, radius: [_, size], life, .. } = &mut live.particle;
            match kind {
                Steam | Soot | Fire | Dust if !has_air => {}
                Steam => *velocity = velocity.lerp(vec2(wind, 0.05 * *size), carried),
                Dust => *velocity = velocity.lerp(vec2(wind, 0.2 * *size), carried),
                Soot | Fire => *velocity = velocity.lerp(vec2(wind, 1.1 * *size), carried),
                Spark(_) | Spray | Shard(_) => *velocity = velocity.lerp(vec2(wind, 0.0), drag) - fall,
                Grain | Veil | Glitter => *velocity -= GRAIN_WEIGHT * fall,
                Foam => *velocity *= 1.0 - slowed,
                Bubble => {}
            }
            let before = *at;
            *at += *velocity * dt;
            live.age += dt;
            let mut has_landed = |at: Vec2| {
                if (live.age / LOOK_S) as u32 != ((live.age - dt) / LOOK_S) as u32 {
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
