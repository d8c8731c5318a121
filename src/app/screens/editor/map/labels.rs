//! The labels on the map. The most urgent are drawn first, and a label that would cover another is left out.

use super::WIND;
use crate::app::paint::{Color, TextStyle, Vec2, vec2};
use crate::app::screens::editor::Editor;
use crate::app::screens::editor::picking::MapGeometry;
use crate::app::screens::editor::verdict::{ending, pilot_name};
use crate::app::ui::{Ui, centred, thousands};
use crate::config::PropKind;
use crate::editor::{Handle, Part};
use crate::flight::DeckId;
use crate::geometry::Point;

const STYLE: TextStyle = TextStyle::STRONG.sized(12.5);
/// The distance from a thing to the middle of its label, in points.
const OFFSET: f32 = 24.0;

/// Draws a label above `at` if `side` is -1, or below it if `side` is 1. With no room there, it tries the other side.
fn label(ui: &mut Ui, text: &str, at: Vec2, side: f32, color: Color) {
    let size = ui.pill_size(text, STYLE);
    let places =
        [side, -side].map(|side| ui.clamped_to_window(centred(at + vec2(0.0, side * OFFSET), size), 0.0));
    if let Some(area) =
        places.into_iter().find(|&area| ui.area().contains(at) && ui.distance_to_reserved(area) > 2.0)
    {
        ui.keep_clear(area);
        ui.rounded(area, size.y, Color::PANEL.fade(0.88));
        ui.text(text, area.center(), STYLE.color(color).centred());
    }
}

impl Editor {
    pub(super) fn draw_labels(&self, ui: &mut Ui, geometry: MapGeometry) {
        let MapGeometry { config, placements, projection } = geometry;
        for fault in &self.preview.faults {
            let body = fault.part.and_then(|part| geometry.handle_at(Handle::Body(part)));
            if let Some(at) = fault.at.map(|at| projection.at(at) - vec2(0.0, 6.0)).or(body) {
                label(ui, &fault.summary, at, -1.0, Color::UNSAFE);
            }
        }
        if let Some(at) = self.selected().and_then(|part| part.point(config)) {
            label(ui, &format!("{}, {}", at.x, at.y), projection.at(at), -1.0, Color::ATTENTION);
        }
        if let Some(area) = geometry.area(Part::Start) {
            let speed = placements.start_velocity(config);
            let text = if speed == Point::ZERO {
                "start".into()
            } else {
                format!("start, {:.0} m/s", speed.length())
            };
            label(ui, &text, vec2(area.center().x, area.y + 6.0), -1.0, Color::TEXT);
            ui.keep_clear(area);
        }
        for part in Part::stops(config) {
            let (Some(name), Some(area)) = (part.name(config), placements.bounds(config, part)) else {
                continue;
            };
            let (foot, width) =
                (Point { y: area.bottom, ..area.middle() }, (10.0 * area.span.length()).round() / 10.0);
            let stops = (1..).zip(&config.landing.route).filter(|(_, stop)| *stop == name);
            let stops: Vec<_> = stops.map(|(number, _): (u32, _)| number.to_string()).take(4).collect();
            let (text, color) = match self.selected() == Some(part) {
                true => (format!("{name}, {width} m"), Color::ATTENTION),
                false if stops.is_empty() => (name.into(), Color::TEXT),
                false => (format!("{}: {name}", stops.join(", ")), Color::SAFE),
            };
            label(
                ui,
                &text,
                projection.at(foot) - vec2(0.0, if part.is_deck() { 0.0 } else { 8.0 }),
                1.0,
                color,
            );
        }
        if let Some(check) = self.preview.current_check() {
            let at = |index: usize| projection.at(check.path[index].rocket.centre());
            let (text, indices) = match check.verdict.filter(|_| check.has_landed()) {
                Some(end) => (
                    format!(
                        "{}: {:.0} s, {} kg",
                        pilot_name(check.pilot),
                        end.time,
                        thousands(end.fuel_used)
                    ),
                    [9, 7, 11, 5, 13, 3].map(|twentieths| check.path.len() * twentieths / 20),
                ),
                None => (format!("the best try {}", ending(check)), [check.path.len() - 1; 6]),
            };
            let things = Part::items(config)
                .filter(|part| part.is_door(config) || matches!(part, Part::Gate(_) | Part::Load(_)));
            let things: Vec<_> = things.filter_map(|part| geometry.area(part)).collect();
            let is_clear = |&index: &usize| {
                let area = centred(at(index) - vec2(0.0, OFFSET), ui.pill_size(&text, STYLE));
                ui.distance_to_reserved(area) > 2.0 && !things.iter().any(|thing| thing.overlaps(&area))
            };
            let index = indices.into_iter().find(is_clear).unwrap_or(indices[0]);
            label(ui, &text, at(index), -1.0, Color::safe_if(check.has_landed()));
            let [first, last] = [0, check.path.len() - 1].map(|index| check.path[index]);
            if last.target == DeckId::Boat && (last.boat.x - first.boat.x).abs() > last.boat.length / 2.0 {
                label(ui, "the boat by then", projection.at([last.boat.x, last.boat.y]), 1.0, Color::DIM);
            }
        }
        for (index, prop) in config.props.iter().enumerate().filter(|(_, prop)| prop.kind == PropKind::Sign) {
            if let (Some(text), Some(area)) = (&prop.says, geometry.area(Part::Prop(index))) {
                label(ui, text, vec2(area.center().x, area.y + 8.0), -1.0, Color::TEXT);
            }
        }
        if let Some(&middle) = self.trail.points.get(self.trail.points.len() / 2) {
            label(ui, "your last flight", projection.at(middle), -1.0, Color::ATTENTION);
        }
        for current in &config.currents {
            let top = projection.at([current.x, current.y + current.height / 2.0]) + vec2(0.0, OFFSET);
            label(ui, &format!("wind {:.0} m/s", current.vx.hypot(current.vy)), top, -1.0, WIND);
        }
    }
}
