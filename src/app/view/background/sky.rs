//! The sky: its gradient, the stars, the sun or moon, and the clouds.

use std::f32::consts::PI;

use crate::app::paint::{Canvas, Color, PlaneNoise, Sprite, Vec2, ease, mix, vec2};
use crate::app::view::frame::{Air, Frame, Landscape, Orb, Palette};
use crate::app::view::random::EffectRandom;

/// The dark patches on the moon, as x, y and size in moon radii.
const MARIA: [(f32, f32, f32); 6] = [
    (-0.5, -0.05, 0.55),
    (-0.22, -0.45, 0.46),
    (0.24, -0.36, 0.34),
    (0.44, -0.05, 0.38),
    (-0.22, 0.36, 0.34),
    (0.62, 0.24, 0.22),
];
const PHOBOS_CORNERS: usize = 20;
const STARS: usize = 190;
/// The columns and rows of the grid of vertices that carries the sky's gradient and the sun's halo.
const GRADIENT_GRID: (usize, usize) = (41, 31);

pub(super) struct SkyLayer {
    stars: Vec<SkyStar>,
    clouds: Vec<Cloud>,
    billows: PlaneNoise,
}

struct SkyStar {
    /// The star's position, in fractions of the sky's size.
    at: Vec2,
    brightness: f32,
    twinkle: f32,
}

struct Cloud {
    sprite: Sprite,
    /// The cloud's position, in fractions of the sky's size.
    at: Vec2,
    /// The cloud's radii, in points at 1280×720. A negative width mirrors the sprite.
    radii: Vec2,
    opacity: f32,
}

impl SkyLayer {
    pub fn new(palette: &Palette, random: &mut EffectRandom) -> Self {
        let star = |random: &mut EffectRandom| SkyStar {
            at: vec2(random.fraction(), random.between(0.06, 0.75)),
            brightness: random.fraction().powi(3),
            twinkle: random.between(0.6, 2.6),
        };
        let stars = (0..STARS).map(|_| star(random)).collect();

        let count = (15.0 * palette.cloud_cover) as usize;
        let cloud = |number: usize| {
            // Stepping by the golden ratio spreads the clouds across the sky without clumps.
            let across = (number as f32 * 0.618 + random.around(0.06)).rem_euclid(1.0);
            // Mars has only thin, high streaks of dust.
            let heaped =
                palette.landscape == Landscape::Coast && (palette.is_rainy() || number.is_multiple_of(2));
            let highest = if palette.is_rainy() {
                0.0
            } else if heaped {
                0.6
            } else {
                0.36
            };
            let down = mix(highest, 0.93, (number as f32 + random.fraction()) / count as f32);
            // Clouds near the horizon are farther away, so they are smaller.
            let nearness = mix(1.0, 0.36, ease(highest, 1.0, down)) * random.between(0.8, 1.25);
            let (sprite, radii, opacity) = match (heaped, palette.is_rainy()) {
                (_, true) => (Sprite::Heap(number), vec2(400.0, 92.0), 0.8),
                (true, _) => (Sprite::Heap(number / 2), vec2(230.0, 44.0), mix(0.92, 0.7, palette.darkness)),
                (false, _) => (Sprite::Wisp(number / 2), vec2(400.0, 44.0), 0.42),
            };
            Cloud {
                sprite,
                at: vec2(across, down),
                radii: radii * nearness * vec2(random.sign(), 1.0),
                opacity,
            }
        };
        Self { stars, clouds: (0..count).map(cloud).collect(), billows: PlaneNoise::new() }
    }

    /// Fills the picture from its top down to `bottom` with the sky's colours.
    pub fn draw_gradient(&self, canvas: &mut Canvas, frame: &Frame, bottom: f32) {
        let area = vec2(frame.camera.size.x, bottom);
        let columns = if frame.palette.halo > 0.0 { GRADIENT_GRID.0 } else { 2 };
        canvas.grid(columns, GRADIENT_GRID.1, |column, row| {
            let at =
                area * vec2(column as f32 / (columns - 1) as f32, row as f32 / (GRADIENT_GRID.1 - 1) as f32);
            let clear = frame.sky_color(at);
            (at, if frame.palette.air == Air::Dust { self.dusty(frame, at, clear) } else { clear })
        });
    }

    /// Adds the rolling walls of a dust storm to the sky's colour. In the vertices, they cost nothing to fill.
    fn dusty(&self, frame: &Frame, at: Vec2, clear: Color) -> Color {
        let at = at / frame.camera.backdrop_scale() + vec2(500.0 * frame.camera.slide, 0.0);
        // The noise is defined only near the origin, so the storm's travel repeats after a few minutes.
        let blown = (frame.time * frame.downwind()) % 240.0;
        let far = self.billows.layered(at / vec2(330.0, 190.0) - vec2(0.3 * blown, 0.0), 2);
        let near = self.billows.layered(at / vec2(260.0, 90.0) - vec2(0.8 * blown, 9.0 + 0.6 * far), 2);
        let walled = clear.mix(frame.palette.sky[0], 0.7 * ease(-0.1, 0.5, far));
        walled.mix(frame.palette.sun, 0.26 * ease(0.0, 0.6, near))
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let (camera, palette) = (&frame.camera, &frame.palette);
        let area = vec2(camera.size.x, camera.horizon);
        let scale = camera.backdrop_scale();
        if matches!(palette.orb, Orb::Sun | Orb::Moon | Orb::Phobos) && palette.darkness > 0.0 {
            for star in self.stars.iter().take((STARS as f32 * scale) as usize) {
                let twinkle = 0.8 + 0.2 * (frame.time * star.twinkle + 40.0 * star.at.x).sin();
                // Stars fade out near the top, where one would look like a full stop in the HUD's text.
                let clear = ease(0.8 * palette.darkness, 0.2, star.at.y) * ease(0.05, 0.2, star.at.y);
                let color = Color::hex(0xe6ecff).light((0.35 + star.brightness) * twinkle * clear);
                canvas.blur(star.at * area, Vec2::splat(1.3 + 1.3 * star.brightness), color);
            }
        }
        draw_orb(canvas, frame);

        // Wide clouds are most of a software renderer's fill cost, so the lowest quality draws a third of them.
        for cloud in self.clouds.iter().step_by(if frame.is_low_detail() { 3 } else { 1 }) {
            let radii = cloud.radii * scale * (1.0 + 0.2 * camera.closeness);
            let nearness = cloud.radii.x.abs() / 400.0;
            let across = cloud.at.x + nearness * (0.0004 * frame.air_travel - 0.25 * camera.slide);
            let reach = radii.x.abs();
            let at = vec2(mix(-reach, area.x + reach, across.rem_euclid(1.0)), cloud.at.y * area.y);
            let behind = frame.sky_color(at);
            let haze = 0.4 * ease(0.7, 1.0, cloud.at.y);
            let high =
                if palette.is_rainy() { 0.0 } else { 0.5 * palette.darkness * ease(0.75, 0.3, cloud.at.y) };
            let tint =
                |color: Color| (color.mix(behind, haze + high) + frame.flash.light(0.3)).fade(cloud.opacity);
            let top = match cloud.sprite {
                Sprite::Wisp(_) => palette.cloud_top.mix(palette.cloud_base, 0.7),
                _ => palette.cloud_top,
            };
            // A low sun lights the clouds from below, and brightest near itself.
            let near_sun = palette.halo * ease(620.0 * scale, 0.0, at.distance(frame.orb()));
            let (top, base) =
                (top.mix(palette.sky[3], near_sun), palette.cloud_base.mix(palette.sun, near_sun));
            canvas.sprite(cloud.sprite, at, radii, tint(top), tint(base));
        }
    }
}

fn draw_orb(canvas: &mut Canvas, frame: &Frame) {
    let (at, scale, sun) = (frame.orb(), frame.camera.backdrop_scale(), frame.palette.sun);
    match frame.palette.orb {
        Orb::Sun => {
            canvas.glow(at, 170.0 * scale, sun.mix(Color::WHITE, 0.5).fade(0.95));
            let face = |side: Vec2| Color::hex(0xfffef6).mix(sun, 0.12 + 0.12 * side.y);
            canvas.oval(at, Vec2::splat(29.0 * scale), face);
        }
        Orb::Moon => {
            canvas.glow(at, 150.0 * scale, sun.light(0.7));
            let radius = 27.0 * scale;
            let face = |side: Vec2| Color::hex(0xf4f6ff).mix(sun, 0.3 + 0.3 * (side.y - side.x) / 2.0);
            canvas.oval(at, Vec2::splat(radius), face);
            for (number, (x, y, size)) in MARIA.into_iter().enumerate() {
                let tone = Color::hex(0x8a9cc4).fade(0.42);
                let centre = at + vec2(x, y) * radius;
                canvas.sprite(Sprite::Puff(number), centre, Vec2::splat(size * radius), tone, tone);
            }
        }
        Orb::Saturn => {
            canvas.glow(at, 70.0 * scale, Color::hex(0xfff6dd));
            canvas.disc(at, 5.0 * scale, Color::hex(0xfff6dd));
            let centre = at + vec2(0.2 * frame.camera.size.x, -0.42 * frame.camera.horizon);
            draw_saturn(canvas, frame, centre, scale);
        }
        Orb::FarSun => {
            let clearness = if frame.palette.air == Air::Dust { 0.45 } else { 1.0 };
            canvas.blur(at, Vec2::splat(120.0 * scale), Color::hex(0xc4d8f0).fade(0.42 * clearness));
            canvas.glow(at, 80.0 * scale, Color::hex(0xe4f0ff).fade(0.8 * clearness));
            canvas.disc(at, 9.0 * scale, Color::hex(0xfafcff).fade(clearness));
        }
        Orb::Phobos => {
            canvas.glow(at, 110.0 * scale, sun.light(0.3));
            canvas.shaded(PHOBOS_CORNERS, |corner| {
                let turn = 2.0 * PI * corner as f32 / PHOBOS_CORNERS as f32;
                let way = Vec2::from_angle(turn);
                let lumpy = vec2(25.0, 19.0) * (1.0 + 0.06 * (3.0 * turn + 1.0).sin());
                (at + way * lumpy * scale, frame.palette.sky[3].mix(sun, 0.75 * ease(0.9, -0.7, way.x)))
            });
            for (number, (x, y, size)) in MARIA.into_iter().enumerate().step_by(2) {
                let (centre, tone) = (at + vec2(x, y) * 20.0 * scale, frame.palette.sky[4].fade(0.5));
                canvas.sprite(Sprite::Puff(number), centre, Vec2::splat(14.0 * size * scale), tone, tone);
            }
        }
        Orb::Earth(_) | Orb::Jupiter(_) | Orb::Galaxy | Orb::Hidden => {}
    }
}

/// Draws Saturn. It is seen through haze, so its dark side has the colour of the sky.
fn draw_saturn(canvas: &mut Canvas, frame: &Frame, centre: Vec2, scale: f32) {
    const RING_POINTS: usize = 36;
    let (radius, cream) = (74.0 * scale, Color::hex(0xf7d9a0));
    let lean = Vec2::from_angle(-0.33);
    let rings = |canvas: &mut Canvas, half: f32| {
        for (inner, outer, opacity) in [(1.25, 1.5, 0.14), (1.52, 1.92, 0.36), (2.0, 2.25, 0.24)] {
            canvas.grid(RING_POINTS, 4, |step, row| {
                let around = Vec2::from_angle(half * PI * step as f32 / (RING_POINTS - 1) as f32);
                let reach = [inner - 0.04, inner + 0.04, outer - 0.04, outer + 0.04][row] * radius;
                let color = if row % 3 == 0 { Color::CLEAR } else { cream.fade(opacity) };
                (centre + lean.rotate(around * vec2(1.0, 0.22) * reach), color)
            });
        }
    };
    rings(canvas, -1.0);
    canvas.oval(centre, Vec2::splat(radius), |side| {
        frame.sky_color(centre + side * radius).mix(cream, 0.31 + 0.29 * side.dot(vec2(-0.7, 0.7)))
    });
    for (down, opacity) in [(-0.55, 0.1), (-0.25, 0.16), (0.42, 0.14)] {
        let reach = vec2((1.0f32 - down * down).sqrt(), 0.11) * radius;
        let band = centre + lean.rotate(vec2(0.0, down * radius));
        canvas.turned(Sprite::Blur, band, reach, lean, frame.palette.sky[1].fade(2.0 * opacity));
    }
    rings(canvas, 1.0);
}
