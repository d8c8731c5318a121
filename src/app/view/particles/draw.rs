//! How each kind of particle looks.

use super::{LiveParticle, ParticleDepth, ParticleKind, Particles};
use crate::app::paint::{Canvas, Color, Sprite, Vec2, ease, mix, vec2};
use crate::app::view::frame::{Frame, Landscape};

impl Particles {
    /// Draws the particles of one layer, oldest first.
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, layer: ParticleDepth) {
        let (camera, palette) = (&frame.camera, &frame.palette);
        let soil = soil(palette.landscape);
        for LiveParticle { particle, age, variation, .. } in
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
                let facing = Vec2::from_angle(0.02 * variation * (1.0 + spent));
                let sprite = Sprite::Puff((variation.abs() * 7.0) as usize);
                canvas.turned(sprite, at, Vec2::splat(radius), facing, color);
            };
            match particle.kind {
                // In a vacuum gas does not billow, so it is a smooth ball that thins as it grows.
                ParticleKind::Steam | ParticleKind::Soot if !palette.landscape.has_air() => {
                    canvas.blur(at, Vec2::splat(radius), palette.lit.fade(0.5 * opacity * (1.0 - spent)))
                }
                ParticleKind::Fire if !palette.landscape.has_air() => {
                    let color = Color::hex(0xfff3d8).mix(Color::FLAME, ease(0.0, 0.35, spent));
                    canvas.blur(at, Vec2::splat(radius), color.light(0.3 * opacity * (1.0 - spent)))
                }
                ParticleKind::Dust => {
                    let tone = soil.mix(palette.sun, 0.2 + 0.25 * spent + 0.005 * variation);
                    puff(canvas, (tone + frame.light.on(particle.at).fade(0.25)).fade(opacity));
                }
                ParticleKind::Veil => {
                    let heading = (particle.velocity * vec2(1.0, -1.0)).normalize_or(Vec2::X);
                    let tone = frame.light.tint(soil, particle.at);
                    canvas.turned(Sprite::Blur, at, vec2(1.0, 0.38) * radius, heading, tone.fade(opacity));
                }
                ParticleKind::Grain => {
                    // Some grains are drawn dark, so that the spray shows against bright ground too.
                    let tone =
                        if *variation < -14.0 { palette.land.mix(soil, 0.15) } else { soil.shade(1.1) };
                    canvas.blur(at, Vec2::splat(radius.max(1.2)), tone.fade(opacity.sqrt()));
                }
                ParticleKind::Glitter => {
                    let flash = ease(0.55, 1.0, (9.0 * age + variation).sin()) * opacity.sqrt();
                    let radius = radius.max(1.2);
                    canvas.blur(at, Vec2::splat(radius), soil.fade(opacity.sqrt()));
                    if flash > 0.0 && *variation > 15.0 {
                        for arms in [vec2(4.0, 0.7), vec2(0.7, 4.0)] {
                            canvas.blur(at, arms * radius * flash, Color::WHITE.light(flash));
                        }
                    }
                }
                ParticleKind::Shard(color) => {
                    let turn = Vec2::from_angle(variation * (1.0 + 0.2 * age)) * radius;
                    let light =
                        palette.shaded.mix(palette.lit, ease(-0.6, 0.8, (7.0 * age + variation).sin()));
                    let corners = [at + turn, at - turn + 0.6 * turn.perp(), at - 0.5 * (turn + turn.perp())];
                    canvas.polygon(&corners, (color * light).fade(ease(1.0, 0.85, spent)));
                }
                ParticleKind::Steam => {
                    let tone = palette
                        .shaded
                        .mix(palette.lit.mix(palette.cloud_base, 0.3), 0.72 + 0.006 * variation);
                    puff(canvas, frame.light.tint(tone, particle.at).fade(opacity));
                }
                ParticleKind::Soot => {
                    let tone = palette.land.mix(palette.shaded, 0.1 + 0.3 * spent + 0.002 * variation);
                    puff(canvas, (tone + frame.light.on(particle.at).fade(0.45)).fade(opacity));
                }
                ParticleKind::Fire => {
                    // Each tongue of flame cools at its own rate, which gives the fire its texture.
                    let cooled = spent * (1.0 + 0.014 * variation);
                    let hot = Color::hex(0xfff3c4).mix(Color::hex(0xffa63c), ease(0.0, 0.2, cooled));
                    let color = hot.mix(Color::hex(0xd93d16), ease(0.12, 0.6, cooled));
                    puff(canvas, color.fade(opacity.sqrt()) + color.light(0.16 * opacity));
                }
                ParticleKind::Spark(color) => {
                    let streak = particle.velocity * vec2(1.0, -1.0) * 0.035 * camera.zoom;
                    let width = radius.max(1.2);
                    let radii = vec2(streak.length() + width, width);
                    let color = color.mix(Color::WHITE, 0.5 * (1.0 - spent)).fade(opacity.sqrt());
                    let heading = streak.normalize_or(Vec2::X);
                    canvas.turned(Sprite::Blur, at, radii, heading, color + color.light(0.6));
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

/// The colour of loose ground, in the light.
fn soil(landscape: Landscape) -> Color {
    Color::hex(match landscape {
        Landscape::Coast => 0x8d8070,
        Landscape::Moon => 0xe4e0e2,
        Landscape::Mars => 0xa8442c,
        Landscape::Ice => 0xc4ecff,
    })
}
