//! A little space around the sounds that happen once: four echoes that feed each other.

use super::signal::{BLOCK_SECONDS, Block, SILENCE};

/// Frames. They are primes, so that the echoes never line up.
const DELAYS: [usize; 4] = [1117, 1607, 2179, 2957];
const FEEDBACK: f32 = 0.72;
/// The share of each new sample that an echo takes in. Less makes it duller.
const BRIGHTNESS: f32 = 0.4;
const WET: f32 = 0.12;
/// By then the echoes are more than 100 dB down.
const TAIL_SECONDS: f32 = 1.5;

pub(super) struct Reverb {
    lines: [Line; 4],
    seconds_left: f32,
}

struct Line {
    samples: Box<[f32]>,
    at: usize,
    dulled: f32,
}

impl Reverb {
    pub(super) fn new() -> Self {
        let lines = DELAYS.map(|frames| Line { samples: vec![0.0; frames].into(), at: 0, dulled: 0.0 });
        Self { lines, seconds_left: 0.0 }
    }

    /// Adds `dry` and its echoes to `mix`.
    pub(super) fn add(&mut self, dry: &Block, mix: &mut Block) {
        if *dry != SILENCE {
            self.seconds_left = TAIL_SECONDS;
        } else if self.seconds_left > 0.0 {
            self.seconds_left -= BLOCK_SECONDS;
        } else {
            return;
        }
        for (mixed, &[left, right]) in mix.iter_mut().zip(dry) {
            let [a, b, c, d] = self.lines.each_ref().map(|line| line.samples[line.at]);
            // A Hadamard matrix: halved, it stirs the echoes without changing their energy.
            let stirred = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for ((line, echo), fresh) in self.lines.iter_mut().zip(stirred).zip([left, right, -left, -right])
            {
                line.dulled += BRIGHTNESS * (fresh + 0.5 * FEEDBACK * echo - line.dulled);
                line.samples[line.at] = line.dulled;
                line.at = if line.at + 1 == line.samples.len() { 0 } else { line.at + 1 };
            }
            mixed[0] += left + WET * (a + c);
            mixed[1] += right + WET * (b + d);
        }
    }
}
