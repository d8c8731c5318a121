//! Queries about what is in the rocket's way, for pilots, the coach, the playability proofs and learners.
//!
//! Each query is about one moment or about a whole flight, and can be limited to some kinds of obstacle. No query
//! decides how a flight ends: [`collision`](crate::flight::collision) does that.

use std::ops::BitOr;

use super::World;
use crate::config::{Motion, RockMap};
use crate::flight::mover::Mover;
use crate::flight::{Boat, DeckId, Pad, work};
use crate::geometry::{BoundingBox, Span};

/// The number of bisection steps that find the distance to a rock.
const BISECTION_STEPS: u32 = 7;

/// The time that a query is about.
#[derive(Clone, Copy, Debug)]
pub(crate) enum When {
    /// One moment, in seconds from lift-off.
    At(f64),
    /// A place counts as solid if an obstacle may be there at any moment. A path found clear is clear at all times,
    /// but for rocks and pads that keep moving. Those are left out, since a pilot passes them by timing, and one that
    /// moves only once counts where it will come to rest.
    Ever,
    /// A place counts as solid only if an obstacle is there at every moment. A path found blocked never opens.
    Always,
}

/// A set of kinds of obstacle.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layers(u8);

impl Layers {
    /// The terrain. The bed of the open sea is left out, because the water covers it.
    pub const GROUND: Self = Self(1);
    pub const WATER: Self = Self(2);
    pub const BOAT: Self = Self(4);
    pub const PADS: Self = Self(8);
    pub const ROCKS: Self = Self(16);
    /// The left and the right edge of the world.
    pub const EDGES: Self = Self(32);
}

impl BitOr for Layers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    Down,
    Left,
    Right,
    Up,
}

/// What can be hit in a world, at some time.
#[derive(Clone, Copy)]
pub(crate) struct Obstacles<'a> {
    world: &'a World,
    when: When,
    layers: Layers,
    has_movers: bool,
    /// The boat at the time of the query. Placing it on the waves is slow, so that is done only once.
    boat: Option<Boat>,
}

impl World {
    #[inline]
    pub(crate) fn obstacles(&self, when: When) -> Obstacles<'_> {
        let boat = match when {
            When::At(time) if self.has_boat() => Some(self.boat(time)),
            _ => None,
        };
        Obstacles { world: self, when, layers: Layers(u8::MAX), has_movers: true, boat }
    }

    /// Whether a box is within `berth` metres of a moving rock, or touches a moving pad other than `ignored`.
    #[inline]
    pub(crate) fn mover_meets(
        &self,
        area: BoundingBox,
        berth: f64,
        time: f64,
        ignored: Option<DeckId>,
    ) -> bool {
        let meets_pad = |index: usize| {
            self.solids.movers()[index].pad.is_some_and(|pad| Some(DeckId::Pad(pad)) != ignored)
                && self.solids.mover_may_reach(index, area, [time; 2], true)
        };
        self.moving_rock_meets(area.grown(berth), time) || self.solids.movers_near(area).any(meets_pad)
    }

    /// The greatest speed of the movers that ever come into a box, in m/s, or `None` if none does.
    #[inline]
    pub(crate) fn fastest_mover_near(&self, area: BoundingBox) -> Option<f64> {
        self.solids.movers_near(area).map(|mover| self.solids.movers()[mover].top_speed).reduce(f64::max)
    }

    #[inline]
    pub(crate) fn moving_rock_meets(&self, area: BoundingBox, time: f64) -> bool {
        self.solids.moving_rocks_near(area, time).any(|(rock, placement)| rock.meets(placement, area))
    }
}

impl<'a> Obstacles<'a> {
    pub fn only(self, layers: Layers) -> Self {
        Self { layers, ..self }
    }

    pub fn without(self, layers: Layers) -> Self {
        Self { layers: Layers(self.layers.0 & !layers.0), ..self }
    }

    /// Leaves out the rocks and pads that move.
    pub fn still(self) -> Self {
        Self { has_movers: false, ..self }
    }

    /// A deck at the time of the query, or at lift-off if the query is about a whole flight.
    pub fn deck(&self, deck: DeckId) -> Boat {
        let time = if let When::At(time) = self.when { time } else { 0.0 };
        self.boat.filter(|_| deck == DeckId::Boat).unwrap_or_else(|| self.world.deck(deck, time))
    }

    /// The height of the highest obstacle over a span in metres, or minus infinity if there is none.
    ///
    /// If the span is near any rock, the result is at least the height of the highest rock in the world.
    #[inline]
    pub fn top(&self, span: Span) -> f64 {
        let pads =
            if self.pads().is_empty() { f64::NEG_INFINITY } else { self.world.solids.highest_pad(span) };
        let column = BoundingBox { span, bottom: f64::NEG_INFINITY, top: f64::INFINITY };
        let rocks = self.rocks().filter(|rocks| rocks.may_meet(column)).map_or(pads, RockMap::ceiling);
        let boat = self.hull().filter(|hull| hull.meets(column)).map_or(pads, |hull| hull.top);
        let movers = self.world.solids.movers_near(column).map(|index| &self.world.solids.movers()[index]);
        let movers = movers.filter(|mover| self.has_mover(mover)).map(|mover| mover.range.top);
        movers.fold(self.floor(span).max(pads).max(rocks).max(boat), f64::max)
    }

    /// Whether any obstacle is in a box, or touches it.
    pub fn overlaps(&self, area: BoundingBox) -> bool {
        let (world, solids) = (self.world, &self.world.solids);
        let meets_rock = |rocks: &RockMap| match self.when {
            When::Ever => solids.may_meet_a_rock(area),
            // The rules test a rock only at the middle of each column.
            When::At(_) | When::Always => world
                .columns(area.span)
                .any(|column| rocks.meets(area.over(Span::around(column as f64 + 0.5, 0.0)))),
        };
        (self.has(Layers::EDGES) && (area.span.left < 0.0 || area.span.right > world.span().right))
            || area.bottom <= self.floor(area.span)
            || self.hull().is_some_and(|hull| hull.meets(area))
            || (self.has(Layers::PADS) && solids.may_meet_a_pad(area))
            || self.rocks().is_some_and(meets_rock)
            || (self.has_movers && self.meets_a_mover(area))
    }

    fn meets_a_mover(&self, area: BoundingBox) -> bool {
        let solids = &self.world.solids;
        solids.movers_near(area).any(|index| {
            let mover = &solids.movers()[index];
            let time = match (self.when, &mover.motion) {
                (When::At(time), _) => time,
                (When::Ever, Motion::Once { .. }) => f64::MAX,
                (When::Ever | When::Always, _) => return false,
            };
            self.has_mover(mover) && solids.mover_may_reach(index, area, [time; 2], true)
        })
    }

    fn has_mover(&self, mover: &Mover) -> bool {
        self.has_movers && self.has(if mover.pad.is_some() { Layers::PADS } else { Layers::ROCKS })
    }

    /// The [work] that [`Self::overlaps`] takes for this box.
    pub fn overlap_work(&self, area: BoundingBox) -> u64 {
        let sides = self
            .rocks()
            .filter(|_| self.world.solids.is_near_a_rock(area))
            .map_or(0, |rocks| rocks.cost(area.span));
        let columns = if matches!(self.when, When::Ever) { 1 } else { self.world.columns(area.span).len() };
        let solids = &self.world.solids;
        let movers: u64 = solids.movers_near(area).map(|mover| solids.movers()[mover].test_work()).sum();
        work::BOX + movers + (self.pads().len() + columns * sides) as u64 / work::SHAPES_PER_UNIT
    }

    /// How far a box can move in a direction before it hits an obstacle, up to `range` metres.
    ///
    /// The result is quick and approximate: decks count as level, and rocks are as coarse as their grid.
    #[inline(always)]
    pub fn cast(&self, area: BoundingBox, direction: Direction, range: f64) -> f64 {
        let BoundingBox { span, bottom, top } = area;
        let (world, is_wall) = (self.world, |&ground: &f64| ground > bottom);
        let swept = |run: f64| match direction {
            Direction::Down => BoundingBox { span, bottom: bottom - run, top: bottom },
            Direction::Left => area.over(Span { left: span.left - run, right: span.left }),
            Direction::Right => area.over(Span { left: span.right, right: span.right + run }),
            Direction::Up => BoundingBox { span, bottom: top, top: top + run },
        };
        let ahead = swept(range).span;
        let has_wall = || self.has(Layers::GROUND) && world.terrain.may_rise_above(bottom, ahead);
        let mut run = match direction {
            Direction::Down => bottom - self.floor(span),
            Direction::Left if has_wall() => {
                let columns = world.columns(ahead);
                let wall = world.ground()[columns.clone()].iter().rposition(is_wall);
                wall.map_or(range, |wall| span.left - (columns.start + wall + 1) as f64)
            }
            Direction::Right if has_wall() => {
                let columns = world.columns(ahead);
                let wall = world.ground()[columns.clone()].iter().position(is_wall);
                wall.map_or(range, |wall| (columns.start + wall) as f64 - span.right)
            }
            _ => range,
        };
        match direction {
            Direction::Left if self.has(Layers::EDGES) => run = run.min(span.left),
            Direction::Right if self.has(Layers::EDGES) => run = run.min(world.span().right - span.right),
            _ => {}
        }
        for deck in self.pads().iter().filter(|pad| pad.mover.is_none()).map(Pad::slab).chain(self.hull()) {
            let is_in_line = deck.span.left < span.right && deck.span.right > span.left;
            let is_abreast = !is_in_line && deck.top > bottom && deck.bottom < top;
            let (is_lower, is_on_left) = (deck.bottom < bottom.midpoint(top), deck.span.left < span.left);
            run = run.min(match direction {
                Direction::Down if is_in_line && is_lower => bottom - deck.top,
                Direction::Up if is_in_line && !is_lower => deck.bottom - top,
                Direction::Left if is_abreast && is_on_left => span.left - deck.span.right,
                Direction::Right if is_abreast && !is_on_left => deck.span.left - span.right,
                _ => range,
            });
        }
        let run = run.clamp(0.0, range);
        let run = self.rocks().map_or(run, |rocks| longest_clear_run(run, |run| rocks.may_meet(swept(run))));
        if world.solids.movers().is_empty() {
            return run;
        }
        longest_clear_run(run, |run| self.meets_a_mover(swept(run)))
    }

    /// The height of the ground and the water over a span. Over a whole flight, the boat counts as part of the sea.
    #[inline]
    fn floor(&self, span: Span) -> f64 {
        let (world, level) = (self.world, self.world.config.terrain.water_level);
        let has_land = self.has(Layers::GROUND) && span.left < world.terrain.last_shore;
        let ground = if has_land { world.terrain.top(span) } else { f64::NEG_INFINITY };
        match self.when {
            _ if !self.has(Layers::WATER) => ground,
            When::Ever => ground.max(world.sea_ceiling),
            _ if ground >= level => ground,
            When::At(time) => ground.max(world.sea.highest(span, time, 0.0).min(level + world.sea.reach)),
            // The boat takes the place of a shallow sea bed, so not even that is always there.
            When::Always => level - world.sea.reach.max(world.deck_range(DeckId::Boat).heave),
        }
    }

    fn hull(&self) -> Option<BoundingBox> {
        let boat = self.boat.filter(|_| self.has(Layers::BOAT))?;
        Some(BoundingBox {
            span: Span::around(boat.x, boat.length / 2.0),
            bottom: f64::NEG_INFINITY,
            top: boat.y,
        })
    }

    fn pads(&self) -> &'a [Pad] {
        if self.has(Layers::PADS) { self.world.pads() } else { &[] }
    }

    fn rocks(&self) -> Option<&'a RockMap> {
        self.world.solids.rocks.as_deref().filter(|_| self.has(Layers::ROCKS))
    }

    fn has(&self, layer: Layers) -> bool {
        self.layers.0 & layer.0 != 0
    }
}

/// The longest distance, up to `most` metres, that is not blocked. It is found by bisection.
fn longest_clear_run(most: f64, is_blocked: impl Fn(f64) -> bool) -> f64 {
    if !is_blocked(most) {
        return most;
    }
    (1..=BISECTION_STEPS).fold(0.0, |clear, step| {
        let farther = clear + most / f64::from(1 << step);
        if is_blocked(farther) { clear } else { farther }
    })
}
