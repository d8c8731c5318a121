//! Renders sounds and music to WAV files with no device, through the same mixer that the game uses.

use std::path::Path;
use std::sync::Arc;
use std::{fs, io};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::mixer::Mixer;
use super::signal::{Frame, RATE, peak};
use super::{Ambience, Audio, Mood, Music, Sound, Theme};

const AMBIENCE_SECONDS: f32 = 8.0;
const THEME_SECONDS: f32 = 120.0;
const APPROACH_SECONDS: f32 = 10.0;
/// Half a step of a 16-bit sample.
const INAUDIBLE: f32 = 0.5 / i16::MAX as f32;

/// Writes each sound and each ambience into `folder` as a WAV file, the same each time.
pub(in crate::app) fn write_samples(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let write = |name: &str, frames: Vec<Frame>| {
        write_wav(&folder.join(format!("{}.wav", name.to_lowercase())), &frames).map_err(io::Error::other)
    };
    for sound in Sound::ALL {
        write(&format!("sound-{sound:?}"), render_sound(sound))?;
    }
    for (name, ambience) in ambiences() {
        write(&format!("ambience-{name}"), render_ambience(ambience))?;
    }
    write("throttle-steps", render_throttle_steps())
}

/// Writes the start of each theme into `folder`, followed by an approach and a landing.
pub(in crate::app) fn write_music(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    Theme::ALL.into_iter().try_for_each(|theme| {
        let mut offline = OfflineAudio::new();
        let frames =
            [offline.play(theme, Mood::Calm, THEME_SECONDS), offline.land(theme, APPROACH_SECONDS)].concat();
        write_wav(&folder.join(format!("music-{theme:?}.wav").to_lowercase()), &frames)
            .map_err(io::Error::other)
    })
}

fn write_wav(path: &Path, frames: &[Frame]) -> hound::Result<()> {
    let spec = WavSpec {
        channels: 2,
        sample_rate: RATE as u32,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut wav = WavWriter::create(path, spec)?;
    for sample in frames.as_flattened() {
        wav.write_sample((sample * f32::from(i16::MAX)).round() as i16)?;
    }
    wav.finalize()
}

/// Each ambience alone at its full level.
pub(super) fn ambiences() -> [(&'static str, Ambience); 13] {
    let none = Ambience::default();
    [
        ("engine", Ambience { engine: 1.0, ..none }),
        ("thrusters", Ambience { thrusters: 1.0, ..none }),
        ("wind", Ambience { wind: 1.0, ..none }),
        ("sea", Ambience { sea: 1.0, ..none }),
        ("rain", Ambience { rain: 1.0, ..none }),
        ("fire", Ambience { fire: 1.0, ..none }),
        ("cabin", Ambience { cabin: 1.0, ..none }),
        ("dust", Ambience { dust: 1.0, ..none }),
        ("ice", Ambience { ice: 1.0, ..none }),
        ("cave", Ambience { cave: 1.0, ..none }),
        ("current", Ambience { current: 1.0, ..none }),
        ("machinery", Ambience { machinery: 1.0, ..none }),
        ("low-fuel", Ambience { low_fuel: true, ..none }),
    ]
}

pub(super) fn render_sound(sound: Sound) -> Vec<Frame> {
    let mut offline = OfflineAudio::new();
    offline.audio.play(sound);
    offline.ring_out()
}

pub(super) fn render_ambience(ambience: Ambience) -> Vec<Frame> {
    let mut offline = OfflineAudio::new();
    [offline.hold(ambience, AMBIENCE_SECONDS), offline.ring_out()].concat()
}

fn render_throttle_steps() -> Vec<Frame> {
    let mut offline = OfflineAudio::new();
    let steps = [0.2, 0.5, 1.0, 0.0, 1.0, 0.35];
    let steps = steps.map(|engine| offline.hold(Ambience { engine, ..Ambience::default() }, 1.0));
    [steps.concat(), offline.ring_out()].concat()
}

/// An [`Audio`] that plays into memory.
pub(super) struct OfflineAudio {
    pub(super) audio: Audio,
    mixer: Mixer,
}

impl OfflineAudio {
    pub(super) fn new() -> Self {
        let audio = Audio::silent();
        let mut offline = Self { mixer: Mixer::new(Arc::clone(&audio.link)), audio };
        // The volume fades in when the device starts.
        offline.record(0.25);
        offline
    }

    pub(super) fn record(&mut self, seconds: f32) -> Vec<Frame> {
        let mut frames = vec![[0.0; 2]; (seconds * RATE).round() as usize];
        self.mixer.fill(&mut frames);
        frames
    }

    pub(super) fn hold(&mut self, ambience: Ambience, seconds: f32) -> Vec<Frame> {
        self.audio.set_ambience(ambience);
        self.record(seconds)
    }

    pub(super) fn play(&mut self, theme: Theme, mood: Mood, seconds: f32) -> Vec<Frame> {
        self.audio.set_music(Some(Music { theme, mood }));
        self.record(seconds)
    }

    /// Records an approach in which the tension rises for `seconds`, and then as many seconds of the landing's music.
    pub(super) fn land(&mut self, theme: Theme, seconds: f32) -> Vec<Frame> {
        let tensions = (1..=10).map(|tenth| (tenth as f32 / 7.0).min(1.0));
        let approach =
            tensions.flat_map(|tension| self.play(theme, Mood::Flying { tension }, seconds / 10.0));
        [approach.collect(), self.play(theme, Mood::Landed, seconds)].concat()
    }

    /// Stops the ambience and records until all is quiet.
    pub(super) fn ring_out(&mut self) -> Vec<Frame> {
        let quarters = std::iter::repeat_with(|| self.hold(Ambience::default(), 0.25));
        quarters.take_while(|frames| peak(frames) > INAUDIBLE).flatten().collect()
    }
}
