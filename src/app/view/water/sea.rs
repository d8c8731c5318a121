//! The near sea. Its top edge is the surface that the rules use; the swells below it are only paint.

use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};
use crate::app::view::frame::Frame;

/// The spacing of a wave's samples across the picture, in points.
const STEP: f32 = 5.0;
/// The position of each painted swell, as a fraction of the way from the waterline to the bottom of the picture.
const SWELLS: [f32; 5] = [0.1, 0.22, 0.38, 0.58, 0.82];

/// The surface at one place across the picture.
struct SeaColumn {
    /// The column's position in the world, in metres.
    x: f32,
    /// The point of the picture where the surface is.
    top: Vec2,
    /// The flame's light on the surface.
    glow: Color,
}

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame) {
    let (camera, palette, pixel) = (&frame.camera, &frame.palette, canvas.pixel());
    let column = |step: usize| {
        let x = camera.place(vec2(step as f32 * STEP, 0.0)).x;
        let place = vec2(x, frame.water(x));
        SeaColumn { x, top: camera.at(place), glow: frame.light.on(place) }
    };
    let surface: Vec<SeaColumn> = (0..(camera.size.x / STEP) as usize + 2).map(column).collect();
    if surface.iter().all(|column| column.top.y > camera.size.y + pixel) {
        return;
    }
    canvas.strip(surface.len(), |step| {
        let SeaColumn { top, glow, .. } = surface[step];
        let down = |fraction: f32| vec2(top.x, mix(top.y, camera.size.y.max(top.y), fraction));
        [
            (top - vec2(0.0, pixel), Color::CLEAR),
            (top, (palette.shallows.mix(palette.sky[3], 0.14) + glow.fade(0.5)).fade(0.74)),
            (down(0.14), (palette.shallows + glow.fade(0.2)).fade(0.9)),
            (down(0.45), palette.shallows.mix(palette.deeps, 0.5)),
            (down(1.0), palette.deeps),
        ]
    });
    let (sun_path, ground, level) = (sun_path(frame, 1.6), frame.world.ground(), frame.water_level());
    canvas.stroke(surface.len(), mix(1.2, 1.9, camera.closeness), |step| {
        let SeaColumn { x, top, glow } = surface[step];
        let crest = palette.sky[3].mix(palette.sun, 0.3 + 0.7 * sun_path(top.x));
        let is_wet = ground[(x as usize).min(ground.len() - 1)] < f64::from(level);
        (top, (crest + glow).fade(if is_wet { 0.85 } else { 0.3 }))
    });
    for (number, down) in SWELLS.into_iter().enumerate() {
        if !frame.is_low_detail() || number % 2 == 1 {
            draw_swell(canvas, frame, &surface, down);
        }
    }
}

/// Returns a function that gives the strength of the sun's reflection at each x in the picture.
fn sun_path(frame: &Frame, spread: f32) -> impl Fn(f32) -> f32 {
    let (middle, strength) = (frame.orb().x, frame.palette.halo.max(0.5));
    let per_point = 1.0 / (150.0 * spread * frame.camera.backdrop_scale());
    move |x| strength / (1.0 + ((x - middle) * per_point).powi(4))
}

fn draw_swell(canvas: &mut Canvas, frame: &Frame, surface: &[SeaColumn], down: f32) {
    let (camera, palette, pixel) = (&frame.camera, &frame.palette, canvas.pixel());
    // A camera that travels may leave the water line at the very bottom, where the swells still need a size.
    let depth = (camera.size.y - camera.waterline).max(0.09 * camera.size.y);
    let roughness = (frame.world.config().sea.wave_height as f32).sqrt().clamp(0.5, 2.2);
    let height = depth.min(0.25 * camera.size.x) * mix(0.02, 0.05, down) * roughness;
    // Nearer swells are longer and slide faster, which is what makes the sea read as deep.
    let length = depth.min(0.25 * camera.size.x) * mix(0.75, 1.9, down) * mix(1.6, 1.0, camera.closeness);
    let travel = camera.slide * mix(26.0, 15.0, down) + frame.time * 0.16 + 37.0 * down;
    let (sun_path, sky) = (sun_path(frame, 0.8 + down), palette.sky[3].mix(palette.sky[2], down).light(0.3));
    let crest = |&SeaColumn { top, glow, .. }: &SeaColumn| {
        let along = (top.x - camera.size.x / 2.0) / length + travel + 200.0;
        let bend = frame.noise_at(0.6 * along - 0.21 * frame.time + 900.0);
        // The wave repeats every half turn, so the angle is reduced first: the sine of a small angle is faster.
        let turns = along + 0.45 * bend;
        let wave = (std::f32::consts::PI * (turns - turns as i32 as f32)).sin();
        let peak = 1.0 - 2.0 * (wave * wave + 0.04).sqrt();
        let chop = frame.noise_at(3.1 * along + 0.8 * frame.time);
        let lift = peak * (0.7 + 0.55 * bend) + 0.22 * chop;
        let y = mix(top.y, camera.waterline, down.sqrt()) + down * depth - lift * height;
        let light = palette.sun.light(0.5 * sun_path(top.x)) + sky + glow.fade(0.7);
        (vec2(top.x, y), lift, light.fade(ease(-0.9, 0.9, lift) * (1.0 - 0.55 * down)))
    };
    let crests: Vec<(Vec2, f32, Color)> = surface.iter().map(crest).collect();
    let body = palette.shallows.mix(palette.deeps, 0.15 + 0.75 * down);
    canvas.strip(crests.len(), |step| {
        let (at, _, sheen) = crests[step];
        [
            (at - vec2(0.0, pixel), Color::CLEAR),
            (at, body.shade(1.12) + sheen.fade(0.55)),
            (at + vec2(0.0, 0.05 * depth + 0.6 * height), body.shade(0.95)),
            (at + vec2(0.0, mix(0.17, 0.3, down) * depth), Color::CLEAR),
        ]
    });
    let whitecaps = palette.white().fade(0.6 * ease(0.8, 1.9, roughness));
    canvas.stroke(crests.len(), mix(1.0, 1.5, camera.closeness), |step| {
        let (at, lift, sheen) = crests[step];
        (at, sheen + whitecaps.fade(ease(0.15, 0.7, lift)))
    });
}
