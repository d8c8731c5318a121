//! Sound, synthesised as it plays. The game says what should be heard, and the device's thread mixes it.

mod ambience;
mod device;
mod limiter;
mod link;
mod mixer;
mod music;
mod noise;
mod recipes;
mod reverb;
mod samples;
mod signal;
mod strands;
#[cfg(test)]
mod tests;
mod voice;

use std::sync::Arc;

use device::Speakers;
use link::MixerLink;
pub(super) use music::{Mood, Music, Theme};
pub(super) use samples::{write_music, write_samples};

/// The levels of the continuous sounds. Each runs from 0 to 1, and the default is silence.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ambience {
    pub engine: f32,
    pub thrusters: f32,
    pub wind: f32,
    pub sea: f32,
    pub rain: f32,
    pub fire: f32,
    /// The craft's own fans and pumps, which are all that is heard where there is no air.
    pub cabin: f32,
    /// The thin wind of Mars.
    pub dust: f32,
    pub ice: f32,
    pub cave: f32,
    /// A nearby geyser, dust devil or draught.
    pub current: f32,
    /// A nearby door, crusher, wheel or lift.
    pub machinery: f32,
    /// Where the rocket is heard, from -1 (left) to 1 (right).
    pub pan: f32,
    pub low_fuel: bool,
}

/// How many rising notes the gates of a route have between them.
pub(super) const GATE_NOTES: u8 = 8;

/// The one-shot sounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Sound {
    Ignition,
    HandOver,
    Flameout,
    Touchdown,
    Landed,
    Splash,
    Explosion,
    Clang,
    /// A knock that the hull takes.
    Bump,
    Hook,
    LineSnap,
    /// A gate's note, from 0 for the lowest of [`GATE_NOTES`].
    Gate(u8),
    Thunder,
    Cannon,
    CueTick,
    CueNow,
    Countdown,
    ScoreTick,
    Star,
    NewBest,
    MenuMove,
    MenuConfirm,
    MenuBack,
    Notice,
}

impl Sound {
    /// Every sound. A variant that is left out of this list is never played.
    #[rustfmt::skip]
    const ALL: [Self; 31] = {
        use Sound::*;
        [
            Ignition, HandOver, Flameout, Touchdown, Landed, Splash, Explosion, Clang, Thunder, Cannon,
            CueTick, CueNow, Countdown, ScoreTick, Star, NewBest, MenuMove, MenuConfirm, MenuBack, Notice,
            Bump, Hook, LineSnap, Gate(0), Gate(1), Gate(2), Gate(3), Gate(4), Gate(5), Gate(6), Gate(7),
        ]
    };
}

/// The game's handle to the sound system. No call blocks or fails. Dropping the handle closes the device.
pub(super) struct Audio {
    link: Arc<MixerLink>,
    _speakers: Option<Speakers>,
}

impl Audio {
    /// Opens the default device in the background. Without one the game is silent.
    pub(super) fn start() -> Self {
        let link = Arc::new(MixerLink::new());
        Self { _speakers: Speakers::open(Arc::clone(&link)), link }
    }

    pub(super) fn silent() -> Self {
        Self { link: Arc::new(MixerLink::new()), _speakers: None }
    }

    /// Sets the volume of everything except the music. The scale is perceptual, from 0 to 1: 0.5 sounds about half as
    /// loud as 1.
    pub(super) fn set_volume(&self, fraction: f32) {
        self.link.set_volume(fraction);
    }

    /// Sets the music's volume, on the same scale as [`Self::set_volume`].
    pub(super) fn set_music_volume(&self, fraction: f32) {
        self.link.set_music_volume(fraction);
    }

    /// Chooses the music. With `None` the music fades out, and later resumes where it stopped.
    pub(super) fn set_music(&self, music: Option<Music>) {
        self.link.set_music(music);
    }

    pub(super) fn set_ambience(&self, ambience: Ambience) {
        self.link.set_ambience(ambience);
    }

    pub(super) fn play(&self, sound: Sound) {
        self.link.play(sound);
    }
}
