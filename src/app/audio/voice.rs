//! One layer of a one-shot sound: its description, and the voice that plays it.

use super::noise::{BandPass, SmoothNoise, SoundRandom};
use super::signal::{BLOCK_SECONDS, Block, Fader, Frame, Oscillator, ease};

/// A layer's gain decays by this many factors of e (about 43 dB) over its length, and is then faded out.
const DECAY: f32 = 5.0;
/// The gap between a layer's pitch and its final pitch shrinks by this many factors of e over the layer's life.
const SLIDE: f32 = 3.5;
const CUT_SHORT_SECONDS: f32 = 0.008;

#[derive(Clone, Copy)]
pub(super) enum Source {
    /// A tone from [`Oscillator::block`]. Its brightness decays with its gain, like that of a struck object.
    Tone {
        ratio: f32,
        brightness: f32,
    },
    Noise {
        q: f32,
    },
    Sparks {
        q: f32,
        per_second: f32,
    },
}

/// The description of one layer of a sound. Times are in seconds.
#[derive(Clone, Copy)]
pub(super) struct SoundLayer {
    source: Source,
    gain: f32,
    delay: f32,
    attack: f32,
    length: f32,
    hertz: f32,
    final_hertz: f32,
    flutter_hertz: f32,
}

impl SoundLayer {
    pub(super) const fn new(source: Source, hertz: f32, length: f32, gain: f32) -> Self {
        Self {
            source,
            gain,
            delay: 0.0,
            attack: 0.004,
            length,
            hertz,
            final_hertz: hertz,
            flutter_hertz: 0.0,
        }
    }

    pub(super) const fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub(super) const fn swelling(self, attack: f32) -> Self {
        Self { attack, ..self }
    }

    pub(super) const fn sliding_to(self, final_hertz: f32) -> Self {
        Self { final_hertz, ..self }
    }

    /// Makes the level vary at random, about this many times a second.
    pub(super) const fn fluttering(self, flutter_hertz: f32) -> Self {
        Self { flutter_hertz, ..self }
    }
}

pub(super) struct Voice {
    layer: &'static SoundLayer,
    /// The factor that the layer's pitch is multiplied by.
    tuning: f32,
    pan_gains: Frame,
    /// Seconds since the layer began. The age is negative during the layer's delay.
    age: f32,
    /// The age at which the voice ends, in seconds.
    end: f32,
    fade_seconds: f32,
    tone: Oscillator,
    band: BandPass,
    flutter: SmoothNoise,
    fader: Fader,
}

impl Voice {
    pub(super) fn new(layer: &'static SoundLayer, tuning: f32, pan_gains: Frame) -> Self {
        Self {
            layer,
            tuning,
            pan_gains,
            age: -layer.delay,
            end: layer.attack + layer.length,
            fade_seconds: 0.3 * layer.length,
            tone: Oscillator::default(),
            band: BandPass::default(),
            flutter: SmoothNoise::default(),
            fader: Fader::default(),
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.age >= self.end
    }

    pub(super) fn cut_short(&mut self) {
        // The new fade starts from wherever the old one has got to.
        let left = ((self.end - self.age) / self.fade_seconds).min(1.0);
        self.fade_seconds = self.fade_seconds.min(CUT_SHORT_SECONDS);
        self.end = self.age + left * self.fade_seconds;
    }

    /// Adds one block to `mix`.
    pub(super) fn add(&mut self, random: &mut SoundRandom, mix: &mut Block) {
        self.age += BLOCK_SECONDS;
        if self.age <= 0.0 {
            return;
        }
        let layer = self.layer;
        let left = (-DECAY * (self.age - layer.attack).max(0.0) / layer.length).exp();
        let still_to_slide = (-SLIDE * self.age / (layer.attack + layer.length)).exp();
        let hertz = self.tuning * layer.final_hertz * (layer.hertz / layer.final_hertz).powf(still_to_slide);
        let source = match layer.source {
            Source::Tone { ratio, brightness } => self.tone.block(hertz, ratio, brightness * left.sqrt()),
            Source::Noise { q } => self.band.noise(hertz, q, random),
            Source::Sparks { q, per_second } => self.band.sparks(hertz, q, per_second * left.sqrt(), random),
        };
        let edges = ease(self.age / layer.attack) * ease((self.end - self.age) / self.fade_seconds);
        let flutter = 1.0 + 0.8 * self.flutter.next(layer.flutter_hertz, random);
        self.fader.add(&source, layer.gain * left * edges * flutter, self.pan_gains, mix);
    }
}
