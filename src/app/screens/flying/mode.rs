//! What the flight screen allows, which depends on the mode that opened it.

use crate::pilot::Recording;

#[derive(Clone)]
pub(crate) enum Mode {
    /// A mission, a race, free flight or the editor's test flight. The player may retry it, rewind it, hand it to
    /// the autopilot or look inside it, and it ends with the result panel and goes into the records.
    Open,
    /// A leg of a voyage. Each try counts, so nothing may undo it or fly it for the player. The voyage shows its
    /// result and saves it.
    Leg(VoyageLeg),
}

/// What the flight screen shows of a voyage, and where the try at this leg was left.
#[derive(Clone)]
pub(crate) struct VoyageLeg {
    /// The number of the leg, from 1.
    pub number: usize,
    pub score: u32,
    pub lives: u32,
    pub briefing: String,
    /// The controls that have been flown so far, in a try that is being resumed.
    pub inputs: Recording,
}

impl Mode {
    pub fn leg(&self) -> Option<&VoyageLeg> {
        match self {
            Self::Open => None,
            Self::Leg(leg) => Some(leg),
        }
    }

    /// Whether the player may retry, step a paused flight, use the autopilot and open the overlay.
    pub fn allows_help(&self) -> bool {
        matches!(self, Self::Open)
    }
}
