//! The mouse's state, and the areas of the picture that respond to it.

use super::button::Button;
use crate::app::paint::{Rect, Vec2};

/// What the mouse can point at or click.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Button(Button),
    /// A menu's item.
    Item(usize),
    /// One of several parts within a menu item.
    Part {
        item: usize,
        part: usize,
    },
    /// A slider, identified by a number that its screen chooses.
    Slider(usize),
}

/// An area that responds to the mouse. Hotspots are recorded during drawing, so a screen's layout is written only once.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hotspot {
    pub area: Rect,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mouse {
    /// The pointer's position, in points.
    pub at: Vec2,
    pub moved: bool,
    pub clicked: bool,
    pub right_clicked: bool,
    pub is_down: bool,
    /// Where the left button went down and came up, if it did in this frame. The pointer may have moved since.
    /// `released_at` is `None` for a drag that ends outside the window or through a loss of focus.
    pub pressed_at: Option<Vec2>,
    pub released_at: Option<Vec2>,
    /// The wheel's steps in this frame. Positive is away from the player.
    pub wheel: f32,
    pub over: Option<Hotspot>,
    /// The hotspot that was under the pointer when the button went down, for as long as the button stays down.
    pub grabbed: Option<Hotspot>,
}
