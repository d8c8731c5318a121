//! Random signals: filtered noise, crackle and slow modulation. None of them loops.

use std::f32::consts::{PI, TAU};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::signal::{BLOCK_SECONDS, Block, RATE, ease, pan_gains};

/// Noise is mono well below this frequency, in hertz, which keeps the bass solid. Above it, noise is stereo.
const STEREO_FROM_HERTZ: f32 = 400.0;

pub(super) struct SoundRandom(Pcg32);

impl SoundRandom {
    pub(super) fn new(stream: u64) -> Self {
        Self(Pcg32::new(0x5eed, stream))
    }

    /// A uniform random number from -1 to 1.
    pub(super) fn roll(&mut self) -> f32 {
        self.0.next_u32().cast_signed() as f32 / i32::MAX as f32
    }
}

/// A smooth random curve between -1 and 1.
#[derive(Default)]
pub(super) struct SmoothNoise {
    from: f32,
    to: f32,
    along: f32,
}

impl SmoothNoise {
    /// Advances by one block, and returns the new value. The curve picks a new random target `hertz` times a second.
    pub(super) fn next(&mut self, hertz: f32, random: &mut SoundRandom) -> f32 {
        self.along += hertz * BLOCK_SECONDS;
        if self.along >= 1.0 {
            *self = Self { from: self.to, to: random.roll(), along: self.along.fract() };
        }
        self.from + (self.to - self.from) * ease(self.along)
    }
}

/// A stereo band-pass filter that is driven by random input. A higher `q` makes the band narrower.
#[derive(Default)]
pub(super) struct BandPass([FilterState; 2]);

#[derive(Default)]
struct FilterState {
    band: f32,
    low: f32,
    /// The state of an extra low-pass stage, which removes the hiss above the band.
    soft: f32,
}

impl BandPass {
    /// Steady noise around `hertz`. Its RMS level is near 1 at any tuning.
    pub(super) fn noise(&mut self, hertz: f32, q: f32, random: &mut SoundRandom) -> Block {
        let gain = (3.0 * RATE / (PI * hertz * q)).sqrt();
        let side = 0.4 * hertz / (hertz + STEREO_FROM_HERTZ);
        let (middle, side) = (gain * (1.0 - side).sqrt(), gain * side.sqrt());
        let source = std::array::from_fn(|_| {
            let (middle, side) = (middle * random.roll(), side * random.roll());
            [middle + side, middle - side]
        });
        self.filter(source, hertz, q)
    }

    /// Separate clicks, of which many are faint and a few are strong. The strongest have a peak near 1.
    pub(super) fn sparks(&mut self, hertz: f32, q: f32, per_second: f32, random: &mut SoundRandom) -> Block {
        let gain = 3.0 * RATE / (TAU * hertz);
        let source = std::array::from_fn(|_| {
            let chance = random.roll();
            if chance.abs() * RATE < per_second {
                let strength = gain * random.roll().abs().powi(3);
                pan_gains(random.roll()).map(|ear| ear * strength)
            } else {
                // This inaudible noise keeps the filter away from subnormal numbers, which are slow.
                [chance * 1e-12; 2]
            }
        });
        self.filter(source, hertz, q)
    }

    /// A trapezoidal state-variable filter, which stays stable however fast it is retuned.
    fn filter(&mut self, mut block: Block, hertz: f32, q: f32) -> Block {
        let tuning = (PI * hertz / RATE).tan();
        let scale = 1.0 / (1.0 + tuning * (tuning + 1.0 / q));
        let softness = 1.0 - (-TAU * 2.0 * hertz / RATE).exp();
        for frame in &mut block {
            for (sample, poles) in frame.iter_mut().zip(&mut self.0) {
                let band = scale * (poles.band + tuning * (*sample - poles.low));
                poles.band = 2.0 * band - poles.band;
                poles.low += 2.0 * tuning * band;
                poles.soft += softness * (band - poles.soft);
                *sample = poles.soft;
            }
        }
        block
    }
}
