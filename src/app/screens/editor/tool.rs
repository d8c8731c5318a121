//! The tools, each with its key and its line of help.

use crate::app::input::{Button, Key, Shortcut};
use crate::editor::Part;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Select,
    Ground,
    Rock,
    Pad,
    Boat,
    Water,
    Wind,
    Start,
    Route,
}

const KEYS: [Shortcut; 9] = {
    use {Key::*, Shortcut::At};
    [At(Key1), At(Key2), At(Key3), At(Key4), At(Key5), At(Key6), At(Key7), At(Key8), At(Key9)]
};

impl Tool {
    pub const ALL: [Self; 9] = {
        use Tool::*;
        [Select, Ground, Rock, Pad, Boat, Water, Wind, Start, Route]
    };

    pub fn button(self) -> Button {
        Button::Key(std::slice::from_ref(&KEYS[self as usize]))
    }

    pub fn name(self) -> &'static str {
        ["Select", "Ground", "Rock", "Pad", "Boat", "Water", "Wind", "Start", "Route"][self as usize]
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Select => {
                "Drag anything to move it, or the sky to look around. To build, pick a tool on the left."
            }
            Self::Ground => "Drag to draw new ground, or click to add one point.",
            Self::Rock => {
                "Drag a loop to draw a rock, or click its corners. A rock over a valley makes a cave."
            }
            Self::Pad => "Click the ground, a rock or the air to put a pad there. Drag to set its width.",
            Self::Boat => "Click the water to put the boat there. With no water, click a valley to flood it.",
            Self::Water => "Click or drag to set the water's level.",
            Self::Wind => "Drag a box the way that the wind should blow. Its arrow sets the speed.",
            Self::Start => "Click a pad to start on it. Or press in the air, and drag out a speed.",
            Self::Route => "Click the pads in the order to land on them.",
        }
    }

    /// The part that choosing this tool selects, if the tool works on only one.
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Ground => Some(Part::Ground),
            Self::Boat => Some(Part::Boat),
            Self::Water => Some(Part::Water),
            Self::Start => Some(Part::Start),
            Self::Route => Some(Part::Route),
            Self::Select | Self::Rock | Self::Pad | Self::Wind => None,
        }
    }

    /// Whether a press on `part` with this tool grabs that part. Otherwise the press makes something new.
    pub fn holds(self, part: Part) -> bool {
        use Part as P;
        matches!(
            (self, part),
            (Self::Select, _)
                | (Self::Ground, P::GroundPoint(_))
                | (Self::Rock, P::RockPoint(..))
                | (Self::Pad | Self::Route, P::Pad(_))
                | (Self::Boat | Self::Route, P::Boat)
                | (Self::Wind, P::Current(_))
                | (Self::Start, P::Start)
        )
    }
}
