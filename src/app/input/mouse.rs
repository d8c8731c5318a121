//! The mouse, and what the places in the picture mean to it.

use super::button::Button;
use crate::app::paint::{Rect, Vec2};

/// What a place in the picture means to the mouse.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Button(Button),
    /// A menu's item.
    Item(usize),
    /// One of the things that a menu's item lists.
    Part {
        item: usize,
        part: usize,
    },
    /// A bar to drag along, by a number that its screen chooses.
    Slider(usize),
}

/// Drawing leaves these behind, so that a screen's layout is written once.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hotspot {
    pub area: Rect,
    pub target: Target,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mouse {
    /// In points.
    pub at: Vec2,
    pub moved: bool,
    pub clicked: bool,
    pub right_clicked: bool,
    pub is_down: bool,
    /// Where the button went down and came up, if it did in this frame. It may have moved on since. A drag that
    /// ends outside the window, or with the loss of the focus, has no place of release.
    pub pressed_at: Option<Vec2>,
    pub released_at: Option<Vec2>,
    /// Positive is away from the player.
    pub wheel: f32,
    pub over: Option<Hotspot>,
    /// What it was over when the button went down, for as long as it stays down.
    pub grabbed: Option<Hotspot>,
}
