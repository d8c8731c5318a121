//! Coast: a waltz for flute and guitar, in F major.

use super::{MAJOR, SheetMusic};
use crate::app::audio::music::instruments::{FLUTE, GUITAR, PIANO, STRINGS};

pub(super) const SCORE: SheetMusic = SheetMusic {
    tonic: "F",
    mode: MAJOR,
    quarters_a_minute: 88.0,
    steps: 6,
    second_chord_step: 4,
    lead: &FLUTE,
    second: &PIANO,
    arpeggio: &GUITAR,
    pad: &STRINGS,
    arpeggios: ["0 . 1 2 3 .", "0 1 2 3 2 1"],
    verse: "
        F          | C5:3 A4:1 C5:2
        Bb         | D5:4 F5:2
        F/A        | C5:3 A4:1 F4:2
        C          | G4:4 -:2
        Dm         | A4:3 F4:1 A4:2
        Bb         | Bb4:2 D5:2 F5:2
        Gm7        | D5:3 C5:1 Bb4:2
        C          | G4:4 -:2",
    answer: "
        F          | C5:3 A4:1 C5:2
        Bb         | D5:4 F5:2
        Am         | E5:3 C5:1 E5:2
        Dm         | F5:4 A5:2
        Gm7        | G5:3 F5:1 D5:2
        F/C        | C5:2 F5:2 A4:2
        C7         | Bb4:2 A4:1 G4:3
        F          | F4:4 -:2",
    bridge: "
        Dm         | -:2 A4:2 D5:2
        Am         | E5:4 C5:2
        Bb         | -:2 F4:2 Bb4:2
        F          | C5:4 A4:2
        Gm         | Bb4:2 D5:2 G5:2
        Dm/F       | F5:3 E5:1 D5:2
        Csus       | F5:4 G5:2
        C          | E5:4 -:2",
    variation: "
        F          | A4:1 Bb4:1 C5:2 F5:2
        Bb         | F5:1 E5:1 D5:2 Bb4:2
        Am         | C5:1 D5:1 E5:2 A5:2
        Dm         | A5:1 G5:1 F5:2 D5:2
        Gm7        | Bb4:1 C5:1 D5:2 G5:2
        F/C        | A5:3 F5:1 C5:2
        C7         | G5:3 F5:1 E5:2
        F          | F5:4 -:2",
    approach: "Csus C Bb/C C7",
    landing: "
        F          | -:2 C5:2 F5:2
        F          | A5:3 G5:1 F5:2
        F          | F5:6",
};
