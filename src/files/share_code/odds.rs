//! Predicts each bit from the bits before it by online logistic regression, with the weights stored as odds factors.
//!
//! The model uses only basic arithmetic, with no `exp` or `ln`, so that every machine rounds it the same way.

use super::arithmetic::Coder;

/// The initial variance of the logarithm of each factor.
const INITIAL_UNCERTAINTY: f64 = 0.5;
/// The most that learning from one bit can change the logarithm of a factor.
const MAX_STEP: f64 = 1.5;
/// A factor stays between this and its inverse, so that a product cannot overflow.
const MAX_FACTOR: f64 = 1e4;
/// The number of values that one context can take.
const CONTEXT_VALUES: usize = 256;

/// The factor that one value of one context multiplies the odds by, and the variance of its logarithm.
#[derive(Clone, Copy)]
struct Factor {
    times: f64,
    uncertainty: f64,
}

/// Predicts one yes-or-no decision from `CONTEXTS` values that both the writer and the reader know.
pub(super) struct Odds<const CONTEXTS: usize> {
    prior: f64,
    factors: Vec<[Factor; CONTEXTS]>,
}

impl<const CONTEXTS: usize> Odds<CONTEXTS> {
    /// `prior` is the odds of `true` before anything is learnt.
    pub fn new(prior: f64) -> Self {
        let untrained = Factor { times: 1.0, uncertainty: INITIAL_UNCERTAINTY };
        Self { prior, factors: vec![[untrained; CONTEXTS]; CONTEXT_VALUES] }
    }

    /// Writes or reads one bit, and learns from it. Each context value must be below 256.
    pub fn code(&mut self, coder: &mut impl Coder, bit: bool, contexts: [u32; CONTEXTS]) -> bool {
        let (mut odds, mut uncertainty) = (self.prior, 0.0);
        for (index, value) in contexts.into_iter().enumerate() {
            let factor = self.factors[value as usize][index];
            (odds, uncertainty) = (odds * factor.times, uncertainty + factor.uncertainty);
        }
        let chance = odds / (1.0 + odds);
        let bit = coder.code(bit, chance);

        let variance = chance * (1.0 - chance);
        let damping = 1.0 / (1.0 + uncertainty * variance);
        let surprise = (f64::from(bit) - chance) * damping;
        for (index, value) in contexts.into_iter().enumerate() {
            let factor = &mut self.factors[value as usize][index];
            let step = (factor.uncertainty * surprise).clamp(-MAX_STEP, MAX_STEP);
            // This approximates `exp(step)` using only basic arithmetic.
            let growth = (2.0 + step) / (2.0 - step);
            factor.times = (factor.times * growth).clamp(1.0 / MAX_FACTOR, MAX_FACTOR);
            factor.uncertainty *= 1.0 - factor.uncertainty * variance * damping;
        }
        bit
    }
}
