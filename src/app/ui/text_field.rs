//! Text that can be typed into, on one line or wrapped over several.

use std::cell::RefCell;
use std::ops::Range;

use super::Ui;
use crate::app::input::{Button, Input, Key, Shortcut};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};

const PADDING: f32 = 6.0;
const WRAPPED: TextStyle = TextStyle::BODY.sized(13.0);

/// A text field. While it has the focus, its screen must report that it takes every key, so that typing triggers no
/// shortcuts.
#[derive(Clone, Debug)]
pub(crate) struct TextField {
    characters: Vec<char>,
    /// The selection runs between `caret` and `anchor`, which both count characters from the start.
    caret: usize,
    anchor: usize,
    max_characters: usize,
    wraps: bool,
    /// Whether the mouse button went down in the field, and is still down.
    is_dragging: bool,
    /// Where the click that opened the field was. The caret goes there once the field has been drawn.
    opened_at: Option<Vec2>,
    /// Only drawing can measure text, so it records this for the mouse, as it does hotspots.
    drawn: RefCell<DrawnText>,
}

#[derive(Clone, Debug, Default)]
struct DrawnText {
    area: Rect,
    /// Each place in view where the caret can stand, with the number of characters before it.
    carets: Vec<(usize, Vec2)>,
    /// The first character in view of a single line, or the first line in view of several.
    scroll: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum TextEvent {
    Typing,
    /// The player pressed Enter, or clicked somewhere else.
    Entered(String),
    Cancelled,
    /// The player copied or cut this text.
    Copied(String),
    WantsPaste,
}

impl TextField {
    /// Creates a field of one line with all of `text` selected, so that typing replaces it.
    pub fn new(text: &str, max_characters: usize) -> Self {
        let characters: Vec<_> = text.chars().collect();
        let (wraps, is_dragging, opened_at, drawn) = Default::default();
        Self {
            caret: characters.len(),
            anchor: 0,
            characters,
            max_characters,
            wraps,
            is_dragging,
            opened_at,
            drawn,
        }
    }

    /// Creates a field that wraps its text, with the caret where the player clicked.
    pub fn wrapped(text: &str, max_characters: usize, clicked_at: Vec2) -> Self {
        let field = Self::new(text, max_characters);
        Self { anchor: field.caret, wraps: true, opened_at: Some(clicked_at), ..field }
    }

    pub fn update(&mut self, input: &Input) -> TextEvent {
        let is_clicked_away = self.follow_mouse(input);
        self.insert(&input.typed);
        self.follow_keys(input);
        let is_cut = input.key_pressed_or_repeated(Shortcut::Chord(Key::X));
        if input.pressed(Button::Back) {
            TextEvent::Cancelled
        } else if input.pressed(Button::Confirm) || is_clicked_away {
            TextEvent::Entered(self.text())
        } else if input.pressed(Button::Paste) {
            TextEvent::WantsPaste
        } else if (is_cut || input.key_pressed_or_repeated(Shortcut::Chord(Key::C)))
            && self.caret != self.anchor
        {
            let copied = self.text_of(self.selection());
            if is_cut {
                self.delete_selection();
            }
            TextEvent::Copied(copied)
        } else {
            TextEvent::Typing
        }
    }

    /// Types text over the selection. Line breaks become spaces, and what does not fit is left out.
    pub fn insert(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        self.delete_selection();
        let letters = text.trim_end_matches(['\r', '\n']).chars().filter(|&letter| letter != '\r');
        for letter in letters.take(self.max_characters.saturating_sub(self.characters.len())) {
            self.characters.insert(self.caret, if letter.is_control() { ' ' } else { letter });
            self.move_to(self.caret + 1, false);
        }
    }

    /// Places the caret and selects with the mouse. Returns whether there was a click outside the field.
    fn follow_mouse(&mut self, input: &Input) -> bool {
        let (mouse, pressed_at) = (input.mouse, input.mouse.pressed_at.unwrap_or(input.mouse.at));
        if let Some(caret) = self.opened_at.and_then(|at| self.caret_near(at)) {
            self.move_to(caret, false);
            (self.opened_at, self.is_dragging) = (None, mouse.is_down);
        }
        if mouse.clicked && !self.drawn.get_mut().area.contains(pressed_at) {
            return true;
        }
        if let Some(caret) = self.caret_near(pressed_at).filter(|_| mouse.clicked) {
            self.move_to(caret, input.held(Button::Key(&[Shortcut::Shift])));
            self.is_dragging = true;
        }
        if let Some(caret) =
            self.caret_near(mouse.released_at.unwrap_or(mouse.at)).filter(|_| self.is_dragging)
        {
            self.move_to(caret, true);
        }
        self.is_dragging &= mouse.is_down;
        false
    }

    fn follow_keys(&mut self, input: &Input) {
        let (end, selects, selection) = (self.characters.len(), input.modifiers.shift, self.selection());
        let is_pressed = |key| input.key_pressed_or_repeated(Shortcut::At(key));
        let (before, after) = (self.caret.saturating_sub(1), (self.caret + 1).min(end));
        // Without Shift, an arrow goes to that end of a selection.
        let (left, right) =
            if selects || selection.is_empty() { (before, after) } else { (selection.start, selection.end) };
        let [above, below] = [-1.0, 1.0].map(|way| self.caret_on_next_line(way));
        let moves = [
            (Key::Left, left),
            (Key::Right, right),
            (Key::Home, 0),
            (Key::End, end),
            (Key::Up, above.unwrap_or(0)),
            (Key::Down, below.unwrap_or(end)),
        ];
        if let Some((_, to)) = moves.into_iter().find(|&(key, _)| is_pressed(key)) {
            self.move_to(to, selects);
        } else if let Some((_, to)) =
            [(Key::Backspace, before), (Key::Delete, after)].into_iter().find(|&(key, _)| is_pressed(key))
        {
            self.anchor = if selection.is_empty() { to } else { self.anchor };
            self.delete_selection();
        } else if input.key_pressed_or_repeated(Shortcut::Chord(Key::A)) {
            (self.anchor, self.caret) = (0, end);
        }
    }

    /// The place for the caret that is nearest to a point on the screen, on the nearest line.
    fn caret_near(&self, at: Vec2) -> Option<usize> {
        let miss = |(_, place): &(usize, Vec2)| [(place.y - at.y).abs(), (place.x - at.x).abs()];
        let carets = &self.drawn.borrow().carets;
        let nearest =
            carets.iter().min_by(|a, b| miss(a).partial_cmp(&miss(b)).unwrap_or(std::cmp::Ordering::Equal));
        nearest.map(|&(caret, _)| caret.min(self.characters.len()))
    }

    /// The place for the caret one line up or down, if there is such a line in view.
    fn caret_on_next_line(&self, way: f32) -> Option<usize> {
        let here = self.drawn.borrow().carets.iter().rfind(|&&(caret, _)| caret == self.caret)?.1;
        self.caret_near(here + vec2(0.0, way * WRAPPED.line_height())).filter(|&caret| caret != self.caret)
    }

    pub fn text(&self) -> String {
        self.characters.iter().collect()
    }

    fn text_of(&self, range: Range<usize>) -> String {
        self.characters[range].iter().collect()
    }

    fn selection(&self) -> Range<usize> {
        self.caret.min(self.anchor)..self.caret.max(self.anchor)
    }

    fn move_to(&mut self, caret: usize, selects: bool) {
        (self.caret, self.anchor) = (caret, if selects { self.anchor } else { caret });
    }

    fn delete_selection(&mut self) {
        let selection = self.selection();
        self.characters.drain(selection.clone());
        self.move_to(selection.start, false);
    }

    /// Draws the field. Text that is too long scrolls, so that the caret stays in the box.
    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let (style, drawn) =
            (if self.wraps { WRAPPED } else { TextStyle::STRONG }, &mut *self.drawn.borrow_mut());
        let (lines, height, top) = match self.wraps {
            true => (self.wrapped_lines(ui, area, &mut drawn.scroll), style.line_height(), area.y + 3.0),
            false => (vec![self.scrolled_line(ui, area, &mut drawn.scroll)], area.h - 8.0, area.y + 4.0),
        };
        ui.rounded(area, 5.0, Color::PANEL);
        ui.rounded_outline(area, 5.0, 1.0, Color::TEXT.fade(0.6));
        (drawn.area, drawn.carets) = (area, Vec::new());
        for (number, line) in lines.into_iter().enumerate() {
            let y = top + (number as f32 + 0.5) * height;
            let offset =
                |index: usize| area.x + PADDING + ui.measure(&self.text_of(line.start..index), style);
            let offsets: Vec<_> = (line.start..=line.end).map(offset).collect();
            let Range { start, end } = self.selection();
            let [from, to] =
                [start, end].map(|index| offsets[index.clamp(line.start, line.end) - line.start]);
            ui.rectangle(Rect::new(from, y - height / 2.0, to - from, height), Color::ATTENTION.fade(0.35));
            ui.text(&self.text_of(line.clone()), vec2(offsets[0], y), style);
            drawn.carets.extend((line.start..).zip(offsets.into_iter().map(|x| vec2(x, y))));
        }
        if let Some(&(_, at)) = drawn.carets.iter().rfind(|&&(caret, _)| caret == self.caret) {
            ui.line(at - vec2(0.0, height / 2.0), at + vec2(0.0, height / 2.0), 1.5, Color::ATTENTION);
        }
    }

    /// The characters that fit on one line. It scrolls no further than it must to show the caret.
    fn scrolled_line(&self, ui: &Ui, area: Rect, first: &mut usize) -> Range<usize> {
        let fits =
            |from, to| ui.measure(&self.text_of(from..to), TextStyle::STRONG) <= area.w - 2.0 * PADDING;
        let from = (*first).min(self.caret.saturating_sub(1));
        *first = (from..self.caret).find(|&first| fits(first, self.caret)).unwrap_or(self.caret);
        *first..(self.caret..=self.characters.len()).rfind(|&last| fits(*first, last)).unwrap_or(self.caret)
    }

    /// The characters of each line that is in view. Every character is on some line, even a space at a break.
    fn wrapped_lines(&self, ui: &Ui, area: Rect, first: &mut usize) -> Vec<Range<usize>> {
        let (text, mut starts) = (self.text(), vec![0]);
        let mut rest = text.as_str();
        for line in ui.wrap(&text, area.w - 2.0 * PADDING - 2.0, WRAPPED) {
            rest = rest.trim_start();
            starts.extend(
                (rest.len() < text.trim_start().len()).then(|| self.characters.len() - rest.chars().count()),
            );
            rest = &rest[line.len()..];
        }
        let ends = starts[1..].iter().map(|&next| next - usize::from(self.characters[next - 1] == ' '));
        let lines: Vec<_> =
            starts.iter().zip(ends.chain([self.characters.len()])).map(|(&start, end)| start..end).collect();
        let (room, with_caret) = (
            (((area.h - 4.0) / WRAPPED.line_height()) as usize).max(1),
            starts.partition_point(|&start| start <= self.caret) - 1,
        );
        // A line is kept in view on each side of the caret's, for the arrow keys to go to.
        *first = (*first)
            .min(with_caret.saturating_sub(1))
            .max((with_caret + 2).min(lines.len()).saturating_sub(room));
        lines.into_iter().skip(*first).take(room).collect()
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
