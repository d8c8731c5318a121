//! Edits to the ground, which is converted to a list of movable points when it is first changed.

use super::{Part, tidy};
use crate::config::Constants;
use crate::flight::Terrain;
use crate::geometry::polygon::simplify;
use crate::geometry::{BoundingBox, Point, point};

/// How far the simplified outline may be from the original column heights, in metres.
const TOLERANCE_M: f64 = 0.5;
/// A level stretch of at least this many columns is kept exactly level, because a launch needs level ground.
const LEVEL_COLUMNS: usize = 4;

/// The least room between a stroke and the old ground beside it, in tolerances of the stroke.
const GAP_TOLERANCES: f64 = 4.0;

/// The seed of the flight that is shown.
pub(super) fn seed(config: &Constants) -> u64 {
    config.mission.seed.unwrap_or(1)
}

/// Converts generated ground or a list of heights to points. Shores and the ground under pad ends keep their heights.
pub(super) fn to_points(config: &mut Constants) -> &mut Vec<[f64; 2]> {
    let points = config
        .terrain
        .points
        .take()
        .unwrap_or_else(|| trace_outline(config).into_iter().map(Point::into).collect());
    config.terrain.heights = None;
    config.terrain.points.insert(points)
}

pub(super) fn trace_outline(config: &Constants) -> Vec<Point> {
    let terrain = Terrain::new(config, seed(config));
    let (heights, water) = (terrain.heights(), config.terrain.water_level);
    let last = heights.len() - 1;
    let mut fixed = vec![0, last];
    let shores = (0..last).filter(|&column| (heights[column] < water) != (heights[column + 1] < water));
    fixed.extend(shores.flat_map(|column| [column, column + 1]));
    let under_pads = config.pads.iter().map(|pad| pad.span().columns_within());
    fixed.extend(
        under_pads.flat_map(|under| [under.start, under.end.saturating_sub(1)]).map(|end| end.min(last)),
    );
    let mut start = 0;
    for run in heights.chunk_by(|a, b| a == b) {
        if run.len() >= LEVEL_COLUMNS {
            fixed.extend([start, start + run.len() - 1]);
        }
        start += run.len();
    }
    fixed.sort_unstable();
    fixed.dedup();

    // Round down so that no pad is buried, but never so far that dry ground ends up below the water.
    let top = |column: usize| {
        let height = tidy((heights[column] * 10.0 + 1e-9).floor() / 10.0);
        point(column as f64 + 0.5, if heights[column] >= water { height.max(water) } else { height })
    };
    let mut points = vec![top(0)];
    for ends in fixed.windows(2) {
        points.extend(&simplify(&(ends[0]..=ends[1]).map(top).collect::<Vec<_>>(), TOLERANCE_M)[1..]);
    }
    points
}

pub(super) fn add_point(config: &mut Constants, at: Point) -> Part {
    let (at, points) = (clamp_to_world(config, at), to_points(config));
    let index = points.partition_point(|&[x, _]| x <= at.x);
    points.insert(index, at.into());
    Part::GroundPoint(index)
}

/// Moves a ground point, keeping its x between those of its neighbours.
pub(super) fn move_point(config: &mut Constants, index: usize, to: Point) {
    let width = f64::from(config.world.width);
    let points = to_points(config);
    let x = points[index][0];
    let left = index.checked_sub(1).map_or(x.min(0.0), |before| points[before][0]);
    points[index] = [to.x.clamp(left, points.get(index + 1).map_or(x.max(width), |after| after[0])), to.y];
}

/// Replaces the ground under a stroke with that stroke. Where the stroke doubles back, the later part wins.
pub(super) fn draw(config: &mut Constants, stroke: &[Point], tolerance: f64) {
    let mut stroke: Vec<_> =
        simplify(stroke, tolerance).into_iter().map(|at| clamp_to_world(config, at)).collect();
    // Old ground that is left just beyond the stroke would make a thin cliff. So a stroke that stops near an edge of
    // the world runs on to it, and old points near its ends give way.
    let (gap, width) = (GAP_TOLERANCES * tolerance, f64::from(config.world.width));
    for at in &mut stroke {
        at.x = [0.0, width].into_iter().find(|edge| (edge - at.x).abs() <= gap).unwrap_or(at.x);
    }
    let covered = BoundingBox::of(stroke.iter().copied()).span;
    let points = to_points(config);
    if covered.length() > 0.0 {
        points.retain(|&[x, _]| covered.distance_to(x) == 0.0 || covered.distance_to(x) > gap);
    }
    for pair in stroke.windows(2) {
        let [left, right] = if pair[0].x <= pair[1].x { [pair[0], pair[1]] } else { [pair[1], pair[0]] };
        let under =
            points.partition_point(|&[x, _]| x < left.x)..points.partition_point(|&[x, _]| x <= right.x);
        points.splice(under, [left.into(), right.into()]);
    }
}

fn clamp_to_world(config: &Constants, at: Point) -> Point {
    point(at.x.clamp(0.0, config.world.width.into()), at.y).map(tidy)
}
