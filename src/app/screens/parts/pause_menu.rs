//! The menu over a paused flight.

use crate::app::audio::Sound;
use crate::app::input::{Button, Input};
use crate::app::paint::{Color, TextStyle, vec2};
use crate::app::ui::{Block, Cursor, Hint, Item, MARGIN, Stack, Ui, centred};
use crate::files::Action;

const WIDTH: f32 = 360.0;
const MAX_NOTE_LINES: usize = 3;

/// Whether a game in play should pause in this frame.
pub(crate) fn asks_to_pause(input: &Input) -> bool {
    input.pressed(Button::Bound(Action::Pause)) || input.pressed(Button::Back) || input.interrupted
}

pub(crate) struct PauseMenu<T> {
    /// The menu's items. The first one resumes the flight.
    items: Vec<Item<T>>,
    cursor: Cursor,
    /// Words from the flight, which the player can read here at their own pace.
    note: String,
    /// What each star needs, and whether it has been won.
    goals: Vec<(String, bool)>,
}

impl<T: Copy> PauseMenu<T> {
    pub fn new(resume: T, others: impl IntoIterator<Item = Item<T>>) -> Self {
        let resume = Item::keyed(resume, "Resume", Button::Bound(Action::Pause));
        Self {
            items: [resume].into_iter().chain(others).collect(),
            cursor: Cursor::default(),
            note: String::new(),
            goals: Vec::new(),
        }
    }

    pub fn with_note(self, note: &str) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn with_goals(self, goals: impl IntoIterator<Item = (String, bool)>) -> Self {
        Self { goals: goals.into_iter().collect(), ..self }
    }

    pub fn update(&mut self, input: &Input, sounds: &mut Vec<Sound>) -> Option<T> {
        let back = input.pressed(Button::Back).then_some(self.items[0].choice);
        self.cursor.choose(input, &self.items, 1, sounds).or(back)
    }

    /// Draws the menu. `behind` is called once the menu has its place, and what it draws is dimmed with the scene.
    pub fn draw(&self, ui: &mut Ui, extra_hint: Option<Hint>, behind: impl FnOnce(&mut Ui)) {
        let goals = self.goals.iter().map(|(goal, is_won)| Block::goal(23.0, goal.clone(), *is_won));
        let goals = Stack::column().with_all(goals);
        let style = TextStyle::BODY.sized(14.0).color(Color::DIM);
        let note = ui.wrap(&self.note, WIDTH - 2.0 * MARGIN, style).len().min(MAX_NOTE_LINES) as f32
            * style.line_height();
        let column = Stack::column()
            .padding(MARGIN, 16.0)
            .gap(8.0)
            .with(Block::line(40.0, "Paused", TextStyle::TITLE.sized(30.0).centred()))
            .with_all(
                (!self.note.is_empty())
                    .then(|| Block::new(note, move |ui, area| ui.paragraph_within(&self.note, area, style))),
            )
            .with_all((!self.goals.is_empty()).then(|| goals.into_block()))
            .with(Block::space(0.0));
        // In a small window the items shrink to leave the words their room.
        let room = ui.size.y - ui.hints_area().h - 30.0 - column.length();
        let height = (room / self.items.len() as f32 - 7.0).floor().min(42.0);
        let column = column.with(Block::menu(&self.items, self.cursor, height, 1));
        let home = centred(ui.size / 2.0 - vec2(0.0, 14.0), vec2(WIDTH, column.length()));
        let spot = ui.place_menu(home);
        behind(ui);
        ui.veil(Color::PANEL, 0.35);
        spot.draw(ui, |ui, area| column.draw_on_panel(ui, area, 0.98));
        ui.hints(&[Hint::CHOOSE, Hint::SELECT].into_iter().chain(extra_hint).collect::<Vec<_>>());
    }
}
