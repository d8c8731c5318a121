//! How near the rocket comes to anything in one step of a sketch.

use super::grid::{distance, part_way};
use super::meter::Meter;
use super::obstacles::{Obstacles, distance_afloat};
use super::sketch::State;
use crate::flight::{Boat, Point, TOP_SHARE, World, work};

/// The most points that stand for one side of the rocket.
const MOST_ALONG_A_SIDE: f64 = 4.0;
/// How often the search for the nearest moment of a step halves its range.
const HALVINGS: u32 = 7;

/// Where in a step, and on the rocket, it comes nearest. Holding this still makes the distance smooth.
#[derive(Clone, Copy)]
pub(super) struct Nearest {
    pub share: f64,
    /// Across and along the rocket from its centre, m. `None` far from everything, where it counts as a disc.
    part: Option<Point>,
}

pub(super) struct Clearance<'a> {
    world: &'a World,
    obstacles: &'a Obstacles,
    meter: &'a Meter<'a>,
    /// Points round the rocket's outline.
    parts: Vec<Point>,
    /// From its centre to its farthest point, and within which the outline matters, m.
    radius: f64,
    near: f64,
}

impl<'a> Clearance<'a> {
    /// It is exact for gaps of up to `margin` metres.
    pub fn new(world: &'a World, obstacles: &'a Obstacles, margin: f64, meter: &'a Meter<'a>) -> Self {
        let size = &world.config().rocket;
        let (foot, half) = (size.width / 2.0, size.height / 2.0);
        let corners = [[-foot, -half], [foot, -half], [foot * TOP_SHARE, half], [-foot * TOP_SHARE, half]]
            .map(|[x, y]| Point { x, y });
        let side = |index: usize| {
            let (from, to) = (corners[index], corners[(index + 1) % 4]);
            let count = (distance(from, to) / foot.min(half).max(2.0)).ceil().min(MOST_ALONG_A_SIDE);
            (0..count as u32).map(move |part| part_way(from, to, f64::from(part) / count))
        };
        let radius = libm::hypot(foot, half);
        Self {
            world,
            obstacles,
            meter,
            parts: (0..4).flat_map(side).collect(),
            radius,
            near: 1.5 * radius + 2.0 * margin,
        }
    }

    /// The gap at a place that [`Self::nearest`] found, on this path or on one close to it, m.
    pub fn gap(&self, from: &State, to: &State, nearest: Nearest) -> f64 {
        let state = from.part_way(to, nearest.share);
        match nearest.part {
            None => self.of_centre(&state) - self.radius,
            Some(part) => self.least_of(&[part], &state).0,
        }
    }

    /// The place in a step where the gap is smallest beside the margin that is wanted at each time.
    pub fn nearest(&self, from: &State, to: &State, margin: impl Fn(&State) -> f64) -> (Nearest, f64) {
        let centre = |share: f64| self.of_centre(&from.part_way(to, share));
        let length = distance(Point { x: from.x, y: from.y }, Point { x: to.x, y: to.y });
        let (mut share, mut least, mut reach) = (0.5, centre(0.5), 0.5);
        for _ in 0..HALVINGS {
            if least - reach * length > self.near || reach * length < self.radius / 4.0 {
                break;
            }
            reach /= 2.0;
            for other in [share - reach, share + reach] {
                let gap = centre(other);
                if gap < least {
                    (share, least) = (other, gap);
                }
            }
        }
        if least - reach * length > self.near {
            return (Nearest { share, part: None }, least - self.radius - margin(&from.part_way(to, share)));
        }
        let [inside, end] = [share, 1.0].map(|share| {
            let state = from.part_way(to, share);
            let (gap, part) = self.least_of(&self.parts, &state);
            (Nearest { share, part: Some(part) }, gap - margin(&state))
        });
        if inside.1 < end.1 { inside } else { end }
    }

    fn of_centre(&self, state: &State) -> f64 {
        self.of_point(Point { x: state.x, y: state.y }, state, self.boat_near(state).as_ref())
    }

    fn least_of(&self, parts: &[Point], state: &State) -> (f64, Point) {
        let ((sin, cos), boat) = (libm::sincos(state.tilt.to_radians()), self.boat_near(state));
        let gap = |&part: &Point| {
            let point =
                Point { x: state.x + part.x * cos + part.y * sin, y: state.y - part.x * sin + part.y * cos };
            (self.of_point(point, state, boat.as_ref()), part)
        };
        parts
            .iter()
            .map(gap)
            .fold((f64::INFINITY, parts[0]), |best, next| if next.0 < best.0 { next } else { best })
    }

    fn is_near_the_sea(&self, state: &State) -> bool {
        self.obstacles.has_water && state.y < self.world.sea_ceiling + self.near
    }

    fn boat_near(&self, state: &State) -> Option<Boat> {
        (self.world.has_boat() && self.is_near_the_sea(state)).then(|| {
            self.meter.add(work::BOAT);
            self.world.boat(state.time)
        })
    }

    fn of_point(&self, point: Point, state: &State, boat: Option<&Boat>) -> f64 {
        self.meter.add(self.obstacles.work(self.world));
        let solid = self.obstacles.distance(self.world, point);
        if self.is_near_the_sea(state) {
            self.meter.add(work::WAVES / 2);
            solid.min(distance_afloat(self.world, boat, point, state.time))
        } else if self.obstacles.has_water {
            solid.min(point.y - self.world.config().terrain.water_level)
        } else {
            solid
        }
    }
}
