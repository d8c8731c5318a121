//! What rides in the picture: the readout beside the rocket, and signs for the boat, the edges and the top.

use super::Measure;
use crate::app::paint::{Color, TextStyle, Vec2, ease, mix, vec2};
use crate::app::view::{Camera, FlightView, place};
use crate::app::widgets::{Block, Movable, Stack, Ui, centred, thousands};
use crate::flight::Phase;

const READOUT_WIDTH: f32 = 136.0;
const READOUT_LINE: f32 = 21.0;
/// An edge begins to glow when the rocket is this many seconds from it, or this share of the world's width.
const EDGE_WARNING_S: f32 = 3.5;
const EDGE_WARNING_SHARE: f32 = 0.09;

/// The readout, and a sign where the rocket is too high or too small to see.
pub(crate) fn draw_markers(ui: &mut Ui, view: &FlightView) {
    let camera = view.camera(ui.size);
    if view.craft.pose.phase == Phase::Boost {
        return;
    }
    let (rocket, size) = (&view.craft.pose.rocket, &view.scenery.world.config().rocket);
    let mut at = camera.at(place(rocket.x, rocket.y));
    let mut reach =
        (0.5 * size.width + 0.4 * size.height * rocket.tilt.to_radians().sin().abs()) as f32 * camera.zoom;
    if at.y < -0.4 * size.height as f32 * camera.zoom {
        at.x = at.x.clamp(14.0, ui.size.x - 14.0);
        ui.pointer(vec2(at.x, 14.0), -Vec2::Y, 11.0, Color::ATTENTION);
        let label = format!("{} m", thousands(view.approach().height));
        let style = TextStyle::STRONG.sized(14.0).color(Color::ATTENTION);
        let area = ui.pulled_in(centred(vec2(at.x, 40.0), ui.pill_size(&label, style)), 4.0);
        ui.label(&label, area.center(), style);
        reach = area.w / 2.0;
    } else if size.height as f32 * camera.zoom < 16.0 {
        reach = 12.0;
        ui.ring(at, Vec2::splat(reach), 1.2, Color::TEXT.fade(0.7));
    }
    draw_readout(ui, view, at, reach);
}

/// Each line has a tick if that measure would survive touching now.
fn draw_readout(ui: &mut Ui, view: &FlightView, rocket: Vec2, reach: f32) {
    let measures = Measure::all(&view.approach(), view.scenery.world.config());
    let line = |measure: Measure| {
        Block::new(READOUT_LINE, move |ui, area| {
            let style = TextStyle::STRONG.sized(15.0).color(Color::safe_if(measure.safe));
            ui.mark(vec2(area.x, area.center().y), measure.safe);
            ui.text(&measure.brief(), vec2(area.x + 14.0, area.center().y), style);
        })
    };
    let column = Stack::column().padding(16.0, 5.0).with_all(measures.into_iter().map(line));
    let size = vec2(READOUT_WIDTH, column.length());
    // Near the right edge it slides over to the other side, passing above the rocket.
    let crossing = ease(ui.size.x - size.x - reach - 110.0, ui.size.x - size.x - reach - 26.0, rocket.x);
    let (lift, side) = (std::f32::consts::PI * crossing).sin_cos();
    let (across, up) = (reach + 18.0 + size.x / 2.0, 0.6 * reach);
    let usual = vec2(side * across, -lift * (2.0 * reach + size.y) - up);
    let others = [0.0, 0.8, -0.8, 1.6].map(|down| [across, -across].map(|x| vec2(x, down * size.y - up)));
    let offsets = [usual].into_iter().chain(others.into_iter().flatten());
    let places: Vec<_> = offsets.map(|offset| ui.pulled_in(centred(rocket + offset, size), 6.0)).collect();
    if let Some(spot) = ui.place(Movable::Readout, &places) {
        spot.draw(ui, |ui, area| {
            ui.rounded(area, 9.0, Color::PANEL.fade(0.76));
            column.draw(ui, area);
        });
    }
}

/// The marker is for the wide view, in which the boat is small.
fn boat_marker_opacity(camera: &Camera) -> f32 {
    ease(0.35, 0.05, camera.closeness)
}

/// How far a label that reaches `reach` to each side of `centre` must rise to clear the boat's marker, in points.
pub(crate) fn lift_over_boat_marker(view: &FlightView, camera: &Camera, centre: Vec2, reach: f32) -> f32 {
    let from_boat = centre - camera.at(place(view.craft.pose.boat.x, view.craft.pose.boat.y));
    (from_boat.y + 86.0).max(0.0) * ease(80.0, 50.0, from_boat.x.abs() - reach) * boat_marker_opacity(camera)
}

/// It gives way as the rocket comes down to it.
pub(crate) fn draw_boat_marker(ui: &mut Ui, view: &FlightView) {
    let camera = &view.camera(ui.size);
    let (boat, rocket) = (&view.craft.pose.boat, &view.craft.pose.rocket);
    let at = camera.at(place(boat.x, boat.y)) - vec2(0.0, 46.0 + 2.0 * (3.0 * ui.time).sin());
    let apart = at.distance(camera.at(place(rocket.x, rocket.y)));
    let moving = boat.vx.abs() >= 0.05 || view.scenery.world.course.cruise > 0.0;
    let label = if moving { format!("{} m/s", thousands(boat.vx.abs())) } else { "moored".into() };
    let style = TextStyle::STRONG.sized(14.0);
    let pill = centred(at - vec2(0.0, 8.0), ui.pill_size(&label, style));
    ui.faded(boat_marker_opacity(camera) * ease(70.0, 150.0, apart), |ui| {
        ui.pointer(at + vec2(0.0, 14.0), Vec2::Y, 8.0, Color::SAFE);
        ui.give_way(pill, 6.0, |ui| {
            ui.pill(&label, pill.center(), style);
            if moving {
                let heading = Vec2::X * boat.vx.signum() as f32;
                ui.pointer(pill.center() + heading * (pill.w / 2.0 + 9.0), heading, 6.0, Color::TEXT);
            }
        });
    });
}

/// Marks the world's edges where they are in the picture, and warns of one that is near.
pub(super) fn draw_edges(ui: &mut Ui, view: &FlightView) {
    let camera = view.camera(ui.size);
    let (rocket, config) = (&view.craft.pose.rocket, view.scenery.world.config());
    let (width, height) = (config.world.width as f32, ui.size.y);
    for (edge, outward) in [(0.0, -1.0), (width, 1.0)] {
        let gap = (edge - rocket.x as f32) * outward - config.rocket.width as f32 / 2.0;
        let warning =
            (EDGE_WARNING_SHARE * width).min(200.0).max(EDGE_WARNING_S * rocket.vx as f32 * outward);
        let strength = ease(warning, 0.15 * warning, gap);
        let x = camera.at(vec2(edge, 0.0)).x;
        // A flat window shows more than the world.
        if (2.0..ui.size.x - 2.0).contains(&x) {
            for dash in 0..(height / 18.0) as usize {
                let top = vec2(x, 18.0 * dash as f32);
                ui.line(top, top + vec2(0.0, 9.0), 1.2, Color::TEXT.fade(0.3));
            }
        }
        if strength > 0.0 && view.is_being_flown() {
            ui.grid(4, 2, |column, row| {
                let (inward, opacity) = [(0.0, 1.0), (4.0, 0.6), (30.0, 0.24), (110.0, 0.0)][column];
                (vec2(x - outward * inward, row as f32 * height), Color::UNSAFE.fade(opacity * strength))
            });
            let at = vec2(x - outward * 46.0, mix(0.0, camera.waterline, 0.82));
            ui.faded(strength, |ui| ui.label("EDGE", at, TextStyle::STRONG.sized(14.0).color(Color::UNSAFE)));
        }
    }
}
