//! What a paused flight offers.

use super::attempt::Attempt;
use super::{FlightCommand, lessons};
use crate::app::context::Context;
use crate::app::input::Button;
use crate::app::screens::parts::PauseMenu;
use crate::app::ui::Item;
use crate::files::Action;

const LAST_STOP: Item<FlightCommand> =
    Item::keyed(FlightCommand::LastStop, "Back to the last stop", Button::LastStop);

pub(super) fn menu(attempt: &Attempt, is_tuning: bool, context: &Context) -> PauseMenu<FlightCommand> {
    let lesson = attempt.lessons.showing().map(|lesson| lessons::words(lesson).1);
    let note = lesson.filter(|_| !attempt.shows_briefing()).or(attempt.plan.briefing()).unwrap_or_default();
    let settings = Item::new(FlightCommand::Settings, "Settings");
    if !attempt.plan.mode.allows_help() {
        let leave = Item::new(FlightCommand::Leave, "Save and leave");
        return PauseMenu::new(FlightCommand::Resume, [settings, leave]).with_note(note);
    }
    let (plan, key) = (&attempt.plan, Button::Bound);
    let new_flight = Item::keyed(FlightCommand::NewFlight, "New flight", key(Action::NewFlight));
    let items = [
        Some(Item::keyed(FlightCommand::Retry, "Retry", key(Action::Retry))),
        attempt.last_stop().map(|_| LAST_STOP),
        plan.has_other_flights(context.today).then_some(new_flight),
        plan.is_off_its_seed().then_some(Item::new(FlightCommand::FixedFlight, "Back to the usual flight")),
        is_tuning.then_some(Item::keyed(FlightCommand::Overlay, "Tuner's overlay", key(Action::Overlay))),
        Some(Item::new(FlightCommand::Assists, "Assists")),
        Some(settings),
        Some(Item::new(FlightCommand::Leave, "Leave")),
    ];
    let goals = attempt.stars_won(context).map(|won| attempt.goal_words.clone().into_iter().zip(won.each()));
    PauseMenu::new(FlightCommand::Resume, items.into_iter().flatten())
        .with_note(note)
        .with_goals(goals.into_iter().flatten())
}
