//! Props: the people, machines and animals that give a world its life. They are only drawn, and never touch a flight.

use serde::{Deserialize, Serialize};

/// The names of the kinds of prop, as a config spells them.
pub(super) const PROP_KINDS: &[&str] =
    &["people", "rover", "probe", "ship", "base", "beacon", "wreck", "sign", "birds", "whale"];

/// The number of people in a prop that gives no `count`.
pub(crate) const USUAL_PEOPLE: u32 = 2;

/// Something that is only drawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PropConfig {
    /// What it is.
    pub kind: PropKind,
    /// Its x, in metres. With `on`, that is measured from the middle of the deck.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub x: Option<f64>,
    /// The height at which birds fly, or below which anything else stands on the first surface, in metres.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub y: Option<f64>,
    /// The name of the deck that it stands on or beside.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on: Option<String>,
    /// The name of the deck to which people are carried, once the rocket has stopped for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// The number of people or birds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// How many times its usual size it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<f64>,
    /// A sign's text, or the line that anything else says when the rocket stops on its deck or comes near.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub says: Option<String>,
}

/// What a prop is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PropKind {
    /// Crew, who wave, duck, cheer and can be carried.
    People,
    /// A rover that potters to and fro.
    Rover,
    /// A small lander with a dish.
    Probe,
    /// A tall rocket, ready to leave.
    Ship,
    /// A dome, a cabin and a mast.
    Base,
    /// A turning light. On a coast it is a lighthouse.
    Beacon,
    /// A craft that did not make it.
    Wreck,
    /// A board with text on it.
    Sign,
    /// A flock that scatters from the rocket.
    Birds,
    /// A whale that comes up to blow.
    Whale,
}

impl PropConfig {
    /// A prop at its usual place on a deck.
    pub(crate) fn on_deck(kind: PropKind, deck: &str) -> Self {
        Self { kind, x: None, y: None, on: Some(deck.into()), to: None, count: None, size: None, says: None }
    }
}
