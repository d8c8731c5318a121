//! Measures the rocket's clearance at any point of the world.

use crate::budget::Budget;
use crate::config::Steering;
use crate::flight::{DeckId, Layers, Obstacles, Rocket, When, World};
use crate::geometry::{BoundingBox, Point, Span};

/// The sine of the lean that a tilting rocket is given room for.
const LEAN_SINE: f64 = 0.25;
/// The clearance beyond which a course gains nothing, in multiples of the mean of the rocket's width and height.
const AMPLE_SIZES: f64 = 1.75;
/// The finest step of a search, as a fraction of the rocket's shorter side.
const CELL_FRACTION: f64 = 0.2;
/// Clearance is measured up to this many times the ample room.
const MAX_AMPLES: f64 = 64.0;
/// The number of heights that are tried when choosing a point above a deck.
const HEIGHTS_TRIED: u32 = 8;
/// The most work for all queries on one space. It is enough to find two courses and smooth them.
const MAX_WORK: u64 = 20_000_000;

/// The free space of a world for one rocket. The sea counts as solid up to the highest that a wave or the boat can
/// reach.
pub(in crate::pilot) struct FreeSpace<'a> {
    pub world: &'a World,
    obstacles: Obstacles<'a>,
    /// Half the size of the rocket's bounding box, in metres.
    half: Point,
    /// The finest step of a search, in metres.
    pub cell: f64,
    /// The clearance beyond which a course gains nothing, in metres.
    pub ample_room: f64,
    /// The acceleration that the engine has left after holding the rocket up, in m/s².
    spare_lift: f64,
    /// Every query is charged to this budget, and a search gives up once it is spent.
    pub budget: Budget<'a>,
}

impl<'a> FreeSpace<'a> {
    pub fn new(world: &'a World, rocket: &Rocket, budget: &'a Budget) -> Self {
        let (config, spec) = (world.config(), &world.config().rocket);
        let lean = if spec.steering == Steering::Tilt { LEAN_SINE } else { 0.0 };
        let full = spec.thrust / rocket.mass(config);
        let swing = lean * (spec.height - spec.width / 3.0).max(0.0) / 2.0;
        Self {
            world,
            obstacles: world.obstacles(When::Ever),
            half: Point { x: spec.width / 2.0 + swing, y: (spec.height + lean * spec.width) / 2.0 },
            cell: CELL_FRACTION * spec.width.min(spec.height),
            ample_room: AMPLE_SIZES * spec.width.midpoint(spec.height),
            spare_lift: (full - config.world.gravity).max(0.05 * full).max(1e-6),
            budget: budget.part(MAX_WORK),
        }
    }

    /// The same space for a search with longer steps, which keeps farther from walls and misses narrow gaps.
    pub fn coarser(self, factor: f64) -> Self {
        Self { cell: factor * self.cell, ample_room: factor * self.ample_room, ..self }
    }

    /// Whether the rocket could move by `margin` along either axis, or both, and touch nothing.
    pub fn is_clear(&self, at: Point, margin: f64) -> bool {
        let area = BoundingBox::around(at, self.half).grown(margin);
        self.budget.spend(self.obstacles.overlap_work(area));
        !self.obstacles.overlaps(area)
    }

    /// The largest margin for which [`Self::is_clear`] holds, in metres. The result is slightly too low in tight
    /// places, and up to half too low in open ones. It is 0 if the margin is under half a cell.
    pub fn room(&self, at: Point) -> f64 {
        let mut room = self.ample_room;
        if self.is_clear(at, room) {
            while room < MAX_AMPLES * self.ample_room && self.is_clear(at, 2.0 * room) {
                room *= 2.0;
            }
            if room > self.ample_room {
                return room;
            }
        } else if self.is_clear(at, self.cell / 2.0) {
            while room > self.cell / 2.0 && !self.is_clear(at, room) {
                room /= 2.0;
            }
            room = room.max(self.cell / 2.0);
        } else {
            return 0.0;
        }
        let step = room;
        for fraction in [0.5, 0.25, 0.125] {
            if self.is_clear(at, room + fraction * step) {
                room += fraction * step;
            }
        }
        room
    }

    /// The cost of flying one metre here. It is 1 in open, still air, and higher in tight places and currents.
    pub fn cost_per_metre(&self, at: Point, room: f64) -> f64 {
        let config = self.world.config();
        let pushes = config.currents.iter().map(|current| {
            // An updraught can be fallen through only if gravity is the stronger.
            let against = if current.vy > 0.0 { config.world.gravity.max(1e-6) } else { self.spare_lift };
            let strain = current.vx.abs() / self.spare_lift + current.vy.abs() / against;
            current.fraction_at(at) * current.drag.max(config.rocket.drag) * strain
        });
        let (tightness, push) = ((self.ample_room / room - 1.0).max(0.0), pushes.sum::<f64>().min(3.0));
        1.0 + tightness + 0.1 * tightness * tightness + 2.0 * push * push
    }

    /// A height that no course needs to exceed, in metres.
    pub fn ceiling(&self) -> f64 {
        self.obstacles.top(self.world.span()) + self.half.y + 4.0 * self.ample_room
    }

    /// The point with the most clearance straight above a rocket whose centre is at `foot`. The search goes up by a
    /// `fraction` of the ample room.
    pub fn roomiest_over(&self, foot: Point, fraction: f64) -> Option<Point> {
        let span = Span::around(foot.x, self.half.x);
        let lowest = foot.y.max(self.obstacles.only(Layers::WATER).top(span) + self.half.y);
        let (mut best, mut most) = (None, 0.0);
        for step in 1..=HEIGHTS_TRIED {
            let at = Point {
                y: lowest + fraction * self.ample_room * f64::from(step) / f64::from(HEIGHTS_TRIED),
                ..foot
            };
            let climb = BoundingBox { span: span.inset(0.5), bottom: foot.y, top: at.y + self.half.y };
            if self.obstacles.only(Layers::PADS | Layers::ROCKS).overlaps(climb) {
                break;
            }
            let room = self.room(at);
            if room > most {
                (best, most) = (Some(at), room);
            }
        }
        best
    }

    /// Where a course to a deck ends: over its middle, unless there is far more room over another part.
    pub fn over_deck(&self, deck: DeckId, time: f64) -> Option<Point> {
        let (deck, spec) = (self.world.deck(deck, time), &self.world.config().rocket);
        let reach = ((deck.length - spec.width) / 2.0).max(0.0);
        let spots = [0.0_f64, -0.35, 0.35, -0.7, 0.7].into_iter().filter_map(|fraction| {
            let x = deck.x + fraction * reach;
            let at = self.roomiest_over(Point { x, y: deck.y + spec.height / 2.0 }, 1.0)?;
            Some((at, self.room(at).min(self.ample_room / 2.0) * (1.0 - fraction.abs())))
        });
        spots.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(at, _)| at)
    }
}
