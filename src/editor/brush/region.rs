//! Regions of the plane, which can be joined and cut. They are held in whole millimetres, so that this is exact.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{IntOverlayOptions, Overlay};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::core::solver::Solver;
use i_overlay::i_float::int::point::IntPoint;

use crate::geometry::{BoundingBox, Point, Span, point, polygon};

const STEPS_PER_METRE: f64 = 1000.0;

/// Any number of rings, each with the region on its left. They may overlap.
#[derive(Clone, Default)]
pub(super) struct PolygonSet(Vec<Vec<IntPoint>>);

/// One connected piece of a region: its outline, and then its holes.
pub(super) struct PolygonWithHoles(Vec<Vec<Point>>);

/// A place in whole millimetres, by which a corner can be recognised after a cut.
pub(super) fn key(at: Point) -> [i32; 2] {
    [at.x, at.y].map(|metres| (metres * STEPS_PER_METRE).round() as i32)
}

fn ring(corners: &[Point]) -> Vec<IntPoint> {
    corners.iter().map(|&at| key(at)).map(|[x, y]| IntPoint::new(x, y)).collect()
}

impl PolygonSet {
    /// Adds a polygon, whose corners may run in either direction.
    pub fn add(&mut self, corners: &[Point]) {
        let mut ring = ring(corners);
        if polygon::signed_area(corners) < 0.0 {
            ring.reverse();
        }
        self.0.push(ring);
    }

    pub fn of(corners: &[Point]) -> Self {
        let mut region = Self::default();
        region.add(corners);
        region
    }

    pub fn of_pieces<'a>(pieces: impl IntoIterator<Item = &'a PolygonWithHoles>) -> Self {
        Self(pieces.into_iter().flat_map(|piece| &piece.0).map(|corners| ring(corners)).collect())
    }

    pub fn union(&self, other: &Self) -> Vec<PolygonWithHoles> {
        self.combine(other, OverlayRule::Union)
    }

    pub fn minus(&self, other: &Self) -> Vec<PolygonWithHoles> {
        self.combine(other, OverlayRule::Difference)
    }

    pub fn within(&self, other: &Self) -> Vec<PolygonWithHoles> {
        self.combine(other, OverlayRule::Intersect)
    }

    fn combine(&self, other: &Self, rule: OverlayRule) -> Vec<PolygonWithHoles> {
        // With these options no outline touches itself, which the rules would refuse in a rock.
        let mut overlay = Overlay::from_subj_and_clip_custom(
            &self.0,
            &other.0,
            IntOverlayOptions::ogc(),
            Solver::default(),
        );
        let corners = |ring: Vec<IntPoint>| {
            ring.into_iter()
                .map(|at| point(at.x.into(), at.y.into()).map(|steps| steps / STEPS_PER_METRE))
                .collect()
        };
        let shapes = overlay.overlay(rule, FillRule::NonZero);
        shapes.into_iter().map(|rings| PolygonWithHoles(rings.into_iter().map(corners).collect())).collect()
    }
}

impl PolygonWithHoles {
    /// The outer ring, anticlockwise.
    pub fn outline(&self) -> &[Point] {
        &self.0[0]
    }

    pub fn rings(&self) -> &[Vec<Point>] {
        &self.0
    }

    /// The area, in square metres.
    pub fn area(&self) -> f64 {
        self.0.iter().map(|ring| polygon::signed_area(ring)).sum()
    }

    pub fn map_rings(self, change: impl Fn(Vec<Point>) -> Vec<Point>) -> Self {
        Self(self.0.into_iter().map(change).collect())
    }

    /// Cuts the piece into outlines that have no holes. A hole of less than `min_area` is filled.
    pub fn into_outlines(mut self, min_area: f64) -> Vec<Vec<Point>> {
        let is_large = |hole: &&Vec<Point>| -polygon::signed_area(hole) >= min_area;
        let Some(hole) =
            self.0[1..].iter().find(is_large).map(|hole| BoundingBox::of(hole.iter().copied()).span)
        else {
            return vec![self.0.swap_remove(0)];
        };
        // The halves overlap a little, so that no seam shows between them.
        let cut = Span::around(
            if hole.length() > 8.0 { hole.middle().round() } else { hole.middle() },
            (hole.length() / 4.0).min(1.0),
        );
        let (whole, all) =
            (PolygonSet::of_pieces([&self]), BoundingBox::of(self.outline().iter().copied()).grown(1.0));
        let halves = [Span { right: cut.right, ..all.span }, Span { left: cut.left, ..all.span }];
        let pieces = halves
            .into_iter()
            .flat_map(|span| whole.within(&PolygonSet::of(&BoundingBox { span, ..all }.corners())));
        pieces.flat_map(|piece| piece.into_outlines(min_area)).collect()
    }
}
