//! Reads the scores. A line such as `Asus A7 | D5:4 -:2 E5:2` is a bar: one or two chords, then the tune.
//! Each note has its length in steps, and `-` is a rest. The scores are constants, so a fault in one is a panic.

use super::harmony::{Chord, OCTAVE, Pitch};

#[derive(Clone, Debug)]
pub(super) struct Bar {
    /// The bar's two chords. A bar with only one chord has it twice.
    pub chords: [Chord; 2],
    pub tune: Vec<TuneNote>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TuneNote {
    /// The step on which the note starts, counted from the start of the bar.
    pub step: usize,
    pub steps: usize,
    pub pitch: Pitch,
}

pub(super) fn bars(text: &str, steps: usize) -> Vec<Bar> {
    text.trim().lines().map(|line| bar(line, steps)).collect()
}

fn bar(line: &str, steps_in_bar: usize) -> Bar {
    let (harmony, written) = line.split_once('|').expect("a bar has chords and a tune");
    let (harmony, mut tune, mut step) = (chords(harmony), Vec::new(), 0);
    for word in written.split_whitespace() {
        let (name, steps) = word.split_once(':').expect("a note has a length");
        let steps = steps.parse().expect("a length is a number");
        if name != "-" {
            let (class, octave) = pitch_class(name);
            let octave: Pitch = octave.parse().expect("a note has an octave");
            tune.push(TuneNote { step, steps, pitch: class + OCTAVE * (octave + 1) });
        }
        step += steps;
    }
    assert_eq!(step, steps_in_bar, "the notes do not fill the bar {line}");
    Bar { chords: [harmony[0], harmony[harmony.len() - 1]], tune }
}

pub(super) fn chords(text: &str) -> Vec<Chord> {
    text.split_whitespace().map(chord).collect()
}

fn chord(symbol: &str) -> Chord {
    let (upper, bass) = symbol.split_once('/').unwrap_or((symbol, symbol));
    let (root, quality) = pitch_class(upper);
    // A seventh chord leaves its root to the bass.
    let intervals = match quality {
        "" => [0, 4, 7],
        "m" => [0, 3, 7],
        "sus" => [0, 5, 7],
        "7" => [4, 7, 10],
        "m7" => [3, 7, 10],
        "maj7" => [4, 7, 11],
        _ => panic!("{symbol} is no chord"),
    };
    Chord { bass: pitch_class(bass).0, upper: intervals.map(|interval| (root + interval) % OCTAVE) }
}

/// The note that `text` starts with, in semitones above C, and the rest of the text.
pub(super) fn pitch_class(text: &str) -> (Pitch, &str) {
    let (letter, rest) = text.split_at(1);
    let natural = "C D EF G A B".find(letter).expect("a note is from A to G") as Pitch;
    match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    }
}

/// Parses an arpeggio pattern. Each step is the index of a note in the chord, or `None` for a rest.
pub(super) fn arpeggio(text: &str) -> Vec<Option<usize>> {
    text.split_whitespace().map(|word| word.parse().ok()).collect()
}
