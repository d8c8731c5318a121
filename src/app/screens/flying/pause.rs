//! The pause menu.

use super::Command;
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::paint::{Color, TextStyle, vec2};
use crate::app::widgets::{Block, Cursor, Hint, Item, MARGIN, Stack, Ui, centred};
use crate::store::Action;

const ITEMS: [Item<Command>; 6] = [
    Item::keyed(Command::Resume, "Resume", Button::Bound(Action::Pause)),
    Item::keyed(Command::Retry, "Fly again", Button::Bound(Action::Retry)),
    Item::keyed(Command::NewFlight, "New flight", Button::Bound(Action::NewFlight)),
    Item::keyed(Command::Overlay, "Tuner's overlay", Button::Bound(Action::Overlay)),
    Item::new(Command::Settings, "Settings"),
    Item::new(Command::Leave, "Leave the flight"),
];

#[derive(Default)]
pub(super) struct PauseMenu(Cursor);

impl PauseMenu {
    pub fn update(&mut self, input: &Input, context: &mut Context) -> Option<Command> {
        let back = input.pressed(Button::Back).then_some(Command::Resume);
        self.0.choose(input, &ITEMS, 1, &mut context.sounds).or(back)
    }

    /// `behind` is drawn in the room that the menu leaves, and dimmed with the picture.
    pub fn draw(&self, ui: &mut Ui, behind: impl FnOnce(&mut Ui)) {
        let column = Stack::column()
            .padding(MARGIN, MARGIN)
            .gap(14.0)
            .with(Block::line(40.0, "Paused", TextStyle::TITLE.sized(30.0).centred()))
            .with(Block::menu(&ITEMS, self.0, 42.0, 1));
        let home = centred(ui.size / 2.0, vec2(320.0, column.length()));
        let spot = ui.place_menu(home);
        behind(ui);
        ui.veil(Color::PANEL, 0.35);
        spot.draw(ui, |ui, area| column.draw_on_panel(ui, area, 0.98));
        ui.hints(&[
            Hint(&[Button::Up, Button::Down], "choose"),
            Hint(&[Button::Confirm], "select"),
            Hint(&[Button::Bound(Action::StepTick)], "step one tick"),
        ]);
    }
}
