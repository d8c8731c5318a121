//! The settings screen: options on the left, keys on the right.

mod rebinding;
mod rows;

use super::{Goto, Screen, ScreenName, Status, Typing};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::input::{Button, Input, Target};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, Cursor, Hint, Stack, TextEvent, TextField, Ui, centred};
use crate::files::{Action, Bindings, FULL_VOLUME, Settings};
use rebinding::{KeyPrompt, RebindReply};
use rows::{OPTIONS, SettingRow, TUNER_KEYS, VOLUME_STEP, Value, Volume, rows};

/// The most keys that a row has room for.
const KEYS_SHOWN: usize = 3;

#[derive(Default)]
pub(crate) struct SettingsScreen {
    cursor: Cursor,
    prompt: Option<KeyPrompt>,
    /// The text field, while a volume is being typed.
    volume_field: Option<TextField>,
    /// A message about the last change.
    message: String,
    shows_tuner_keys: bool,
}

impl SettingsScreen {
    fn rows_shown(&self) -> usize {
        rows().count() - if self.shows_tuner_keys { 0 } else { TUNER_KEYS.len() }
    }

    fn browse(&mut self, input: &Input, settings: &mut Settings, sounds: &mut Vec<Sound>) {
        let chosen = self.cursor.update(input, self.rows_shown(), 1, sounds);
        let by = input.step_direction(Button::Left, Button::Right);
        let ask = |prompt| RebindReply { prompt: Some(prompt), message: String::new() };
        match self.row() {
            SettingRow::Key(action) if chosen => {
                self.take_answer(ask(KeyPrompt::Add { action, earlier: Vec::new() }))
            }
            SettingRow::Key(action) if input.pressed(Button::Remove) => {
                self.take_answer(ask(KeyPrompt::Remove(action)))
            }
            SettingRow::Key(_) | SettingRow::ResetKeys if by < 0 => {
                self.cursor.0 = (self.cursor.0 - OPTIONS.len()).min(OPTIONS.len() - 1)
            }
            SettingRow::ResetKeys if chosen => {
                (settings.keys, self.message) = (Bindings::default(), String::new())
            }
            SettingRow::Volume(volume) if chosen && !input.on_pad => {
                self.volume_field = Some(TextField::new(&volume.of(settings).to_string(), 3))
            }
            row if by != 0 || (chosen && !matches!(row, SettingRow::Volume(_))) => {
                row.turn(settings, if chosen { 1 } else { by });
                sounds.extend((!chosen).then_some(Sound::MenuMove));
            }
            _ => {}
        }
    }

    fn row(&self) -> SettingRow {
        rows().nth(self.cursor.0).map_or(SettingRow::ResetKeys, |(row, _)| row)
    }

    fn type_volume(&mut self, edit: TextEvent, settings: &mut Settings) {
        let SettingRow::Volume(typed) = self.row() else { return };
        self.message = match edit {
            TextEvent::Typing => return,
            TextEvent::Cancelled => String::new(),
            TextEvent::Entered(text) => {
                match text.trim().parse().ok().filter(|&volume| volume <= FULL_VOLUME) {
                    Some(volume) => {
                        *typed.of(settings) = volume;
                        String::new()
                    }
                    None => format!("Type a number from 0 to {FULL_VOLUME}."),
                }
            }
        };
        self.volume_field = None;
    }

    fn answer_prompt(&mut self, input: &Input, bindings: &mut Bindings, sounds: &mut Vec<Sound>) {
        if input.pressed(Button::Back) || input.mouse.clicked {
            self.take_answer(RebindReply { prompt: None, message: String::new() });
            sounds.push(Sound::MenuBack);
        } else if let Some((key, prompt)) = input.any_key().zip(self.prompt.clone()) {
            self.take_answer(prompt.answer(key, bindings, &input.layout));
            sounds.push(if self.prompt.is_some() { Sound::Notice } else { Sound::MenuConfirm });
        }
    }

    /// Shows the reply's message and its next prompt, and moves the cursor to the action that the prompt asks about.
    fn take_answer(&mut self, answer: RebindReply) {
        let asked = answer.prompt.as_ref().map(|prompt| SettingRow::Key(prompt.action()));
        self.cursor.0 = rows().position(|(row, _)| Some(row) == asked).unwrap_or(self.cursor.0);
        self.shows_tuner_keys |= self.cursor.0 >= self.rows_shown();
        (self.prompt, self.message) = (answer.prompt, answer.message);
    }

    fn draw_row(
        &self,
        ui: &mut Ui,
        area: Rect,
        index: usize,
        (row, name): (SettingRow, &str),
        settings: &Settings,
    ) {
        ui.slot(area, index, self.cursor);
        ui.text(name, vec2(area.x + 14.0, area.center().y), TextStyle::BODY);
        let right = vec2(area.right() - 12.0, area.center().y);
        let asking = TextStyle::STRONG.right().color(Color::ATTENTION);
        let prompt = self.prompt.as_ref().filter(|prompt| row == SettingRow::Key(prompt.action()));
        let settings = &mut settings.clone();
        match (row, prompt, row.turn(settings, 0)) {
            (_, Some(KeyPrompt::Add { .. }), _) => _ = ui.text("Press a key…", right, asking),
            (_, Some(KeyPrompt::Remove(_)), _) => _ = ui.text("Press the key to remove…", right, asking),
            (SettingRow::Volume(volume), ..) => self.draw_volume(ui, right, index, *volume.of(settings)),
            (SettingRow::Key(action), ..) => draw_keys(ui, right, index, action, &settings.keys),
            (.., Some(value)) => draw_value(ui, right, value, index == self.cursor.0),
            (.., None) => {}
        }
    }

    fn draw_volume(&self, ui: &mut Ui, right: Vec2, index: usize, volume: u8) {
        let bar = Rect::new(right.x - 200.0, right.y - 3.0, 140.0, 6.0);
        ui.slider(index, bar, f32::from(volume) / f32::from(FULL_VOLUME), Color::ATTENTION);
        match self.volume_field.as_ref().filter(|_| index == self.cursor.0) {
            Some(field) => field.draw(ui, centred(right - vec2(20.0, 0.0), vec2(48.0, 26.0))),
            None => _ = ui.text(&volume.to_string(), right, TextStyle::STRONG.right()),
        }
    }
}

impl Screen for SettingsScreen {
    fn update(&mut self, input: &Input, context: &mut Context, _dt: f32) -> Option<Goto> {
        let settings = &mut context.settings;
        if let Some(field) = &mut self.volume_field {
            let edit = field.update(input);
            self.type_volume(edit, settings);
        } else if self.prompt.is_some() {
            self.answer_prompt(input, &mut settings.keys, &mut context.sounds);
        } else if input.pressed(Button::Back) {
            context.sounds.push(Sound::MenuBack);
            return Some(Goto::Back);
        } else if let Some((index, volume, fraction)) = dragged_slider(input) {
            let steps = fraction * f32::from(FULL_VOLUME / VOLUME_STEP);
            (self.cursor, *volume.of(settings)) = (Cursor(index), steps.round() as u8 * VOLUME_STEP);
        } else if let Some(key) = right_clicked_key(input) {
            self.take_answer(rebinding::remove(key, &mut settings.keys, &input.layout));
        } else {
            self.browse(input, settings, &mut context.sounds);
        }
        settings.keys_by_place |= settings.keys != input.bindings;
        None
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        let page = ui.page("Settings", vec2(900.0, 570.0));
        let beside_title = Rect::new(page.x + 170.0, page.y - 54.0, page.w - 170.0, 44.0);
        ui.paragraph_within(&self.message, beside_title, TextStyle::BODY.sized(15.0).color(Color::ATTENTION));

        let height = (page.h / (self.rows_shown() - OPTIONS.len()).max(OPTIONS.len()) as f32).floor() - 5.0;
        let mut options: Vec<_> = (rows().take(self.rows_shown()).enumerate())
            .map(|(index, row)| {
                Block::new(height, move |ui, area| self.draw_row(ui, area, index, row, &context.settings))
            })
            .collect();
        let keys = options.split_off(OPTIONS.len());
        let column =
            |rows: Vec<_>| Block::growing(|ui, area| Stack::column().gap(5.0).with_all(rows).draw(ui, area));
        Stack::row().gap(24.0).with(column(options)).with(column(keys)).draw(ui, page);

        let (choose, back) = (Hint::CHOOSE, Hint::BACK);
        let change = Hint(&[Button::Left, Button::Right], "change");
        let confirm = |label| Hint(&[Button::Confirm], label);
        match self.row() {
            _ if self.prompt.is_some() => ui.hints(&[Hint(&[Button::Back], "cancel")]),
            _ if self.volume_field.is_some() => ui.hints(&[confirm("set"), Hint(&[Button::Back], "cancel")]),
            SettingRow::Key(_) => {
                ui.hints(&[choose, confirm("add a key"), Hint(&[Button::Remove], "remove a key"), back])
            }
            SettingRow::ResetKeys => ui.hints(&[choose, confirm("reset"), back]),
            SettingRow::Volume(_) if !ui.input.on_pad => {
                ui.hints(&[choose, change, confirm("type a number"), back])
            }
            _ => ui.hints(&[choose, change, back]),
        }
    }

    fn status(&self, _size: Vec2) -> Status {
        let typing =
            if self.prompt.is_some() || self.volume_field.is_some() { Typing::Keys } else { Typing::No };
        Status { typing, ..Status::menu(ScreenName::Settings, Button::MENU) }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.shows_tuner_keys = context.config_watcher.has_own_config();
    }
}

/// The slider that is being dragged: its row number, which volume it sets, and the fraction that it is dragged to.
fn dragged_slider(input: &Input) -> Option<(usize, Volume, f32)> {
    rows().enumerate().find_map(|(index, (row, _))| match row {
        SettingRow::Volume(volume) => Some((index, volume, input.dragged(index)?)),
        _ => None,
    })
}

fn right_clicked_key(input: &Input) -> Option<&str> {
    let Target::Part { item, part } = input.mouse.over.filter(|_| input.mouse.right_clicked)?.target else {
        return None;
    };
    let (SettingRow::Key(action), _) = rows().nth(item)? else { return None };
    input.bindings.of(action).get(part).map(String::as_str)
}

/// Draws the keys that are bound to an action, followed by any fixed keys that it has.
fn draw_keys(ui: &mut Ui, mut right: Vec2, item: usize, action: Action, bindings: &Bindings) {
    let layout = &ui.input.layout;
    let bound = bindings.of(action).iter().take(KEYS_SHOWN).map(|name| layout.label_of_name(name));
    let fixed = Button::Bound(action).fixed_keys().iter().map(|key| key.label(layout));
    let labels: Vec<_> = bound.chain(fixed).collect();
    for (part, label) in labels.into_iter().enumerate().rev() {
        right.x -= ui.cap_width(label);
        let width = ui.cap(label, right, false);
        ui.hotspot(Rect::new(right.x, right.y - 11.0, width, 22.0), Target::Part { item, part });
        right.x -= 5.0;
    }
}

fn draw_value(ui: &mut Ui, right: Vec2, value: Value, focused: bool) {
    let middle = right - vec2(60.0, 0.0);
    let style = TextStyle::STRONG.centred().color(if value.is_off { Color::DIM } else { Color::TEXT });
    ui.text(value.name, middle, style);
    for (button, side) in [(Button::Left, -Vec2::X), (Button::Right, Vec2::X)].into_iter().filter(|_| focused)
    {
        ui.pointer(middle + 52.0 * side, side, 6.0, Color::ATTENTION);
        ui.hotspot(centred(middle + 52.0 * side, Vec2::splat(28.0)), Target::Button(button));
    }
}
