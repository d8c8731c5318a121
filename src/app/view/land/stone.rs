//! What the land of each landscape is made of.

use crate::app::paint::{Color, Vec2, vec2};
use crate::app::view::frame::{Landscape, Palette};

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

pub(super) const SHATTERED: Bedding = Bedding { cell: vec2(1.1, 1.0), stray: vec2(0.4, 0.38), uneven: 0.05 };
pub(super) const COLUMNAR: Bedding = Bedding { cell: vec2(0.72, 1.45), stray: vec2(0.36, 0.42), uneven: 0.0 };
const LAYERED: Bedding = Bedding { cell: vec2(1.7, 0.5), stray: vec2(0.42, 0.07), uneven: 0.36 };
const BEDDED: Bedding = Bedding { cell: vec2(1.5, 0.7), stray: vec2(0.42, 0.17), uneven: 0.26 };

#[derive(Clone, Copy)]
pub(super) enum StoneMarks {
    Pebbles,
    /// Upright cracks through a stratum.
    Joints,
    /// Cracks in ice, which catch the light.
    Veins,
}

#[derive(Clone, Copy)]
pub(in crate::app::view) struct Stone {
    pub(super) bedding: Bedding,
    /// The stone's colour high up or near the surface (`body`), and far inside (`deep`).
    pub body: Color,
    pub deep: Color,
    /// The light that soaks in from the surface.
    pub glow: Color,
    /// How much the brightness differs between strata, and between facets.
    pub strata: f32,
    pub facets: f32,
    /// The colours of the chipped faces along the surface, facing the sun and facing away from it.
    pub sunny: Color,
    pub shady: Color,
    pub rim: Color,
    /// The fraction of the rim's light that is left where the sun does not fall.
    pub min_rim: f32,
    pub(super) marks: StoneMarks,
    /// The colours of a cave's back wall, in the dark and in daylight.
    pub dark_wall: Color,
    pub lit_wall: Color,
    /// The colour that the wall fades to at a cave's mouth, so that it is not mistaken for rock that can be hit.
    pub haze: Color,
}

impl Stone {
    pub fn of(palette: &Palette) -> Self {
        let hex = Color::hex;
        match palette.landscape {
            Landscape::Coast => {
                let face = palette.land.mix(palette.hills, 0.6).mix(palette.sun, 0.1);
                Self {
                    bedding: BEDDED,
                    body: palette.land.mix(face, 0.55),
                    deep: palette.land.shade(0.85),
                    glow: face.light(0.14),
                    strata: 0.17,
                    facets: 0.09,
                    sunny: face.mix(palette.sun.mix(palette.sky[3], 0.5), 0.5),
                    shady: face,
                    rim: palette.sun.mix(palette.sky[3], 0.3),
                    min_rim: 0.25,
                    marks: StoneMarks::Joints,
                    dark_wall: palette.land.mix(palette.hills, 0.6).mix(palette.shaded, 0.1),
                    lit_wall: palette.hills.mix(palette.sky[3], 0.3).mix(palette.shaded, 0.25),
                    haze: palette.hills.mix(palette.sky[3], 0.6),
                }
            }
            Landscape::Moon => Self {
                bedding: BEDDED,
                body: hex(0x14162b),
                deep: hex(0x06070f),
                glow: hex(0x14152a).light(0.6),
                strata: 0.13,
                facets: 0.14,
                sunny: hex(0x9c9ab0),
                shady: hex(0x2b2e50),
                rim: palette.sun,
                min_rim: 0.3,
                marks: StoneMarks::Pebbles,
                dark_wall: hex(0x1b1e3a),
                lit_wall: hex(0x595d88),
                haze: hex(0x666990),
            },
            Landscape::Mars => Self {
                bedding: LAYERED,
                body: hex(0x5e2628),
                deep: hex(0x220e1e),
                glow: hex(0x3a1806).light(0.5),
                strata: 0.2,
                facets: 0.03,
                sunny: hex(0xe88a4a),
                shady: hex(0x963e34),
                rim: palette.sun,
                min_rim: 0.42,
                marks: StoneMarks::Joints,
                dark_wall: hex(0x5c2c36),
                lit_wall: hex(0xb86648),
                haze: hex(0xdc9a68),
            },
            Landscape::Ice => Self {
                bedding: SHATTERED,
                body: hex(0x06163a),
                deep: hex(0x030a22),
                glow: hex(0x1c84cc).light(0.46),
                strata: 0.06,
                facets: 0.24,
                sunny: hex(0xa6e2fa),
                shady: hex(0x2690dc),
                rim: palette.sun,
                min_rim: 0.1,
                marks: StoneMarks::Veins,
                dark_wall: hex(0x08193c),
                lit_wall: hex(0x2c68a8),
                haze: hex(0x3672ac),
            },
        }
    }
}
