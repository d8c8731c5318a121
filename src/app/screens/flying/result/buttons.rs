//! The buttons of the result's card: a big one, perhaps a wide one, and a row of small ones.

use super::FlightCommand;
use crate::app::audio::Sound;
use crate::app::input::{Button, Input, Target};
use crate::app::paint::{Color, Rect, TextStyle, vec2};
use crate::app::ui::{Block, Cursor, Item, Stack, Ui, cycled};

const BIG_HEIGHT: f32 = 56.0;
const SMALL_HEIGHT: f32 = 36.0;
const GAP: f32 = 7.0;

pub(super) struct Buttons<'a> {
    pub big: Item<FlightCommand>,
    /// A line under the big button's label, which may be empty.
    pub caption: &'a str,
    pub wide: Option<Item<FlightCommand>>,
    pub small: Vec<Item<FlightCommand>>,
}

impl<'a> Buttons<'a> {
    /// All the buttons, in the order that the cursor visits them.
    pub fn items(&self) -> Vec<Item<FlightCommand>> {
        [self.big].into_iter().chain(self.wide).chain(self.small.iter().copied()).collect()
    }

    pub fn into_block(self, cursor: Cursor) -> Block<'a> {
        let Self { big, caption, wide, small } = self;
        let row = |items: Vec<Item<FlightCommand>>, first: usize| {
            let cells = (first..).zip(items).map(|(index, item)| {
                let style = TextStyle::BODY.sized(15.0);
                Block::growing(move |ui, area| ui.item(area, &item, index, cursor, style))
            });
            let cells = Stack::row().gap(GAP).with_all(cells);
            Block::new(SMALL_HEIGHT, |ui, area| cells.draw(ui, area))
        };
        Stack::column()
            .gap(GAP)
            .with(Block::new(BIG_HEIGHT, move |ui, area| draw_big(ui, area, big.label, caption, cursor)))
            .with_all(wide.map(|item| row(vec![item], 1)))
            .with(row(small, 1 + usize::from(wide.is_some())))
            .into_block()
    }
}

/// Moves the cursor and returns any chosen command. All four arrow keys step through the same list, because
/// the buttons do not form a grid.
pub(super) fn choose(
    cursor: &mut Cursor,
    input: &Input,
    items: &[Item<FlightCommand>],
    sounds: &mut Vec<Sound>,
) -> Option<FlightCommand> {
    let across = input.step_direction(Button::Left, Button::Right);
    if across != 0 {
        cursor.0 = cycled(cursor.0, across, items.len());
        sounds.push(Sound::MenuMove);
    }
    cursor.choose(input, items, 1, sounds)
}

/// Draws the big button, which is filled while it has the focus.
fn draw_big(ui: &mut Ui, area: Rect, label: &str, caption: &str, cursor: Cursor) {
    let has_focus = cursor.0 == 0;
    let color = if has_focus { Color::PANEL } else { Color::TEXT };
    if has_focus {
        ui.hotspot(area, Target::Item(0));
        ui.rounded(area, 9.0, Color::ATTENTION);
    } else {
        ui.slot(area, 0, cursor);
    }
    if let Some(key) = ui.input.label(Button::Confirm).filter(|_| has_focus) {
        let at = vec2(area.right() - ui.cap_width(key) - 12.0, area.center().y);
        ui.cap(key, at, false);
    }
    let lift = if caption.is_empty() { 0.0 } else { 9.0 };
    ui.text(label, area.center() - vec2(0.0, lift), TextStyle::HEADING.color(color).centred());
    if !caption.is_empty() {
        let small = TextStyle::SMALL.color(color.fade(0.8)).centred();
        ui.text_within(caption, area.center() + vec2(0.0, 15.0), area.w - 130.0, small);
    }
}
