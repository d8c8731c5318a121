//! Key hints: the key caps, and the row that tells the player what can be pressed. Each hint can also be clicked.

use super::{MARGIN, Ui, centred};
use crate::app::input::{Button, Target};
use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::files::Action;

const CAP: TextStyle = TextStyle::STRONG.sized(13.0);
const CAP_HEIGHT: f32 = 22.0;
const CAP_GAP: f32 = 4.0;
const PROMPT_HEIGHT: f32 = 40.0;
const PROMPT: TextStyle = TextStyle::BODY.sized(17.0);
const WORDS: TextStyle = TextStyle::SMALL.color(Color::hex(0xc9cee6)).shadowed();

/// Some buttons, and what they do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hint<'a>(pub &'a [Button], pub &'a str);

impl Hint<'static> {
    pub const CHOOSE: Self = Self(&[Button::Up, Button::Down], "choose");
    pub const CHOOSE_ACROSS: Self = Self(&[Button::Left, Button::Right], "choose");
    pub const SELECT: Self = Self(&[Button::Confirm], "select");
    pub const BACK: Self = Self(&[Button::Back], "back");
    pub const PAUSE: Self = Self(&[Button::Bound(Action::Pause)], "pause");
    pub const THRUST: Self = Self(&[Button::Bound(Action::Thrust)], "thrust");
    pub const STEER: Self = Self(&[Button::Bound(Action::Left), Button::Bound(Action::Right)], "steer");
}

impl Ui<'_> {
    pub fn cap_width(&self, label: &str) -> f32 {
        (self.measure(label, CAP) + 14.0).max(CAP_HEIGHT + 2.0).round()
    }

    /// Draws a key cap with its left side at `at`, and returns its width. A `lit` cap is filled, as if held down.
    pub fn cap(&mut self, label: &str, at: Vec2, lit: bool) -> f32 {
        let width = self.cap_width(label);
        let area = Rect::new(at.x.round() + 0.5, (at.y - CAP_HEIGHT / 2.0).round() + 0.5, width, CAP_HEIGHT);
        self.rounded(area, 5.0, if lit { Color::ATTENTION } else { Color::PANEL.fade(0.6) });
        self.rounded_outline(area, 5.0, 1.0, if lit { Color::ATTENTION } else { Color::TEXT.fade(0.5) });
        self.text(label, area.center(), CAP.centred().color(if lit { Color::PANEL } else { Color::TEXT }));
        width
    }

    /// The room that [`Self::hints`] takes.
    pub fn hints_area(&self) -> Rect {
        Rect::new(0.0, self.size.y - 36.0, self.size.x, 36.0)
    }

    /// Draws the row of hints along the bottom of the window. If they do not fit, hints are dropped from the end, but
    /// the last one is always kept.
    pub fn hints(&mut self, hints: &[Hint]) {
        const GAP: f32 = 20.0;
        let mut shown: Vec<_> = hints.iter().map(|hint| (hint, self.hint_width(hint, WORDS))).collect();
        shown.retain(|(hint, _)| hint.0.iter().any(|&button| self.input.label(button).is_some()));
        let total = |shown: &[(&Hint, f32)]| shown.iter().map(|(_, width)| width + GAP).sum::<f32>() - GAP;
        while shown.len() > 1 && total(&shown) > self.size.x - MARGIN {
            shown.remove(shown.len() - 2);
        }
        let mut at = vec2((self.size.x - total(&shown)) / 2.0, self.size.y - 23.0);
        let strip = Rect::new(0.0, self.size.y - 52.0, self.size.x, 52.0);
        self.gradient(strip, Color::CLEAR, Color::PANEL.fade(0.8));
        for (hint, width) in shown {
            self.hint(hint, at, WORDS);
            at.x += width + GAP;
        }
    }

    pub fn prompt_size(&self, hint: &Hint) -> Vec2 {
        vec2(self.hint_width(hint, PROMPT) + 36.0, PROMPT_HEIGHT)
    }

    /// Draws one large hint on its own rounded background.
    pub fn prompt(&mut self, hint: Hint, centre: Vec2) {
        let area = centred(centre, self.prompt_size(&hint));
        self.rounded(area, 20.0, Color::PANEL.fade(0.78));
        self.hint(&hint, vec2(area.x + 18.0, centre.y), PROMPT);
    }

    fn hint_width(&self, hint: &Hint, style: TextStyle) -> f32 {
        let labels = hint.0.iter().filter_map(|&button| self.input.label(button));
        labels.map(|label| self.cap_width(label) + CAP_GAP).sum::<f32>()
            + CAP_GAP
            + self.measure(hint.1, style)
    }

    fn hint(&mut self, hint: &Hint, mut at: Vec2, style: TextStyle) {
        let input = self.input;
        let whole = Rect::new(at.x, at.y - CAP_HEIGHT / 2.0, self.hint_width(hint, style), CAP_HEIGHT);
        for (button, label) in hint.0.iter().filter_map(|&button| Some((button, input.label(button)?))) {
            let width = self.cap(label, at, input.held(button) || input.is_over(Target::Button(button)));
            let area = if hint.0.len() == 1 { whole } else { Rect { x: at.x, w: width, ..whole } };
            self.hotspot(area, Target::Button(button));
            at.x += width + CAP_GAP;
        }
        self.text(hint.1, at + vec2(CAP_GAP, 0.0), style);
    }
}
