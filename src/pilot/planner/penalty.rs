//! The penalty functions that turn the value of each term into a cost.

/// The largest slope of the penalty for a violated condition. For scale, the fuel of a whole leg costs about 1.
const MAX_SLOPE: f64 = 100.0;

/// A convex, Huber-like penalty. Its slope is `stiffness` times the value, clamped between two limits.
#[derive(Clone, Copy)]
pub(super) struct Penalty {
    pub stiffness: f64,
    least_slope: f64,
    most_slope: f64,
}

impl Penalty {
    /// A cost that equals the value itself.
    pub const LINEAR: Self = Self { stiffness: 1e12, least_slope: 1.0, most_slope: 1.0 };

    /// The absolute value, with the corner at zero rounded off.
    pub fn absolute(stiffness: f64) -> Self {
        Self { stiffness, least_slope: -1.0, most_slope: 1.0 }
    }

    pub fn equal_to_zero(stiffness: f64) -> Self {
        Self { stiffness, least_slope: -MAX_SLOPE, most_slope: MAX_SLOPE }
    }

    pub fn at_most_zero(stiffness: f64) -> Self {
        Self { stiffness, least_slope: 0.0, most_slope: MAX_SLOPE }
    }

    pub fn of(&self, value: f64) -> f64 {
        let slope = self.slope(value);
        slope * (value - slope / (2.0 * self.stiffness))
    }

    /// How far the value is from what its condition allows. Fuel terms are not conditions, so they give 0.
    pub fn violation(&self, value: f64) -> f64 {
        if self.most_slope == MAX_SLOPE && self.slope(value) != 0.0 { value.abs() } else { 0.0 }
    }

    #[inline]
    pub fn slope(&self, value: f64) -> f64 {
        let slope = self.stiffness * value;
        if slope < self.least_slope {
            self.least_slope
        } else if slope > self.most_slope {
            self.most_slope
        } else {
            slope
        }
    }

    pub fn is_curved_at(&self, value: f64) -> bool {
        let slope = self.stiffness * value;
        self.least_slope < slope && slope < self.most_slope
    }
}
