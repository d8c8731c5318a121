//! What the value of one term costs.

/// The steepest that the price of a broken condition gets. The fuel of a whole leg is about 1.
const STEEPEST: f64 = 100.0;

/// A convex price, whose slope is `stiffness` times the value, kept within two limits.
#[derive(Clone, Copy)]
pub(super) struct Penalty {
    pub stiffness: f64,
    least_slope: f64,
    most_slope: f64,
}

impl Penalty {
    /// The value itself.
    pub const ITSELF: Self = Self { stiffness: 1e12, least_slope: 1.0, most_slope: 1.0 };

    /// The size of the value, with the corner at zero rounded.
    pub fn either_way(stiffness: f64) -> Self {
        Self { stiffness, least_slope: -1.0, most_slope: 1.0 }
    }

    pub fn zero(stiffness: f64) -> Self {
        Self { stiffness, least_slope: -STEEPEST, most_slope: STEEPEST }
    }

    pub fn at_most_zero(stiffness: f64) -> Self {
        Self { stiffness, least_slope: 0.0, most_slope: STEEPEST }
    }

    pub fn of(&self, value: f64) -> f64 {
        let slope = self.slope(value);
        slope * (value - slope / (2.0 * self.stiffness))
    }

    /// How far the value is from what a condition allows. Fuel is no condition.
    pub fn breach(&self, value: f64) -> f64 {
        if self.most_slope == STEEPEST && self.slope(value) != 0.0 { value.abs() } else { 0.0 }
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
