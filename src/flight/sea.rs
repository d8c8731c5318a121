//! The swell: three trains of waves that run towards the land. It is a function of place and time alone.

use std::f64::consts::TAU;

use crate::config::Constants;
use crate::geometry::Span;
use crate::random::{Random, Stream};

/// A wave's length for each square second of its period, m/s². Real ones have 1.56; these are
/// longer, so that a boat as long as a football pitch rides them and does not just bridge them.
const WAVELENGTH_PER_PERIOD_SQUARED: f64 = 5.0;

/// Each train's share of the wave height, and of the wave period.
const TRAINS: [(f64, f64); 3] = [(0.7, 1.0), (0.2, 0.62), (0.1, 0.37)];

#[derive(Clone, Debug)]
pub(super) struct Sea {
    level: f64,
    waves: [Wave; 3],
    /// How far a crest can rise above the level, m.
    pub reach: f64,
}

#[derive(Clone, Copy, Debug)]
struct Wave {
    /// m.
    amplitude: f64,
    /// Radians for each metre.
    wavenumber: f64,
    /// Radians for each second.
    frequency: f64,
    /// Radians.
    phase: f64,
    /// The most that it lifts the boat, m: its mean under the hull.
    heave: f64,
    /// The most that it slopes the deck: that of the straight line which fits it best under the hull.
    slope: f64,
}

/// How the water holds the boat at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Buoyancy {
    /// The water line, m.
    pub y: f64,
    /// m/s.
    pub vy: f64,
    /// Metres up for each metre to the right.
    pub slope: f64,
    /// 1/s.
    pub slope_rate: f64,
}

impl Sea {
    pub fn new(config: &Constants, seed: u64) -> Self {
        let mut random = Random::new(seed, Stream::Swell);
        let reach = config.sea.wave_height / 2.0;
        let waves = TRAINS.map(|(height_fraction, period_fraction)| {
            let amplitude = height_fraction * reach;
            let period = period_fraction * config.sea.wave_period;
            let wavenumber = TAU / (WAVELENGTH_PER_PERIOD_SQUARED * period * period);
            let half_hull = wavenumber * config.boat.length / 2.0;
            let (sin, cos) = libm::sincos(half_hull);
            Wave {
                amplitude,
                wavenumber,
                frequency: TAU / period,
                phase: random.between(0.0, TAU),
                heave: amplitude * sin / half_hull,
                slope: amplitude * wavenumber * 3.0 * (sin - half_hull * cos)
                    / (half_hull * half_hull * half_hull),
            }
        });
        Self { level: config.terrain.water_level, waves, reach }
    }

    /// The height of the water's surface.
    pub fn height(&self, x: f64, time: f64) -> f64 {
        if self.reach == 0.0 {
            return self.level;
        }
        self.waves.iter().fold(self.level, |y, wave| y + wave.amplitude * libm::sin(wave.angle(x, time)))
    }

    /// How it floats a boat that is centred on `x` and sails at `vx`.
    pub(super) fn buoyancy(&self, x: f64, vx: f64, time: f64) -> Buoyancy {
        let mut sum = Buoyancy { y: self.level, ..Buoyancy::default() };
        if self.reach == 0.0 {
            return sum;
        }
        for wave in &self.waves {
            let (sin, cos) = libm::sincos(wave.angle(x, time));
            let encounter_frequency = wave.frequency + wave.wavenumber * vx;
            sum.y += wave.heave * sin;
            sum.vy += wave.heave * cos * encounter_frequency;
            sum.slope += wave.slope * cos;
            sum.slope_rate -= wave.slope * sin * encounter_frequency;
        }
        sum
    }

    /// A height that the water does not rise above, anywhere in a span and for `duration` from `time`, m.
    pub fn highest(&self, span: Span, time: f64, duration: f64) -> f64 {
        let turn = |wave: &Wave| wave.wavenumber * span.length() / 2.0 + wave.frequency * duration;
        self.height(span.middle(), time)
            + self.waves.iter().map(|wave| wave.amplitude * turn(wave)).sum::<f64>()
    }

    /// The fastest that heave and roll can raise any part of a deck `length` long that sails at up to `cruise`, m/s.
    pub fn fastest_deck_rise(&self, length: f64, cruise: f64) -> f64 {
        let rise = |wave: &Wave| wave.deck_reach(length) * (wave.frequency + wave.wavenumber * cruise);
        self.waves.iter().map(rise).sum()
    }

    /// How far any part of a deck `length` long can rise above its place on a flat sea, m.
    pub fn deck_reach(&self, length: f64) -> f64 {
        self.waves.iter().map(|wave| wave.deck_reach(length)).sum()
    }
}

impl Wave {
    fn deck_reach(&self, length: f64) -> f64 {
        self.heave.abs() + self.slope.abs() * length / 2.0
    }

    fn angle(&self, x: f64, time: f64) -> f64 {
        self.wavenumber * x + self.frequency * time + self.phase
    }
}
