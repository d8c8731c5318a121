//! The sounds that go on in the other worlds, in caves and near currents.

use super::ambience::Strand;

/// The hum of a pump with its overtone, a fan, and now and then the tick of a valve.
pub(super) fn cabin(level: f32) -> [Strand; 4] {
    [
        Strand::noise(98.0, 30.0, 0.011 * level).swaying(0.3, 0.2, 0.005),
        Strand::noise(294.0, 40.0, 0.005 * level).swaying(0.2, 0.4, 0.004),
        Strand::noise(700.0, 0.9, 0.004 * level).swaying(0.25, 0.2, 0.05),
        Strand::sparks(1.2, 1900.0, 9.0, 0.02 * level),
    ]
}

/// A low breath, a hollow moan, and grit against the hull.
pub(super) fn dust(level: f32) -> [Strand; 3] {
    [
        Strand::noise(120.0, 1.0, 0.018 * level).swaying(0.9, 0.6, 0.2),
        Strand::noise(330.0 + 160.0 * level, 7.0, 0.012 * level).swaying(0.3, 0.8, 0.25),
        Strand::sparks(120.0 + 300.0 * level, 5200.0, 1.0, 0.03 * level).swaying(0.6, 0.9, 0.1),
    ]
}

/// The ice groans under Jupiter's tides, cracks far off, and tinkles.
pub(super) fn ice(level: f32) -> [Strand; 4] {
    [
        Strand::noise(75.0, 9.0, 0.012 * level).swaying(0.25, 0.9, 0.3),
        Strand::noise(210.0, 28.0, 0.008 * level).swaying(0.35, 1.0, 0.35),
        Strand::sparks(1.5, 420.0, 12.0, 0.05 * level).swaying(3.0, 0.0, 0.4),
        Strand::sparks(4.0, 3100.0, 90.0, 0.014 * level).swaying(0.8, 0.0, 0.3),
    ]
}

/// Two notes at which the hollow rings, and drips.
pub(super) fn cave(level: f32) -> [Strand; 3] {
    [
        Strand::noise(73.0, 12.0, 0.012 * level).swaying(0.2, 0.5, 0.02),
        Strand::noise(220.0, 18.0, 0.006 * level).swaying(0.15, 0.8, 0.02),
        Strand::sparks(2.0, 1250.0, 45.0, 0.03 * level).swaying(1.5, 0.0, 0.35),
    ]
}

pub(super) fn current(level: f32) -> [Strand; 3] {
    [
        Strand::noise(140.0, 1.0, 0.028 * level).swaying(11.0, 0.5, 0.2),
        Strand::noise(450.0 + 550.0 * level, 1.4, 0.03 * level).swaying(3.0, 0.35, 0.2),
        Strand::noise(3600.0, 0.8, 0.012 * level * level).swaying(19.0, 0.3, 0.1),
    ]
}
