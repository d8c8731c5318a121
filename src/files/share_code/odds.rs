//! Learns the odds of each bit from the bits before it: online logistic regression, kept as products.
//!
//! It only adds, multiplies and divides, which every machine rounds alike.

use super::arithmetic::Coder;

/// The variance of the logarithm of a new factor.
const FIRST_UNCERTAINTY: f64 = 0.5;
/// The most that one bit changes the logarithm of a factor.
const LONGEST_STEP: f64 = 1.5;
/// A factor stays between this and its inverse, so that a product cannot overflow.
const LARGEST_FACTOR: f64 = 1e4;
/// The values that one clue can have.
const CASES: usize = 256;

/// What one value of one clue multiplies the odds by, and the variance of that estimate.
#[derive(Clone, Copy)]
struct Factor {
    times: f64,
    uncertainty: f64,
}

/// The odds of one question, given `CLUES` things that both writer and reader know.
pub(super) struct Odds<const CLUES: usize> {
    prior: f64,
    factors: Vec<[Factor; CLUES]>,
}

impl<const CLUES: usize> Odds<CLUES> {
    /// `prior` is the odds of `true` before anything is learnt.
    pub fn new(prior: f64) -> Self {
        Self { prior, factors: vec![[Factor { times: 1.0, uncertainty: FIRST_UNCERTAINTY }; CLUES]; CASES] }
    }

    /// Writes or reads one bit, and learns from it. Each clue is below 256.
    pub fn code(&mut self, coder: &mut impl Coder, bit: bool, clues: [u32; CLUES]) -> bool {
        let (mut odds, mut uncertainty) = (self.prior, 0.0);
        for (clue, case) in clues.into_iter().enumerate() {
            let factor = self.factors[case as usize][clue];
            (odds, uncertainty) = (odds * factor.times, uncertainty + factor.uncertainty);
        }
        let chance = odds / (1.0 + odds);
        let bit = coder.code(bit, chance);

        let variance = chance * (1.0 - chance);
        let damping = 1.0 / (1.0 + uncertainty * variance);
        let surprise = (f64::from(bit) - chance) * damping;
        for (clue, case) in clues.into_iter().enumerate() {
            let factor = &mut self.factors[case as usize][clue];
            let step = (factor.uncertainty * surprise).clamp(-LONGEST_STEP, LONGEST_STEP);
            // Close to e to the power of `step`.
            let growth = (2.0 + step) / (2.0 - step);
            factor.times = (factor.times * growth).clamp(1.0 / LARGEST_FACTOR, LARGEST_FACTOR);
            factor.uncertainty *= 1.0 - factor.uncertainty * variance * damping;
        }
        bit
    }
}
