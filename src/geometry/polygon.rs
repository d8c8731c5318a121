//! Polygons and open lines, given as `[x, y]` corners.

use crate::physics::lerp;

type Corner = [f64; 2];

/// Each side, with the last corner joined to the first.
pub(crate) fn sides(corners: &[Corner]) -> impl Iterator<Item = [Corner; 2]> + Clone {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// Positive if the corners run anticlockwise, m².
pub(crate) fn signed_area(corners: &[Corner]) -> f64 {
    sides(corners).map(|[from, to]| turn(corners[0], from, to)).sum::<f64>() / 2.0
}

/// The height of a side that is not vertical, at `x`.
pub(crate) fn height_at([[x0, y0], [x1, y1]]: [Corner; 2], x: f64) -> f64 {
    if x == x1 { y1 } else { lerp(y0, y1, (x - x0) / (x1 - x0)) }
}

/// Whether there is some of the polygon just above a point.
pub(crate) fn covers(corners: &[Corner], [x, y]: Corner) -> bool {
    let is_above = |side: &[Corner; 2]| (side[0][0] <= x) != (side[1][0] <= x) && height_at(*side, x) > y;
    sides(corners).filter(is_above).count() % 2 == 1
}

/// The first corners of two sides that meet and are not neighbours. A corner given twice in a row counts once.
pub(crate) fn crossing(corners: &[Corner]) -> Option<[usize; 2]> {
    struct Side {
        /// Among the sides that have a length.
        rank: usize,
        corner: usize,
        ends: [Corner; 2],
        low: Corner,
        high: Corner,
    }
    let mut all: Vec<_> = sides(corners)
        .enumerate()
        .filter(|(_, [from, to])| from != to)
        .enumerate()
        .map(|(rank, (corner, [a, b]))| {
            let (low, high) = ([a[0].min(b[0]), a[1].min(b[1])], [a[0].max(b[0]), a[1].max(b[1])]);
            Side { rank, corner, ends: [a, b], low, high }
        })
        .collect();
    // In order of their left ends, each side need only be tried against those that start before it ends.
    all.sort_by(|a, b| a.low[0].total_cmp(&b.low[0]));
    all.iter().enumerate().find_map(|(index, a)| {
        let meets = |b: &&Side| {
            a.low[1] <= b.high[1]
                && b.low[1] <= a.high[1]
                && ![1, all.len() - 1].contains(&a.rank.abs_diff(b.rank))
                && straddles(a.ends, b.ends)
                && straddles(b.ends, a.ends)
        };
        let b = all[index + 1..].iter().take_while(|b| b.low[0] <= a.high[0]).find(meets)?;
        Some([a.corner.min(b.corner), a.corner.max(b.corner)])
    })
}

/// Whether the second side has an end on each side of the first one's line, or on it.
fn straddles([from, to]: [Corner; 2], [a, b]: [Corner; 2]) -> bool {
    turn(from, to, a) * turn(from, to, b) <= 0.0
}

/// Positive if `c` is to the left of the line from `a` to `b`.
fn turn(a: Corner, b: Corner, c: Corner) -> f64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

/// The height at `x` of an open line whose points run from left to right. It is level beyond its ends.
pub(crate) fn height_along(points: &[Corner], x: f64) -> f64 {
    let (before, after) = points.split_at(points.partition_point(|&[at, _]| at <= x));
    match (before.last(), after.first()) {
        (Some(&[x0, y0]), Some(&[x1, y1])) => lerp(y0, y1, (x - x0) / (x1 - x0)),
        (Some(&[_, y]), None) | (None, Some(&[_, y])) => y,
        (None, None) => 0.0,
    }
}
