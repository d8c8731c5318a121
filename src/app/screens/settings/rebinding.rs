//! Binds a key to an action or unbinds one, and tells the player what else that changes.

use super::rows::action_name;
use crate::app::input::{Button, Key, KeyboardLayout, Shortcut, key_name, key_named};
use crate::files::{Action, Bindings};

/// The screen is waiting for a key.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum KeyPrompt {
    /// Waiting for a key to add to `action`. `earlier` holds pending changes that took this action's only
    /// key. They are applied only once every action has a key.
    Add {
        action: Action,
        earlier: Vec<(Action, String)>,
    },
    Remove(Action),
}

#[derive(Debug, PartialEq)]
pub(super) struct RebindReply {
    /// The next prompt, or `None` if the rebinding is finished.
    pub prompt: Option<KeyPrompt>,
    pub message: String,
}

impl KeyPrompt {
    pub fn action(&self) -> Action {
        let (Self::Add { action, .. } | Self::Remove(action)) = *self;
        action
    }

    pub fn answer(self, key: Key, bindings: &mut Bindings, layout: &KeyboardLayout) -> RebindReply {
        let again = |prompt, message: &str| RebindReply { prompt: Some(prompt), message: message.into() };
        match self {
            Self::Remove(action) if bindings.action(key_name(key)) == Some(action) => {
                remove(key_name(key), bindings, layout)
            }
            Self::Remove(action) => again(self, &format!("That is not a key for {}.", action_name(action))),
            _ if Button::Confirm.fixed_keys().contains(&Shortcut::At(key)) => {
                again(self, "Enter is taken by the menus. Press another key.")
            }
            _ if key == Key::Unknown => again(self, "That key can't be used. Press another."),
            Self::Add { action, earlier: mut changes } => {
                changes.push((action, key_name(key).into()));
                match bindings.with(&changes) {
                    Ok(after) => {
                        let message = consequences(&std::mem::replace(bindings, after), bindings, layout);
                        RebindReply { prompt: None, message }
                    }
                    Err(keyless) => {
                        let (key, name) = (layout.label(key), action_name(keyless));
                        let message =
                            format!("{key} is the only key for {name}. Press a new key for {name}.");
                        again(Self::Add { action: keyless, earlier: changes }, &message)
                    }
                }
            }
        }
    }
}

pub(super) fn remove(key: &str, bindings: &mut Bindings, layout: &KeyboardLayout) -> RebindReply {
    let message = match bindings.without(key) {
        Ok(after) => consequences(&std::mem::replace(bindings, after), bindings, layout),
        Err(keyless) => format!("{} needs at least one key. Add another first.", action_name(keyless)),
    };
    RebindReply { prompt: None, message }
}

/// Describes the side effects of a change: the bindings that it removed, and any menu keys that it clashes with.
fn consequences(before: &Bindings, after: &Bindings, layout: &KeyboardLayout) -> String {
    let only_in = |one: &'_ Bindings, other: &'_ Bindings| -> Vec<(Action, String)> {
        let pairs =
            Action::ALL.into_iter().flat_map(|action| one.of(action).iter().map(move |key| (action, key)));
        pairs
            .filter(|&(action, key)| other.action(key) != Some(action))
            .map(|(action, key)| (action, key.clone()))
            .collect()
    };
    let lost = only_in(before, after).into_iter();
    let mut sentences: Vec<_> = lost
        .map(|(action, key)| {
            format!("{} is no longer a key for {}.", layout.label_of_name(&key), action_name(action))
        })
        .collect();
    for (_, key) in only_in(after, before).into_iter().filter(|(action, _)| !action.is_for_flying()) {
        let Some(place) = key_named(&key) else { continue };
        let (key, is_key_of) =
            (layout.label(place), |button: &Button| button.fixed_keys().contains(&Shortcut::At(place)));
        if let Some((_, name)) = Button::SHORTCUTS.iter().find(|(button, _)| is_key_of(button)) {
            sentences.push(format!("{key} is no longer the shortcut for {name}."));
        } else if Button::MENU_AND_ALTERNATE.iter().any(is_key_of) {
            sentences.push(format!("In menus, {key} works as before."));
        }
    }
    sentences.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The bindings after the keys are pressed in answer to one prompt, and each message.
    fn answer(prompt: KeyPrompt, keys: &[&str]) -> (Bindings, Vec<String>) {
        let (mut bindings, mut prompt) = (Bindings::default(), Some(prompt));
        let press = |key: &&str| {
            let answer = prompt.take().expect("it was over already").answer(
                key_named(key).unwrap(),
                &mut bindings,
                &KeyboardLayout::default(),
            );
            prompt = answer.prompt;
            answer.message
        };
        let messages = keys.iter().map(press).collect();
        (bindings, messages)
    }

    fn add(action: Action) -> KeyPrompt {
        KeyPrompt::Add { action, earlier: Vec::new() }
    }

    #[test]
    fn taking_an_only_key_asks_for_its_replacement_and_changes_nothing_until_then() {
        let (bindings, messages) = answer(add(Action::Thrust), &["R"]);
        assert_eq!(bindings, Bindings::default());
        assert_eq!(messages, ["R is the only key for Retry. Press a new key for Retry."]);

        let (bindings, messages) = answer(add(Action::Thrust), &["R", "K"]);
        assert_eq!(bindings.of(Action::Thrust), ["R", "Up", "W"]);
        assert_eq!(bindings.of(Action::Retry), ["K"]);
        assert_eq!(messages[1], "Space is no longer a key for Thrust. R is no longer a key for Retry.");
    }

    #[test]
    fn two_actions_can_swap_their_only_keys() {
        let (bindings, _) = answer(add(Action::Retry), &["N", "R"]);
        assert_eq!(
            [bindings.action("N"), bindings.action("R")],
            [Some(Action::Retry), Some(Action::NewFlight)]
        );
    }

    #[test]
    fn a_key_that_screens_use_is_pointed_out() {
        assert_eq!(answer(add(Action::Retry), &["T"]).1, ["T is no longer the shortcut for Rewind."]);
        assert_eq!(
            answer(add(Action::Retry), &["Down"]).1,
            ["Down is no longer a key for Cut the engine. In menus, Down works as before."]
        );
        assert_eq!(answer(add(Action::Cut), &["T"]).1, [""]);
    }

    #[test]
    fn one_key_can_be_removed_but_not_the_last() {
        let (bindings, messages) = answer(KeyPrompt::Remove(Action::Thrust), &["R", "W"]);
        assert_eq!(bindings.of(Action::Thrust), ["Up", "Space"]);
        assert_eq!(messages, ["That is not a key for Thrust.", "W is no longer a key for Thrust."]);
        assert_eq!(answer(KeyPrompt::Remove(Action::Retry), &["R"]).0, Bindings::default());
    }
}
