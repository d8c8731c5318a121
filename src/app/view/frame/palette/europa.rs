//! The skies of Europa. Its ice is always far brighter than the dark around it.

use super::{Air, Globe, Orb, Palette, hex, hexes, moon};
use crate::app::paint::vec2;

pub(super) const DAY: Palette = Palette {
    sky: hexes([0x02040e, 0x05081e, 0x090e2e, 0x0d1238, 0x101844]),
    orb: Orb::Jupiter(Globe { radius: 150.0, phase: 48.0, halo: hex(0xa89078) }),
    orb_at: [0.66, 0.56],
    sun: hex(0xd0f4ff),
    lit: hex(0xe8f6ff),
    shaded: hex(0x5a84b8),
    hills: hex(0x1c3c7c),
    land: hex(0x04102e),
    rock: hexes([0x62b2e0, 0x2a5c9c]),
    crust: hexes([0xb4ecff, 0xffffff]),
    cave: hexes([0x080a28, 0x161a52]),
    shallows: hex(0x126aa8),
    deeps: hex(0x04163c),
    ..moon::DAY
};

pub(super) const SUNRISE: Palette = Palette {
    sky: hexes([0x04030c, 0x0a061a, 0x120a28, 0x1a0e32, 0x24123c]),
    orb: Orb::Jupiter(Globe { radius: 190.0, phase: -128.0, halo: hex(0xc88850) }),
    orb_at: [0.62, 0.56],
    bare_sun: Some([0.2, 0.42]),
    light_from: vec2(-0.88, 0.47),
    sun: hex(0xffdca8),
    lit: hex(0xfff0dc),
    shaded: hex(0x7c7cb4),
    hills: hex(0x443470),
    rock: hexes([0xb4b4d8, 0x4c5498]),
    crust: hexes([0xc4d4ff, 0xffe4ac]),
    cave: hexes([0x0c0824, 0x241650]),
    ..DAY
};

pub(super) const GLOW: Palette = Palette {
    sky: hexes([0x06031a, 0x0c0626, 0x130a34, 0x1a0c40, 0x240e4c]),
    orb: Orb::Jupiter(Globe { radius: 110.0, phase: 100.0, halo: hex(0x9060b0) }),
    orb_at: [0.3, 0.66],
    light_from: vec2(0.2, -0.98),
    water_glow: Some(hexes([0xe040d8, 0x20e8d0])),
    sun: hex(0xb8fff0),
    lit: hex(0xf0e8ff),
    shaded: hex(0x7c64c0),
    hills: hex(0x3c2078),
    rock: hexes([0x7c9cec, 0x40409c]),
    crust: hexes([0xecc4ff, 0xc8fff4]),
    cave: hexes([0x0e0830, 0x30125c]),
    shallows: hex(0x10486c),
    deeps: hex(0x141050),
    ..DAY
};

pub(super) const AURORA: Palette = Palette {
    sky: hexes([0x01060c, 0x020c16, 0x031420, 0x041a28, 0x062030]),
    orb: Orb::Jupiter(Globe { radius: 124.0, phase: 180.0, halo: hex(0xe0a060) }),
    orb_at: [0.74, 0.58],
    light_from: vec2(-0.3, 0.95),
    sun: hex(0xc0ffd8),
    lit: hex(0xdcfff0),
    shaded: hex(0x48889c),
    hills: hex(0x0c4450),
    rock: hexes([0x62bcd8, 0x22588c]),
    crust: hexes([0x98e8e0, 0xecffe8]),
    cave: hexes([0x020c1c, 0x08283c]),
    shallows: hex(0x107c8c),
    deeps: hex(0x031c2c),
    air: Air::Aurora,
    ..DAY
};

pub(super) const SNOW: Palette = Palette {
    sky: hexes([0x0a0e28, 0x121a40, 0x1c2854, 0x263464, 0x2e3e70]),
    orb: Orb::Jupiter(Globe { radius: 84.0, phase: -20.0, halo: hex(0x8890c0) }),
    orb_at: [0.26, 0.62],
    light_from: vec2(-0.35, 0.94),
    sun: hex(0xffffff),
    lit: hex(0xffffff),
    shaded: hex(0x8494c4),
    hills: hex(0x485c98),
    rock: hexes([0xb8cce8, 0x5c78b4]),
    crust: hexes([0xe0ecff, 0xffffff]),
    cave: hexes([0x0c1030, 0x202c60]),
    air: Air::Snow,
    ..DAY
};
