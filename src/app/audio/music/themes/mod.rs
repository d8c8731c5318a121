//! The written music, one file to a theme. `notation.rs` reads it.

mod coast;
mod europa;
mod mars;
mod moon;
mod open_sea;
mod title;

use super::Theme;
use super::instruments::Instrument;

/// The notes of a scale, in semitones above the tonic.
pub(super) type Mode = [u8; 7];
const MAJOR: Mode = [0, 2, 4, 5, 7, 9, 11];
const LYDIAN: Mode = [0, 2, 4, 6, 7, 9, 11];
const DORIAN: Mode = [0, 2, 3, 5, 7, 9, 10];
const MINOR: Mode = [0, 2, 3, 5, 7, 8, 10];

/// One theme's score. A step is an eighth note. The verse, answer, bridge and variation each have eight bars.
pub(super) struct SheetMusic {
    /// The key note. It must be within three semitones of D, because the interface sounds are transposed to it.
    pub tonic: &'static str,
    pub mode: Mode,
    pub quarters_a_minute: f32,
    /// The number of steps in a bar.
    pub steps: usize,
    /// The step on which the harmony changes in a bar of two chords.
    pub second_chord_step: usize,
    pub lead: &'static Instrument,
    /// The instrument that takes turns with the lead at playing the tune.
    pub second: &'static Instrument,
    /// The instrument that plays the arpeggios.
    pub arpeggio: &'static Instrument,
    pub pad: &'static Instrument,
    /// Two arpeggio patterns. Each step is the index of a chord note, counted from the bottom, or `.` for a rest.
    pub arpeggios: [&'static str; 2],
    /// The verse states the motif, and ends unresolved, on the dominant.
    pub verse: &'static str,
    /// The answer starts like the verse, and ends on the tonic.
    pub answer: &'static str,
    /// The bridge moves to other chords, and leads back through the dominant.
    pub bridge: &'static str,
    /// The variation is a new tune over the answer's chords.
    pub variation: &'static str,
    /// Chords over the dominant, two to a bar, which loop until the craft is down.
    pub approach: &'static str,
    /// The phrase for a landing. It uses the major tonic chord even in a minor key, to match the landing's sound
    /// effects.
    pub landing: &'static str,
}

pub(super) fn score(theme: Theme) -> &'static SheetMusic {
    match theme {
        Theme::Title => &title::SCORE,
        Theme::Coast => &coast::SCORE,
        Theme::Moon => &moon::SCORE,
        Theme::Mars => &mars::SCORE,
        Theme::Europa => &europa::SCORE,
        Theme::OpenSea => &open_sea::SCORE,
    }
}
