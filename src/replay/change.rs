//! What a track keeps of targets, stops and cargo, which change at a moment and not by degrees.

use serde::{Deserialize, Serialize};

use crate::config::Config;
use crate::flight::{DeckId, Flight, Pose};

/// From this tick on: the target, the stops made, the deck stood on, and the cargo in whole kg.
/// A deck is 0 for the boat or a pad's number from 1, and -1 is none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TrackChange(pub [i64; 5]);

impl TrackChange {
    pub fn of(flight: &Flight) -> Self {
        let number = |deck| match deck {
            DeckId::Boat => 0,
            DeckId::Pad(index) => index as i64 + 1,
        };
        let rocket = flight.rocket();
        let (standing, cargo) = (rocket.standing.map_or(-1, number), libm::round(rocket.cargo) as i64);
        Self([flight.tick().into(), number(flight.target()), flight.stops().len() as i64, standing, cargo])
    }

    pub fn tick(self) -> i64 {
        self.0[0]
    }

    pub fn differs_from(self, other: Self) -> bool {
        self.0[1..] != other.0[1..]
    }

    /// Whether it names only decks and stops that this world has.
    pub fn fits(self, config: &Config) -> bool {
        let [_, target, stops, standing, cargo] = self.0;
        let decks = i64::from(!config.has_boat())..=config.pads.len() as i64;
        decks.contains(&target)
            && (standing == -1 || decks.contains(&standing))
            && (0..=config.landing.route.len().max(1) as i64).contains(&stops)
            && cargo >= 0
    }

    pub fn apply(self, pose: &mut Pose) {
        let [_, target, stops, standing, cargo] = self.0;
        let deck = |number: i64| if number == 0 { DeckId::Boat } else { DeckId::Pad(number as usize - 1) };
        (pose.target, pose.stops_made) = (deck(target), stops as usize);
        (pose.rocket.standing, pose.rocket.cargo) = ((standing >= 0).then(|| deck(standing)), cargo as f64);
    }
}
