//! A box around everywhere that the rocket goes between two scenes: what the broad phase judges.

use std::cell::Cell;

use super::clearance::{self, SweptOutline};
use crate::flight::scene::Scene;
use crate::flight::work::{BOAT, OUTLINE, ROCK_SIDES, UNDERSIDE, WAVES};
use crate::geometry::{BoundingBox, Span};
use crate::physics::{greater, lesser};

/// A box that holds the whole rocket all the way from one scene to a later one. On the way, the time and each of
/// the rocket's numbers go in a straight line from their value in `from` to their value in `to`.
#[derive(Clone, Debug)]
pub(crate) struct Bounds<'a> {
    /// Where the move begins.
    pub from: &'a Scene<'a>,
    /// Where it ends.
    pub to: &'a Scene<'a>,
    /// m.
    pub left: f64,
    /// m.
    pub right: f64,
    /// m.
    pub bottom: f64,
    /// m.
    pub top: f64,
    /// Only tight bounds know the shape inside the box.
    shape: Option<SweptOutline>,
    work: Cell<u64>,
}

impl<'a> Bounds<'a> {
    /// The quickest to work out, with no trigonometry. It is enough in open air.
    #[inline(always)]
    pub fn loose(from: &'a Scene<'a>, to: &'a Scene<'a>) -> Self {
        let (a, b, size) = (&from.rocket, &to.rocket, &from.world.config().rocket);
        // A lean moves no corner farther than the arc that it swings through.
        let lean = lesser(greater(a.tilt.abs(), b.tilt.abs()).to_radians(), 1.0);
        let (across, up) = ((size.width + lean * size.height) / 2.0, (size.height + lean * size.width) / 2.0);
        let (left, right) = (lesser(a.x, b.x) - across, greater(a.x, b.x) + across);
        let (bottom, top) = (lesser(a.y, b.y) - up, greater(a.y, b.y) + up);
        Self { from, to, left, right, bottom, top, shape: None, work: Cell::new(0) }
    }

    /// It shrinks to the outline itself as the move gets shorter, so it is of use close to a surface.
    pub fn tight(from: &'a Scene<'a>, to: &'a Scene<'a>) -> Self {
        let shape = SweptOutline::between(from, to);
        let (Span { left, right }, bottom, top) = (shape.span(), shape.bottom(), shape.top());
        let work = Cell::new(OUTLINE);
        Self { from, to, left, right, bottom, top, shape: Some(shape), work }
    }

    /// Whether the rocket is sure to stay above the ground, the water and the deck.
    #[inline(always)]
    pub fn is_above_the_surface(&self) -> bool {
        let (world, span) = (self.from.world, self.span());
        let is_in_open_air = self.bottom > world.sea_ceiling
            && (span.left >= world.terrain.last_shore || self.bottom > world.terrain.ceiling(span));
        is_in_open_air
            || self
                .shape
                .as_ref()
                .is_some_and(|shape| clearance::is_clear(shape, self.from, self.to, &self.work))
    }

    /// Whether the rocket is sure to meet no rock and no pad.
    #[inline(always)]
    pub fn is_clear_of_rocks_and_pads(&self) -> bool {
        let (solids, area) = (&self.from.world.solids, self.area());
        self.bottom > solids.ceiling
            || (!solids.may_meet_a_pad(area)
                && (!solids.is_near_a_rock(area) || (self.shape.is_some() && self.is_clear_of_near_rocks())))
    }

    fn is_clear_of_near_rocks(&self) -> bool {
        self.work.update(|work| work + self.rock_work(self.span()));
        !self.from.world.solids.may_meet_a_rock(self.area())
    }

    fn area(&self) -> BoundingBox {
        BoundingBox { span: self.span(), bottom: self.bottom, top: self.top }
    }

    pub(crate) fn span(&self) -> Span {
        Span { left: self.left, right: self.right }
    }

    /// The [work](crate::flight::work) that it has taken so far.
    pub(crate) fn work(&self) -> u64 {
        self.work.get()
    }

    /// The work of one question to `is_simulation_over`, about a rocket within these bounds.
    pub(crate) fn exact_test_work(&self) -> u64 {
        let span = self.span();
        let is_near_a_rock = self.from.world.solids.is_near_a_rock(self.area());
        let rocks =
            if is_near_a_rock { 2 * UNDERSIDE + self.rock_work(Span::around(span.middle(), 0.0)) } else { 0 };
        2 * OUTLINE + BOAT + (WAVES + UNDERSIDE + rocks) * (span.length() as u64 + 1)
    }

    /// The work of one exact question about the rocks over a span.
    fn rock_work(&self, span: Span) -> u64 {
        self.from.world.solids.rocks.as_ref().map_or(0, |rocks| 2 * rocks.cost(span) as u64 / ROCK_SIDES)
    }
}
