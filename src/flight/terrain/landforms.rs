//! Generated land for other worlds: craters, mesas and ridges of ice.
//!
//! Each function gives the height of every land column above the water, in metres.

use crate::config::TerrainConfig;
use crate::physics::{lerp, smoothstep};
use crate::random::{Noise, Random};

/// One size of crater or ridge.
struct SizeClass {
    /// The smallest and the largest radius, in metres.
    radius: [f64; 2],
    /// The mean distance from one feature to the next, in metres.
    spacing: f64,
}

/// The largest come first, because younger and smaller craters are stamped on top of older ones.
const CRATERS: [SizeClass; 4] = [
    SizeClass { radius: [56.0, 100.0], spacing: 400.0 },
    SizeClass { radius: [20.0, 38.0], spacing: 105.0 },
    SizeClass { radius: [8.0, 15.0], spacing: 48.0 },
    SizeClass { radius: [3.0, 5.5], spacing: 30.0 },
];
/// A crater's depth below its rim, as a fraction of its radius.
const CRATER_DEPTH: f64 = 0.46;
/// The rim's height above the plain, as a fraction of the crater's depth.
const RIM_FRACTION: f64 = 0.4;
/// A crater with a larger radius than this, in metres, has a wide flat floor with a peak in the middle.
const COMPLEX_CRATER_M: f64 = 70.0;

const MESAS: SizeClass = SizeClass { radius: [12.0, 62.0], spacing: 290.0 };
/// The number of rock layers in the tallest mesa.
const STRATA: usize = 4;

const RIDGES: [SizeClass; 3] = [
    SizeClass { radius: [46.0, 76.0], spacing: 270.0 },
    SizeClass { radius: [17.0, 30.0], spacing: 125.0 },
    SizeClass { radius: [6.0, 10.0], spacing: 58.0 },
];

impl SizeClass {
    /// Scatters features over this many columns, and gives each one's middle and radius. The land is divided into equal
    /// slots with one feature in each, which keeps them from piling up.
    fn scatter(&self, columns: usize, random: &mut Random) -> Vec<(f64, f64)> {
        let first = random.between(-1.0, 0.0);
        let place = |slot: u32| {
            let middle = (first + f64::from(slot) + random.between(-0.24, 0.24)) * self.spacing;
            (middle, random.between(self.radius[0], self.radius[1]))
        };
        (0..(columns as f64 / self.spacing) as u32 + 3).map(place).collect()
    }
}

/// How strong the features are: 0 on a smooth plateau, and 1 at the default roughness.
fn relief(terrain: &TerrainConfig) -> f64 {
    (2.0 * terrain.roughness).sqrt()
}

fn each_column(columns: usize, height: impl Fn(f64) -> f64) -> Vec<f64> {
    (0..columns).map(|column| height(column as f64 + 0.5)).collect()
}

/// Each column within `reach` of `middle`, with its signed offset from `middle`.
fn around<T>(land: &mut [T], middle: f64, reach: f64) -> impl Iterator<Item = (f64, &mut T)> {
    let columns =
        land.iter_mut().enumerate().take((middle + reach) as usize + 1).skip((middle - reach) as usize);
    columns.map(move |(column, height)| (column as f64 + 0.5 - middle, height))
}

pub(crate) fn craters(terrain: &TerrainConfig, columns: usize, random: &mut Random) -> Vec<f64> {
    let (noise, base, relief) = (Noise::new(random), terrain.land_height, relief(terrain));
    let mut land = each_column(columns, |x| base * (1.0 + 0.24 * relief * noise.fractal(x / 260.0, 2)));
    // A crater on the wall or the rim of another would spoil the shape of both.
    let mut is_taken = vec![false; columns];
    for class in &CRATERS {
        for (middle, radius) in class.scatter(columns, random) {
            if around(&mut is_taken, middle, 1.2 * radius).any(|(_, is_taken)| *is_taken) {
                continue;
            }
            let freshness = random.between(0.65, 1.0);
            let depth = (CRATER_DEPTH * radius * relief).min(0.8 * base) * freshness;
            let floor = lerp(0.0, 0.42, smoothstep(radius / COMPLEX_CRATER_M));
            for (offset, is_taken) in around(&mut is_taken, middle, 1.25 * radius) {
                *is_taken = offset.abs() > floor * radius
                    || radius < COMPLEX_CRATER_M
                    || offset.abs() < 0.17 * radius;
            }
            let peak = if radius > COMPLEX_CRATER_M { 0.24 * depth } else { 0.0 };
            let rims = [(); 2].map(|()| RIM_FRACTION * depth * random.between(0.75, 1.25));
            let Some(&plain) = land.get((middle as usize).min(columns.saturating_sub(1))) else { continue };
            for (offset, height) in around(&mut land, middle, 2.0 * radius) {
                let (out, rim) = (offset.abs() / radius, rims[usize::from(offset > 0.0)]);
                if out < 1.0 {
                    let wall = ((out - floor) / (1.0 - floor)).max(0.0);
                    // The wall steepens as it climbs, and rounds off just under the rim.
                    let rise = lerp(wall * wall, smoothstep(wall), 0.3);
                    let bottom = plain - (1.0 - RIM_FRACTION) * depth + peak * smoothstep(1.0 - out / 0.17);
                    *height = lerp(bottom, *height + rim, rise);
                } else {
                    let apron = (2.0 - out).max(0.0);
                    *height += rim * apron * apron * apron;
                }
            }
        }
    }
    roughen(&mut land, &noise, 0.011 * base.min(70.0) * relief, 9.0);
    land
}

pub(crate) fn mesas(terrain: &TerrainConfig, columns: usize, random: &mut Random) -> Vec<f64> {
    let (noise, base, relief) = (Noise::new(random), terrain.land_height, relief(terrain));
    let plain = base * (1.0 - 0.45 * relief);
    // Every mesa is cut from the same layers, so their steps line up across the world.
    let strata = [(); STRATA].map(|()| 0.36 * base * relief * random.between(0.7, 1.3));
    let mut raised = vec![0.0_f64; columns];
    for (middle, half_top) in MESAS.scatter(columns, random) {
        let layers = &strata[..random.between(2.0, STRATA as f64 + 0.99) as usize];
        let sides = [(); 2].map(|()| mesa_side(layers, half_top, random));
        let reach = sides.iter().flatten().map(|&[out, _]| out).fold(0.0, f64::max);
        for (offset, height) in around(&mut raised, middle, reach) {
            *height = height.max(side_height(&sides[usize::from(offset > 0.0)], offset.abs()));
        }
    }
    let mut land = each_column(columns, |x| {
        let raised = raised[x as usize];
        let dunes = 0.1 * base * relief * noise.fractal(x / 70.0, 3);
        plain + raised + dunes * (1.0 - smoothstep(raised / strata[0].max(1.0)))
    });
    roughen(&mut land, &noise, 0.01 * base.min(70.0) * relief, 7.0);
    land
}

/// The profile of one side of a mesa, as `[distance from the middle, height]` points from the top down. Each layer has
/// a cliff, a slope of scree and a ledge.
fn mesa_side(layers: &[f64], half_top: f64, random: &mut Random) -> Vec<[f64; 2]> {
    let (mut out, mut height) = (half_top, layers.iter().sum::<f64>());
    let mut points = vec![[0.0, height], [out, height]];
    for (index, &layer) in layers.iter().enumerate().rev() {
        let (size, cliff) = (layer.min(30.0), random.between(0.5, 0.72));
        let runs =
            if index == 0 { [0.1, 0.12, 0.6, 1.1] } else { [0.1, 0.12, 0.36, random.between(0.15, 0.7)] };
        let drops = [0.05, cliff - 0.05, 0.72 * (1.0 - cliff), 0.28 * (1.0 - cliff)];
        for (run, drop) in runs.into_iter().zip(drops) {
            (out, height) = (out + run * size, height - drop * layer);
            points.push([out, height]);
        }
    }
    points
}

fn side_height(points: &[[f64; 2]], out: f64) -> f64 {
    let piece = points.windows(2).find(|piece| out < piece[1][0]);
    piece.map_or(0.0, |piece| {
        lerp(piece[0][1], piece[1][1], (out - piece[0][0]) / (piece[1][0] - piece[0][0]))
    })
}

pub(crate) fn ridges(terrain: &TerrainConfig, columns: usize, random: &mut Random) -> Vec<f64> {
    let (noise, base, relief) = (Noise::new(random), terrain.land_height, relief(terrain));
    let mut raised = vec![0.0_f64; columns];
    for class in &RIDGES {
        for (middle, radius) in class.scatter(columns, random) {
            let tall = (0.62 * radius).min(base) * relief * random.between(0.75, 1.0);
            let crests = [(); 2].map(|()| (tall * random.between(0.8, 1.1), random.between(0.24, 0.32)));
            let trough = tall * random.between(0.2, 0.4);
            for (offset, height) in around(&mut raised, middle, radius) {
                let (out, (crest, at)) = (offset.abs() / radius, crests[usize::from(offset > 0.0)]);
                let ridge = if out < at {
                    lerp(trough, crest, out / at)
                } else {
                    let flank = ((1.0 - out) / (1.0 - at)).max(0.0);
                    crest * flank * lerp(0.35, 1.0, flank)
                };
                // A small ridge on the flank of a large one only notches it.
                *height = height.max(ridge) + 0.3 * height.min(ridge);
            }
        }
    }
    let mut land = each_column(columns, |x| {
        let raised = raised[x as usize];
        let shards = 0.07 * raised.min(30.0) * noise.fractal(40.0 + x / 4.0, 2);
        base * (1.0 - 0.2 * relief + 0.14 * relief * noise.fractal(x / 190.0, 2)) + raised + shards
    });
    roughen(&mut land, &noise, 0.008 * base.min(70.0) * relief, 5.0);
    land
}

/// Adds rubble up to `height` metres high and about `length` long, and keeps the land above the water.
fn roughen(land: &mut [f64], noise: &Noise, height: f64, length: f64) {
    for (column, ground) in land.iter_mut().enumerate() {
        *ground = (*ground + height * noise.fractal(77.0 + column as f64 / length, 3)).max(0.0);
    }
}
