//! Converts the mixer's frames to a device's rate and channels.

use std::array;

use crate::app::audio::signal::{BLOCK, Block, Frame, RATE, SILENCE};

pub(super) struct Converter {
    channels: usize,
    /// The number of mixer frames for each device frame.
    step: f64,
    /// The last four frames. The next output lies `fraction` of the way from the second to the third.
    recent: [Frame; 4],
    fraction: f64,
    block: Block,
    /// How many frames of `block` have been consumed.
    taken: usize,
}

impl Converter {
    pub fn new(hertz: u32, channels: u16) -> Self {
        Self {
            channels: channels.into(),
            step: f64::from(RATE) / f64::from(hertz),
            recent: [[0.0; 2]; 4],
            fraction: 0.0,
            block: SILENCE,
            taken: BLOCK,
        }
    }

    /// Fills the interleaved `samples` with frames from `mix`. Channels beyond the front two stay silent.
    pub fn fill(&mut self, samples: &mut [f32], mut mix: impl FnMut(&mut [Frame])) {
        for output in samples.chunks_exact_mut(self.channels) {
            let [left, right] = self.next_frame(&mut mix);
            if let [only] = output {
                *only = (left + right) / 2.0;
            } else {
                output.fill(0.0);
                output[..2].copy_from_slice(&[left, right]);
            }
        }
    }

    fn next_frame(&mut self, mix: &mut impl FnMut(&mut [Frame])) -> Frame {
        self.fraction += self.step;
        while self.fraction >= 1.0 {
            if self.taken == BLOCK {
                mix(&mut self.block);
                self.taken = 0;
            }
            self.recent.rotate_left(1);
            self.recent[3] = self.block[self.taken];
            self.taken += 1;
            self.fraction -= 1.0;
        }
        array::from_fn(|ear| catmull_rom(self.recent.map(|frame| frame[ear]), self.fraction as f32))
    }
}

/// Interpolates smoothly from `b` at `t = 0` to `c` at `t = 1`.
fn catmull_rom([a, b, c, d]: [f32; 4], t: f32) -> f32 {
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}

#[cfg(test)]
mod tests {
    use std::f64::consts::TAU;

    use super::*;

    /// A 1 kHz sine, at a time counted in the mixer's frames.
    fn tone(frame: f64) -> f32 {
        (TAU * 1000.0 * frame / f64::from(RATE)).sin() as f32
    }

    /// Converts a tenth of a second, with the tone on the left and a constant 0.5 on the right, in odd-sized chunks.
    fn converted(hertz: u32, channels: u16) -> Vec<f32> {
        let (mut converter, mut frame) = (Converter::new(hertz, channels), 0.0);
        let mut samples = vec![f32::NAN; hertz as usize / 10 * usize::from(channels)];
        for part in samples.chunks_mut(37 * usize::from(channels)) {
            converter.fill(part, |frames| {
                frames.fill_with(|| {
                    frame += 1.0;
                    [tone(frame), 0.5]
                });
            });
        }
        samples
    }

    #[test]
    fn a_tone_keeps_its_pitch_and_shape_at_any_rate() {
        for hertz in [16_000, 44_100, 48_000, 192_000] {
            for (index, [left, _]) in converted(hertz, 2).as_chunks().0.iter().enumerate().skip(20) {
                // The converter delays the signal by two frames.
                let frame = (index + 1) as f64 * f64::from(RATE) / f64::from(hertz) - 2.0;
                assert!((left - tone(frame)).abs() < 1e-4, "frame {index} at {hertz} Hz");
            }
        }
    }

    #[test]
    fn one_speaker_gets_both_ears_and_six_use_the_front_two() {
        let left = tone(10.0);
        assert_eq!(converted(48_000, 1)[11], (left + 0.5) / 2.0);
        assert_eq!(converted(48_000, 6)[11 * 6..][..6], [left, 0.5, 0.0, 0.0, 0.0, 0.0]);
    }
}
