//! The colour palette of each sky. Everything in the world takes its colour from here.

use crate::app::paint::Color;
use crate::config::Sky;

/// The positions of a sky's five colours, as fractions of the way from the top to the horizon.
const STOPS: [f32; 5] = [0.0, 0.38, 0.66, 0.87, 1.0];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Orb {
    Sun,
    Moon,
    /// A ringed planet, with a small far sun.
    Saturn,
    /// A small, dim sun in the blue halo that dust gives it on Mars.
    FarSun,
    Earth,
    Jupiter,
    Hidden,
}

/// The kind of place, which decides the scenery, the ground, and what exhaust and wreckage do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Landscape {
    Coast,
    Moon,
    Mars,
    Ice,
}

impl Landscape {
    pub fn has_air(self) -> bool {
        matches!(self, Self::Coast | Self::Mars)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub landscape: Landscape,
    pub sky: [Color; 5],
    pub orb: Orb,
    /// The orb's position, as fractions of the picture's width and of the sky's height above the horizon.
    pub orb_at: [f32; 2],
    /// The colour that the orb gives to edges, to glitter and to the sky around it.
    pub sun: Color,
    /// The strength of the glow around the orb, from 0 to 1.
    pub halo: f32,
    /// How bright the stars are, and how much lamps stand out: 0 by day, 1 at night.
    pub darkness: f32,
    /// The colour of white paint in the light and in the shade.
    pub lit: Color,
    pub shaded: Color,
    pub cloud_top: Color,
    pub cloud_base: Color,
    /// Scales the number of clouds. A fair-weather sky has 1.
    pub cloud_cover: f32,
    pub hills: Color,
    pub land: Color,
    pub shallows: Color,
    pub deeps: Color,
    pub stormy: bool,
}

const fn hex(rgb: u32) -> Color {
    Color::hex(rgb)
}

const DUSK: Palette = Palette {
    landscape: Landscape::Coast,
    sky: [hex(0x0b1030), hex(0x262a63), hex(0x6d3f7d), hex(0xd9696b), hex(0xffb877)],
    orb: Orb::Sun,
    orb_at: [0.8, 0.05],
    sun: hex(0xffc98a),
    halo: 1.0,
    darkness: 0.7,
    lit: hex(0xffe9d6),
    shaded: hex(0x7a6f9f),
    cloud_top: hex(0x5a3580),
    cloud_base: hex(0xff9d92),
    cloud_cover: 1.0,
    hills: hex(0x2f2659),
    land: hex(0x17142e),
    shallows: hex(0x24457a),
    deeps: hex(0x0a1231),
    stormy: false,
};

const DAWN: Palette = Palette {
    sky: [hex(0x1a2550), hex(0x41508f), hex(0x9383b5), hex(0xf0aaa5), hex(0xffe3b3)],
    orb_at: [0.62, 0.085],
    sun: hex(0xffe6bd),
    halo: 0.9,
    darkness: 0.35,
    lit: hex(0xfff4e6),
    shaded: hex(0x9690bd),
    cloud_top: hex(0x9d8fc0),
    cloud_base: hex(0xffd3bd),
    hills: hex(0x625f9b),
    land: hex(0x23264a),
    shallows: hex(0x34629b),
    deeps: hex(0x111f4a),
    ..DUSK
};

const DAY: Palette = Palette {
    sky: [hex(0x1d4f9c), hex(0x3577c4), hex(0x6aa9df), hex(0xa9d3ee), hex(0xe8f3f6)],
    orb_at: [0.84, 0.42],
    sun: hex(0xfffbe8),
    halo: 0.55,
    darkness: 0.0,
    lit: hex(0xffffff),
    shaded: hex(0x9db4d6),
    cloud_top: hex(0xffffff),
    cloud_base: hex(0xc3d9f0),
    cloud_cover: 1.15,
    hills: hex(0x4a82a8),
    land: hex(0x22403f),
    shallows: hex(0x1679ad),
    deeps: hex(0x08295a),
    ..DUSK
};

const NIGHT: Palette = Palette {
    landscape: Landscape::Coast,
    sky: [hex(0x02030c), hex(0x050a20), hex(0x0a1636), hex(0x12284d), hex(0x224068)],
    orb: Orb::Moon,
    orb_at: [0.76, 0.36],
    sun: hex(0xa9c6f5),
    halo: 0.24,
    darkness: 1.0,
    lit: hex(0xcfdbf5),
    shaded: hex(0x4d5c8a),
    cloud_top: hex(0x35507f),
    cloud_base: hex(0x111f40),
    cloud_cover: 0.75,
    hills: hex(0x09132c),
    land: hex(0x04070f),
    shallows: hex(0x0e2750),
    deeps: hex(0x020614),
    stormy: false,
};

const STORM: Palette = Palette {
    landscape: Landscape::Coast,
    sky: [hex(0x10161d), hex(0x1e2932), hex(0x33434c), hex(0x55676b), hex(0x8a9792)],
    orb: Orb::Hidden,
    orb_at: [0.7, 0.03],
    sun: hex(0xc2cdc0),
    halo: 0.45,
    darkness: 0.8,
    lit: hex(0xd3dcda),
    shaded: hex(0x5a6970),
    cloud_top: hex(0x4d5d66),
    cloud_base: hex(0x182129),
    cloud_cover: 2.0,
    hills: hex(0x2a383f),
    land: hex(0x0d1318),
    shallows: hex(0x21474f),
    deeps: hex(0x07141b),
    stormy: true,
};

const TITAN: Palette = Palette {
    landscape: Landscape::Coast,
    sky: [hex(0x2a1606), hex(0x5c300b), hex(0x9a5514), hex(0xcf862b), hex(0xefbb62)],
    orb: Orb::Saturn,
    orb_at: [0.58, 0.07],
    sun: hex(0xffdc94),
    halo: 0.65,
    darkness: 0.45,
    lit: hex(0xffe5b8),
    shaded: hex(0x96693c),
    cloud_top: hex(0x8a4c14),
    cloud_base: hex(0xe8a548),
    cloud_cover: 0.8,
    hills: hex(0x6b3a12),
    land: hex(0x1f1006),
    shallows: hex(0x2b1b10),
    deeps: hex(0x0b0603),
    stormy: false,
};

const MOON: Palette = Palette {
    landscape: Landscape::Moon,
    sky: [hex(0x020208), hex(0x04050f), hex(0x080b1c), hex(0x0f142d), hex(0x1b2242)],
    orb: Orb::Earth,
    orb_at: [0.79, 0.56],
    sun: hex(0xfff3dc),
    halo: 0.0,
    lit: hex(0xfffaf0),
    shaded: hex(0x565c85),
    cloud_cover: 0.0,
    hills: hex(0x2e3359),
    land: hex(0x14162b),
    ..NIGHT
};

const MARS: Palette = Palette {
    landscape: Landscape::Mars,
    sky: [hex(0x8a4632), hex(0xc4773f), hex(0xe6a65c), hex(0xf5ca8b), hex(0xfde7c0)],
    orb: Orb::FarSun,
    orb_at: [0.74, 0.5],
    sun: hex(0xffc48a),
    halo: 0.3,
    darkness: 0.15,
    lit: hex(0xfff3e2),
    shaded: hex(0xa87872),
    cloud_top: hex(0xf0b878),
    cloud_base: hex(0xffe8c8),
    cloud_cover: 0.6,
    hills: hex(0x9c4e42),
    land: hex(0x6e2c2c),
    shallows: hex(0x4f6f78),
    deeps: hex(0x1a1c30),
    ..TITAN
};

const EUROPA: Palette = Palette {
    landscape: Landscape::Ice,
    sky: [hex(0x02040e), hex(0x050b20), hex(0x0a1838), hex(0x122c56), hex(0x1f4a78)],
    orb: Orb::Jupiter,
    orb_at: [0.66, 0.5],
    sun: hex(0xd0f4ff),
    lit: hex(0xe8f6ff),
    shaded: hex(0x4a74a8),
    hills: hex(0x0c2858),
    land: hex(0x04102e),
    shallows: hex(0x126aa8),
    deeps: hex(0x04163c),
    ..MOON
};

impl Palette {
    pub fn of(sky: Sky) -> Self {
        match sky {
            Sky::Dusk => DUSK,
            Sky::Dawn => DAWN,
            Sky::Day => DAY,
            Sky::Night => NIGHT,
            Sky::Storm => STORM,
            Sky::Titan => TITAN,
            Sky::Moon => MOON,
            Sky::Mars => MARS,
            Sky::Europa => EUROPA,
        }
    }

    /// The sky's colour, a `fraction` of the way from the top to the horizon.
    pub fn sky_at(&self, fraction: f32) -> Color {
        let fraction = fraction.clamp(0.0, 1.0);
        let band = STOPS[1..4].partition_point(|&stop| stop < fraction);
        self.sky[band].mix(self.sky[band + 1], (fraction - STOPS[band]) / (STOPS[band + 1] - STOPS[band]))
    }

    /// The colour of white paint or steam in average light.
    pub fn white(&self) -> Color {
        self.shaded.mix(self.lit, 0.62)
    }
}
