//! The lines that say how things belong together: the route, where the selection moves to, and a drag's box or wire.

use super::shapes::draw_arrow_between;
use super::{dashed, outline, outlined_path};
use crate::app::paint::{Color, Vec2, bounds};
use crate::app::screens::editor::picking::MapGeometry;
use crate::app::screens::editor::{Editor, Tool};
use crate::app::ui::Ui;
use crate::config::Motion;
use crate::editor::{Handle, Part, route_line};
use crate::geometry::Point;

const MOTION: Color = Color::hex(0xd98cff);

impl Editor {
    pub(super) fn draw_links(&self, ui: &mut Ui, geometry: MapGeometry) {
        let MapGeometry { config, placements, projection } = geometry;
        if matches!(self.tool, Tool::Route | Tool::Gate | Tool::Load) && !config.landing.route.is_empty() {
            for leg in route_line(config, placements).windows(2) {
                outlined_path(
                    ui,
                    &[projection.at(leg[0]), projection.at(leg[1])],
                    1.2,
                    Color::WHITE.fade(0.8),
                );
            }
        }
        // The picture shows a gate that is not the target only faintly, and one that has been passed not at all.
        for gate in &config.gates {
            let radius = Vec2::splat((gate.radius * projection.zoom) as f32);
            ui.ring(projection.at(gate.centre()), radius, 3.2, super::SHADOW.fade(0.45));
            ui.ring(projection.at(gate.centre()), radius, 1.4, Color::SAFE);
        }
        self.selected().into_iter().for_each(|part| draw_way(ui, geometry, part));
        let pointer = ui.input.mouse.at;
        if let Some(corner) = self.gesture.as_ref().and_then(|gesture| gesture.box_corner()) {
            let area = bounds([projection.at(corner), pointer]);
            ui.rectangle(area, Color::ATTENTION.fade(0.1));
            ui.path(&outline(area), 1.3, Color::ATTENTION);
        }
        if let Some(end) = self.gesture.as_ref().and_then(|gesture| gesture.wire_end()) {
            outlined_path(ui, &[projection.at(end), pointer], 2.2, MOTION);
        }
        if let Some((frame, knob)) = self.turning_frame(geometry) {
            outline(frame)
                .windows(2)
                .for_each(|side| dashed(ui, side[0], side[1], Color::ATTENTION.fade(0.7)));
            ui.line(knob.with_y(frame.y), knob + Vec2::Y * 6.0, 1.3, Color::ATTENTION);
            ui.disc(knob, 8.0, super::SHADOW);
            ui.ring(knob, Vec2::splat(5.0), 2.0, Color::ATTENTION);
        }
        if self.tool.is_brush() && ui.input.mouse.over.is_none() {
            let radius = Vec2::splat((self.brush_radius() * projection.zoom) as f32);
            ui.ring(pointer, radius, 4.0, super::SHADOW.fade(0.6));
            ui.ring(pointer, radius, 1.6, Color::ATTENTION);
        }
    }
}

/// Draws the outline of a rock or a pad at the far end of its way, and an arrow to it.
fn draw_way(ui: &mut Ui, geometry: MapGeometry, part: Part) {
    let MapGeometry { config, placements, projection } = geometry;
    let (Some(by), Some(area)) =
        (part.motion(config).and_then(Motion::slide), placements.bounds(config, part))
    else {
        return;
    };
    let corners: Vec<Point> = match part.rock() {
        Some(rock) => config.rocks[rock].points.iter().map(|&at| at.into()).collect(),
        None => area.corners().into(),
    };
    let there: Vec<_> = corners.iter().chain(&corners[..1]).map(|&at| projection.at(at + by)).collect();
    outlined_path(ui, &there, 1.4, MOTION);
    if let Some(tip) = geometry.handle_at(Handle::MotionEnd(part)).filter(|_| by != Point::ZERO) {
        draw_arrow_between(ui, projection.at(area.middle()), tip, MOTION);
    }
}
