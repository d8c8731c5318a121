//! The small set of parts that every screen is built from.

mod figure;
mod flight_words;
mod goals;
mod hints;
mod layout;
mod marks;
mod menu;
mod notices;
mod placement;
mod text_field;
mod wording;

use std::collections::HashMap;
use std::ops::{Deref, DerefMut};

pub(crate) use figure::Figure;
pub(crate) use flight_words::{figure_or_ending, flight_facts, flight_name, flown_by, headline, pilot_name};
pub(super) use goals::{GOAL_STYLE, star_goals};
pub(super) use hints::Hint;
pub(super) use layout::{Block, Stack};
pub(super) use marks::star_corner;
pub(super) use menu::{Cursor, Item, cycled};
pub(super) use notices::Notices;
pub(super) use placement::{PanelId, Spot};
pub(super) use text_field::{TextEvent, TextField};
pub(super) use wording::{Unit, capitalised, counted, hundredths, speed, stopwatch, thousands, time_gap};

use super::input::{Hotspot, Input, Target};
use super::paint::{Canvas, Color, Rect, Region, Shader, TextStyle, Vec2, vec2};

/// The margin from the window's edge to a panel, and from a panel's edge to its text, in points.
pub(super) const MARGIN: f32 = 20.0;
/// The smallest window in which all the layouts fit, in points.
pub(super) const MIN_SIZE: Vec2 = vec2(800.0, 560.0);
const CORNER: f32 = 11.0;

/// The state that drawing keeps from one frame to the next.
#[derive(Default)]
pub(super) struct UiMemory {
    pub hotspots: Vec<Hotspot>,
    /// The areas that panels must not cover.
    taken: Vec<Rect>,
    /// Those of the areas that hold the craft, its load or its target.
    subjects: Vec<Rect>,
    /// Points along the way that the craft is going.
    path: Vec<Vec2>,
    placements: HashMap<PanelId, placement::Placement>,
}

/// A canvas that also knows the player's keys and remembers what can be clicked.
pub(super) struct Ui<'a> {
    canvas: &'a mut Canvas,
    pub input: &'a Input,
    memory: &'a mut UiMemory,
    /// The time since the game started, in seconds, for animations.
    pub time: f32,
}

impl<'a> Ui<'a> {
    pub fn new(canvas: &'a mut Canvas, input: &'a Input, memory: &'a mut UiMemory, time: f32) -> Self {
        memory.hotspots.clear();
        memory.taken.clear();
        memory.subjects.clear();
        memory.path.clear();
        Self { canvas, input, memory, time }
    }

    pub fn hotspot(&mut self, area: Rect, target: Target) {
        self.memory.hotspots.push(Hotspot { area, target });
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

    /// Covers the whole picture with a translucent colour.
    pub fn veil(&mut self, color: Color, opacity: f32) {
        if opacity > 0.0 {
            let area = self.area();
            self.set_shader(Shader::Untextured);
            self.rectangle(area, color.fade(opacity));
            self.set_shader(Shader::Atlas);
        }
    }

    pub fn panel(&mut self, area: Rect, opacity: f32) {
        self.rounded(area, CORNER, Color::PANEL.fade(opacity));
        self.rounded_outline(area, CORNER, 1.0, Color::DIM.fade(0.22));
    }

    /// A bar, filled from the left.
    pub fn gauge(&mut self, area: Rect, fraction: f32, color: Color) {
        self.rounded(area, area.h, Color::DIM.fade(0.22));
        if fraction > 0.0 {
            self.rounded(Rect { w: (area.w * fraction.min(1.0)).max(area.h), ..area }, area.h, color);
        }
    }

    /// A gauge with a knob, which the mouse can drag as slider `number`.
    pub fn slider(&mut self, number: usize, bar: Rect, fraction: f32, color: Color) {
        self.gauge(bar, fraction, color);
        self.knob(number, bar, fraction);
    }

    /// Draws only a slider's knob, for a caller that draws the bar itself.
    pub fn knob(&mut self, number: usize, bar: Rect, fraction: f32) {
        self.disc(vec2(bar.x + fraction * bar.w, bar.center().y), 7.0, Color::TEXT);
        self.hotspot(centred(bar.center(), vec2(bar.w + 12.0, 28.0)), Target::Slider(number));
    }

    pub fn pill_size(&self, text: &str, style: TextStyle) -> Vec2 {
        vec2(self.measure(text, style) + 1.3 * style.size, 1.75 * style.size)
    }

    /// Draws a short text on a dark rounded background, which is legible against any sky. Returns its area.
    pub fn pill(&mut self, text: &str, centre: Vec2, style: TextStyle) -> Rect {
        let size = self.pill_size(text, style);
        let area = centred(centre, size);
        self.rounded(area, size.y, Color::PANEL.fade(0.82));
        self.text(text, centre, style.centred());
        area
    }

    /// A pill that fades out before it would cover anything.
    pub fn label(&mut self, text: &str, centre: Vec2, style: TextStyle) {
        self.draw_if_clear(centred(centre, self.pill_size(text, style)), 6.0, |ui| {
            ui.pill(text, centre, style);
        });
    }

    /// Dims everything drawn so far, and makes it unclickable.
    pub fn cover(&mut self, opacity: f32) {
        self.veil(Color::PANEL, opacity);
        self.note(Rect::default(), || Region::Dimmed);
        self.memory.hotspots.clear();
    }

    /// Dims the scene and draws the title of a page that is at most `size`. Returns the area under the title.
    pub fn page(&mut self, title: &str, size: Vec2) -> Rect {
        self.cover(0.74);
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
