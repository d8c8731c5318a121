//! The page behind the title's "More": whatever is not the main game.

use super::ending::Ending;
use super::replays::Replays;
use super::{Cannon, Goto, School, Screen, ScreenName, Status};
use crate::app::audio::Sound;
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::paint::{Color, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, Cursor, Hint, Stack, Ui};

#[derive(Clone, Copy)]
enum Extra {
    Replays,
    Cannon,
    School,
    Ending,
}

/// Each extra, with its name and a line about it. The last is listed only once it has been earned.
const EXTRAS: [(Extra, &str, &str); 4] = [
    (Extra::Replays, "Replays", "Watch your flights again, or race their ghosts."),
    (Extra::Cannon, "Cannon", "Hit the boat from the cliff, in four short rounds."),
    (Extra::School, "Watch robots learn", "A hundred robots teach themselves to land. Then race the best."),
    (Extra::Ending, "The ending", "See how it all turned out, once more."),
];
const CLASSIC: &str = "There is a turn-based lander too, all in text. Run \u{201c}hoverslam classic\u{201d} in a terminal to play it.";

fn listed(context: &Context) -> usize {
    EXTRAS.len() - usize::from(!Ending::is_earned(context))
}

#[derive(Default)]
pub(super) struct More {
    cursor: Cursor,
}

impl Screen for More {
    fn update(&mut self, input: &Input, context: &mut Context, _dt: f32) -> Option<Goto> {
        if input.pressed(Button::Back) {
            context.sounds.push(Sound::MenuBack);
            return Some(Goto::Back);
        }
        if !self.cursor.update(input, listed(context), 1, &mut context.sounds) {
            return None;
        }
        Some(match EXTRAS[self.cursor.0].0 {
            Extra::Replays => Goto::open(Replays::default()),
            Extra::Cannon => Goto::open(Cannon::load(context)?),
            Extra::School => Goto::open(School::load(context)?),
            Extra::Ending => Goto::open(Ending::new(context)?),
        })
    }

    fn draw(&self, ui: &mut Ui, context: &Context) {
        let page = ui.page("More", vec2(540.0, 150.0 + 80.0 * listed(context) as f32));
        let rows = EXTRAS.into_iter().take(listed(context)).enumerate().map(|(index, (_, name, about))| {
            Block::new(72.0, move |ui, area| {
                ui.slot(area, index, self.cursor);
                let color = if index == self.cursor.0 { Color::ATTENTION } else { Color::TEXT };
                ui.text(name, area.point() + vec2(18.0, 24.0), TextStyle::STRONG.sized(19.0).color(color));
                ui.text(
                    about,
                    area.point() + vec2(18.0, 49.0),
                    TextStyle::BODY.sized(15.0).color(Color::DIM),
                );
            })
        });
        let note = Block::paragraph(ui, CLASSIC, page.w, TextStyle::BODY.sized(15.0).color(Color::DIM));
        Stack::column().gap(8.0).with_all(rows).with(Block::space(4.0)).with(note).draw(ui, page);
        ui.hints(&[Hint::CHOOSE, Hint::SELECT, Hint::BACK]);
    }

    fn status(&self, _size: Vec2) -> Status {
        Status::menu(ScreenName::More, Button::MENU)
    }
}
