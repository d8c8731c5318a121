//! Where each load waits to be hooked.

use crate::config::{Constants, LoadConfig};
use crate::flight::solids::Solids;
use crate::flight::{DeckId, Terrain};
use crate::geometry::{Point, Span, point};

/// A load with a given height rides a pad if it is no more than this far from resting on it, in metres.
const RIDING_GAP_M: f64 = 0.5;

/// Where a load waits until it is hooked, and where it must go.
#[derive(Clone, Copy, Debug)]
pub(in crate::flight) struct LoadHome {
    centre: Point,
    /// The index among the movers of the pad that it rides, if that moves.
    mover: Option<usize>,
    /// The deck that it is for.
    pub to: DeckId,
}

impl LoadHome {
    pub fn new(load: &LoadConfig, config: &Constants, terrain: &Terrain, solids: &Solids) -> Self {
        let radius = load.size / 2.0;
        let pads = solids.pads.iter().filter(|pad| pad.span().distance_to(load.x) == 0.0);
        let is_under = |top: f64| load.y.is_none_or(|y| (y - radius - top).abs() <= RIDING_GAP_M);
        let pad = pads.filter(|pad| is_under(pad.y)).max_by(|a, b| a.y.total_cmp(&b.y));
        let resting_over = |column: usize| {
            let across = Span::around(column as f64 + 0.5, 0.5).distance_to(load.x);
            terrain.heights()[column] + (radius * radius - across * across).max(0.0).sqrt()
        };
        let on_ground =
            terrain.columns(Span::around(load.x, radius)).map(resting_over).fold(f64::MIN, f64::max);
        let y = load.y.unwrap_or(pad.map_or(on_ground, |pad| on_ground.max(pad.y + radius)));
        let to = DeckId::named(&load.to, config).expect("a valid config names a deck for each load");
        Self { to, centre: point(load.x, y), mover: pad.and_then(|pad| pad.mover) }
    }

    /// The load's centre and velocity at a given time.
    pub fn at(&self, solids: &Solids, time: f64) -> (Point, Point) {
        let placement = self.mover.map(|mover| solids.placement(mover, time));
        placement.map_or((self.centre, Point::ZERO), |placement| {
            (self.centre + placement.offset, placement.velocity)
        })
    }
}
