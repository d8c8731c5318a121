//! The line that a first guess follows.

use crate::budget::Budget;
use crate::flight::{DeckId, Flight};
use crate::geometry::{Point, between, distance, polygon};
use crate::pilot::course;

/// A line through the air, from the rocket to a deck.
pub(super) struct AirPath {
    points: Vec<Point>,
}

impl AirPath {
    /// Finds a line to the deck round any obstacles, or a straight one if no course is found.
    pub fn to(id: DeckId, flight: &Flight, budget: &Budget) -> Self {
        let (rocket, deck) = (flight.rocket(), flight.world().deck(id, flight.clock()));
        let course = course::find(flight.world(), rocket, id, flight.clock(), budget);
        let mut points = course.unwrap_or_else(|| vec![rocket.centre()]);
        let x = deck.deck().nearest_to(points[points.len() - 1].x);
        points.push(Point { x, y: deck.y + flight.config().rocket.height / 2.0 });
        Self { points }
    }

    fn pieces(&self) -> impl Iterator<Item = (Point, Point)> {
        self.points.windows(2).map(|pair| (pair[0], pair[1]))
    }

    /// The length of the line, in metres.
    pub fn length(&self) -> f64 {
        self.pieces().map(|(from, to)| distance(from, to)).sum()
    }

    /// The point a fraction of the way along.
    pub fn at(&self, fraction: f64) -> Point {
        let mut left = fraction * self.length();
        for (from, to) in self.pieces() {
            let length = distance(from, to);
            if left < length {
                return between(from, to, left / length);
            }
            left -= length;
        }
        self.points[self.points.len() - 1]
    }

    /// Whether going straight between two points skips a long part of the line, as going through a wall does.
    /// Clipping a corner skips little.
    pub fn is_short_cut(&self, from: Point, to: Point, budget: &Budget) -> bool {
        /// A short cut skips a part of the line that is more than this many times its own length.
        const MIN_SAVING: f64 = 3.0;
        budget.spend(self.points.len() as u64 / 2);
        (self.progress(to) - self.progress(from)).abs() > MIN_SAVING * distance(from, to)
    }

    /// The distance along the line to the point on it that is nearest to `at`, in metres.
    fn progress(&self, at: Point) -> f64 {
        let pieces = self.pieces().scan(0.0, |gone, (from, to)| {
            let nearest = polygon::nearest_on_side([from, to], at);
            let before = std::mem::replace(gone, *gone + distance(from, to));
            Some((distance(at, nearest), before + distance(from, nearest)))
        });
        pieces.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(0.0, |(_, along)| along)
    }

    /// The total angle that the line turns through, in radians. It is measured on long chords, to ignore small zigzags.
    pub fn winding(&self) -> f64 {
        const CHORDS: u32 = 40;
        let points: Vec<_> =
            (0..=CHORDS).map(|index| self.at(f64::from(index) / f64::from(CHORDS))).collect();
        let steps = || points.windows(2).map(|pair| pair[1] - pair[0]);
        let turn = |(a, b): (Point, Point)| libm::atan2(a.cross(b), a.dot(b)).abs();
        steps().zip(steps().skip(1)).map(turn).sum()
    }
}
