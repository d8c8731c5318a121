//! The ranges that stand on each world's far plain.

use super::peak::{Paint, Peak, PeakShape};
use super::plain::Plain;
use super::{MountainRange, REACH};
use crate::app::paint::{CachedMesh, Color, Vec2, ease, mix, vec2};
use crate::app::view::random::EffectRandom;

#[rustfmt::skip]
pub(super) const MOUNTAIN: PeakShape = PeakShape {
    profile: &[
        (0.0, 0.02), (0.025, 0.07), (0.08, 0.13), (0.17, 0.2), (0.26, 0.28), (0.34, 0.35), (0.43, 0.44), (0.54, 0.52),
        (0.63, 0.61), (0.73, 0.71), (0.83, 0.83), (0.93, 1.0), (1.0, 1.2),
    ],
    ragged: 0.7, crooked: 0.2, spine: 0.05, strata: 0.0, haze: 0.32,
};

/// Two cliffs with a bench between them, over a slope of scree. Levels come in pairs, to make sharp strata.
#[rustfmt::skip]
pub(super) const MESA: PeakShape = PeakShape {
    profile: &[
        (0.0, 0.4), (0.025, 0.46), (0.09, 0.47), (0.1, 0.485), (0.24, 0.495), (0.25, 0.51), (0.36, 0.52), (0.42, 0.61),
        (0.43, 0.64), (0.54, 0.655), (0.55, 0.67), (0.72, 0.8), (0.93, 1.02), (1.0, 1.2),
    ],
    ragged: 0.8, crooked: 0.03, spine: 0.6, strata: 0.04, haze: 0.72,
};

const SHARD: PeakShape = PeakShape {
    profile: &[(0.0, 0.0), (0.14, 0.16), (0.36, 0.27), (0.5, 0.45), (0.74, 0.62), (0.93, 0.9), (1.0, 1.15)],
    ragged: 0.8,
    crooked: 0.3,
    spine: 0.0,
    strata: 0.0,
    haze: 0.6,
};

/// A row of peaks at one distance.
struct PeakRow {
    /// How far below the horizon the row stands, in points.
    foot: f32,
    /// The half-width and height of the largest peak, in points.
    size: Vec2,
    /// The mean distance between neighbouring peaks, in points.
    gap: f32,
    /// Roughly the fraction of the row that has no peaks.
    open: f32,
    shaded: u32,
    sunny: u32,
}

const fn row(foot: f32, size: Vec2, gap: f32, open: f32, [shaded, sunny]: [u32; 2]) -> PeakRow {
    PeakRow { foot, size, gap, open, shaded, sunny }
}

pub(super) fn mountains(plain: &Plain, random: &mut EffectRandom) -> Vec<MountainRange> {
    let rows = [
        row(3.0, vec2(300.0, 150.0), 170.0, 0.1, [0x23274d, 0x9d9cba]),
        row(7.0, vec2(210.0, 92.0), 140.0, 0.3, [0x2b2f58, 0xc4c2d2]),
        row(15.0, vec2(130.0, 34.0), 150.0, 0.35, [0x444873, 0xbdbccf]),
    ];
    rows.map(|row| row.build(MOUNTAIN, plain, random)).into()
}

pub(super) fn mesas(plain: &Plain, random: &mut EffectRandom) -> Vec<MountainRange> {
    let rows = [
        row(3.0, vec2(150.0, 62.0), 150.0, 0.2, [0xe9b584, 0xf4c896]),
        row(24.0, vec2(170.0, 125.0), 230.0, 0.35, [0xd6966c, 0xeeb380]),
        row(85.0, vec2(300.0, 135.0), 330.0, 0.3, [0xc47a5a, 0xe49c6c]),
        row(190.0, vec2(360.0, 175.0), 460.0, 0.3, [0xb4684f, 0xd88a5e]),
        row(330.0, vec2(400.0, 190.0), 560.0, 0.25, [0xa25648, 0xc4724f]),
    ];
    rows.map(|row| row.build(MESA, plain, random)).into()
}

pub(super) fn ice_ridges(plain: &Plain, random: &mut EffectRandom) -> Vec<MountainRange> {
    let rows = [
        row(3.0, vec2(95.0, 78.0), 48.0, 0.15, [0x1c4478, 0x6ea6d4]),
        row(20.0, vec2(64.0, 88.0), 42.0, 0.5, [0x1a4c8a, 0x9ccdee]),
        row(80.0, vec2(58.0, 70.0), 46.0, 0.62, [0x17447f, 0x6fb0e0]),
        row(210.0, vec2(84.0, 120.0), 66.0, 0.62, [0x10306a, 0x3f84c2]),
    ];
    rows.map(|row| row.build(SHARD, plain, random)).into()
}

impl PeakRow {
    fn build(&self, shape: PeakShape, plain: &Plain, random: &mut EffectRandom) -> MountainRange {
        let (mut mesh, massifs) = (CachedMesh::default(), random.noise());
        let paint = Paint {
            shaded: Color::hex(self.shaded),
            sunny: Color::hex(self.sunny),
            ground: plain.color(self.foot),
        };
        let count = (2.0 * REACH / self.gap) as usize;
        // Even-numbered peaks are painted first, so that neighbours do not all overlap in the same direction.
        for number in (0..count).step_by(2).chain((1..count).step_by(2)) {
            let x = (number as f32 + random.fraction()) * self.gap - REACH;
            let massif = 0.5 + 0.5 * massifs.at(0.37 * number as f64) as f32;
            if massif > self.open {
                let height = mix(0.4, 1.0, ease(self.open, 0.9, massif)) * random.between(0.55, 1.1);
                let width = if shape.strata > 0.0 {
                    random.between(0.22, 1.2)
                } else {
                    height * random.between(0.8, 1.4)
                };
                Peak { shape, paint, x, size: self.size * vec2(width, height) }.add_to(&mut mesh, random);
            }
        }
        MountainRange { foot: self.foot, mesh }
    }
}
