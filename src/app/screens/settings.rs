//! The settings screen: options on the left, keys on the right.

use super::Goto;
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::input::{Button, Input, Target, key_label};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::widgets::{Cursor, Hint, Ui, centred};
use crate::store::{Action, Bindings, FULL_VOLUME, Quality, Settings, TextSize, Zoom};

const VOLUME_STEP: u8 = 5;
const ZOOMS: [(Zoom, &str); 3] = [(Zoom::Off, "Off"), (Zoom::Gentle, "Gentle"), (Zoom::Close, "Close")];
const TEXT_SIZES: [(TextSize, &str); 3] =
    [(TextSize::Normal, "Normal"), (TextSize::Large, "Large"), (TextSize::Larger, "Larger")];
const QUALITIES: [(Quality, &str); 3] =
    [(Quality::Low, "Low"), (Quality::Medium, "Medium"), (Quality::High, "High")];
const SWITCH: [(bool, &str); 2] = [(false, "Off"), (true, "On")];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Row {
    Volume,
    FullScreen,
    Quality,
    Zoom,
    ReducedMotion,
    TextSize,
    Path,
    BurnCue,
    CueSound,
    ResetKeys,
    Key(Action),
}

const OPTIONS: [(Row, &str); 10] = [
    (Row::Volume, "Volume"),
    (Row::FullScreen, "Full screen"),
    (Row::Quality, "Graphics quality"),
    (Row::Zoom, "Camera zoom"),
    (Row::ReducedMotion, "Reduced motion"),
    (Row::TextSize, "Text size"),
    (Row::Path, "Coach: coasting path"),
    (Row::BurnCue, "Coach: burn cue"),
    (Row::CueSound, "Coach: cue sound"),
    (Row::ResetKeys, "Reset the keys"),
];

fn rows() -> impl Iterator<Item = (Row, &'static str)> {
    let name = |action| match action {
        Action::Thrust => "Thrust",
        Action::Left => "Steer left",
        Action::Right => "Steer right",
        Action::Cut => "Cut the engine",
        Action::Retry => "Fly again",
        Action::NewFlight => "New flight",
        Action::Pause => "Pause",
        Action::Autopilot => "Autopilot",
        Action::Overlay => "Tuner's overlay",
        Action::StepTick => "Step one tick",
        Action::FullScreen => "Full screen",
    };
    OPTIONS.into_iter().chain(Action::ALL.map(|action| (Row::Key(action), name(action))))
}

impl Row {
    /// Moves its value on `by` places, and gives the value's name.
    fn turn(self, settings: &mut Settings, by: isize) -> Option<&'static str> {
        fn turn<T: Copy + PartialEq>(value: &mut T, all: &[(T, &'static str)], by: isize) -> &'static str {
            let place = all.iter().position(|(choice, _)| choice == value).unwrap_or(0);
            let (choice, name) = all[(place + all.len()).wrapping_add_signed(by) % all.len()];
            *value = choice;
            name
        }
        Some(match self {
            Self::FullScreen => turn(&mut settings.full_screen, &SWITCH, by),
            Self::Quality => turn(&mut settings.quality, &QUALITIES, by),
            Self::Zoom => turn(&mut settings.zoom, &ZOOMS, by),
            Self::ReducedMotion => turn(&mut settings.reduced_motion, &SWITCH, by),
            Self::TextSize => turn(&mut settings.text_size, &TEXT_SIZES, by),
            Self::Path => turn(&mut settings.show_path, &SWITCH, by),
            Self::BurnCue => turn(&mut settings.show_burn_cue, &SWITCH, by),
            Self::CueSound => turn(&mut settings.cue_sound, &SWITCH, by),
            Self::Volume => {
                settings.volume =
                    settings.volume.saturating_add_signed(by as i8 * VOLUME_STEP as i8).min(FULL_VOLUME);
                return None;
            }
            Self::ResetKeys | Self::Key(_) => return None,
        })
    }
}

#[derive(Default)]
pub(crate) struct SettingsScreen {
    cursor: Cursor,
    /// The action whose new key is awaited.
    listening: Option<Action>,
}

impl SettingsScreen {
    pub fn is_listening(&self) -> bool {
        self.listening.is_some()
    }

    pub fn update(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        if let Some(action) = self.listening {
            self.listen(action, input, context);
            return None;
        }
        if input.pressed(Button::Back) {
            context.sounds.push(Sound::MenuBack);
            return Some(Goto::Back);
        }
        if let Some(share) = input.dragged() {
            let steps = share * f32::from(FULL_VOLUME / VOLUME_STEP);
            (self.cursor, context.settings.volume) = (Cursor(0), steps.round() as u8 * VOLUME_STEP);
            return None;
        }
        let chosen = self.cursor.update(input, rows().count(), 1, &mut context.sounds);
        let by = input.nudge(Button::Left, Button::Right);
        match rows().nth(self.cursor.0)?.0 {
            Row::Key(action) if chosen => self.listening = Some(action),
            Row::Key(_) if by < 0 => self.cursor.0 = (self.cursor.0 - OPTIONS.len()).min(OPTIONS.len() - 1),
            Row::ResetKeys if chosen => context.settings.keys = Bindings::default(),
            row if chosen && row != Row::Volume => drop(row.turn(&mut context.settings, 1)),
            row if by != 0 => {
                row.turn(&mut context.settings, by);
                context.sounds.push(Sound::MenuMove);
            }
            _ => {}
        }
        None
    }

    fn listen(&mut self, action: Action, input: &Input, context: &mut Context) {
        let cancelled = input.pressed(Button::Back) || input.mouse.clicked;
        match input.any_key() {
            _ if cancelled => {}
            None => return,
            Some(_) if input.pressed(Button::Confirm) => {
                return context
                    .notices
                    .tell("Enter always confirms and skips the boost. Press another key.".into());
            }
            Some("Unknown") => {
                return context.notices.tell("That key has no name here. Press another.".into());
            }
            Some(key) => context.settings.keys.rebind(action, key),
        }
        self.listening = None;
        context.sounds.push(if cancelled { Sound::MenuBack } else { Sound::MenuConfirm });
    }

    pub fn draw(&self, ui: &mut Ui, context: &Context) {
        let page = ui.page("Settings", vec2(900.0, 570.0));
        let (width, pitch) = ((page.w - 24.0) / 2.0, (page.h / Action::ALL.len() as f32).floor());
        let mut settings = context.settings.clone();
        for (index, (row, name)) in rows().enumerate() {
            let (left, place) = match index.checked_sub(OPTIONS.len()) {
                Some(place) => (page.right() - width, place),
                None => (page.x, index),
            };
            let area = Rect::new(left, page.y + place as f32 * pitch, width, pitch - 5.0);
            ui.slot(area, index, self.cursor);
            ui.text(name, vec2(area.x + 14.0, area.center().y), TextStyle::BODY);
            let right = vec2(area.right() - 12.0, area.center().y);
            match (row, row.turn(&mut settings, 0)) {
                (Row::Volume, _) => draw_volume(ui, right, settings.volume),
                (Row::Key(action), _) => self.draw_keys(ui, right, action),
                (_, Some(value)) => draw_value(ui, right, value, index == self.cursor.0),
                (_, None) => {}
            }
        }
        let (choose, back) = (Hint(&[Button::Up, Button::Down], "choose"), Hint(&[Button::Back], "back"));
        match rows().nth(self.cursor.0).map(|(row, _)| row) {
            _ if self.is_listening() => ui.hints(&[Hint(&[Button::Back], "keep the keys as they are")]),
            Some(Row::Key(_)) => ui.hints(&[choose, Hint(&[Button::Confirm], "set a key"), back]),
            Some(Row::ResetKeys) => ui.hints(&[choose, Hint(&[Button::Confirm], "reset"), back]),
            _ => ui.hints(&[choose, Hint(&[Button::Left, Button::Right], "change"), back]),
        }
    }

    fn draw_keys(&self, ui: &mut Ui, mut right: Vec2, action: Action) {
        if self.listening == Some(action) {
            ui.text("Press a key…", right, TextStyle::STRONG.right().color(Color::ATTENTION));
            return;
        }
        for key in ui.input.bindings.of(action).iter().take(3).rev() {
            right.x -= ui.cap_width(key_label(key));
            ui.cap(key_label(key), right, false);
            right.x -= 5.0;
        }
    }
}

fn draw_value(ui: &mut Ui, right: Vec2, value: &str, focused: bool) {
    let middle = right - vec2(60.0, 0.0);
    ui.text(
        value,
        middle,
        TextStyle::STRONG.centred().color(if value == "Off" { Color::DIM } else { Color::TEXT }),
    );
    for (button, side) in [(Button::Left, -Vec2::X), (Button::Right, Vec2::X)].into_iter().filter(|_| focused)
    {
        ui.pointer(middle + 52.0 * side, side, 6.0, Color::ATTENTION);
        ui.hotspot(centred(middle + 52.0 * side, Vec2::splat(28.0)), Target::Button(button));
    }
}

fn draw_volume(ui: &mut Ui, right: Vec2, volume: u8) {
    let (bar, share) =
        (Rect::new(right.x - 190.0, right.y - 3.0, 140.0, 6.0), f32::from(volume) / f32::from(FULL_VOLUME));
    ui.gauge(bar, share, Color::ATTENTION);
    ui.disc(vec2(bar.x + share * bar.w, right.y), 7.0, Color::TEXT);
    ui.hotspot(centred(bar.center(), vec2(bar.w + 12.0, 28.0)), Target::Slider);
    ui.text(&volume.to_string(), right, TextStyle::STRONG.right());
}
