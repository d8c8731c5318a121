//! Synthesises one note. Each sine is a point that rotates on a circle, so no sample needs a call to `sin`.

use std::f32::consts::TAU;

use macroquad::math::Vec4;

use super::conductor::{MusicPart, Note};
use super::harmony::hertz;
use crate::app::audio::signal::{BLOCK_SECONDS, Block, Fader, RATE, SILENCE, ease, pan_gains};

const VIBRATO_HERTZ: f32 = 4.8;
const VIBRATO_ONSET_SECONDS: f32 = 0.8;
/// A sine whose amplitude falls below this is set to zero, long before it reaches slow subnormal numbers.
const FAINTEST: f32 = 1e-6;
/// A sine's gain in the channel that it is panned away from.
const FAR_CHANNEL_GAIN: f32 = 0.6;

pub(super) struct Player {
    note: Note,
    sines: [Sines; 2],
    /// Seconds since the note began. The age is negative during the note's delay.
    age: f32,
    /// The age at which the note has faded out completely. The fade takes `fade_seconds`.
    end: f32,
    fade_seconds: f32,
    fader: Fader,
}

/// Four sine oscillators, which are updated together.
struct Sines {
    x: Vec4,
    y: Vec4,
    radians: Vec4,
    /// The cosine and sine of the rotation for one sample, scaled by the decay.
    cos: Vec4,
    sin: Vec4,
}

impl Player {
    pub fn new(note: Note) -> Self {
        let instrument = note.instrument;
        let sines = [0, 4].map(|first| {
            let ratios = Vec4::from_slice(&instrument.ratios[first..]);
            let radians = ratios * (TAU * hertz(note.pitch) / RATE);
            let kept = (-(instrument.decay + instrument.damping * (ratios - 1.0)) / RATE).exp();
            let [cos, sin] = [f32::cos, f32::sin].map(|part| kept * Vec4::from(radians.to_array().map(part)));
            Sines { x: Vec4::from_slice(&instrument.gains[first..]), y: Vec4::ZERO, radians, cos, sin }
        });
        let fade_seconds = instrument.release_seconds;
        let end = note.seconds + fade_seconds;
        Self { note, sines, age: -note.delay, end, fade_seconds, fader: Fader::default() }
    }

    pub fn part(&self) -> MusicPart {
        self.note.part
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.end
    }

    /// Fades the note out from its present level, at the rate of a full fade of `seconds`, unless it would end sooner
    /// anyway.
    pub fn damp(&mut self, seconds: f32) {
        let left = ((self.end - self.age) / self.fade_seconds).min(1.0);
        if self.age + left * seconds < self.end {
            (self.end, self.fade_seconds) = (self.age + left * seconds, seconds);
        }
    }

    /// Adds one block to `mix`.
    pub fn add(&mut self, mix: &mut Block) {
        self.age += BLOCK_SECONDS;
        if self.age <= 0.0 {
            return;
        }
        let Note { instrument, gain, pan, .. } = self.note;
        let waver = instrument.vibrato
            * ease(self.age / VIBRATO_ONSET_SECONDS)
            * (TAU * VIBRATO_HERTZ * self.age).sin();
        let [(low_cos, low_sin), (high_cos, high_sin)] =
            self.sines.each_mut().map(|sines| sines.next_turn(waver));
        let [low, high] = &mut self.sines;
        let mut source = SILENCE;
        for frame in &mut source {
            (low.x, low.y) = (low.x * low_cos - low.y * low_sin, low.x * low_sin + low.y * low_cos);
            (high.x, high.y) = (high.x * high_cos - high.y * high_sin, high.x * high_sin + high.y * high_cos);
            let [a, b, c, d] = (low.y + high.y).to_array();
            *frame = [a + c + FAR_CHANNEL_GAIN * (b + d), b + d + FAR_CHANNEL_GAIN * (a + c)];
        }
        let edges =
            ease(self.age / instrument.attack_seconds) * ease((self.end - self.age) / self.fade_seconds);
        self.fader.add(&source, gain * edges, pan_gains(pan), mix);
    }
}

impl Sines {
    /// The cosine and sine of the rotation for each sample of the next block, with the pitch raised by the small
    /// fraction `waver`.
    fn next_turn(&mut self, waver: f32) -> (Vec4, Vec4) {
        let is_heard = (self.x.abs() + self.y.abs()).cmpgt(Vec4::splat(FAINTEST));
        [self.x, self.y] = [self.x, self.y].map(|part| Vec4::select(is_heard, part, Vec4::ZERO));
        let sin = self.radians * waver;
        let cos = 1.0 - 0.5 * sin * sin;
        (self.cos * cos - self.sin * sin, self.sin * cos + self.cos * sin)
    }
}
