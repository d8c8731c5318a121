//! Plays the continuous sounds, such as the engine and the wind, at levels that follow the game.

use super::Ambience;
use super::noise::{BandPass, SmoothNoise, SoundRandom};
use super::signal::{BLOCK_SECONDS, Block, CENTRE, Fader, Frame, Oscillator, Smoothed, ease, pan_gains};
use super::strands::{
    Strand, cabin, cave, current, dust, engine, fire, ice, machinery, rain, swell, thrusters, wind,
};

/// How long a level takes to follow a change, in seconds. The controls are quick, and the surroundings are slow.
const QUICK: f32 = 0.015;
const SLOW: f32 = 0.25;

/// All of the continuous sounds.
#[derive(Default)]
pub(super) struct Beds {
    pan: Smoothed,
    engine: Bed<5>,
    thrusters: Bed<2>,
    fire: Bed<3>,
    wind: Bed<3>,
    sea: Bed<1>,
    surf: [Surf; 2],
    rain: Bed<3>,
    cabin: Bed<4>,
    dust: Bed<3>,
    ice: Bed<4>,
    cave: Bed<3>,
    current: Bed<3>,
    machinery: Bed<4>,
    alarm: Alarm,
}

impl Beds {
    /// Adds one block to `mix`. A bed at level 0 costs nothing.
    pub(super) fn add(&mut self, wanted: &Ambience, random: &mut SoundRandom, mix: &mut Block) {
        let rocket = pan_gains(self.pan.follow(wanted.pan, 0.05));
        self.engine.add(wanted.engine, QUICK, rocket, random, mix, engine);
        self.thrusters.add(wanted.thrusters, QUICK, rocket, random, mix, thrusters);
        self.fire.add(wanted.fire, SLOW, rocket, random, mix, fire);
        self.wind.add(wanted.wind, SLOW, CENTRE, random, mix, wind);
        self.sea.add(wanted.sea, SLOW, CENTRE, random, mix, swell);
        self.rain.add(wanted.rain, SLOW, CENTRE, random, mix, rain);
        self.cabin.add(wanted.cabin, SLOW, CENTRE, random, mix, cabin);
        self.dust.add(wanted.dust, SLOW, CENTRE, random, mix, dust);
        self.ice.add(wanted.ice, SLOW, CENTRE, random, mix, ice);
        self.cave.add(wanted.cave, SLOW, CENTRE, random, mix, cave);
        self.current.add(wanted.current, SLOW, CENTRE, random, mix, current);
        self.machinery.add(wanted.machinery, 0.06, CENTRE, random, mix, machinery);
        for (surf, (pan, wave_seconds)) in self.surf.iter_mut().zip([(-0.6, 5.0), (0.6, 8.5)]) {
            surf.add(wanted.sea, wave_seconds, pan_gains(pan), random, mix);
        }
        self.alarm.add(wanted.low_fuel, mix);
    }
}

/// One continuous sound, which is the sum of a few strands of filtered noise.
struct Bed<const STRANDS: usize> {
    level: Smoothed,
    strands: [(BandPass, SmoothNoise, Fader); STRANDS],
}

impl<const STRANDS: usize> Default for Bed<STRANDS> {
    fn default() -> Self {
        Self { level: Smoothed::default(), strands: std::array::from_fn(|_| Default::default()) }
    }
}

impl<const STRANDS: usize> Bed<STRANDS> {
    fn add(
        &mut self,
        wanted: f32,
        seconds: f32,
        pan_gains: Frame,
        random: &mut SoundRandom,
        mix: &mut Block,
        strands_at: impl FnOnce(f32) -> [Strand; STRANDS],
    ) {
        let level = self.level.follow(wanted, seconds);
        if level == 0.0 {
            return;
        }
        for (strand, (band, modulation, fader)) in strands_at(level).into_iter().zip(&mut self.strands) {
            let [sway_hertz, gain_sway, pitch_sway] = strand.sway;
            let sway = modulation.next(sway_hertz, random);
            let hertz = strand.hertz * (1.0 + pitch_sway * sway);
            let source = match strand.sparks {
                Some(per_second) => band.sparks(hertz, strand.q, per_second, random),
                None => band.noise(hertz, strand.q, random),
            };
            fader.add(&source, strand.gain * (1.0 + gain_sway * sway), pan_gains, mix);
        }
    }
}

/// One wave after another: each gathers, breaks, and drains away as foam.
#[derive(Default)]
struct Surf {
    bed: Bed<2>,
    /// The fraction of this wave that has passed.
    along: f32,
    /// How much larger or smaller this wave is than the average one, from -1 to 1.
    size: f32,
}

impl Surf {
    fn add(
        &mut self,
        wanted: f32,
        wave_seconds: f32,
        pan_gains: Frame,
        random: &mut SoundRandom,
        mix: &mut Block,
    ) {
        if self.along == 0.0 {
            self.size = random.roll();
        }
        self.along += BLOCK_SECONDS / (wave_seconds * (1.0 + 0.35 * self.size));
        if self.along >= 1.0 {
            self.along = 0.0;
        }
        let hump = |top: f32| ease(self.along / top) * ease((1.0 - self.along) / (1.0 - top));
        let height = 1.0 + 0.3 * self.size;
        let (breaker, foam) = (height * hump(0.3).powi(3), height * hump(0.45).powi(2));
        self.bed.add(wanted, SLOW, pan_gains, random, mix, |level| {
            [
                Strand::noise(300.0 + 500.0 * breaker, 0.6, 0.035 * level * breaker).swaying(6.0, 0.2, 0.1),
                Strand::noise(2200.0 + 2200.0 * self.along, 0.7, 0.009 * level * foam)
                    .swaying(17.0, 0.3, 0.0),
            ]
        });
    }
}

/// The low-fuel warning: two falling beeps, pitched above the engine's roar.
#[derive(Default)]
struct Alarm {
    level: Smoothed,
    seconds: f32,
    tone: Oscillator,
    fader: Fader,
}

impl Alarm {
    const PERIOD_SECONDS: f32 = 0.8;
    const BEEP_SECONDS: f32 = 0.14;
    const EDGE_SECONDS: f32 = 0.012;

    fn add(&mut self, on: bool, mix: &mut Block) {
        let level = self.level.follow(f32::from(on), QUICK);
        if level == 0.0 {
            self.seconds = 0.0;
            return;
        }
        self.seconds = (self.seconds + BLOCK_SECONDS) % Self::PERIOD_SECONDS;
        let (hertz, start) = if self.seconds < 0.17 { (1175.0, 0.0) } else { (932.0, 0.18) };
        let within = self.seconds - start;
        let gate = ease(within.min(Self::BEEP_SECONDS - within) / Self::EDGE_SECONDS);
        self.fader.add(&self.tone.block(hertz, 2.0, 0.5), 0.11 * level * gate, CENTRE, mix);
    }
}
