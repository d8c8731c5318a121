//! What a mission asks for one of its stars.

use serde::{Deserialize, Serialize};

/// The conditions of one star. A landing earns the star by meeting all the conditions that are given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StarConfig {
    /// The fastest speed towards the deck, in m/s.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_descent: Option<f64>,
    /// The fastest speed along the deck, in m/s.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_drift: Option<f64>,
    /// The greatest distance from the middle of the deck, in metres.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_offset: Option<f64>,
    /// The longest that the landing phase may last, in seconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_time: Option<f64>,
    /// The least fuel that must be left, in kilograms.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_fuel_left: Option<f64>,
    /// Whether the fuel used must be within par.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within_par: Option<bool>,
    /// The deck to land on: a pad's name, or `boat`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<String>,
    /// The most bumps, of the rocket and its load together.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_bumps: Option<u32>,
    /// The fewest gates that must be passed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_gates: Option<u32>,
}
