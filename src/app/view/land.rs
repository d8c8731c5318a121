//! The ground that can be hit, drawn where the rules have it: dark, sharp and rim-lit.

use super::scenery::Frame;
use crate::app::paint::{Canvas, Color, Vec2, ease, vec2};

/// A step between two columns that is taller than this is drawn as a wall, not a slope, m.
const WALL_M: f32 = 8.0;
/// How far below the water the sea bed still shows, m.
const CLEAR_WATER_M: f32 = 26.0;
/// How far under the surface each band of rock lies, m.
const STRATA_M: [f32; 4] = [9.0, 21.0, 36.0, 54.0];

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame) {
    let floor = frame.water_level() - CLEAR_WATER_M;
    let profile = profile(frame);
    for run in profile.chunk_by(|a, b| a.y > floor || b.y > floor).filter(|run| run.len() > 1) {
        draw_run(canvas, frame, run, floor);
    }
}

/// The ground in view, with about one point for each point of the picture.
fn profile(frame: &Frame) -> Vec<Vec2> {
    let (ground, camera) = (frame.world.ground(), &frame.camera);
    let stride = (1.0 / camera.zoom).max(1.0) as usize;
    let [left, right] = [-20.0, camera.size.x + 20.0].map(|x| camera.place(vec2(x, 0.0)).x);
    let first = (left as usize).min(ground.len() - 1) / stride * stride;
    let last = (right as usize + 2).clamp(first + 1, ground.len());

    let mut points = vec![vec2(left.min(first as f32) - 1.0, ground[first] as f32)];
    for (start, columns) in (first..).step_by(stride).zip(ground[first..last].chunks(stride)) {
        // The highest of a stride, so that no spike is lost in a wide world.
        let height = columns.iter().copied().fold(f64::MIN, f64::max) as f32;
        let before = points[points.len() - 1].y;
        if (height - before).abs() > WALL_M * stride as f32 {
            points.extend([vec2(start as f32 - 0.01, before), vec2(start as f32 + 0.01, height)]);
        }
        points.push(vec2(start as f32 + stride as f32 / 2.0, height));
    }
    points.push(vec2(right.max(last as f32) + stride as f32, points[points.len() - 1].y));
    points
}

fn draw_run(canvas: &mut Canvas, frame: &Frame, run: &[Vec2], floor: f32) {
    let (camera, palette) = (&frame.camera, &frame.palette);
    let water = frame.water_level();
    let sunward = |index: usize| {
        let along = run[(index + 3).min(run.len() - 1)] - run[index.saturating_sub(3)];
        let toward_sun = vec2(frame.sun_side(camera.at(run[index]).x) * 0.85, 0.5);
        along.perp().normalize_or_zero().dot(toward_sun).max(0.0)
    };
    let lit_rock = palette.land.mix(palette.hills, 0.55).mix(palette.sun, 0.13);

    canvas.grid(run.len(), 4, |index, row| {
        let top = vec2(run[index].x, run[index].y.max(floor));
        let y = [top.y, top.y - 22.0, water - 2.0, floor][row].clamp(floor, top.y);
        let y = if row == 1 { y.max((water - 2.0).min(top.y)) } else { y };
        let place = vec2(top.x, y);
        let light = if row == 0 { sunward(index) } else { 0.32 * ease(water, water + 90.0, y) };
        let color = palette.land.mix(lit_rock, light) + frame.light.on(place).fade(0.35);
        (camera.at(place), color.fade(ease(floor, water - 2.0, y)))
    });

    for (number, depth) in STRATA_M.into_iter().enumerate() {
        canvas.stroke(run.len().div_ceil(3), (0.7 * camera.zoom).min(1.5), |step| {
            let top = run[3 * step];
            let wander = frame.texture.rugged(f64::from(top.x / 31.0 + 23.0 * depth), 3) as f32;
            let level = water
                + (frame.pad.y - water) * (1.0 - depth / 68.0)
                + 5.0 * wander
                + 0.04 * (top.x - frame.pad.x);
            let broken =
                ease(-0.25, 0.3, frame.texture.at(f64::from(top.x / 17.0) + 31.0 * number as f64) as f32);
            let inside = ease(1.0, 7.0, top.y - level) * ease(water, water + 4.0, level);
            (camera.at(vec2(top.x, level)), lit_rock.fade(0.6 * broken * inside))
        });
    }

    canvas.stroke(run.len(), (0.9 * camera.zoom).clamp(1.3, 2.0), |index| {
        let rim = lit_rock.mix(palette.sun.mix(palette.sky[3], 0.3), 0.22 + 0.7 * sunward(index));
        let above_water = ease(water - 5.0, water, run[index].y);
        let color = palette.land.mix(rim + frame.light.on(run[index]), above_water);
        (
            camera.at(run[index]),
            if run[index].y < floor { Color::CLEAR } else { color.fade(ease(floor, water, run[index].y)) },
        )
    });
}
