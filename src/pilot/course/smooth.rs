//! Smooths the corners of a path with the elastic band method. Each point is kept inside a box that is free of
//! obstacles.

use super::FreeSpace;
use crate::geometry::{Point, between, distance, point};

/// How many times the band is respaced and its boxes are measured again.
const ROUNDS: usize = 3;
/// The number of passes in each round that shorten the band.
const TIGHTENINGS: usize = 24;
/// The number of passes after those that spread out the band's bends.
const UNBENDINGS: usize = 40;
/// The fraction of its clearance that a point in a tight place may give up in one round.
const YIELDED_FRACTION: f64 = 0.15;
/// Roughly the most points in a band. A path that needs more is left with its corners.
const MAX_POINTS: usize = 4000;

/// Where a point of the band may go.
struct ClearBox {
    centre: Point,
    /// Half the side of the box, in metres.
    reach: f64,
}

pub(super) fn smooth(space: &FreeSpace, mut points: Vec<Point>) -> Vec<Point> {
    for _ in 0..ROUNDS {
        let Some(spaced) = respace(space, &points) else { break };
        points = spaced;
        let last = points.len() - 1;
        let threes = points.windows(3).take_while(|_| !space.budget.is_spent());
        let boxes: Vec<_> = threes.map(|three| clear_box(space, three)).collect();
        for pass in 0..TIGHTENINGS + UNBENDINGS {
            for (index, ClearBox { centre, reach }) in (1..).zip(&boxes) {
                let mut to = between(points[index - 1], points[index + 1], 0.5);
                if pass >= TIGHTENINGS && (2..last - 1).contains(&index) {
                    // Move the point onto the cubic through its four neighbours.
                    to = between(to, between(points[index - 2], points[index + 2], 0.5), -1.0 / 3.0);
                }
                points[index] = Point {
                    x: to.x.clamp(centre.x - reach, centre.x + reach),
                    y: to.y.clamp(centre.y - reach, centre.y + reach),
                };
            }
        }
    }
    points
}

/// Resamples a path so that its points are about half their clearance apart. Returns `None` if that takes too many
/// points or too much work.
fn respace(space: &FreeSpace, points: &[Point]) -> Option<Vec<Point>> {
    let step_from = |at: Point| (space.room(at) / 2.0).max(space.cell / 2.0);
    let (mut spaced, mut step) = (vec![points[0]], step_from(points[0]));
    let mut to_next = step;
    for pair in points.windows(2) {
        let length = distance(pair[0], pair[1]);
        while to_next < length {
            let at = between(pair[0], pair[1], to_next / length);
            spaced.push(at);
            if spaced.len() > MAX_POINTS || space.budget.is_spent() {
                return None;
            }
            step = step_from(at);
            to_next += step;
        }
        to_next -= length;
    }
    if to_next > step / 2.0 && spaced.len() > 1 {
        spaced.pop();
    }
    spaced.extend(points.last());
    Some(spaced)
}

/// The box for the middle one of three points. In a tight place the box is shifted towards the middle of the gap.
fn clear_box(space: &FreeSpace, three: &[Point]) -> ClearBox {
    let [before, at, after] = [three[0], three[1], three[2]];
    let (mut centre, mut room) = (at, space.room(at));
    if room < space.ample_room {
        let sideways = 0.3 * room / distance(before, after).max(1e-9);
        for fraction in [sideways, -sideways] {
            let beside = Point {
                x: at.x + fraction * (after.y - before.y),
                y: at.y - fraction * (after.x - before.x),
            };
            let more = space.room(beside);
            if more > room && space.cost_per_metre(beside, more) < space.cost_per_metre(centre, room) {
                (centre, room) = (beside, more);
            }
        }
    }
    let reach = (room - space.ample_room).clamp(YIELDED_FRACTION * room, room / 2.0);
    // Shrink the box near a current, so that smoothing does not cut through a current that the search avoided.
    let cost_per_metre = space.cost_per_metre(centre, space.ample_room);
    let is_near_a_current = [point(-reach, 0.0), point(reach, 0.0), point(0.0, -reach), point(0.0, reach)]
        .into_iter()
        .any(|offset| space.cost_per_metre(centre + offset, space.ample_room) > cost_per_metre + 1.0);
    ClearBox { centre, reach: if is_near_a_current { reach / 4.0 } else { reach } }
}
