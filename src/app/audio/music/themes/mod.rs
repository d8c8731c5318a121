//! The written music, one file to a theme. `notation.rs` reads it.

mod coast;
mod europa;
mod mars;
mod moon;
mod open_sea;
mod title;

use super::Theme;
use super::instruments::Instrument;

/// Semitones above the tonic.
pub(super) type Mode = [u8; 7];
const MAJOR: Mode = [0, 2, 4, 5, 7, 9, 11];
const LYDIAN: Mode = [0, 2, 4, 6, 7, 9, 11];
const DORIAN: Mode = [0, 2, 3, 5, 7, 9, 10];
const MINOR: Mode = [0, 2, 3, 5, 7, 8, 10];

/// A step is an eighth note. Each of the four strains has eight bars.
pub(super) struct SheetMusic {
    /// Within three semitones of D, because the cues and menus are transposed to it.
    pub tonic: &'static str,
    pub mode: Mode,
    pub quarters_a_minute: f32,
    /// In a bar.
    pub steps: usize,
    /// Where the harmony changes in a bar of two chords.
    pub second_chord_step: usize,
    pub lead: &'static Instrument,
    /// Takes the tune in turn with the lead.
    pub second: &'static Instrument,
    /// Plays the broken chords.
    pub arpeggio: &'static Instrument,
    pub pad: &'static Instrument,
    /// Two ways to break a chord. Each step names one of its notes from the bottom, or is a rest.
    pub arpeggios: [&'static str; 2],
    /// States the motif, and ends open, on the dominant.
    pub verse: &'static str,
    /// Starts as the verse does, and closes on the tonic.
    pub answer: &'static str,
    /// Moves away, and leads back through the dominant.
    pub bridge: &'static str,
    /// A new line over the answer's chords.
    pub variation: &'static str,
    /// Chords over the dominant, two to a bar, that go round until the craft is down.
    pub approach: &'static str,
    /// On the major tonic chord, in a minor key too, as the sounds of a landing are.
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
