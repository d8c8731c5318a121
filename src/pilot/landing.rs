//! Finds some way to land, quickly, for whatever needs one: a take-over, a par, a fair seed or a voyage's card.

use super::racer::{self, Aim, Options, Plan};
use super::{Autopilot, PilotKind, PlayerModel};
use crate::budget::Budget;
use crate::flight::Flight;

/// The most [work](crate::flight::work) for the racer's search for a first landing, which is two seconds or so. Most take a tenth of that.
const SEARCH_WORK: u64 = 50_000_000;
/// The most over open sea. There is no way to find there, so a landing comes at once or not at all.
const OPEN_SEA_WORK: u64 = 5_000_000;

/// A landing, and who flew it.
#[derive(Clone, Debug)]
pub(crate) struct Landing {
    pub pilot: PilotKind,
    pub plan: Plan,
}

impl Landing {
    /// The autopilot's landing from this moment of a flight, or else the first that the racer finds.
    pub fn find(flight: &Flight, budget: &Budget) -> Option<Self> {
        Self::by_autopilot(flight, Autopilot::new(flight), budget).or_else(|| Self::by_racer(flight, budget))
    }

    pub fn by_autopilot(flight: &Flight, autopilot: Autopilot, budget: &Budget) -> Option<Self> {
        Some(Self { pilot: PilotKind::Autopilot, plan: Plan::by_autopilot(flight, autopilot, budget)? })
    }

    /// The landing of the modelled player with this number, if that player lands.
    pub fn by_model(flight: &Flight, player: u64, budget: &Budget) -> Option<Self> {
        let plan = Plan::flown_by(&mut PlayerModel::numbered(flight, player), flight, budget)?;
        Some(Self { pilot: PilotKind::Model, plan })
    }

    /// The racer's landing when it goes on searching for a quicker one, which takes some seconds.
    pub fn quickest(flight: &Flight, budget: &Budget) -> Option<Self> {
        let plan = racer::plan_within(flight, Aim::default(), &Options::default().threads(1), budget)?;
        Some(Self { pilot: PilotKind::Racer, plan })
    }

    pub fn by_racer(flight: &Flight, budget: &Budget) -> Option<Self> {
        let most_work = if flight.config().is_open_sea() { OPEN_SEA_WORK } else { SEARCH_WORK };
        let (aim, options) = (
            Aim { stops_at_first_landing: true, ..Aim::default() },
            Options::default().budget(most_work).threads(1),
        );
        Some(Self { pilot: PilotKind::Racer, plan: racer::plan_within(flight, aim, &options, budget)? })
    }
}
