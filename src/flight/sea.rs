//! The swell: three sine waves that run towards the land. The water's height depends only on place and time.

use std::f64::consts::TAU;

use crate::config::Constants;
use crate::geometry::Span;
use crate::random::{Random, Stream};

/// A wave's length divided by the square of its period, in m/s². Real waves have 1.56. These are longer, so that a boat
/// as long as a football pitch rides over them instead of bridging them.
const WAVELENGTH_PER_PERIOD_SQUARED: f64 = 5.0;

/// Each sine wave's height and period, as fractions of `sea.wave_height` and `sea.wave_period`.
const WAVE_COMPONENTS: [(f64, f64); 3] = [(0.7, 1.0), (0.2, 0.62), (0.1, 0.37)];

#[derive(Clone, Debug)]
pub(super) struct Sea {
    level: f64,
    waves: [Wave; 3],
    /// How far a crest can rise above the water level, in metres.
    pub reach: f64,
}

#[derive(Clone, Copy, Debug)]
struct Wave {
    /// Half the height from trough to crest, in metres.
    amplitude: f64,
    /// The spatial frequency, in radians per metre.
    wavenumber: f64,
    /// The angular frequency, in radians per second.
    frequency: f64,
    /// The phase at x = 0 at lift-off, in radians.
    phase: f64,
    /// The most that this wave lifts the boat, in metres. The boat follows the wave's mean height under its hull.
    heave: f64,
    /// The most that this wave slopes the deck. The deck follows the straight line that best fits the wave under it.
    slope: f64,
}

/// How the water holds the boat at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Buoyancy {
    /// The height of the water line, in metres.
    pub y: f64,
    /// How fast the water line rises, in m/s.
    pub vy: f64,
    /// The boat's slope, in metres up for each metre to the right.
    pub slope: f64,
    /// How much the slope changes in a second.
    pub slope_rate: f64,
}

impl Sea {
    pub fn new(config: &Constants, seed: u64) -> Self {
        let mut random = Random::new(seed, Stream::Swell);
        let reach = config.sea.wave_height / 2.0;
        let waves = WAVE_COMPONENTS.map(|(height_fraction, period_fraction)| {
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

    /// How the sea lifts and rolls a boat that is centred on `x` and sails at `vx`.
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

    /// An upper bound on the water's height anywhere in a span, for `duration` seconds from `time`, in metres.
    pub fn highest(&self, span: Span, time: f64, duration: f64) -> f64 {
        let turn = |wave: &Wave| wave.wavenumber * span.length() / 2.0 + wave.frequency * duration;
        self.height(span.middle(), time)
            + self.waves.iter().map(|wave| wave.amplitude * turn(wave)).sum::<f64>()
    }

    /// The fastest that heave and roll can raise any part of a deck, in m/s. The deck sails at speeds up to `cruise`.
    pub fn fastest_deck_rise(&self, length: f64, cruise: f64) -> f64 {
        let rise = |wave: &Wave| wave.deck_reach(length) * (wave.frequency + wave.wavenumber * cruise);
        self.waves.iter().map(rise).sum()
    }

    /// How far any part of a deck of this length can rise above its place on a flat sea, in metres.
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
