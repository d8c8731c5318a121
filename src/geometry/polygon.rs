//! Polygons and polylines. Their corners may be [`Point`]s, or the `[x, y]` pairs of a config.

use super::{BoundingBox, Point, Span, between, distance};
use crate::physics::lerp;

pub(crate) trait Corner: Copy + Into<Point> {}

impl<T: Copy + Into<Point>> Corner for T {}

/// Each side of a polygon, with the last corner joined to the first.
pub(crate) fn sides(corners: &[impl Corner]) -> impl Iterator<Item = [Point; 2]> + Clone {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| [from.into(), to.into()])
}

/// A polygon's area in square metres, which is positive if its corners run anticlockwise.
pub(crate) fn signed_area(corners: &[impl Corner]) -> f64 {
    sides(corners).map(|[from, to]| turn(corners[0].into(), from, to)).sum::<f64>() / 2.0
}

/// The height at `x` of a side that is not vertical.
pub(crate) fn height_at([from, to]: [Point; 2], x: f64) -> f64 {
    if x == to.x { to.y } else { lerp(from.y, to.y, (x - from.x) / (to.x - from.x)) }
}

/// The heights at which a polygon's outline crosses the vertical line at `x`, in no particular order.
pub(crate) fn heights_at(corners: &[impl Corner], x: f64) -> impl Iterator<Item = f64> {
    sides(corners).filter(move |[from, to]| (from.x <= x) != (to.x <= x)).map(move |side| height_at(side, x))
}

/// Whether a point is inside a polygon. A point on its top is outside, and one on its underside is inside.
pub(crate) fn contains(corners: &[impl Corner], at: Point) -> bool {
    heights_at(corners, at.x).filter(|&height| height > at.y).count() % 2 == 1
}

/// Finds two sides that meet and are not neighbours, and gives the index of the first corner of each.
/// A corner that is given twice in a row counts once.
pub(crate) fn crossing(corners: &[impl Corner]) -> Option<[usize; 2]> {
    struct SweptSide {
        /// The side's index when sides of zero length are not counted.
        rank: usize,
        corner: usize,
        ends: [Point; 2],
        bounds: BoundingBox,
    }
    let mut all: Vec<_> = sides(corners)
        .enumerate()
        .filter(|(_, [from, to])| from != to)
        .enumerate()
        .map(|(rank, (corner, [a, b]))| {
            let span = Span { left: a.x.min(b.x), right: a.x.max(b.x) };
            SweptSide {
                rank,
                corner,
                ends: [a, b],
                bounds: BoundingBox { span, bottom: a.y.min(b.y), top: a.y.max(b.y) },
            }
        })
        .collect();
    // In order of their left ends, each side need only be tried against those that start before it ends.
    all.sort_by(|a, b| a.bounds.span.left.total_cmp(&b.bounds.span.left));
    all.iter().enumerate().find_map(|(index, a)| {
        let meets = |b: &&SweptSide| {
            a.bounds.meets(b.bounds)
                && ![1, all.len() - 1].contains(&a.rank.abs_diff(b.rank))
                && straddles(a.ends, b.ends)
                && straddles(b.ends, a.ends)
        };
        let b =
            all[index + 1..].iter().take_while(|b| b.bounds.span.left <= a.bounds.span.right).find(meets)?;
        Some([a.corner.min(b.corner), a.corner.max(b.corner)])
    })
}

/// The point at which two sides cross. The caller must know that they do.
pub(crate) fn intersection([a, b]: [Point; 2], [c, d]: [Point; 2]) -> Point {
    let [before, after] = [a, b].map(|end| turn(c, d, end).abs());
    between(a, b, before / (before + after).max(f64::MIN_POSITIVE))
}

/// Whether the second side has an end on each side of the first one's line, or on it.
fn straddles([from, to]: [Point; 2], [a, b]: [Point; 2]) -> bool {
    turn(from, to, a) * turn(from, to, b) <= 0.0
}

/// A number that is positive if `c` is to the left of the line from `a` to `b`.
fn turn(a: Point, b: Point, c: Point) -> f64 {
    (b - a).cross(c - a)
}

pub(crate) fn nearest_on_side([from, to]: [Point; 2], at: Point) -> Point {
    let along = to - from;
    between(from, to, ((at - from).dot(along) / along.dot(along).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0))
}

/// The height at `x` of a polyline whose points run from left to right. The line is level beyond its ends.
pub(crate) fn height_along(points: &[impl Corner], x: f64) -> f64 {
    let (before, after) = points.split_at(points.partition_point(|&at| at.into().x <= x));
    match [before.last(), after.first()].map(|end| end.map(|&end| end.into())) {
        [Some(from), Some(to)] => height_at([from, to], x),
        [Some(end), None] | [None, Some(end)] => end.y,
        [None, None] => 0.0,
    }
}

/// Simplifies a polyline by the Douglas-Peucker method. No point that is left out is farther than `tolerance` from
/// the result.
pub(crate) fn simplify(line: &[Point], tolerance: f64) -> Vec<Point> {
    /// A run of more points than this is not split near its ends, so that a saw-tooth does not take quadratic time.
    const LONG_RUN: usize = 1000;
    let (mut kept, mut from) = (Vec::from_iter(line.first().copied()), 0);
    let mut ends = Vec::from_iter(line.len().checked_sub(1).filter(|&last| last > 0));
    while let Some(&to) = ends.last() {
        let error =
            |index: usize| distance(line[index], nearest_on_side([line[from], line[to]], line[index]));
        match (from + 1..to).map(|index| (index, error(index))).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((farthest, error)) if error > tolerance => {
                let margin = if to - from > LONG_RUN { (to - from) / 16 } else { 0 };
                ends.push(farthest.clamp(from + margin, to - margin));
            }
            _ => {
                kept.push(line[to]);
                ends.pop();
                from = to;
            }
        }
    }
    kept
}
/// Whether the polygon with these sides is in a box, or touches it. The box may have no width.
pub(crate) fn meets_box(sides: impl Iterator<Item = [Point; 2]>, area: BoundingBox) -> bool {
    let BoundingBox { span, bottom, top } = area;
    // If no side crosses the box, it is wholly inside the polygon or wholly outside, and one corner tells which.
    let mut is_inside = false;
    for [from, to] in sides {
        let ends @ [left, right] = if from.x <= to.x { [from, to] } else { [to, from] };
        if right.x < span.left || left.x > span.right {
            continue;
        }
        let [a, b] = match left.x == right.x {
            true => [left.y, right.y],
            false => [span.left.max(left.x), span.right.min(right.x)].map(|x| height_at(ends, x)),
        };
        if a.min(b) <= top && a.max(b) >= bottom {
            return true;
        }
        is_inside ^= left.x <= span.left && span.left < right.x && a < bottom;
    }
    is_inside
}

/// Whether two straight lines cross or touch, other than by lying along each other.
pub(crate) fn lines_cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let splits = |from: Point, to: Point, ends: [Point; 2]| {
        let [one, other] = ends.map(|end| (to - from).cross(end - from));
        one * other <= 0.0 && one != other
    };
    splits(a, b, [c, d]) && splits(c, d, [a, b])
}
