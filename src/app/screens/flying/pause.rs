//! What a paused flight offers.

use super::Command;
use super::attempt::Attempt;
use crate::app::context::Context;
use crate::app::input::Button;
use crate::app::screens::parts::PauseMenu;
use crate::app::widgets::Item;
use crate::store::Action;

pub(super) const LAST_STOP: Item<Command> =
    Item::keyed(Command::LastStop, "Practise from last stop", Button::LastStop);

pub(super) fn menu(attempt: &Attempt, is_tuning: bool, context: &Context) -> PauseMenu<Command> {
    let (plan, key) = (&attempt.plan, Button::Bound);
    let new_flight = Item::keyed(Command::NewFlight, "New flight", key(Action::NewFlight));
    let items = [
        Some(Item::keyed(Command::Retry, "Retry", key(Action::Retry))),
        attempt.has_last_stop().then_some(LAST_STOP),
        plan.has_other_flights(context).then_some(new_flight),
        plan.is_off_its_seed().then_some(Item::new(Command::FixedFlight, "Back to the usual flight")),
        is_tuning.then_some(Item::keyed(Command::Overlay, "Tuner's overlay", key(Action::Overlay))),
        Some(Item::new(Command::Settings, "Settings")),
        Some(Item::new(Command::Leave, "Leave")),
    ];
    PauseMenu::new(Command::Resume, items.into_iter().flatten())
}
