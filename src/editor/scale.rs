//! A slider's scale. Ranges span many powers of ten, so the scale is linear near zero and logarithmic further out.

use toml::Value;

use super::significant;
use crate::config::{Config, Declaration, ValueForm};

/// About how many values a slider has.
const STEPS: f64 = 200.0;
/// The linear part of a scale ends at this fraction of the default value, or at `MAX_KNEE` if that is less.
const KNEE_FRACTION: f64 = 0.25;
const MAX_KNEE: f64 = 1000.0;
/// The largest value that a slider reaches. A seed's range goes further.
const MAX_VALUE: f64 = 1e10;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    low: f64,
    high: f64,
    /// The value at which the scale changes from linear to logarithmic.
    knee: f64,
    is_whole: bool,
}

impl Scale {
    /// The scale for a numeric field. For a coordinate, `extent` is the world's size on that axis, in metres.
    pub(super) fn of(declared: &Declaration, extent: Option<f64>) -> Option<Self> {
        let ValueForm::Number { low, high, unit, is_whole } = declared.form else { return None };
        if let Some(extent) = extent {
            return Some(Self { low: 0.0, high: extent, knee: extent * STEPS, is_whole });
        }
        let usual = match Config::default().get(declared.name) {
            _ if high <= 10.0 => high / KNEE_FRACTION,
            Some(Value::Float(default)) if default != 0.0 => default,
            _ => match unit {
                "kg" => 400.0,
                "m" => 60.0,
                "1/s" => 0.2,
                _ => 10.0,
            },
        };
        Some(Self { low, high: high.min(MAX_VALUE), knee: (KNEE_FRACTION * usual).min(MAX_KNEE), is_whole })
    }

    fn ends(self) -> [f64; 2] {
        [self.low, self.high].map(|end| (end / self.knee).asinh())
    }

    /// The slider position for a value, from 0 to 1.
    pub fn fraction(self, value: f64) -> f64 {
        let [low, high] = self.ends();
        (((value / self.knee).asinh() - low) / (high - low)).clamp(0.0, 1.0)
    }

    /// The value at a slider position from 0 to 1, rounded to suit the size of the slider's steps.
    pub fn value(self, fraction: f64) -> f64 {
        let [low, high] = self.ends();
        let exact = self.knee * (low + fraction * (high - low)).sinh();
        let between_steps = exact.hypot(self.knee) * (high - low) / STEPS;
        let step = 10f64.powf(between_steps.log10().floor()).max(if self.is_whole { 1.0 } else { 0.0 });
        let round = if fraction >= 1.0 { self.high } else { significant((exact / step).round() * step, 6) };
        round.clamp(self.low, self.high) + 0.0
    }
}
