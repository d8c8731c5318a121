//! The map: the real picture, and over it the grid, the shapes with their handles, and the flights.

mod flights;
mod grid;
mod labels;
mod links;
mod shapes;

pub(super) use grid::draw_scale;

use super::Editor;
use super::areas::Areas;
use super::preview::Picture;
use crate::app::paint::{Canvas, Color, Rect, Vec2};
use crate::app::ui::Ui;

const WIND: Color = Color::hex(0xaad4ff);
const SHADOW: Color = Color::PANEL;

impl Editor {
    pub(super) fn draw_map(&self, ui: &mut Ui, picture: &Picture, areas: &Areas) {
        let geometry = self.geometry(&picture.placements, ui.size);
        picture.scenery.draw(ui, |canvas, frame| {
            self.ghosts(&picture.scenery.world).for_each(|ghost| ghost.draw(canvas, frame));
            picture.craft.draw(canvas, frame);
        });
        let snaps = self.is_snapping(ui.input);
        grid::draw(ui, geometry, snaps);
        self.draw_flights(ui, geometry.projection);
        self.draw_links(ui, geometry);
        self.draw_shapes(ui, geometry);
        for area in [areas.bar, areas.tools, areas.panel, ui.hints_area()] {
            ui.keep_clear(area);
        }
        self.draw_map_controls(ui, areas.map);
        self.draw_labels(ui, geometry);
    }
}

/// Draws a line with a dark outline, so that it can be seen against any sky.
fn outlined_path(canvas: &mut Canvas, points: &[Vec2], width: f32, color: Color) {
    canvas.path(points, width + 2.6, SHADOW.fade(0.7));
    canvas.path(points, width, color);
}

/// Draws a dashed line. Only the dashes that are in the window cost anything.
fn dashed(canvas: &mut Canvas, from: Vec2, to: Vec2, color: Color) {
    const DASH: f32 = 6.0;
    let (way, length) = ((to - from).normalize_or_zero(), from.distance(to));
    let (nearest, reach) = ((canvas.size / 2.0 - from).dot(way), canvas.size.length() / 2.0);
    let (first, last) = (
        ((nearest - reach).max(0.0) / (2.0 * DASH)) as usize,
        ((nearest + reach).min(length) / (2.0 * DASH)).ceil() as usize,
    );
    for start in (first..last).map(|dash| dash as f32 * 2.0 * DASH) {
        canvas.line(from + way * start, from + way * (start + DASH).min(length), 1.3, color);
    }
}

/// The corners of a rectangle in clockwise order, with the first repeated at the end.
fn outline(area: Rect) -> [Vec2; 5] {
    [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y, Vec2::ZERO].map(|corner| area.point() + corner * area.size())
}

/// Keeps the points that are inside the window and at least `gap` from the last one that was kept.
fn thinned(points: impl Iterator<Item = Vec2>, window: Rect, gap: f32) -> impl Iterator<Item = Vec2> {
    let mut last = Vec2::INFINITY;
    points.filter(move |&at| {
        let is_kept = window.contains(at) && at.distance_squared(last) >= gap * gap;
        last = if is_kept { at } else { last };
        is_kept
    })
}
