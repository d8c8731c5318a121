//! The skies of Mars, whose dust makes the days yellow and the sunsets blue.

use super::{Air, Orb, Palette, coast, hex, hexes};
use crate::app::paint::vec2;

pub(super) const DAY: Palette = Palette {
    sky: hexes([0x9a6454, 0xc48c68, 0xe2b080, 0xf2cc9c, 0xf8dfb8]),
    orb: Orb::FarSun,
    orb_at: [0.74, 0.5],
    sun: hex(0xffd4a4),
    halo: 0.3,
    darkness: 0.15,
    lit: hex(0xfff3e2),
    shaded: hex(0xa87872),
    cloud_top: hex(0xf0c090),
    cloud_base: hex(0xffe8c8),
    cloud_cover: 0.4,
    hills: hex(0xb87c68),
    land: hex(0x6e2c2c),
    rock: hexes([0xa4482e, 0x4c1e22]),
    crust: hexes([0xf08850, 0xffb870]),
    cave: hexes([0x2c2644, 0x5c4662]),
    shallows: hex(0x4f6f78),
    deeps: hex(0x1a1c30),
    ..coast::DUSK
};

pub(super) const DAWN: Palette = Palette {
    sky: hexes([0x3c3468, 0x74588c, 0xb4809c, 0xe4a8a8, 0xf8d0bc]),
    orb_at: [0.22, 0.38],
    light_from: vec2(-0.88, 0.47),
    sun: hex(0xfff0e4),
    halo: 0.5,
    darkness: 0.35,
    lit: hex(0xfff0f0),
    shaded: hex(0x9478a4),
    cloud_top: hex(0xd8b4d0),
    cloud_base: hex(0xfff0f4),
    cloud_cover: 0.7,
    hills: hex(0x8c6894),
    rock: hexes([0x984c48, 0x441f34]),
    crust: hexes([0xd8c4e8, 0xffffff]),
    cave: hexes([0x201c48, 0x4c3c74]),
    ..DAY
};

pub(super) const SUNSET: Palette = Palette {
    sky: hexes([0x101430, 0x182048, 0x243468, 0x30508c, 0x3c68a8]),
    orb_at: [0.56, 0.34],
    light_from: vec2(0.6, 0.8),
    sun: hex(0x8cc4ff),
    halo: 0.85,
    darkness: 0.75,
    lit: hex(0xf0ecf4),
    shaded: hex(0x70709c),
    cloud_top: hex(0x4c5c94),
    cloud_base: hex(0x8c9cc8),
    cloud_cover: 0.3,
    hills: hex(0x20305c),
    rock: hexes([0xb45636, 0x461c22]),
    crust: hexes([0xf5a878, 0xffe6c8]),
    cave: hexes([0x141630, 0x2c3460]),
    ..DAY
};

pub(super) const NIGHT: Palette = Palette {
    sky: hexes([0x04040e, 0x0a0818, 0x120e26, 0x1c1432, 0x281c3c]),
    orb: Orb::Phobos,
    orb_at: [0.3, 0.6],
    light_from: vec2(-0.45, 0.89),
    sun: hex(0xe8d4dc),
    halo: 0.08,
    darkness: 1.0,
    lit: hex(0xe8dce8),
    shaded: hex(0x70587c),
    cloud_cover: 0.0,
    hills: hex(0x44294c),
    rock: hexes([0x8c4c4c, 0x40222e]),
    crust: hexes([0xbc8494, 0xffe0e0]),
    cave: hexes([0x08081c, 0x1c1838]),
    ..DAY
};

pub(super) const STORM: Palette = Palette {
    sky: hexes([0x6c3820, 0x90502c, 0xb06c3c, 0xc4844c, 0xcc9058]),
    orb_at: [0.66, 0.62],
    sun: hex(0xffc88c),
    halo: 0.22,
    darkness: 0.6,
    lit: hex(0xffe0bc),
    shaded: hex(0x9c6450),
    cloud_cover: 0.0,
    hills: hex(0x94542f),
    rock: hexes([0x6c2a22, 0x30141c]),
    crust: hexes([0xe89460, 0xffdcb0]),
    cave: hexes([0x70442f, 0x94603c]),
    air: Air::Dust,
    ..DAY
};
