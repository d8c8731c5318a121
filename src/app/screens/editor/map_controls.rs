//! What lies on the map: the tool's help, the problems, the sliders for the time and the brush, and the view's buttons.

use super::areas::{Areas, ROW_HEIGHT};
use super::bar::{ButtonState, CLICK_BLOCKER, FIRST_REMARK, LABEL, button};
use super::commands::EditorCommand;
use super::verdict::Severity;
use super::{Editor, Tool};
use crate::app::input::{Input, Target};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Stack, Ui, centred};

/// The sliders' numbers, which no row of the panel has.
const TIME_SLIDER: usize = usize::MAX - 1;
const BRUSH_SLIDER: usize = usize::MAX - 2;
/// The narrowest brush, the widest and the first, in sizes of the craft.
const BRUSH_SIZES: [f64; 2] = [1.0, 16.0];
pub(super) const USUAL_BRUSH_SIZES: f64 = 5.0;
/// The factor by which a key changes the brush's width.
const BRUSH_STEP: f64 = 1.2;

impl Editor {
    /// Half of the brush's width, in metres.
    pub(super) fn brush_radius(&self) -> f64 {
        self.brush_sizes * self.config().craft_size() / 2.0
    }

    /// Where the time slider is, for scripts that move the mouse.
    pub(in crate::app) fn time_slider(&self, size: Vec2) -> Rect {
        slider_bar(Areas::of(size).slider())
    }

    pub(super) fn step_brush(&mut self, is_wider: bool) {
        let factor = if is_wider { BRUSH_STEP } else { 1.0 / BRUSH_STEP };
        self.brush_sizes = (self.brush_sizes * factor).clamp(BRUSH_SIZES[0], BRUSH_SIZES[1]);
    }

    pub(super) fn handle_map_controls(&mut self, input: &Input, areas: &Areas) {
        if let Some(fraction) = input.dragged(TIME_SLIDER) {
            // The knob stops short of the hotspot's ends, so the first little way counts as the start.
            self.preview.moment = f64::from((fraction - 0.02).max(0.0) / 0.98) * self.preview.duration();
        }
        self.preview.moment = self.preview.moment.min(self.preview.duration());
        if let Some(fraction) = input.dragged(BRUSH_SLIDER) {
            self.brush_sizes = BRUSH_SIZES[0] * (BRUSH_SIZES[1] / BRUSH_SIZES[0]).powf(fraction.into());
        }
        if let Some(Target::Item(item)) =
            input.mouse.over.filter(|_| input.mouse.clicked).map(|hotspot| hotspot.target)
            && item >= FIRST_REMARK
            && Target::Item(item) != CLICK_BLOCKER
        {
            self.go_to_remark(item - FIRST_REMARK, areas);
        }
    }

    /// Draws everything that lies on the map. Labels keep clear of it.
    pub(super) fn draw_map_controls(&self, ui: &mut Ui, map: Rect) {
        let help = match self.corners.len() {
            0 => self.tool.help(),
            1 | 2 => "Click the next corner.",
            _ => "Click the next corner, or the first one to close the rock.",
        };
        let mut top = note(ui, help, None, map).bottom() + 6.0;
        for (index, remark) in self.remarks().iter().enumerate() {
            let (area, target) = (
                note(ui, &remark.text, Some(remark.severity), Rect { y: top, ..map }),
                Target::Item(FIRST_REMARK + index),
            );
            if remark.leads_somewhere() {
                ui.hotspot(area, target);
                let glow = if ui.input.is_over(target) { 0.1 } else { 0.0 };
                ui.rounded(area, 16.0, Color::WHITE.fade(glow));
                ui.pointer(
                    vec2(area.right() - 11.0, area.center().y),
                    vec2(1.0, 0.0),
                    4.0,
                    remark.severity.color(),
                );
            }
            top = area.bottom() + 6.0;
        }
        let snap = if self.is_snapping(ui.input) { ButtonState::Lit } else { ButtonState::Plain };
        let buttons = [
            (EditorCommand::Snap, "Snap", snap),
            (EditorCommand::Use(Tool::Pan), "", self.lit_if_in_use(Tool::Pan)),
            (EditorCommand::ZoomOut, "", ButtonState::Plain),
            (EditorCommand::ZoomIn, "", ButtonState::Plain),
            (EditorCommand::Fit, "Fit", ButtonState::Plain),
        ];
        let buttons = buttons.map(|(command, label, state)| button(ui, command, label, state));
        let row = Stack::row().gap(4.0).with_all(buttons);
        let area = Rect::new(map.right() - row.length(), map.bottom() - ROW_HEIGHT, row.length(), ROW_HEIGHT);
        ui.keep_clear(area);
        row.draw(ui, area);

        let room = Areas::of(ui.size).slider();
        if self.tool.is_brush() {
            let fraction = (self.brush_sizes / BRUSH_SIZES[0]).log(BRUSH_SIZES[1] / BRUSH_SIZES[0]);
            slider(
                ui,
                room,
                BRUSH_SLIDER,
                ["Width", &format!("{:.0} m", 2.0 * self.brush_radius())],
                fraction,
            );
        } else {
            let moment = self.preview.moment;
            slider(
                ui,
                room,
                TIME_SLIDER,
                ["Time", &format!("{moment:.1} s")],
                moment / self.preview.duration(),
            );
        }
        super::map::draw_scale(ui, self.viewport.projection(ui.size), vec2(map.x + 6.0, room.y - 10.0));
    }
}

fn slider_bar(area: Rect) -> Rect {
    Rect::new(area.x + 70.0, area.center().y - 2.0, area.w - 138.0, 4.0)
}

/// Draws a slider on a dark pill, between its name and its value.
fn slider(ui: &mut Ui, area: Rect, number: usize, [name, value]: [&str; 2], fraction: f64) {
    ui.keep_clear(area);
    ui.hotspot(area, CLICK_BLOCKER);
    ui.rounded(area, 8.0, Color::PANEL.fade(0.9));
    let y = area.center().y;
    ui.text(name, vec2(area.x + 12.0, y), LABEL);
    ui.text(value, vec2(area.right() - 10.0, y), TextStyle::BODY.sized(13.0).right());
    ui.slider(number, slider_bar(area), fraction.min(1.0) as f32, Color::ATTENTION);
}

/// Draws a few lines of text at the top of `room`, and returns the area that they take.
fn note(ui: &mut Ui, text: &str, severity: Option<Severity>, room: Rect) -> Rect {
    const MAX_LINES: usize = 6;
    let style = TextStyle::BODY.sized(14.0).centred();
    let mut lines = ui.even_lines(text, (room.w - 40.0).min(720.0), style);
    lines.truncate(MAX_LINES);
    let (column, width) = Stack::of_lines(ui, lines, style);
    let (column, width) = (column.padding(0.0, 6.0), width + 40.0);
    let area = centred(vec2(room.center().x, room.y + column.length() / 2.0), vec2(width, column.length()));
    ui.keep_clear(area);
    ui.rounded(area, 16.0, Color::PANEL.fade(if severity.is_some() { 0.92 } else { 0.72 }));
    severity.iter().for_each(|severity| ui.rounded_outline(area, 16.0, 1.4, severity.color()));
    column.draw(ui, area);
    area
}
