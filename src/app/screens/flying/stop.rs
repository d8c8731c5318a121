//! What is said while the rocket stands on a deck: what the stop gave, and how to leave.

use crate::app::input::Button;
use crate::app::paint::{Color, TextStyle};
use crate::app::screens::hud::{Banner, deck_title};
use crate::app::widgets::{Hint, Ui, thousands};
use crate::flight::{DeckId, Flight, Pose};
use crate::store::Action;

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
pub(super) struct Stops {
    before: Pose,
    latest: Option<Stop>,
}

impl Stops {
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

    /// For a rocket that is standing. The briefing is for the start, where there is no boost to read it in.
    pub fn draw(&self, ui: &mut Ui, flight: &Flight, is_player: bool) {
        let (news, briefing) =
            (self.latest.as_ref().and_then(|stop| stop.words(flight)), &flight.config().mission.briefing);
        let leave = format!("Lift off for {}", deck_title(flight.world(), flight.target()));
        let leave = if flight.world().route().is_empty() { "Lift off" } else { &leave };
        let mut banner = Banner::new();
        if let Some(news) = &news {
            banner = banner.pill(ui, news, TextStyle::HEADING.color(Color::SAFE));
        }
        if is_player {
            banner = banner.prompt(ui, Hint(&[Button::Bound(Action::Thrust)], leave));
        }
        match briefing.as_deref().filter(|_| self.latest.is_none()) {
            Some(briefing) => banner.paragraph(ui, briefing).draw(ui),
            None => banner.draw(ui),
        }
    }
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
            (true, true) => Some(format!("{name}: stop made")),
            (false, _) => Some(format!("{name}: {}", gains.join(", "))),
        }
    }
}
