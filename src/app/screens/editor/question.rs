//! The questions that the editor asks so that no work is lost.

use crate::app::input::{Button, Key, Shortcut};
use crate::app::paint::{TextStyle, vec2};
use crate::app::ui::{Block, Cursor, Hint, Item, MARGIN, Stack, Ui, centred};

const WIDTH: f32 = 480.0;
/// The most characters of a question's subject that are shown, since an error may quote a long path.
const MAX_CHARACTERS: usize = 480;
const DISCARD: Button = Button::Key(&[Shortcut::At(Key::X)]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Topic {
    Draft,
    Leaving,
    /// The player is leaving with a config that is not valid, and so cannot be saved.
    LeavingInvalid,
    Conflict,
    FailedSave,
    BrokenFile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Answer {
    Restore,
    Save,
    SaveCopy,
    Discard,
    KeepDraft,
    KeepMine,
    TakeTheirs,
    Stay,
}

pub(super) struct Question {
    pub topic: Topic,
    /// The mission's name, or the error.
    pub subject: String,
    pub cursor: Cursor,
}

impl Topic {
    pub fn answers(self) -> &'static [Item<Answer>] {
        const STAY: Item<Answer> = Item::keyed(Answer::Stay, "Keep editing", Button::Back);
        const COPY: Item<Answer> = Item::new(Answer::SaveCopy, "Save mine as a new mission");
        const DRAFT: [Item<Answer>; 3] = [
            Item::new(Answer::Restore, "Go on with it"),
            Item::new(Answer::Discard, "Throw it away"),
            Item::keyed(Answer::Stay, "Not now", Button::Back),
        ];
        const GIVE_UP: Item<Answer> = Item::keyed(Answer::Discard, "Leave without saving", DISCARD);
        const LEAVING: [Item<Answer>; 3] = [Item::new(Answer::Save, "Save and leave"), GIVE_UP, STAY];
        const INVALID: [Item<Answer>; 3] =
            [Item::new(Answer::KeepDraft, "Keep a draft and leave"), GIVE_UP, STAY];
        const CONFLICT: [Item<Answer>; 3] = [
            Item::keyed(Answer::KeepMine, "Keep mine", Button::Back),
            Item::new(Answer::TakeTheirs, "Take the file's"),
            COPY,
        ];
        const BROKEN: [Item<Answer>; 1] = [Item::keyed(Answer::Discard, "Leave", Button::Back)];
        match self {
            Self::Draft => &DRAFT,
            Self::Leaving => &LEAVING,
            Self::LeavingInvalid => &INVALID,
            Self::Conflict => &CONFLICT,
            Self::FailedSave => &[STAY, COPY],
            Self::BrokenFile => &BROKEN,
        }
    }
}

impl Question {
    pub fn draw(&self, ui: &mut Ui) {
        let subject: String = self.subject.chars().take(MAX_CHARACTERS).collect();
        let (heading, text, advice) = match self.topic {
            Topic::Draft => (
                "Unsaved work",
                format!("Your changes to {subject} were never saved."),
                "They have been kept for you.",
            ),
            Topic::Leaving => {
                ("Save your changes?", format!("{subject} has changes that are not saved."), "")
            }
            Topic::LeavingInvalid => (
                "Keep your changes?",
                format!("{subject} cannot be saved until what is marked in red is mended."),
                "A draft is offered back when you next open the editor.",
            ),
            Topic::Conflict => (
                "The file has changed",
                format!("Another program saved {subject}, and you have changes here too."),
                "If you keep yours, your next save replaces the file. If you take the file's, Undo brings yours back.",
            ),
            Topic::FailedSave => {
                ("Not saved", subject, "Your work is still here, and the file is as it was.")
            }
            Topic::BrokenFile => (
                "This file cannot be read",
                subject,
                "It is left as it is. Mend it in a text editor, and it opens here.",
            ),
        };
        ui.cover(0.66);
        let column = Stack::column()
            .padding(MARGIN + 4.0, MARGIN)
            .gap(10.0)
            .with(Block::line(36.0, heading, TextStyle::TITLE.sized(26.0)))
            .with(Block::paragraph(ui, text, WIDTH - 2.0 * MARGIN - 8.0, TextStyle::BODY.sized(15.0)))
            .with(Block::paragraph(ui, advice, WIDTH - 2.0 * MARGIN - 8.0, TextStyle::SMALL))
            .with(Block::menu(self.topic.answers(), self.cursor, 42.0, 1));
        let area = centred(ui.size / 2.0 - vec2(0.0, 16.0), vec2(WIDTH, column.length()));
        column.draw_on_panel(ui, area, 0.98);
        ui.hints(&[Hint::CHOOSE, Hint::SELECT]);
    }
}
