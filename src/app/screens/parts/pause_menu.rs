//! The menu over a paused flight.

use crate::app::audio::Sound;
use crate::app::input::{Button, Input};
use crate::app::paint::{Color, TextStyle, vec2};
use crate::app::ui::{Block, Cursor, Hint, Item, MARGIN, Stack, Ui, centred};
use crate::files::Action;

/// Whether a game in play should pause in this frame.
pub(crate) fn asks_to_pause(input: &Input) -> bool {
    input.pressed(Button::Bound(Action::Pause)) || input.pressed(Button::Back) || input.interrupted
}

pub(crate) struct PauseMenu<T> {
    /// The menu's items. The first one resumes the flight.
    items: Vec<Item<T>>,
    cursor: Cursor,
    /// What each star needs, and whether it has been won.
    goals: Vec<(String, bool)>,
}

impl<T: Copy> PauseMenu<T> {
    pub fn new(resume: T, others: impl IntoIterator<Item = Item<T>>) -> Self {
        let resume = Item::keyed(resume, "Resume", Button::Bound(Action::Pause));
        Self {
            items: [resume].into_iter().chain(others).collect(),
            cursor: Cursor::default(),
            goals: Vec::new(),
        }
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
        let column = Stack::column()
            .padding(MARGIN, MARGIN)
            .gap(12.0)
            .with(Block::line(40.0, "Paused", TextStyle::TITLE.sized(30.0).centred()))
            .with_all((!self.goals.is_empty()).then(|| Stack::column().with_all(goals).into_block()));
        let room = ui.size.y - 2.0 * ui.hints_area().h - 12.0 - column.length();
        let height = (room / self.items.len() as f32 - 7.0).floor().min(42.0);
        let column = column.with(Block::menu(&self.items, self.cursor, height, 1));
        let home = centred(ui.size / 2.0, vec2(340.0, column.length()));
        let spot = ui.place_menu(home);
        behind(ui);
        ui.veil(Color::PANEL, 0.35);
        spot.draw(ui, |ui, area| column.draw_on_panel(ui, area, 0.98));
        ui.hints(&[Hint::CHOOSE, Hint::SELECT].into_iter().chain(extra_hint).collect::<Vec<_>>());
    }
}
