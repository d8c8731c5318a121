//! Turns the corners of a search into a curve: an elastic band, each of whose points is kept in a clear box.

use super::FreeSpace;
use crate::geometry::{Point, between, distance, point};

/// How often the boxes are measured anew.
const ROUNDS: usize = 3;
/// Passes that shorten the band, and then passes that spread its bends.
const TIGHTENINGS: usize = 24;
const UNBENDINGS: usize = 40;
/// The fraction of its room that a point may give up in one round where there is none to spare.
const YIELDED_FRACTION: f64 = 0.15;
/// About the most points in a band. A longer one keeps the corners of the search.
const MOST_POINTS: usize = 4000;

/// Where a point of the band may go.
struct ClearBox {
    centre: Point,
    /// Along either axis, m.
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
                    // Onto the cubic through its four neighbours.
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

/// The same line, with its points about half their room apart. `None` if that takes too many, or too much work.
fn respace(space: &FreeSpace, points: &[Point]) -> Option<Vec<Point>> {
    let step_from = |at: Point| (space.room(at) / 2.0).max(space.cell / 2.0);
    let (mut spaced, mut step) = (vec![points[0]], step_from(points[0]));
    let mut to_next = step;
    for pair in points.windows(2) {
        let length = distance(pair[0], pair[1]);
        while to_next < length {
            let at = between(pair[0], pair[1], to_next / length);
            spaced.push(at);
            if spaced.len() > MOST_POINTS || space.budget.is_spent() {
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

/// For the middle one of three points. In a tight place the box moves towards the middle of the gap.
fn clear_box(space: &FreeSpace, three: &[Point]) -> ClearBox {
    let [before, at, after] = [three[0], three[1], three[2]];
    let (mut centre, mut room) = (at, space.room(at));
    if room < space.ample {
        let sideways = 0.3 * room / distance(before, after).max(1e-9);
        for fraction in [sideways, -sideways] {
            let beside = Point {
                x: at.x + fraction * (after.y - before.y),
                y: at.y - fraction * (after.x - before.x),
            };
            let more = space.room(beside);
            if more > room && space.toll(beside, more) < space.toll(centre, room) {
                (centre, room) = (beside, more);
            }
        }
    }
    let reach = (room - space.ample).clamp(YIELDED_FRACTION * room, room / 2.0);
    // A current that the search went round is not to be cut through.
    let toll = space.toll(centre, space.ample);
    let is_near_a_current = [point(-reach, 0.0), point(reach, 0.0), point(0.0, -reach), point(0.0, reach)]
        .into_iter()
        .any(|offset| space.toll(centre + offset, space.ample) > toll + 1.0);
    ClearBox { centre, reach: if is_near_a_current { reach / 4.0 } else { reach } }
}
