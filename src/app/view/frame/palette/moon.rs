//! The skies of the Moon. With no air to scatter it, the light shows only on the land.

use super::{Globe, Orb, Palette, coast, hex, hexes};
use crate::app::paint::vec2;

pub(super) const DAY: Palette = Palette {
    sky: hexes([0x020208, 0x04050f, 0x080b1e, 0x0c1029, 0x11153a]),
    orb: Orb::Earth(Globe { radius: 54.0, phase: 70.0, halo: hex(0x2a64e0) }),
    orb_at: [0.7, 0.62],
    sun: hex(0xfff3dc),
    halo: 0.0,
    lit: hex(0xfffaf0),
    shaded: hex(0x6c7098),
    cloud_cover: 0.0,
    hills: hex(0x3a3e6c),
    land: hex(0x14162b),
    rock: hexes([0x9693a6, 0x3c3a52]),
    crust: hexes([0xc4c4e6, 0xfff8e6]),
    cave: hexes([0x080a20, 0x181c48]),
    ..coast::NIGHT
};

pub(super) const SUNRISE: Palette = Palette {
    sky: hexes([0x030208, 0x070510, 0x0d091e, 0x150e2a, 0x1c1234]),
    orb: Orb::Earth(Globe { radius: 46.0, phase: -122.0, halo: hex(0x2a64e0) }),
    orb_at: [0.62, 0.7],
    bare_sun: Some([0.13, 0.4]),
    light_from: vec2(-0.88, 0.47),
    sun: hex(0xffd49a),
    lit: hex(0xffe6c4),
    shaded: hex(0x786490),
    hills: hex(0x543a5c),
    rock: hexes([0xb09478, 0x4c3c54]),
    crust: hexes([0xb8a4d4, 0xffdc9c]),
    cave: hexes([0x0c081e, 0x241848]),
    ..DAY
};

pub(super) const EARTHLIGHT: Palette = Palette {
    sky: hexes([0x01030c, 0x020716, 0x040c22, 0x06122e, 0x08183a]),
    orb: Orb::Earth(Globe { radius: 86.0, phase: 18.0, halo: hex(0x2a74f0) }),
    orb_at: [0.32, 0.56],
    light_from: vec2(-0.4, 0.92),
    sun: hex(0xb4dcff),
    lit: hex(0xd4eaff),
    shaded: hex(0x4c6ca0),
    hills: hex(0x20447c),
    rock: hexes([0x6488b8, 0x2c4070]),
    crust: hexes([0x8cb4e8, 0xe4f6ff]),
    cave: hexes([0x030820, 0x0c1e4c]),
    ..DAY
};

pub(super) const ECLIPSE: Palette = Palette {
    sky: hexes([0x040106, 0x08020c, 0x0e0414, 0x15061a, 0x1c0820]),
    orb: Orb::Earth(Globe { radius: 76.0, phase: 180.0, halo: hex(0xff5a24) }),
    orb_at: [0.58, 0.58],
    light_from: vec2(0.3, 0.95),
    sun: hex(0xffa070),
    lit: hex(0xffd0b4),
    shaded: hex(0x84526c),
    hills: hex(0x54203a),
    rock: hexes([0xa45c48, 0x4c2634]),
    crust: hexes([0xd87c64, 0xffcc9c]),
    cave: hexes([0x0c0416, 0x260c30]),
    ..DAY
};

pub(super) const FAR_SIDE: Palette = Palette {
    sky: hexes([0x04020e, 0x070418, 0x0a0622, 0x0d082a, 0x100a32]),
    orb: Orb::Galaxy,
    orb_at: [0.4, 0.6],
    light_from: vec2(-0.2, 0.98),
    sun: hex(0xe8d8ff),
    lit: hex(0xeee4ff),
    shaded: hex(0x64589c),
    hills: hex(0x38286c),
    rock: hexes([0x8878b0, 0x3c3464]),
    crust: hexes([0xb0a0e4, 0xf8ecff]),
    cave: hexes([0x08051e, 0x1c1248]),
    ..DAY
};
