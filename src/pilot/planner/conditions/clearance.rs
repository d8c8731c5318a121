//! Measures how near the rocket comes to any obstacle in one step of a coarse path.

use crate::budget::Budget;
use crate::config::RocketConfig;
use crate::flight::{DistanceMap, Surroundings, TOP_FRACTION, upright_corners};
use crate::geometry::{Point, between, distance};
use crate::physics::lerp;
use crate::pilot::planner::coarse_path::PathState;

/// The number of gaps that are measured in each step.
pub(super) const PROBES: usize = 3;
/// The most sample points along one side of the rocket.
const MAX_ALONG_A_SIDE: f64 = 4.0;
/// The number of bisection steps in the search for the closest approach within a step.
const BISECTION_STEPS: u32 = 12;
/// In a step longer than this many radii, the rocket counts as the band that it sweeps.
const BAND_RADII: f64 = 3.0;
const CENTRE: Point = Point::ZERO;

/// The moment in a step, and the part of the rocket, at which a gap is measured. Keeping a probe fixed while the path
/// changes slightly makes the gap a smooth function of the path.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub moment: StepMoment,
    measure: BodyShape,
}

#[derive(Clone, Copy)]
pub(super) enum StepMoment {
    /// A fixed fraction of the way through the step.
    Fraction(f64),
    /// The moment when the centre passes this point, next to a corner. A change of timing then leaves the point where
    /// it is.
    Abreast(Point),
}

#[derive(Clone, Copy)]
enum BodyShape {
    /// Far from everything, the rocket counts as a disc.
    Disc,
    /// One point of the rocket, as an offset across and along it from the centre, in metres.
    Part(Point),
    /// The band that a fast rocket sweeps: the gap when its centre is at `place`, and the gradient of that gap.
    Band { gap: f64, place: Point, slope: Point },
}

impl StepMoment {
    /// The rocket's state at this moment of a step, on the path that the probe was made for or on one close to it.
    pub fn state(self, from: &PathState, to: &PathState) -> PathState {
        let (across, up) = (to.x - from.x, to.y - from.y);
        let fraction = match self {
            Self::Fraction(fraction) => fraction,
            Self::Abreast(place) => {
                ((place.x - from.x) * across + (place.y - from.y) * up) / (across * across + up * up)
            }
        };
        from.part_way(to, fraction)
    }
}

pub(super) struct ClearanceCheck<'a> {
    map: &'a DistanceMap<'a>,
    budget: &'a Budget<'a>,
    /// Sample points round the rocket's outline and at its centre, sorted from left to right.
    parts: Vec<Point>,
    /// The distance from the rocket's centre to its farthest point, in metres.
    radius: f64,
    /// The outline is checked only when an obstacle is within this many metres of the centre.
    near: f64,
    /// The centre point stands for a disc of this radius, in metres. Otherwise a thin wall could slip between the
    /// points.
    core: f64,
}

impl<'a> ClearanceCheck<'a> {
    /// Creates a check that is exact for gaps of up to `margin` metres.
    pub fn new(size: &RocketConfig, map: &'a DistanceMap<'a>, margin: f64, budget: &'a Budget<'a>) -> Self {
        let (foot, half) = (size.width / 2.0, size.height / 2.0);
        let corners = upright_corners(size);
        let side = |index: usize| {
            let (from, to) = (corners[index], corners[(index + 1) % 4]);
            let count = (distance(from, to) / foot.min(half).max(2.0)).ceil().min(MAX_ALONG_A_SIDE);
            (0..count as u32).map(move |part| between(from, to, f64::from(part) / count))
        };
        let mut parts: Vec<_> = (0..4).flat_map(side).chain([CENTRE]).collect();
        parts.sort_by(|a, b| a.x.total_cmp(&b.x));
        let radius = libm::hypot(foot, half);
        let to_a_side =
            foot * (1.0 + TOP_FRACTION) / 2.0 * half / libm::hypot(half, foot * (1.0 - TOP_FRACTION) / 2.0);
        let (core, near) = (0.9 * half.min(to_a_side), 1.5 * radius + 2.0 * margin);
        Self { map, budget, parts, radius, near, core }
    }

    /// The gap that a probe measures with the rocket in `state`, in metres.
    pub fn gap(&self, state: &PathState, probe: Probe) -> f64 {
        match probe.measure {
            BodyShape::Disc => self.of_centre(state) - self.radius,
            BodyShape::Part(part) => self.least_of(&[part], state).0,
            BodyShape::Band { gap, place, slope } => gap + slope.dot(state.place() - place),
        }
    }

    /// Places the probes for one step, and returns each with its gap: one within the step, and one on each side of the
    /// rocket at the step's end. A step that is far from every obstacle gets only the first.
    pub fn probes(&self, from: &PathState, to: &PathState) -> [Option<(Probe, f64)>; PROBES] {
        let length = distance(from.place(), to.place());
        let (mut fraction, mut reach) = (0.5, 0.5);
        let centre = |fraction: f64| self.of_centre(&from.part_way(to, fraction));
        let mut least = centre(fraction);
        let is_long = length > self.radius / 2.0;
        for _ in 0..=BISECTION_STEPS {
            if least - reach * length > self.near {
                let probe = Probe { moment: StepMoment::Fraction(fraction), measure: BodyShape::Disc };
                return [Some((probe, least - self.radius)), None, None];
            }
            if !is_long {
                break;
            }
            reach /= 2.0;
            for other in [fraction - reach, fraction + reach] {
                let gap = centre(other);
                if gap < least {
                    (fraction, least) = (other, gap);
                }
            }
        }
        let of_parts = |moment: StepMoment, parts: &[Point]| {
            let (gap, part) = self.least_of(parts, &moment.state(from, to));
            (Probe { moment, measure: BodyShape::Part(part) }, gap)
        };
        let mut within = of_parts(StepMoment::Fraction(0.5), &self.parts);
        if is_long && fraction > 1.5 * reach && fraction < 1.0 - 1.5 * reach {
            let state = from.part_way(to, fraction);
            let passing = if length > BAND_RADII * self.radius {
                let heading = (to.place() - from.place()).map(|value| value / length);
                self.band(&state, heading, 3.0 * reach * length)
            } else {
                of_parts(StepMoment::Abreast(state.place()), &self.parts)
            };
            within = if passing.1 < within.1 { passing } else { within };
        }
        // Each side gets its own probe. With only one, a rocket that is level over a deck would seem to gain clearance
        // by leaning either way.
        let left = &self.parts[..self.parts.partition_point(|part| part.x <= 0.0)];
        let right = &self.parts[self.parts.partition_point(|part| part.x < 0.0)..];
        [within, of_parts(StepMoment::Fraction(1.0), left), of_parts(StepMoment::Fraction(1.0), right)]
            .map(Some)
    }

    /// Probes the band that the rocket sweeps. `state` must be within `blur` metres of where the straight path comes
    /// closest to an obstacle, or goes deepest into it.
    ///
    /// Inside a peak, that point lies on a crease in the distance field between two flanks. The gradient used is the
    /// blend of the flanks' gradients that is perpendicular to the path. Either one alone would also point along the
    /// path, which only moves the point.
    fn band(&self, state: &PathState, heading: Point, blur: f64) -> (Probe, f64) {
        let at = |ahead: f64, left: f64| {
            let (x, y) = (
                state.x + ahead * heading.x - left * heading.y,
                state.y + ahead * heading.y + left * heading.x,
            );
            self.of_centre(&PathState { x, y, ..*state })
        };
        let [[falling, left_before], [rising, left_after]] = [-blur, blur].map(|ahead| {
            let (here, step_direction) = (at(ahead, 0.0), blur / 100.0);
            [
                (at(ahead + step_direction, 0.0) - here) / step_direction,
                (at(ahead, step_direction) - here) / step_direction,
            ]
        });
        let fraction = if falling < 0.0 && rising > 0.0 { falling / (falling - rising) } else { 0.5 };
        let leftward = lerp(left_before, left_after, fraction);
        let slope = Point { x: -leftward * heading.y, y: leftward * heading.x };

        let (sin, cos) = libm::sincos(state.tilt.to_radians());
        let towards_it = |part: &Point| {
            let (x, y) = (part.x * cos + part.y * sin, part.y * cos - part.x * sin);
            (x * heading.y - y * heading.x) * leftward.signum()
        };
        let (gap, place) =
            (at(0.0, 0.0) - self.parts.iter().map(towards_it).fold(0.0, f64::max), state.place());
        (Probe { moment: StepMoment::Abreast(place), measure: BodyShape::Band { gap, place, slope } }, gap)
    }

    fn of_centre(&self, state: &PathState) -> f64 {
        self.around(state).distance(state.place())
    }

    fn least_of(&self, parts: &[Point], state: &PathState) -> (f64, Point) {
        let ((sin, cos), around) = (libm::sincos(state.tilt.to_radians()), self.around(state));
        let gap = |&part: &Point| {
            let point =
                Point { x: state.x + part.x * cos + part.y * sin, y: state.y - part.x * sin + part.y * cos };
            (around.distance(point) - if part == CENTRE { self.core } else { 0.0 }, part)
        };
        parts
            .iter()
            .map(gap)
            .fold((f64::INFINITY, parts[0]), |best, next| if next.0 < best.0 { next } else { best })
    }

    fn around(&self, state: &PathState) -> Surroundings<'_> {
        self.map.around(state.place(), self.near, state.time, self.budget)
    }
}
