//! Chords, and the leading of four voices from one to the next.

/// A MIDI number: semitones, with middle C at 60. Below [`OCTAVE`] it stands for a note in any octave.
pub(super) type Pitch = u8;
pub(super) const OCTAVE: Pitch = 12;
const FIFTH: Pitch = 7;

/// D2. The bass keeps to the octave above it.
const LOWEST_BASS: Pitch = 38;
/// D3. The upper voices keep to two octaves above it, and are drawn towards their middle.
const LOWEST_UPPER: Pitch = 50;
const MIDDLE: Pitch = 60;
/// What is avoided, counted in semitones of movement.
const PARALLEL_COST: u32 = 12;
const CLASH_COST: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Chord {
    pub bass: Pitch,
    pub upper: [Pitch; 3],
}

/// A chord as it sounds: the bass, then three voices upwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Voicing(pub [Pitch; 4]);

impl Voicing {
    /// The `chord` with its voices as near as they can be to those `before`, and without parallel fifths or octaves.
    pub fn of(chord: Chord, before: Option<Self>) -> Self {
        let arranged = |raised: u8| {
            let [a, b, c] = std::array::from_fn(|voice| {
                at_or_above(LOWEST_UPPER, chord.upper[voice]) + OCTAVE * (raised >> voice & 1)
            });
            let mut voices = [at_or_above(LOWEST_BASS, chord.bass), a, b, c];
            voices.sort_unstable();
            Self(voices)
        };
        let cost =
            |voicing: &Self| voicing.awkwardness() + before.map_or(0, |before| before.effort_to(*voicing));
        (0..8).map(arranged).min_by_key(cost).expect("there are eight ways")
    }

    /// The notes of a broken chord, from the bottom: the upper voices, then the lowest of them again.
    pub fn broken(self, index: usize) -> Pitch {
        self.0[1 + index % 3] + OCTAVE * (index / 3) as Pitch
    }

    fn awkwardness(self) -> u32 {
        let [_, low, middle, high] = self.0;
        let off_centre = (low + middle + high).abs_diff(3 * MIDDLE) / 3;
        let is_poorly_spaced = |gap: Pitch| gap == 1 || gap > OCTAVE;
        let faults = [middle - low, high - middle].into_iter().filter(|&gap| is_poorly_spaced(gap));
        u32::from(off_centre) + CLASH_COST * faults.count() as u32
    }

    fn effort_to(self, next: Self) -> u32 {
        let moved: u32 = (1..4).map(|voice| u32::from(self.0[voice].abs_diff(next.0[voice]))).sum();
        moved + PARALLEL_COST * self.parallels_to(next)
    }

    /// How many pairs of voices move the same way from a fifth or an octave to another.
    pub fn parallels_to(self, next: Self) -> u32 {
        let pairs = (0..4).flat_map(|high| (0..high).map(move |low| (low, high)));
        let is_parallel = |&(low, high): &(usize, usize)| {
            let [before, after] = [self, next].map(|voicing| voicing.0[high] - voicing.0[low]);
            self.0[low] != next.0[low] && before == after && [0, FIFTH].contains(&(before % OCTAVE))
        };
        pairs.filter(is_parallel).count() as u32
    }
}

/// The first `class` from `lowest` up.
fn at_or_above(lowest: Pitch, class: Pitch) -> Pitch {
    lowest + (class + OCTAVE - lowest % OCTAVE) % OCTAVE
}

pub(super) fn hertz(pitch: Pitch) -> f32 {
    const A4: f32 = 69.0;
    440.0 * ((f32::from(pitch) - A4) / f32::from(OCTAVE)).exp2()
}
