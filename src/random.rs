//! Seeded random numbers and noise. The algorithm is fixed, so a seed gives the same on every machine and version.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::physics::{lerp, smoothstep};

/// What the numbers are for. Each use has its own stream, so that tuning one leaves the others as they were.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stream {
    Land = 1,
    Swell = 2,
    Gusts = 3,
    Boost = 4,
    Boat = 5,
    Scenery = 6,
    Start = 7,
    Daily = 20,
    Player = 21,
    Planner = 24,
    VoyageCards = 30,
    VoyageWorld = 31,
    VoyageName = 32,
    School = 40,
}

#[derive(Clone, Debug)]
pub(crate) struct Random(Pcg32);

impl Random {
    pub(crate) fn new(seed: u64, stream: Stream) -> Self {
        let mut generator = Pcg32::new(seed, stream as u64);
        // Discard the first output, because neighbouring seeds start from similar states and give similar numbers.
        generator.next_u64();
        Self(generator)
    }

    /// A number from `low` up to `high`.
    pub(crate) fn between(&mut self, low: f64, high: f64) -> f64 {
        let fraction = f64::from(self.0.next_u32()) / (f64::from(u32::MAX) + 1.0);
        lerp(low, high, fraction)
    }

    pub(crate) fn chance(&mut self, chance: f64) -> bool {
        self.between(0.0, 1.0) < chance
    }

    /// One of `choices`, which must not be empty.
    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0.0, choices.len() as f64) as usize]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.between(0.0, last as f64 + 1.0) as usize);
        }
    }

    /// Draws a seed for another generator.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u32().into()
    }

    /// Either 1 or -1, with equal chance.
    pub(crate) fn sign(&mut self) -> f64 {
        self.between(-1.0, 1.0).signum()
    }
}

/// Value noise: a smooth curve that wanders between -1 and 1, with one random value for each unit along it.
#[derive(Clone, Debug)]
pub(crate) struct Noise([f64; Self::KNOTS]);

impl Noise {
    const KNOTS: usize = 128;

    pub(crate) fn new(random: &mut Random) -> Self {
        Self(std::array::from_fn(|_| random.between(-1.0, 1.0)))
    }

    #[inline]
    pub(crate) fn at(&self, along: f64) -> f64 {
        let along = along.abs();
        // A signed integer converts to and from `f64` in one instruction, unlike an unsigned one.
        let knot = along as i64;
        let [from, to] = [0, 1].map(|next| self.0[(knot as usize).wrapping_add(next) % Self::KNOTS]);
        lerp(from, to, smoothstep(along - knot as f64))
    }

    /// Fractal noise: the curve with finer and finer copies of itself added. The result is still between -1 and 1.
    #[inline]
    pub(crate) fn fractal(&self, along: f64, octaves: u32) -> f64 {
        let (mut sum, mut total, mut weight, mut along) = (0.0, 0.0, 1.0, along);
        for _ in 0..octaves {
            sum += weight * self.at(along);
            total += weight;
            weight *= 0.48;
            // The ratio is not a whole number, so that the octaves never repeat together.
            along = along * 2.13 + 17.3;
        }
        sum / total
    }
}
