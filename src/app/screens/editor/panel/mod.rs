//! The panel of constants: its tabs, its scrolling, its sliders and its typing.

mod controls;
mod picture;
mod rows;
mod selected;
mod typing;

use std::sync::Arc;

use toml::Value;

use super::Editor;
use super::areas::Areas;
use crate::app::context::Context;
use crate::app::input::{Input, Target};
use crate::app::job::Job;
use crate::app::paint::{Rect, Vec2};
use crate::app::ui::TextField;
use crate::editor::{Edit, Field, Owner, PracticeStart, Review};
use crate::flight::Flight;
use crate::modes::mission::RaceTimes;
use rows::{PanelAction, PanelRow, PanelTab};
use typing::Typed;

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
    typing: Option<(Typed, TextField)>,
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

    /// Switches to the tab that shows the selection.
    pub fn follow(&mut self, has_selection: bool, is_new: bool) {
        if has_selection && (is_new || self.tab != PanelTab::Selected) {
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
        if self.panel.tab == PanelTab::Selected && self.selection.is_empty() {
            PanelTab::World
        } else {
            self.panel.tab
        }
    }

    fn rows(&self) -> Vec<PanelRow> {
        let stars = self.preview.current_check().and_then(|check| check.stars.as_ref());
        match self.tab() {
            PanelTab::Selected => selected::rows(&self.selection, self.config()),
            tab => rows::of(tab, self.config(), stars, self.timing.is_running()),
        }
    }

    /// Shows the row of a key, or the heading of a star.
    pub(super) fn show_key(&mut self, key: &'static str) {
        self.panel.tab = PanelTab::of(key);
        let is_its_row = |row: &PanelRow| {
            row.field().is_some_and(|field| field.declared.name == key || field.owner == Owner::Star(key))
        };
        let above = if Owner::STARS.contains(&Owner::Star(key)) { 2 } else { 0 };
        self.panel.first_row =
            self.rows().iter().position(is_its_row).map_or(0, |row| row.saturating_sub(above));
    }

    /// Returns the place that the player has asked to fly from, if they have.
    pub(super) fn handle_panel_input(
        &mut self,
        input: &Input,
        context: &mut Context,
        areas: &Areas,
    ) -> Option<PracticeStart> {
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
                return self.click_row(&rows[item], part, mouse.at, context);
            }
            Some(Target::Slider(row)) => {
                self.panel.sliding = rows.get(row).and_then(PanelRow::field).map(|field| (row, field))
            }
            _ => {}
        }
        self.slide(input);
        None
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

    fn click_row(
        &mut self,
        row: &PanelRow,
        part: usize,
        at: Vec2,
        context: &mut Context,
    ) -> Option<PracticeStart> {
        let choice = part.checked_sub(CHOICES);
        let edit = match *row {
            PanelRow::Field(field) if part == VALUE => {
                self.start_typing(Typed::Field(field), at);
                return None;
            }
            PanelRow::Pack if part == VALUE => {
                self.start_typing(Typed::Pack, at);
                return None;
            }
            PanelRow::Field(field) if part == CLEAR => Edit::Set(field, None),
            PanelRow::Field(field) => {
                Edit::Set(field, field.choices(self.config()).into_iter().nth(choice?)?)
            }
            PanelRow::Presets(kind) => Edit::Preset(kind, choice?),
            PanelRow::Actions(ref actions, _) => match &actions.get(choice?)?.1 {
                PanelAction::Edit(edit) => edit.clone(),
                &PanelAction::FlyFrom(stop) => return Some(PracticeStart::Stop(stop)),
                PanelAction::SetRaceTimes => {
                    self.start_timing(context);
                    return None;
                }
            },
            PanelRow::Stop(index) if part == CLEAR => Edit::RemoveStop(index),
            PanelRow::Stop(index) if part == VALUE => Edit::RaiseStop(index),
            PanelRow::Stop(_) | PanelRow::Pack | PanelRow::Heading(_) | PanelRow::Note(_) => return None,
        };
        self.apply_edit(&edit, &mut context.notices);
        None
    }

    fn start_timing(&mut self, context: &mut Context) {
        let shown = Arc::clone(self.file.session.document.shown());
        match Review::config_of(&shown) {
            Err(reason) => context.notices.warn(format!("It cannot be timed yet. {reason}")),
            Ok(config) => {
                self.timing = Job::start(move |budget| {
                    (shown, RaceTimes::of(&Flight::new(&config, Review::seed_of(&config)), budget))
                });
            }
        }
    }

    /// Sets the race's times once they are known. If the mission has changed meanwhile, it is timed again.
    pub(super) fn take_race_times(&mut self, context: &mut Context) {
        context.jobs.poll(&mut self.timing);
        match (!self.is_in_mid_edit()).then(|| self.timing.take()).flatten() {
            None => {}
            Some((timed, _)) if *timed != *self.config() => self.start_timing(context),
            Some((_, None)) => {
                context.notices.warn("No pilot could land it, so there are no times to set.".into())
            }
            Some((_, Some(RaceTimes(times @ [second, third])))) => {
                self.apply_edit(&Edit::SetRaceTimes(times), &mut context.notices);
                context
                    .notices
                    .tell(format!("It is a race: {second} s for two stars, and {third} s for three."));
            }
        }
    }
}
