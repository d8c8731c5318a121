//! Messages that show for a while over any screen.

use super::{Ui, centred};
use crate::app::paint::{Color, Rect, TextStyle, ease, vec2};

const MOST_SHOWN: usize = 3;
const WIDEST: f32 = 560.0;
/// At the widest. A narrower notice may have more.
const MOST_LINES: f32 = 5.0;
const GAP: f32 = 14.0;

#[derive(Debug, Default)]
pub(crate) struct Notices {
    /// It stays until it is unpinned.
    pinned: Option<Notice>,
    passing: Vec<Notice>,
}

#[derive(Debug)]
struct Notice {
    text: String,
    color: Color,
    seconds_left: f32,
}

impl Notices {
    pub fn tell(&mut self, text: String) {
        self.add(text, Color::SAFE);
    }

    pub fn warn(&mut self, text: String) {
        self.add(text, Color::UNSAFE);
    }

    pub fn warn_all(&mut self, texts: impl IntoIterator<Item = String>) {
        texts.into_iter().for_each(|text| self.warn(text));
    }

    /// A warning that stays for as long as its cause does.
    pub fn pin(&mut self, text: Option<String>) {
        self.pinned = text.map(|text| Notice { text, color: Color::UNSAFE, seconds_left: f32::INFINITY });
    }

    fn add(&mut self, text: String, color: Color) {
        self.passing.retain(|notice| notice.text != text);
        self.passing.drain(..(self.passing.len() + 1).saturating_sub(MOST_SHOWN));
        // Long enough to read it twice.
        let seconds_left = (3.5 + text.len() as f32 / 16.0).min(20.0);
        self.passing.push(Notice { text, color, seconds_left });
    }

    pub fn update(&mut self, dt: f32) {
        self.passing.retain_mut(|notice| {
            notice.seconds_left -= dt;
            notice.seconds_left > 0.0
        });
    }

    /// Stacks them from the top of `room`.
    pub fn draw(&self, ui: &mut Ui, room: Rect) {
        let style = TextStyle::BODY.sized(14.0);
        let width = WIDEST.min(room.w - 2.0 * GAP);
        let mut top = room.y + GAP;
        for notice in self.pinned.iter().chain(&self.passing) {
            let mut lines = ui.wrap(&notice.text, width - 44.0, style);
            lines.truncate((MOST_LINES * WIDEST / width) as usize);
            let widest = lines.iter().map(|line| ui.measure(line, style)).fold(0.0, f32::max);
            let size = vec2(widest + 44.0, lines.len() as f32 * style.line_height() + 20.0);
            let area = centred(vec2(room.center().x, top + size.y / 2.0), size);
            ui.faded(ease(0.0, 0.4, notice.seconds_left), |ui| {
                ui.panel(area, 0.96);
                ui.rounded(Rect::new(area.x + 11.0, area.y + 10.0, 4.0, area.h - 20.0), 2.0, notice.color);
                for (number, line) in lines.iter().enumerate() {
                    ui.text(
                        line,
                        area.point() + vec2(26.0, 20.0 + number as f32 * style.line_height()),
                        style,
                    );
                }
            });
            top = area.bottom() + 8.0;
        }
    }
}
