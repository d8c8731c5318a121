//! Water in a world that has no open sea. It lies only where the rules have it, between its shores.

use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};
use crate::app::view::frame::Frame;
use crate::app::view::random::{jitter, scatter};

/// The spacing of the surface's samples across the picture, in points.
const STEP: f32 = 5.0;
/// The depth of each of the water's three tones, in metres.
const DEPTHS_M: [f32; 3] = [0.0, 3.0, 16.0];
/// The mean distance between two glints, in metres.
const GLINT_GAP_M: f32 = 1.7;
/// In living water: the size of a patch of one colour, the height of its rays, and the mean distance between two
/// jellyfish, in metres.
const GLOW_PATCH_M: f32 = 34.0;
const RAYS_M: f32 = 60.0;
const JELLYFISH_GAP_M: f32 = 17.0;

#[derive(Clone, Copy)]
struct DepthSample {
    surface: Vec2,
    /// The water's depth, in metres. It is 0 on the shore.
    depth: f32,
}

impl DepthSample {
    fn at(frame: &Frame, x: f32) -> Self {
        let ground = frame.world.ground();
        let column = |offset: f32| ground[((x + offset) as usize).min(ground.len() - 1)] as f32;
        let bed = mix(column(-0.5), column(0.5), (x - 0.5).rem_euclid(1.0));
        let surface = vec2(x, frame.water(x));
        Self { surface, depth: if bed < frame.water_level() { (surface.y - bed).max(0.0) } else { 0.0 } }
    }
}

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame) {
    let (camera, palette) = (&frame.camera, &frame.palette);
    let waves = frame.world.config().sea.wave_height as f32;
    if camera.waterline - (waves + RAYS_M) * camera.zoom > camera.size.y {
        return;
    }
    let sample = |step: usize| DepthSample::at(frame, camera.place(vec2((step as f32 - 1.0) * STEP, 0.0)).x);
    let samples: Vec<DepthSample> = (0..(camera.size.x / STEP) as usize + 4).map(sample).collect();
    let tones = [
        palette.shallows.fade(0.82),
        palette.shallows.mix(palette.deeps, 0.4).fade(0.9),
        palette.deeps.fade(0.94),
    ];
    for pool in samples.chunk_by(|a, b| a.depth > 0.0 || b.depth > 0.0).filter(|pool| pool.len() > 1) {
        canvas.grid(pool.len(), 4, |step, row| {
            let DepthSample { surface, depth } = pool[step];
            let down = DEPTHS_M.get(row).map_or(depth, |&down| down.min(depth));
            let tone = tones[0]
                .mix(tones[1], ease(0.0, DEPTHS_M[1], down))
                .mix(tones[2], ease(DEPTHS_M[1], DEPTHS_M[2], down));
            let place = surface - vec2(0.0, down);
            let life = glow(frame, surface.x).fade(0.32 * ease(1.5 * DEPTHS_M[2], 0.0, down));
            (camera.at(place), tone + life + frame.light.on(place).fade(0.4))
        });
        canvas.stroke(pool.len(), 1.5, |step| {
            let DepthSample { surface, depth } = pool[step];
            let color = palette.shallows.mix(palette.sun, 0.6) + frame.light.on(surface);
            (camera.at(surface), color.fade(ease(0.0, 0.4, depth)))
        });
    }
    draw_glints(canvas, frame);
    if palette.water_glow.is_some() {
        draw_rays(canvas, frame, &samples);
        draw_jellyfish(canvas, frame);
    }
}

/// The light that living water gives off at `x`. Its two colours drift slowly through each other.
fn glow(frame: &Frame, x: f32) -> Color {
    let Some([first, second]) = frame.palette.water_glow else { return Color::CLEAR };
    first.mix(second, ease(-0.5, 0.5, (x / GLOW_PATCH_M + 0.2 * frame.time).sin())).light(1.0)
}

/// Draws the light that rises from living water, in slowly shifting rays.
fn draw_rays(canvas: &mut Canvas, frame: &Frame, samples: &[DepthSample]) {
    const EVERY: usize = 3;
    canvas.strip(samples.len().div_ceil(EVERY), |step| {
        let DepthSample { surface, depth } = samples[step * EVERY];
        let ray = 0.65 + 0.35 * frame.noise_at(0.11 * surface.x + 0.25 * frame.time + 50.0);
        let light = glow(frame, surface.x).fade(ray * ease(0.0, DEPTHS_M[2], depth));
        [(0.0, 0.36), (0.3, 0.14), (1.0, 0.0)]
            .map(|(up, strength)| (frame.camera.at(surface + Vec2::Y * up * RAYS_M), light.fade(strength)))
    });
}

fn draw_jellyfish(canvas: &mut Canvas, frame: &Frame) {
    let camera = &frame.camera;
    let [first, last] =
        [0.0, camera.size.x].map(|x| (camera.place(vec2(x, 0.0)).x / JELLYFISH_GAP_M) as usize);
    for number in (first..=last).filter(|_| camera.zoom > 1.5) {
        let beat = 1.6 * frame.time + 9.0 * scatter(number, 44);
        let DepthSample { surface, depth } =
            DepthSample::at(frame, (number as f32 + scatter(number, 45)) * JELLYFISH_GAP_M);
        let down = mix(4.0, 17.0, scatter(number, 46)) + 0.8 * beat.sin();
        let color = (glow(frame, surface.x) + Color::WHITE.light(0.35))
            .fade(0.6 * ease(down + 3.0, down + 7.0, depth));
        let (at, size) =
            (camera.at(surface - vec2(0.0, down)), mix(0.7, 1.5, scatter(number, 47)) * camera.zoom);
        canvas.glow(at, 5.0 * size, color);
        let bell = vec2(1.0 + 0.15 * beat.cos(), -0.9) * size;
        canvas.shaded(7, |step| {
            (at + Vec2::from_angle(std::f32::consts::PI * step as f32 / 6.0) * bell, color)
        });
        for side in [-0.55, 0.0, 0.55] {
            canvas.stroke(5, 1.0, |step| {
                let along = step as f32 / 4.0;
                let sway = 0.3 * along * (beat - 4.0 * along + 3.0 * side).sin();
                (at + vec2(side + sway, 2.6 * along) * size, color.fade(1.0 - along))
            });
        }
    }
}

/// Draws ripples that reflect the sky, and the flame when it is above them.
fn draw_glints(canvas: &mut Canvas, frame: &Frame) {
    let (camera, light) = (&frame.camera, &frame.light);
    if camera.zoom * GLINT_GAP_M < 3.0 {
        return;
    }
    let [first, last] = [0.0, camera.size.x].map(|x| (camera.place(vec2(x, 0.0)).x / GLINT_GAP_M) as usize);
    for number in first..=last {
        let cycle = frame.time * mix(0.6, 1.6, scatter(number, 40)) + 7.0 * jitter(number, 41);
        let DepthSample { surface, depth } =
            DepthSample::at(frame, number as f32 * GLINT_GAP_M + 0.6 * cycle.cos());
        let down = 0.6 + 11.0 * scatter(number, 42).powi(2);
        let mirrored = light.on(vec2(surface.x, mix(light.at.y, surface.y, 0.15)));
        let color = (frame.palette.sun.light(0.2) + mirrored.fade(1.5))
            .fade(cycle.sin().max(0.0) * ease(down + 1.0, down + 4.0, depth));
        if color != Color::CLEAR {
            let radii = vec2(mix(1.5, 4.5, scatter(number, 43)) * camera.zoom, 1.4);
            canvas.blur(camera.at(surface - vec2(0.0, down)), radii, color);
        }
    }
}
