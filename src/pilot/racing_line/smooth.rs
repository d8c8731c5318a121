//! Bends a path into a line with gentle curves, which keeps off the walls.

use super::itinerary::LegPath;
use super::room::Room;
use crate::budget::Budget;
use crate::geometry::{Point, between, distance};

/// The most points on one leg.
const MAX_POINTS: f64 = 150.0;
/// The number of times that each point is moved.
const ROUNDS: u32 = 200;
/// How strongly a point is drawn to the straight line between its neighbours, which makes the line shorter.
const TENSION: f64 = 0.03;
/// The [work](crate::flight::work) of moving one point once.
const MOVE_WORK: u64 = 2;

/// The points that stand for a leg's path, leaving out its start.
pub(super) fn resample(leg: &LegPath) -> Vec<Point> {
    let cell = leg.room.as_ref().map_or(0.0, |room| room.grid.cell);
    leg.path.spaced(leg.handling.size.max(2.5 * cell), MAX_POINTS)
}

/// One point of a line that is being smoothed.
pub(super) struct PathNode<'a> {
    pub at: Point,
    pub leg: &'a LegPath,
    /// For the end of a leg: where it belongs, and how many metres it may stray from there.
    pub tether: Option<(Point, f64)>,
}

/// Smooths the nodes between two places where the craft is at rest. The first and the last stay where they are.
pub(super) fn relax(nodes: &mut [PathNode], budget: &Budget) {
    budget.spend(u64::from(ROUNDS) * MOVE_WORK * nodes.len() as u64);
    let hazards: Vec<_> =
        nodes.iter().map(|node| node.leg.room.as_ref().map_or(0.0, |room| room.hazard(node.at))).collect();
    for _ in 0..ROUNDS {
        for index in 1..nodes.len() - 1 {
            let [before, here, after] = [index - 1, index, index + 1].map(|index| nodes[index].at);
            let middle = between(before, after, 0.5);
            // The point that bends the line least lies on the curve through its four nearest neighbours.
            let outer = nodes.get(index.wrapping_sub(2)).zip(nodes.get(index + 2));
            let bulge = outer.map_or(Point::ZERO, |(a, b)| (middle - between(a.at, b.at, 0.5)) * (1.0 / 3.0));
            let mut wanted = middle + bulge * (1.0 - TENSION);
            let PathNode { leg, tether, .. } = nodes[index];
            if let Some(room) = &leg.room {
                wanted = keep_clear(room, here, wanted, hazards[index]);
            }
            if let Some((anchor, slack)) = tether.filter(|&(anchor, slack)| distance(anchor, wanted) > slack)
            {
                wanted = between(anchor, wanted, slack / distance(anchor, wanted));
            }
            nodes[index].at = wanted;
        }
    }
}

/// Where a point at `here` may go instead of `wanted`: pushed off any wall, and never into a wall or more danger.
fn keep_clear(room: &Room, here: Point, wanted: Point, first_hazard: f64) -> Point {
    let margin = room.margin;
    let lack = (margin - room.clearance(wanted)).max(0.0);
    let pushed = if lack > 0.0 {
        wanted + room.away_from_walls(wanted) * (0.15 * lack * lack / margin).min(room.grid.cell)
    } else {
        wanted
    };
    let is_safe = room.clearance(pushed) >= room.clearance(here).min(room.grid.cell / 2.0)
        && room.hazard(pushed) <= 1.1 * first_hazard + 0.3;
    if is_safe { pushed } else { here }
}
