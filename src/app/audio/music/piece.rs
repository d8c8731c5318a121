//! Arranges a score into a full piece, by repeating its sections with different instruments and treatments.

use super::harmony::{Chord, OCTAVE, Pitch};
use super::instruments::Instrument;
use super::notation::{self, Bar, TuneNote};
use super::themes::SheetMusic;

pub(super) const PHRASE_BARS: usize = 4;

pub(super) struct Piece {
    pub score: &'static SheetMusic,
    pub tonic: Pitch,
    pub bars: Vec<ArrangedBar>,
    pub approach: Vec<Chord>,
    pub landing: Vec<ArrangedBar>,
}

pub(super) struct ArrangedBar {
    pub bar: Bar,
    pub soloist: &'static Instrument,
    /// The arpeggio pattern. It is empty in bars where the chords are only held.
    pub arpeggio: Vec<Option<usize>>,
}

#[derive(Clone, Copy)]
enum Treatment {
    Plain,
    /// The tune with passing notes added.
    Flowing,
    /// Only the first note of each bar.
    Outline,
    /// Chords with no tune, to give the listener a rest.
    Chords,
}

impl Piece {
    pub fn new(score: &'static SheetMusic) -> Self {
        use Treatment::{Chords, Flowing, Outline, Plain};
        let SheetMusic { verse, answer, bridge, variation, lead, second, arpeggios: [first, other], .. } =
            *score;
        let form = [
            (verse, Plain, lead, first),
            (answer, Plain, lead, first),
            (bridge, Plain, second, other),
            (variation, Plain, lead, first),
            (verse, Chords, lead, other),
            (answer, Outline, second, ""),
            (bridge, Plain, lead, ""),
            (verse, Flowing, second, first),
            (variation, Plain, second, other),
            (bridge, Chords, lead, first),
            (verse, Outline, lead, other),
            (answer, Flowing, lead, other),
            (bridge, Flowing, lead, first),
            (answer, Plain, second, ""),
            (bridge, Outline, second, other),
            (answer, Chords, lead, first),
        ];
        let tonic = notation::pitch_class(score.tonic).0;
        let arrange = |(strain, treatment, soloist, arpeggio): (&str, Treatment, _, &'static str)| {
            notation::bars(strain, score.steps).into_iter().map(move |bar| {
                let tune =
                    treatment.apply(&bar.tune, |pitch| score.mode.contains(&((pitch - tonic) % OCTAVE)));
                ArrangedBar { bar: Bar { tune, ..bar }, soloist, arpeggio: notation::arpeggio(arpeggio) }
            })
        };
        Self {
            score,
            tonic,
            bars: form.into_iter().flat_map(arrange).collect(),
            approach: notation::chords(score.approach),
            landing: arrange((score.landing, Plain, lead, "")).collect(),
        }
    }
}

impl Treatment {
    fn apply(self, tune: &[TuneNote], is_in_key: impl Fn(Pitch) -> bool) -> Vec<TuneNote> {
        match self {
            Self::Plain => tune.to_vec(),
            Self::Flowing => with_passing_notes(tune, is_in_key),
            Self::Outline => {
                tune.first().map(|&note| TuneNote { steps: note.steps.max(3), ..note }).into_iter().collect()
            }
            Self::Chords => Vec::new(),
        }
    }
}

/// Adds passing notes. Where the tune skips exactly one note of the scale, that note is played on the last step before
/// the skip.
fn with_passing_notes(tune: &[TuneNote], is_in_key: impl Fn(Pitch) -> bool) -> Vec<TuneNote> {
    let mut filled: Vec<TuneNote> = Vec::new();
    for &next in tune {
        if let Some(note) = filled.last_mut().filter(|note| note.steps > 1 && is_in_key(next.pitch)) {
            let between = note.pitch.min(next.pitch) + 1..note.pitch.max(next.pitch);
            if let [pitch] = between.filter(|&pitch| is_in_key(pitch)).collect::<Vec<_>>()[..] {
                note.steps -= 1;
                filled.push(TuneNote { step: next.step - 1, steps: 1, pitch });
            }
        }
        filled.push(next);
    }
    filled
}
