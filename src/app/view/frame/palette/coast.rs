//! The skies over a sea.

use super::{Air, Landscape, Orb, Palette, hex, hexes};
use crate::app::paint::vec2;

pub(super) const DUSK: Palette = Palette {
    landscape: Landscape::Coast,
    sky: hexes([0x0b1030, 0x262a63, 0x6d3f7d, 0xd9696b, 0xffb877]),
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
    rock: hexes([0x7c5062, 0x35233f]),
    crust: hexes([0xe4a8b0, 0xffc98a]),
    cave: hexes([0x141440, 0x3a2c6c]),
    light_from: vec2(0.82, 0.57),
    bare_sun: None,
    water_glow: None,
    shallows: hex(0x24457a),
    deeps: hex(0x0a1231),
    air: Air::Clear,
};

pub(super) const DAWN: Palette = Palette {
    sky: hexes([0x1a2550, 0x41508f, 0x9383b5, 0xf0aaa5, 0xffe3b3]),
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
    rock: hexes([0x8a6c78, 0x3c3452]),
    crust: hexes([0xdcc0d8, 0xffe6bd]),
    cave: hexes([0x1a2250, 0x444a8c]),
    shallows: hex(0x34629b),
    deeps: hex(0x111f4a),
    ..DUSK
};

pub(super) const DAY: Palette = Palette {
    sky: hexes([0x1d4f9c, 0x3577c4, 0x6aa9df, 0xa9d3ee, 0xe8f3f6]),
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
    rock: hexes([0xa8845c, 0x50403a]),
    crust: hexes([0xe0c8a0, 0xd2ec94]),
    cave: hexes([0x14285c, 0x2c5c9c]),
    shallows: hex(0x1679ad),
    deeps: hex(0x08295a),
    ..DUSK
};

pub(super) const NIGHT: Palette = Palette {
    sky: hexes([0x02030c, 0x050a20, 0x0a1636, 0x12284d, 0x224068]),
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
    rock: hexes([0x56607c, 0x242a44]),
    crust: hexes([0x8494bc, 0xd4e2ff]),
    cave: hexes([0x030718, 0x0c1c40]),
    shallows: hex(0x0e2750),
    deeps: hex(0x020614),
    ..DUSK
};

pub(super) const STORM: Palette = Palette {
    sky: hexes([0x10161d, 0x1e2932, 0x33434c, 0x55676b, 0x8a9792]),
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
    rock: hexes([0x62564a, 0x282424]),
    crust: hexes([0x9ca498, 0xe0e8dc]),
    cave: hexes([0x0c141e, 0x20323e]),
    shallows: hex(0x21474f),
    deeps: hex(0x07141b),
    air: Air::Rain,
    ..DUSK
};

pub(super) const TITAN: Palette = Palette {
    sky: hexes([0x2a1606, 0x5c300b, 0x9a5514, 0xcf862b, 0xefbb62]),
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
    rock: hexes([0x5a3620, 0x24140e]),
    crust: hexes([0xc08448, 0xffdc94]),
    cave: hexes([0x6c3c10, 0x9a5a1a]),
    shallows: hex(0x2b1b10),
    deeps: hex(0x0b0603),
    ..DUSK
};
