//! Smoke, fire, sparks and spray.

use super::palette::Landscape;
use super::random::EffectRandom;
use super::scenery::Frame;
use crate::app::paint::{Canvas, Color, Sprite, Vec2, catch_up, ease, mix, vec2};
use crate::flight::World;

/// The most that live at once, at full detail.
const MOST: usize = 1100;
/// What pulls sparks and spray down on any world, m/s². Real gravity looks like slow motion at this scale.
const FALL: f32 = 26.0;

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
}

/// Where in the picture's depth a kind of particle is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Layer {
    BehindLand,
    BeforeCraft,
    OnWater,
}

impl ParticleKind {
    fn layer(self) -> Layer {
        match self {
            Self::Steam | Self::Soot => Layer::BehindLand,
            Self::Fire | Self::Spark(_) | Self::Spray => Layer::BeforeCraft,
            Self::Foam | Self::Bubble => Layer::OnWater,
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
}

#[derive(Clone)]
pub(crate) struct Particles {
    live: Vec<Live>,
    pub random: EffectRandom,
    /// From 0 to 1. Makers of particles scale their numbers by it.
    pub detail: f32,
    pub landscape: Landscape,
}

impl Particles {
    pub(super) fn new(random: EffectRandom, landscape: Landscape) -> Self {
        Self { live: Vec::new(), random, detail: 1.0, landscape }
    }

    /// Adds about `count` particles at full detail, and fewer but denser ones below it.
    pub fn emit(&mut self, count: f32, mut make: impl FnMut(&mut EffectRandom) -> Particle) {
        let room = ((MOST as f32 * self.detail) as usize).saturating_sub(self.live.len());
        for _ in 0..self.random.count(count * self.detail).min(room) {
            let mut particle = make(&mut self.random);
            particle.opacity = (particle.opacity / self.detail.sqrt()).min(1.0);
            self.live.push(Live { particle, age: 0.0, grain: self.random.around(40.0) });
        }
    }

    pub(super) fn update(&mut self, world: &World, clock: f64, wind: f32, dt: f32) {
        let water = |x: f32| world.water(x.into(), clock) as f32;
        let (carried, slowed) = (catch_up(dt, 0.85), catch_up(dt, 2.2));
        self.live.retain_mut(|live| {
            let particle = &mut live.particle;
            let size = particle.radius[1];
            let velocity = &mut particle.velocity;
            match particle.kind {
                ParticleKind::Steam => *velocity = velocity.lerp(vec2(wind, 0.05 * size), carried),
                ParticleKind::Soot | ParticleKind::Fire => {
                    *velocity = velocity.lerp(vec2(wind, 1.1 * size), carried)
                }
                ParticleKind::Spark(_) | ParticleKind::Spray => {
                    *velocity = velocity.lerp(vec2(wind, 0.0), slowed) - vec2(0.0, FALL * dt)
                }
                ParticleKind::Foam => *velocity *= 1.0 - slowed,
                ParticleKind::Bubble => {}
            }
            particle.at += *velocity * dt;
            live.age += dt;
            let gone = match particle.kind {
                ParticleKind::Foam => {
                    particle.at.y = water(particle.at.x);
                    false
                }
                ParticleKind::Spark(_) | ParticleKind::Spray => {
                    velocity.y < 0.0 && particle.at.y < water(particle.at.x)
                }
                ParticleKind::Bubble => particle.at.y > water(particle.at.x),
                _ => false,
            };
            live.age < particle.life && !gone
        });
    }

    /// Draws those of one layer, oldest first.
    pub(super) fn draw(&self, canvas: &mut Canvas, frame: &Frame, layer: Layer) {
        let (camera, palette) = (&frame.camera, &frame.palette);
        for Live { particle, age, grain } in
            self.live.iter().filter(|live| live.particle.kind.layer() == layer)
        {
            let spent = age / particle.life;
            let grown = 1.0 - (1.0 - spent).powi(3);
            let radius = mix(particle.radius[0], particle.radius[1], grown) * camera.zoom;
            let at = camera.at(particle.at);
            if !camera.sees(at, radius + 20.0) {
                continue;
            }
            let opacity =
                particle.opacity * ease(0.0, 0.06, *age) * (1.0 - spent) * ease(1.0, 0.7, spent).sqrt();
            let puff = |canvas: &mut Canvas, color: Color| {
                let facing = Vec2::from_angle(0.02 * grain * (1.0 + spent));
                canvas.turned(
                    Sprite::Puff((grain.abs() * 7.0) as usize),
                    at,
                    Vec2::splat(radius),
                    facing,
                    color,
                );
            };
            match particle.kind {
                ParticleKind::Steam => {
                    let tone =
                        palette.shaded.mix(palette.lit.mix(palette.cloud_base, 0.3), 0.72 + 0.006 * grain);
                    puff(canvas, frame.light.tint(tone, particle.at).fade(opacity));
                }
                ParticleKind::Soot => {
                    let tone = palette.land.mix(palette.shaded, 0.1 + 0.3 * spent + 0.002 * grain);
                    puff(canvas, (tone + frame.light.on(particle.at).fade(0.45)).fade(opacity));
                }
                ParticleKind::Fire => {
                    // Each lick cools at its own rate, which gives the fire its folds.
                    let cooled = spent * (1.0 + 0.014 * grain);
                    let hot = Color::hex(0xfff3c4).mix(Color::hex(0xffa63c), ease(0.0, 0.2, cooled));
                    let color = hot.mix(Color::hex(0xd93d16), ease(0.12, 0.6, cooled));
                    puff(canvas, color.fade(opacity.sqrt()) + color.light(0.16 * opacity));
                }
                ParticleKind::Spark(color) => {
                    let streak = particle.velocity * vec2(1.0, -1.0) * 0.035 * camera.zoom;
                    let width = radius.max(1.2);
                    let radii = vec2(streak.length() + width, width);
                    let color = color.mix(Color::WHITE, 0.5 * (1.0 - spent)).fade(opacity.sqrt());
                    canvas.turned(
                        Sprite::Blur,
                        at,
                        radii,
                        streak.normalize_or(Vec2::X),
                        color + color.light(0.6),
                    );
                }
                ParticleKind::Spray => puff(
                    canvas,
                    (palette.white().shade(1.12) + frame.light.on(particle.at)).fade(opacity.sqrt()),
                ),
                ParticleKind::Foam => {
                    canvas.blur(at, vec2(radius, (0.2 * radius).max(1.3)), palette.lit.fade(opacity))
                }
                ParticleKind::Bubble => {
                    canvas.ring(at, Vec2::splat(radius.max(0.8)), 0.8, palette.white().fade(opacity))
                }
            }
        }
    }
}
