//! The values that a craft can start with.

/// The upper limit of every value. It is large enough for any game, and small enough that nothing overflows.
const MOST: f64 = 1e9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Quantity {
    pub name: &'static str,
    pub unit: &'static str,
    least: f64,
}

impl Quantity {
    pub const MASS: Self = Self { name: "mass", unit: "kg", least: 0.001 };
    pub const FUEL: Self = Self { name: "fuel", unit: "kg", least: 0.0 };
    pub const ALTITUDE: Self = Self { name: "altitude", unit: "m", least: 0.0 };
    pub const VELOCITY: Self = Self { name: "velocity", unit: "m/s", least: -MOST };
    pub const GRAVITY: Self = Self { name: "gravity", unit: "m/s²", least: 0.0 };

    pub fn validate(self, value: f64) -> Result<f64, OutOfRange> {
        // Adding zero turns -0.0 into 0.0.
        (self.least..=MOST).contains(&value).then_some(value + 0.0).ok_or(OutOfRange(self))
    }

    pub fn parse(self, text: &str) -> Result<f64, OutOfRange> {
        self.validate(text.trim().parse().map_err(|_| OutOfRange(self))?)
    }
}

/// A value that no craft can start with. Its message names the value and its range.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the {} must be a plain number from {} to {MOST} ({})", .0.name, .0.least, .0.unit)]
pub struct OutOfRange(Quantity);
