//! The decisions that a pilot makes before a racing line is planned.

use super::task::Task;
use crate::flight::{DeckId, Flight};
use crate::geometry::distance;

/// The most decks to choose from when there is no route.
const MAX_DECKS: usize = 4;

/// The decisions that lead to different lines through one world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::pilot) struct Choices {
    /// The deck to land on, if there is no route.
    pub deck: DeckId,
    pub pickups: Pickups,
    /// Whether to shave walls and cut through currents.
    pub is_bold: bool,
    /// Whether to count on getting past things that are closing. With `None`, that is judged by how soon they close.
    pub outruns: Option<bool>,
    /// How many times finer than usual to survey the world. A finer survey finds narrower gaps.
    pub detail: u8,
}

/// Which of the gates and pads that are off the route to visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::pilot) enum Pickups {
    None,
    Fuel,
    AllGates,
}

impl Choices {
    /// The usual choices for each deck that a flight could end on, nearest first.
    pub fn for_each_deck(flight: &Flight) -> Vec<Self> {
        let (world, mut decks) = (flight.world(), vec![flight.target()]);
        if world.route().is_empty() {
            let away = |&deck: &DeckId| {
                distance(Task::detour(deck).goal(world, flight.clock()).best, flight.rocket().centre())
            };
            decks.extend(world.landing_decks().filter(|&deck| deck != flight.target()));
            decks[1..].sort_by(|a, b| away(a).total_cmp(&away(b)));
        }
        let usual = |deck| Self { deck, pickups: Pickups::None, is_bold: false, outruns: None, detail: 1 };
        decks.into_iter().take(MAX_DECKS).map(usual).collect()
    }
}
