//! What rides in the picture: the readout beside the rocket, and signs for the boat, the edges and the top.

use super::Measure;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, mix, vec2};
use crate::app::view::{Camera, FlightView, place};
use crate::app::widgets::{Ui, speed, thousands};
use crate::flight::Phase;
use crate::replay::Playback;

const READOUT_WIDTH: f32 = 136.0;
const READOUT_LINE: f32 = 21.0;
/// An edge begins to glow when the rocket is this many seconds from it, or this share of the world's width.
const EDGE_WARNING_S: f32 = 3.5;
const EDGE_WARNING_SHARE: f32 = 0.09;

pub(crate) fn draw_markers(ui: &mut Ui, view: &FlightView) {
    let camera = view.camera(ui.size);
    draw_boat_marker(ui, view, &camera);
    if view.pose.phase == Phase::Boost {
        return;
    }
    draw_edges(ui, view, &camera);
    let (rocket, size) = (&view.pose.rocket, &view.scenery.world.config().rocket);
    let mut at = camera.at(place(rocket.x, rocket.y));
    let mut reach =
        (0.5 * size.width + 0.4 * size.height * rocket.tilt.to_radians().sin().abs()) as f32 * camera.zoom;
    if at.y < -0.4 * size.height as f32 * camera.zoom {
        at.x = at.x.clamp(14.0, ui.size.x - 14.0);
        ui.pointer(vec2(at.x, 14.0), -Vec2::Y, 11.0, Color::ATTENTION);
        let label = format!("{} m", thousands(view.approach().height));
        reach =
            ui.pill(&label, vec2(at.x, 40.0), TextStyle::STRONG.sized(14.0).color(Color::ATTENTION)).w / 2.0;
    } else if size.height as f32 * camera.zoom < 16.0 {
        reach = 12.0;
        ui.ring(at, Vec2::splat(reach), 1.2, Color::TEXT.fade(0.7));
    }
    draw_readout(ui, view, at, reach);
}

/// Each line has a tick if that measure would survive touching now.
fn draw_readout(ui: &mut Ui, view: &FlightView, rocket: Vec2, reach: f32) {
    let measures = Measure::all(&view.approach(), view.scenery.world.config());
    let size = vec2(READOUT_WIDTH, measures.len() as f32 * READOUT_LINE + 10.0);
    // Near the right edge it slides over to the other side, passing above the rocket.
    let crossing = ease(ui.size.x - size.x - reach - 110.0, ui.size.x - size.x - reach - 26.0, rocket.x);
    let (lift, side) = (std::f32::consts::PI * crossing).sin_cos();
    let centre =
        rocket + vec2(side * (reach + 18.0 + size.x / 2.0), -lift * (2.0 * reach + size.y) - 0.6 * reach);
    let corner = (centre - size / 2.0).max(Vec2::splat(6.0)).min(ui.size - size - 6.0);
    ui.rounded(Rect::new(corner.x, corner.y, size.x, size.y), 9.0, Color::PANEL.fade(0.76));
    for (number, measure) in measures.iter().enumerate() {
        let left = corner + vec2(16.0, 5.0 + (number as f32 + 0.5) * READOUT_LINE);
        let style = TextStyle::STRONG.sized(15.0).color(Color::safe_if(measure.safe));
        ui.mark(left, measure.safe);
        if number + 1 == measures.len() {
            ui.text(if measure.safe { "over deck" } else { measure.way }, left + vec2(14.0, 0.0), style);
        } else {
            let degrees = if measure.unit == "°" { "°" } else { "" };
            ui.text(
                &format!("{}{degrees} {}", speed(measure.value), measure.way),
                left + vec2(14.0, 0.0),
                style,
            );
        }
    }
}

/// The marker is for the wide view, in which the boat is small.
fn boat_marker_opacity(camera: &Camera) -> f32 {
    ease(0.35, 0.05, camera.closeness)
}

/// How far a label that reaches `reach` to each side of `centre` must rise to clear the boat's marker, in points.
pub(crate) fn lift_over_boat_marker(view: &FlightView, camera: &Camera, centre: Vec2, reach: f32) -> f32 {
    let from_boat = centre - camera.at(place(view.pose.boat.x, view.pose.boat.y));
    (from_boat.y + 86.0).max(0.0) * ease(80.0, 50.0, from_boat.x.abs() - reach) * boat_marker_opacity(camera)
}

/// It gives way as the rocket comes down to it.
fn draw_boat_marker(ui: &mut Ui, view: &FlightView, camera: &Camera) {
    let (boat, rocket) = (&view.pose.boat, &view.pose.rocket);
    let at = camera.at(place(boat.x, boat.y)) - vec2(0.0, 46.0 + 2.0 * (3.0 * ui.time).sin());
    let apart = at.distance(camera.at(place(rocket.x, rocket.y)));
    ui.faded(boat_marker_opacity(camera) * ease(70.0, 150.0, apart), |ui| {
        ui.pointer(at + vec2(0.0, 14.0), Vec2::Y, 8.0, Color::SAFE);
        let moving = boat.vx.abs() >= 0.05 || view.scenery.world.course.cruise > 0.0;
        let label = if moving { format!("{} m/s", thousands(boat.vx.abs())) } else { "moored".into() };
        let pill = ui.pill(&label, at - vec2(0.0, 8.0), TextStyle::STRONG.sized(14.0));
        if moving {
            let heading = Vec2::X * boat.vx.signum() as f32;
            ui.pointer(pill.center() + heading * (pill.w / 2.0 + 9.0), heading, 6.0, Color::TEXT);
        }
    });
}

fn draw_edges(ui: &mut Ui, view: &FlightView, camera: &Camera) {
    let (rocket, config) = (&view.pose.rocket, view.scenery.world.config());
    let (width, height) = (config.world.width as f32, ui.size.y);
    for (edge, outward) in [(0.0, -1.0), (width, 1.0)] {
        let gap = (edge - rocket.x as f32) * outward - config.rocket.width as f32 / 2.0;
        let warning =
            (EDGE_WARNING_SHARE * width).min(200.0).max(EDGE_WARNING_S * rocket.vx as f32 * outward);
        let strength = ease(warning, 0.15 * warning, gap);
        if strength > 0.0 {
            let x = camera.at(vec2(edge, 0.0)).x;
            ui.grid(4, 2, |column, row| {
                let (inward, opacity) = [(0.0, 1.0), (4.0, 0.6), (30.0, 0.24), (110.0, 0.0)][column];
                (vec2(x - outward * inward, row as f32 * height), Color::UNSAFE.fade(opacity * strength))
            });
            let at = vec2(x - outward * 46.0, mix(0.0, camera.waterline, 0.82));
            ui.faded(strength, |ui| {
                ui.pill("EDGE", at, TextStyle::STRONG.sized(14.0).color(Color::UNSAFE));
            });
        }
    }
}

/// Another flight on the same seed, at the same moment. It fades away after its own end.
pub(crate) fn draw_ghost(ui: &mut Ui, view: &FlightView, ghost: &Playback, color: Color, name: &str) {
    let clock = view.scenery.clock;
    let pose = ghost.pose(clock);
    let camera = view.camera(ui.size);
    let [at, own] = [&pose.rocket, &view.pose.rocket].map(|rocket| camera.at(place(rocket.x, rocket.y)));
    let height = view.scenery.world.config().rocket.height as f32 * camera.zoom;
    let lingering = ease(1.6, 0.6, (clock - ghost.duration()) as f32);
    ui.faded(lingering * ease(0.0, 0.2 * height, at.distance(own)), |ui| {
        view.draw_ghost(ui, &pose, color);
        ui.faded(ease(0.4 * height, height, at.distance(own)), |ui| {
            ui.pill(name, at - vec2(0.0, 0.5 * height + 14.0), TextStyle::SMALL.sized(13.0).color(color));
        });
    });
}
