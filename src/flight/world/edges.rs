//! The outlines of the world as they are drawn. A bump takes its direction from them, and a load rolls on them.

use super::World;
use crate::flight::mover::Placement;
use crate::flight::{DeckId, WALL_M};
use crate::geometry::{BoundingBox, Point, Span, point};

/// How far a boat's sides reach below its deck, in metres. This is deeper than any wave.
const HULL_DEPTH_M: f64 = 2000.0;

/// One straight piece of the outline of something solid.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    /// The solid is on the left of the way from the first end to the second.
    pub ends: [Point; 2],
    /// The velocity of each end, in m/s.
    velocities: [Point; 2],
    /// The deck that this is the top of, if it is.
    pub top_of: Option<DeckId>,
}

impl Edge {
    fn still(ends: [Point; 2]) -> Self {
        Self { ends, velocities: [Point::ZERO; 2], top_of: None }
    }

    fn moving(ends: [Point; 2], placement: Placement) -> Self {
        Self { ends, velocities: ends.map(|end| placement.velocity_at(end)), top_of: None }
    }

    /// The direction straight out of the solid, or `None` for an edge with no length.
    pub fn normal(&self) -> Option<Point> {
        (self.ends[1] - self.ends[0]).turned_right().direction()
    }

    /// The velocity of the part of the edge that is nearest to a point, in m/s.
    pub fn velocity_near(&self, at: Point) -> Point {
        let [first, second] = self.velocities;
        first + (second - first) * at.fraction_along(self.ends)
    }
}

impl World {
    /// Shows `visit` every edge of the ground, a rock or a deck that reaches into a box, and some more than once.
    /// Returns how many edges were looked at.
    pub(in crate::flight) fn visit_edges(
        &self,
        area: BoundingBox,
        time: f64,
        mut visit: impl FnMut(Edge),
    ) -> u64 {
        let (solids, mut count) = (&self.solids, 0);
        let mut offer = |edge: Edge| {
            count += 1;
            if BoundingBox::of(edge.ends).meets(area) {
                visit(edge);
            }
        };
        if area.bottom <= self.terrain.ceiling(area.span.inset(-2.0)) {
            self.visit_ground(area.span, |ends| offer(Edge::still(ends)));
        }
        if let Some(rocks) = solids.rocks.as_ref().filter(|_| solids.is_near_a_rock(area)) {
            rocks.sides_over(area.span).map(Edge::still).for_each(&mut offer);
        }
        for (rock, placement) in solids.moving_rocks_near(area, time) {
            rock.sides(placement).for_each(|ends| offer(Edge::moving(ends, placement)));
        }
        let is_near = |deck: &DeckId| {
            self.pad(*deck).map_or(area.bottom <= self.sea_ceiling, |pad| solids.pad_range(pad).meets(area))
        };
        for id in self.decks().filter(is_near) {
            let deck = self.deck(id, time);
            let depth = self.pad(id).map_or(HULL_DEPTH_M, |pad| pad.y - pad.slab().bottom);
            let [left, right] = [deck.deck().left, deck.deck().right].map(|x| point(x, deck.deck_y(x)));
            let corners = [right, left, left - point(0.0, depth), right - point(0.0, depth), right];
            for (side, pair) in corners.windows(2).enumerate() {
                let ends = [pair[0], pair[1]];
                let velocities = ends.map(|end| point(deck.vx, deck.deck_vy(end.x)));
                offer(Edge { ends, velocities, top_of: (side == 0).then_some(id) });
            }
        }
        count
    }

    /// The ground's straight slopes over a span: those of `terrain.points`, or else those between the columns' middles.
    fn visit_ground(&self, span: Span, mut visit: impl FnMut([Point; 2])) {
        let columns = self.columns(span.inset(-1.5));
        let given = self.config.terrain.points.as_deref().unwrap_or_default();
        let (first, last) = (
            given.partition_point(|&[x, _]| x < span.left),
            given.partition_point(|&[x, _]| x <= span.right),
        );
        // Points that are packed more tightly than the columns cannot be seen, and would only cost time.
        if !given.is_empty() && last - first <= 2 * columns.len() + 2 {
            let level_from = |index: usize, x: f64| point(x, given[index][1]);
            let before = first
                .checked_sub(1)
                .map_or_else(|| level_from(0, span.left - 1.0), |index| given[index].into());
            let after =
                given.get(last).map_or_else(|| level_from(last - 1, span.right + 1.0), |&at| at.into());
            let points = given[first..last].iter().map(|&at| Point::from(at)).chain([after]);
            let mut left = before;
            points.for_each(|right| visit([right, std::mem::replace(&mut left, right)]));
        } else {
            let middle =
                |column: isize| point(column as f64 + 0.5, self.ground()[self.nearest_column(column as f64)]);
            for column in columns.start as isize - 1..columns.end as isize {
                let [left, right] = [middle(column), middle(column + 1)];
                if (right.y - left.y).abs() > WALL_M {
                    let [top_right, top_left] = [right, left].map(|end| point(left.x + 0.5, end.y));
                    [[right, top_right], [top_right, top_left], [top_left, left]]
                        .into_iter()
                        .for_each(&mut visit);
                } else {
                    visit([right, left]);
                }
            }
        }
    }

    /// The greatest speed of any deck or rock that may come into a box between two times, in m/s.
    pub(in crate::flight) fn top_speed_near(&self, area: BoundingBox, times: [f64; 2]) -> f64 {
        let boat =
            (self.has_boat() && area.bottom <= self.sea_ceiling).then(|| self.deck_range(DeckId::Boat));
        let movers = self
            .solids
            .movers_near(area)
            .filter(|&mover| self.solids.mover_may_reach(mover, area, times, false));
        let movers = movers.map(|mover| self.solids.movers()[mover].top_speed);
        movers.fold(boat.map_or(0.0, |boat| boat.speed + boat.heave_speed), f64::max)
    }
}
