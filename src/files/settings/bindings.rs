//! Key bindings. A key is named after its position on a US keyboard, such as `Up`, `W` or `F11`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The most keys that rebinding leaves on one action.
const MAX_KEYS: usize = 3;
/// Files of versions 1 and 2 have no key to hold the height, and may use its usual key for something else. It then
/// gets the first of these that is free.
const SPARE_KEYS: [&str; 12] = ["J", "K", "U", "I", "O", "Y", "B", "M", "F5", "F6", "F7", "F8"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Thrust,
    Left,
    Right,
    Cut,
    HoldHeight,
    Retry,
    NewFlight,
    Pause,
    Autopilot,
    Overlay,
    StepTick,
    FullScreen,
}

impl Action {
    pub const ALL: [Self; 12] = [
        Self::Thrust,
        Self::Left,
        Self::Right,
        Self::Cut,
        Self::HoldHeight,
        Self::Retry,
        Self::NewFlight,
        Self::Pause,
        Self::Autopilot,
        Self::Overlay,
        Self::StepTick,
        Self::FullScreen,
    ];

    /// Whether the action is used only in flight, so that a menu may use its keys for something else.
    pub fn is_for_flying(self) -> bool {
        matches!(
            self,
            Self::Thrust | Self::Left | Self::Right | Self::Cut | Self::HoldHeight | Self::Autopilot
        )
    }

    fn default_keys(self) -> &'static [&'static str] {
        match self {
            Self::Thrust => &["Up", "W", "Space"],
            Self::Left => &["Left", "A"],
            Self::Right => &["Right", "D"],
            Self::Cut => &["Down", "S"],
            Self::HoldHeight => &["H"],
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

/// The keys for each action. Every action has at least one, and no key has two actions. Names are case-insensitive.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "KeyLists")]
pub(crate) struct Bindings(KeyLists);

impl Bindings {
    /// The keys bound to an action. The list is never empty, and on-screen hints show its first key.
    pub fn of(&self, action: Action) -> &[String] {
        &self.0[&action]
    }

    pub fn action(&self, key: &str) -> Option<Action> {
        Action::ALL
            .into_iter()
            .find(|&action| self.of(action).iter().any(|bound| bound.eq_ignore_ascii_case(key)))
    }

    /// Returns a copy in which each given key is its action's first key, and is removed from any other action. If an
    /// action would be left with no keys, that action is returned as the error.
    pub fn with(&self, changes: &[(Action, impl AsRef<str>)]) -> Result<Self, Action> {
        let mut lists = self.0.clone();
        for (action, key) in changes {
            unbind(&mut lists, key.as_ref());
            let own = lists.entry(*action).or_default();
            own.insert(0, key.as_ref().into());
            own.truncate(MAX_KEYS);
        }
        Self::checked(lists)
    }

    /// Returns a copy in which `key` is unbound. If it was an action's only key, that action is returned as the error.
    pub fn without(&self, key: &str) -> Result<Self, Action> {
        let mut lists = self.0.clone();
        unbind(&mut lists, key);
        Self::checked(lists)
    }

    /// Returns a copy with `rename` applied to the keys of the actions that the player has rebound. The other actions
    /// keep their default keys, unless one would be left with none, in which case every key is renamed. Returns `None`
    /// if two actions would share a key.
    pub(super) fn renamed(&self, rename: impl Fn(&str) -> String) -> Option<Self> {
        let lists =
            self.0.iter().map(|(&action, keys)| (action, keys.iter().map(|key| rename(key)).collect()));
        let chosen = lists.clone().filter(|&(action, _)| self.of(action) != action.default_keys());
        Self::try_from(chosen.collect::<KeyLists>()).or_else(|_| lists.collect::<KeyLists>().try_into()).ok()
    }

    fn checked(lists: KeyLists) -> Result<Self, Action> {
        let keyless = lists.iter().find(|(_, keys)| keys.is_empty()).map(|(&action, _)| action);
        keyless.map_or(Ok(Self(lists)), Err)
    }
}

fn unbind(lists: &mut KeyLists, key: &str) {
    lists.values_mut().for_each(|keys| keys.retain(|bound| !bound.eq_ignore_ascii_case(key)));
}

impl Default for Bindings {
    fn default() -> Self {
        let keys = |action: Action| action.default_keys().iter().map(|&key| key.into()).collect();
        Self(Action::ALL.into_iter().map(|action| (action, keys(action))).collect())
    }
}

/// An action that is missing from the lists gets its default keys, except for those that another action uses.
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
            let is_free = |key: &String| !owners.contains_key(&key.to_ascii_lowercase());
            defaults.retain(is_free);
            if action == Action::HoldHeight && defaults.is_empty() {
                defaults.extend(SPARE_KEYS.into_iter().map(String::from).find(is_free));
            }
            if lists.entry(action).or_insert(defaults).is_empty() {
                return Err(format!("{action:?} is left with no key"));
            }
        }
        Ok(Self(lists))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rebinding_never_leaves_an_action_keyless_or_a_key_shared() {
        let mut keys = Bindings::default().with(&[(Action::Left, "W")]).unwrap();
        assert_eq!(keys.of(Action::Left), ["W", "Left", "A"]);
        assert_eq!(keys.of(Action::Thrust), ["Up", "Space"]);
        assert_eq!(keys.with(&[(Action::Retry, "N")]), Err(Action::NewFlight));
        assert_eq!(keys.without("r"), Err(Action::Retry));

        for step in 0..500 {
            let (action, other) = (Action::ALL[step % 12], Action::ALL[step * step / 3 % 12]);
            let (key, spare) = (keys.of(other)[0].clone(), format!("F{step}0"));
            let replaced = |keyless| keys.with(&[(action, &key), (keyless, &spare)]);
            keys = keys.with(&[(action, &key)]).or_else(replaced).unwrap();
            assert_eq!(keys.of(action)[0], key);
            for action in Action::ALL {
                assert!(!keys.of(action).is_empty());
                assert!(keys.of(action).iter().all(|key| keys.action(key) == Some(action)));
            }
        }
    }
}
