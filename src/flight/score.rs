//! The points for a landing.

use super::approach::Approach;
use crate::config::Constants;

/// The most points that each part of the score can give: landing, softness, centring and fuel.
pub(crate) const PART_POINTS: u32 = 500;

/// A score, part by part. Every part is 0 unless the rocket landed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub landing: u32,
    pub softness: u32,
    pub centring: u32,
    pub fuel: u32,
    /// What a pad's bonus adds to the other four.
    pub bonus: u32,
}

impl Score {
    pub fn of_landing(approach: &Approach, fuel_left: f64, config: &Constants) -> Self {
        let limits = &config.landing;
        let hardness = 0.75 * fraction(approach.descent.max(0.0), limits.max_descent)
            + 0.25 * fraction(approach.drift.abs(), limits.max_drift);
        let off_centre = approach.offset.abs();
        let points = |shortfall: f64| libm::round(f64::from(PART_POINTS) * (1.0 - shortfall)) as u32;
        Self {
            landing: PART_POINTS,
            softness: points(hardness),
            centring: points(fraction(off_centre, off_centre + approach.foot_room)),
            fuel: points(fraction(config.rocket.fuel - fuel_left, config.rocket.fuel)),
            bonus: 0,
        }
    }

    pub fn total(self) -> u32 {
        self.parts().iter().sum()
    }

    /// Multiplies the total by a pad's bonus. The extra points go into the `bonus` part.
    pub(super) fn times(self, bonus: f64) -> Self {
        let total = libm::round(f64::from(self.total()) * bonus) as u32;
        Self { bonus: self.bonus + total - self.total(), ..self }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self::from_parts(std::array::from_fn(|index| self.parts()[index] + other.parts()[index]))
    }

    /// Divides each part by `count`. The running total is rounded, so that the parts add up to the rounded total.
    pub(super) fn divided_by(self, count: u32) -> Self {
        let (mut sum, mut given) = (0, 0);
        Self::from_parts(self.parts().map(|part| {
            sum += part;
            let portion = (2 * sum + count) / (2 * count) - given;
            given += portion;
            portion
        }))
    }

    fn parts(self) -> [u32; 5] {
        [self.landing, self.softness, self.centring, self.fuel, self.bonus]
    }

    fn from_parts([landing, softness, centring, fuel, bonus]: [u32; 5]) -> Self {
        Self { landing, softness, centring, fuel, bonus }
    }
}

/// The fraction of an allowance that was used; 0 if the allowance is 0.
fn fraction(used: f64, allowed: f64) -> f64 {
    if allowed > 0.0 { (used / allowed).min(1.0) } else { 0.0 }
}
