//! Draws the panel.

use super::controls::{FIGURE, buttons, clear_button, draw_choice, draw_presets, draw_skies};
use super::rows::{PanelRow, PanelTab, label};
use super::typing::Typed;
use super::{HELP_HEIGHT, SCROLL_BAR, VALUE, WHOLE_ROW, as_text, last_first_row, list_area};
use crate::app::input::Target;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::screens::editor::Editor;
use crate::app::screens::editor::areas::Areas;
use crate::app::screens::editor::bar::{ButtonState, CLICK_BLOCKER, WELL};
use crate::app::ui::{Block, Stack, Ui, centred, thousands};
use crate::config::ValueForm;
use crate::editor::{Field, Owner, Placements};

const NAME: TextStyle = TextStyle::BODY.sized(14.0).color(Color::hex(0xc9cee6));
const HELP: TextStyle = TextStyle::SMALL.sized(12.0);
const WELL_SIZE: Vec2 = vec2(124.0, 26.0);

impl Editor {
    pub(in crate::app::screens::editor) fn draw_panel(
        &self,
        ui: &mut Ui,
        placements: &Placements,
        areas: &Areas,
    ) {
        let (panel, list, rows) = (areas.panel, list_area(areas.panel), self.rows());
        ui.hotspot(panel, CLICK_BLOCKER);
        ui.panel(panel, 0.93);
        let is_shown = |tab| tab != PanelTab::Selected || !self.selection.is_empty();
        let tabs = PanelTab::ALL.into_iter().enumerate().filter(|&(_, tab)| is_shown(tab));
        let tabs =
            tabs.map(|(index, tab)| Block::growing(move |ui, area| self.draw_tab(ui, area, index, tab)));
        Stack::row().padding(8.0, 0.0).with_all(tabs).draw(ui, Rect { h: 38.0, ..panel });

        let last = last_first_row(&rows, list.h);
        let (first, mut top) = (self.panel.first_row.min(last), list.y);
        for (index, row) in rows.iter().enumerate().skip(first) {
            let area = Rect { y: top, h: row.height(), ..list };
            top = area.bottom();
            // A heading is drawn only if the row under it fits too.
            let next = rows.get(index + 1).filter(|_| matches!(row, PanelRow::Heading(_)));
            if top + next.map_or(0.0, PanelRow::height) > list.bottom() + 0.5 {
                break;
            }
            ui.hotspot(area, Target::Part { item: index, part: WHOLE_ROW });
            self.draw_row(ui, placements, row, index, area);
        }
        if last > 0 {
            let track = Rect::new(panel.right() - 9.0, list.y, 4.0, list.h);
            let thumb = list.h * (1.0 - last as f32 / rows.len() as f32);
            ui.hotspot(Rect { x: track.x - 5.0, w: 14.0, ..track }, Target::Slider(SCROLL_BAR));
            ui.rounded(track, 2.0, Color::DIM.fade(0.14));
            let y = track.y + (track.h - thumb) * first as f32 / last as f32;
            ui.rounded(Rect { y, h: thumb, ..track }, 2.0, Color::DIM.fade(0.8));
        }
        self.draw_help(ui, &rows, Rect::new(list.x, list.bottom() + 2.0, list.w + 6.0, HELP_HEIGHT - 4.0));
    }

    fn draw_tab(&self, ui: &mut Ui, area: Rect, index: usize, tab: PanelTab) {
        let color = match tab == self.tab() {
            true => Color::ATTENTION,
            false if ui.input.is_over(Target::Item(index)) => Color::TEXT,
            false => Color::DIM,
        };
        ui.hotspot(area, Target::Item(index));
        ui.text(
            &tab.name(&self.selection, self.config()),
            area.center() + Vec2::Y,
            FIGURE.centred().color(color),
        );
        let (width, color) = if tab == self.tab() { (2.0, color) } else { (1.0, Color::DIM.fade(0.22)) };
        ui.line(vec2(area.x, area.bottom()), area.point() + area.size(), width, color);
    }

    /// Explains the meaning and the range of the row that is being edited, or else of the row under the pointer.
    fn draw_help(&self, ui: &mut Ui, rows: &[PanelRow], area: Rect) {
        let pointed =
            ui.input.mouse.grabbed.or(ui.input.mouse.over).and_then(|hotspot| match hotspot.target {
                Target::Part { item: row, .. } | Target::Slider(row) => rows.get(row),
                _ => None,
            });
        let typed = self.panel.typing.as_ref().map(|&(typed, _)| typed);
        let field = if let Some(Typed::Field(field)) = typed {
            Some(field)
        } else {
            pointed.and_then(PanelRow::field)
        };
        let text = match (field, pointed) {
            _ if typed == Some(Typed::Pack) || matches!(pointed, Some(PanelRow::Pack)) => {
                "Type a pack's name and press Enter. A copy is saved as that pack's last mission.".into()
            }
            (Some(field), _) => {
                let meaning = if matches!(field.owner, Owner::Point(_)) {
                    "Where this point is."
                } else {
                    &field.declared.meaning
                };
                match field.declared.form {
                    ValueForm::Number { low, high, unit, .. } if high < 1e15 => {
                        format!("{meaning} {} to {} {unit}", figure(low), figure(high))
                    }
                    _ => meaning.replace('"', ""),
                }
            }
            (_, Some(PanelRow::Presets(_))) => {
                "The engine is scaled to the gravity, so any craft flies in any world.".into()
            }
            _ => "Point at a row to see what it means. Click a number to type it.".into(),
        };
        ui.line(area.point(), area.point() + vec2(area.w, 0.0), 1.0, Color::DIM.fade(0.22));
        let style = if field.is_some() { HELP.color(Color::TEXT) } else { HELP };
        ui.paragraph_within(&text, Rect { y: area.y + 6.0, h: area.h - 6.0, ..area }, style);
    }

    fn draw_row(&self, ui: &mut Ui, placements: &Placements, row: &PanelRow, index: usize, area: Rect) {
        let line = vec2(area.x, area.y + 16.0);
        match row {
            PanelRow::Heading(text) => {
                let style = TextStyle::LABEL.color(Color::ATTENTION);
                ui.text(&text.to_uppercase(), line + vec2(0.0, 4.0), style);
            }
            PanelRow::Note(text) => {
                ui.paragraph_within(text, Rect { y: area.y + 4.0, ..area }, TextStyle::SMALL)
            }
            PanelRow::Actions(actions, lit) => {
                let state = |choice| if *lit == Some(choice) { ButtonState::Lit } else { ButtonState::Plain };
                let names =
                    actions.iter().enumerate().map(|(choice, &(name, _))| (choice, (name, state(choice))));
                buttons(ui, index, names, Rect { y: area.y + 2.0, h: 30.0, ..area });
            }
            PanelRow::Pack => {
                ui.text("Pack", line, NAME);
                let well = Rect::new(area.x, area.y + 28.0, area.w, area.h - 30.0);
                if self.draw_well(ui, Typed::Pack, index, well) {
                    let (at, pack) = (vec2(well.x + 7.0, well.center().y), self.file.pack());
                    ui.text_within(
                        pack.as_deref().unwrap_or("none"),
                        at,
                        well.w - 14.0,
                        if pack.is_some() { FIGURE } else { HELP },
                    );
                }
            }
            PanelRow::Presets(kind) => draw_presets(ui, *kind, kind.chosen(self.config()), index, area),
            PanelRow::Stop(stop) => {
                let text = format!("{}.  {}", stop + 1, self.config().landing.route[*stop]);
                ui.text_within(&text, line, area.w - 54.0, FIGURE);
                if *stop > 0 {
                    let (at, target) =
                        (vec2(area.right() - 36.0, line.y), Target::Part { item: index, part: VALUE });
                    ui.hotspot(centred(at, Vec2::splat(24.0)), target);
                    ui.pointer(
                        at,
                        -Vec2::Y,
                        5.0,
                        if ui.input.is_over(target) { Color::ATTENTION } else { Color::DIM },
                    );
                }
                clear_button(ui, index, vec2(area.right() - 10.0, line.y));
            }
            PanelRow::Field(field) => {
                ui.text(&label(*field), line, NAME);
                self.draw_field(ui, placements, *field, index, area);
            }
        }
    }

    /// Draws the box that a value is typed in. Returns false while it is being typed in, since it then shows its own text.
    fn draw_well(&self, ui: &mut Ui, what: Typed, row: usize, well: Rect) -> bool {
        if let Some((_, text)) = self.panel.typing.as_ref().filter(|(typed, _)| *typed == what) {
            text.draw(ui, well);
            return false;
        }
        let target = Target::Part { item: row, part: VALUE };
        ui.hotspot(well, target);
        let glow = if ui.input.is_over(target) { 0.14 } else { 0.03 };
        ui.rounded(well, 5.0, WELL.mix(Color::WHITE, glow));
        true
    }

    fn draw_field(&self, ui: &mut Ui, placements: &Placements, field: Field, index: usize, area: Rect) {
        let config = self.config();
        let (value, choices) = (field.get(config), field.choices(config));
        let well = match field.declared.form {
            _ if field.is_typed_text() => Rect::new(area.x, area.y + 28.0, area.w, area.h - 30.0),
            _ => Rect::new(area.right() - WELL_SIZE.x, area.y + 3.0, WELL_SIZE.x, WELL_SIZE.y),
        };
        if !choices.is_empty() {
            let chosen = choices.iter().position(|choice| *choice == value).unwrap_or(0);
            return match field.declared.name {
                "look.sky" => draw_skies(ui, &choices, chosen, index, area),
                _ => draw_choice(ui, &choices, chosen, index, well),
            };
        }
        if let Some(scale) = field.scale(config) {
            let color = if value.is_none() { Color::DIM.fade(0.4) } else { Color::ATTENTION };
            let fraction = scale.fraction(field.number(config, placements).unwrap_or_default());
            let track = Rect::new(area.x + 6.0, area.y + 37.0, area.w - 12.0, 4.0);
            ui.slider(index, track, fraction as f32, color);
        }
        if !self.draw_well(ui, Typed::Field(field), index, well) {
            return;
        }
        let (right, room) = (vec2(well.right() - 7.0, well.center().y), well.w - 14.0);
        match (field.declared.form, value) {
            (ValueForm::Number { .. }, None) => _ = ui.text("not set", right, HELP.right()),
            (ValueForm::Number { unit, .. }, Some(value)) => {
                let is_optional = field.declared.is_optional;
                let unit = if unit.len() > 6 { "" } else { unit };
                let taken = ui.text(unit, right, HELP.right()) + if unit.is_empty() { 0.0 } else { 4.0 };
                let text = value.as_float().map_or_else(|| as_text(&value), figure);
                let width = room - taken - if is_optional { 16.0 } else { 0.0 };
                ui.text_within(&text, right - vec2(taken, 0.0), width, FIGURE.right());
                if is_optional {
                    clear_button(ui, index, vec2(well.x + 12.0, right.y));
                }
            }
            (_, value) => {
                let text = value.as_ref().map(as_text).unwrap_or_default();
                let style = if well.h > 40.0 { TextStyle::BODY.sized(13.0) } else { FIGURE };
                ui.paragraph_within(&text, Rect::new(well.x + 6.0, well.y + 3.0, room, well.h - 3.0), style);
            }
        }
    }
}

fn figure(number: f64) -> String {
    if number.abs() >= 1000.0 && number.fract() == 0.0 { thousands(number) } else { number.to_string() }
}
