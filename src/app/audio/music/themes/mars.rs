//! Mars: a reed over a marimba, in C Dorian and 5/4.

use super::{DORIAN, SheetMusic};
use crate::app::audio::music::instruments::{GUITAR, MARIMBA, ORGAN, REED};

pub(super) const SCORE: SheetMusic = SheetMusic {
    tonic: "C",
    mode: DORIAN,
    quarters_a_minute: 96.0,
    steps: 10,
    second_chord_step: 6,
    lead: &REED,
    second: &GUITAR,
    arpeggio: &MARIMBA,
    pad: &ORGAN,
    arpeggios: ["0 . 2 1 . 2 0 . 3 .", "0 . 1 2 . 3 2 . 1 2"],
    verse: "
        Cm         | C4:3 G4:3 F4:2 G4:2
        F/C        | A4:6 F4:2 -:2
        Cm         | C4:3 G4:3 Bb4:2 C5:2
        Gm         | D5:6 -:4
        Eb         | Eb5:3 D5:1 Bb4:2 G4:4
        Bb         | F4:3 Bb4:3 D5:4
        F          | C5:3 A4:3 F4:2 A4:2
        Gsus G     | G4:8 -:2",
    answer: "
        Cm         | C4:3 G4:3 F4:2 G4:2
        F/C        | A4:6 C5:4
        Eb         | Eb5:3 Bb4:3 G4:2 Bb4:2
        Bb         | D5:6 -:4
        Cm         | Eb5:3 D5:1 C5:2 G4:4
        F          | A4:3 C5:3 F5:4
        Gsus G     | D5:6 B4:4
        Cm         | C5:6 -:4",
    bridge: "
        Eb         | -:4 G4:2 Bb4:2 Eb5:2
        Bb/D       | F5:6 D5:4
        Cm7        | -:4 Eb4:2 G4:2 C5:2
        Gm         | D5:6 Bb4:4
        F          | A4:3 C5:3 F5:2 Eb5:2
        Dm         | D5:3 A4:3 F4:4
        Eb F       | G4:3 Bb4:3 A4:2 C5:2
        Gsus G     | D5:8 -:2",
    variation: "
        Cm         | G4:1 F4:1 G4:1 C5:3 Bb4:2 G4:2
        F/C        | A4:1 G4:1 A4:1 F4:5 -:2
        Eb         | Bb4:1 A4:1 Bb4:1 Eb5:3 D5:2 Eb5:2
        Bb         | F5:3 D5:5 -:2
        Cm         | Eb5:1 D5:1 Eb5:1 C5:3 G4:4
        F          | A4:3 F4:3 C4:4
        Gsus G     | D4:3 G4:3 D4:4
        Cm         | C4:6 -:4",
    approach: "Gsus G F/G G7",
    landing: "
        C          | -:3 G4:3 E5:2 D5:2
        C          | C5:8 -:2",
};
