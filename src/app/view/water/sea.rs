//! The near sea. Its top edge is the surface that the rules use; the swells below it are only paint.

use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};
use crate::app::view::frame::Frame;

/// Points of the picture between two samples of a wave.
const STEP: f32 = 5.0;
/// How far down the near sea each painted swell lies, as a share of it.
const SWELLS: [f32; 5] = [0.1, 0.22, 0.38, 0.58, 0.82];

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame) {
    let (camera, palette, pixel) = (&frame.camera, &frame.palette, canvas.pixel());
    let count = (camera.size.x / STEP) as usize + 2;
    let surface: Vec<Vec2> = (0..count)
        .map(|step| {
            let x = camera.place(vec2(step as f32 * STEP, 0.0)).x;
            vec2(x, frame.world.water(x.into(), frame.clock) as f32)
        })
        .collect();

    if surface.iter().all(|&place| camera.at(place).y > camera.size.y + pixel) {
        return;
    }

    // A camera that travels may leave the water line at the very bottom, where the swells still need a size.
    let depth = (camera.size.y - camera.waterline).max(0.09 * camera.size.y);
    canvas.grid(count, 5, |step, row| {
        let top = camera.at(surface[step]);
        let glow = frame.light.on(surface[step]);
        let down = |share: f32| vec2(top.x, mix(top.y, camera.size.y.max(top.y), share));
        match row {
            0 => (top - vec2(0.0, pixel), Color::CLEAR),
            1 => (top, (palette.shallows.mix(palette.sky[3], 0.14) + glow.fade(0.5)).fade(0.74)),
            2 => (down(0.14), (palette.shallows + glow.fade(0.2)).fade(0.9)),
            3 => (down(0.45), palette.shallows.mix(palette.deeps, 0.5)),
            _ => (down(1.0), palette.deeps),
        }
    });
    canvas.stroke(count, mix(1.2, 1.9, camera.closeness), |step| {
        let at = camera.at(surface[step]);
        let crest = palette.sky[3].mix(palette.sun, 0.3 + 0.7 * sun_path(frame, at.x, 1.6));
        let column = (surface[step].x as usize).min(frame.world.ground().len() - 1);
        let wet = if frame.world.ground()[column] < f64::from(frame.water_level()) { 0.85 } else { 0.3 };
        (at, (crest + frame.light.on(surface[step])).fade(wet))
    });

    for (number, down) in SWELLS.into_iter().enumerate() {
        if frame.detail >= 0.5 || number % 2 == 1 {
            draw_swell(canvas, frame, &surface, down, depth);
        }
    }
}

/// How much of the sun's path falls at this point across the picture.
fn sun_path(frame: &Frame, x: f32, spread: f32) -> f32 {
    let off = (x - frame.orb().x) / (150.0 * spread * frame.camera.backdrop_scale());
    frame.palette.halo.max(0.5) / (1.0 + off * off * off * off)
}

fn draw_swell(canvas: &mut Canvas, frame: &Frame, surface: &[Vec2], down: f32, depth: f32) {
    let (camera, palette, pixel) = (&frame.camera, &frame.palette, canvas.pixel());
    let roughness = (frame.world.config().sea.wave_height as f32).sqrt().clamp(0.5, 2.2);
    let height = depth.min(0.25 * camera.size.x) * mix(0.02, 0.05, down) * roughness;
    // Nearer swells are longer and slide faster, which is what makes the sea read as deep.
    let length = depth.min(0.25 * camera.size.x) * mix(0.75, 1.9, down) * mix(1.6, 1.0, camera.closeness);
    let travel = camera.slide * mix(26.0, 15.0, down) + frame.time * 0.16 + 37.0 * down;
    let crests: Vec<(Vec2, f32)> = surface
        .iter()
        .map(|&place| {
            let top = camera.at(place);
            let along = (top.x - camera.size.x / 2.0) / length + travel + 200.0;
            let bend = frame.texture.at(f64::from(0.6 * along - 0.21 * frame.time + 900.0)) as f32;
            let wave = (std::f32::consts::PI * (along + 0.45 * bend)).sin();
            let peak = 1.0 - 2.0 * (wave * wave + 0.04).sqrt();
            let chop = frame.texture.at(f64::from(3.1 * along + 0.8 * frame.time)) as f32;
            let lift = peak * (0.7 + 0.55 * bend) + 0.22 * chop;
            let y = mix(top.y, camera.waterline, down.sqrt()) + down * depth - lift * height;
            (vec2(top.x, y), lift)
        })
        .collect();

    let body = palette.shallows.mix(palette.deeps, 0.15 + 0.75 * down);
    let sheen = |step: usize| {
        let (at, lift) = crests[step];
        let sun = palette.sun.light(0.5 * sun_path(frame, at.x, 0.8 + down));
        let sky = palette.sky[3].mix(palette.sky[2], down).light(0.3);
        (sun + sky + frame.light.on(surface[step]).fade(0.7))
            .fade(ease(-0.9, 0.9, lift) * (1.0 - 0.55 * down))
    };
    canvas.grid(crests.len(), 4, |step, row| {
        let (at, _) = crests[step];
        match row {
            0 => (at - vec2(0.0, pixel), Color::CLEAR),
            1 => (at, body.shade(1.12) + sheen(step).fade(0.55)),
            2 => (at + vec2(0.0, 0.05 * depth + 0.6 * height), body.shade(0.95)),
            _ => (at + vec2(0.0, mix(0.17, 0.3, down) * depth), body.shade(0.7).fade(0.0)),
        }
    });
    let whitecaps = ease(0.8, 1.9, roughness);
    canvas.stroke(crests.len(), mix(1.0, 1.5, camera.closeness), |step| {
        let (at, lift) = crests[step];
        (at, sheen(step) + palette.white().fade(whitecaps * 0.6 * ease(0.15, 0.7, lift)))
    });
}
