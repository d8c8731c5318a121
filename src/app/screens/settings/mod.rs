//! The settings screen: options on the left, and keys or gamepad buttons on the right.

mod pages;
mod rebinding;
mod rows;

pub(super) use rows::Page;

use super::{Goto, Screen, ScreenName, Status, Typing};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::input::{Button, Input, Target};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, Cursor, Hint, MIN_SIZE, Stack, TextEvent, TextField, Ui, centred};
use crate::files::{Action, Bindings, Level, PadBindings, Settings};
use pages::NamedRow;
use rebinding::{KeyPrompt, RebindReply};
use rows::{LEVEL_STEP, SettingRow, Value, action_name};

/// The most keys that a row has room for.
const KEYS_SHOWN: usize = 3;

#[derive(Default)]
pub(crate) struct SettingsScreen {
    page: Page,
    cursor: Cursor,
    prompt: Option<KeyPrompt>,
    /// The action that is waiting for a gamepad button.
    button_prompt: Option<Action>,
    /// The text field, while a level is being typed.
    level_field: Option<TextField>,
    /// A message about the last change.
    message: String,
    shows_tuner_keys: bool,
}

impl SettingsScreen {
    pub fn new(page: Page) -> Self {
        Self { page, ..Self::default() }
    }

    fn rows(&self) -> Vec<NamedRow> {
        self.page.rows(self.shows_tuner_keys)
    }

    /// Moves the cursor and changes the row in focus. Returns a page that the player has asked to open.
    fn browse(&mut self, input: &Input, settings: &mut Settings, sounds: &mut Vec<Sound>) -> Option<Page> {
        let (options, chosen) =
            (self.page.options().len(), self.cursor.update(input, self.rows().len(), 1, sounds));
        let by = input.step_direction(Button::Left, Button::Right);
        let ask = |prompt| RebindReply { prompt: Some(prompt), message: String::new() };
        match self.row() {
            SettingRow::Key(action) if chosen => {
                self.take_answer(ask(KeyPrompt::Add { action, earlier: Vec::new() }))
            }
            SettingRow::Key(action) if input.pressed(Button::Remove) => {
                self.take_answer(ask(KeyPrompt::Remove(action)))
            }
            SettingRow::Button(action) if chosen => self.button_prompt = Some(action),
            SettingRow::ResetButtons if chosen => {
                (settings.buttons, self.message) = (PadBindings::default(), String::new())
            }
            SettingRow::Page(page) if chosen => return Some(page),
            _ if by < 0 && self.cursor.0 >= options => {
                self.cursor.0 = (self.cursor.0 - options).min(options - 1)
            }
            SettingRow::ResetKeys if chosen => {
                (settings.keys, self.message) = (Bindings::default(), String::new())
            }
            SettingRow::Level(level) if input.pressed(Button::Confirm) && !input.on_pad => {
                self.level_field = Some(TextField::new(&level.of(settings).to_string(), 3))
            }
            row if by != 0 || (chosen && !matches!(row, SettingRow::Level(_))) => {
                row.turn(settings, if chosen { 1 } else { by });
                sounds.extend((!chosen).then_some(Sound::MenuMove));
            }
            _ => {}
        }
        None
    }

    fn row(&self) -> SettingRow {
        self.rows().get(self.cursor.0).map_or(SettingRow::ResetKeys, |&(row, _)| row)
    }

    fn type_level(&mut self, edit: TextEvent, settings: &mut Settings) {
        let SettingRow::Level(level) = self.row() else { return };
        self.message = match edit {
            TextEvent::Typing | TextEvent::Copied(_) | TextEvent::WantsPaste => return,
            TextEvent::Cancelled => String::new(),
            TextEvent::Entered(text) => {
                match text.trim().parse().ok().filter(|typed| level.range().contains(typed)) {
                    Some(typed) => {
                        *level.of(settings) = typed;
                        String::new()
                    }
                    None => {
                        format!("Type a number from {} to {}.", level.range().start(), level.range().end())
                    }
                }
            }
        };
        self.level_field = None;
    }

    /// Binds the gamepad button that is pressed. A direction, a key or a click cancels, since B can be bound.
    fn answer_button_prompt(&mut self, action: Action, input: &Input, buttons: &mut PadBindings) {
        let pressed = input.pad.pressed.first().copied();
        if pressed.is_some() || input.any_key().is_some() || input.mouse.clicked {
            let swapped = pressed
                .filter(|button| button.can_be_bound())
                .and_then(|button| buttons.bind(action, button));
            let news = swapped.and_then(|other| {
                Some(format!("{} is now on {}.", action_name(other), buttons.of(other)?.label()))
            });
            (self.button_prompt, self.message) = (None, news.unwrap_or_default());
        }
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
        self.cursor.0 =
            self.page.rows(true).iter().position(|&(row, _)| Some(row) == asked).unwrap_or(self.cursor.0);
        self.shows_tuner_keys |= self.cursor.0 >= self.rows().len();
        (self.prompt, self.message) = (answer.prompt, answer.message);
    }

    fn draw_row(&self, ui: &mut Ui, area: Rect, index: usize, (row, name): NamedRow, settings: &Settings) {
        ui.slot(area, index, self.cursor);
        ui.text(name, vec2(area.x + 14.0, area.center().y), TextStyle::BODY);
        let right = vec2(area.right() - 12.0, area.center().y);
        let asking = TextStyle::STRONG.right().color(Color::ATTENTION);
        let prompt = self.prompt.as_ref().filter(|prompt| row == SettingRow::Key(prompt.action()));
        let settings = &mut settings.clone();
        match (row, prompt, row.turn(settings, 0)) {
            (_, Some(KeyPrompt::Add { .. }), _) => _ = ui.text("Press a key…", right, asking),
            (_, Some(KeyPrompt::Remove(_)), _) => _ = ui.text("Press the key to remove…", right, asking),
            (SettingRow::Level(level), ..) => self.draw_level(ui, right, index, level, *level.of(settings)),
            (SettingRow::Page(_), ..) => ui.pointer(right - vec2(8.0, 0.0), Vec2::X, 6.0, Color::DIM),
            (SettingRow::Button(action), ..) if self.button_prompt == Some(action) => {
                _ = ui.text("Press a button…", right, asking)
            }
            (SettingRow::Button(action), ..) => {
                let label = settings.buttons.of(action).map_or("", |button| button.label());
                let width = ui.cap_width(label);
                ui.cap(label, right - vec2(width, 0.0), false);
            }
            (SettingRow::Key(action), ..) => draw_keys(ui, right, index, action, &settings.keys),
            (.., Some(value)) => draw_value(ui, right, value, index == self.cursor.0),
            (.., None) => {}
        }
    }

    fn draw_level(&self, ui: &mut Ui, right: Vec2, index: usize, level: Level, value: u8) {
        let (bar, (least, most)) =
            (Rect::new(right.x - 200.0, right.y - 3.0, 140.0, 6.0), level.range().into_inner());
        ui.slider(index, bar, f32::from(value - least) / f32::from(most - least), Color::ATTENTION);
        match self.level_field.as_ref().filter(|_| index == self.cursor.0) {
            Some(field) => field.draw(ui, centred(right - vec2(20.0, 0.0), vec2(48.0, 26.0))),
            None => _ = ui.text(&format!("{value}%"), right, TextStyle::STRONG.right()),
        }
    }

    fn is_prompting(&self) -> bool {
        self.prompt.is_some() || self.button_prompt.is_some()
    }

    /// The slider that is being dragged: its row number, which level it sets, and the fraction that it is dragged to.
    fn dragged_slider(&self, input: &Input) -> Option<(usize, Level, f32)> {
        self.rows().into_iter().enumerate().find_map(|(index, (row, _))| match row {
            SettingRow::Level(level) => Some((index, level, input.dragged(index)?)),
            _ => None,
        })
    }

    fn right_clicked_key<'a>(&self, input: &'a Input) -> Option<&'a str> {
        let Target::Part { item, part } = input.mouse.over.filter(|_| input.mouse.right_clicked)?.target
        else {
            return None;
        };
        let (SettingRow::Key(action), _) = *self.rows().get(item)? else { return None };
        input.bindings.of(action).get(part).map(String::as_str)
    }
}

impl Screen for SettingsScreen {
    fn update(&mut self, input: &Input, context: &mut Context, _dt: f32) -> Option<Goto> {
        let edit = self.level_field.as_mut().map(|field| super::parts::type_into(field, input, context));
        let settings = &mut context.settings;
        if let Some(edit) = edit {
            self.type_level(edit, settings);
        } else if self.prompt.is_some() {
            self.answer_prompt(input, &mut settings.keys, &mut context.sounds);
        } else if let Some(action) = self.button_prompt {
            self.answer_button_prompt(action, input, &mut settings.buttons);
        } else if input.pressed(Button::Back) {
            context.sounds.push(Sound::MenuBack);
            return Some(Goto::Back);
        } else if let Some((index, level, fraction)) = self.dragged_slider(input) {
            let (least, most) = level.range().into_inner();
            let steps = fraction * f32::from((most - least) / LEVEL_STEP);
            (self.cursor, *level.of(settings)) = (Cursor(index), least + steps.round() as u8 * LEVEL_STEP);
        } else if let Some(key) = self.right_clicked_key(input) {
            self.take_answer(rebinding::remove(key, &mut settings.keys, &input.layout));
        } else if let Some(page) = self.browse(input, settings, &mut context.sounds) {
            return Some(Goto::open(Self::new(page)));
        }
        settings.keys_by_place |= settings.keys != input.bindings;
        None
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        let page = ui.page(self.page.title(), self.page.size());
        let title = ui.measure(self.page.title(), TextStyle::TITLE) + 30.0;
        let beside_title = Rect::new(page.x + title, page.y - 54.0, page.w - title, 44.0);
        let is_cramped = self.row() == SettingRow::TextSize && (ui.size - MIN_SIZE).min_element() < 0.5;
        let message = if is_cramped { "Larger text needs a larger window." } else { &self.message };
        ui.paragraph_within(message, beside_title, TextStyle::BODY.sized(15.0).color(Color::ATTENTION));

        let (rows, count) = (self.rows(), self.page.options().len());
        let height = ((page.h / (rows.len() - count).max(count) as f32).floor() - 5.0).min(44.0);
        let mut options: Vec<_> = (rows.into_iter().enumerate())
            .map(|(index, row)| {
                Block::new(height, move |ui, area| self.draw_row(ui, area, index, row, &context.settings))
            })
            .collect();
        let bindings = options.split_off(count);
        if self.page != Page::Main {
            let style = TextStyle::BODY.sized(15.0);
            options.push(Block::line(36.0, pages::about(self.row()), style));
            options.push(Block::growing(move |ui, area| {
                ui.paragraph_within(self.page.note(), area, style.color(Color::DIM))
            }));
        }
        let column =
            |rows: Vec<_>| Block::growing(|ui, area| Stack::column().gap(5.0).with_all(rows).draw(ui, area));
        let columns = [options, bindings].into_iter().filter(|rows| !rows.is_empty()).map(column);
        Stack::row().gap(24.0).with_all(columns).draw(ui, page);

        let (choose, back) = (Hint::CHOOSE, Hint::BACK);
        let change = Hint(&[Button::Left, Button::Right], "change");
        let confirm = |label| Hint(&[Button::Confirm], label);
        match self.row() {
            _ if self.button_prompt.is_some() && ui.input.on_pad => {
                ui.hints(&[Hint(&[Button::Left], "cancel")])
            }
            _ if self.is_prompting() => ui.hints(&[Hint(&[Button::Back], "cancel")]),
            _ if self.level_field.is_some() => ui.hints(&[confirm("set"), Hint(&[Button::Back], "cancel")]),
            SettingRow::Key(_) => {
                ui.hints(&[choose, confirm("add a key"), Hint(&[Button::Remove], "remove a key"), back])
            }
            SettingRow::Button(_) => ui.hints(&[choose, confirm("change the button"), back]),
            SettingRow::Page(_) => ui.hints(&[choose, confirm("open"), back]),
            SettingRow::ResetKeys | SettingRow::ResetButtons => ui.hints(&[choose, confirm("reset"), back]),
            SettingRow::Level(_) if !ui.input.on_pad => {
                ui.hints(&[choose, change, confirm("type a number"), back])
            }
            _ => ui.hints(&[choose, change, back]),
        }
    }

    fn status(&self, _size: Vec2) -> Status {
        let typing =
            if self.is_prompting() || self.level_field.is_some() { Typing::Keys } else { Typing::No };
        Status { typing, ..Status::menu(ScreenName::Settings, Button::MENU) }
    }

    fn refresh(&mut self, context: &mut Context) {
        self.shows_tuner_keys = context.config_watcher.has_own_config();
    }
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
