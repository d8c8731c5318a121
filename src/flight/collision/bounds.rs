//! The bounding box that the broad phase tests. It holds everywhere that the rocket goes between two scenes.

use std::cell::Cell;

use super::clearance::{self, SweptOutline};
use crate::flight::scene::Scene;
use crate::flight::work::{BOAT, OUTLINE, ROCK_SIDES_PER_UNIT, UNDERSIDE, WAVES};
use crate::geometry::{BoundingBox, Span};
use crate::physics::{greater, lesser};

/// A box that holds the whole rocket all the way from one scene to a later one. The time and the rocket's position and
/// tilt are taken to change linearly between `from` and `to`.
#[derive(Clone, Debug)]
pub(crate) struct Bounds<'a> {
    /// The scene at the start of the move.
    pub from: &'a Scene<'a>,
    /// The scene at the end of the move.
    pub to: &'a Scene<'a>,
    /// The x of the box's left side, in metres.
    pub left: f64,
    /// The x of the box's right side, in metres.
    pub right: f64,
    /// The height of the box's bottom, in metres.
    pub bottom: f64,
    /// The height of the box's top, in metres.
    pub top: f64,
    /// The rocket's shape inside the box. Only tight bounds have one.
    shape: Option<SweptOutline>,
    work: Cell<u64>,
}

impl<'a> Bounds<'a> {
    /// A generous box that needs no trigonometry. It is quick to work out, and good enough in open air.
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

    /// A close-fitting box, for use near a surface. It shrinks to the rocket's outline as the move gets shorter.
    pub fn tight(from: &'a Scene<'a>, to: &'a Scene<'a>) -> Self {
        let shape = SweptOutline::between(from, to);
        let (Span { left, right }, bottom, top) = (shape.span(), shape.bottom(), shape.top());
        let work = Cell::new(OUTLINE);
        Self { from, to, left, right, bottom, top, shape: Some(shape), work }
    }

    /// Whether the rocket is sure to stay above the ground, the water and the deck.
    #[inline(always)]
    pub fn is_above_the_surface(&self) -> bool {
        // Reading the shape first lets the compiler drop the second half of this for loose bounds, which have none.
        let (world, span, shape) = (self.from.world, self.span(), self.shape);
        let is_in_open_air = self.bottom > world.sea_ceiling
            && (span.left >= world.terrain.last_shore || self.bottom > world.terrain.ceiling(span));
        is_in_open_air
            || shape.is_some_and(|shape| clearance::is_clear(&shape, self.from, self.to, &self.work))
    }

    /// Whether the rocket is sure to meet no rock and no pad.
    #[inline(always)]
    pub fn is_clear_of_rocks_and_pads(&self) -> bool {
        let (solids, area) = (&self.from.world.solids, self.area());
        self.bottom > solids.ceiling
            || (!solids.may_meet_a_pad(area)
                && (!solids.is_near_a_rock(area) || (self.shape.is_some() && self.is_clear_of_near_rocks()))
                && self.is_clear_of_movers())
    }

    // This passes on copies of what it needs. If it passed `self`, every tick in every world would have to write its
    // bounds and scenes to memory, which slows it by a fifth.
    #[inline(always)]
    fn is_clear_of_movers(&self) -> bool {
        let solids = &self.from.world.solids;
        if solids.movers().is_empty() {
            return true;
        }
        // The rules ignore the pad that the rocket stands on, however fast the two are moving.
        let rests_on = self.to.rocket.resting_on();
        let ignored = if rests_on == self.from.rocket.resting_on() { rests_on } else { None };
        let times = [self.from.time, self.to.time];
        let (is_clear, work) = solids.is_clear_of_movers(self.area(), times, ignored, self.shape.is_some());
        self.work.set(self.work.get() + work);
        is_clear
    }

    /// The farthest that any nearby rock or pad moves during the move, in metres.
    pub fn mover_travel(&self) -> f64 {
        let (solids, times @ [from, to]) = (&self.from.world.solids, [self.from.time, self.to.time]);
        let near = solids
            .movers_near(self.area())
            .filter(|&mover| solids.mover_may_reach(mover, self.area(), times, false));
        near.map(|mover| solids.travel(mover, from, to)).fold(0.0, f64::max)
    }

    #[inline(always)]
    fn is_clear_of_near_rocks(&self) -> bool {
        self.work.update(|work| work + self.rock_work(self.span()));
        !self.from.world.solids.may_meet_a_rock(self.area())
    }

    #[inline(always)]
    fn area(&self) -> BoundingBox {
        BoundingBox { span: self.span(), bottom: self.bottom, top: self.top }
    }

    pub(crate) fn span(&self) -> Span {
        Span { left: self.left, right: self.right }
    }

    /// The [work](crate::flight::work) that tests on these bounds have taken so far.
    pub(crate) fn work(&self) -> u64 {
        self.work.get()
    }

    /// The work that one call of `is_simulation_over` takes for a rocket within these bounds.
    pub(crate) fn exact_test_work(&self) -> u64 {
        let span = self.span();
        let is_near_a_rock = self.from.world.solids.is_near_a_rock(self.area());
        let rocks =
            if is_near_a_rock { 2 * UNDERSIDE + self.rock_work(Span::around(span.middle(), 0.0)) } else { 0 };
        let solids = &self.from.world.solids;
        let movers: u64 =
            solids.movers_near(self.area()).map(|mover| solids.movers()[mover].test_work()).sum();
        2 * OUTLINE + BOAT + (WAVES + UNDERSIDE + rocks + movers) * (span.length() as u64 + 1)
    }

    /// The work that one exact test against the rocks over a span takes.
    #[inline(always)]
    fn rock_work(&self, span: Span) -> u64 {
        let rocks = self.from.world.solids.rocks.as_ref();
        rocks.map_or(0, |rocks| 2 * rocks.cost(span) as u64 / ROCK_SIDES_PER_UNIT)
    }
}
