//! How the editor divides the window.

use crate::app::paint::{Rect, Vec2};

const BAR_HEIGHT: f32 = 56.0;
const TOOLS_WIDTH: f32 = 118.0;
const TALLEST_TOOLS: f32 = 540.0;
const PANEL_WIDTH: f32 = 272.0;
const HINTS_HEIGHT: f32 = 44.0;
const GAP: f32 = 10.0;
/// The height of the controls at the foot of the map, and the room that is left for their buttons, in points.
pub(super) const ROW_HEIGHT: f32 = 28.0;
const BUTTONS_WIDTH: f32 = 260.0;
const MAX_SLIDER_WIDTH: f32 = 420.0;

pub(super) struct Areas {
    pub size: Vec2,
    pub bar: Rect,
    pub tools: Rect,
    pub panel: Rect,
    /// The part of the window that the bar, the tools and the panel leave uncovered.
    pub map: Rect,
}

impl Areas {
    pub fn of(size: Vec2) -> Self {
        let (top, height) = (BAR_HEIGHT + GAP, size.y - BAR_HEIGHT - GAP - HINTS_HEIGHT);
        let tools = Rect::new(GAP, top, TOOLS_WIDTH, height.min(TALLEST_TOOLS));
        let panel = Rect::new(size.x - GAP - PANEL_WIDTH, top, PANEL_WIDTH, height);
        let map = Rect::new(tools.right() + GAP, top, panel.x - tools.right() - 2.0 * GAP, height);
        Self { size, bar: Rect::new(0.0, 0.0, size.x, BAR_HEIGHT), tools, panel, map }
    }

    /// Where the map's slider goes: beside the buttons, or above them in a narrow window.
    pub fn slider(&self) -> Rect {
        let (y, beside) = (self.map.bottom() - ROW_HEIGHT, self.map.w - BUTTONS_WIDTH);
        let (y, width) =
            if beside >= 0.55 * MAX_SLIDER_WIDTH { (y, beside) } else { (y - ROW_HEIGHT - 6.0, self.map.w) };
        Rect::new(self.map.x, y, width.min(MAX_SLIDER_WIDTH), ROW_HEIGHT)
    }
}
