//! Seeded random collision cases, for the property tests.

use proptest::prelude::*;

use super::any::rock;
use super::case::Case;

prop_compose! {
    /// Spikes and shoals on the left, a boat under way on the right, and a rocket of any size and tilt.
    pub fn seascape()(
        rocks in prop::collection::vec((0..230usize, 1..12usize, 40.0..160.0), 0..8),
        (waves, deck, speed) in (0.0..12.0, 0.0..20.0, -20.0..20.0),
        (width, height) in (1.0..30.0, 1.0..60.0),
        tilt in prop_oneof![Just(0.0), -180.0..180.0],
    ) -> Case {
        let raise = |case: Case, (left, width, top)| case.ground(left..left + width, top);
        rocks.into_iter().fold(Case::sea(), raise).tilted(tilt).set(&format!(
            "sea.wave_height={waves} boat.deck_height={deck} boat.speed={speed} \
             rocket.width={width} rocket.height={height}"
        ))
    }
}

prop_compose! {
    /// Jagged rocks that may overlap, thin slivers and pads, all well above the sea.
    pub fn caves()(
        rocks in prop::collection::vec(rock(-20.0..420.0, 200.0..400.0, 90.0), 0..7),
        pads in prop::collection::vec((30.0..250.0, 410.0..520.0, 1.0..60.0), 0..4),
        (width, height) in (1.0..30.0, 1.0..60.0),
        tilt in prop_oneof![Just(0.0), -180.0..180.0],
    ) -> Case {
        let case = rocks.iter().fold(Case::sea(), |case, points| case.rock(points));
        let case = pads.iter().enumerate().fold(case, |case, (name, &(x, y, width))| {
            case.pad(&name.to_string(), x, y + 90.0, width)
        });
        case.tilted(tilt).set(&format!("rocket.width={width} rocket.height={height}"))
    }
}
