//! Blocks of stereo samples, and gains that move without a click.

/// Frames a second.
pub(super) const RATE: f32 = 48_000.0;
/// Frames between one setting of the levels and filters and the next.
pub(super) const BLOCK: usize = 48;
pub(super) const BLOCK_SECONDS: f32 = BLOCK as f32 / RATE;

/// Left and right.
pub(super) type Frame = [f32; 2];
pub(super) type Block = [Frame; BLOCK];

pub(super) const SILENCE: Block = [[0.0; 2]; BLOCK];
pub(super) const CENTRE: Frame = [1.0; 2];

/// The gain of each ear for a sound at `pan`. The power is constant, and the far ear still hears some.
pub(super) fn ears(pan: f32) -> Frame {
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
    pub(super) fn add(&mut self, source: &Block, gain: f32, ears: Frame, mix: &mut Block) {
        let step = (gain - self.0) / BLOCK as f32;
        for (mixed, frame) in mix.iter_mut().zip(source) {
            self.0 += step;
            mixed[0] += frame[0] * self.0 * ears[0];
            mixed[1] += frame[1] * self.0 * ears[1];
        }
        self.0 = gain;
    }
}

/// A value that follows its target, and in the end meets it exactly.
#[derive(Default)]
pub(super) struct Glide(f32);

impl Glide {
    /// Moves on by one block. Most of a step is done after `seconds`.
    pub(super) fn follow(&mut self, target: f32, seconds: f32) -> f32 {
        let gap = target - self.0;
        self.0 = if gap.abs() < 1e-4 { target } else { self.0 + gap * BLOCK_SECONDS / seconds };
        self.0
    }
}

/// A sine, bent by a second one when `brightness` is above 0.
#[derive(Default)]
pub(super) struct Oscillator {
    turns: f32,
    bend_turns: f32,
}

impl Oscillator {
    /// The second sine runs at `ratio` times the pitch. Whole ratios sound musical, and others like metal.
    pub(super) fn block(&mut self, hertz: f32, ratio: f32, brightness: f32) -> Block {
        use std::f32::consts::TAU;
        let step = hertz / RATE;
        let block = std::array::from_fn(|_| {
            self.turns += step;
            self.bend_turns += step * ratio;
            let bend = if brightness > 0.0 { brightness * (TAU * self.bend_turns).sin() } else { 0.0 };
            [(TAU * self.turns + bend).sin(); 2]
        });
        self.turns = self.turns.fract();
        self.bend_turns = self.bend_turns.fract();
        block
    }
}
