//! The sounds that go on. Each is a few strands of noise whose pitch and level follow the game.

use super::Ambience;
use super::noise::{Band, EffectRandom, Wander};
use super::places::{cabin, cave, current, dust, ice};
use super::signal::{BLOCK_SECONDS, Block, CENTRE, Fader, Frame, Glide, Oscillator, ears, ease};

/// Seconds to follow a change: for what a key does, and for the weather.
const QUICK: f32 = 0.015;
const SLOW: f32 = 0.25;

#[derive(Default)]
pub(super) struct Beds {
    pan: Glide,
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
    alarm: Alarm,
}

impl Beds {
    /// Adds one block to `mix`. A bed at level 0 costs nothing.
    pub(super) fn add(&mut self, wanted: &Ambience, dice: &mut EffectRandom, mix: &mut Block) {
        let rocket = ears(self.pan.follow(wanted.pan, 0.05));
        self.engine.add(wanted.engine, QUICK, rocket, dice, mix, engine);
        self.thrusters.add(wanted.thrusters, QUICK, rocket, dice, mix, thrusters);
        self.fire.add(wanted.fire, SLOW, rocket, dice, mix, fire);
        self.wind.add(wanted.wind, SLOW, CENTRE, dice, mix, wind);
        self.sea.add(wanted.sea, SLOW, CENTRE, dice, mix, swell);
        self.rain.add(wanted.rain, SLOW, CENTRE, dice, mix, rain);
        self.cabin.add(wanted.cabin, SLOW, CENTRE, dice, mix, cabin);
        self.dust.add(wanted.dust, SLOW, CENTRE, dice, mix, dust);
        self.ice.add(wanted.ice, SLOW, CENTRE, dice, mix, ice);
        self.cave.add(wanted.cave, SLOW, CENTRE, dice, mix, cave);
        self.current.add(wanted.current, SLOW, CENTRE, dice, mix, current);
        for (surf, (pan, wave_seconds)) in self.surf.iter_mut().zip([(-0.6, 5.0), (0.6, 8.5)]) {
            surf.add(wanted.sea, wave_seconds, ears(pan), dice, mix);
        }
        self.alarm.add(wanted.low_fuel, mix);
    }
}

/// How one strand of a bed sounds just now.
#[derive(Clone, Copy)]
pub(super) struct Strand {
    hertz: f32,
    q: f32,
    gain: f32,
    /// Sparks a second, or steady noise.
    sparks: Option<f32>,
    /// How fast the strand wanders, in hertz, and by what share that moves its gain and its pitch.
    sway: [f32; 3],
}

impl Strand {
    pub(super) fn noise(hertz: f32, q: f32, gain: f32) -> Self {
        Self { hertz, q, gain, sparks: None, sway: [0.0; 3] }
    }

    pub(super) fn sparks(per_second: f32, hertz: f32, q: f32, gain: f32) -> Self {
        Self { sparks: Some(per_second), ..Self::noise(hertz, q, gain) }
    }

    pub(super) fn swaying(self, hertz: f32, gain: f32, pitch: f32) -> Self {
        Self { sway: [hertz, gain, pitch], ..self }
    }
}

/// A rumble to feel, a body that small speakers can play, and the tearing crackle of shock waves.
fn engine(throttle: f32) -> [Strand; 5] {
    // A low throttle is still plainly heard, and the last part of the travel adds mostly crackle.
    let loudness = throttle * 1.5 / (throttle + 0.5);
    [
        Strand::noise(46.0 + 18.0 * throttle, 1.6, 0.10 * loudness),
        Strand::noise(110.0 + 70.0 * throttle, 0.9, 0.085 * loudness).swaying(27.0, 0.45, 0.1),
        Strand::noise(260.0 + 340.0 * throttle, 0.7, 0.04 * loudness).swaying(43.0, 0.6, 0.15),
        Strand::sparks(40.0 + 110.0 * throttle, 330.0, 0.6, 0.2 * loudness),
        Strand::sparks(60.0 + 260.0 * throttle, 900.0 + 700.0 * throttle, 0.5, 0.26 * loudness * throttle)
            .swaying(13.0, 0.6, 0.25),
    ]
}

fn thrusters(level: f32) -> [Strand; 2] {
    [
        Strand::noise(2400.0 + 1200.0 * level, 1.8, 0.036 * level).swaying(60.0, 0.2, 0.03),
        Strand::noise(850.0, 2.0, 0.018 * level),
    ]
}

fn fire(level: f32) -> [Strand; 3] {
    [
        Strand::noise(130.0, 0.8, 0.045 * level).swaying(7.0, 0.6, 0.3),
        Strand::sparks(14.0, 900.0, 1.5, 0.2 * level).swaying(20.0, 0.2, 0.45),
        Strand::sparks(90.0, 3200.0, 0.8, 0.11 * level).swaying(4.0, 0.7, 0.3),
    ]
}

/// Buffeting, a rush, and a whistle that only a strong wind has.
fn wind(level: f32) -> [Strand; 3] {
    [
        Strand::noise(90.0, 0.8, 0.025 * level).swaying(5.0, 0.6, 0.2),
        Strand::noise(260.0 + 340.0 * level, 1.6, 0.032 * level).swaying(0.7, 0.5, 0.3),
        Strand::noise(600.0 + 600.0 * level, 16.0, 0.009 * level * level).swaying(0.45, 0.9, 0.22),
    ]
}

fn swell(level: f32) -> [Strand; 1] {
    [Strand::noise(170.0, 0.7, 0.022 * level).swaying(0.5, 0.4, 0.2)]
}

fn rain(level: f32) -> [Strand; 3] {
    [
        Strand::noise(3400.0, 0.6, 0.02 * level).swaying(0.6, 0.25, 0.1),
        Strand::sparks(200.0 + 500.0 * level, 4200.0, 1.2, 0.09 * level),
        Strand::sparks(30.0 + 50.0 * level, 1600.0, 7.0, 0.05 * level).swaying(45.0, 0.0, 0.45),
    ]
}

struct Bed<const STRANDS: usize> {
    level: Glide,
    strands: [(Band, Wander, Fader); STRANDS],
}

impl<const STRANDS: usize> Default for Bed<STRANDS> {
    fn default() -> Self {
        Self { level: Glide::default(), strands: std::array::from_fn(|_| Default::default()) }
    }
}

impl<const STRANDS: usize> Bed<STRANDS> {
    fn add(
        &mut self,
        wanted: f32,
        seconds: f32,
        ears: Frame,
        dice: &mut EffectRandom,
        mix: &mut Block,
        strands_at: impl FnOnce(f32) -> [Strand; STRANDS],
    ) {
        let level = self.level.follow(wanted, seconds);
        if level == 0.0 {
            return;
        }
        for (strand, (band, wander, fader)) in strands_at(level).into_iter().zip(&mut self.strands) {
            let [sway_hertz, gain_sway, pitch_sway] = strand.sway;
            let sway = wander.next(sway_hertz, dice);
            let hertz = strand.hertz * (1.0 + pitch_sway * sway);
            let source = match strand.sparks {
                Some(per_second) => band.sparks(hertz, strand.q, per_second, dice),
                None => band.noise(hertz, strand.q, dice),
            };
            fader.add(&source, strand.gain * (1.0 + gain_sway * sway), ears, mix);
        }
    }
}

/// One wave after another: each gathers, breaks, and drains away as foam.
#[derive(Default)]
struct Surf {
    bed: Bed<2>,
    /// The share of this wave that has passed.
    along: f32,
    /// How this wave differs from the usual one, from -1 to 1.
    size: f32,
}

impl Surf {
    fn add(&mut self, wanted: f32, wave_seconds: f32, ears: Frame, dice: &mut EffectRandom, mix: &mut Block) {
        if self.along == 0.0 {
            self.size = dice.roll();
        }
        self.along += BLOCK_SECONDS / (wave_seconds * (1.0 + 0.35 * self.size));
        if self.along >= 1.0 {
            self.along = 0.0;
        }
        let hump = |top: f32| ease(self.along / top) * ease((1.0 - self.along) / (1.0 - top));
        let height = 1.0 + 0.3 * self.size;
        let (breaker, foam) = (height * hump(0.3).powi(3), height * hump(0.45).powi(2));
        self.bed.add(wanted, SLOW, ears, dice, mix, |level| {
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
    level: Glide,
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
