//! The line that a first guess follows.

use super::path_lengths::PathLengths;
use crate::budget::Budget;
use crate::flight::{DeckId, Flight};
use crate::geometry::{Point, between, distance};
use crate::pilot::course;

/// A line through the air, from the rocket to a deck.
pub(in crate::pilot::planner) struct Line {
    points: Vec<Point>,
}

impl Line {
    /// Round whatever is in the way, or straight if no way is found.
    pub fn to(id: DeckId, flight: &Flight, paths: Option<&PathLengths>, budget: &Budget) -> Self {
        let (rocket, deck) = (flight.rocket(), flight.world().deck(id, flight.clock()));
        let mut points = vec![rocket.centre()];
        points.extend(match paths {
            Some(paths) => paths.roomy_from(points[0]),
            // This one finds gaps that are too narrow for the grid.
            None => course::find(flight.world(), rocket, id, flight.clock(), budget).unwrap_or_default(),
        });
        let x = deck.deck().nearest_to(points[points.len() - 1].x);
        points.push(Point { x, y: deck.y + flight.config().rocket.height / 2.0 });
        Self { points }
    }

    fn pieces(&self) -> impl Iterator<Item = (Point, Point)> {
        self.points.windows(2).map(|pair| (pair[0], pair[1]))
    }

    /// m.
    pub fn length(&self) -> f64 {
        self.pieces().map(|(from, to)| distance(from, to)).sum()
    }

    /// The point a share of the way along.
    pub fn at(&self, share: f64) -> Point {
        let mut left = share * self.length();
        for (from, to) in self.pieces() {
            let length = distance(from, to);
            if left < length {
                return between(from, to, left / length);
            }
            left -= length;
        }
        self.points[self.points.len() - 1]
    }

    /// All its turns added up, without the small ones of a grid, in radians.
    pub fn winding(&self) -> f64 {
        const CHORDS: u32 = 40;
        let points: Vec<_> =
            (0..=CHORDS).map(|index| self.at(f64::from(index) / f64::from(CHORDS))).collect();
        let steps =
            || points.windows(2).map(|pair| Point { x: pair[1].x - pair[0].x, y: pair[1].y - pair[0].y });
        let turn = |(a, b): (Point, Point)| libm::atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y).abs();
        steps().zip(steps().skip(1)).map(turn).sum()
    }
}
