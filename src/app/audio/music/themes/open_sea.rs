//! Open sea: a horn over piano and strings, in E major and a rolling 6/8.

use super::{MAJOR, SheetMusic};
use crate::app::audio::music::instruments::{FLUTE, HORN, PIANO, STRINGS};

pub(super) const SCORE: SheetMusic = SheetMusic {
    tonic: "E",
    mode: MAJOR,
    quarters_a_minute: 76.0,
    steps: 6,
    second_chord_step: 3,
    lead: &HORN,
    second: &FLUTE,
    arpeggio: &PIANO,
    pad: &STRINGS,
    arpeggios: ["0 1 2 3 2 1", "0 . 2 3 . 1"],
    verse: "
        E          | B3:2 E4:1 G#4:2 B4:1
        A/E        | C#5:3 A4:3
        E          | B4:2 G#4:1 E4:2 G#4:1
        B          | F#4:5 -:1
        C#m        | E4:2 G#4:1 C#5:2 B4:1
        A          | A4:2 C#5:1 E5:3
        F#m7       | C#5:2 B4:1 A4:2 F#4:1
        Bsus B     | B4:5 -:1",
    answer: "
        E          | B3:2 E4:1 G#4:2 B4:1
        A/E        | C#5:3 E5:3
        G#m        | D#5:2 B4:1 G#4:2 B4:1
        C#m        | C#5:5 -:1
        A          | C#5:2 D#5:1 E5:2 C#5:1
        E/B        | B4:3 G#4:3
        F#m7 B7    | A4:2 G#4:1 F#4:2 D#4:1
        E          | E4:5 -:1",
    bridge: "
        C#m        | G#4:3 C#5:3
        G#m        | B4:5 -:1
        A          | A4:3 E5:3
        E          | B4:5 -:1
        F#m        | A4:2 C#5:1 F#5:3
        C#m/E      | E5:2 D#5:1 C#5:3
        A          | C#5:2 B4:1 A4:2 C#5:1
        Bsus B     | B4:3 F#4:2 -:1",
    variation: "
        E          | E4:1 F#4:1 G#4:1 B4:2 E5:1
        A/E        | E5:2 C#5:1 A4:3
        G#m        | G#4:1 A4:1 B4:1 D#5:2 B4:1
        C#m        | E5:2 C#5:1 G#4:3
        A          | A4:1 B4:1 C#5:1 E5:2 F#5:1
        E/B        | G#5:3 E5:3
        F#m7 B7    | F#5:2 E5:1 D#5:2 B4:1
        E          | E5:5 -:1",
    approach: "Bsus B A/B B7",
    landing: "
        E          | -:2 B4:1 E5:2 F#5:1
        E          | G#5:3 F#5:2 E5:1
        E          | E5:6",
};
