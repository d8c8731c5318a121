//! Where a config has land and where it has water. The seed shapes the land, but never moves a shore.

use super::keys::{Constants, StartConfig};
use crate::physics::lerp;

/// A stretch of the x axis, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub left: f64,
    pub right: f64,
}

impl Span {
    pub fn around(middle: f64, reach: f64) -> Self {
        Self { left: middle - reach, right: middle + reach }
    }

    pub fn length(self) -> f64 {
        self.right - self.left
    }

    pub fn middle(self) -> f64 {
        (self.left + self.right) / 2.0
    }

    pub fn nearest_to(self, x: f64) -> f64 {
        x.max(self.left).min(self.right)
    }

    pub fn distance_to(self, x: f64) -> f64 {
        (self.nearest_to(x) - x).abs()
    }

    /// With `margin` taken off each end; a negative one adds to them.
    pub fn inset(self, margin: f64) -> Self {
        Self { left: self.left + margin, right: self.right - margin }
    }

    /// The least span that holds both.
    pub fn union(self, other: Self) -> Self {
        Self { left: self.left.min(other.left), right: self.right.max(other.right) }
    }
}

impl Constants {
    /// The height of each column, when the config gives the ground.
    pub(crate) fn given_ground(&self) -> Option<Vec<f64>> {
        let joined = |points: &Vec<[f64; 2]>| {
            (0..self.world.width).map(|column| height_along(points, f64::from(column) + 0.5)).collect()
        };
        self.terrain.heights.clone().or_else(|| self.terrain.points.as_ref().map(joined))
    }

    /// How many columns from the left are land, when the ground is generated.
    pub(crate) fn land_columns(&self) -> usize {
        libm::round(self.terrain.land_share * f64::from(self.world.width)) as usize
    }

    /// Each unbroken stretch of water, from left to right.
    pub(crate) fn waters(&self) -> Vec<Span> {
        let Some(ground) = self.given_ground() else {
            return vec![Span { left: self.land_columns() as f64, right: f64::from(self.world.width) }];
        };
        let is_wet = |height: &f64| *height < self.terrain.water_level;
        let mut waters = Vec::new();
        let mut left = 0.0;
        for run in ground.chunk_by(|a, b| is_wet(a) == is_wet(b)) {
            let right = left + run.len() as f64;
            if is_wet(&run[0]) {
                waters.push(Span { left, right });
            }
            left = right;
        }
        waters
    }

    /// The stretch nearest to `x` along which something `length` long can be centred, wholly over water.
    pub(crate) fn nearest_room(&self, x: f64, length: f64) -> Option<Span> {
        self.waters()
            .into_iter()
            .filter(|water| water.length() >= length)
            .map(|water| water.inset(length / 2.0))
            .min_by(|a, b| a.distance_to(x).total_cmp(&b.distance_to(x)))
    }
}

impl StartConfig {
    /// Whether the flight starts in the landing phase.
    pub(crate) fn is_given(&self) -> bool {
        [self.x, self.y, self.vx, self.vy, self.tilt].iter().any(Option::is_some)
    }
}

/// The ground is level beyond the first and last points.
fn height_along(points: &[[f64; 2]], x: f64) -> f64 {
    let (before, after) = points.split_at(points.partition_point(|&[at, _]| at <= x));
    match (before.last(), after.first()) {
        (Some(&[x0, y0]), Some(&[x1, y1])) => lerp(y0, y1, (x - x0) / (x1 - x0)),
        (Some(&[_, y]), None) | (None, Some(&[_, y])) => y,
        (None, None) => 0.0,
    }
}
