//! Messages that show for a while over any screen.

use super::{Block, PanelId, Spot, Stack, Ui, centred};
use crate::app::paint::{Color, Rect, TextStyle, ease, vec2};

const MAX_SHOWN: usize = 3;
const MAX_WIDTH: f32 = 560.0;
/// The most lines in a notice of full width. A narrower notice may have more.
const MAX_LINES: f32 = 5.0;
const GAP: f32 = 14.0;

#[derive(Debug, Default)]
pub(crate) struct Notices {
    /// A notice that stays until it is unpinned.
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

    /// Shows a warning until this is called again. `None` removes it.
    pub fn pin(&mut self, text: Option<String>) {
        self.pinned = text.map(|text| Notice { text, color: Color::UNSAFE, seconds_left: f32::INFINITY });
    }

    fn add(&mut self, text: String, color: Color) {
        self.passing.retain(|notice| notice.text != text);
        self.passing.drain(..(self.passing.len() + 1).saturating_sub(MAX_SHOWN));
        // Show the notice for long enough to read it twice.
        let seconds_left = (3.5 + text.len() as f32 / 16.0).min(20.0);
        self.passing.push(Notice { text, color, seconds_left });
    }

    pub fn update(&mut self, dt: f32) {
        self.passing.retain_mut(|notice| {
            notice.seconds_left -= dt;
            notice.seconds_left > 0.0
        });
    }

    /// Draws the notices in a column at the top of `room`, or lower down if they would cover something there.
    pub fn draw(&self, ui: &mut Ui, room: Rect) {
        let width = MAX_WIDTH.min(room.w - 2.0 * GAP);
        let (widths, blocks): (Vec<_>, Vec<_>) =
            self.pinned.iter().chain(&self.passing).map(|notice| notice.lay_out(ui, width)).unzip();
        let Some(widest) = widths.into_iter().reduce(f32::max) else { return };
        let column = Stack::column().gap(8.0).with_all(blocks);
        let home = Rect::new(room.center().x - widest / 2.0, room.y + GAP, widest, column.length());
        let places: Vec<_> = (0..8).map(|step| home.offset(vec2(0.0, 45.0 * step as f32))).collect();
        let spot = ui.place(PanelId::Notices, &places).unwrap_or(Spot::fixed(home));
        spot.draw(ui, |ui, area| column.draw(ui, area));
    }
}

impl Notice {
    /// Returns the notice's width, which is at most `max_width`, and a block that draws it.
    fn lay_out(&self, ui: &Ui, max_width: f32) -> (f32, Block<'_>) {
        let style = TextStyle::BODY.sized(14.0);
        let mut lines = ui.wrap(&self.text, max_width - 44.0, style);
        lines.truncate((MAX_LINES * MAX_WIDTH / max_width) as usize);
        let (text, width) = Stack::of_lines(ui, lines, style);
        let (text, width) = (text.padding(0.0, 10.0), width + 44.0);
        let block = Block::new(text.length(), move |ui, row| {
            let area = centred(row.center(), vec2(width, row.h));
            ui.faded(ease(0.0, 0.4, self.seconds_left), |ui| {
                ui.panel(area, 0.96);
                ui.rounded(Rect::new(area.x + 11.0, area.y + 10.0, 4.0, area.h - 20.0), 2.0, self.color);
                text.draw(ui, area.offset(vec2(26.0, 0.0)));
            });
        });
        (width, block)
    }
}
