//! What land and rocks are made of, and how each material looks in a world's light.

use crate::app::paint::{Color, Vec2, vec2};
use crate::app::view::frame::{Landscape, Palette};
use crate::config::RockMaterial;

/// The shape of the facets. `stray` and `uneven` are in cells, and must add up to less than a half, or neighbouring
/// corners could cross.
#[derive(Clone, Copy)]
pub(super) struct Bedding {
    /// The width and height of a cell, in facet sizes.
    pub cell: Vec2,
    /// The largest random offset of each corner.
    pub stray: Vec2,
    /// The largest random offset of a whole row, which makes some strata thick and others thin.
    pub uneven: f32,
}

const SHATTERED: Bedding = Bedding { cell: vec2(1.25, 1.15), stray: vec2(0.4, 0.38), uneven: 0.05 };
const LAYERED: Bedding = Bedding { cell: vec2(2.0, 0.55), stray: vec2(0.42, 0.07), uneven: 0.36 };
const BEDDED: Bedding = Bedding { cell: vec2(1.6, 0.8), stray: vec2(0.42, 0.14), uneven: 0.26 };
const PLATED: Bedding = Bedding { cell: vec2(1.7, 1.0), stray: Vec2::ZERO, uneven: 0.0 };

impl Bedding {
    /// How far the strata rise and fall along their length, from 0 for level plates to 1.
    pub fn folding(&self) -> f32 {
        f32::from(self.stray != Vec2::ZERO)
    }
}

#[derive(Clone, Copy)]
pub(super) enum StoneMarks {
    Pebbles,
    /// Cracks and bubbles in ice.
    Cracks,
    Rivets,
}

#[derive(Clone, Copy)]
pub(super) struct Stone {
    pub bedding: Bedding,
    /// The colour near the surface (`edge`), and far inside (`deep`).
    pub edge: Color,
    pub deep: Color,
    /// The colours of the crust in the shade, and in the light.
    pub crust: [Color; 2],
    /// How much the brightness differs between strata, from the foot of a stratum to its top, and between facets.
    pub strata: f32,
    pub relief: f32,
    pub facets: f32,
    pub marks: StoneMarks,
}

impl Stone {
    /// What the ground is made of in this landscape.
    pub fn native_material(landscape: Landscape) -> RockMaterial {
        if landscape == Landscape::Ice { RockMaterial::Ice } else { RockMaterial::Stone }
    }

    pub fn of(material: RockMaterial, palette: &Palette) -> Self {
        let lit = |rgb: u32| Color::hex(rgb) * palette.lit.mix(palette.shaded, 0.15);
        let ([edge, deep], crust) = match material {
            _ if material == Self::native_material(palette.landscape) => (palette.rock, palette.crust),
            RockMaterial::Stone => ([0xb09888, 0x5c4c50].map(lit), [0xe0c8b8, 0xfff4e0].map(lit)),
            RockMaterial::Ice => ([0x8cd4f8, 0x4080c8].map(lit), [0xc8f4ff, 0xffffff].map(lit)),
            RockMaterial::Lava => {
                ([0xff7a1e, 0xb0280e].map(Color::hex), [0xffc040, 0xfff0a0].map(Color::hex))
            }
            RockMaterial::Steel => ([0x94a0c8, 0x586490].map(lit), [0xc8d0ec, 0xffffff].map(lit)),
        };
        let (bedding, [strata, relief, facets], marks) = match (material, palette.landscape) {
            (RockMaterial::Stone, Landscape::Mars) => (LAYERED, [0.15, 0.12, 0.05], StoneMarks::Pebbles),
            (RockMaterial::Stone, _) => (BEDDED, [0.08, 0.15, 0.055], StoneMarks::Pebbles),
            (RockMaterial::Ice, _) => (SHATTERED, [0.02, 0.04, 0.065], StoneMarks::Cracks),
            (RockMaterial::Lava, _) => (SHATTERED, [0.06, 0.16, 0.2], StoneMarks::Cracks),
            (RockMaterial::Steel, _) => (PLATED, [0.04, 0.3, 0.0], StoneMarks::Rivets),
        };
        Self { bedding, edge, deep, crust, strata, relief, facets, marks }
    }
}
