//! Plays the conductor's notes in a hall. Once it is made it neither allocates nor waits.

use super::conductor::{Conductor, Event};
use super::harmony::OCTAVE;
use super::player::Player;
use super::{Mood, Music, Theme};
use crate::app::audio::reverb::{HALL, Reverb};
use crate::app::audio::signal::{BLOCK_SECONDS, Block, CENTRE, Fader, Glide, SILENCE};

/// A note that finds them all busy is left out.
const PLAYERS: usize = 40;
/// In flight the music is this much softer, to stay under the engine.
const FLYING_LEVEL: f32 = 0.65;
/// How long a crash has to itself, unless the player flies again sooner.
const CRASH_SECONDS: f32 = 4.0;
const FALL_SECONDS: f32 = 0.08;
const RISE_SECONDS: f32 = 0.7;
const VOLUME_SECONDS: f32 = 0.05;

pub(in crate::app::audio) struct Orchestra {
    conductor: Conductor,
    /// Never grows past the capacity it is made with.
    players: Vec<Player>,
    hall: Reverb,
    /// What was last asked for. It plays on while it fades out.
    music: Music,
    hush_seconds: f32,
    level: Glide,
    volume: Glide,
    fader: Fader,
}

impl Orchestra {
    pub fn new() -> Self {
        Self {
            conductor: Conductor::new(),
            players: Vec::with_capacity(PLAYERS),
            hall: Reverb::new(&HALL),
            music: Music::calm(Theme::Title),
            hush_seconds: 0.0,
            level: Glide::default(),
            volume: Glide::default(),
            fader: Fader::default(),
        }
    }

    /// The factor on a pitch that takes a tune in D to the key of `theme`.
    pub fn tuning(&self, theme: Theme) -> f32 {
        const D: f32 = 2.0;
        let octaves = (f32::from(self.conductor.tonic(theme)) - D) / f32::from(OCTAVE);
        (octaves - octaves.round()).exp2()
    }

    /// Adds one block to `mix`. With no `music` or no `gain` it fades out, and then waits where it is at no cost.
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
            Event::Play(note) if players.len() < PLAYERS => players.push(Player::new(note)),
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
