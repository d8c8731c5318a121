//! The rocks of a config, indexed by place. No seed changes them, so all of its flights share one map.
//!
//! A list of heights for each column could take gigabytes in a wide world. The map keeps the polygons' sides
//! instead, sorted into vertical strips, and works out a column when it is asked.

mod grid;
mod side;

use super::Constants;
use crate::geometry::{BoundingBox, Span, polygon};
use grid::{Axis, RockGrid};
use side::RockSide;

/// The narrowest strip, m, and the most strips. A side is listed in each that it crosses: at most 5 MB in all.
const LEAST_STRIP_M: f64 = 8.0;
const MOST_STRIPS: f64 = 256.0;

#[derive(Debug)]
pub(crate) struct RockMap {
    sides: Vec<RockSide>,
    across: Axis,
    /// The sides that cross each step of `across`.
    strips: Vec<Vec<u16>>,
    grid: RockGrid,
}

impl RockMap {
    /// For a config that has rocks. What is past the world's edges is left out.
    pub(super) fn new(config: &Constants) -> Self {
        let mut sides = Vec::new();
        for rock in &config.rocks {
            let is_anticlockwise = polygon::signed_area(&rock.points) > 0.0;
            sides.extend(polygon::sides(&rock.points).map(|[from, to]| {
                let runs_right = from.x <= to.x;
                let ends = if runs_right { [from, to] } else { [to, from] };
                RockSide { ends, is_underside: runs_right == is_anticlockwise }
            }));
        }
        let world = config.span();
        let all = sides.iter().map(RockSide::span).reduce(Span::union).unwrap_or(world);
        let span = Span { left: world.nearest_to(all.left), right: world.nearest_to(all.right) };
        let across = Axis::new(span.left, span.right, LEAST_STRIP_M, MOST_STRIPS);
        let mut strips = vec![Vec::new(); across.steps as usize];
        for (index, side) in (0..).zip(&sides) {
            let Span { left, right } = side.span();
            strips[across.index(left)..=across.index(right)].iter_mut().for_each(|strip| strip.push(index));
        }
        Self { grid: RockGrid::new(&sides, span), sides, across, strips }
    }

    /// No rock is above this, m.
    pub fn ceiling(&self) -> f64 {
        self.grid.ceiling()
    }

    /// False only if no rock is in the box. It takes the same short time however many rocks there are.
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
        // With no side in the box, it is all inside a rock or all outside.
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

    /// How many sides a question about this span looks at.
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
