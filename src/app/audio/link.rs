//! The state that the game shares with the mixer's thread. Every field is atomic, so neither side blocks and no queue
//! can grow.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use super::{Ambience, Mood, Music, Sound, Theme};

#[derive(Default)]
pub(super) struct MixerLink {
    volume: AtomicLevel,
    music_volume: AtomicLevel,
    /// The theme, the mood and the tension, one byte each. They share an atomic so that they always change together. A
    /// mood of 0 means that there is no music.
    music: AtomicU32,
    engine: AtomicLevel,
    thrusters: AtomicLevel,
    wind: AtomicLevel,
    sea: AtomicLevel,
    rain: AtomicLevel,
    fire: AtomicLevel,
    cabin: AtomicLevel,
    dust: AtomicLevel,
    ice: AtomicLevel,
    cave: AtomicLevel,
    current: AtomicLevel,
    machinery: AtomicLevel,
    pan: AtomicLevel,
    low_fuel: AtomicBool,
    /// One bit for each sound that is waiting to start.
    waiting: AtomicU32,
}

impl MixerLink {
    pub(super) fn new() -> Self {
        let link = Self::default();
        link.set_volume(1.0);
        link.set_music_volume(1.0);
        link
    }

    pub(super) fn set_volume(&self, fraction: f32) {
        self.volume.set(fraction, 0.0);
    }

    /// The factor to multiply samples by. Squaring the volume makes its scale sound even.
    pub(super) fn gain(&self) -> f32 {
        self.volume.get().powi(2)
    }

    pub(super) fn set_music_volume(&self, fraction: f32) {
        self.music_volume.set(fraction, 0.0);
    }

    pub(super) fn music_gain(&self) -> f32 {
        self.music_volume.get().powi(2)
    }

    pub(super) fn set_music(&self, music: Option<Music>) {
        let bytes = music.map_or([0; 4], |Music { theme, mood }| {
            let (mood, tension) = match mood {
                Mood::Calm => (1, 0.0),
                Mood::Flying { tension } => (2, tension),
                Mood::Landed => (3, 0.0),
                Mood::Crashed => (4, 0.0),
            };
            [theme as u8, mood, (tension * f32::from(u8::MAX)) as u8, 0]
        });
        self.music.store(u32::from_le_bytes(bytes), Relaxed);
    }

    pub(super) fn music(&self) -> Option<Music> {
        let [theme, mood, tension, _] = self.music.load(Relaxed).to_le_bytes();
        let mood = match mood {
            1 => Mood::Calm,
            2 => Mood::Flying { tension: f32::from(tension) / f32::from(u8::MAX) },
            3 => Mood::Landed,
            4 => Mood::Crashed,
            _ => return None,
        };
        Some(Music { theme: *Theme::ALL.get(usize::from(theme))?, mood })
    }

    pub(super) fn set_ambience(&self, ambience: Ambience) {
        self.engine.set(ambience.engine, 0.0);
        self.thrusters.set(ambience.thrusters, 0.0);
        self.wind.set(ambience.wind, 0.0);
        self.sea.set(ambience.sea, 0.0);
        self.rain.set(ambience.rain, 0.0);
        self.fire.set(ambience.fire, 0.0);
        self.cabin.set(ambience.cabin, 0.0);
        self.dust.set(ambience.dust, 0.0);
        self.ice.set(ambience.ice, 0.0);
        self.cave.set(ambience.cave, 0.0);
        self.current.set(ambience.current, 0.0);
        self.machinery.set(ambience.machinery, 0.0);
        self.pan.set(ambience.pan, -1.0);
        self.low_fuel.store(ambience.low_fuel, Relaxed);
    }

    pub(super) fn ambience(&self) -> Ambience {
        Ambience {
            engine: self.engine.get(),
            thrusters: self.thrusters.get(),
            wind: self.wind.get(),
            sea: self.sea.get(),
            rain: self.rain.get(),
            fire: self.fire.get(),
            cabin: self.cabin.get(),
            dust: self.dust.get(),
            ice: self.ice.get(),
            cave: self.cave.get(),
            current: self.current.get(),
            machinery: self.machinery.get(),
            pan: self.pan.get(),
            low_fuel: self.low_fuel.load(Relaxed),
        }
    }

    pub(super) fn play(&self, sound: Sound) {
        self.waiting.fetch_or(bit(sound), Relaxed);
    }

    pub(super) fn take_sounds(&self) -> impl Iterator<Item = Sound> + use<> {
        let waiting = self.waiting.swap(0, Relaxed);
        Sound::ALL.into_iter().filter(move |&sound| waiting & bit(sound) != 0)
    }

    pub(super) fn forget_sounds(&self) {
        self.waiting.store(0, Relaxed);
    }
}

fn bit(sound: Sound) -> u32 {
    Sound::ALL.iter().position(|&known| known == sound).map_or(0, |index| 1 << index)
}

#[derive(Default)]
struct AtomicLevel(AtomicU32);

impl AtomicLevel {
    /// Stores `value`, clamped between `least` and 1. NaN is stored as 0, because it would stay in the filters for
    /// good.
    fn set(&self, value: f32, least: f32) {
        let value = if value.is_nan() { 0.0 } else { value.clamp(least, 1.0) };
        self.0.store(value.to_bits(), Relaxed);
    }

    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }
}
