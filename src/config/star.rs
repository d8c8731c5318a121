//! What a mission asks for one of its stars.

use serde::{Deserialize, Serialize};

/// The conditions of one star. A landing earns it by meeting all that are given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct StarConfig {
    /// Against the deck, m/s.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_descent: Option<f64>,
    /// Against the deck, m/s.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_drift: Option<f64>,
    /// From the middle of the deck, m.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_offset: Option<f64>,
    /// Of the landing phase, s.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_time: Option<f64>,
    /// kg.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub min_fuel_left: Option<f64>,
    /// Whether the fuel used must be within par.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub within_par: Option<bool>,
    /// The deck to land on: a pad's name, or `boat`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<String>,
}
