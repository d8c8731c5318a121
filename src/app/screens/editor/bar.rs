//! The bar along the top, and the tools down the left.

use super::areas::Areas;
use super::commands::EditorCommand;
use super::verdict::Severity;
use super::{Editor, Tool, icons};
use crate::app::input::{Key, Target};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, Stack, Ui, inset};
use crate::coach::playability::StarFinding;

/// A click target that does nothing. Panels use it to stop clicks from reaching the map behind them.
pub(super) const CLICK_BLOCKER: Target = Target::Item(usize::MAX);
/// The click targets of the remarks on the map count up from this. The verdict shares the first.
pub(super) const FIRST_REMARK: usize = 100;
const VERDICT: Target = Target::Item(FIRST_REMARK);
pub(super) const WELL: Color = Color::hex(0x1a2143);
pub(super) const LABEL: TextStyle = TextStyle::STRONG.sized(14.0);
/// In a window narrower than this, in points, the buttons show only their icons.
const WIDE_FROM: f32 = 1180.0;
const VERDICT_WIDTH: f32 = 336.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ButtonState {
    Plain,
    Off,
    Lit,
}

/// Draws a button's background, and returns the colour for its label and icon.
pub(super) fn button_face(ui: &mut Ui, area: Rect, target: Target, state: ButtonState) -> Color {
    let glow = if ui.input.is_over(target) && state != ButtonState::Off { 0.14 } else { 0.0 };
    ui.hotspot(area, target);
    let fill = if state == ButtonState::Lit { Color::ATTENTION } else { WELL }.mix(Color::WHITE, glow);
    ui.rounded(area, 8.0, fill);
    if state != ButtonState::Lit {
        ui.rounded_outline(area, 8.0, 1.0, Color::DIM.fade(0.2));
    }
    match state {
        ButtonState::Plain => Color::TEXT,
        ButtonState::Off => Color::DIM.fade(0.45),
        ButtonState::Lit => Color::PANEL,
    }
}

pub(super) fn button<'a>(ui: &Ui, command: EditorCommand, label: &'a str, state: ButtonState) -> Block<'a> {
    let has_icon = command != EditorCommand::Fit;
    let left = if has_icon { 32.0 } else { 11.0 };
    let width = if label.is_empty() { 36.0 } else { left + ui.measure(label, LABEL) + 11.0 };
    Block::new(width.round(), move |ui, area| {
        let color = button_face(ui, area, Target::Button(command.button()), state);
        icons::draw(ui, command, vec2(area.x + 18.0, area.center().y), color);
        ui.text(label, vec2(area.x + left, area.center().y), LABEL.color(color));
    })
}

impl Editor {
    pub(super) fn draw_bar(&self, ui: &mut Ui, areas: &Areas) {
        let (bar, session) = (areas.bar, &self.file.session);
        ui.hotspot(bar, CLICK_BLOCKER);
        ui.gradient(bar, Color::PANEL.fade(0.95), Color::PANEL.fade(0.92));
        ui.line(vec2(0.0, bar.h), bar.size(), 1.0, Color::DIM.fade(0.22));
        let enabled_if = |is_on: bool| if is_on { ButtonState::Plain } else { ButtonState::Off };
        let buttons = [
            (EditorCommand::Undo, "", enabled_if(session.document.can_undo())),
            (EditorCommand::Redo, "", enabled_if(session.document.can_redo())),
            (EditorCommand::Save, "Save", enabled_if(!session.is_saved())),
            (EditorCommand::Share, "Copy code", ButtonState::Plain),
            (EditorCommand::Use(Tool::FlyFrom), "Fly from…", self.lit_if_in_use(Tool::FlyFrom)),
        ];
        let buttons = buttons.map(|(command, label, state)| {
            button(ui, command, if bar.w < WIDE_FROM { "" } else { label }, state)
        });
        let fly_label = if bar.w < WIDE_FROM {
            "Fly".into()
        } else {
            format!("Fly it  ({})", ui.input.layout.label(Key::F))
        };
        let fly_state = if self.preview.faults.is_empty() { ButtonState::Lit } else { ButtonState::Off };
        let fly = button(ui, EditorCommand::Fly, &fly_label, fly_state);
        let row = Stack::row()
            .padding(10.0, 10.0)
            .gap(6.0)
            .with(button(ui, EditorCommand::Leave, "", ButtonState::Plain))
            .with(Block::growing(|ui, area| self.draw_name(ui, area)))
            .with(Block::new(VERDICT_WIDTH, |ui, area| {
                self.draw_verdict(ui, inset(area, -4.0).offset(vec2(-4.0, 0.0)))
            }))
            .with_all(buttons)
            .with(fly);
        row.draw(ui, bar);
    }

    pub(super) fn lit_if_in_use(&self, tool: Tool) -> ButtonState {
        if self.tool == tool { ButtonState::Lit } else { ButtonState::Plain }
    }

    fn draw_name(&self, ui: &mut Ui, area: Rect) {
        let (session, name) = (&self.file.session, self.file.session.name());
        let (state, color) = match session {
            _ if self.file.is_saving() => ("saving…", Color::DIM),
            _ if session.is_saved() => ("saved", Color::DIM),
            _ if session.has_changes() => ("not saved", Color::ATTENTION),
            _ => ("new", Color::DIM),
        };
        let style = TextStyle::STRONG.sized(if area.w > 200.0 { 18.0 } else { 14.0 });
        ui.text_within(&name, area.point() + vec2(6.0, 9.0), area.w - 16.0, style);
        ui.text(state, area.point() + vec2(6.0, 29.0), TextStyle::SMALL.sized(12.0).color(color));
    }

    fn draw_verdict(&self, ui: &mut Ui, area: Rect) {
        let verdict = self.verdict();
        let (color, sign) = (verdict.severity.color(), vec2(area.x + 23.0, area.center().y));
        ui.hotspot(area, VERDICT);
        let glow = if ui.input.is_over(VERDICT) { 0.22 } else { 0.12 };
        ui.rounded(area, area.h, color.fade(glow));
        ui.rounded_outline(area, area.h, 1.2, color.fade(0.75));
        match verdict.severity {
            Severity::Good | Severity::Bad => ui.mark(sign, verdict.severity == Severity::Good),
            Severity::Doubtful => _ = ui.text("?", sign, LABEL.centred().color(color)),
            Severity::Working => {
                let at = sign + 11.0 * Vec2::from_angle(6.0 * ui.time);
                ui.disc(at, 2.6, Color::TEXT);
            }
        }
        ui.ring(sign, Vec2::splat(11.0), 1.4, color);
        let (left, width) = (area.x + 44.0, area.w - 56.0);
        let stars = self.preview.current_check().and_then(|check| check.stars.as_ref());
        for (index, star) in stars.into_iter().flatten().enumerate() {
            let at = vec2(area.right() - 48.0 + 14.0 * index as f32, area.y + 14.0);
            ui.star(at, 6.5, matches!(star, StarFinding::EarnedBy(_)));
        }
        let headline_width = if stars.is_some() { width - 46.0 } else { width };
        ui.text_within(&verdict.headline, vec2(left, area.y + 14.0), headline_width, LABEL.color(color));
        ui.text_within(&verdict.detail, vec2(left, area.y + 31.0), width, TextStyle::BODY.sized(12.0));
    }

    pub(super) fn draw_tools(&self, ui: &mut Ui, areas: &Areas) {
        let tool = |tool: Tool| {
            Block::growing(move |ui, area| {
                let target = Target::Button(tool.button());
                let color = if tool == self.tool { Color::ATTENTION } else { Color::TEXT.fade(0.86) };
                ui.hotspot(area, target);
                if tool == self.tool {
                    ui.rounded(area, 8.0, color.fade(0.12));
                    ui.rounded_outline(area, 8.0, 1.5, color);
                } else if ui.input.is_over(target) {
                    ui.rounded(area, 8.0, Color::WHITE.fade(0.08));
                }
                icons::draw(ui, EditorCommand::Use(tool), area.center() - vec2(0.0, 8.0), color);
                let style = TextStyle::BODY.sized(12.0).centred().color(color);
                ui.text(&tool.name(), area.center() + vec2(0.0, 14.0), style);
            })
        };
        ui.hotspot(areas.tools, CLICK_BLOCKER);
        let row = |pair: &'static [Tool]| {
            Block::growing(move |ui, area| {
                Stack::row().with_all(pair.iter().copied().map(tool)).draw(ui, area)
            })
        };
        Stack::column().padding(5.0, 5.0).with_all(Tool::palette().chunks(2).map(row)).draw_on_panel(
            ui,
            areas.tools,
            0.92,
        );
    }
}
