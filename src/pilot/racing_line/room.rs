//! A grid of the places where the craft's centre can be, with how much room and how much danger each has.

use std::rc::Rc;

use super::handling::Handling;
use crate::budget::Budget;
use crate::config::{Motion, Steering};
use crate::flight::{DeckId, Mover, When, World};
use crate::geometry::{BoundingBox, Point, Span, point};

/// The number of cells that a world is surveyed in, unless a gap is too narrow to be seen in those.
const USUAL_CELLS: f64 = 20_000.0;
/// The finest cell, as a fraction of the craft's shorter side.
const CELL_FRACTION: f64 = 0.35;
/// The most cells along one side of the grid.
const MAX_CELLS_PER_SIDE: f64 = 2000.0;
/// A thing that keeps moving is looked at this many times in each of its rounds.
const PHASES: u32 = 21;
/// The hazard of a place that a moving thing covers all the time, and of one where a hanging load would not fit.
const MOVER_HAZARD: f64 = 12.0;
const LOAD_HAZARD: f32 = 5.0;
/// Going with a current or a wheel takes this fraction off its hazard, and going against it adds as much.
const FLOW_FRACTION: f64 = 0.8;
/// The hazard of a place that is closing, or that has yet to open.
const DOOR_HAZARD: f32 = 1.0;

/// How much a line keeps away from trouble.
struct Care {
    /// The distance to keep from walls, in sizes of the craft.
    margin: f64,
    /// The hazard of a current that takes all of the craft's spare push to fight.
    wariness: f64,
}

const CAREFUL: Care = Care { margin: 0.9, wariness: 0.5 };
const BOLD: Care = Care { margin: 0.55, wariness: 0.05 };

/// The cells that a search may use.
#[derive(Clone, Copy, Debug)]
pub(super) struct SearchGrid {
    origin: Point,
    /// The side of a cell, in metres.
    pub cell: f64,
    pub columns: usize,
    pub rows: usize,
}

impl SearchGrid {
    pub fn cells(&self) -> usize {
        self.columns * self.rows
    }

    pub fn place(&self, index: usize) -> Point {
        self.origin + point((index % self.columns) as f64, (index / self.columns) as f64) * self.cell
    }

    pub fn nearest(&self, at: Point) -> usize {
        let Point { x, y } = (at - self.origin).map(|offset| offset / self.cell + 0.5);
        (y as usize).min(self.rows - 1) * self.columns + (x as usize).min(self.columns - 1)
    }

    /// The cells that are nearest to some point of a box.
    pub fn cells_in(&self, area: BoundingBox) -> impl Iterator<Item = usize> + use<> {
        let ([low, _, high, _], columns) = (area.corners().map(|corner| self.nearest(corner)), self.columns);
        (low / columns..=high / columns)
            .flat_map(move |row| (low % columns..=high % columns).map(move |column| row * columns + column))
    }
}

/// What stays the same on every leg: the things that stand still, the currents, and the things that keep moving.
pub(super) struct Survey<'a> {
    world: &'a World,
    grid: SearchGrid,
    /// Half the size of the box that must be free, in metres.
    half: Point,
    margin: f64,
    is_solid: Vec<bool>,
    hazards: Vec<f32>,
    flows: Rc<[Point]>,
    doors: Vec<Door>,
}

/// A thing that moves once, with the cells that it blocks before and after. Each list is in ascending order.
struct Door {
    trigger: Option<DeckId>,
    before: Vec<usize>,
    after: Vec<usize>,
}

/// The state of the world during one leg.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct LegState {
    /// The gates, decks and loads that have been reached, and so have set off what waited for them.
    pub reached: Vec<DeckId>,
    /// Whether to count on getting past things that are closing.
    pub outruns: bool,
    /// How far below the craft's centre a load hangs, in metres, if one does.
    pub hang: Option<f64>,
}

/// The room and the hazards on one leg.
pub(super) struct Room {
    pub grid: SearchGrid,
    /// The distance to keep from walls where there is room, in metres.
    pub margin: f64,
    /// How far each cell is from the nearest place where the craft does not fit, in metres. It is negative there.
    pub clearances: Vec<f32>,
    /// How many metres of plain flight a metre in each cell is worth avoiding.
    pub hazards: Vec<f32>,
    /// The way that a current or a wheel goes in each cell. Its length is how much less the hazard is with the flow.
    pub flows: Rc<[Point]>,
}

impl<'a> Survey<'a> {
    /// Surveys an area, `detail` times more finely than usual. If the budget is spent first, the rest counts as free.
    pub fn new(
        world: &'a World,
        area: BoundingBox,
        detail: f64,
        is_bold: bool,
        handling: &Handling,
        budget: &Budget,
    ) -> Self {
        let (config, spec) = (world.config(), &world.config().rocket);
        let (width, height) = (area.span.length(), area.top - area.bottom);
        let cell = (width * height / USUAL_CELLS)
            .sqrt()
            .max(width.max(height) / MAX_CELLS_PER_SIDE)
            .max(CELL_FRACTION * spec.width.min(spec.height))
            / detail;
        let (climb, Care { margin, wariness }) = (handling.climb(), if is_bold { BOLD } else { CAREFUL });
        let (columns, rows) = ((width / cell) as usize + 2, (height / cell) as usize + 2);
        let grid = SearchGrid { origin: point(area.span.left, area.bottom), cell, columns, rows };
        let swing =
            if spec.steering == Steering::Tilt { (spec.height - spec.width).max(0.0) / 4.0 } else { 0.0 };
        // The boxes of neighbouring cells must touch, or a thin wall could lie between them.
        let half = point(spec.width + swing, spec.height).map(|side| side.max(cell) / 2.0);

        let obstacles = world.obstacles(When::Ever).still();
        let is_solid = |index| {
            let area = BoundingBox::around(grid.place(index), half);
            budget.spend(obstacles.overlap_work(area));
            !budget.is_spent() && obstacles.overlaps(area)
        };
        let (mut hazards, mut flows) = (vec![0.0; grid.cells()], vec![Point::ZERO; grid.cells()]);
        for current in &config.currents {
            // An updraught can be fallen through only if gravity is the stronger.
            let against = if current.vy > 0.0 { config.world.gravity.max(1e-6) } else { climb };
            let strain =
                current.drag.max(spec.drag) * (current.vx.abs() / climb + current.vy.abs() / against);
            let area =
                BoundingBox::around(point(current.x, current.y), point(current.width, current.height) * 0.5);
            for index in grid.cells_in(area) {
                let hazard = (current.fraction_at(grid.place(index)) * strain).min(2.0).powi(2) * wariness;
                hazards[index] += hazard as f32;
                flows[index] = flows[index]
                    + point(current.vx, current.vy).direction().unwrap_or_default()
                        * (FLOW_FRACTION * hazard);
            }
        }
        let is_solid = (0..grid.cells()).map(is_solid).collect();
        let mut survey = Self {
            world,
            grid,
            half,
            margin: margin * handling.size.max(3.0 * cell),
            is_solid,
            hazards,
            flows: Rc::default(),
            doors: Vec::new(),
        };
        for mover in world.all_movers() {
            survey.add(mover, &mut flows, budget);
        }
        Self { flows: flows.into(), ..survey }
    }

    fn add(&mut self, mover: &Mover, flows: &mut [Point], budget: &Budget) {
        let round_s = match mover.motion {
            Motion::ToAndFro { period, .. } => period,
            Motion::Spin { spin, .. } => 360.0 / spin.abs().max(1e-6),
            Motion::Once { time, .. } => {
                let [before, after] = [0.0, time].map(|time| self.blocked_by(mover, time, budget));
                return self.doors.push(Door { trigger: mover.trigger, before, after });
            }
        };
        let times = (0..PHASES).map(|phase| uneven_fraction(phase) * round_s.min(600.0));
        let mut blocked: Vec<_> = times.flat_map(|time| self.blocked_by(mover, time, budget)).collect();
        blocked.sort_unstable();
        for same in blocked.chunk_by(|a, b| a == b) {
            self.is_solid[same[0]] |= same.len() == PHASES as usize;
            let fraction = same.len() as f64 / f64::from(PHASES);
            let hazard = MOVER_HAZARD * fraction * fraction.max(0.3);
            self.hazards[same[0]] += hazard as f32;
            if matches!(mover.motion, Motion::Spin { .. }) {
                let way = mover.at(0.0).velocity_at(self.grid.place(same[0])).direction().unwrap_or_default();
                flows[same[0]] = flows[same[0]] + way * (FLOW_FRACTION * hazard);
            }
        }
    }

    fn blocked_by(&self, mover: &Mover, elapsed: f64, budget: &Budget) -> Vec<usize> {
        let placement = mover.at(elapsed);
        let bounds = BoundingBox::of(mover.home.corners().map(|corner| placement.apply(corner)));
        let is_blocked = |&index: &usize| {
            budget.spend(mover.test_work());
            !budget.is_spent()
                && mover.meets(placement, BoundingBox::around(self.grid.place(index), self.half))
        };
        self.grid.cells_in(bounds.grown(self.half.x.max(self.half.y))).filter(is_blocked).collect()
    }

    pub fn room(&self, state: &LegState, budget: &Budget) -> Room {
        budget.spend(self.grid.cells() as u64 / 2);
        let (mut is_solid, mut hazards) = (self.is_solid.clone(), self.hazards.clone());
        for Door { trigger, before, after } in &self.doors {
            let has_moved = trigger.is_none_or(|trigger| state.reached.contains(&trigger));
            for &index in if has_moved { after } else { before } {
                is_solid[index] |= !has_moved || !state.outruns || before.binary_search(&index).is_ok();
                hazards[index] += DOOR_HAZARD;
            }
        }
        let mut room = Room {
            grid: self.grid,
            margin: self.margin,
            clearances: clearances(self.grid, &is_solid),
            hazards,
            flows: self.flows.clone(),
        };
        if let Some(hang) = state.hang {
            let margin = self.world.config().rocket.width as f32 / 2.0;
            for index in 0..self.grid.cells() {
                let below = room.clearance(self.grid.place(index) - point(0.0, hang)) as f32;
                room.hazards[index] += LOAD_HAZARD * (0.5 - below / margin / 2.0).clamp(0.0, 2.0);
            }
        }
        room
    }
}

impl Room {
    pub fn clearance(&self, at: Point) -> f64 {
        self.blend(&self.clearances, at)
    }

    /// The cost of flying one metre in a cell. It is 1 in open, safe air.
    pub fn cost_per_metre(&self, index: usize) -> f64 {
        let tightness = (1.0 - f64::from(self.clearances[index]) / self.margin).max(0.0);
        1.0 + 2.0 * tightness * tightness + f64::from(self.hazards[index])
    }

    pub fn hazard(&self, at: Point) -> f64 {
        self.blend(&self.hazards, at)
    }

    /// The direction in which the room grows. It is about 1 long beside a wall, and shorter midway between two.
    pub fn away_from_walls(&self, at: Point) -> Point {
        let slope =
            |step: Point| (self.clearance(at + step) - self.clearance(at - step)) / (2.0 * self.grid.cell);
        point(slope(point(self.grid.cell, 0.0)), slope(point(0.0, self.grid.cell)))
    }

    /// Blends the values of the four cells round a point.
    fn blend(&self, values: &[f32], at: Point) -> f64 {
        let SearchGrid { origin, cell, columns, rows } = self.grid;
        let split = |offset: f64, count: usize| {
            let cells = Span { left: 0.0, right: (count - 1) as f64 }.nearest_to(offset / cell);
            let whole = (cells as usize).min(count - 2);
            (whole, (cells - whole as f64) as f32)
        };
        let ((column, across), (row, up)) = (split(at.x - origin.x, columns), split(at.y - origin.y, rows));
        let along = |first: usize| values[first] + (values[first + 1] - values[first]) * across;
        let (low, high) = (along(row * columns + column), along((row + 1) * columns + column));
        f64::from(low + (high - low) * up)
    }
}

/// One of a series of well-spread fractions from 0 to 1. With even steps, a wheel with as many spokes as steps would
/// seem to stand still.
pub(super) fn uneven_fraction(number: u32) -> f64 {
    const GOLDEN_RATIO: f64 = 0.618_034;
    (f64::from(number) * GOLDEN_RATIO).fract()
}

/// The distance from each cell to the border between free and solid cells, in metres. It is negative in a solid cell.
fn clearances(grid: SearchGrid, is_solid: &[bool]) -> Vec<f32> {
    let [outside, inside] = [true, false].map(|source| cells_from(grid, is_solid, source));
    let signed = |(outside, inside): (f32, f32)| if outside > 0.0 { outside - 0.5 } else { 0.5 - inside };
    outside.into_iter().zip(inside).map(|cells| signed(cells) * grid.cell as f32).collect()
}

/// A chamfer distance transform: the number of cells from each cell to the nearest whose solidity is `source`.
fn cells_from(SearchGrid { columns, rows, .. }: SearchGrid, is_solid: &[bool], source: bool) -> Vec<f32> {
    let far = (columns + rows) as f32;
    let mut cells: Vec<f32> =
        is_solid.iter().map(|&is_solid| if is_solid == source { 0.0 } else { far }).collect();
    // Reversing the list turns the grid upside down, so the same sweep then runs from the opposite corner.
    for _ in 0..2 {
        for row in 0..rows {
            for column in 0..columns {
                let index = row * columns + column;
                let mut least =
                    if column > 0 { cells[index].min(cells[index - 1] + 1.0) } else { cells[index] };
                if row > 0 {
                    let below = index - columns;
                    let slanted = cells[below - usize::from(column > 0)]
                        .min(cells[below + usize::from(column + 1 < columns)]);
                    least = least.min(cells[below] + 1.0).min(slanted + std::f32::consts::SQRT_2);
                }
                cells[index] = least;
            }
        }
        cells.reverse();
    }
    cells
}
