//! The colour palette of each sky. Everything in the world takes its colour from here.

mod coast;
mod europa;
mod mars;
mod moon;

use crate::app::paint::{Color, Vec2, ease};
use crate::config::{Landscape, Sky};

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
    /// The larger of the two lumpy moons of Mars.
    Phobos,
    Earth(Globe),
    Jupiter(Globe),
    /// The Milky Way, with nothing near to outshine it.
    Galaxy,
    Hidden,
}

/// How a planet appears in the sky.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Globe {
    /// The radius, in points at 1280×720.
    pub radius: f32,
    /// The angle of its sunlight, in degrees: 0 when it is full, 90 with its right half lit, and 180 in an eclipse.
    pub phase: f32,
    /// The colour of the glow around it.
    pub halo: Color,
}

/// What is in the air, or in the sky where there is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Air {
    Clear,
    /// Rain and lightning.
    Rain,
    Dust,
    Snow,
    Aurora,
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
    /// The colours of the land near its surface, and deep inside.
    pub rock: [Color; 2],
    /// The colours of the land's crust in the shade, and in the light.
    pub crust: [Color; 2],
    /// The colours of the air in a cave, at its darkest and at its lightest.
    pub cave: [Color; 2],
    /// The unit vector towards the light that falls on the land, with y up.
    pub light_from: Vec2,
    /// The position of a sun in an airless sky, measured as `orb_at` is.
    pub bare_sun: Option<[f32; 2]>,
    /// The two colours that a lake gives off, if something lives in it.
    pub water_glow: Option<[Color; 2]>,
    pub shallows: Color,
    pub deeps: Color,
    pub air: Air,
}

const fn hex(rgb: u32) -> Color {
    Color::hex(rgb)
}

const fn hexes<const N: usize>(rgb: [u32; N]) -> [Color; N] {
    let (mut colors, mut index) = ([Color::CLEAR; N], 0);
    while index < N {
        colors[index] = hex(rgb[index]);
        index += 1;
    }
    colors
}

impl Palette {
    pub fn of(sky: Sky) -> Self {
        let palette = match sky {
            Sky::Dusk => coast::DUSK,
            Sky::Dawn => coast::DAWN,
            Sky::Day => coast::DAY,
            Sky::Night => coast::NIGHT,
            Sky::Storm => coast::STORM,
            Sky::Titan => coast::TITAN,
            Sky::Moon => moon::DAY,
            Sky::MoonSunrise => moon::SUNRISE,
            Sky::MoonEarthlight => moon::EARTHLIGHT,
            Sky::MoonEclipse => moon::ECLIPSE,
            Sky::MoonFarSide => moon::FAR_SIDE,
            Sky::Mars => mars::DAY,
            Sky::MarsDawn => mars::DAWN,
            Sky::MarsSunset => mars::SUNSET,
            Sky::MarsNight => mars::NIGHT,
            Sky::MarsStorm => mars::STORM,
            Sky::Europa => europa::DAY,
            Sky::EuropaSunrise => europa::SUNRISE,
            Sky::EuropaGlow => europa::GLOW,
            Sky::EuropaAurora => europa::AURORA,
            Sky::EuropaSnow => europa::SNOW,
        };
        Self { landscape: sky.landscape(), ..palette }
    }

    pub fn is_rainy(&self) -> bool {
        self.air == Air::Rain
    }

    /// The sky's colour, a `fraction` of the way from the top to the horizon. Below that it sinks into haze.
    pub fn sky_at(&self, fraction: f32) -> Color {
        if fraction > 1.0 {
            return self.sky[4].mix(self.sky[2], ease(1.0, 1.8, fraction));
        }
        let fraction = fraction.max(0.0);
        let band = STOPS[1..4].partition_point(|&stop| stop < fraction);
        self.sky[band].mix(self.sky[band + 1], (fraction - STOPS[band]) / (STOPS[band + 1] - STOPS[band]))
    }

    /// The colour of white paint or steam in average light.
    pub fn white(&self) -> Color {
        self.shaded.mix(self.lit, 0.62)
    }
}
