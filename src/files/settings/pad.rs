//! A gamepad's buttons, and the action that each is bound to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Action;

/// A gamepad's buttons. The four face buttons are named by their positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PadButton {
    South,
    East,
    West,
    North,
    Start,
    Select,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    #[serde(skip_deserializing)]
    Up,
    #[serde(skip_deserializing)]
    Down,
    #[serde(skip_deserializing)]
    Left,
    #[serde(skip_deserializing)]
    Right,
}

impl PadButton {
    #[rustfmt::skip]
    pub const ALL: [Self; 14] = {
        use PadButton::*;
        [
            South, East, West, North, Start, Select, LeftBumper, RightBumper, LeftTrigger, RightTrigger,
            Up, Down, Left, Right,
        ]
    };

    /// The directions steer and move through the menus, so no action can have one.
    pub fn can_be_bound(self) -> bool {
        !matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::South => "A",
            Self::East => "B",
            Self::West => "X",
            Self::North => "Y",
            Self::Start => "Start",
            Self::Select => "Select",
            Self::LeftBumper => "LB",
            Self::RightBumper => "RB",
            Self::LeftTrigger => "LT",
            Self::RightTrigger => "RT",
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Left => "Left",
            Self::Right => "Right",
        }
    }
}

type ButtonMap = BTreeMap<Action, PadButton>;

/// The button of each action in [`Self::DEFAULTS`]. No button has two actions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "ButtonMap")]
pub(crate) struct PadBindings(ButtonMap);

impl PadBindings {
    pub const DEFAULTS: [(Action, PadButton); 7] = [
        (Action::Thrust, PadButton::RightTrigger),
        (Action::Cut, PadButton::LeftTrigger),
        (Action::HoldHeight, PadButton::West),
        (Action::Retry, PadButton::LeftBumper),
        (Action::NewFlight, PadButton::RightBumper),
        (Action::Pause, PadButton::Start),
        (Action::Autopilot, PadButton::North),
    ];

    pub fn of(&self, action: Action) -> Option<PadButton> {
        self.0.get(&action).copied()
    }

    pub fn action(&self, button: PadButton) -> Option<Action> {
        self.0.iter().find(|&(_, &bound)| bound == button).map(|(&action, _)| action)
    }

    /// Gives `button` to `action`. An action that had the button gets this action's old one, and is returned.
    pub fn bind(&mut self, action: Action, button: PadButton) -> Option<Action> {
        let (old, other) = (self.of(action)?, self.action(button).filter(|&other| other != action));
        self.0.extend(other.map(|other| (other, old)).into_iter().chain([(action, button)]));
        other
    }
}

impl Default for PadBindings {
    fn default() -> Self {
        Self(Self::DEFAULTS.into())
    }
}

/// An action that is missing from the map keeps its usual button, or swaps with the action that has taken it.
impl TryFrom<ButtonMap> for PadBindings {
    type Error = String;

    fn try_from(given: ButtonMap) -> Result<Self, String> {
        let mut bindings = Self::default();
        for (&action, &button) in &given {
            if bindings.of(action).is_none() {
                return Err(format!("{action:?} has no button that can be chosen"));
            }
            if let Some(other) =
                bindings.bind(action, button).filter(|other| given.get(other) == Some(&button))
            {
                return Err(format!("the button {button:?} is given to both {other:?} and {action:?}"));
            }
        }
        Ok(bindings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_action_that_loses_its_button_gets_the_one_that_was_freed() {
        let mut bindings = PadBindings::default();
        assert_eq!(bindings.bind(Action::Thrust, PadButton::LeftBumper), Some(Action::Retry));
        assert_eq!(bindings.of(Action::Retry), Some(PadButton::RightTrigger));
        assert_eq!(bindings.bind(Action::Thrust, PadButton::East), None);
        assert_eq!(bindings.action(PadButton::LeftBumper), None);
        assert_eq!(PadBindings::try_from(bindings.0.clone()), Ok(bindings));
    }

    #[test]
    fn a_file_cannot_give_one_button_to_two_actions() {
        for button in [PadButton::East, PadButton::LeftBumper] {
            let twice = [(Action::Thrust, button), (Action::Retry, button)];
            assert!(PadBindings::try_from(ButtonMap::from(twice)).unwrap_err().contains("both"));
        }
    }
}
