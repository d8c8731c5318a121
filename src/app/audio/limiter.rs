//! Keeps any pile-up of sounds from clipping. It looks one block ahead, so it turns down and never cuts off.

use super::signal::{BLOCK_SECONDS, Block, CENTRE, Fader, SILENCE, peak};

/// 1 dB below full scale, which leaves room for the device's resampling.
pub(super) const CEILING: f32 = 0.89;
const RECOVERY_SECONDS: f32 = 0.15;

pub(super) struct Limiter {
    held: Block,
    held_peak: f32,
    /// The share by which the sound is turned down.
    cut: f32,
    fader: Fader,
}

impl Limiter {
    pub(super) fn new() -> Self {
        Self { held: SILENCE, held_peak: 0.0, cut: 0.0, fader: Fader::default() }
    }

    /// Takes a block, and gives back the one before it, limited.
    pub(super) fn pass(&mut self, next: &Block) -> Block {
        // The fader is low enough at both ends of each block, and so all the way across it.
        let next_peak = peak(next);
        let needed = 1.0 - CEILING / next_peak.max(self.held_peak).max(CEILING);
        self.cut = needed.max(self.cut * (1.0 - BLOCK_SECONDS / RECOVERY_SECONDS) - 1e-6);
        let mut limited = SILENCE;
        self.fader.add(&self.held, 1.0 - self.cut, CENTRE, &mut limited);
        (self.held, self.held_peak) = (*next, next_peak);
        limited
    }
}
