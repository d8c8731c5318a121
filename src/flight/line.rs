//! The flight line: how a flight ended, as the commands print it.

use serde::Serialize;

use super::{Flight, Verdict};

/// A [`Verdict`] is `Copy`, so the names of the stops are kept beside it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct FlightLine {
    #[serde(flatten)]
    pub verdict: Verdict,
    pub stops: Vec<String>,
}

impl FlightLine {
    /// For a flight that has ended with this verdict.
    pub fn new(flight: &Flight, verdict: Verdict) -> Self {
        Self { verdict, stops: flight.stop_names() }
    }
}
