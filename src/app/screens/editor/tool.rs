//! The tools, each with its key and its line of help.

use crate::app::input::{Button, Key, Shortcut};
use crate::editor::Part;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Tool {
    Select,
    Route,
    Dig,
    Fill,
    Ground,
    Rock,
    Pad,
    Boat,
    Start,
    Water,
    Gate,
    Load,
    Door,
    Switch,
    Motion,
    Wind,
    Prop,
    Sign,
    Pan,
    /// Starts a test flight from the place that is clicked.
    FlyFrom,
}

impl Tool {
    pub const ALL: [Self; 20] = {
        use Tool::*;
        [
            Select, Route, Dig, Fill, Ground, Rock, Pad, Boat, Start, Water, Gate, Load, Door, Switch,
            Motion, Wind, Prop, Sign, Pan, FlyFrom,
        ]
    };

    /// The tools that are shown on the left, in rows of two. The others have buttons beside what they belong with.
    pub fn palette() -> &'static [Self] {
        &Self::ALL[..Self::Pan as usize]
    }

    pub const fn button(self) -> Button {
        use {Key::*, Shortcut::At};
        Button::Key(match self {
            Self::Select => &[At(Key1)],
            Self::Ground => &[At(Key2)],
            Self::Rock => &[At(Key3)],
            Self::Pad => &[At(Key4)],
            Self::Boat => &[At(Key5)],
            Self::Water => &[At(Key6)],
            Self::Wind => &[At(Key7)],
            Self::Start => &[At(Key8)],
            Self::Route => &[At(Key9)],
            Self::Dig => &[At(D)],
            Self::Fill => &[At(B)],
            Self::Gate => &[At(T)],
            Self::Load => &[At(L)],
            Self::Door => &[At(O)],
            Self::Switch => &[At(K)],
            Self::Motion => &[At(V)],
            Self::Prop => &[At(P)],
            Self::Sign => &[At(I)],
            Self::Pan => &[At(U)],
            Self::FlyFrom => &[At(H)],
        })
    }

    pub fn name(self) -> String {
        format!("{self:?}")
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Select => {
                "Drag anything to move it, or drag a box round several things. To build, pick a tool."
            }
            Self::Dig => "Drag through the ground or a rock to dig a tunnel.",
            Self::Fill => "Drag to add ground and rock.",
            Self::Ground => "Drag to draw new ground, or click to add one point.",
            Self::Rock => "Drag a loop to draw a rock, or click its corners.",
            Self::Pad => "Click the ground, a rock or the air to put a pad there. Drag to set its width.",
            Self::Boat => "Click the water to put the boat there. With no water, click a valley to flood it.",
            Self::Water => "Click or drag to set the water's level.",
            Self::Wind => "Drag a box the way that the wind should blow. Its arrow sets the speed.",
            Self::Start => "Click a pad to start on it. Or press in the air, and drag out a speed.",
            Self::Route => "Click pads, gates and loads in the order to fly to them.",
            Self::Gate => "Click to add a gate to fly through. Drag to set its size.",
            Self::Load => "Click to put down a load. It must be carried to the last pad.",
            Self::Door => "Drag across a gap to shut it with a door.",
            Self::Switch => "Click where the door's switch should be, or drag from a gate to a door.",
            Self::Motion => "Drag a rock or a pad to where it should go.",
            Self::Prop => "Click to add people, a base or a rover. Choose which on the right.",
            Self::Sign => "Click to put up a sign, and type what it says.",
            Self::Pan => "Drag to look around.",
            Self::FlyFrom => "Click a pad, a gate or the open air to fly on from there.",
        }
    }

    pub fn is_brush(self) -> bool {
        matches!(self, Self::Dig | Self::Fill)
    }

    /// The part that choosing this tool selects, if the tool works on only one.
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Ground => Some(Part::Ground),
            Self::Boat => Some(Part::Boat),
            Self::Water => Some(Part::Water),
            Self::Start => Some(Part::Start),
            Self::Route => Some(Part::Route),
            _ => None,
        }
    }

    /// Whether the tool works on what is selected, so that choosing it keeps the selection.
    pub fn keeps_selection(self) -> bool {
        matches!(self, Self::Select | Self::Switch | Self::Motion | Self::Pan | Self::FlyFrom)
    }

    /// Whether a press on `part` with this tool grabs that part. Otherwise the press makes something new.
    pub fn holds(self, part: Part) -> bool {
        use Part as P;
        matches!(
            (self, part),
            (Self::Select, _)
                | (Self::Ground, P::GroundPoint(_))
                | (Self::Rock, P::RockPoint(..))
                | (Self::Pad | Self::Motion, P::Pad(_))
                | (Self::Route | Self::Switch | Self::FlyFrom, P::Pad(_) | P::Boat | P::Gate(_) | P::Load(_))
                | (Self::Motion | Self::Switch, P::Rock(_))
                | (Self::Boat, P::Boat)
                | (Self::Wind, P::Current(_))
                | (Self::Start, P::Start)
                | (Self::Gate, P::Gate(_))
                | (Self::Load, P::Load(_))
                | (Self::Prop | Self::Sign, P::Prop(_))
        )
    }
}
