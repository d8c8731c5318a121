//! The title screen.

use super::missions::Missions;
use super::replays::Replays;
use super::{Cannon, Flying, Goto, Plan, Screen};
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::widgets::{Block, Cursor, Hint, Item, Stack, Ui};
use crate::store::ConfigSource;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Choice {
    Fly,
    Missions,
    Cannon,
    Replays,
    Settings,
    Quit,
}

const ITEMS: [Item<Choice>; 6] = [
    Item::new(Choice::Fly, "Free flight"),
    Item::new(Choice::Missions, "Missions"),
    Item::new(Choice::Cannon, "Cannon"),
    Item::new(Choice::Replays, "Replays"),
    Item::new(Choice::Settings, "Settings"),
    Item::new(Choice::Quit, "Quit"),
];

#[derive(Default)]
pub(crate) struct Title {
    cursor: Cursor,
}

impl Title {
    pub fn update(&mut self, input: &Input, context: &mut Context) -> Option<Goto> {
        // One Esc too many on the way out of a flight should not close the game.
        if input.pressed(Button::Back) {
            self.cursor = Cursor(ITEMS.len() - 1);
        }
        Some(Goto::Open(match self.cursor.choose(input, &ITEMS, 1, &mut context.sounds)? {
            Choice::Fly => Flying::new(Plan::load(ConfigSource::default(), context)?, context).into(),
            Choice::Missions => Screen::Missions(Missions::default()),
            Choice::Cannon => Cannon::load(context)?.into(),
            Choice::Replays => Screen::Replays(Replays::default()),
            Choice::Settings => Screen::Settings(Box::default()),
            Choice::Quit => return Some(Goto::Back),
        }))
    }

    pub fn draw(&self, ui: &mut Ui, context: &Context) {
        let roomy = ui.size.y > 660.0;
        let left = (0.06 * ui.size.x).round();
        let top = if roomy { 0.15 * ui.size.y } else { 66.0 };
        ui.blur(vec2(left + 130.0, top + 110.0), vec2(560.0, 430.0), Color::PANEL.fade(0.5));

        let logo = TextStyle {
            tracking: 0.05,
            ..TextStyle::TITLE.sized(if roomy { 68.0 } else { 56.0 }).shadowed()
        };
        let width = ui.text("HOVER", vec2(left - 4.0, top), logo);
        ui.text("SLAM", vec2(left - 4.0 + width, top), logo.color(Color::ATTENTION));
        let motto = TextStyle::BODY.sized(18.0).shadowed();
        ui.text(
            "Land a rocket on a boat that will not keep still.",
            vec2(left, top + 0.8 * logo.size),
            motto,
        );

        let menu = Stack::column().with(Block::menu(&ITEMS, self.cursor, if roomy { 44.0 } else { 40.0 }, 1));
        let area = Rect::new(left, top + 0.8 * logo.size + 40.0, 236.0, menu.length());
        menu.draw(ui, area);
        let bottom = area.bottom();
        let about = match ITEMS[self.cursor.0].choice {
            Choice::Fly if !context.records.has_landed => "New here? The first flight explains itself.",
            Choice::Fly => "A new coast each time, with your own config.",
            Choice::Missions => "Ten lessons with three stars each, and a daily flight.",
            Choice::Cannon => "Hit the boat from the cliff, in four short rounds.",
            Choice::Replays => "Watch your flights again, or race their ghosts.",
            Choice::Settings => "Sound, picture, coach and keys.",
            Choice::Quit => "Your records are kept.",
        };
        ui.blur(vec2(left + 170.0, bottom + 22.0), vec2(300.0, 44.0), Color::PANEL.fade(0.55));
        ui.text(about, vec2(left + 2.0, bottom + 22.0), TextStyle::BODY.sized(15.0).shadowed());
        ui.hints(&[Hint(&[Button::Up, Button::Down], "choose"), Hint(&[Button::Confirm], "select")]);
    }
}
