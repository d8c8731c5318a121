//! The sky where there is no air: steady stars, the Milky Way, and a planet.

use super::planets::{EARTH, JUPITER, Planet};
use crate::app::paint::{Canvas, Color, Rect, Sprite, Vec2, bounds, ease, mix, vec2};
use crate::app::view::frame::{Frame, Orb};
use crate::app::view::random::EffectRandom;

const STARS: usize = 620;
const STAR_CLOUDS: usize = 14;
/// The Milky Way's ends, in fractions of the sky.
const GALAXY: [Vec2; 2] = [vec2(0.08, 1.0), vec2(0.72, -0.08)];

pub(super) struct SpaceSky {
    stars: Vec<SpaceStar>,
    star_clouds: Vec<SpaceStar>,
    planet: &'static Planet,
    /// Points at 1280×720.
    radius: f32,
    halo: Color,
}

struct SpaceStar {
    /// Fractions of the sky.
    at: Vec2,
    /// Points at 1280×720.
    radius: f32,
    color: Color,
}

impl SpaceSky {
    /// `None` for an orb that is seen through air.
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
            // Among the words along the top, a star would pass for a full stop.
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

    /// What is outside `area` may be left out.
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, area: Rect) {
        let (camera, scale) = (&frame.camera, frame.camera.backdrop_scale());
        // The sky is fixed to the horizon, and does not stretch when that moves.
        let sky = vec2(1.06 * camera.size.x, camera.horizon.max(0.8 * camera.size.y));
        let corner = vec2(-0.03 * (1.0 + 2.0 * camera.slide) * camera.size.x, camera.horizon - sky.y);
        let facing = ((GALAXY[1] - GALAXY[0]) * sky).normalize_or_zero();
        let stride = if frame.detail < 0.5 { 2 } else { 1 };
        for (number, cloud) in self.star_clouds.iter().enumerate().step_by(stride) {
            let radii = vec2(1.9, 0.9) * cloud.radius * scale;
            canvas.turned(
                Sprite::Puff(number / stride),
                corner + cloud.at * sky,
                radii,
                facing,
                cloud.color.fade(stride as f32),
            );
        }
        for star in self
            .stars
            .iter()
            .take((STARS as f32 * scale) as usize / stride)
            .filter(|star| area.contains(corner + star.at * sky))
        {
            canvas.blur(corner + star.at * sky, Vec2::splat(star.radius), star.color);
        }
        let (centre, radius) = (frame.orb(), self.radius * scale);
        canvas.blur(centre + vec2(0.35 * radius, 0.0), Vec2::splat(1.9 * radius), self.halo);
        let planet = if frame.detail < 0.5 { &self.planet.coarse } else { &self.planet.fine };
        let view =
            bounds([area.point(), area.point() + area.size()].map(|corner| (corner - centre) / radius));
        planet.draw(canvas, view, |point| (centre + point.at * radius, point.color));
    }
}
