//! A limiter, which keeps many sounds at once from clipping. It looks one block ahead, so that it can lower the gain
//! before a peak arrives.

use super::signal::{BLOCK_SECONDS, Block, CENTRE, Fader, SILENCE, peak};

/// The highest output level. It is 1 dB below full scale, which leaves headroom for the device's resampling.
pub(super) const CEILING: f32 = 0.89;
const RECOVERY_SECONDS: f32 = 0.25;

pub(super) struct Limiter {
    held: Block,
    held_peak: f32,
    /// The fraction by which the gain is reduced.
    cut: f32,
    fader: Fader,
}

impl Limiter {
    pub(super) fn new() -> Self {
        Self { held: SILENCE, held_peak: 0.0, cut: 0.0, fader: Fader::default() }
    }

    /// Takes the next block, and returns the previous block with the limit applied.
    pub(super) fn pass(&mut self, next: &Block) -> Block {
        // The gain ramps linearly, so if it is low enough at both ends of a block, it is low enough throughout.
        let next_peak = peak(next);
        let needed = 1.0 - CEILING / next_peak.max(self.held_peak).max(CEILING);
        self.cut = needed.max(self.cut * (1.0 - BLOCK_SECONDS / RECOVERY_SECONDS) - 1e-6);
        let mut limited = SILENCE;
        self.fader.add(&self.held, 1.0 - self.cut, CENTRE, &mut limited);
        (self.held, self.held_peak) = (*next, next_peak);
        limited
    }
}
