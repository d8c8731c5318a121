//! One turn of the game.

use crate::modes::classic::{SpaceCraft, Status};

/// The state of the game after a turn. Turn 0 is the start.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub number: u64,
    pub craft: SpaceCraft,
    /// The fuel that was burnt in this turn, in kilograms.
    pub burnt: f64,
    pub status: Status,
}

impl Turn {
    pub fn first(craft: SpaceCraft) -> Self {
        Self { number: 0, craft, burnt: 0.0, status: Status::InFlight }
    }

    pub fn next(self, kg: f64) -> Self {
        let mut craft = self.craft;
        let status = craft.turn(kg);
        Self { number: self.number + 1, craft, burnt: self.craft.fuel() - craft.fuel(), status }
    }

    /// The turn as a line of JSON. It is formatted by hand because serde_json would print 510 as `510.0`.
    pub fn json(&self) -> String {
        let Self { number, craft, status, .. } = self;
        let (altitude, velocity, fuel, status) =
            (craft.altitude(), craft.velocity(), craft.fuel(), status.code());
        format!(
            r#"{{"turn":{number},"altitude":{altitude},"velocity":{velocity},"fuel":{fuel},"status":{status}}}"#
        )
    }
}
