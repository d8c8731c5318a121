//! Plays the conductor's notes and adds reverb. Once created, the orchestra never allocates or blocks.

use super::conductor::{Conductor, Event};
use super::harmony::OCTAVE;
use super::player::Player;
use super::{Mood, Music, Theme};
use crate::app::audio::reverb::{HALL, Reverb};
use crate::app::audio::signal::{BLOCK_SECONDS, Block, CENTRE, Fader, SILENCE, Smoothed};

/// The most notes that can sound at once. Any further note is dropped.
const MAX_NOTES: usize = 40;
/// The music's gain during a flight, which keeps it below the engine.
const FLYING_LEVEL: f32 = 0.65;
/// How long the music stays silent after a crash, unless the player flies again sooner.
const CRASH_SECONDS: f32 = 4.0;
const FALL_SECONDS: f32 = 0.08;
const RISE_SECONDS: f32 = 0.7;
const VOLUME_SECONDS: f32 = 0.05;

pub(in crate::app::audio) struct Orchestra {
    conductor: Conductor,
    /// The notes that are sounding. The list never grows past its initial capacity.
    players: Vec<Player>,
    hall: Reverb,
    /// The music that was last requested. It keeps playing during a fade-out.
    music: Music,
    hush_seconds: f32,
    level: Smoothed,
    volume: Smoothed,
    fader: Fader,
}

impl Orchestra {
    pub fn new() -> Self {
        Self {
            conductor: Conductor::new(),
            players: Vec::with_capacity(MAX_NOTES),
            hall: Reverb::new(&HALL),
            music: Music::calm(Theme::Title),
            hush_seconds: 0.0,
            level: Smoothed::default(),
            volume: Smoothed::default(),
            fader: Fader::default(),
        }
    }

    /// The pitch factor that transposes a tune in D to the key of `theme`.
    pub fn tuning(&self, theme: Theme) -> f32 {
        const D: f32 = 2.0;
        let octaves = (f32::from(self.conductor.tonic(theme)) - D) / f32::from(OCTAVE);
        (octaves - octaves.round()).exp2()
    }

    /// Adds one block to `mix`. With no `music` or a `gain` of 0, the music fades out and then pauses, at no CPU cost.
    pub fn add(&mut self, music: Option<Music>, gain: f32, mix: &mut Block) {
        let level = self.level_for(music);
        self.music = music.unwrap_or(self.music);
        let seconds = if level == 0.0 { FALL_SECONDS } else { RISE_SECONDS };
        let gain = self.level.follow(level, seconds) * self.volume.follow(gain, VOLUME_SECONDS);
        if gain == 0.0 && self.fader.is_shut() {
            return;
        }
        let players = &mut self.players;
        self.conductor.advance(self.music, &mut |event| match event {
            Event::Play(note) if players.len() < MAX_NOTES => players.push(Player::new(note)),
            Event::Play(_) => {}
            Event::Damp { part, seconds } => {
                let damped =
                    players.iter_mut().filter(|player| part.is_none_or(|part| player.part() == part));
                damped.for_each(|player| player.damp(seconds));
            }
        });
        let (mut dry, mut wet) = (SILENCE, SILENCE);
        players.retain_mut(|player| {
            player.add(&mut dry);
            !player.is_over()
        });
        self.hall.add(&dry, &mut wet);
        self.fader.add(&wet, gain, CENTRE, mix);
    }

    fn level_for(&mut self, music: Option<Music>) -> f32 {
        let Some(Music { mood, .. }) = music else { return 0.0 };
        self.hush_seconds = match mood {
            Mood::Crashed if self.music.mood.is_flying() => CRASH_SECONDS,
            Mood::Crashed => (self.hush_seconds - BLOCK_SECONDS).max(0.0),
            _ => 0.0,
        };
        match mood {
            _ if self.hush_seconds > 0.0 => 0.0,
            Mood::Flying { .. } | Mood::Crashed => FLYING_LEVEL,
            Mood::Calm | Mood::Landed => 1.0,
        }
    }
}
