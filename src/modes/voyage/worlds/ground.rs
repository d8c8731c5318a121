//! Ground that is being shaped: one height for each metre.

use crate::config::{Config, TerrainConfig};
use crate::geometry::{Point, point, polygon};
use crate::physics::{lerp, smoothstep};
use crate::random::{Noise, Random};

/// Level ground extends this many metres past each end of a pad.
pub(super) const VERGE_M: f64 = 4.0;
/// The width of the bank that joins that level ground to the land, in metres.
const BANK_M: f64 = 14.0;
/// The distance between two terrain points in the config, in metres.
const POINT_SPACING_M: usize = 2;

/// One of the functions in [`crate::flight::landforms`].
type Landform = fn(&TerrainConfig, usize, &mut Random) -> Vec<f64>;

#[derive(Default)]
pub(super) struct Ground(Vec<f64>);

impl Ground {
    pub fn new(width: f64, height: impl Fn(f64) -> f64) -> Self {
        Self((0..=columns(width)).map(|x| height(x as f64)).collect())
    }

    pub fn of_landform(
        landform: Landform,
        width: f64,
        height: f64,
        roughness: f64,
        random: &mut Random,
    ) -> Self {
        let terrain = TerrainConfig { land_height: height, roughness, ..Config::default().terrain.clone() };
        Self(landform(&terrain, columns(width) + 1, random))
    }

    pub fn width(&self) -> f64 {
        (self.0.len() - 1) as f64
    }

    pub fn at(&self, x: f64) -> f64 {
        self.0[(x as usize).min(self.0.len() - 1)]
    }

    /// The height of the highest ground between two x coordinates.
    pub fn top(&self, from: f64, to: f64) -> f64 {
        (from.min(to) as usize..=from.max(to) as usize).map(|x| self.at(x as f64)).fold(0.0, f64::max)
    }

    /// Replaces each height with `height(x, old_height)`.
    pub fn reshape(&mut self, height: impl Fn(f64, f64) -> f64) {
        self.0.iter_mut().enumerate().for_each(|(x, old)| *old = height(x as f64, *old));
    }

    /// Adds rubble up to `height` metres high and about `length` long.
    pub fn roughen(&mut self, height: f64, length: f64, random: &mut Random) {
        let noise = Noise::new(random);
        self.reshape(|x, old| old + height * noise.fractal(x / length, 3));
    }

    /// Raises a tower with a flat top and stepped sides. `foot` is how far each side spreads, in metres.
    pub fn tower(&mut self, middle: f64, half_top: f64, foot: f64, top: f64, random: &mut Random) {
        let sides = [(); 2].map(|()| (foot * random.between(0.75, 1.25), Terraces::new(3, random)));
        self.reshape(|x, old| {
            let (foot, terraces) = &sides[usize::from(x > middle)];
            let up = (1.0 - ((x - middle).abs() - half_top) / foot).clamp(0.0, 1.0);
            old.max(lerp(old, top, terraces.rise(up * lerp(0.45, 1.0, up))))
        });
    }

    /// Levels a place for a pad, at the height of its middle. A drop beside it is left as it is.
    pub fn level(&mut self, middle: f64, width: f64) {
        let level = self.at(middle);
        self.reshape(|x, old| {
            let out = (x - middle).abs() - width / 2.0 - VERGE_M;
            let bank = if old < level - BANK_M { 1.0 } else { BANK_M };
            lerp(level, old, smoothstep(out / bank))
        });
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0
            .iter()
            .enumerate()
            .step_by(POINT_SPACING_M)
            .map(|(x, &height)| point(x as f64, height.max(0.0)))
    }
}

fn columns(width: f64) -> usize {
    (width as usize).next_multiple_of(POINT_SPACING_M)
}

/// A slope cut into cliffs and benches.
pub(super) struct Terraces(Vec<Point>);

impl Terraces {
    pub fn new(steps: u32, random: &mut Random) -> Self {
        let mut corners = vec![Point::ZERO];
        for _ in 0..steps {
            let bench = point(random.between(0.6, 1.5), random.between(0.15, 0.4));
            let cliff = point(random.between(0.25, 0.45), random.between(0.7, 1.4));
            let foot = corners[corners.len() - 1] + bench;
            corners.extend([foot, foot + cliff]);
        }
        let top = corners[corners.len() - 1];
        Self(corners.into_iter().map(|corner| point(corner.x / top.x, corner.y / top.y)).collect())
    }

    /// The fraction of the slope's height that is reached at `fraction` of its width.
    pub fn rise(&self, fraction: f64) -> f64 {
        polygon::height_along(&self.0, fraction)
    }
}

/// A smooth bump that is 1 at `middle`, and falls to 0 at `radius` from it.
pub(super) fn mound(x: f64, middle: f64, radius: f64) -> f64 {
    smoothstep(1.0 - (x - middle).abs() / radius)
}

/// A bump like [`mound`], but with a sharp tip.
pub(super) fn spike(x: f64, middle: f64, radius: f64) -> f64 {
    let up = (1.0 - (x - middle).abs() / radius).max(0.0);
    up * lerp(0.4, 1.0, up)
}
