//! The broad phase close to a surface: whether a moving outline is sure to stay above every column under it.
//!
//! A run of columns is cleared at once if the outline's lowest point over it is above the highest that the surface
//! gets there. Otherwise each half is tried, so a large rocket with one corner near the ground costs little.

use std::cell::Cell;
use std::ops::Range;

use crate::flight::outline::Outline;
use crate::flight::scene::Scene;
use crate::flight::{Boat, DeckId, World, work};
use crate::geometry::{ROUNDING_M, Span};
use crate::physics::wrap_degrees;

/// The outline at the start of a move, and the farthest that any point of it travels in each direction, in metres.
#[derive(Clone, Copy, Debug)]
pub(super) struct SweptOutline {
    outline: Outline,
    leftward: f64,
    rightward: f64,
    downward: f64,
    upward: f64,
}

impl SweptOutline {
    pub fn between(from: &Scene, to: &Scene) -> Self {
        let (dx, dy, swing) = (to.rocket.x - from.rocket.x, to.rocket.y - from.rocket.y, swing(from, to));
        // Add no margin when the rocket moves straight up or down, so that it is still clear exactly on an edge.
        let spare = if dx == 0.0 && swing == 0.0 { 0.0 } else { swing + ROUNDING_M };
        Self {
            outline: from.outline(),
            leftward: (-dx).max(0.0) + spare,
            rightward: dx.max(0.0) + spare,
            downward: (-dy).max(0.0) + swing + ROUNDING_M,
            upward: dy.max(0.0) + swing + ROUNDING_M,
        }
    }

    pub fn span(&self) -> Span {
        let span = self.outline.span();
        Span { left: span.left - self.leftward, right: span.right + self.rightward }
    }

    pub fn bottom(&self) -> f64 {
        self.outline.bottom() - self.downward
    }

    pub fn top(&self) -> f64 {
        self.outline.top() + self.upward
    }

    /// The lowest height that the outline reaches over a span during the move, in metres.
    fn underside(&self, span: Span) -> f64 {
        let passing = Span { left: span.left - self.rightward, right: span.right + self.leftward };
        self.outline.lowest_over(passing.inset(-ROUNDING_M)) - self.downward
    }
}

/// The farthest that turning moves any part of the rocket between two scenes, in metres.
pub(super) fn swing(from: &Scene, to: &Scene) -> f64 {
    let size = &from.world.config().rocket;
    wrap_degrees(to.rocket.tilt - from.rocket.tilt).abs().to_radians() * (size.width + size.height) / 2.0
}

/// Whether the outline is sure to stay above the ground, the water and the boat all the way between two scenes.
pub(super) fn is_clear(shape: &SweptOutline, from: &Scene, to: &Scene, work: &Cell<u64>) -> bool {
    let (world, time, duration) = (from.world, from.time, to.time - from.time);
    let deck = (world.has_boat() && shape.bottom() <= world.sea_ceiling).then(|| {
        work.update(|work| work + work::BOAT);
        SweptDeck::new(world, time, duration)
    });
    let rests_on_boat =
        to.rocket.resting_on() == Some(DeckId::Boat) && from.rocket.resting_on() == Some(DeckId::Boat);
    Clearance { shape, world, time, duration, deck, rests_on_boat, work }
        .clears(world.terrain.columns(shape.span()))
}

struct Clearance<'a> {
    shape: &'a SweptOutline,
    world: &'a World,
    /// When the move begins and how long it takes, in seconds.
    time: f64,
    duration: f64,
    /// The boat's deck. It is `None` if there is no boat, or if the rocket is above both the boat and the waves.
    deck: Option<SweptDeck>,
    /// The rules ignore the deck that the rocket stands on, however near it is.
    rests_on_boat: bool,
    work: &'a Cell<u64>,
}

impl Clearance<'_> {
    fn clears(&self, columns: Range<usize>) -> bool {
        let Range { start, end } = columns;
        let middle = start.midpoint(end);
        columns.is_empty()
            || self.clears_at_once(columns)
            || (middle > start && self.clears(start..middle) && self.clears(middle..end))
    }

    /// Tests a whole run of columns against an upper bound on each part of [`World::surface`]: deck, ground and water.
    fn clears_at_once(&self, columns: Range<usize>) -> bool {
        self.work.update(|work| work + work::UNDERSIDE);
        let span = Span { left: columns.start as f64, right: columns.end as f64 };
        let (lowest, middles) = (self.shape.underside(span), span.inset(0.5));
        if self.shape.bottom() > self.world.sea_ceiling {
            return lowest > self.world.terrain.top(span);
        }
        if let Some(deck) = &self.deck {
            if !self.rests_on_boat && lowest <= deck.highest_over(middles) {
                return false;
            }
            if deck.always_covers(middles) {
                return true;
            }
        }
        let (ground, level) = (self.world.terrain.top(span), self.world.config().terrain.water_level);
        let is_dry = columns.len() == 1 && ground >= level;
        lowest > ground
            && (is_dry || lowest > level + self.world.sea.reach || self.clears_waves(lowest, middles))
    }

    fn clears_waves(&self, lowest: f64, span: Span) -> bool {
        self.work.update(|work| work + work::WAVES);
        lowest > self.world.sea.highest(span, self.time, self.duration)
    }
}

/// The boat's deck at the start of a move, and the most that the deck can change during the move.
struct SweptDeck {
    boat: Boat,
    /// The farthest that the boat sails, and that any part of its deck rises, in metres.
    sailed: f64,
    rise: f64,
    /// How far the deck extends sideways from its middle, at its steepest and at its flattest, in metres.
    least_reach: f64,
    most_reach: f64,
}

impl SweptDeck {
    fn new(world: &World, time: f64, duration: f64) -> Self {
        let (boat, cruise) = (world.boat(time), world.course.cruise);
        let half = boat.length / 2.0;
        let rise = world.sea.fastest_deck_rise(boat.length, cruise) * duration;
        let reach = |slope: f64| half / (1.0 + slope * slope).sqrt();
        Self {
            boat,
            sailed: cruise * duration + ROUNDING_M,
            rise,
            least_reach: reach(boat.slope.abs() + rise / half),
            most_reach: reach((boat.slope.abs() - rise / half).max(0.0)),
        }
    }

    fn always_covers(&self, span: Span) -> bool {
        let covered = Span::around(self.boat.x, self.least_reach - self.sailed);
        span.left > covered.left && span.right < covered.right
    }

    /// The highest that the deck can get over a span, or minus infinity if the deck never comes there.
    fn highest_over(&self, span: Span) -> f64 {
        let (passing, deck) = (span.inset(-self.sailed), Span::around(self.boat.x, self.most_reach));
        let (left, right) = (passing.left.max(deck.left), passing.right.min(deck.right));
        if left > right {
            return f64::NEG_INFINITY;
        }
        self.boat.deck_y(left).max(self.boat.deck_y(right)) + self.rise
    }
}
