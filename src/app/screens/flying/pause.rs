//! The pause menu.

use super::Command;
use super::attempt::Attempt;
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::paint::{Color, TextStyle, vec2};
use crate::app::widgets::{Block, Cursor, Hint, Item, MARGIN, Stack, Ui, centred};
use crate::store::Action;

pub(super) const LAST_STOP: Item<Command> =
    Item::keyed(Command::LastStop, "Practise from last stop", Button::LastStop);

pub(super) struct PauseMenu {
    items: Vec<Item<Command>>,
    cursor: Cursor,
    is_tuning: bool,
}

impl PauseMenu {
    pub fn new(attempt: &Attempt, is_tuning: bool, context: &Context) -> Self {
        let (plan, key) = (&attempt.plan, Button::Bound);
        let new_flight = Item::keyed(Command::NewFlight, "New flight", key(Action::NewFlight));
        let items = [
            Some(Item::keyed(Command::Resume, "Resume", key(Action::Pause))),
            Some(Item::keyed(Command::Retry, "Retry", key(Action::Retry))),
            attempt.has_last_stop().then_some(LAST_STOP),
            plan.has_other_flights(context).then_some(new_flight),
            plan.is_off_its_seed().then_some(Item::new(Command::FixedFlight, "Back to the usual flight")),
            is_tuning.then_some(Item::keyed(Command::Overlay, "Tuner's overlay", key(Action::Overlay))),
            Some(Item::new(Command::Settings, "Settings")),
            Some(Item::new(Command::Leave, "Leave")),
        ];
        Self { items: items.into_iter().flatten().collect(), cursor: Cursor::default(), is_tuning }
    }

    pub fn update(&mut self, input: &Input, context: &mut Context) -> Option<Command> {
        let back = input.pressed(Button::Back).then_some(Command::Resume);
        self.cursor.choose(input, &self.items, 1, &mut context.sounds).or(back)
    }

    pub fn draw(&self, ui: &mut Ui, behind: impl FnOnce(&mut Ui)) {
        draw_pause_menu(ui, &self.items, self.cursor, behind);
        let hints = [Hint(&[Button::Up, Button::Down], "choose"), Hint(&[Button::Confirm], "select")];
        let step = self.is_tuning.then_some(Hint(&[Button::Bound(Action::StepTick)], "step one tick"));
        ui.hints(&hints.into_iter().chain(step).collect::<Vec<_>>());
    }
}

/// `behind` is drawn in the room that the menu leaves, and dimmed with the picture.
pub(crate) fn draw_pause_menu<T>(
    ui: &mut Ui,
    items: &[Item<T>],
    cursor: Cursor,
    behind: impl FnOnce(&mut Ui),
) {
    let column = Stack::column()
        .padding(MARGIN, MARGIN)
        .gap(14.0)
        .with(Block::line(40.0, "Paused", TextStyle::TITLE.sized(30.0).centred()))
        .with(Block::menu(items, cursor, 42.0, 1));
    let home = centred(ui.size / 2.0, vec2(320.0, column.length()));
    let spot = ui.place_menu(home);
    behind(ui);
    ui.veil(Color::PANEL, 0.35);
    spot.draw(ui, |ui, area| column.draw_on_panel(ui, area, 0.98));
}
