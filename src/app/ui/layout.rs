//! Rows and columns. Each part says how long it is, so a panel takes its size from what is in it.

use std::borrow::Cow;

use super::Ui;
use crate::app::paint::{Align, Rect, TextStyle, Vec2, vec2};

type Draw<'a> = Box<dyn FnOnce(&mut Ui, Rect) + 'a>;

/// One part of a row or a column.
pub(crate) struct Block<'a> {
    /// The block's length along the row or column, in points. For a block that grows, this is the minimum.
    length: f32,
    grows: bool,
    draw: Draw<'a>,
}

impl<'a> Block<'a> {
    pub fn new(length: f32, draw: impl FnOnce(&mut Ui, Rect) + 'a) -> Self {
        Self { length, grows: false, draw: Box::new(draw) }
    }

    /// A block that takes an equal share of the room that the fixed blocks leave.
    pub fn growing(draw: impl FnOnce(&mut Ui, Rect) + 'a) -> Self {
        Self { grows: true, ..Self::new(0.0, draw) }
    }

    pub fn space(length: f32) -> Self {
        Self::new(length, |_, _| {})
    }

    /// One line of text, centred vertically and cut short if it is too wide.
    pub fn line(height: f32, text: impl Into<Cow<'a, str>>, style: TextStyle) -> Self {
        let text = text.into();
        Self::new(height, move |ui, area| {
            ui.text_within(&text, vec2(aligned(area, style), area.center().y), area.w, style);
        })
    }

    /// A paragraph, whose height is that of its text when wrapped to `width`.
    pub fn paragraph(ui: &Ui, text: impl Into<Cow<'a, str>>, width: f32, style: TextStyle) -> Self {
        let text = text.into();
        Self::new(ui.wrap(&text, width, style).len() as f32 * style.line_height(), move |ui, area| {
            ui.paragraph(&text, vec2(aligned(area, style), area.y + style.line_height() / 2.0), width, style);
        })
    }
}

fn aligned(area: Rect, style: TextStyle) -> f32 {
    match style.align {
        Align::Left => area.x,
        Align::Centre => area.center().x,
        Align::Right => area.right(),
    }
}

/// A row or a column of blocks. Each block is as broad as the whole, less the padding.
pub(crate) struct Stack<'a> {
    /// The unit vector along which the blocks are laid out.
    axis: Vec2,
    gap: f32,
    padding: Vec2,
    blocks: Vec<Block<'a>>,
}

impl<'a> Stack<'a> {
    pub fn column() -> Self {
        Self { axis: Vec2::Y, gap: 0.0, padding: Vec2::ZERO, blocks: Vec::new() }
    }

    /// A column of lines that are already wrapped, and the width of the widest.
    pub fn of_lines(ui: &Ui, lines: Vec<&'a str>, style: TextStyle) -> (Self, f32) {
        let width = lines.iter().map(|line| ui.measure(line, style)).fold(0.0, f32::max);
        let blocks = lines.into_iter().map(|line| Block::line(style.line_height(), line, style));
        (Self::column().with_all(blocks), width)
    }

    pub fn row() -> Self {
        Self { axis: Vec2::X, ..Self::column() }
    }

    pub fn gap(self, gap: f32) -> Self {
        Self { gap, ..self }
    }

    /// Sets the padding: `across` at the left and right, and `down` at the top and bottom.
    pub fn padding(self, across: f32, down: f32) -> Self {
        Self { padding: vec2(across, down), ..self }
    }

    pub fn with(self, block: Block<'a>) -> Self {
        self.with_all([block])
    }

    pub fn with_all(mut self, blocks: impl IntoIterator<Item = Block<'a>>) -> Self {
        self.blocks.extend(blocks);
        self
    }

    /// The minimum height of a column, or width of a row.
    pub fn length(&self) -> f32 {
        let gaps = self.gap * self.blocks.len().saturating_sub(1) as f32;
        self.blocks.iter().map(|block| block.length).sum::<f32>() + gaps + 2.0 * self.padding.dot(self.axis)
    }

    pub fn draw(self, ui: &mut Ui, area: Rect) {
        let growing = self.blocks.iter().filter(|block| block.grows).count();
        let extra = (area.size().dot(self.axis) - self.length()).max(0.0) / growing.max(1) as f32;
        let breadth = (area.size() - 2.0 * self.padding) * (Vec2::ONE - self.axis);
        let mut corner = area.point() + self.padding;
        for block in self.blocks {
            let length = block.length + if block.grows { extra } else { 0.0 };
            let size = breadth + self.axis * length;
            (block.draw)(ui, Rect::new(corner.x, corner.y, size.x, size.y));
            corner += self.axis * (length + self.gap);
        }
    }

    /// Draws the stack on a panel that fills `area`.
    pub fn draw_on_panel(self, ui: &mut Ui, area: Rect, opacity: f32) {
        ui.panel(area, opacity);
        self.draw(ui, area);
    }

    /// Turns the stack into a block, to nest it in another stack that runs in the same direction.
    pub fn into_block(self) -> Block<'a> {
        Block::new(self.length(), |ui, area| self.draw(ui, area))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::app::input::Input;
    use crate::app::paint::Canvas;
    use crate::app::ui::UiMemory;

    #[test]
    fn blocks_follow_one_another_and_those_that_grow_share_what_is_left() {
        let areas = RefCell::new(Vec::new());
        let note = |_: &mut Ui, area: Rect| areas.borrow_mut().push([area.x, area.y, area.w, area.h]);
        let row = Stack::row().gap(10.0).with(Block::growing(note)).with(Block::growing(note));
        let column = Stack::column().padding(5.0, 8.0).gap(2.0).with(Block::new(30.0, note));
        let column = column.with(Block::growing(|ui, area| row.draw(ui, area)));
        assert_eq!(column.length(), 48.0);

        let (mut canvas, input, mut memory) = (Canvas::new(), Input::default(), UiMemory::default());
        column.draw(&mut Ui::new(&mut canvas, &input, &mut memory, 0.0), Rect::new(100.0, 0.0, 120.0, 100.0));
        let expected = [[105.0, 8.0, 110.0, 30.0], [105.0, 40.0, 50.0, 52.0], [165.0, 40.0, 50.0, 52.0]];
        assert_eq!(*areas.borrow(), expected);
    }
}
