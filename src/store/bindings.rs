//! Which keys do what. A key is a name such as `Up`, `W` or `F11`, which the window turns into a key code.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The most keys that rebinding leaves on one action.
const MAX_KEYS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Thrust,
    Left,
    Right,
    Cut,
    Retry,
    NewFlight,
    Pause,
    Autopilot,
    Overlay,
    StepTick,
    FullScreen,
}

impl Action {
    pub const ALL: [Self; 11] = [
        Self::Thrust,
        Self::Left,
        Self::Right,
        Self::Cut,
        Self::Retry,
        Self::NewFlight,
        Self::Pause,
        Self::Autopilot,
        Self::Overlay,
        Self::StepTick,
        Self::FullScreen,
    ];

    fn default_keys(self) -> &'static [&'static str] {
        match self {
            Self::Thrust => &["Up", "W", "Space"],
            Self::Left => &["Left", "A"],
            Self::Right => &["Right", "D"],
            Self::Cut => &["Down", "S"],
            Self::Retry => &["R"],
            Self::NewFlight => &["N"],
            Self::Pause => &["Escape", "P"],
            Self::Autopilot => &["Tab"],
            Self::Overlay => &["F3"],
            Self::StepTick => &["Period"],
            Self::FullScreen => &["F11"],
        }
    }
}

type KeyLists = BTreeMap<Action, Vec<String>>;

/// Every action has a key, and no key has two actions. Letter case does not tell keys apart.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "KeyLists")]
pub(crate) struct Bindings(KeyLists);

impl Bindings {
    /// Never empty. Hints show the first.
    pub fn of(&self, action: Action) -> &[String] {
        &self.0[&action]
    }

    pub fn action(&self, key: &str) -> Option<Action> {
        Action::ALL
            .into_iter()
            .find(|&action| self.of(action).iter().any(|bound| bound.eq_ignore_ascii_case(key)))
    }

    /// Makes `key` the action's first. An action that loses its only key gets this one's old first in return.
    pub fn rebind(&mut self, action: Action, key: &str) {
        self.0.values_mut().for_each(|keys| keys.retain(|bound| !bound.eq_ignore_ascii_case(key)));
        let mut own = self.0.remove(&action).unwrap_or_default();
        if let Some(robbed) = self.0.values_mut().find(|keys| keys.is_empty()) {
            robbed.push(own.remove(0));
        }
        own.insert(0, key.into());
        own.truncate(MAX_KEYS);
        self.0.insert(action, own);
    }
}

impl Default for Bindings {
    fn default() -> Self {
        let keys = |action: Action| action.default_keys().iter().map(|&key| key.into()).collect();
        Self(Action::ALL.into_iter().map(|action| (action, keys(action))).collect())
    }
}

/// An action that is left out has those of its default keys that no other has been given.
impl TryFrom<KeyLists> for Bindings {
    type Error = String;

    fn try_from(mut lists: KeyLists) -> Result<Self, String> {
        let mut owners = BTreeMap::new();
        for (action, key) in
            lists.iter().flat_map(|(action, keys)| keys.iter().map(move |key| (*action, key)))
        {
            if let Some(other) =
                owners.insert(key.to_ascii_lowercase(), action).filter(|&other| other != action)
            {
                return Err(format!("the key {key} is given to both {other:?} and {action:?}"));
            }
        }
        for (action, mut defaults) in Self::default().0 {
            defaults.retain(|key| !owners.contains_key(&key.to_ascii_lowercase()));
            if lists.entry(action).or_insert(defaults).is_empty() {
                return Err(format!("{action:?} is left with no key"));
            }
        }
        Ok(Self(lists))
    }
}
