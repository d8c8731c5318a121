//! The grid, the world's edges and the scale.

use super::dashed;
use crate::app::paint::{Canvas, Color, Rect, TextStyle, Vec2, vec2};
use crate::app::screens::editor::picking::MapGeometry;
use crate::app::screens::editor::viewport::Projection;
use crate::app::ui::{Ui, thousands};

/// The least spacing of the grid's lines while snapping is off, in points.
const FAINT_GRID: f64 = 60.0;

pub(super) fn draw(canvas: &mut Canvas, MapGeometry { config, projection, .. }: MapGeometry, snaps: bool) {
    let size = canvas.size;
    let [left, right] =
        [0.0, config.world.width.into()].map(|x| projection.at([x, 0.0]).x.clamp(-1.0, size.x + 1.0));
    let (step, strength) =
        if snaps { (projection.grid(), 0.13) } else { (projection.round_length(FAINT_GRID), 0.06) };
    let (low, high) = (projection.place(vec2(left, size.y)), projection.place(vec2(right, 0.0)));
    let lines = |low: f64, high: f64| {
        ((low / step).ceil() as i64..=(high / step) as i64).map(|count| count as f64 * step)
    };
    let (color, pixel) = (Color::WHITE.fade(strength), canvas.pixel());
    for x in lines(low.x, high.x) {
        canvas.rectangle(Rect::new(projection.at([x, 0.0]).x, 0.0, pixel, size.y), color);
    }
    for y in lines(low.y, high.y) {
        canvas.rectangle(Rect::new(left, projection.at([0.0, y]).y, right - left, pixel), color);
    }
    let outside = Color::PANEL.fade(0.4);
    for (edge, beyond) in
        [(left, Rect::new(0.0, 0.0, left, size.y)), (right, Rect::new(right, 0.0, size.x - right, size.y))]
    {
        canvas.rectangle(beyond, outside);
        dashed(canvas, vec2(edge, 0.0), vec2(edge, size.y), Color::WHITE.fade(0.3));
    }
}

/// Draws the scale, with its left end at `foot`.
pub(in crate::app::screens::editor) fn draw_scale(ui: &mut Ui, projection: Projection, foot: Vec2) {
    let metres = projection.round_length(48.0);
    let width = (metres * projection.zoom) as f32;
    let ends = [vec2(0.0, -6.0), Vec2::ZERO, vec2(width, 0.0), vec2(width, -6.0)];
    super::outlined_path(ui, &ends.map(|end| foot + end), 1.3, Color::TEXT);
    let style = TextStyle::BODY.sized(13.0).shadowed();
    let text = ui.text(&format!("{} m", thousands(metres)), foot + vec2(width + 8.0, -3.0), style);
    ui.keep_clear(Rect::new(foot.x, foot.y - 12.0, width + 8.0 + text, 18.0));
}
