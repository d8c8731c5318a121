//! Chooses a small palette that best represents the colours of many pictures.

use std::collections::BTreeMap;

use macroquad::math::Vec3;

pub(super) type Rgb = [u8; 3];

/// The number of k-means iterations.
const ROUNDS: usize = 8;

/// How often each colour is seen.
#[derive(Default)]
pub(super) struct ColorHistogram(BTreeMap<Rgb, u32>);

pub(super) struct Palette(Vec<Vec3>);

impl ColorHistogram {
    pub fn count(&mut self, pixels: &[Rgb]) {
        for pixel in pixels {
            *self.0.entry(pixel.map(|level| level & !3 | 2)).or_default() += 1;
        }
    }

    /// Chooses the palette by k-means. Each starting colour is placed where the weighted error is largest so far.
    pub fn palette(&self, colors: usize) -> Palette {
        // Common colours are weighted down, or the sky would use up the palette and leave nothing for lights and text.
        let weighed = |(&color, &count): (&Rgb, &u32)| (point(color), (count as f32).powf(0.75));
        let seen: Vec<_> = self.0.iter().map(weighed).collect();
        let (mut palette, mut missed) = (Palette(Vec::new()), vec![f32::MAX; seen.len()]);
        for _ in 0..colors {
            let worst = seen.iter().zip(&missed).max_by(|a, b| a.1.total_cmp(b.1));
            let new = worst.map_or(Vec3::ZERO, |((color, _), _)| *color);
            palette.0.push(new);
            for ((color, weight), missed) in seen.iter().zip(&mut missed) {
                *missed = missed.min(weight * color.distance_squared(new));
            }
        }
        for _ in 0..ROUNDS {
            let mut sums = vec![(Vec3::ZERO, 0.0); colors];
            for &(color, weight) in &seen {
                let sum = &mut sums[palette.nearest(color)];
                *sum = (sum.0 + weight * color, sum.1 + weight);
            }
            for (color, (sum, weight)) in palette.0.iter_mut().zip(sums).filter(|(_, sum)| sum.1 > 0.0) {
                *color = (sum / weight).round();
            }
        }
        palette
    }
}

impl Palette {
    pub fn nearest(&self, color: Vec3) -> usize {
        (0..self.0.len()).min_by_key(|&index| self.0[index].distance_squared(color) as u32).unwrap_or(0)
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|color| color.to_array().map(|level| level as u8)).collect()
    }
}

pub(super) fn point(color: Rgb) -> Vec3 {
    color.map(f32::from).into()
}
