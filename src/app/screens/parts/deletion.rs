//! The question before a kept replay is deleted, in the viewer and on the Replays screen.

use crate::app::audio::Sound;
use crate::app::context::Disk;
use crate::app::input::{Button, Input};
use crate::app::paint::{Color, TextStyle, vec2};
use crate::app::ui::{Block, Cursor, Item, MARGIN, Stack, Ui, centred, flight_name};
use crate::files::{self, KeptAs, KeptReplay};

const WIDTH: f32 = 440.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DeleteAnswer {
    Keep,
    Delete,
}

/// The harmless answer comes first, so that pressing a key twice by accident deletes nothing.
const ITEMS: [Item<DeleteAnswer>; 2] =
    [Item::keyed(DeleteAnswer::Keep, "Keep it", Button::Back), Item::new(DeleteAnswer::Delete, "Delete it")];

pub(crate) struct Deletion {
    kept: KeptReplay,
    cursor: Cursor,
}

impl Deletion {
    pub fn new(kept: KeptReplay) -> Self {
        Self { kept, cursor: Cursor::default() }
    }

    /// Returns the player's answer, if any. For [`DeleteAnswer::Delete`], the deletion has already been queued.
    pub fn update(
        &mut self,
        input: &Input,
        disk: &mut Disk,
        sounds: &mut Vec<Sound>,
    ) -> Option<DeleteAnswer> {
        let answer = self.cursor.choose(input, &ITEMS, ITEMS.len(), sounds)?;
        if answer == DeleteAnswer::Delete {
            let kept = self.kept.clone();
            disk.queue(move |files| {
                let failure = files::delete_replay(&kept).err();
                files.warnings.extend(failure.map(|error| format!("Not deleted: {error}")));
            });
        }
        Some(answer)
    }

    pub fn draw(&self, ui: &mut Ui) {
        let what = match (self.kept.replay.as_ref().map(flight_name), self.kept.kept_as) {
            (Ok(name), KeptAs::Last) => format!("your last flight, in {name}"),
            (Ok(name), KeptAs::Best) => format!("your best flight in {name}"),
            (Ok(name), KeptAs::EarlierBest) => format!("your best flight in an earlier version of {name}"),
            (Err(_), _) => "a file that cannot be opened".into(),
        };
        let words = format!("This is {what}. Your scores and stars stay.");
        let column = Stack::column()
            .padding(MARGIN, MARGIN)
            .gap(12.0)
            .with(Block::line(28.0, "Delete this replay?", TextStyle::HEADING))
            .with(Block::paragraph(ui, words, WIDTH - 2.0 * MARGIN, TextStyle::BODY.color(Color::DIM)))
            .with(Block::menu(&ITEMS, self.cursor, 40.0, ITEMS.len()));
        ui.cover(0.7);
        let area = centred(ui.size / 2.0, vec2(WIDTH, column.length()));
        column.draw_on_panel(ui, area, 1.0);
    }
}
