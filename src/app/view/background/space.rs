//! The sky where there is no air: steady stars, the Milky Way, a planet, and perhaps a bare sun or an aurora.

use std::f32::consts::TAU;

use super::planets::{EARTH, JUPITER, Planet, depth};
use crate::app::paint::{Canvas, Color, Rect, Sprite, Vec2, bounds, ease, mix, vec2};
use crate::app::view::frame::{Air, Frame, Globe, Orb};
use crate::app::view::random::EffectRandom;

const STARS: usize = 620;
const STAR_CLOUDS: usize = 14;
/// The two ends of the Milky Way, in fractions of the sky's size.
const GALAXY: [Vec2; 2] = [vec2(0.08, 1.0), vec2(0.72, -0.08)];

pub(super) struct SpaceSky {
    stars: Vec<SpaceStar>,
    star_clouds: Vec<SpaceStar>,
    planet: Option<(&'static Planet, Globe)>,
}

struct SpaceStar {
    /// The position, in fractions of the sky's size.
    at: Vec2,
    /// The radius, in points at 1280×720.
    radius: f32,
    color: Color,
}

impl SpaceSky {
    pub fn new(orb: Orb, random: &mut EffectRandom) -> Self {
        let planet = match orb {
            Orb::Earth(globe) => Some((&*EARTH, globe)),
            Orb::Jupiter(globe) => Some((&*JUPITER, globe)),
            _ => None,
        };
        let brilliance = if orb == Orb::Galaxy { 3.0 } else { 0.8 };
        let star = |number: usize| {
            let (at, brightness) = match number % 2 {
                0 => (vec2(random.fraction(), random.fraction()), random.fraction().powi(5)),
                _ => (
                    GALAXY[0].lerp(GALAXY[1], random.fraction()) + random.within(0.17) * random.fraction(),
                    0.0,
                ),
            };
            let tint = Color::hex(0xb8ccff).mix(Color::hex(0xffe6c8), random.fraction().powi(2));
            // Stars are dimmed near the top, where one would look like a full stop in the HUD's text.
            let strength = (random.between(0.2, 0.6) + brightness) * mix(0.25, 1.0, ease(0.1, 0.25, at.y));
            SpaceStar { at, radius: 1.3 + 1.5 * brightness, color: tint.light(strength) }
        };
        let stars = (0..STARS).map(star).collect();
        let cloud = |number: usize| {
            let along = number as f32 / (STAR_CLOUDS - 1) as f32;
            let tint = Color::hex(0x4a58c0)
                .mix(Color::hex(0xb08cb0), ease(0.35, 0.0, (along - 0.45).abs()) * random.fraction());
            let at = GALAXY[0].lerp(GALAXY[1], along) + random.within(0.04);
            SpaceStar {
                at,
                radius: random.between(60.0, 120.0),
                color: tint.light(brilliance * random.between(0.06, 0.11)),
            }
        };
        Self { stars, star_clouds: (0..STAR_CLOUDS).map(cloud).collect(), planet }
    }

    /// Draws the stars and the planet. Anything outside `area` may be culled.
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, area: Rect) {
        let (camera, scale) = (&frame.camera, frame.camera.backdrop_scale());
        // The sky is fixed to the horizon, and does not stretch when that moves.
        let sky = vec2(1.06 * camera.size.x, camera.horizon.max(0.8 * camera.size.y));
        let corner = vec2(-0.03 * (1.0 + 2.0 * camera.slide) * camera.size.x, camera.horizon - sky.y);
        let facing = ((GALAXY[1] - GALAXY[0]) * sky).normalize_or_zero();
        let stride = frame.stride();
        for (number, cloud) in self.star_clouds.iter().enumerate().step_by(stride) {
            let radii = vec2(1.9, 0.9) * cloud.radius * scale;
            let (at, color) = (corner + cloud.at * sky, cloud.color.fade(stride as f32));
            canvas.turned(Sprite::Puff(number / stride), at, radii, facing, color);
        }
        for star in self.stars.iter().take((STARS as f32 * scale) as usize / stride) {
            let at = corner + star.at * sky;
            if area.contains(at) {
                canvas.blur(at, Vec2::splat(star.radius), star.color);
            }
        }
        if let Some((planet, globe)) = self.planet {
            draw_planet(canvas, frame, area, planet, globe);
        }
        if let Some(at) = frame.palette.bare_sun {
            draw_bare_sun(canvas, frame, frame.in_sky(at));
        }
        if frame.palette.air == Air::Aurora {
            draw_aurora(canvas, frame);
        }
    }
}

fn draw_planet(canvas: &mut Canvas, frame: &Frame, area: Rect, planet: &Planet, globe: Globe) {
    const RING_POINTS: usize = 49;
    let (centre, radius) = (frame.orb(), globe.radius * frame.camera.backdrop_scale());
    let (from_side, from_front) = globe.phase.to_radians().sin_cos();
    // With the sun right behind it, a planet's air shines as a ring.
    let ring = ease(-0.6, -1.0, from_front);
    let glow = globe.halo.light(0.2 + 0.3 * ring);
    canvas.blur(centre + vec2(0.35 * from_side * radius, 0.0), Vec2::splat(1.9 * radius), glow);
    let mesh = if frame.is_low_detail() { &planet.coarse } else { &planet.fine };
    let view = bounds([area.point(), area.point() + area.size()].map(|corner| (corner - centre) / radius));
    let night = frame.palette.sky[2];
    mesh.draw(canvas, view, |point| {
        let daylight = 0.05 + 0.95 * ease(-0.08, 0.55, from_side * point.at.x + from_front * depth(point.at));
        (centre + point.at * radius, night.fade(point.color.opacity()).mix(point.color, daylight))
    });
    if ring > 0.0 {
        canvas.strip(RING_POINTS, |step| {
            let way = Vec2::from_angle(TAU * step as f32 / (RING_POINTS - 1) as f32);
            let shine = globe.halo.mix(Color::WHITE, 0.2).light(ring * (0.75 - 0.25 * way.y));
            [(0.96, 0.0), (1.0, 1.0), (1.04, 0.35), (1.22, 0.0)]
                .map(|(reach, strength)| (centre + way * reach * radius, shine.fade(strength)))
        });
    }
}

/// Draws a sun with no air round it: a hard disc, and the streaks that it makes in a lens.
fn draw_bare_sun(canvas: &mut Canvas, frame: &Frame, at: Vec2) {
    let (scale, sun) = (frame.camera.backdrop_scale(), frame.palette.sun);
    canvas.glow(at, 210.0 * scale, sun.light(1.0));
    for radii in [vec2(330.0, 3.0), vec2(2.0, 70.0)] {
        canvas.blur(at, radii * scale, sun.light(0.7));
    }
    canvas.disc(at, 12.0 * scale, Color::WHITE);
}

/// Draws two slowly waving curtains, which are green at their hems and violet higher up.
fn draw_aurora(canvas: &mut Canvas, frame: &Frame) {
    const POINTS: usize = 90;
    let (camera, scale) = (&frame.camera, frame.camera.backdrop_scale());
    for (height, start) in [(0.62, 0.0), (0.36, 40.0)] {
        canvas.strip(POINTS, |step| {
            let across = step as f32 / (POINTS - 1) as f32;
            let wave = |rate: f32, drift: f32| {
                frame.noise_at(start + 20.0 + rate * (across + 0.08 * camera.slide) + drift * frame.time)
            };
            let hem = vec2(
                across * camera.size.x,
                camera.horizon * (1.0 - height) + 70.0 * scale * wave(3.0, 0.05),
            );
            let strength = ease(-0.6, 0.6, wave(2.3, -0.07)) * (0.7 + 0.3 * wave(37.0, 0.5));
            let [green, violet] = [0x30f0a0, 0x8050e0].map(|rgb| Color::hex(rgb).light(strength));
            [
                (-14.0, Color::CLEAR),
                (0.0, green.fade(0.36)),
                (60.0, green.mix(violet, 0.4).fade(0.2)),
                (170.0, Color::CLEAR),
            ]
            .map(|(up, color)| (hem + vec2(0.16, -1.0) * up * scale, color))
        });
    }
}
