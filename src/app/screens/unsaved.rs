//! The last screen of a game that is closing with something that it could not save.

use super::{Goto, Screen, ScreenName, Status};
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::paint::{Color, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, Cursor, Hint, Item, MARGIN, Stack, Ui, centred};

const WIDTH: f32 = 520.0;
/// The game closes by itself after this many seconds, so that it does not hold up a computer that is shutting down.
const CLOSE_AFTER_S: f32 = 8.0;

#[derive(Clone, Copy)]
enum QuitChoice {
    Stay,
    Quit,
}

/// The harmless choice comes first, so that pressing a key twice by accident loses nothing.
const ITEMS: [Item<QuitChoice>; 2] =
    [Item::keyed(QuitChoice::Stay, "Stay", Button::Back), Item::new(QuitChoice::Quit, "Quit anyway")];

pub(crate) struct Unsaved {
    /// Why the save failed.
    cause: String,
    cursor: Cursor,
    seconds_left: f32,
}

impl Unsaved {
    pub fn new(cause: String) -> Self {
        Self { cause, cursor: Cursor::default(), seconds_left: CLOSE_AFTER_S }
    }
}

impl Screen for Unsaved {
    fn update(&mut self, input: &Input, context: &mut Context, dt: f32) -> Option<Goto> {
        // The countdown stops while the window is unfocused, because the player may be freeing disk space.
        self.seconds_left -= if input.unfocused { 0.0 } else { dt };
        match self.cursor.choose(input, &ITEMS, ITEMS.len(), &mut context.sounds) {
            Some(QuitChoice::Stay) => Some(Goto::Back),
            Some(QuitChoice::Quit) => Some(Goto::Quit),
            None => (self.seconds_left <= 0.0).then_some(Goto::Quit),
        }
    }

    fn draw(&self, ui: &mut Ui, _context: &Context) {
        let width = WIDTH - 2.0 * MARGIN;
        let advice =
            format!("Stay, and the game will keep trying. Closing in {}…", self.seconds_left.ceil().max(1.0));
        let column = Stack::column()
            .padding(MARGIN, MARGIN)
            .gap(12.0)
            .with(Block::line(32.0, "Not everything is saved", TextStyle::HEADING.color(Color::UNSAFE)))
            .with(Block::paragraph(ui, self.cause.as_str(), width, TextStyle::BODY.sized(15.0)))
            .with(Block::paragraph(ui, advice, width, TextStyle::BODY.sized(15.0).color(Color::DIM)))
            .with(Block::menu(&ITEMS, self.cursor, 42.0, ITEMS.len()));
        ui.cover(0.7);
        let area = centred(ui.size / 2.0, vec2(WIDTH, column.length()));
        column.draw_on_panel(ui, area, 1.0);
        ui.hints(&[Hint::CHOOSE_ACROSS, Hint::SELECT]);
    }

    fn status(&self, _size: Vec2) -> Status {
        Status::menu(ScreenName::Unsaved, Button::MENU)
    }
}
