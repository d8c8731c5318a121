//! A reverb, built from four delay lines that feed back into each other.

use super::signal::{BLOCK_SECONDS, Block, SILENCE};

pub(super) struct ReverbSettings {
    /// The length of each delay line, in frames. The lengths are prime, so that the echoes never line up.
    delays: [usize; 4],
    feedback: f32,
    /// The coefficient of each line's low-pass filter. A lower value makes the echoes duller.
    brightness: f32,
    wet: f32,
    /// How long the reverb runs after its input stops. By then the echoes are more than 100 dB down.
    tail_seconds: f32,
}

/// The reverb for one-shot sounds.
pub(super) const ROOM: ReverbSettings = ReverbSettings {
    delays: [1117, 1607, 2179, 2957],
    feedback: 0.72,
    brightness: 0.4,
    wet: 0.12,
    tail_seconds: 1.5,
};
/// The reverb for the music.
pub(super) const HALL: ReverbSettings = ReverbSettings {
    delays: [2683, 3571, 4597, 5861],
    feedback: 0.76,
    brightness: 0.3,
    wet: 0.2,
    tail_seconds: 4.0,
};

pub(super) struct Reverb {
    settings: &'static ReverbSettings,
    lines: [DelayLine; 4],
    seconds_left: f32,
}

struct DelayLine {
    samples: Box<[f32]>,
    at: usize,
    dulled: f32,
}

impl Reverb {
    pub(super) fn new(settings: &'static ReverbSettings) -> Self {
        let lines =
            settings.delays.map(|frames| DelayLine { samples: vec![0.0; frames].into(), at: 0, dulled: 0.0 });
        Self { settings, lines, seconds_left: 0.0 }
    }

    /// Adds `dry` and its echoes to `mix`.
    pub(super) fn add(&mut self, dry: &Block, mix: &mut Block) {
        let ReverbSettings { feedback, brightness, wet, tail_seconds, .. } = *self.settings;
        if *dry != SILENCE {
            self.seconds_left = tail_seconds;
        } else if self.seconds_left > 0.0 {
            self.seconds_left -= BLOCK_SECONDS;
        } else {
            return;
        }
        for (mixed, &[left, right]) in mix.iter_mut().zip(dry) {
            let [a, b, c, d] = self.lines.each_ref().map(|line| line.samples[line.at]);
            // This Hadamard matrix, once halved below, mixes the echoes without changing their energy.
            let stirred = [a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d];
            for ((line, echo), fresh) in self.lines.iter_mut().zip(stirred).zip([left, right, -left, -right])
            {
                line.dulled += brightness * (fresh + 0.5 * feedback * echo - line.dulled);
                line.samples[line.at] = line.dulled;
                line.at = if line.at + 1 == line.samples.len() { 0 } else { line.at + 1 };
            }
            mixed[0] += left + wet * (a + c);
            mixed[1] += right + wet * (b + d);
        }
    }
}
