//! The sequencer. It keeps time, tracks the position in each piece and says which notes to play, but makes no sound.

use super::harmony::{Chord, OCTAVE, Pitch, Voicing};
use super::instruments::{BASS, Instrument, PULSE};
use super::piece::{ArrangedBar, PHRASE_BARS, Piece};
use super::themes::score;
use super::{Mood, Music, Theme};
use crate::app::audio::noise::SoundRandom;
use crate::app::audio::signal::{BLOCK_SECONDS, ease};

/// On a change of theme, how long the old theme takes to fade out, and how long the new one waits to start.
const CHANGE_FADE_SECONDS: f32 = 1.5;
const CHANGE_WAIT_SECONDS: f32 = 0.9;
/// On landing, how long the playing notes take to fade, and the gap between the notes of the rolled landing chord.
const RESOLVE_SECONDS: f32 = 0.25;
const ROLL_SECONDS: f32 = 0.055;
/// The approach chords begin when the tension rises above `HOLD_FROM`, and the theme resumes when it falls to
/// `HOLD_UNTIL`.
const HOLD_FROM: f32 = 0.75;
const HOLD_UNTIL: f32 = 0.4;
/// The fraction by which full tension raises the tempo.
const TEMPO_RISE: f32 = 0.2;
/// To sound human, each note is late by up to this many seconds, and its gain varies by up to this fraction.
const TIMING_JITTER_SECONDS: f32 = 0.012;
const GAIN_JITTER: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum MusicPart {
    Tune,
    Arpeggio,
    Pulse,
    Bass,
    /// One of the three upper voices of the held chord.
    Pad(usize),
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    pub part: MusicPart,
    pub instrument: &'static Instrument,
    pub pitch: Pitch,
    pub gain: f32,
    pub pan: f32,
    pub delay: f32,
    /// The note's length. It is infinite for a note that is held until it is damped.
    pub seconds: f32,
}

pub(super) enum Event {
    Play(Note),
    /// Fades out one part, or all of them.
    Damp {
        part: Option<MusicPart>,
        seconds: f32,
    },
}

#[derive(Clone, Copy, PartialEq)]
enum Passage {
    Theme,
    /// The tense chords before a landing, with the number played so far. The theme's position keeps advancing
    /// meanwhile, so that a retry does not repeat the same bars.
    Approach(usize),
    /// The music for a landing, with the index of the current bar.
    Landing(usize),
}

pub(super) struct Conductor {
    pieces: [Piece; Theme::ALL.len()],
    /// The bar that each piece has reached.
    positions: [usize; Theme::ALL.len()],
    music: Music,
    passage: Passage,
    /// The next step within the bar. `wait` is the time until that step, in seconds.
    step: usize,
    wait: f32,
    sounding: Option<(Chord, Voicing)>,
    random: SoundRandom,
}

impl Conductor {
    pub fn new() -> Self {
        Self {
            pieces: Theme::ALL.map(|theme| Piece::new(score(theme))),
            positions: [0; Theme::ALL.len()],
            music: Music::calm(Theme::Title),
            passage: Passage::Theme,
            step: 0,
            wait: CHANGE_WAIT_SECONDS,
            sounding: None,
            random: SoundRandom::new(3),
        }
    }

    pub fn tonic(&self, theme: Theme) -> Pitch {
        self.pieces[theme as usize].tonic
    }

    /// Advances by one block, and passes any events to `out`.
    pub fn advance(&mut self, music: Music, out: &mut impl FnMut(Event)) {
        if music.theme != self.music.theme {
            out(Event::Damp { part: None, seconds: CHANGE_FADE_SECONDS });
            self.interrupt(Passage::Theme, CHANGE_WAIT_SECONDS);
        } else if self.music.mood.is_flying() && music.mood == Mood::Landed {
            out(Event::Damp { part: None, seconds: RESOLVE_SECONDS });
            self.interrupt(Passage::Landing(0), 0.0);
        }
        self.music = music;
        self.wait -= BLOCK_SECONDS;
        if self.wait <= 0.0 {
            self.play_step(out);
            self.wait += self.step_seconds();
            self.count_step();
        }
    }

    /// Interrupts the theme and starts `passage` after `wait` seconds. The theme later resumes at its next phrase.
    fn interrupt(&mut self, passage: Passage, wait: f32) {
        let (bars, is_in_bar) = (self.piece().bars.len(), self.step > 0 && !self.is_landing());
        let position = &mut self.positions[self.music.theme as usize];
        *position = (*position + usize::from(is_in_bar)).next_multiple_of(PHRASE_BARS) % bars;
        (self.passage, self.step, self.wait, self.sounding) = (passage, 0, wait, None);
    }

    fn count_step(&mut self) {
        self.step = (self.step + 1) % self.piece().score.steps;
        let (bars, landing_bars) = (self.piece().bars.len(), self.piece().landing.len());
        let position = &mut self.positions[self.music.theme as usize];
        match self.passage {
            _ if self.step > 0 => {}
            Passage::Landing(bar) if bar + 1 < landing_bars => self.passage = Passage::Landing(bar + 1),
            Passage::Landing(_) => self.passage = Passage::Theme,
            Passage::Theme | Passage::Approach(_) => *position = (*position + 1) % bars,
        }
    }

    fn play_step(&mut self, out: &mut impl FnMut(Event)) {
        let (score, step, tension) = (self.piece().score, self.step, self.music.mood.tension());
        if step == 0 || step == score.second_chord_step {
            self.passage = match self.passage {
                Passage::Approach(played) if tension > HOLD_UNTIL => Passage::Approach(played + 1),
                Passage::Approach(_) => Passage::Theme,
                _ if tension > HOLD_FROM => Passage::Approach(0),
                passage => passage,
            };
            self.change_chord(out);
        }
        let Some((_, voicing)) = self.sounding else { return };
        let ArrangedBar { bar, soloist, arpeggio } = self.bar();
        let (soloist, arpeggio_note) = (*soloist, arpeggio.get(step).copied().flatten());
        let sung = bar.tune.iter().find(|note| note.step == step).copied();

        // The tune softens with the tension and stops on the approach, so that the coach's cue can be heard.
        if let Some(note) = sung.filter(|_| !matches!(self.passage, Passage::Approach(_))) {
            let played = self.note(MusicPart::Tune, soloist, note.pitch, note.steps as f32 - 0.15);
            out(Event::Play(Note { gain: played.gain * (1.0 - 0.5 * tension), ..played }));
        }
        if let Some(index) = arpeggio_note {
            let until = if step < score.second_chord_step { score.second_chord_step } else { score.steps };
            let (pitch, steps) = (voicing.arpeggio_note(index), (until - step) as f32);
            out(Event::Play(self.note(MusicPart::Arpeggio, score.arpeggio, pitch, steps)));
        }
        if self.passage == Passage::Landing(0) && step == 0 {
            for index in 0..5 {
                let note = self.note(
                    MusicPart::Arpeggio,
                    score.arpeggio,
                    voicing.arpeggio_note(index),
                    score.steps as f32,
                );
                out(Event::Play(Note { delay: index as f32 * ROLL_SECONDS, ..note }));
            }
        }
        self.beat(voicing.0[0], tension, out);
    }

    /// Plays the pulse: eighth notes fade in as the tension rises, and then sixteenths. Both are pitched above the
    /// engine's rumble.
    fn beat(&mut self, bass: Pitch, tension: f32, out: &mut impl FnMut(Event)) {
        let eighth = (bass + 2 * OCTAVE, 0.0, ease((tension - 0.1) / 0.7));
        let sixteenth = (bass + OCTAVE, 0.5 * self.step_seconds(), 0.6 * ease((tension - 0.6) / 0.4));
        for (pitch, delay, strength) in
            [eighth, sixteenth].into_iter().filter(|&(.., strength)| strength > 0.0)
        {
            let note = self.note(MusicPart::Pulse, &PULSE, pitch, 0.6);
            out(Event::Play(Note { delay, gain: note.gain * strength, ..note }));
        }
    }

    /// Plays the next chord. A note that both chords share is held over, except that the bass is struck again at each
    /// bar and the pad at each phrase.
    fn change_chord(&mut self, out: &mut impl FnMut(Event)) {
        let (piece, is_downbeat) = (self.piece(), self.step == 0);
        let chord = match self.passage {
            Passage::Approach(played) => piece.approach[played % piece.approach.len()],
            _ => self.bar().bar.chords[usize::from(!is_downbeat)],
        };
        let (pad, before) = (piece.score.pad, self.sounding.map(|(_, voicing)| voicing));
        let kept = self.sounding.filter(|&(sounding, _)| sounding == chord);
        let voicing = kept.map_or_else(|| Voicing::of(chord, before), |(_, voicing)| voicing);
        let starts_phrase = is_downbeat && !self.is_landing() && self.position().is_multiple_of(PHRASE_BARS);
        for (voice, pitch) in voicing.0.into_iter().enumerate() {
            let (part, instrument, is_renewed) = if voice == 0 {
                (MusicPart::Bass, &BASS, is_downbeat)
            } else {
                (MusicPart::Pad(voice - 1), pad, starts_phrase)
            };
            if is_renewed || before.is_none_or(|before| before.0[voice] != pitch) {
                out(Event::Damp { part: Some(part), seconds: instrument.release_seconds });
                out(Event::Play(self.note(part, instrument, pitch, f32::INFINITY)));
            }
        }
        self.sounding = Some((chord, voicing));
    }

    fn note(&mut self, part: MusicPart, instrument: &'static Instrument, pitch: Pitch, steps: f32) -> Note {
        let (gain, pan) = match part {
            MusicPart::Tune => (0.135, 0.1),
            MusicPart::Arpeggio => (0.058, -0.35),
            MusicPart::Pulse => (0.12, 0.2),
            MusicPart::Bass => (0.068, 0.0),
            MusicPart::Pad(voice) => (0.032, 0.45 * (voice as f32 - 1.0)),
        };
        let accent = if self.step == 0 { 1.0 } else { 0.88 };
        let gain = gain * accent * (1.0 + GAIN_JITTER * self.random.roll());
        let delay = TIMING_JITTER_SECONDS * self.random.roll().abs();
        Note { part, instrument, pitch, gain, pan, delay, seconds: steps * self.step_seconds() }
    }

    fn step_seconds(&self) -> f32 {
        30.0 / self.piece().score.quarters_a_minute / (1.0 + TEMPO_RISE * self.music.mood.tension())
    }

    fn piece(&self) -> &Piece {
        &self.pieces[self.music.theme as usize]
    }

    fn position(&self) -> usize {
        self.positions[self.music.theme as usize]
    }

    fn is_landing(&self) -> bool {
        matches!(self.passage, Passage::Landing(_))
    }

    fn bar(&self) -> &ArrangedBar {
        match self.passage {
            Passage::Landing(bar) => &self.piece().landing[bar],
            _ => &self.piece().bars[self.position()],
        }
    }
}
