//! A place in a step, and on the rocket, where a gap is measured.

use crate::geometry::Point;
use crate::pilot::planner::coarse_path::PathState;

/// Holding a gauge still makes the gap a smooth function of the path.
#[derive(Clone, Copy)]
pub(super) struct Gauge {
    pub moment: StepMoment,
    pub measure: BodyShape,
}

#[derive(Clone, Copy)]
pub(super) enum StepMoment {
    Fraction(f64),
    /// As the centre passes this place, by a corner. A change of timing moves the fraction, and not the place.
    Abreast(Point),
}

#[derive(Clone, Copy)]
pub(super) enum BodyShape {
    /// Far from everything, the rocket counts as a disc.
    Disc,
    /// From a point across and along the rocket from its centre, m.
    Part(Point),
    /// From the band that a fast rocket sweeps: the gap with its centre at one place, and its slope on each axis.
    Band { gap: f64, place: Point, slope: Point },
}

impl Gauge {
    /// Its moment in a step, on the path that it was made for or on one close to that.
    pub fn state(&self, from: &PathState, to: &PathState) -> PathState {
        let (across, up) = (to.x - from.x, to.y - from.y);
        let fraction = match self.moment {
            StepMoment::Fraction(fraction) => fraction,
            StepMoment::Abreast(place) => {
                ((place.x - from.x) * across + (place.y - from.y) * up) / (across * across + up * up)
            }
        };
        from.part_way(to, fraction)
    }
}
