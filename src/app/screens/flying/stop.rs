//! The stops of a route: what each gave, and the way back to the last.

use crate::app::screens::hud::deck_title;
use crate::app::ui::thousands;
use crate::flight::{DeckId, Flight, Outcome, Pose};

/// How a stop changed the rocket.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Stop {
    deck: DeckId,
    is_on_route: bool,
    /// kg; cargo is negative when it was unloaded.
    fuel: f64,
    cargo: f64,
}

/// Follows a flight from frame to frame, to notice its stops.
pub(super) struct StopTracker {
    before: Pose,
    latest: Option<Stop>,
}

impl StopTracker {
    pub fn new(flight: &Flight) -> Self {
        Self { before: Pose::of(flight), latest: None }
    }

    pub fn update(&mut self, flight: &Flight) {
        let (now, before) = (Pose::of(flight), self.before);
        let is_on_route = now.stops_made > before.stops_made;
        let (fuel, cargo) = (now.rocket.fuel - before.rocket.fuel, now.rocket.cargo - before.rocket.cargo);
        match (before.rocket.standing, now.rocket.standing) {
            (_, None) => self.latest = None,
            (None, Some(deck)) => self.latest = Some(Stop { deck, is_on_route, fuel, cargo }),
            (Some(_), Some(_)) => {}
        }
        self.before = now;
    }

    /// For a rocket that is standing: whether it has yet to leave the deck that it began on.
    pub fn is_at_start(&self) -> bool {
        self.latest.is_none()
    }

    /// What the stop that the rocket stands on gave it.
    pub fn news(&self, flight: &Flight) -> Option<String> {
        self.latest.as_ref()?.words(flight)
    }
}

/// How many stops had been made at the last one that the rocket could leave.
pub(super) fn last_to_leave(flight: &Flight) -> Option<usize> {
    let made = match flight.verdict().map(|verdict| verdict.outcome) {
        Some(Outcome::Landed) => 0,
        Some(Outcome::Stranded) if flight.ended_on() == flight.stops().last().copied() => {
            flight.stops().len().saturating_sub(1)
        }
        _ => flight.stops().len(),
    };
    (made > 0).then_some(made)
}

impl Stop {
    fn words(&self, flight: &Flight) -> Option<String> {
        let cargo = match self.cargo {
            0.0 => None,
            loaded @ 0.0.. => Some(format!("{} kg loaded", thousands(loaded))),
            unloaded => Some(format!("{} kg delivered", thousands(-unloaded))),
        };
        let gains: Vec<_> = cargo.into_iter().chain((self.fuel >= 1.0).then(|| "refuelled".into())).collect();
        let name = deck_title(flight.world(), self.deck);
        match (gains.is_empty(), self.is_on_route) {
            (true, false) => None,
            (true, true) => Some(format!("{name}: done")),
            (false, _) => Some(format!("{name}: {}", gains.join(", "))),
        }
    }
}
