//! Blocks of stereo samples, and gains that move without a click.

/// The sample rate, in frames per second.
pub(super) const RATE: f32 = 48_000.0;
/// The number of frames in a block. Levels and filters are updated once per block.
pub(super) const BLOCK: usize = 48;
pub(super) const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE;

/// One sample for each channel: left, then right.
pub(super) type Frame = [f32; 2];
pub(super) type Block = [Frame; BLOCK];

pub(super) const SILENCE: Block = [[0.0; 2]; BLOCK];
pub(super) const CENTRE: Frame = [1.0; 2];

/// The left and right gains for a sound at `pan`. The total power is constant, and neither channel is ever silent.
pub(super) fn pan_gains(pan: f32) -> Frame {
    [(1.0 - 0.8 * pan).sqrt(), (1.0 + 0.8 * pan).sqrt()]
}

pub(super) fn peak(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Rises smoothly from 0 to 1 as `fraction` does, and is flat outside.
pub(super) fn ease(fraction: f32) -> f32 {
    crate::physics::smoothstep(f64::from(fraction.clamp(0.0, 1.0))) as f32
}

/// A gain that slides across each block from its last setting to the new one.
#[derive(Default)]
pub(super) struct Fader(f32);

impl Fader {
    pub(super) fn is_shut(&self) -> bool {
        self.0 == 0.0
    }

    /// Adds `source` to `mix`.
    pub(super) fn add(&mut self, source: &Block, gain: f32, pan_gains: Frame, mix: &mut Block) {
        let step = (gain - self.0) / BLOCK as f32;
        for (mixed, frame) in mix.iter_mut().zip(source) {
            self.0 += step;
            mixed[0] += frame[0] * self.0 * pan_gains[0];
            mixed[1] += frame[1] * self.0 * pan_gains[1];
        }
        self.0 = gain;
    }
}

/// A smoothed value, which approaches its target exponentially and finally snaps to it.
#[derive(Default)]
pub(super) struct Smoothed(f32);

impl Smoothed {
    /// Advances by one block, and returns the new value. `seconds` is the time constant.
    pub(super) fn follow(&mut self, target: f32, seconds: f32) -> f32 {
        let gap = target - self.0;
        self.0 = if gap.abs() < 1e-4 { target } else { self.0 + gap * BLOCK_SECONDS / seconds };
        self.0
    }
}

/// A sine oscillator, whose phase is modulated by a second sine when `brightness` is above 0.
#[derive(Default)]
pub(super) struct Oscillator {
    turns: f32,
    modulator_turns: f32,
}

impl Oscillator {
    /// Renders one block. The modulator runs at `ratio` times the pitch. Whole ratios sound musical, and others sound
    /// metallic.
    pub(super) fn block(&mut self, hertz: f32, ratio: f32, brightness: f32) -> Block {
        use std::f32::consts::TAU;
        let step = hertz / RATE;
        let block = std::array::from_fn(|_| {
            self.turns += step;
            self.modulator_turns += step * ratio;
            let bend = if brightness > 0.0 { brightness * (TAU * self.modulator_turns).sin() } else { 0.0 };
            [(TAU * self.turns + bend).sin(); 2]
        });
        self.turns = self.turns.fract();
        self.modulator_turns = self.modulator_turns.fract();
        block
    }
}
