//! Chords, and voice leading: how four voices move from one chord to the next.

/// A MIDI note number, in semitones with middle C at 60. A value below [`OCTAVE`] is a pitch class, with no octave.
pub(super) type Pitch = u8;
pub(super) const OCTAVE: Pitch = 12;
const FIFTH: Pitch = 7;

/// The lowest bass note, D2. The bass stays within the octave above it.
const LOWEST_BASS: Pitch = 38;
/// The lowest note of the upper voices, D3. They stay within two octaves above it, and prefer to be near `MIDDLE`.
const LOWEST_UPPER: Pitch = 50;
const MIDDLE: Pitch = 60;
/// The penalties for parallel fifths or octaves and for poor spacing, in equivalent semitones of movement.
const PARALLEL_COST: u32 = 12;
const CLASH_COST: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Chord {
    pub bass: Pitch,
    pub upper: [Pitch; 3],
}

/// The pitches that a chord is played with: the bass, and then three upper voices in rising order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Voicing(pub [Pitch; 4]);

impl Voicing {
    /// Voices `chord` so that it moves as little as possible from `before`, and avoids parallel fifths and octaves.
    pub fn of(chord: Chord, before: Option<Self>) -> Self {
        let arranged = |raised: u8| {
            let [a, b, c] = std::array::from_fn(|voice| {
                at_or_above(LOWEST_UPPER, chord.upper[voice]) + OCTAVE * (raised >> voice & 1)
            });
            let mut voices = [at_or_above(LOWEST_BASS, chord.bass), a, b, c];
            voices.sort_unstable();
            Self(voices)
        };
        let cost = |voicing: &Self| {
            voicing.spacing_cost() + before.map_or(0, |before| before.movement_cost(*voicing))
        };
        (0..8).map(arranged).min_by_key(cost).expect("there are eight ways")
    }

    /// The note at `index` in an arpeggio, which climbs the upper voices and then repeats them an octave higher.
    pub fn arpeggio_note(self, index: usize) -> Pitch {
        self.0[1 + index % 3] + OCTAVE * (index / 3) as Pitch
    }

    fn spacing_cost(self) -> u32 {
        let [_, low, middle, high] = self.0;
        let off_centre = (low + middle + high).abs_diff(3 * MIDDLE) / 3;
        let is_poorly_spaced = |gap: Pitch| gap == 1 || gap > OCTAVE;
        let faults = [middle - low, high - middle].into_iter().filter(|&gap| is_poorly_spaced(gap));
        u32::from(off_centre) + CLASH_COST * faults.count() as u32
    }

    fn movement_cost(self, next: Self) -> u32 {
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

/// The lowest pitch of this pitch `class` that is at or above `lowest`.
fn at_or_above(lowest: Pitch, class: Pitch) -> Pitch {
    lowest + (class + OCTAVE - lowest % OCTAVE) % OCTAVE
}

pub(super) fn hertz(pitch: Pitch) -> f32 {
    const A4: f32 = 69.0;
    440.0 * ((f32::from(pitch) - A4) / f32::from(OCTAVE)).exp2()
}
