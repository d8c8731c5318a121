//! Outlines and handles. They are drawn from the current config, so during a drag they are ahead of the
//! scenery, which is painted on another thread.

use super::{SHADOW, WIND, dashed, outline, outlined_path, thinned};
use crate::app::paint::{Canvas, Color, Vec2, vec2};
use crate::app::screens::editor::picking::{MapGeometry, Pick};
use crate::app::screens::editor::viewport::Projection;
use crate::app::screens::editor::{Editor, Tool};
use crate::app::ui::{Ui, inset};
use crate::editor::{Handle, Part};
use crate::geometry::Point;
use crate::geometry::polygon::Corner;

/// If the rocks have more points than this in all, only a rock that is selected or pointed at shows its handles.
const MAX_ROCK_HANDLES: usize = 400;
/// A handle that would be nearer than this to the last one, in points, is left out.
const HANDLE_GAP: f32 = 8.0;

impl Editor {
    pub(super) fn draw_shapes(&self, ui: &mut Ui, geometry: MapGeometry) {
        let (config, projection) = (geometry.config, geometry.projection);
        let active = [self.selected(), self.pointed.and_then(Pick::part)];
        for index in 0..config.currents.len() {
            draw_current(ui, geometry, index);
        }
        if matches!(self.tool, Tool::Water | Tool::Boat) || active.contains(&Some(Part::Water)) {
            let (y, width) = (projection.at([0.0, config.terrain.water_level]).y, ui.size.x);
            dashed(ui, vec2(0.0, y), vec2(width, y), WIND);
        }
        self.draw_points(ui, geometry, active);
        for (part, color) in active.into_iter().zip([Color::ATTENTION, Color::WHITE.fade(0.7)]).rev() {
            part.into_iter().for_each(|part| draw_outline(ui, geometry, part, color));
        }
        for &part in self.selection.iter().filter(|_| self.selection.len() > 1) {
            draw_outline(ui, geometry, part, Color::ATTENTION);
        }
        for fault in &self.preview.faults {
            let part = fault.part.filter(|part| part.exists(config));
            part.into_iter().for_each(|part| draw_outline(ui, geometry, part, Color::UNSAFE));
            if let Some(at) = fault.at.map(|at| projection.at(at)) {
                let radius = 13.0 + 2.0 * (5.0 * ui.time).sin();
                ui.ring(at, Vec2::splat(radius), 2.2, Color::UNSAFE);
            }
        }
        if geometry.placements.start_velocity(config) != Point::ZERO || self.selected() == Some(Part::Start) {
            Handle::of(Part::Start, config)
                .into_iter()
                .for_each(|arrow| draw_arrow(ui, geometry, arrow, Color::TEXT));
        }
        let handles = self.selected().into_iter().flat_map(|part| Handle::of(part, config));
        let points =
            active.into_iter().flatten().filter_map(|part| part.point(config)).map(|at| projection.at(at));
        for at in handles.filter_map(|handle| geometry.handle_at(handle)).chain(points) {
            ui.disc(at, 7.5, SHADOW);
            ui.disc(at, 5.6, Color::ATTENTION);
        }
        if let Some(Pick::GroundSide(at) | Pick::RockSide { at, .. }) = self.pointed {
            ui.disc(projection.at(at), 7.5, SHADOW.fade(0.8));
            for arm in [vec2(4.0, 0.0), vec2(0.0, 4.0)] {
                ui.line(projection.at(at) - arm, projection.at(at) + arm, 1.6, Color::TEXT);
            }
        }
        self.draw_new_rock(ui, geometry);
    }

    fn draw_points(&self, canvas: &mut Canvas, geometry: MapGeometry, active: [Option<Part>; 2]) {
        let MapGeometry { config, projection, .. } = geometry;
        let window = canvas.area();
        let shown = |points: &[[f64; 2]]| {
            thinned(points.iter().map(|&at| projection.at(at)), window, HANDLE_GAP).collect::<Vec<_>>()
        };
        if let Some(points) =
            config.terrain.points.as_ref().filter(|_| matches!(self.tool, Tool::Select | Tool::Ground))
        {
            if self.gesture.is_some() && matches!(self.selected(), Some(Part::Ground | Part::GroundPoint(_)))
            {
                canvas.path(&on_screen(points, projection), 1.4, Color::WHITE.fade(0.8));
            }
            for at in shown(points).into_iter().take(2 * MAX_ROCK_HANDLES) {
                canvas.disc(at, 5.4, SHADOW.fade(0.9));
                canvas.disc(at, 3.8, Color::TEXT);
            }
        }
        let are_few = config.rocks.iter().map(|rock| rock.points.len()).sum::<usize>() <= MAX_ROCK_HANDLES;
        let is_shown = |index| {
            (are_few && self.tool == Tool::Select)
                || (self.tool.holds(Part::RockPoint(index, 0))
                    && active.iter().flatten().any(|part| part.rock() == Some(index)))
        };
        for (_, rock) in config.rocks.iter().enumerate().filter(|&(index, _)| is_shown(index)) {
            for at in shown(&rock.points).into_iter().take(2 * MAX_ROCK_HANDLES) {
                diamond(canvas, at);
            }
        }
    }

    fn draw_new_rock(&self, ui: &mut Ui, MapGeometry { projection, .. }: MapGeometry) {
        if let Some(gesture) = self.gesture.as_ref().filter(|gesture| gesture.draws_rock()) {
            outlined_path(ui, &on_screen(&gesture.stroke, projection), 2.2, Color::ATTENTION);
        }
        let Some(&first) = self.corners.first() else { return };
        let line: Vec<_> =
            self.corners.iter().map(|&at| projection.at(at)).chain([ui.input.mouse.at]).collect();
        outlined_path(ui, &line, 2.0, Color::ATTENTION);
        self.corners.iter().for_each(|&at| diamond(ui, projection.at(at)));
        if self.corners.len() >= 3 {
            ui.ring(projection.at(first), Vec2::splat(12.0), 2.0, Color::ATTENTION);
        }
    }
}

/// Projects the points onto the screen, and drops those that are too close together to see at this zoom.
fn on_screen(points: &[impl Corner], projection: Projection) -> Vec<Vec2> {
    let mut line: Vec<_> = points.iter().map(|&at| projection.at(at)).collect();
    line.dedup_by(|next, last| next.distance_squared(*last) < 2.0);
    line
}

fn diamond(canvas: &mut Canvas, at: Vec2) {
    for (size, color) in [(7.0, SHADOW.fade(0.9)), (4.8, WIND)] {
        canvas.polygon(&[Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|corner| at + size * corner), color);
    }
}

fn draw_outline(canvas: &mut Canvas, geometry: MapGeometry, part: Part, color: Color) {
    if let Some(rock) = part.rock().and_then(|index| geometry.config.rocks.get(index)) {
        let mut line = on_screen(&rock.points, geometry.projection);
        line.extend(line.first().copied());
        outlined_path(canvas, &line, 1.8, color);
    } else if let (Part::Gate(_), Some(area)) = (part, geometry.area(part)) {
        canvas.ring(area.center(), area.size() / 2.0 + 3.0, 1.8, color);
    } else if let Some(area) = geometry.area(part) {
        outlined_path(canvas, &outline(area), 1.6, color);
    }
}

fn draw_current(canvas: &mut Canvas, geometry: MapGeometry, index: usize) {
    /// Only this many currents get a dashed outline, because dashes are slow to draw.
    const MAX_DASHED: usize = 12;
    let Some(area) = geometry.area(Part::Current(index)) else { return };
    let window = inset(canvas.area(), -10.0);
    let Some(seen) = area.intersect(window) else { return };
    canvas.rectangle(seen, WIND.fade(0.07));
    if index < MAX_DASHED {
        outline(seen).windows(2).for_each(|side| dashed(canvas, side[0], side[1], WIND.fade(0.75)));
    } else {
        canvas.path(&outline(seen), 1.0, WIND.fade(0.5));
    }
    draw_arrow(canvas, geometry, Handle::CurrentArrow(index), WIND);
}

fn draw_arrow(canvas: &mut Canvas, geometry: MapGeometry, arrow: Handle, color: Color) {
    let Some((tail, tip)) = geometry.handle_at(Handle::Body(arrow.part())).zip(geometry.handle_at(arrow))
    else {
        return;
    };
    let is_still = arrow.position(geometry.config, geometry.placements)
        == Handle::Body(arrow.part()).position(geometry.config, geometry.placements);
    if is_still {
        return dashed(canvas, tail, tip, color);
    }
    draw_arrow_between(canvas, tail, tip, color);
}

pub(super) fn draw_arrow_between(canvas: &mut Canvas, tail: Vec2, tip: Vec2, color: Color) {
    let way = (tip - tail).normalize_or_zero();
    outlined_path(canvas, &[tail, tip], 2.0, color);
    let head = [vec2(-13.0, 8.0), Vec2::ZERO, vec2(-13.0, -8.0)].map(|end| tip + way.rotate(end));
    outlined_path(canvas, &head, 2.0, color);
}
