//! A gamepad's buttons, by their places.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PadButton {
    South,
    East,
    West,
    North,
    Start,
    Select,
    LeftBumper,
    RightBumper,
    Up,
    Down,
    Left,
    Right,
}

impl PadButton {
    pub(super) const ALL: [Self; 12] = {
        use PadButton::*;
        [South, East, West, North, Start, Select, LeftBumper, RightBumper, Up, Down, Left, Right]
    };

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::South => "A",
            Self::East => "B",
            Self::West => "X",
            Self::North => "Y",
            Self::Start => "Start",
            Self::Select => "Select",
            Self::LeftBumper => "LB",
            Self::RightBumper => "RB",
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
        }
    }
}
