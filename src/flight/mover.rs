//! The rocks and pads that move: where each is at any time, and whether it reaches into a box.

use std::f64::consts::{PI, TAU};

use super::{DeckId, Pad, work};
use crate::config::{Config, MAX_MOVERS, Motion};
use crate::geometry::{BoundingBox, BoxIndex, Point, ROUNDING_M, distance, polygon};

/// When each mover's motion begins, in seconds from lift-off. It is infinite for one that still waits to be set off.
pub(crate) type MoverStarts = [f64; MAX_MOVERS];

/// A rock or a pad that moves.
#[derive(Debug)]
pub(crate) struct Mover {
    pub motion: Motion,
    /// The corners before it has moved, anticlockwise.
    pub outline: Vec<Point>,
    /// The index of the pad that this is, or `None` for a rock.
    pub pad: Option<usize>,
    /// What sets it off, if it waits for something.
    pub trigger: Option<DeckId>,
    /// A box that holds everywhere that it ever goes.
    pub range: BoundingBox,
    /// The greatest speed of any part of it, in m/s.
    pub top_speed: f64,
    /// A box that holds it before it has moved.
    pub home: BoundingBox,
}

/// Where a mover is at one moment, and how it is moving.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub offset: Point,
    /// The velocity of the offset, in m/s.
    pub velocity: Point,
    pivot: Point,
    /// The sine and cosine of the angle that it has turned clockwise about the pivot.
    turn: (f64, f64),
    /// The rate of that turn, in radians per second.
    spin: f64,
}

impl Placement {
    pub const HOME: Self =
        Self { offset: Point::ZERO, velocity: Point::ZERO, pivot: Point::ZERO, turn: (0.0, 1.0), spin: 0.0 };

    /// Where a point of the mover's outline now is.
    #[inline]
    pub fn apply(&self, at: Point) -> Point {
        let (arm, (sin, cos)) = (at - self.pivot, self.turn);
        self.pivot + arm * cos + arm.turned_right() * sin + self.offset
    }

    /// The velocity of the part of the mover that is now at a point, in m/s.
    pub fn velocity_at(&self, at: Point) -> Point {
        self.velocity + (at - self.pivot).turned_right() * self.spin
    }
}

impl Mover {
    fn new(motion: &Motion, outline: Vec<Point>, pad: Option<usize>, config: &Config) -> Self {
        let home = BoundingBox::of(outline.iter().copied());
        let range = match *motion {
            Motion::ToAndFro { by, .. } | Motion::Once { by, .. } => {
                BoundingBox::of(home.corners().into_iter().flat_map(|corner| [corner, corner + by.into()]))
            }
            Motion::Spin { about, .. } => {
                let radius = outline.iter().map(|&at| distance(at, about.into())).fold(0.0, f64::max);
                BoundingBox::of([about.into()]).grown(radius)
            }
        };
        let (top_speed, trigger) = (motion.top_speed(outline.iter().copied()), motion.trigger());
        let trigger = trigger.and_then(|name| DeckId::named(name, config));
        Self {
            motion: motion.clone(),
            outline,
            pad,
            trigger,
            range: range.grown(ROUNDING_M),
            top_speed,
            home,
        }
    }

    /// Where the mover is `elapsed` seconds after its motion began. Before that it waits where it will begin.
    pub fn at(&self, elapsed: f64) -> Placement {
        let time = elapsed.max(0.0);
        let swing = |by: [f64; 2], angle: f64, rate: f64| {
            let ((sin, cos), by) = (libm::sincos(angle), Point::from(by));
            let rate = if elapsed < 0.0 { 0.0 } else { rate };
            Placement {
                offset: by * ((1.0 - cos) / 2.0),
                velocity: by * (sin * rate / 2.0),
                ..Placement::HOME
            }
        };
        match self.motion {
            Motion::ToAndFro { by, period, phase } => swing(by, TAU * (time / period + phase), TAU / period),
            Motion::Once { .. } if time == 0.0 => Placement::HOME,
            Motion::Once { by, time: whole, .. } if time >= whole => {
                Placement { offset: by.into(), ..Placement::HOME }
            }
            Motion::Once { by, time: whole, .. } => swing(by, PI * time / whole, PI / whole),
            Motion::Spin { spin, about } => {
                let spin = spin.to_radians();
                Placement { pivot: about.into(), turn: libm::sincos(spin * time), spin, ..Placement::HOME }
            }
        }
    }

    /// An upper bound on how far any part of the mover goes between two times since its motion began, in metres.
    pub fn travel(&self, from: f64, to: f64) -> f64 {
        let end = if let Motion::Once { time, .. } = self.motion { time } else { f64::INFINITY };
        self.top_speed * (to.clamp(0.0, end) - from.clamp(0.0, end))
    }

    /// Each side as it is placed, running so that the mover is on its left.
    pub fn sides(&self, placement: Placement) -> impl Iterator<Item = [Point; 2]> {
        let last = placement.apply(self.outline[self.outline.len() - 1]);
        self.outline.iter().scan(last, move |from, &corner| {
            let to = placement.apply(corner);
            Some([std::mem::replace(from, to), to])
        })
    }

    /// A quick and coarse test, which is false only if the placed mover is nowhere in the box.
    #[inline]
    pub fn may_meet(&self, placement: Placement, area: BoundingBox) -> bool {
        BoundingBox::of(self.home.corners().map(|corner| placement.apply(corner)))
            .grown(ROUNDING_M)
            .meets(area)
    }

    /// Whether the placed mover is in the box, or touches it. The box may have no width.
    pub fn meets(&self, placement: Placement, area: BoundingBox) -> bool {
        self.may_meet(placement, area) && polygon::meets_box(self.sides(placement), area)
    }

    /// The [work] of one exact test against this mover.
    pub fn test_work(&self) -> u64 {
        work::OUTLINE + self.outline.len() as u64 / 2
    }
}

/// All the movers of a world: first the rocks, and then the pads.
#[derive(Debug)]
pub(crate) struct Movers {
    pub all: Vec<Mover>,
    pub index: BoxIndex<1>,
}

impl Movers {
    /// Returns `None` for a world in which nothing moves.
    pub fn new(config: &Config, pads: &[Pad]) -> Option<Self> {
        let rocks = config.rocks.iter().filter_map(|rock| {
            let mut outline: Vec<_> = rock.points.iter().map(|&at| Point::from(at)).collect();
            if polygon::signed_area(&rock.points) < 0.0 {
                outline.reverse();
            }
            Some(Mover::new(rock.motion.as_ref()?, outline, None, config))
        });
        let pads = config.pads.iter().zip(pads).enumerate().filter_map(|(index, (given, pad))| {
            Some(Mover::new(given.motion.as_ref()?, pad.slab().corners().into(), Some(index), config))
        });
        let all: Vec<_> = rocks.chain(pads).collect();
        let ranges: Vec<_> = all.iter().map(|mover| mover.range).collect();
        (!all.is_empty()).then(|| Self { all, index: BoxIndex::new(&ranges) })
    }
}
