//! Menus: a cursor that keys, mouse and gamepad all move, and the items that it moves over.

use std::ops::Range;

use super::{Block, Stack, Ui};
use crate::app::audio::Sound;
use crate::app::input::{Button, Input, Target};
use crate::app::paint::{Color, Rect, TextStyle, vec2};

/// The gap between the items of a menu, in points.
const GAP: f32 = 7.0;

/// The item in focus, in a list or a grid that is filled row by row.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor(pub usize);

impl Cursor {
    /// Moves the cursor over `count` items. Returns whether the item in focus was chosen.
    pub fn update(&mut self, input: &Input, count: usize, columns: usize, sounds: &mut Vec<Sound>) -> bool {
        if count == 0 {
            return false;
        }
        let before = self.0.min(count - 1);
        let across = if columns > 1 { input.step_direction(Button::Left, Button::Right) } else { 0 };
        let down =
            input.step_direction(Button::Up, Button::Down) - input.mouse.wheel.clamp(-1.0, 1.0) as isize;

        let along = cycled(before, across, count);
        self.0 = (cycled(along / columns, down, count.div_ceil(columns)) * columns + along % columns)
            .min(count - 1);

        let pointed = input.mouse.over.and_then(|hotspot| match hotspot.target {
            Target::Item(item) | Target::Part { item, .. } => (item < count).then_some(item),
            Target::Button(_) | Target::Slider(_) => None,
        });
        if let Some(index) = pointed.filter(|_| input.mouse.moved || input.mouse.clicked) {
            self.0 = index;
        }
        let chosen = input.pressed(Button::Confirm) || (input.mouse.clicked && pointed.is_some());
        if chosen || self.0 != before {
            sounds.push(if chosen { Sound::MenuConfirm } else { Sound::MenuMove });
        }
        chosen
    }

    /// Moves the cursor, and returns the choice of any item that was picked, with the cursor or by its shortcut.
    pub fn choose<T: Copy>(
        &mut self,
        input: &Input,
        items: &[Item<T>],
        columns: usize,
        sounds: &mut Vec<Sound>,
    ) -> Option<T> {
        if let Some(item) =
            items.iter().find(|item| item.shortcut.is_some_and(|button| input.pressed(button)))
        {
            let goes_back = item.shortcut == Some(Button::Back);
            sounds.push(if goes_back { Sound::MenuBack } else { Sound::MenuConfirm });
            return Some(item.choice);
        }
        self.update(input, items.len(), columns, sounds).then(|| items[self.0].choice)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Item<T> {
    pub choice: T,
    pub label: &'static str,
    pub shortcut: Option<Button>,
}

impl<T> Item<T> {
    pub const fn new(choice: T, label: &'static str) -> Self {
        Self { choice, label, shortcut: None }
    }

    pub const fn keyed(choice: T, label: &'static str, shortcut: Button) -> Self {
        Self { choice, label, shortcut: Some(shortcut) }
    }
}

impl Ui<'_> {
    /// Draws the clickable background of one item. The item in focus is outlined.
    pub fn slot(&mut self, area: Rect, index: usize, cursor: Cursor) {
        self.hotspot(area, Target::Item(index));
        self.rounded(area, 9.0, Color::hex(0x1a2143).fade(if index == cursor.0 { 0.95 } else { 0.8 }));
        if index == cursor.0 {
            self.rounded(area, 9.0, Color::ATTENTION.fade(0.1));
            self.rounded_outline(area, 9.0, 2.0, Color::ATTENTION);
        } else {
            self.rounded_outline(area, 9.0, 1.0, Color::DIM.fade(0.16));
        }
    }

    /// Returns the range of items on the cursor's page. If there are several pages, it draws the page number above
    /// `area`.
    pub fn pages(&mut self, area: Rect, cursor: Cursor, count: usize, per_page: usize) -> Range<usize> {
        let per_page = per_page.max(1);
        let (page, pages) = (cursor.0 / per_page, count.div_ceil(per_page));
        if pages > 1 {
            let label = format!("page {} of {pages}", page + 1);
            self.text(&label, vec2(area.right(), area.y - 31.0), TextStyle::SMALL.right());
        }
        page * per_page..count.min((page + 1) * per_page)
    }

    pub fn item<T>(&mut self, area: Rect, item: &Item<T>, index: usize, cursor: Cursor, style: TextStyle) {
        self.slot(area, index, cursor);
        let input = self.input;
        let cap = item.shortcut.and_then(|button| input.label(button));
        let cap_width = cap.map_or(0.0, |label| self.cap_width(label));
        if let Some(label) = cap {
            self.cap(label, vec2(area.right() - cap_width - 8.0, area.center().y), false);
        }
        let style = style.color(if index == cursor.0 { Color::ATTENTION } else { Color::TEXT });
        let left = 0.34 * area.h;
        let width = area.w - left - cap_width - 10.0;
        self.text_within(item.label, vec2(area.x + left, area.center().y), width, style);
    }
}

impl<'a> Block<'a> {
    /// Items in rows of `columns`, each `height` high.
    pub fn menu<T>(items: &'a [Item<T>], cursor: Cursor, height: f32, columns: usize) -> Self {
        let style = if columns > 1 { TextStyle::BODY.sized(15.0) } else { TextStyle::STRONG.sized(18.0) };
        let cell = move |index: usize| {
            Block::growing(move |ui, area| {
                if let Some(item) = items.get(index) {
                    ui.item(area, item, index, cursor, style);
                }
            })
        };
        let row = |first: usize| {
            let cells = Stack::row().gap(GAP).with_all((first..first + columns).map(cell));
            Block::new(height, |ui, area| cells.draw(ui, area))
        };
        Stack::column().gap(GAP).with_all((0..items.len()).step_by(columns).map(row)).into_block()
    }
}

/// The index that is `by` places after `index` among `count` items, wrapping round at either end.
pub(crate) fn cycled(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count as isize) as usize
}
