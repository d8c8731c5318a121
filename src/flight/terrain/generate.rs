//! Ground made from the seed: land from the left edge to the shore, levelled under each pad, and then a sea bed.

use super::landforms;
use crate::config::{Constants, TerrainStyle};
use crate::geometry::Span;
use crate::physics::{lerp, smoothstep};
use crate::random::{Noise, Random, Stream};

/// The launch pad's width, in rocket widths.
const LAUNCH_PAD_WIDTHS: f64 = 3.6;
/// The farthest that the launch pad lies from the shore, in metres.
const LAUNCH_SETBACK_M: f64 = 146.0;
/// The width of the cliff that falls to the sea, in metres.
const CLIFF_M: f64 = 46.0;
/// The depth that the sea bed approaches far from the shore, in metres.
const SEA_DEPTH_M: f64 = 60.0;
/// How far level ground extends past each end of a pad, in metres.
const PAD_MARGIN_M: f64 = 3.0;
/// The bank that joins level ground to the land is this many metres wide for each metre of its height.
const BANK_RUN: f64 = 2.4;
/// The least and the greatest width of that bank, in metres.
const BANK_M: Span = Span { left: 16.0, right: 90.0 };

/// The height of every column.
pub(super) fn heights(config: &Constants, seed: u64) -> Vec<f64> {
    let (terrain, columns) = (&config.terrain, config.land_columns());
    let mut random = Random::new(seed, Stream::Land);
    let mut land = match terrain.style.unwrap_or_default() {
        TerrainStyle::Coast => coast(config, &mut random),
        TerrainStyle::Craters => with_shore(landforms::craters(terrain, columns, &mut random), config),
        TerrainStyle::Mesas => with_shore(landforms::mesas(terrain, columns, &mut random), config),
        TerrainStyle::Ridges => with_shore(landforms::ridges(terrain, columns, &mut random), config),
    };
    level(&mut land, config.pads.iter().map(|pad| (pad.span(), pad.y)), terrain.water_level);

    let shore = columns as f64;
    let sea_bed = |x: f64| terrain.water_level - SEA_DEPTH_M * (x - shore) / (x - shore + 24.0);
    land.extend((columns as u32..config.world.width).map(|column| sea_bed(f64::from(column) + 0.5)));
    land
}

fn launch_pad(config: &Constants) -> Span {
    let shore = config.land_columns() as f64;
    Span::around(shore - (0.57 * shore).min(LAUNCH_SETBACK_M), LAUNCH_PAD_WIDTHS * config.rocket.width / 2.0)
}

/// How far across the cliff `x` is, from 0 at the shore to 1 at the top.
fn cliff_fraction(shore: f64, x: f64) -> f64 {
    ((shore - x) / CLIFF_M.min(0.25 * shore)).min(1.0)
}

/// The fraction of the land's height that the cliff has reached, at a fraction of the way across it.
fn cliff_face(cliff_fraction: f64) -> f64 {
    lerp(smoothstep(cliff_fraction), cliff_fraction.sqrt(), 0.5)
}

/// A headland: hills behind a level launch pad, crags in front of it, and a cliff.
fn coast(config: &Constants, random: &mut Random) -> Vec<f64> {
    let (terrain, noise) = (&config.terrain, Noise::new(random));
    let (shore, pad) = (config.land_columns() as f64, launch_pad(config));
    let height = |x: f64| {
        let wildness = terrain.roughness * smoothstep(pad.distance_to(x) / 26.0);
        let inland = smoothstep((pad.left - x) / 110.0);
        let relief = if wildness > 0.0 { 0.62 * noise.fractal(x / 42.0, 5) + 0.9 * inland } else { 0.0 };
        let plateau = (1.0 + wildness * relief).max(0.1);
        let cliff_fraction = cliff_fraction(shore, x);
        let ledges = if cliff_fraction < 1.0 {
            wildness * 1.3 * noise.fractal(60.0 + x / 7.0, 2) * cliff_fraction * (1.0 - cliff_fraction)
        } else {
            0.0
        };
        let face = if pad.distance_to(x) > 0.0 { cliff_face(cliff_fraction) } else { 1.0 };
        terrain.water_level + terrain.land_height * plateau * (face + ledges).max(0.0)
    };
    (0..shore as u32).map(|column| height(f64::from(column) + 0.5)).collect()
}

/// Raises a landform to the water level, and adds a cliff if there is a sea and a launch pad if there is a boost.
fn with_shore(mut land: Vec<f64>, config: &Constants) -> Vec<f64> {
    let (shore, water) = (land.len() as f64, config.terrain.water_level);
    let has_sea = shore < f64::from(config.world.width);
    for (column, height) in land.iter_mut().enumerate() {
        let face = if has_sea { cliff_face(cliff_fraction(shore, column as f64 + 0.5)) } else { 1.0 };
        *height = water + *height * face;
    }
    level(&mut land, config.has_boost().then(|| (launch_pad(config), None)).into_iter(), water);
    land
}

/// Levels the land under each span: at its mean height, or at the height given with the span if that is lower.
fn level(land: &mut [f64], sites: impl Iterator<Item = (Span, Option<f64>)>, water: f64) {
    let count = land.len();
    let columns = |span: Span| {
        let columns = span.columns_within();
        columns.start.min(count)..columns.end.min(count)
    };
    let mut levels: Vec<_> = sites
        .filter(|&(span, _)| !columns(span).is_empty())
        .map(|(span, most)| {
            let under = &land[columns(span)];
            let mean = under.iter().sum::<f64>() / under.len() as f64;
            (span, mean.min(most.unwrap_or(mean)).max(water))
        })
        .collect();
    // The lowest site is levelled last, so that where pads overlap none is buried.
    levels.sort_by(|a, b| b.1.total_cmp(&a.1));
    for &(span, level) in &levels {
        let flat = span.inset(-PAD_MARGIN_M);
        let banks = [flat.left, flat.right]
            .map(|end| BANK_M.nearest_to(BANK_RUN * (land[(end as usize).min(count - 1)] - level).abs()));
        for column in columns(Span { left: flat.left - banks[0], right: flat.right + banks[1] }) {
            let x = column as f64 + 0.5;
            let natural = smoothstep(flat.distance_to(x) / banks[usize::from(x > flat.middle())]);
            land[column] = lerp(level, land[column], natural).max(water);
        }
    }
    // One pad's bank may have changed the ground under another pad, so level under each pad again.
    for &(span, level) in &levels {
        land[columns(span.inset(-0.5))].fill(level);
    }
}
