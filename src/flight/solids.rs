//! The rocks and pads of a world. Unlike the terrain, they can have open air under them.

use std::sync::Arc;

use super::mover::{Mover, MoverStarts, Movers, Placement};
use super::{Boat, DeckId, PAD_THICKNESS_M, Pad, Terrain};
use crate::config::{Config, MAX_MOVERS, RockMap};
use crate::geometry::{BitSet, BoundingBox, ROUNDING_M, Span};

#[derive(Clone, Debug)]
pub(super) struct Solids {
    pub pads: Arc<[Pad]>,
    /// The rocks that stand still.
    pub rocks: Option<Arc<RockMap>>,
    movers: Option<Arc<Movers>>,
    /// The greatest speed of any mover, in m/s.
    pub top_speed: f64,
    pub starts: MoverStarts,
    /// The height of the highest still pad in metres, or minus infinity if there is none.
    pad_ceiling: f64,
    /// An upper bound on the height of every pad and rock at any time, or minus infinity if there are none.
    pub ceiling: f64,
}

/// The rules test the middle of each column, so a solid can be hit from up to half a column beyond its ends.
#[inline(always)]
fn widened(area: BoundingBox) -> BoundingBox {
    area.over(area.span.inset(-0.5))
}

impl Solids {
    /// Nothing moves until [`Self::trigger`] is called.
    pub fn new(config: &Config, terrain: &Terrain) -> Self {
        let mut mover_indices = config.rocks.len() - config.still_rocks().count()..;
        let place =
            |pad| Pad::new(pad, config, terrain, pad.motion.as_ref().and_then(|_| mover_indices.next()));
        let pads: Arc<[Pad]> = config.pads.iter().map(place).collect();
        let still_pads = pads.iter().filter(|pad| pad.mover.is_none());
        let pad_ceiling = still_pads.map(|pad| pad.y).fold(f64::NEG_INFINITY, f64::max);
        let (rocks, movers) = (config.rock_map(), Movers::new(config, &pads).map(Arc::new));
        let mover_tops = movers.iter().flat_map(|movers| &movers.all).map(|mover| mover.range.top);
        let ceiling =
            mover_tops.chain(rocks.as_ref().map(|rocks| rocks.ceiling())).fold(pad_ceiling, f64::max);
        let top_speed =
            movers.iter().flat_map(|movers| &movers.all).map(|mover| mover.top_speed).fold(0.0, f64::max);
        Self { pads, rocks, movers, top_speed, starts: [f64::INFINITY; MAX_MOVERS], pad_ceiling, ceiling }
    }

    pub fn movers(&self) -> &[Mover] {
        self.movers.as_ref().map_or(&[], |movers| &movers.all)
    }

    /// The indices of the movers that still wait for this trigger. With `None`, those that need no trigger.
    pub fn waiting_for(&self, trigger: Option<DeckId>) -> impl Iterator<Item = usize> {
        (0..self.movers().len())
            .filter(move |&index| self.movers()[index].trigger == trigger && self.starts[index].is_infinite())
    }

    /// Starts the motion of the movers that wait for this trigger.
    pub fn trigger(&mut self, trigger: Option<DeckId>, time: f64) {
        while let Some(index) = { self.waiting_for(trigger).next() } {
            self.starts[index] = time;
        }
    }

    pub fn placement(&self, mover: usize, time: f64) -> Placement {
        self.movers()[mover].at(time - self.starts[mover])
    }

    /// An upper bound on how far any part of a mover goes between two times, in metres.
    pub fn travel(&self, mover: usize, from: f64, to: f64) -> f64 {
        self.movers()[mover].travel(from - self.starts[mover], to - self.starts[mover])
    }

    /// The indices of the movers that something in this box could hit at some time, and perhaps of a few more.
    #[inline(always)]
    pub fn movers_near(&self, area: BoundingBox) -> BitSet<1> {
        self.movers.as_ref().map_or(BitSet::EMPTY, |movers| movers.index.near(widened(area)))
    }

    /// Each moving rock that something in this box could hit, as it is placed at this time.
    pub fn moving_rocks_near(
        &self,
        area: BoundingBox,
        time: f64,
    ) -> impl Iterator<Item = (&Mover, Placement)> + Clone {
        let rocks = self.movers_near(area).filter(|&index| self.movers()[index].pad.is_none());
        let placed = rocks.map(move |index| (&self.movers()[index], self.placement(index, time)));
        placed.filter(move |(mover, placement)| mover.may_meet(*placement, widened(area)))
    }

    /// Whether a mover could hit something in this box between two times. Unless `is_exact`, the test is coarse.
    pub fn mover_may_reach(
        &self,
        index: usize,
        area: BoundingBox,
        [from, to]: [f64; 2],
        is_exact: bool,
    ) -> bool {
        let (mover, placement) = (&self.movers()[index], self.placement(index, from));
        let area = widened(area).grown(self.travel(index, from, to) + ROUNDING_M);
        if is_exact { mover.meets(placement, area) } else { mover.may_meet(placement, area) }
    }

    /// Whether no mover but the `ignored` pad could hit something in this box between two times, and the
    /// [work](super::work) of finding out.
    #[inline(never)]
    pub fn is_clear_of_movers(
        &self,
        area: BoundingBox,
        times: [f64; 2],
        ignored: Option<DeckId>,
        is_exact: bool,
    ) -> (bool, u64) {
        let is_ignored =
            |index: usize| ignored.is_some() && ignored == self.movers()[index].pad.map(DeckId::Pad);
        let mut work = 0;
        let is_clear = self.movers_near(area).filter(|&index| !is_ignored(index)).all(|index| {
            work += self.movers()[index].test_work();
            !self.mover_may_reach(index, area, times, is_exact)
        });
        (is_clear, work)
    }

    /// A pad's position and motion at a given time.
    #[inline]
    pub fn deck(&self, pad: &Pad, time: f64) -> Boat {
        let Some(mover) = pad.mover else { return pad.deck() };
        let Placement { offset, velocity, .. } = self.placement(mover, time);
        Boat {
            x: pad.x + offset.x,
            y: pad.y + offset.y,
            vx: velocity.x + 0.0,
            vy: velocity.y + 0.0,
            ..pad.deck()
        }
    }

    /// The solid part of a pad at a given time.
    #[inline]
    pub fn slab(&self, pad: &Pad, time: f64) -> BoundingBox {
        let deck = self.deck(pad, time);
        BoundingBox {
            span: Span::around(deck.x, pad.width / 2.0),
            bottom: deck.y - PAD_THICKNESS_M,
            top: deck.y,
        }
    }

    /// A box that holds everywhere that a pad ever goes.
    pub fn pad_range(&self, pad: &Pad) -> BoundingBox {
        pad.mover.map_or(pad.slab(), |mover| self.movers()[mover].range)
    }

    /// Whether something in this box could hit a still pad.
    #[inline(always)]
    pub fn may_meet_a_pad(&self, area: BoundingBox) -> bool {
        area.bottom <= self.pad_ceiling
            && self.pads.iter().any(|pad| pad.mover.is_none() && widened(area).meets(pad.slab()))
    }

    /// A quick and coarse test, which is false only if nothing in this box could hit a still rock.
    #[inline(always)]
    pub fn is_near_a_rock(&self, area: BoundingBox) -> bool {
        self.rocks.as_ref().is_some_and(|rocks| rocks.may_meet(widened(area)))
    }

    /// Whether something in this box could hit a still rock.
    pub fn may_meet_a_rock(&self, area: BoundingBox) -> bool {
        self.rocks.as_ref().is_some_and(|rocks| rocks.meets(widened(area)))
    }

    /// The greatest height that any pad ever has over a span; minus infinity if there is none.
    pub fn highest_pad(&self, span: Span) -> f64 {
        let column = widened(BoundingBox { span, bottom: f64::NEG_INFINITY, top: f64::INFINITY });
        let over = self.pads.iter().map(|pad| self.pad_range(pad)).filter(|range| column.meets(*range));
        over.map(|range| range.top).fold(f64::NEG_INFINITY, f64::max)
    }
}
