//! The small set of parts that every screen is built from.

mod figures;
mod hints;
mod marks;
mod menu;
mod notices;

use std::ops::{Deref, DerefMut};

pub(super) use figures::{minutes, speed, thousands};
pub(super) use hints::Hint;
pub(super) use menu::{Cursor, Item};
pub(super) use notices::Notices;

use super::input::{Hotspot, Input, Target};
use super::paint::{Canvas, Color, Rect, Shader, TextStyle, Vec2, vec2};

/// From the window's edge to a panel, and from a panel's edge to its text, in points.
pub(super) const MARGIN: f32 = 20.0;
const CORNER: f32 = 11.0;

/// A canvas that also knows the player's keys and remembers what can be clicked.
pub(super) struct Ui<'a> {
    canvas: &'a mut Canvas,
    pub input: &'a Input,
    hotspots: &'a mut Vec<Hotspot>,
    /// Seconds on show, for things that pulse.
    pub time: f32,
}

impl<'a> Ui<'a> {
    pub fn new(canvas: &'a mut Canvas, input: &'a Input, hotspots: &'a mut Vec<Hotspot>, time: f32) -> Self {
        Self { canvas, input, hotspots, time }
    }

    pub fn hotspot(&mut self, area: Rect, target: Target) {
        self.hotspots.push(Hotspot { area, target });
    }

    /// Draws with `opacity` times the present opacity.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        if opacity > 0.0 {
            let before = self.opacity;
            self.opacity *= opacity.min(1.0);
            draw(self);
            self.opacity = before;
        }
    }

    /// Covers the whole picture.
    pub fn veil(&mut self, color: Color, opacity: f32) {
        if opacity > 0.0 {
            let area = self.area();
            self.set_shader(Shader::Wash);
            self.gradient(area, color.fade(opacity), color.fade(opacity));
            self.set_shader(Shader::Atlas);
        }
    }

    pub fn panel(&mut self, area: Rect, opacity: f32) {
        self.rounded(area, CORNER, Color::PANEL.fade(opacity));
        self.rounded_outline(area, CORNER, 1.0, Color::DIM.fade(0.22));
    }

    /// A bar, filled from the left.
    pub fn gauge(&mut self, area: Rect, share: f32, color: Color) {
        self.rounded(area, area.h, Color::DIM.fade(0.22));
        if share > 0.0 {
            self.rounded(Rect { w: (area.w * share.min(1.0)).max(area.h), ..area }, area.h, color);
        }
    }

    /// A short text on a dark lozenge, which reads against any sky. Gives its area.
    pub fn pill(&mut self, text: &str, centre: Vec2, style: TextStyle) -> Rect {
        let size = vec2(self.measure(text, style) + 1.3 * style.size, 1.75 * style.size);
        let area = centred(centre, size);
        self.rounded(area, size.y, Color::PANEL.fade(0.72));
        self.text(text, centre, style.centred());
        area
    }

    /// Dims the scene and heads a page of at most `size`. Gives the room under the heading.
    pub fn page(&mut self, title: &str, size: Vec2) -> Rect {
        self.veil(Color::PANEL, 0.74);
        let room = self.size - vec2(3.0 * MARGIN, 72.0);
        let page = centred(self.size / 2.0 - vec2(0.0, 24.0), size.min(room));
        self.text(title, page.point() + vec2(0.0, 26.0), TextStyle::TITLE);
        Rect::new(page.x, page.y + 62.0, page.w, page.h - 62.0)
    }
}

pub(super) fn centred(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

pub(super) fn inset(area: Rect, margin: f32) -> Rect {
    centred(area.center(), area.size() - 2.0 * margin)
}

impl Deref for Ui<'_> {
    type Target = Canvas;

    fn deref(&self) -> &Canvas {
        self.canvas
    }
}

impl DerefMut for Ui<'_> {
    fn deref_mut(&mut self) -> &mut Canvas {
        self.canvas
    }
}
