//! Short messages, one under another, at the top of the picture.

use crate::app::paint::{Color, Rect, TextStyle, Vec2, vec2};
use crate::app::ui::{Block, GOAL_STYLE, Hint, MARGIN, PanelId, Stack, Ui, centred};

/// The distance from the top of the window to the middle of a banner's first line, in points.
const BANNER_LINE: f32 = 46.0;
/// The width that the instruments and the heading each take in their corners, and the width that a banner
/// needs between them, in points.
const CORNER_WIDTH: f32 = 266.0;
const BANNER_WIDTH: f32 = 440.0;

pub(crate) struct Banner<'a> {
    rows: Stack<'a>,
    width: f32,
    first_height: Option<f32>,
}

impl<'a> Banner<'a> {
    pub fn new() -> Self {
        Self { rows: Stack::column().gap(6.0), width: 0.0, first_height: None }
    }

    /// The width that a banner may take between the corners. In a narrow window it takes the heading's room too.
    fn room(ui: &Ui) -> f32 {
        let is_narrow = ui.size.x < BANNER_WIDTH + 2.0 * CORNER_WIDTH;
        ui.size.x - CORNER_WIDTH - if is_narrow { MARGIN } else { CORNER_WIDTH }
    }

    pub fn prompt(self, ui: &Ui, hint: Hint<'a>) -> Self {
        let size = ui.prompt_size(&hint);
        self.with(size, Block::new(size.y, move |ui, area| ui.prompt(hint, area.center())))
    }

    pub fn pill(self, ui: &Ui, text: &'a str, style: TextStyle) -> Self {
        let size = ui.pill_size(text, style);
        self.with(size, Block::new(size.y, move |ui, area| _ = ui.pill(text, area.center(), style)))
    }

    pub fn paragraph(self, ui: &Ui, text: &'a str) -> Self {
        const PADDING: Vec2 = vec2(14.0, 6.0);
        let style = TextStyle::BODY.centred();
        let most = Self::room(ui).min(620.0) - 2.0 * PADDING.x;
        let (column, width) = Stack::of_lines(ui, ui.even_lines(text, most, style), style);
        let column = column.padding(0.0, PADDING.y);
        let size = vec2(width.ceil() + 2.0 * PADDING.x, column.length());
        let row = Block::new(size.y, move |ui, area| {
            ui.rounded(centred(area.center(), size), 14.0, Color::PANEL.fade(0.6));
            column.draw(ui, area);
        });
        self.with(size, row)
    }

    /// Adds a card with a heading, the keys that go with it, and a few lines of text.
    pub fn card(self, ui: &Ui, Hint(keys, heading): Hint<'a>, style: TextStyle, text: &'a str) -> Self {
        const PADDING: Vec2 = vec2(22.0, 11.0);
        const CAP_GAP: f32 = 8.0;
        let (most, body) = (Self::room(ui).min(560.0) - 2.0 * PADDING.x, TextStyle::BODY.centred());
        let caps: Vec<String> =
            keys.iter().filter_map(|&key| ui.input.label(key).map(String::from)).collect();
        let caps_width: f32 = caps.iter().map(|cap| ui.cap_width(cap) + CAP_GAP).sum();
        let top_width = (caps_width + ui.measure(heading, style)).min(most);
        let top = Block::new(1.4 * style.size, move |ui, area| {
            let mut at = vec2(area.center().x - top_width / 2.0, area.center().y);
            caps.iter().for_each(|cap| at.x += ui.cap(cap, at, false) + CAP_GAP);
            ui.text_within(heading, at, most + 1.0 - caps_width, style);
        });
        let lines = if text.is_empty() { Vec::new() } else { ui.even_lines(text, most, body) };
        let (lines, width) = Stack::of_lines(ui, lines, body);
        let column = Stack::column().padding(0.0, PADDING.y).with(top).with(lines.into_block());
        let size = vec2(width.max(top_width).ceil() + 2.0 * PADDING.x, column.length());
        let row =
            Block::new(size.y, move |ui, area| column.draw_on_panel(ui, centred(area.center(), size), 0.8));
        self.with(size, row)
    }

    /// Adds the three stars and what each needs, side by side if there is room.
    pub fn goals(self, ui: &Ui, goals: &[String; 3], won: [bool; 3]) -> Self {
        const PADDING: Vec2 = vec2(16.0, 7.0);
        const GAP: f32 = 22.0;
        const HEIGHT: f32 = 22.0;
        let most = Self::room(ui) - 2.0 * PADDING.x;
        let widths =
            goals.each_ref().map(|goal| (Ui::GOAL_INDENT + ui.measure(goal, GOAL_STYLE).ceil()).min(most));
        let (across, widest) =
            (widths.iter().sum::<f32>() + 2.0 * GAP, widths.into_iter().fold(0.0, f32::max));
        let (stack, lengths, inner) = match across <= most {
            true => (Stack::row().gap(GAP), widths, vec2(across, HEIGHT)),
            false => (Stack::column(), [HEIGHT; 3], vec2(widest, 3.0 * HEIGHT)),
        };
        let blocks = (0..3).map(|star| Block::goal(lengths[star], goals[star].clone(), won[star]));
        let (stack, size) = (stack.padding(PADDING.x, PADDING.y).with_all(blocks), inner + 2.0 * PADDING);
        self.with(
            size,
            Block::new(size.y, move |ui, area| stack.draw_on_panel(ui, centred(area.center(), size), 0.8)),
        )
    }

    fn with(self, size: Vec2, row: Block<'a>) -> Self {
        Self {
            rows: self.rows.with(row),
            width: self.width.max(size.x),
            first_height: self.first_height.or(Some(size.y)),
        }
    }

    pub fn draw(self, ui: &mut Ui) {
        let Some(first_height) = self.first_height else { return };
        let left = CORNER_WIDTH + (Self::room(ui) - self.width) / 2.0;
        let home = Rect::new(left, BANNER_LINE - first_height / 2.0, self.width, self.rows.length());
        if let Some(spot) = ui.place_near(PanelId::Banner, home) {
            spot.draw(ui, |ui, area| self.rows.draw(ui, area));
        }
    }
}
