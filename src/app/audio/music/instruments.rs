//! The instruments, each a sum of eight sine waves. The sines are panned alternately left and right, so a slightly
//! detuned pair sounds wide.

pub(super) struct Instrument {
    /// The frequency of each sine, as a multiple of the note's frequency.
    pub ratios: [f32; 8],
    pub gains: [f32; 8],
    /// The decay rate of the fundamental, per second. At 0 the note is sustained.
    pub decay: f32,
    /// The extra decay rate of a sine for each unit that its ratio is above 1, per second.
    pub damping: f32,
    pub attack_seconds: f32,
    pub release_seconds: f32,
    /// The depth of the vibrato, as a fraction of the frequency.
    pub vibrato: f32,
}

const HARMONICS: [f32; 8] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0];
const ENSEMBLE: [f32; 8] = [0.999, 1.002, 2.003, 1.997, 2.996, 3.005, 4.004, 4.995];

const fn struck(
    ratios: [f32; 8],
    gains: [f32; 8],
    decay: f32,
    damping: f32,
    release_seconds: f32,
) -> Instrument {
    Instrument { ratios, gains, decay, damping, attack_seconds: 0.006, release_seconds, vibrato: 0.0 }
}

const fn blown(gains: [f32; 8], attack_seconds: f32, vibrato: f32) -> Instrument {
    Instrument {
        ratios: HARMONICS,
        gains,
        decay: 0.25,
        damping: 0.08,
        attack_seconds,
        release_seconds: 0.2,
        vibrato,
    }
}

const fn held(gains: [f32; 8]) -> Instrument {
    Instrument {
        ratios: ENSEMBLE,
        gains,
        decay: 0.0,
        damping: 0.0,
        attack_seconds: 0.55,
        release_seconds: 0.7,
        vibrato: 0.0,
    }
}

pub(super) const PIANO: Instrument = struck(
    [1.0, 1.0015, 2.001, 3.004, 4.01, 5.02, 6.03, 7.05],
    [0.8, 0.4, 0.36, 0.14, 0.09, 0.035, 0.02, 0.02],
    1.0,
    0.8,
    0.5,
);
pub(super) const HARP: Instrument =
    struck(HARMONICS, [1.2, 0.45, 0.2, 0.08, 0.05, 0.03, 0.015, 0.01], 1.7, 1.6, 0.9);
pub(super) const GUITAR: Instrument =
    struck(HARMONICS, [1.0, 0.62, 0.36, 0.2, 0.04, 0.08, 0.07, 0.04], 1.7, 1.1, 0.5);
pub(super) const BELL: Instrument = struck(
    [1.0, 1.002, 2.0, 2.004, 3.01, 4.0, 5.43, 6.8],
    [0.85, 0.35, 0.14, 0.08, 0.06, 0.13, 0.025, 0.012],
    0.9,
    0.9,
    1.4,
);
pub(super) const MARIMBA: Instrument = struck(
    [1.0, 1.001, 2.0, 3.0, 3.99, 4.01, 6.3, 9.9],
    [1.2, 0.6, 0.08, 0.04, 0.3, 0.2, 0.04, 0.07],
    4.5,
    4.0,
    0.5,
);
/// The music box sounds an octave above its written notes.
pub(super) const MUSIC_BOX: Instrument = struck(
    [2.0, 2.004, 4.0, 6.0, 8.0, 8.02, 12.5, 1.0],
    [0.8, 0.4, 0.1, 0.05, 0.09, 0.05, 0.03, 0.1],
    1.2,
    0.9,
    1.2,
);

pub(super) const FLUTE: Instrument = blown([0.8, 0.24, 0.1, 0.03, 0.015, 0.006, 0.003, 0.0], 0.08, 0.004);
pub(super) const REED: Instrument = blown([0.7, 0.14, 0.36, 0.08, 0.15, 0.04, 0.04, 0.012], 0.07, 0.003);
pub(super) const HORN: Instrument = blown([0.66, 0.46, 0.25, 0.12, 0.055, 0.025, 0.012, 0.005], 0.09, 0.0015);
pub(super) const GLASS: Instrument = Instrument {
    ratios: [1.0, 1.004, 2.0, 2.005, 3.0, 3.01, 4.0, 5.0],
    release_seconds: 0.6,
    ..blown([0.7, 0.22, 0.06, 0.04, 0.05, 0.02, 0.01, 0.006], 0.18, 0.0)
};

pub(super) const STRINGS: Instrument = held([0.7, 0.35, 0.2, 0.32, 0.17, 0.1, 0.09, 0.06]);
pub(super) const GLASS_PAD: Instrument = held([0.8, 0.4, 0.08, 0.12, 0.02, 0.01, 0.07, 0.0]);
pub(super) const ORGAN: Instrument = held([0.8, 0.25, 0.05, 0.08, 0.24, 0.12, 0.02, 0.07]);
pub(super) const VOICES: Instrument =
    Instrument { vibrato: 0.002, ..held([0.6, 0.3, 0.26, 0.45, 0.2, 0.12, 0.03, 0.0]) };

/// The bass has strong overtones, so that it can be heard on small speakers.
pub(super) const BASS: Instrument = Instrument {
    attack_seconds: 0.04,
    ..struck(HARMONICS, [1.0, 0.5, 0.22, 0.09, 0.03, 0.01, 0.0, 0.0], 0.4, 0.25, 0.3)
};
/// The muted string that beats time on the approach.
pub(super) const PULSE: Instrument =
    struck(HARMONICS, [0.8, 0.7, 0.5, 0.35, 0.22, 0.12, 0.06, 0.03], 9.0, 2.0, 0.08);
