//! Where and when to meet a pad that moves too briskly to be chased: at one end of its travel, where it stands still.

use std::f64::consts::TAU;

use super::handling::Handling;
use crate::config::Motion;
use crate::flight::{Boat, DeckId, World};
use crate::geometry::{Point, distance, point};

/// A pad can be chased if its greatest acceleration is less than this fraction of the craft's.
const CHASED_FRACTION: f64 = 0.4;
/// The pad counts as there for this fraction of its period on each side of the meeting.
const WINDOW_FRACTION: f64 = 0.07;

#[derive(Clone, Copy, Debug)]
pub(super) struct Meeting {
    /// The pad as it is at a meeting.
    pub deck: Boat,
    /// The time of one meeting in seconds from lift-off, and the seconds from each to the next.
    time: f64,
    period: f64,
}

impl Meeting {
    /// The meeting with a deck that needs one: at the top of a lift's travel, or else at the end nearer to `from`.
    pub fn with(world: &World, target: DeckId, from: Point, handling: &Handling) -> Option<Self> {
        let mover = world.pad(target)?.mover?;
        let Motion::ToAndFro { by, period, phase } = world.all_movers()[mover].motion else { return None };
        let (by, rate) = (Point::from(by), TAU / period);
        let way = by.direction()?;
        if by.length() / 2.0 * rate * rate
            < CHASED_FRACTION * handling.reach(way).min(handling.reach(way * -1.0))
        {
            return None;
        }
        let ends = [0.0, 0.5].map(|turn| {
            let time = world.mover_starts()[mover] + (turn - phase).rem_euclid(1.0) * period;
            Self { deck: world.deck(target, time), time, period }
        });
        let rank = |end: &Self| distance(from, point(end.deck.x, end.deck.y)) - 1000.0 * end.deck.y;
        ends.into_iter().min_by(|a, b| rank(a).total_cmp(&rank(b)))
    }

    /// The seconds until the pad next comes, or `None` while it is there.
    pub fn wait_s(&self, now: f64) -> Option<f64> {
        let wait_s = (self.time - now).rem_euclid(self.period);
        (wait_s.min(self.period - wait_s) > WINDOW_FRACTION * self.period).then_some(wait_s)
    }
}
