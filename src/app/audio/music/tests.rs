//! Tests of the notes that the conductor plays. No sound is rendered.

use super::conductor::{Conductor, Event, MusicPart, Note};
use super::harmony::{OCTAVE, Pitch, Voicing};
use super::notation::{self, Bar};
use super::piece::{PHRASE_BARS, Piece};
use super::themes::score;
use super::{Mood, Music, Theme};
use crate::app::audio::signal::BLOCK_SECONDS;
use crate::config::Config;

const FAR: Mood = Mood::Flying { tension: 0.0 };
const NEAR: Mood = Mood::Flying { tension: 1.0 };
const MAJOR_THIRD: Pitch = 4;
const DOMINANT: Pitch = 7;
const LEADING_NOTE: Pitch = 11;

fn listen(conductor: &mut Conductor, theme: Theme, mood: Mood, seconds: f32) -> Vec<Note> {
    let mut notes = Vec::new();
    for _ in 0..(seconds / BLOCK_SECONDS) as usize {
        conductor.advance(Music { theme, mood }, &mut |event| {
            if let Event::Play(note) = event {
                notes.push(note);
            }
        });
    }
    notes
}

fn pitches(notes: &[Note], part: MusicPart) -> Vec<Pitch> {
    notes.iter().filter(|note| note.part == part).map(|note| note.pitch).collect()
}

/// Semitones above the theme's tonic.
fn degree(theme: Theme, pitch: Pitch) -> Pitch {
    (pitch + OCTAVE - notation::pitch_class(score(theme).tonic).0) % OCTAVE
}

fn bar_seconds(theme: Theme) -> f32 {
    score(theme).steps as f32 * 30.0 / score(theme).quarters_a_minute
}

#[test]
fn each_theme_has_its_own_key_tempo_and_lead_and_runs_four_minutes() {
    for (index, theme) in Theme::ALL.into_iter().enumerate() {
        let own = score(theme);
        for other in Theme::ALL[..index].iter().map(|&other| score(other)) {
            assert!(own.tonic != other.tonic && own.quarters_a_minute != other.quarters_a_minute);
            assert_ne!(own.lead.gains, other.lead.gains);
        }
        assert!(Piece::new(own).bars.len() as f32 * bar_seconds(theme) > 240.0, "{theme:?}");
    }
}

#[test]
fn every_note_is_in_the_key_through_a_whole_piece_and_an_approach() {
    for theme in Theme::ALL {
        let (mut conductor, bars) = (Conductor::new(), Piece::new(score(theme)).bars.len());
        let mut notes = listen(&mut conductor, theme, Mood::Calm, (bars + 2) as f32 * bar_seconds(theme));
        assert!(pitches(&notes, MusicPart::Tune).len() > 200);
        notes.extend(listen(&mut conductor, theme, NEAR, 20.0));
        for degree in notes.iter().map(|note| degree(theme, note.pitch)) {
            // A minor key raises its seventh in a cadence.
            let is_in_key = score(theme).mode.contains(&degree) || degree == LEADING_NOTE;
            assert!(is_in_key, "{theme:?} plays {degree}");
        }
    }
}

#[test]
fn strains_end_in_cadences() {
    for theme in Theme::ALL {
        let score = score(theme);
        let basses = |bar: &Bar| bar.chords.map(|chord| degree(theme, chord.bass));
        for open in [score.verse, score.bridge].map(|strain| notation::bars(strain, score.steps)) {
            assert_eq!((open.len(), basses(&open[7])[1]), (2 * PHRASE_BARS, DOMINANT), "{theme:?}");
        }
        for closed in [score.answer, score.variation].map(|strain| notation::bars(strain, score.steps)) {
            let ending = (closed.len(), basses(&closed[6])[1], basses(&closed[7]));
            assert_eq!(ending, (2 * PHRASE_BARS, DOMINANT, [0, 0]), "{theme:?}");
            assert_eq!(degree(theme, closed[7].tune[0].pitch), 0, "{theme:?}");
        }
    }
}

#[test]
fn no_long_note_of_a_tune_lies_a_semitone_above_its_chord() {
    for theme in Theme::ALL {
        let piece = Piece::new(score(theme));
        for Bar { chords, tune } in piece.bars.iter().chain(&piece.landing).map(|arranged| &arranged.bar) {
            for note in tune.iter().filter(|note| note.steps >= 3) {
                let chord = chords[usize::from(note.step >= piece.score.second_chord_step)];
                let semitone_below = (note.pitch - 1) % OCTAVE;
                assert!(!chord.upper.contains(&semitone_below), "{theme:?}: {note:?} on {chord:?}");
            }
        }
    }
}

#[test]
fn the_upper_voices_move_little_and_seldom_in_fifths_or_octaves() {
    for theme in Theme::ALL {
        let mut chords: Vec<_> =
            Piece::new(score(theme)).bars.iter().flat_map(|arranged| arranged.bar.chords).collect();
        chords.dedup();
        let (mut before, mut moved, mut parallels) = (Voicing::of(chords[0], None), 0, 0);
        for &chord in &chords[1..] {
            let next = Voicing::of(chord, Some(before));
            moved += (1..4).map(|voice| usize::from(before.0[voice].abs_diff(next.0[voice]))).sum::<usize>();
            parallels += before.parallels_to(next) as usize;
            before = next;
        }
        assert!(moved < 3 * 3 * chords.len(), "{theme:?} moves {moved} semitones in {} chords", chords.len());
        assert!(50 * parallels < chords.len(), "{theme:?} has {parallels} in {} chords", chords.len());
    }
}

#[test]
fn the_approach_brings_a_pulse_then_holds_the_dominant_and_the_landing_ends_on_the_tonic() {
    for theme in Theme::ALL {
        let mut conductor = Conductor::new();
        let mut play = |mood, seconds| listen(&mut conductor, theme, mood, seconds);
        let [far, closer, _, near] =
            [FAR, Mood::Flying { tension: 0.5 }, NEAR, NEAR].map(|mood| play(mood, 9.0));
        let beats = [&far, &closer, &near].map(|notes| pitches(notes, MusicPart::Pulse).len());
        assert!(beats[0] == 0 && beats[1] > 15 && beats[2] > 2 * beats[1], "{theme:?}: {beats:?}");
        assert!(!pitches(&closer, MusicPart::Tune).is_empty() && pitches(&near, MusicPart::Tune).is_empty());
        let basses = pitches(&near, MusicPart::Bass);
        assert!(!basses.is_empty() && basses.iter().all(|&pitch| degree(theme, pitch) == DOMINANT));

        let at_once = play(Mood::Landed, 0.01);
        assert_eq!(degree(theme, pitches(&at_once, MusicPart::Bass)[0]), 0);
        assert!(at_once.iter().all(|note| [0, MAJOR_THIRD, DOMINANT].contains(&degree(theme, note.pitch))));
        let coda =
            play(Mood::Landed, Piece::new(score(theme)).landing.len() as f32 * bar_seconds(theme) - 0.1);
        let last_degree = pitches(&coda, MusicPart::Tune).last().map(|&pitch| degree(theme, pitch));
        assert_eq!(last_degree, Some(0), "{theme:?}");
        assert!(!pitches(&play(Mood::Landed, 8.0), MusicPart::Tune).is_empty(), "the theme goes on");
    }
}

#[test]
fn crashes_and_retries_do_not_restart_the_tune() {
    let unbroken = listen(&mut Conductor::new(), Theme::Mars, FAR, 40.0);
    let mut conductor = Conductor::new();
    let moods = [FAR, Mood::Crashed].repeat(4).into_iter();
    let retried: Vec<_> = moods.flat_map(|mood| listen(&mut conductor, Theme::Mars, mood, 5.0)).collect();
    assert_eq!(pitches(&retried, MusicPart::Tune), pitches(&unbroken, MusicPart::Tune));
}

#[test]
fn a_theme_that_is_left_goes_on_from_its_next_phrase_and_one_that_is_passed_over_is_not_heard() {
    let mut conductor = Conductor::new();
    listen(&mut conductor, Theme::Coast, Mood::Calm, 2.0);
    assert!(listen(&mut conductor, Theme::Moon, Mood::Calm, 0.5).is_empty());
    for (theme, bar) in [(Theme::Coast, PHRASE_BARS), (Theme::Moon, 0)] {
        let heard = pitches(&listen(&mut conductor, theme, Mood::Calm, 1.0), MusicPart::Tune);
        assert_eq!(heard, [Piece::new(score(theme)).bars[bar].bar.tune[0].pitch]);
    }
}

#[test]
fn a_flight_in_no_chapter_takes_the_theme_of_its_look() {
    for (pair, theme) in [
        ("look.sky=storm", Theme::Coast),
        ("look.sky=moon", Theme::Moon),
        ("look.sky=mars", Theme::Mars),
        ("look.sky=europa", Theme::Europa),
        ("look.craft=ship", Theme::OpenSea),
        ("look.vessel=submarine", Theme::OpenSea),
    ] {
        assert_eq!(Theme::of_look(&Config::default().with([pair]).unwrap()), theme);
    }
}
