//! How near the rocket comes to anything in one step of a sketch.

use super::gauge::{BodyShape, Gauge, StepMoment};
use crate::budget::Budget;
use crate::config::RocketConfig;
use crate::flight::{DistanceMap, Surroundings, TOP_FRACTION, upright_corners};
use crate::geometry::{Point, between, distance};
use crate::physics::lerp;
use crate::pilot::planner::coarse_path::PathState;

/// How many gaps are measured in a step.
pub(super) const GAUGES: usize = 3;
/// The most points that stand for one side of the rocket.
const MOST_ALONG_A_SIDE: f64 = 4.0;
/// How often the search for the nearest moment of a step halves its range.
const HALVINGS: u32 = 12;
/// In a step longer than this many radii, the rocket counts as the band that it sweeps.
const BAND_RADII: f64 = 3.0;
const CENTRE: Point = Point::ZERO;

pub(super) struct ClearanceCheck<'a> {
    map: &'a DistanceMap<'a>,
    budget: &'a Budget<'a>,
    /// Points round the rocket's outline, and its centre, from left to right.
    parts: Vec<Point>,
    /// From its centre to its farthest point, and within which the outline matters, m.
    radius: f64,
    near: f64,
    /// The centre stands for a disc of this radius, m. Without it, a thin wall could slip between the points.
    core: f64,
}

impl<'a> ClearanceCheck<'a> {
    /// It is exact for gaps of up to `margin` metres.
    pub fn new(size: &RocketConfig, map: &'a DistanceMap<'a>, margin: f64, budget: &'a Budget<'a>) -> Self {
        let (foot, half) = (size.width / 2.0, size.height / 2.0);
        let corners = upright_corners(size);
        let side = |index: usize| {
            let (from, to) = (corners[index], corners[(index + 1) % 4]);
            let count = (distance(from, to) / foot.min(half).max(2.0)).ceil().min(MOST_ALONG_A_SIDE);
            (0..count as u32).map(move |part| between(from, to, f64::from(part) / count))
        };
        let mut parts: Vec<_> = (0..4).flat_map(side).chain([CENTRE]).collect();
        parts.sort_by(|a, b| a.x.total_cmp(&b.x));
        let radius = libm::hypot(foot, half);
        let to_a_side =
            foot * (1.0 + TOP_FRACTION) / 2.0 * half / libm::hypot(half, foot * (1.0 - TOP_FRACTION) / 2.0);
        Self {
            map,
            budget,
            parts,
            core: 0.9 * half.min(to_a_side),
            radius,
            near: 1.5 * radius + 2.0 * margin,
        }
    }

    /// The gap at a gauge's moment, m.
    pub fn gap(&self, state: &PathState, gauge: Gauge) -> f64 {
        match gauge.measure {
            BodyShape::Disc => self.of_centre(state) - self.radius,
            BodyShape::Part(part) => self.least_of(&[part], state).0,
            BodyShape::Band { gap, place, slope } => gap + slope.dot(state.place() - place),
        }
    }

    /// A gauge within a step, and one on each side of the rocket at its end, each with its gap.
    /// A step that is far from everything has only the first.
    pub fn gauges(&self, from: &PathState, to: &PathState) -> [Option<(Gauge, f64)>; GAUGES] {
        let length = distance(from.place(), to.place());
        let (mut fraction, mut reach) = (0.5, 0.5);
        let centre = |fraction: f64| self.of_centre(&from.part_way(to, fraction));
        let mut least = centre(fraction);
        let is_long = length > self.radius / 2.0;
        for _ in 0..=HALVINGS {
            if least - reach * length > self.near {
                return [
                    Some((
                        Gauge { moment: StepMoment::Fraction(fraction), measure: BodyShape::Disc },
                        least - self.radius,
                    )),
                    None,
                    None,
                ];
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
            let (gap, part) =
                self.least_of(parts, &Gauge { moment, measure: BodyShape::Disc }.state(from, to));
            (Gauge { moment, measure: BodyShape::Part(part) }, gap)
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
        // With one for both sides, a rocket that is level over a deck would seem to gain by leaning either way.
        let left = &self.parts[..self.parts.partition_point(|part| part.x <= 0.0)];
        let right = &self.parts[self.parts.partition_point(|part| part.x < 0.0)..];
        [within, of_parts(StepMoment::Fraction(1.0), left), of_parts(StepMoment::Fraction(1.0), right)]
            .map(Some)
    }

    /// For a state that is within `blur` metres of where a straight path comes nearest, or goes deepest.
    ///
    /// Inside a peak that place is on a crease between two flanks. The slope is the blend of theirs that is square
    /// to the path: either one alone points along the path as well, which only moves the place.
    fn band(&self, state: &PathState, heading: Point, blur: f64) -> (Gauge, f64) {
        let at = |ahead: f64, left: f64| {
            let (x, y) = (
                state.x + ahead * heading.x - left * heading.y,
                state.y + ahead * heading.y + left * heading.x,
            );
            self.of_centre(&PathState { x, y, ..*state })
        };
        let [[falling, left_before], [rising, left_after]] = [-blur, blur].map(|ahead| {
            let (here, nudge) = (at(ahead, 0.0), blur / 100.0);
            [(at(ahead + nudge, 0.0) - here) / nudge, (at(ahead, nudge) - here) / nudge]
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
        (Gauge { moment: StepMoment::Abreast(place), measure: BodyShape::Band { gap, place, slope } }, gap)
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
