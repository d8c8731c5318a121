//! The pause menu.

use super::Command;
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::widgets::{Cursor, Hint, Item, MARGIN, Ui, centred, inset};
use crate::store::Action;

const ITEMS: [Item<Command>; 6] = [
    Item::keyed(Command::Resume, "Resume", Button::Bound(Action::Pause)),
    Item::keyed(Command::Retry, "Fly again", Button::Bound(Action::Retry)),
    Item::keyed(Command::NewFlight, "New flight", Button::Bound(Action::NewFlight)),
    Item::keyed(Command::Overlay, "Tuner's overlay", Button::Bound(Action::Overlay)),
    Item::new(Command::Settings, "Settings"),
    Item::new(Command::Leave, "Leave the flight"),
];

pub(super) fn update(cursor: &mut Cursor, input: &Input, context: &mut Context) -> Option<Command> {
    let back = input.pressed(Button::Back).then_some(Command::Resume);
    cursor.choose(input, &ITEMS, 1, &mut context.sounds).or(back)
}

pub(super) fn draw(ui: &mut Ui, cursor: Cursor) {
    ui.veil(Color::PANEL, 0.35);
    let panel = centred(ui.size / 2.0, vec2(320.0, 381.0));
    ui.panel(panel, 0.98);
    let inside = inset(panel, MARGIN);
    ui.text("Paused", vec2(inside.center().x, inside.y + 20.0), TextStyle::TITLE.sized(30.0).centred());
    ui.menu(&ITEMS, cursor, Rect::new(inside.x, inside.y + 54.0, inside.w, 42.0), 1);
    ui.hints(&[
        Hint(&[Button::Up, Button::Down], "choose"),
        Hint(&[Button::Confirm], "select"),
        Hint(&[Button::Bound(Action::StepTick)], "step one tick"),
    ]);
}
