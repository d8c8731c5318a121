//! The layers that make up each one-shot sound. A layer's last three arguments are its pitch in hertz, its length in
//! seconds and its gain.

use super::voice::{SoundLayer, Source};
use super::{GATE_NOTES, Sound};

/// Where a sound comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum SoundSource {
    Rocket,
    Background,
    /// A cue or a menu sound, which is centred and never detuned.
    Interface,
}

pub(super) fn recipe(sound: Sound) -> (SoundSource, &'static [SoundLayer]) {
    match sound {
        Sound::Ignition => (SoundSource::Rocket, IGNITION),
        Sound::Flameout => (SoundSource::Rocket, FLAMEOUT),
        Sound::Touchdown => (SoundSource::Rocket, TOUCHDOWN),
        Sound::Splash => (SoundSource::Rocket, SPLASH),
        Sound::Explosion => (SoundSource::Rocket, EXPLOSION),
        Sound::Clang => (SoundSource::Rocket, CLANG),
        Sound::Bump => (SoundSource::Rocket, BUMP),
        Sound::Hook => (SoundSource::Rocket, HOOK),
        Sound::LineSnap => (SoundSource::Rocket, LINE_SNAP),
        Sound::Gate(note) => (SoundSource::Interface, &GATES[usize::from(note)]),
        Sound::Thunder => (SoundSource::Background, THUNDER),
        Sound::Cannon => (SoundSource::Background, CANNON),
        Sound::HandOver => (SoundSource::Interface, HAND_OVER),
        Sound::Landed => (SoundSource::Interface, LANDED),
        Sound::CueTick => (SoundSource::Interface, CUE_TICK),
        Sound::CueNow => (SoundSource::Interface, CUE_NOW),
        Sound::Countdown => (SoundSource::Interface, COUNTDOWN),
        Sound::ScoreTick => (SoundSource::Interface, SCORE_TICK),
        Sound::Star => (SoundSource::Interface, STAR),
        Sound::NewBest => (SoundSource::Interface, NEW_BEST),
        Sound::MenuMove => (SoundSource::Interface, MENU_MOVE),
        Sound::MenuConfirm => (SoundSource::Interface, MENU_CONFIRM),
        Sound::MenuBack => (SoundSource::Interface, MENU_BACK),
        Sound::Notice => (SoundSource::Interface, NOTICE),
    }
}

// Every tune is in D major, so overlapping tunes harmonise. The mixer transposes them to the key of the music.
const D4: f32 = 293.66;
const A4: f32 = 440.0;
const D5: f32 = 2.0 * D4;
const E5: f32 = 659.26;
const F_SHARP5: f32 = 739.99;
const A5: f32 = 2.0 * A4;
const B5: f32 = 987.77;
const D6: f32 = 4.0 * D4;
const F_SHARP6: f32 = 2.0 * F_SHARP5;
const A6: f32 = 4.0 * A4;
const D7: f32 = 8.0 * D4;

const fn tone(ratio: f32, brightness: f32, hertz: f32, length: f32, gain: f32) -> SoundLayer {
    SoundLayer::new(Source::Tone { ratio, brightness }, hertz, length, gain)
}

const fn sine(hertz: f32, length: f32, gain: f32) -> SoundLayer {
    tone(1.0, 0.0, hertz, length, gain)
}

/// An impact whose pitch drops. It has overtones so that it can be heard on small speakers.
const fn thump(hertz: f32, length: f32, gain: f32) -> SoundLayer {
    tone(1.0, 0.9, hertz, length, gain).sliding_to(0.4 * hertz)
}

const fn pluck(hertz: f32, length: f32, gain: f32) -> SoundLayer {
    tone(1.0, 1.1, hertz, length, gain)
}

const fn chime(hertz: f32, length: f32, gain: f32) -> SoundLayer {
    tone(3.0, 0.6, hertz, length, gain)
}

const fn metal(hertz: f32, length: f32, gain: f32) -> SoundLayer {
    tone(1.414, 2.6, hertz, length, gain)
}

const fn bubble(hertz: f32, gain: f32) -> SoundLayer {
    sine(hertz, 0.12, gain).sliding_to(1.9 * hertz).swelling(0.01)
}

const fn noise(hertz: f32, length: f32, gain: f32) -> SoundLayer {
    SoundLayer::new(Source::Noise { q: 0.8 }, hertz, length, gain)
}

const fn crackle(per_second: f32, hertz: f32, length: f32, gain: f32) -> SoundLayer {
    SoundLayer::new(Source::Sparks { q: 0.7, per_second }, hertz, length, gain)
}

/// Small things that ring as they fall: drops or debris.
const fn patter(per_second: f32, hertz: f32, length: f32, gain: f32) -> SoundLayer {
    SoundLayer::new(Source::Sparks { q: 25.0, per_second }, hertz, length, gain)
}

const IGNITION: &[SoundLayer] = &[
    noise(2600.0, 0.08, 0.06),
    thump(110.0, 0.6, 0.3).after(0.02),
    noise(160.0, 1.6, 0.14).sliding_to(700.0).swelling(0.09).fluttering(30.0),
    noise(65.0, 1.8, 0.12).swelling(0.12),
    crackle(400.0, 1400.0, 1.8, 0.35).swelling(0.08),
];

/// Three coughs, and the pump runs down.
const FLAMEOUT: &[SoundLayer] = &[
    noise(420.0, 0.16, 0.16).sliding_to(150.0),
    noise(340.0, 0.16, 0.13).sliding_to(120.0).after(0.13),
    noise(260.0, 0.3, 0.1).sliding_to(80.0).after(0.32),
    thump(130.0, 0.25, 0.2),
    pluck(1100.0, 2.6, 0.05).sliding_to(170.0).swelling(0.05),
    noise(3000.0, 1.0, 0.015).sliding_to(1400.0).swelling(0.15),
];

/// One leg and then the other hit a steel deck, and the shock absorbers hiss.
const TOUCHDOWN: &[SoundLayer] = &[
    thump(140.0, 0.5, 0.34),
    noise(900.0, 0.07, 0.1),
    metal(187.0, 0.8, 0.15),
    thump(165.0, 0.25, 0.2).after(0.075),
    metal(263.0, 0.5, 0.1).after(0.075),
    noise(4200.0, 0.7, 0.018).sliding_to(2400.0).swelling(0.08).after(0.08),
];

const SPLASH: &[SoundLayer] = &[
    thump(150.0, 0.35, 0.28),
    noise(1500.0, 0.15, 0.13),
    noise(1500.0, 1.8, 0.15).sliding_to(450.0).swelling(0.05).fluttering(35.0),
    noise(4200.0, 2.8, 0.035).sliding_to(2800.0).swelling(0.25).fluttering(50.0),
    patter(70.0, 1500.0, 2.6, 0.06).sliding_to(2600.0).swelling(0.4).after(0.2),
    noise(160.0, 1.8, 0.05).swelling(0.3).fluttering(14.0).after(0.2),
    bubble(230.0, 0.09).after(0.55),
    bubble(340.0, 0.07).after(0.78),
    bubble(190.0, 0.08).after(0.93),
    bubble(420.0, 0.05).after(1.24),
    bubble(290.0, 0.04).after(1.5),
];

const EXPLOSION: &[SoundLayer] = &[
    noise(2200.0, 0.14, 0.2),
    thump(100.0, 1.1, 0.5),
    noise(1300.0, 3.2, 0.22).sliding_to(130.0).fluttering(28.0),
    noise(75.0, 4.2, 0.2).sliding_to(45.0).swelling(0.05).fluttering(9.0),
    crackle(500.0, 1700.0, 4.0, 0.45).sliding_to(800.0),
    thump(120.0, 0.6, 0.25).after(0.21),
    noise(800.0, 0.9, 0.1).sliding_to(200.0).after(0.21),
    patter(35.0, 2900.0, 3.0, 0.08).sliding_to(1700.0).swelling(0.3).after(0.4),
    metal(611.0, 0.4, 0.05).after(0.83),
    metal(433.0, 0.5, 0.04).after(1.27),
];

const CLANG: &[SoundLayer] = &[
    noise(2400.0, 0.04, 0.1),
    thump(170.0, 0.18, 0.2),
    metal(221.0, 1.2, 0.13),
    metal(587.0, 0.8, 0.08),
    sine(593.0, 0.9, 0.04),
    metal(1343.0, 0.35, 0.04),
];

/// A dull thud, a plate that buckles, and a short scrape.
const BUMP: &[SoundLayer] = &[
    thump(125.0, 0.35, 0.42),
    noise(700.0, 0.09, 0.13),
    metal(157.0, 0.35, 0.12),
    crackle(900.0, 2600.0, 0.3, 0.16).sliding_to(1500.0).after(0.02),
];

/// A shackle closes in two clicks, and two rising notes say that it holds.
const HOOK: &[SoundLayer] = &[
    metal(880.0, 0.08, 0.12),
    metal(620.0, 0.18, 0.14).after(0.07),
    thump(190.0, 0.14, 0.16).after(0.07),
    pluck(D5, 0.25, 0.1).after(0.12),
    pluck(A5, 0.4, 0.1).after(0.2),
];

/// A cable that is pulled straight twangs.
const LINE_SNAP: &[SoundLayer] = &[
    noise(2200.0, 0.03, 0.07),
    tone(2.0, 2.2, 150.0, 0.45, 0.16).sliding_to(196.0),
    tone(1.0, 1.5, 392.0, 0.25, 0.06),
];

/// A rush of air, and a bell.
const fn gate(hertz: f32) -> [SoundLayer; 3] {
    [
        chime(hertz, 0.6, 0.16),
        sine(2.0 * hertz, 0.4, 0.04).after(0.04),
        noise(1800.0, 0.25, 0.012).sliding_to(4200.0),
    ]
}

/// The notes climb the pentatonic scale, so that any two of them agree.
static GATES: [[SoundLayer; 3]; GATE_NOTES as usize] =
    [gate(D5), gate(E5), gate(F_SHARP5), gate(A5), gate(B5), gate(D6), gate(2.0 * E5), gate(F_SHARP6)];

/// A sharp crack and a rumble, followed by two echoes.
const THUNDER: &[SoundLayer] = &[
    crackle(700.0, 1800.0, 1.0, 0.3).sliding_to(500.0).swelling(0.03).fluttering(22.0),
    noise(700.0, 2.6, 0.14).sliding_to(150.0).swelling(0.06).fluttering(18.0),
    noise(110.0, 4.5, 0.12).sliding_to(55.0).swelling(0.3).fluttering(7.0),
    noise(300.0, 3.4, 0.09).sliding_to(100.0).swelling(0.35).fluttering(11.0).after(0.9),
    noise(190.0, 3.4, 0.065).sliding_to(65.0).swelling(0.5).fluttering(6.0).after(2.0),
];

const CANNON: &[SoundLayer] = &[
    noise(1500.0, 0.07, 0.15),
    thump(150.0, 0.45, 0.36),
    noise(600.0, 0.9, 0.17).sliding_to(110.0),
    noise(220.0, 1.0, 0.035).sliding_to(90.0).swelling(0.04).after(0.33),
];

/// Two rising notes, over the sound of the legs unfolding and locking.
const HAND_OVER: &[SoundLayer] = &[
    chime(A5, 0.4, 0.14),
    chime(D6, 0.8, 0.14).after(0.11),
    tone(1.0, 2.5, 110.0, 0.25, 0.035).sliding_to(210.0).swelling(0.35),
    noise(3200.0, 0.4, 0.012).swelling(0.2),
    thump(220.0, 0.12, 0.14).after(0.48),
    metal(520.0, 0.15, 0.04).after(0.48),
];

const LANDED: &[SoundLayer] = &[
    pluck(D5, 0.9, 0.12),
    pluck(F_SHARP5, 0.9, 0.12).after(0.11),
    pluck(A5, 1.2, 0.12).after(0.22),
    chime(D6, 2.0, 0.12).after(0.36),
    pluck(D4, 2.2, 0.09).swelling(0.06).after(0.33),
    pluck(A4, 2.2, 0.06).swelling(0.06).after(0.33),
];

const NEW_BEST: &[SoundLayer] = &[
    pluck(A5, 0.25, 0.13),
    pluck(D6, 0.25, 0.13).after(0.09),
    pluck(F_SHARP6, 0.25, 0.12).after(0.18),
    pluck(A6, 0.4, 0.11).after(0.27),
    pluck(F_SHARP6, 0.25, 0.11).after(0.45),
    chime(A6, 1.8, 0.1).after(0.56),
    chime(D7, 1.8, 0.05).after(0.56),
    pluck(D5, 2.0, 0.09).swelling(0.02).after(0.56),
    pluck(F_SHARP5, 2.0, 0.07).swelling(0.02).after(0.56),
    sine(2.0 * F_SHARP6, 0.5, 0.02).after(0.72),
    sine(2.0 * A6, 0.5, 0.016).after(0.83),
    sine(2.0 * D7, 0.6, 0.012).after(0.94),
];

const STAR: &[SoundLayer] =
    &[pluck(D6, 0.3, 0.1), chime(A6, 0.9, 0.12).after(0.045), sine(D7, 0.7, 0.04).after(0.09)];
const CUE_TICK: &[SoundLayer] = &[chime(D6, 0.14, 0.24)];
const CUE_NOW: &[SoundLayer] = &[chime(A6, 0.5, 0.2), pluck(A5, 0.5, 0.14)];
const COUNTDOWN: &[SoundLayer] = &[tone(2.0, 0.7, A5, 0.4, 0.2).swelling(0.006)];
const SCORE_TICK: &[SoundLayer] = &[pluck(A6, 0.04, 0.08)];
const MENU_MOVE: &[SoundLayer] = &[pluck(A5, 0.07, 0.1), noise(3000.0, 0.015, 0.01)];
const MENU_CONFIRM: &[SoundLayer] = &[pluck(A5, 0.14, 0.12), pluck(D6, 0.3, 0.13).after(0.06)];
const MENU_BACK: &[SoundLayer] = &[pluck(D5, 0.12, 0.12), pluck(A4, 0.24, 0.13).after(0.06)];
const NOTICE: &[SoundLayer] =
    &[chime(F_SHARP5, 0.4, 0.1).swelling(0.008), chime(A5, 0.6, 0.1).swelling(0.008).after(0.13)];
