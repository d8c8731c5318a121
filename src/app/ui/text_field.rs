//! One line of text that can be typed into.

use super::Ui;
use crate::app::input::{Button, Input, Key, Shortcut};
use crate::app::paint::{Color, Rect, TextStyle, vec2};

const PADDING: f32 = 6.0;

/// A text field. While it has the focus, its screen must report that it takes every key, so that typing triggers no
/// shortcuts.
#[derive(Clone, Debug)]
pub(crate) struct TextField {
    characters: Vec<char>,
    /// The selection runs between `caret` and `anchor`, which both count characters from the start.
    caret: usize,
    anchor: usize,
    max_characters: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TextEvent {
    Typing,
    Entered(String),
    Cancelled,
}

impl TextField {
    /// Creates a field with all of `text` selected, so that typing replaces it.
    pub fn new(text: &str, max_characters: usize) -> Self {
        let characters: Vec<_> = text.chars().collect();
        Self { caret: characters.len(), anchor: 0, characters, max_characters }
    }

    pub fn update(&mut self, input: &Input) -> TextEvent {
        for character in input.typed.chars() {
            self.delete_selection();
            if self.characters.len() < self.max_characters {
                self.characters.insert(self.caret, character);
                self.move_to(self.caret + 1, false);
            }
        }
        let (end, selects) = (self.characters.len(), input.modifiers.shift);
        let (before, after) = (self.caret.saturating_sub(1), (self.caret + 1).min(end));
        for (key, to) in [(Key::Left, before), (Key::Right, after), (Key::Home, 0), (Key::End, end)] {
            if input.key_pressed_or_repeated(Shortcut::At(key)) {
                self.move_to(to, selects);
            }
        }
        if let Some(&(_, to)) = [(Key::Backspace, before), (Key::Delete, after)]
            .iter()
            .find(|&&(key, _)| input.key_pressed_or_repeated(Shortcut::At(key)))
        {
            self.anchor = if self.anchor == self.caret { to } else { self.anchor };
            self.delete_selection();
        }
        if input.key_pressed_or_repeated(Shortcut::Chord(Key::A)) {
            (self.anchor, self.caret) = (0, self.characters.len());
        }
        if input.pressed(Button::Back) {
            TextEvent::Cancelled
        } else if input.pressed(Button::Confirm) || input.mouse.clicked {
            TextEvent::Entered(self.text())
        } else {
            TextEvent::Typing
        }
    }

    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    fn move_to(&mut self, caret: usize, selects: bool) {
        (self.caret, self.anchor) = (caret, if selects { self.anchor } else { caret });
    }

    fn delete_selection(&mut self) {
        let start = self.caret.min(self.anchor);
        self.characters.drain(start..self.caret.max(self.anchor));
        self.move_to(start, false);
    }

    /// Draws the field. Text that is too long scrolls, so that the caret stays in the box.
    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let style = TextStyle::STRONG;
        let text = |from: usize, to: usize| self.characters[from..to.max(from)].iter().collect::<String>();
        let fits = |ui: &Ui, from, to| ui.measure(&text(from, to), style) <= area.w - 2.0 * PADDING;
        let first = (0..self.caret).find(|&first| fits(ui, first, self.caret)).unwrap_or(self.caret);
        let last =
            (self.caret..=self.characters.len()).rfind(|&last| fits(ui, first, last)).unwrap_or(self.caret);
        let [caret, anchor] = [self.caret, self.anchor.min(last)]
            .map(|index| area.x + PADDING + ui.measure(&text(first, index), style));

        ui.rounded(area, 5.0, Color::PANEL);
        ui.rounded_outline(area, 5.0, 1.0, Color::TEXT.fade(0.6));
        let selection = Rect::new(caret.min(anchor), area.y + 4.0, (caret - anchor).abs(), area.h - 8.0);
        ui.rectangle(selection, Color::ATTENTION.fade(0.35));
        ui.text(&text(first, last), vec2(area.x + PADDING, area.center().y), style);
        ui.line(vec2(caret, selection.y), vec2(caret, selection.bottom()), 1.5, Color::ATTENTION);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::input::{Modifiers, key_named};

    /// Each step is a key's name, perhaps after `Shift+` or `Ctrl+`, or text to type after a quote.
    fn edited(start: &str, steps: &str) -> TextEvent {
        let mut field = TextField::new(start, 6);
        let edits = steps.split(' ').map(|step| {
            let mut input = Input::default();
            input.modifiers =
                Modifiers { shift: step.starts_with("Shift+"), command: step.starts_with("Ctrl+") };
            match step.strip_prefix('\'') {
                Some(text) => input.typed = text.into(),
                None => input.key_down(key_named(step.rsplit('+').next().unwrap()).unwrap()),
            }
            field.update(&input)
        });
        edits.reduce(|_, last| last).unwrap()
    }

    #[test]
    fn it_edits_as_any_field_does() {
        for (start, steps, expected) in [
            ("80", "'35", "35"),
            ("80", "End '5", "805"),
            ("Gênes", "End Left Backspace Home Delete", "êns"),
            ("abcd", "End Shift+Left Shift+Left 'é", "abé"),
            ("abcd", "Home Ctrl+A Backspace Backspace Delete", ""),
            ("", "'far-too-long", "far-to"),
        ] {
            assert_eq!(
                edited(start, &format!("{steps} Enter")),
                TextEvent::Entered(expected.into()),
                "{steps}"
            );
        }
        assert_eq!(edited("80", "'1 Escape"), TextEvent::Cancelled);
    }
}
