//! The panel of constants: its tabs, its scrolling, its sliders and its typing.

mod controls;
mod picture;
mod rows;

use toml::Value;

use super::Editor;
use super::areas::Areas;
use super::commands::EditorCommand;
use crate::app::input::{Button, Input, Target};
use crate::app::paint::Rect;
use crate::app::ui::{self, Notices, TextField};
use crate::editor::{Edit, Field, Part};
use rows::{PanelRow, PanelTab};

const TABS_HEIGHT: f32 = 44.0;
const HELP_HEIGHT: f32 = 84.0;
const SCROLL_BAR: usize = usize::MAX;

/// The `Target::Part` numbers of the things that can be clicked in a row. A row's choices count up from `CHOICES`.
const WHOLE_ROW: usize = 0;
const VALUE: usize = 1;
const CLEAR: usize = 2;
const CHOICES: usize = 3;

#[derive(Default)]
pub(super) struct Panel {
    tab: PanelTab,
    first_row: usize,
    typing: Option<(Field, TextField)>,
    sliding: Option<(usize, Field)>,
}

impl Panel {
    pub fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    pub fn is_sliding(&self) -> bool {
        self.sliding.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.is_typing() || self.is_sliding()
    }

    /// Switches to the tab that shows the selected part.
    pub fn follow(&mut self, part: Option<Part>, is_new: bool) {
        if part.is_some() && (is_new || self.tab != PanelTab::Selected) {
            (self.tab, self.first_row) = (PanelTab::Selected, 0);
        }
    }
}

fn list_area(panel: Rect) -> Rect {
    Rect::new(panel.x + 14.0, panel.y + TABS_HEIGHT, panel.w - 32.0, panel.h - TABS_HEIGHT - HELP_HEIGHT)
}

/// How far the list can scroll: the first row that is shown when it is scrolled to the end.
fn last_first_row(rows: &[PanelRow], room: f32) -> usize {
    let mut used = 0.0;
    let overflows = |row: &PanelRow| {
        used += row.height();
        used > room
    };
    rows.iter().rposition(overflows).map_or(0, |row| row + 1)
}

/// A value as the player would type it.
fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Float(number) => number.to_string(),
        other => other.to_string(),
    }
}

impl Editor {
    fn tab(&self) -> PanelTab {
        if self.panel.tab == PanelTab::Selected && self.selected.is_none() {
            PanelTab::World
        } else {
            self.panel.tab
        }
    }

    fn rows(&self) -> Vec<PanelRow> {
        rows::of(self.tab(), self.selected, self.config())
    }

    /// Passes the input to the text field, and returns true if the field used it up. A click or the Save key
    /// ends the typing, and then has its usual effect too.
    pub(super) fn type_in_panel(&mut self, input: &Input, notices: &mut Notices) -> bool {
        let Some((field, text)) = &mut self.panel.typing else { return false };
        match text.update(input) {
            ui::TextEvent::Cancelled => self.panel.typing = None,
            // An invalid value leaves the field open, so that the player can correct it.
            ui::TextEvent::Entered(typed) if input.pressed(Button::Confirm) => match field.parse(&typed) {
                Ok(_) => self.finish_typing(notices),
                Err(expected) => notices.warn(format!("{}: {expected}.", rows::label(*field))),
            },
            ui::TextEvent::Entered(_) => {
                self.finish_typing(notices);
                return input.mouse.over.is_none() || !input.typed.is_empty();
            }
            ui::TextEvent::Typing if input.pressed(EditorCommand::Save.button()) => {
                self.finish_typing(notices);
                return !input.typed.is_empty();
            }
            ui::TextEvent::Typing => {}
        }
        true
    }

    pub(super) fn finish_typing(&mut self, notices: &mut Notices) {
        let Some((field, text)) = self.panel.typing.take() else { return };
        match field.parse(&text.text()) {
            Ok(value) => self.apply_edit(&Edit::Set(field, value), notices),
            Err(expected) => notices.warn(format!("{} is left as it was: {expected}.", rows::label(field))),
        }
    }

    pub(super) fn handle_panel_input(&mut self, input: &Input, notices: &mut Notices, areas: &Areas) {
        let (mouse, rows, list) = (input.mouse, self.rows(), list_area(areas.panel));
        let last = last_first_row(&rows, list.h);
        if areas.panel.contains(mouse.at) && !self.panel.is_sliding() {
            self.panel.first_row = self.panel.first_row.saturating_add_signed(-mouse.wheel as isize);
        }
        if mouse.grabbed.is_some_and(|hotspot| hotspot.target == Target::Slider(SCROLL_BAR)) {
            self.panel.first_row = ((mouse.at.y - list.y) / list.h * (last + 1) as f32) as usize;
        }
        self.panel.first_row = self.panel.first_row.min(last);
        if mouse.clicked && self.panel.sliding.take().is_some() {
            self.file.session.document.commit();
        }
        match mouse.over.filter(|_| mouse.clicked && self.gesture.is_none()).map(|hotspot| hotspot.target) {
            Some(Target::Item(tab)) if tab < PanelTab::ALL.len() => {
                (self.panel.tab, self.panel.first_row) = (PanelTab::ALL[tab], 0)
            }
            Some(Target::Part { item, part }) if item < rows.len() => {
                self.click_row(&rows[item], part, notices)
            }
            Some(Target::Slider(row)) => {
                self.panel.sliding = rows.get(row).and_then(PanelRow::field).map(|field| (row, field))
            }
            _ => {}
        }
        self.slide(input);
    }

    fn slide(&mut self, input: &Input) {
        let Some((row, field)) = self.panel.sliding else { return };
        if let Some((fraction, scale)) = input.dragged(row).zip(field.scale(self.config())) {
            // The edit cannot fail, because a slider offers only values that are in range.
            let _ = self.show_edit(&Edit::Set(field, Some(scale.value(fraction.into()).into())));
        }
        if !input.mouse.is_down {
            self.panel.sliding = None;
            self.file.session.document.commit();
        }
    }

    fn click_row(&mut self, row: &PanelRow, part: usize, notices: &mut Notices) {
        let choice = part.checked_sub(CHOICES);
        let edit = match *row {
            PanelRow::Field(field) if part == VALUE => {
                let text = field.get(self.config()).as_ref().map(as_text).unwrap_or_default();
                self.panel.typing =
                    Some((field, TextField::new(&text, field.declared.form.most_characters())));
                None
            }
            PanelRow::Field(field) if part == CLEAR => Some(Edit::Set(field, None)),
            PanelRow::Field(field) => choice
                .and_then(|choice| field.choices(self.config()).into_iter().nth(choice))
                .map(|value| Edit::Set(field, value)),
            PanelRow::Presets(kind) => choice.map(|choice| Edit::Preset(kind, choice)),
            PanelRow::Actions(ref actions) => {
                choice.and_then(|choice| actions.get(choice)).map(|(_, edit)| edit.clone())
            }
            PanelRow::Stop(index) => (part == CLEAR).then_some(Edit::RemoveStop(index)),
            PanelRow::Heading(_) | PanelRow::Note(_) => None,
        };
        edit.iter().for_each(|edit| self.apply_edit(edit, notices));
    }
}
