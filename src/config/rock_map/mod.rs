//! The rocks of a config, indexed by place. No seed changes them, so all of its flights share one map.
//!
//! A list of heights for each column could take gigabytes in a wide world. The map keeps the polygons' sides instead,
//! sorted into vertical strips, and works out a column's heights on demand.

mod grid;

use super::Constants;
use crate::geometry::{BoundingBox, Point, Span, polygon};
use grid::{Axis, RockGrid};

/// The narrowest strip, in metres.
const MIN_STRIP_M: f64 = 8.0;
/// The most strips. A side is listed in each strip that it crosses, so this keeps the lists within 5 MB.
const MAX_STRIPS: f64 = 256.0;

#[derive(Debug)]
pub(crate) struct RockMap {
    sides: Vec<RockSide>,
    across: Axis,
    /// For each step of `across`, the indices of the sides that cross it.
    strips: Vec<Vec<u16>>,
    grid: RockGrid,
}

impl RockMap {
    /// Builds the map for a config that has rocks. Anything past the world's edges is left out.
    pub(super) fn new(config: &Constants) -> Self {
        let mut sides = Vec::new();
        for rock in config.still_rocks() {
            let is_anticlockwise = polygon::signed_area(&rock.points) > 0.0;
            sides.extend(polygon::sides(&rock.points).map(|[from, to]| {
                let runs_right = from.x <= to.x;
                let ends = if runs_right { [from, to] } else { [to, from] };
                RockSide { ends, is_underside: runs_right == is_anticlockwise }
            }));
        }
        let world = config.span();
        let span = sides.iter().map(RockSide::span).reduce(Span::union).unwrap_or(world).within(world);
        let across = Axis::new(span.left, span.right, MIN_STRIP_M, MAX_STRIPS);
        let mut strips = vec![Vec::new(); across.steps as usize];
        for (index, side) in (0..).zip(&sides) {
            let Span { left, right } = side.span();
            strips[across.index(left)..=across.index(right)].iter_mut().for_each(|strip| strip.push(index));
        }
        Self { grid: RockGrid::new(&sides, span), sides, across, strips }
    }

    /// An upper bound on the height of every rock, in metres.
    pub fn ceiling(&self) -> f64 {
        self.grid.ceiling()
    }

    /// Whether a rock may be in the box. The result is false only if none is. This takes constant time.
    #[inline(always)]
    pub fn may_meet(&self, area: BoundingBox) -> bool {
        self.grid.may_meet(area)
    }

    /// Whether any rock is in the box, or touches it. The box may have no width.
    pub fn meets(&self, area: BoundingBox) -> bool {
        let BoundingBox { span, bottom, top } = area;
        if !self.may_meet(area) {
            return false;
        }
        let crosses =
            |side: &RockSide| side.heights_over(span).is_some_and(|[low, high]| low <= top && high >= bottom);
        // If no side crosses the box, the box is either wholly inside a rock or wholly outside, so test one corner.
        self.sides_near(span).any(crosses) || self.is_inside(span.left, bottom)
    }

    /// The highest rock at or under a point.
    pub fn top_below(&self, x: f64, y: f64) -> Option<f64> {
        let tops = self.heights_at(x).filter(|&[low, _]| low <= y).map(|[_, high]| high.min(y));
        if self.is_inside(x, y) { Some(y) } else { tops.reduce(f64::max) }
    }

    /// The lowest rock at or over a point.
    pub fn underside_above(&self, x: f64, y: f64) -> Option<f64> {
        let undersides = self.heights_at(x).filter(|&[_, high]| high >= y).map(|[low, _]| low.max(y));
        if self.is_inside(x, y) { Some(y) } else { undersides.reduce(f64::min) }
    }

    /// Every side near a span, running so that the rock is on its left. A side may come more than once.
    pub fn sides_over(&self, span: Span) -> impl Iterator<Item = [Point; 2]> {
        self.sides_near(span)
            .map(|&RockSide { ends: [a, b], is_underside }| if is_underside { [a, b] } else { [b, a] })
    }

    /// How many sides a query about this span looks at.
    pub fn cost(&self, span: Span) -> usize {
        self.strips_over(span).iter().map(Vec::len).sum()
    }

    fn is_inside(&self, x: f64, y: f64) -> bool {
        let below = |side: &&RockSide| side.winding_at(x) != 0 && polygon::height_at(side.ends, x) < y;
        self.sides_near(Span::around(x, 0.0)).filter(below).map(|side| side.winding_at(x)).sum::<i32>() > 0
    }

    fn heights_at(&self, x: f64) -> impl Iterator<Item = [f64; 2]> {
        let line = Span::around(x, 0.0);
        self.sides_near(line).filter_map(move |side| side.heights_over(line))
    }

    fn sides_near(&self, span: Span) -> impl Iterator<Item = &RockSide> {
        self.strips_over(span).iter().flatten().map(|&index| &self.sides[usize::from(index)])
    }

    fn strips_over(&self, span: Span) -> &[Vec<u16>] {
        &self.strips[self.across.index(span.left)..=self.across.index(span.right.max(span.left))]
    }
}

/// One straight side of a rock.
#[derive(Clone, Copy, Debug)]
struct RockSide {
    /// The side's left end, and then its right end.
    ends: [Point; 2],
    /// Whether the rock is above this side.
    is_underside: bool,
}

impl RockSide {
    fn span(&self) -> Span {
        Span { left: self.ends[0].x, right: self.ends[1].x }
    }

    /// The side's lowest and highest points over a span, or `None` if it does not reach the span.
    #[inline]
    fn heights_over(&self, span: Span) -> Option<[f64; 2]> {
        let [Point { x: x0, y: y0 }, Point { x: x1, y: y1 }] = self.ends;
        if x1 < span.left || x0 > span.right {
            return None;
        }
        let at = |x| polygon::height_at(self.ends, x);
        let (a, b) = if x0 == x1 { (y0, y1) } else { (at(span.left.max(x0)), at(span.right.min(x1))) };
        Some([a.min(b), a.max(b)])
    }

    /// How crossing this side upward at `x` changes the number of rocks that a point is in.
    #[inline]
    fn winding_at(&self, x: f64) -> i32 {
        // The right end is left out, so that a corner at `x` counts once.
        let is_crossed = self.ends[0].x <= x && x < self.ends[1].x;
        i32::from(is_crossed) * if self.is_underside { 1 } else { -1 }
    }
}
