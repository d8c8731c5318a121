//! Shows where each mover will go, and what will set it off. All of it is faint, as none of it can be hit.

use super::{INK, chevron, craft_size, dashed_ring, is_loose, key_color};
use crate::app::paint::{Canvas, Color, Vec2, ease, vec2};
use crate::app::view::frame::Frame;
use crate::app::view::{place, place_of};
use crate::config::Motion;
use crate::flight::{Mover, Placement};
use crate::geometry::Point;

const RAIL: Color = Color::hex(0xaab6e6);
/// The most teeth along one rack, and the most dots along one wire.
const MAX_MARKS: f32 = 90.0;
/// The tallest mast, in radii of its wheel.
const MAST_RADII: f64 = 2.7;
/// How long the spark takes to run along a wire, in seconds.
const SPARK_S: f32 = 0.35;

pub(in crate::app::view) fn draw_rails(canvas: &mut Canvas, frame: &Frame) {
    for (mover, placement) in frame.world.movers(frame.clock) {
        let [low, _, high, _] = mover.range.corners().map(|corner| frame.camera.at(place_of(corner)));
        if !frame.camera.sees(low.midpoint(high), low.distance(high) / 2.0 + 30.0) {
            continue;
        }
        match mover.motion {
            Motion::Once { by, .. } if is_loose(mover) => {
                draw_fall(canvas, frame, mover, placement, by.into())
            }
            Motion::ToAndFro { by, .. } | Motion::Once { by, .. } => {
                draw_slide(canvas, frame, mover, placement, by.into())
            }
            Motion::Spin { spin, about } => {
                draw_mast(canvas, frame, about.into(), mover.range.span.right - about[0]);
                draw_sweep(canvas, frame, low.midpoint(high), (high.x - low.x) / 2.0, spin as f32)
            }
        }
    }
}

/// Draws the mast that holds up a wheel of this radius, if the wheel is near enough to the ground to have one.
fn draw_mast(canvas: &mut Canvas, frame: &Frame, axle: Point, radius: f64) {
    let Some(&ground) = frame.world.ground().get(axle.x as usize) else { return };
    let foot = ground.max(frame.world.config().terrain.water_level);
    if (0.0..MAST_RADII * radius).contains(&(axle.y - foot)) {
        let corners = [(-0.02, axle.y), (0.02, axle.y), (0.05, foot), (-0.05, foot)];
        let corners = corners.map(|(out, y)| frame.camera.at(place(axle.x + out * radius, y)));
        canvas.polygon(&corners, RAIL.mix(frame.palette.sky[2], 0.3).fade(0.3));
    }
}

/// Draws the racks that a mover runs on: one down each side of a rock's whole way, or one behind a pad.
fn draw_slide(canvas: &mut Canvas, frame: &Frame, mover: &Mover, placement: Placement, by: Point) {
    let (camera, unit) = (&frame.camera, craft_size(frame.world) * frame.camera.zoom);
    let [low, _, high, _] = mover.home.corners();
    let (middle, Some(along)) = ((low + high) * 0.5, by.direction()) else { return };
    let reach = |way: Point| way * mover.outline.iter().map(|&at| (at - middle).dot(way)).fold(0.0, f64::max);
    let (gauge, paint) = ((0.13 * unit).clamp(2.0, 9.0), RAIL.mix(frame.palette.sky[2], 0.15));
    if mover.pad.is_none() {
        // A rock that slides along in the ground needs no racks, and one at its top would hang in the air.
        if by.y == 0.0 && frame.world.ground().get(middle.x as usize).is_some_and(|&ground| low.y < ground) {
            return;
        }
        for side in [along.turned_right(), along.turned_right() * -1.0] {
            let ends = [reach(along * -1.0), by + reach(along)].map(|end| middle + end + reach(side));
            draw_rack(canvas, frame, ends, 0.4 * gauge, paint);
        }
    } else {
        draw_rack(canvas, frame, [middle, middle + by], gauge, paint);
        // A lift hangs from a carriage on its rack, with arrows that say which way it is going.
        let at = camera.at(place_of(middle + placement.offset)) + vec2(0.0, 0.2 * unit);
        canvas.line(
            at - vec2(0.0, 0.2 * unit),
            at + vec2(0.0, 0.25 * unit),
            3.4 * gauge,
            Color::hex(0x39426b),
        );
        canvas.disc(at + vec2(0.0, 0.05 * unit), 0.7 * gauge, paint);
        let velocity = place_of(placement.velocity) * vec2(1.0, -1.0);
        let opacity = ease(0.05, 0.4, velocity.length() / mover.top_speed as f32);
        for step in [-0.15, 0.15] {
            chevron(
                canvas,
                at + (Vec2::Y + velocity.normalize_or_zero() * step) * unit,
                velocity.normalize_or_zero(),
                1.3 * gauge,
                Color::ATTENTION,
                opacity,
            );
        }
    }
}

/// Draws a trickle of red dashes along the way that a loose rock has still to go.
fn draw_fall(canvas: &mut Canvas, frame: &Frame, mover: &Mover, placement: Placement, by: Point) {
    let front = mover.outline.iter().max_by(|a, b| a.dot(by).total_cmp(&b.dot(by))).copied().unwrap_or(by);
    let [from, to] = [placement.offset, by].map(|offset| frame.camera.at(place_of(front + offset)));
    let (length, way) = (from.distance(to), (to - from).normalize_or_zero());
    let pitch = (length / MAX_MARKS).max(16.0);
    for along in (0..(length / pitch) as u32).map(|dash| (dash as f32 + (2.0 * frame.time).fract()) * pitch) {
        let at = from + way * along;
        if super::is_in_the_open(frame.world, frame.camera.place(at).as_dvec2().to_array().into()) {
            canvas.line(at, at + way * 6.0, 2.0, Color::UNSAFE.fade(0.85 - 0.4 * along / length));
        }
    }
}

/// Draws a toothed rack with a stop at each end. `gauge` is half of its width, in points.
fn draw_rack(canvas: &mut Canvas, frame: &Frame, ends: [Point; 2], gauge: f32, paint: Color) {
    let [from, to] = ends.map(|end| frame.camera.at(place_of(end)));
    let aside = (to - from).normalize_or_zero().perp() * gauge;
    canvas.line(from, to, 2.0 * gauge + 3.0, INK.fade(0.3));
    for side in [aside, -aside] {
        canvas.line(from + side, to + side, 1.4, paint.fade(0.6));
    }
    let teeth = (from.distance(to) / (gauge + 6.0)).clamp(1.0, MAX_MARKS).round();
    let places = (0..=teeth as u32).map(|step| from.lerp(to, step as f32 / teeth));
    for at in places.filter(|&at| frame.camera.sees(at, 12.0)) {
        canvas.line(at - aside, at + aside, 1.2, paint.fade(0.45));
    }
    let stop = aside * (1.0 + 3.0 / gauge);
    for end in [from, to] {
        canvas.line(end - stop, end + stop, 5.5, INK.fade(0.7));
        canvas.line(end - stop, end + stop, 3.0, Color::ATTENTION);
    }
}

/// Draws the circle that a wheel sweeps, with arrows that say which way it turns. `spin` is in degrees per second.
fn draw_sweep(canvas: &mut Canvas, frame: &Frame, axle: Vec2, radius: f32, spin: f32) {
    dashed_ring(canvas, axle, radius, [36.0, 0.0], 1.2, Color::ATTENTION.fade(0.3));
    let size = (0.13 * craft_size(frame.world) * frame.camera.zoom).clamp(3.0, 8.0);
    for quarter in 0..4 {
        let out = Vec2::from_angle(std::f32::consts::FRAC_PI_2 * (quarter as f32 + 0.5));
        chevron(canvas, axle + out * radius, out.perp() * spin.signum(), size, Color::ATTENTION, 0.6);
    }
}

/// Draws a dotted wire from each switch to the door that waits for it, and a spark along the wire when it is set off.
pub(in crate::app::view) fn draw_wires(canvas: &mut Canvas, frame: &Frame) {
    let (world, camera) = (frame.world, &frame.camera);
    for (mover, start) in world.all_movers().iter().zip(world.mover_starts()) {
        let since = (frame.clock - start) as f32;
        let Some(trigger) = mover.trigger.filter(|_| since < 3.0 * SPARK_S && !is_loose(mover)) else {
            continue;
        };
        let (switch, color) = (world.deck(trigger, frame.clock), key_color(world, trigger).unwrap_or(RAIL));
        let [low, _, high, _] = mover.home.corners();
        let [from, to] = [place(switch.x, switch.y), place_of((low + high) * 0.5)].map(|end| camera.at(end));
        let (dots, sag) = (
            (from.distance(to) / 13.0).clamp(2.0, MAX_MARKS),
            vec2(0.0, -0.3 * (to.x - from.x).abs().min(300.0)),
        );
        let along = |fraction: f32| from.lerp(to, fraction) + sag * fraction * (1.0 - fraction);
        for fraction in (0..dots as u32).map(|dot| (dot as f32 + (1.5 * frame.time).fract()) / dots) {
            if camera.sees(along(fraction), 4.0) {
                let opacity = ease(3.0 * SPARK_S, SPARK_S, since.max(0.0));
                canvas.disc(along(fraction), 3.0, INK.fade(0.5 * opacity));
                canvas.disc(along(fraction), 1.9, color.fade(opacity));
            }
        }
        if since >= 0.0 {
            canvas.glow(
                along((since / SPARK_S).min(1.0)),
                46.0,
                color.light(ease(3.0 * SPARK_S, SPARK_S, since)),
            );
        }
    }
}
