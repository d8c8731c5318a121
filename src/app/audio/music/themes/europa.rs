//! Europa: a glass harmonica over a music box and voices, in B minor, with bars of 3 + 3 + 2.

use super::{MINOR, SheetMusic};
use crate::app::audio::music::instruments::{GLASS, HARP, MUSIC_BOX, VOICES};

pub(super) const SCORE: SheetMusic = SheetMusic {
    tonic: "B",
    mode: MINOR,
    quarters_a_minute: 64.0,
    steps: 8,
    second_chord_step: 4,
    lead: &GLASS,
    second: &HARP,
    arpeggio: &MUSIC_BOX,
    pad: &VOICES,
    arpeggios: ["3 . . 2 . . 1 .", "1 . 3 2 . 0 3 ."],
    verse: "
        Bm         | F#5:3 D5:3 B4:2
        Gmaj7      | F#5:6 -:2
        Em         | E5:3 B4:3 G4:2
        Bm/D       | F#4:6 -:2
        G          | G4:3 B4:3 D5:2
        D          | F#5:3 E5:1 D5:4
        Em         | E5:3 G5:3 B4:2
        F#sus F#   | C#5:6 -:2",
    answer: "
        Bm         | F#5:3 D5:3 B4:2
        Gmaj7      | F#5:4 B5:4
        A          | A5:3 E5:3 C#5:2
        D          | F#5:6 -:2
        Em         | G5:3 E5:3 B4:2
        Bm/F#      | D5:3 F#5:3 D5:2
        F#sus F#   | C#5:4 A#4:4
        Bm         | B4:6 -:2",
    bridge: "
        D          | -:2 A4:2 D5:2 E5:2
        A/C#       | E5:3 A5:5
        Bm7        | -:2 F#4:2 B4:2 C#5:2
        F#m/A      | C#5:3 F#5:5
        G          | D5:3 G5:3 B5:2
        D/F#       | A5:3 F#5:3 D5:2
        Em7        | G5:3 E5:3 D5:2
        F#sus F#   | C#5:6 -:2",
    variation: "
        Bm         | B4:1 C#5:1 D5:1 F#5:5
        Gmaj7      | B4:1 D5:1 F#5:1 B5:5
        A          | A4:1 B4:1 C#5:1 E5:5
        D          | D5:1 E5:1 F#5:1 A5:3 -:2
        Em         | B5:3 G5:3 E5:2
        Bm/F#      | F#5:3 D5:3 B4:2
        F#sus F#   | B4:2 C#5:2 A#4:4
        Bm         | B4:6 -:2",
    approach: "F#sus F# Em/F# F#7",
    landing: "
        B          | -:2 F#5:3 D#5:2 C#5:1
        B          | B4:6 -:2",
};
