//! The positions that the game chooses when a config leaves them out.

use crate::config::{Constants, PadConfig};
use crate::flight::{DeckId, Flight};
use crate::geometry::polygon::height_along;
use crate::geometry::{Point, Span, point};

/// Positions taken from one flight. That flight may have used an earlier config, so each method prefers the values that
/// the current config gives.
#[derive(Debug)]
pub(crate) struct Placements {
    ground: Vec<f64>,
    start: Point,
    start_velocity: Point,
    boat_x: f64,
}

impl Placements {
    pub fn of(flight: &Flight) -> Self {
        let mut handed_over = flight.clone();
        handed_over.skip_boost();
        let (world, rocket) = (flight.world(), handed_over.rocket());
        Self {
            ground: world.ground().into(),
            start: rocket.centre().map(f64::round),
            start_velocity: if world.has_boost() { rocket.velocity().map(f64::round) } else { Point::ZERO },
            boat_x: world.boat(0.0).x.round(),
        }
    }

    pub fn ground_at(&self, config: &Constants, x: f64) -> f64 {
        let heights = config.terrain.heights.as_ref().unwrap_or(&self.ground);
        match &config.terrain.points {
            Some(points) => height_along(points, x),
            None => heights[(x as usize).min(heights.len() - 1)],
        }
    }

    /// The height of the top of a pad that has no `y`, in metres.
    pub fn resting_height(&self, config: &Constants, span: Span) -> f64 {
        let heights = span.columns_within().map(|column| self.ground_at(config, column as f64 + 0.5));
        config.pad_top_over(heights.fold(self.ground_at(config, span.middle()), f64::max))
    }

    pub fn pad_top(&self, config: &Constants, pad: &PadConfig) -> f64 {
        pad.y.unwrap_or_else(|| self.resting_height(config, pad.span()))
    }

    /// The middle of a deck's top surface, and the deck's width in metres.
    pub fn deck(&self, config: &Constants, deck: DeckId) -> Option<(Point, f64)> {
        match deck {
            DeckId::Pad(index) => {
                config.pads.get(index).map(|pad| (point(pad.x, self.pad_top(config, pad)), pad.width))
            }
            DeckId::Gate(_) | DeckId::Load(_) => None,
            DeckId::Boat => config.has_boat().then(|| {
                let top = config.terrain.water_level + config.boat.deck_height;
                (point(config.boat.x.unwrap_or(self.boat_x), top), config.boat.length)
            }),
        }
    }

    /// The rocket's centre when the player gets the controls.
    pub fn start(&self, config: &Constants) -> Point {
        let deck = config.start.on.as_ref().and_then(|name| self.deck(config, DeckId::named(name, config)?));
        match deck {
            Some((top, _)) => top + point(0.0, config.rocket.height / 2.0),
            None => point(config.start.x.unwrap_or(self.start.x), config.start.y.unwrap_or(self.start.y)),
        }
    }

    pub fn start_velocity(&self, config: &Constants) -> Point {
        let start = &config.start;
        if config.has_boost() {
            self.start_velocity
        } else {
            [start.vx, start.vy].map(Option::unwrap_or_default).into()
        }
    }
}
