//! The ground and the rocks as polygons, in metres.

use earcut::Earcut;
use i_overlay::core::fill_rule::FillRule;
use i_overlay::float::simplify::SimplifyShape;

use super::convex::ConvexPolygon;
use super::stone::Stone;
use crate::app::paint::{Rect, Vec2, bounds, nearest_on, vec2};
use crate::app::view::place;
use crate::flight::{WALL_M, World};

/// How far the detailed area extends past the world's sides and below its lowest ground, in metres.
const MARGIN_M: f32 = 90.0;
/// Rocks count as tangled once this many pairs of sides are near each other. Campaign missions have a few hundred.
const MAX_NEAR_PAIRS: usize = 200_000;
/// Two sides count as near within this fraction of the world's longer side, which is about the size of a facet.
const NEAR_FRACTION: f32 = 0.002;

pub(super) struct LandShapes {
    /// The ground's profile from left to right. It continues far past both sides of the world.
    pub ground: Vec<Vec2>,
    /// The outline of each rock, anticlockwise.
    pub rocks: Vec<Vec<Vec2>>,
    /// The part of the world that is worth painting in detail.
    pub detailed: Rect,
    /// How far the ground extends past the detailed part, in metres, so that no window shows its end.
    pub beyond: f32,
    /// Whether the rocks have so many sides so close together that joining and shading them would take seconds.
    /// They are then painted flat, and are no part of the [surface](Self::surface).
    pub is_tangled: bool,
}

impl LandShapes {
    /// Builds the simplified shapes of the ground, and of the still rocks that are of the same material.
    /// No corner that is dropped lies more than `tolerance` metres from the result.
    pub fn of(world: &World, tolerance: f32) -> Self {
        let heights = world.ground();
        let width = heights.len() as f32;
        let beyond = 3.0 * width + 2000.0;
        let native = Stone::native_material(world.config().look.sky.landscape());
        let drawn: Vec<Vec<Vec2>> = world
            .config()
            .still_rocks()
            .filter(|rock| rock.material.is_none_or(|material| material == native))
            .map(|rock| rock.points.iter().map(|&[x, y]| place(x, y)).collect())
            .collect();

        let mut ground = simplify(&profile(heights), tolerance);
        let (first, last) = (heights[0] as f32, heights[heights.len() - 1] as f32);
        ground.insert(0, vec2(-MARGIN_M - beyond, first));
        ground.push(vec2(width + MARGIN_M + beyond, last));

        let mut rocks = Vec::new();
        for mut ring in drawn.iter().cloned() {
            ring.extend(ring.first().copied());
            // A rock that lies along a side of the world runs on past it, as the ground does.
            for edge in ring.windows(2).filter(|edge| edge[0].y != edge[1].y) {
                let sides =
                    [(-1.0, edge[0].x.max(edge[1].x) <= 0.0), (1.0, edge[0].x.min(edge[1].x) >= width)];
                for (side, _) in sides.into_iter().filter(|&(_, is_along)| is_along) {
                    let out = vec2(side * (MARGIN_M + beyond), 0.0);
                    rocks.push(vec![edge[0], edge[1], edge[1] + out, edge[0] + out]);
                }
            }
            let mut simple = simplify(&ring, tolerance);
            // A rock that is thinner than the tolerance can still be hit, so it is kept unsimplified.
            if simple.len() < 4 {
                simple = ring;
            }
            simple.pop();
            rocks.push(simple);
        }
        rocks.iter_mut().filter(|rock| twice_area(rock) < 0.0).for_each(|rock| rock.reverse());

        let levels = heights.iter().map(|&height| height as f32).chain(drawn.iter().flatten().map(|at| at.y));
        let (low, high) = levels.fold((f32::MAX, f32::MIN), |(low, high), y| (low.min(y), high.max(y)));
        let detailed = Rect::new(-MARGIN_M, low - MARGIN_M, width + 2.0 * MARGIN_M, high - low + MARGIN_M);
        let is_tangled = is_tangled(&rocks, &ground, NEAR_FRACTION * detailed.size().max_element());
        Self { ground, rocks, detailed, beyond, is_tangled }
    }

    /// One rock by itself, with no ground.
    pub fn of_rock(points: &[[f64; 2]]) -> Self {
        let mut ring: Vec<Vec2> = points.iter().map(|&[x, y]| place(x, y)).collect();
        if twice_area(&ring) < 0.0 {
            ring.reverse();
        }
        let (low, high) =
            ring.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        let (detailed, rocks) = (bounds([low - 1.0, high + 1.0]), vec![ring]);
        let is_tangled = is_tangled(&rocks, &[], NEAR_FRACTION * detailed.size().max_element());
        Self { ground: Vec::new(), rocks, detailed, beyond: 0.0, is_tangled }
    }

    /// The ground's height at `x`.
    pub fn ground_at(&self, x: f32) -> f32 {
        let next = self.ground.partition_point(|at| at.x < x).clamp(1, self.ground.len() - 1);
        let (from, to) = (self.ground[next - 1], self.ground[next]);
        from.lerp(to, ((x - from.x) / (to.x - from.x).max(1e-6)).clamp(0.0, 1.0)).y
    }

    pub fn ground_pieces(&self) -> impl Iterator<Item = ConvexPolygon> {
        let bottom = self.bottom();
        let slopes = self.ground.windows(2).filter(|pair| pair[0].x < pair[1].x);
        slopes.map(move |pair| {
            ConvexPolygon::new(&[vec2(pair[0].x, bottom), vec2(pair[1].x, bottom), pair[1], pair[0]])
        })
    }

    pub fn rock_pieces(&self) -> Vec<ConvexPolygon> {
        let (mut earcut, mut indices, mut pieces) = (Earcut::new(), Vec::<u32>::new(), Vec::new());
        for rock in &self.rocks {
            earcut.earcut(rock.iter().map(|at| at.as_dvec2().to_array()), &[], &mut indices);
            pieces.extend(
                indices.chunks(3).map(|corners| {
                    ConvexPolygon::new(&[0, 1, 2].map(|corner| rock[corners[corner] as usize]))
                }),
            );
        }
        pieces
    }

    /// Returns the outline of the union of the ground and the rocks, as rings that have the rock on their left.
    pub fn surface(&self) -> Vec<Vec<Vec2>> {
        let [left, right] =
            [self.ground[0], self.ground[self.ground.len() - 1]].map(|end| vec2(end.x, self.bottom()));
        let ground: Vec<Vec2> = [left, right].into_iter().chain(self.ground.iter().rev().copied()).collect();
        if self.rocks.is_empty() || self.is_tangled {
            return vec![ground];
        }
        let rings: Vec<Vec<[f64; 2]>> = self
            .rocks
            .iter()
            .chain([&ground])
            .map(|ring| ring.iter().map(|at| at.as_dvec2().to_array()).collect())
            .collect();
        let union = rings.simplify_shape(FillRule::NonZero);
        union.into_iter().flatten().map(|ring| ring.into_iter().map(|[x, y]| place(x, y)).collect()).collect()
    }

    fn bottom(&self) -> f32 {
        self.detailed.y - self.beyond
    }
}

/// Whether too many pairs of sides have bounding boxes within `near` metres. Pairs of two ground sides do not count.
fn is_tangled(rocks: &[Vec<Vec2>], ground: &[Vec2], near: f32) -> bool {
    let sides = |line: &[Vec2]| Vec::from_iter(line.windows(2).map(|pair| bounds([pair[0], pair[1]])));
    let (mut of_rocks, of_ground): (Vec<_>, _) =
        (rocks.iter().flat_map(|rock| sides(rock)).collect(), sides(ground));
    of_rocks.sort_by(|a, b| a.left().total_cmp(&b.left()));
    let near_pairs = of_rocks.iter().enumerate().flat_map(|(index, side)| {
        let reach = Rect::new(side.x - near, side.y - near, side.w + 2.0 * near, side.h + 2.0 * near);
        let begins_in_reach = move |other: &&Rect| other.left() <= reach.right();
        let ground = &of_ground[of_ground.partition_point(|other| other.right() < reach.left())..];
        let others = of_rocks[index + 1..]
            .iter()
            .take_while(begins_in_reach)
            .chain(ground.iter().take_while(begins_in_reach));
        others.filter(move |other| other.overlaps(&reach))
    });
    near_pairs.take(MAX_NEAR_PAIRS).count() == MAX_NEAR_PAIRS
}

/// Returns a polyline through the middle of the top of each ground column.
fn profile(heights: &[f64]) -> Vec<Vec2> {
    let mut points = vec![place(0.5, heights[0])];
    let rise =
        |index: usize| heights.get(index..index.saturating_add(2)).map_or(0.0, |pair| pair[1] - pair[0]);
    for (index, pair) in heights.windows(2).enumerate() {
        let (left, step) = (index as f64 + 1.0, rise(index));
        // Tall steps one after another are a steep slope, which would look like stairs if each were drawn as a wall.
        let is_alone = [index.wrapping_sub(1), index + 1].iter().all(|&next| rise(next) / step < 0.5);
        if step.abs() > WALL_M && is_alone {
            points.extend([place(left, pair[0]), place(left, pair[1])]);
        }
        points.push(place(left + 0.5, pair[1]));
    }
    points
}

fn twice_area(ring: &[Vec2]) -> f32 {
    ring.windows(2).map(|pair| (pair[0] - ring[0]).perp_dot(pair[1] - ring[0])).sum()
}

/// Simplifies a polyline with the Douglas-Peucker algorithm, in short stretches to bound its quadratic worst case.
fn simplify(line: &[Vec2], tolerance: f32) -> Vec<Vec2> {
    const STRETCH: usize = 512;
    let mut kept: Vec<Vec2> = line.first().copied().into_iter().collect();
    let last = line.len().saturating_sub(1);
    let mut stretches: Vec<_> =
        (0..last).step_by(STRETCH).rev().map(|from| (from, last.min(from + STRETCH))).collect();
    while let Some((from, to)) = stretches.pop() {
        let miss =
            |index: usize| line[index].distance_squared(nearest_on([line[from], line[to]], line[index]));
        match (from + 1..to).map(|index| (index, miss(index))).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((worst, miss)) if miss > tolerance * tolerance => {
                stretches.extend([(worst, to), (from, worst)])
            }
            _ => kept.push(line[to]),
        }
    }
    kept
}
