//! The title: electric piano over a harp, in D major and 4/4.

use super::{MAJOR, SheetMusic};
use crate::app::audio::music::instruments::{BELL, HARP, PIANO, STRINGS};

pub(super) const SCORE: SheetMusic = SheetMusic {
    tonic: "D",
    mode: MAJOR,
    quarters_a_minute: 72.0,
    steps: 8,
    second_chord_step: 4,
    lead: &PIANO,
    second: &BELL,
    arpeggio: &HARP,
    pad: &STRINGS,
    arpeggios: ["0 1 2 3 . 2 1 .", "0 . 2 . 3 . 1 2"],
    verse: "
        D          | A4:2 D5:2 F#5:3 E5:1
        A/C#       | E5:6 -:2
        Bm         | F#4:2 B4:2 D5:3 C#5:1
        F#m/A      | C#5:4 A4:4
        G          | B4:3 C#5:1 D5:2 G5:2
        D/F#       | F#5:3 E5:1 D5:2 A4:2
        Em7        | B4:2 D5:2 G5:2 F#5:2
        Asus A     | E5:6 -:2",
    answer: "
        D          | A4:2 D5:2 F#5:3 E5:1
        A/C#       | E5:4 A5:4
        Bm         | F#5:3 E5:1 D5:2 B4:2
        F#m/A      | C#5:6 -:2
        G          | B4:2 D5:2 G5:3 F#5:1
        D/F# Em7   | F#5:2 D5:2 E5:2 B4:2
        Asus A7    | D5:4 C#5:2 E5:2
        D          | D5:6 -:2",
    bridge: "
        Bm         | -:2 F#5:1 E5:1 D5:2 B4:2
        Gmaj7      | B4:6 -:2
        Em7        | -:2 G5:1 F#5:1 E5:2 B4:2
        F#m        | C#5:6 -:2
        G          | -:2 B4:1 C#5:1 D5:2 G5:2
        D/F#       | A5:4 F#5:2 D5:2
        Em7        | G5:3 F#5:1 E5:2 D5:2
        Asus A     | E5:4 C#5:2 -:2",
    variation: "
        D          | -:1 A4:1 D5:1 E5:1 F#5:2 A5:2
        A/C#       | E5:3 C#5:1 A4:4
        Bm         | -:1 F#4:1 B4:1 C#5:1 D5:2 F#5:2
        F#m/A      | C#5:3 A4:1 F#4:4
        G          | G4:1 B4:1 D5:1 G5:1 B5:2 A5:1 G5:1
        D/F# Em7   | F#5:3 A5:1 G5:2 E5:2
        Asus A7    | D5:2 E5:2 C#5:3 A4:1
        D          | D5:6 -:2",
    approach: "Asus A G/A A7",
    landing: "
        D          | -:2 A4:2 F#5:3 E5:1
        D          | D5:8",
};
