//! Moon: slow bells over glass, in E flat Lydian and 4/4.

use super::{LYDIAN, SheetMusic};
use crate::app::audio::music::instruments::{BELL, FLUTE, GLASS_PAD, PIANO};

pub(super) const SCORE: SheetMusic = SheetMusic {
    tonic: "Eb",
    mode: LYDIAN,
    quarters_a_minute: 56.0,
    steps: 8,
    second_chord_step: 4,
    lead: &BELL,
    second: &FLUTE,
    arpeggio: &PIANO,
    pad: &GLASS_PAD,
    arpeggios: ["0 . . 2 . . 3 .", "0 . 1 . . 3 . 2"],
    verse: "
        Eb         | G4:2 Bb4:2 F5:4
        F/Eb       | A4:2 C5:6
        Eb         | G4:2 Bb4:2 G5:4
        F/Eb       | F5:6 -:2
        Cm7        | Eb5:4 G5:2 Eb5:2
        Gm         | D5:4 Bb4:4
        Cm7        | C5:4 Eb5:2 G4:2
        Bbsus Bb   | F4:6 -:2",
    answer: "
        Eb         | G4:2 Bb4:2 F5:4
        F/Eb       | A4:2 C5:2 A5:4
        Gm/D       | Bb5:4 G5:2 D5:2
        Cm7        | Eb5:6 -:2
        F          | C5:2 F5:2 A5:4
        Eb/G       | G5:4 Bb4:4
        Bbsus Bb   | F5:4 D5:4
        Eb         | Eb5:6 -:2",
    bridge: "
        Gm         | -:4 D5:2 G5:2
        Dm         | F5:4 A4:4
        Cm         | -:4 C5:2 G5:2
        Gm/Bb      | D5:6 -:2
        F/A        | -:2 C5:2 F5:2 A5:2
        Gm7        | Bb5:4 F5:4
        Cm7        | G5:4 Eb5:4
        Bbsus Bb   | F5:6 -:2",
    variation: "
        Eb         | Bb5:2 G5:2 Bb4:4
        F/Eb       | A5:2 F5:2 C5:4
        Gm/D       | G5:2 D5:2 Bb4:3 A4:1
        Cm7        | G4:6 -:2
        F          | A4:1 C5:1 F5:2 G5:2 A5:2
        Eb/G       | Bb5:4 Eb5:4
        Bbsus Bb   | Eb5:2 F5:2 D5:4
        Eb         | Eb5:6 -:2",
    approach: "Bbsus Bb Cm7/Bb Bb",
    landing: "
        Eb         | -:1 G4:1 Bb4:1 F5:1 Eb5:4",
};
