//! The sky where there is no air: steady stars, the Milky Way, and a planet.

use super::planets::{EARTH, JUPITER, Planet};
use crate::app::paint::{Canvas, Color, Rect, Sprite, Vec2, bounds, ease, mix, vec2};
use crate::app::view::frame::{Frame, Orb};
use crate::app::view::random::EffectRandom;

const STARS: usize = 620;
const STAR_CLOUDS: usize = 14;
/// The two ends of the Milky Way, in fractions of the sky's size.
const GALAXY: [Vec2; 2] = [vec2(0.08, 1.0), vec2(0.72, -0.08)];

pub(super) struct SpaceSky {
    stars: Vec<SpaceStar>,
    star_clouds: Vec<SpaceStar>,
    planet: &'static Planet,
    /// The planet's radius, in points at 1280×720.
    radius: f32,
    halo: Color,
}

struct SpaceStar {
    /// The position, in fractions of the sky's size.
    at: Vec2,
    /// The radius, in points at 1280×720.
    radius: f32,
    color: Color,
}

impl SpaceSky {
    /// Returns `None` for an orb that is seen through air, which the ordinary sky draws.
    pub fn new(orb: Orb, random: &mut EffectRandom) -> Option<Self> {
        let (planet, radius, halo) = match orb {
            Orb::Earth => (&*EARTH, 62.0, Color::hex(0x2a64e0).light(0.26)),
            Orb::Jupiter => (&*JUPITER, 158.0, Color::hex(0xa89078).light(0.14)),
            _ => return None,
        };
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
                color: tint.light(random.between(0.06, 0.11)),
            }
        };
        Some(Self { stars, star_clouds: (0..STAR_CLOUDS).map(cloud).collect(), planet, radius, halo })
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
        let (centre, radius) = (frame.orb(), self.radius * scale);
        canvas.blur(centre + vec2(0.35 * radius, 0.0), Vec2::splat(1.9 * radius), self.halo);
        let planet = if frame.is_low_detail() { &self.planet.coarse } else { &self.planet.fine };
        let view =
            bounds([area.point(), area.point() + area.size()].map(|corner| (corner - centre) / radius));
        planet.draw(canvas, view, |point| (centre + point.at * radius, point.color));
    }
}
