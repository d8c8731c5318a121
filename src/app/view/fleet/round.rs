//! Draws a craft's surfaces of revolution: tanks, hulls, cabins and nozzles.

use super::body::{Spot, to_vec2};
use super::pen::{FRONT, Pen};
use super::{CARBON, SLATE};
use crate::app::paint::{Color, Vec2, ease, vec2};

/// The positions at which the shading is sampled, from -1 at the left edge to 1 at the right.
const AROUND: [f32; 9] = [-1.0, -0.88, -0.62, -0.3, 0.0, 0.3, 0.62, 0.88, 1.0];

#[derive(Clone, Copy)]
pub(super) enum Finish {
    Matt(Color),
    /// Polished metal, which reflects the sky in long streaks.
    Polished(Color),
}

impl Pen<'_> {
    /// Draws a barrel around an upright axis at `x`. `profile` lists pairs of radius and height from the bottom up.
    pub(super) fn barrel(&mut self, x: i32, profile: &[Spot], finish: Finish) {
        let profile: Vec<_> = profile.iter().copied().map(to_vec2).collect();
        self.revolve(x as f32, &profile, 0.0, finish);
    }

    /// Draws the part of a sphere between two heights, from -1 at its bottom to 1 at its top. A band that stops short
    /// of the top curves downward, so that it looks round.
    pub(super) fn ball(&mut self, height: i32, radius: f32, [from, to]: [f32; 2], paint: Color) {
        let rings = 2 + (8.0 * (to - from)) as usize;
        let ring = |index: usize| {
            let angle = from.asin() + (to.asin() - from.asin()) * index as f32 / (rings - 1) as f32;
            vec2(0.0, height as f32) + Vec2::from_angle(angle) * radius
        };
        let bow = if to < 1.0 { 0.16 } else { 0.0 };
        self.revolve(0.0, &(0..rings).map(ring).collect::<Vec<_>>(), bow, Finish::Matt(paint));
    }

    /// Draws an engine's bell nozzle, with the centre of its mouth at the given spot.
    pub(super) fn bell(&mut self, [x, y]: Spot, radius: i32, length: i32) {
        let (wide, low, length) = (radius as f32, y as f32, length as f32);
        let profile = [(1.0, 0.0), (0.9, 0.35), (0.7, 0.72), (0.45, 1.0)]
            .map(|(girth, up)| vec2(girth * wide, low + up * length));
        self.revolve(x as f32, &profile, 0.0, Finish::Polished(SLATE.shade(1.5)));
    }

    /// Draws the jagged edge where a hull of `radius` is torn at `height`. `outward` is 1 for up and -1 for down.
    pub(super) fn tear(&mut self, radius: i32, height: i32, outward: i32) {
        for tooth in 0..4 {
            let (left, jag) = (radius * (tooth - 2) / 2, (height + 5 * tooth) % 4);
            let tip = [left + radius * (1 + jag) / 10, height + outward * (2 + jag)];
            let paint = CARBON.mix(Color::FLAME, 0.06 * jag as f32);
            let root = height - outward;
            self.plate(&[[left, root], tip, [left + radius / 2, root]], paint, FRONT);
        }
    }

    fn revolve(&mut self, x: f32, profile: &[Vec2], bow: f32, finish: Finish) {
        let (rings, last) = (profile.len(), AROUND.len() - 1);
        let mut points = Vec::with_capacity(rings * AROUND.len());
        for (index, ring) in profile.iter().enumerate() {
            let rise =
                (profile[(index + 1).min(rings - 1)] - profile[index.saturating_sub(1)]) * self.body.size;
            let outward = -rise.perp().normalize_or(Vec2::NEG_X);
            points.extend(AROUND.map(|around| {
                let spot = vec2(x + around * ring.x, ring.y - bow * ring.x * (1.0 - around * around).sqrt());
                (self.at(spot), self.finished(finish, vec2(around * outward.x, outward.y), spot))
            }));
        }
        let point = |ring: usize, column: usize| points[ring * AROUND.len() + column];
        self.canvas.grid(rings, AROUND.len(), point);
        // A grid is not feathered, so its edges are smoothed by a thin line in its own colours.
        let rim: Vec<_> = ((0..last).map(|column| point(0, column)))
            .chain((0..rings - 1).map(|ring| point(ring, last)))
            .chain((1..=last).rev().map(|column| point(rings - 1, column)))
            .chain((0..rings).rev().map(|ring| point(ring, 0)))
            .collect();
        self.canvas.stroke(rim.len(), self.canvas.pixel(), |index| rim[index]);
    }

    fn finished(&self, finish: Finish, facing: Vec2, spot: Vec2) -> Color {
        match finish {
            Finish::Matt(paint) => self.lit(paint, facing, spot),
            Finish::Polished(paint) => {
                let off = facing.x - 0.45 * self.sun.x;
                let streaks = 0.62 + 0.55 * ease(0.42, 0.0, off.abs()) + 0.4 * ease(0.7, 1.0, facing.x.abs());
                let sky = self.frame.palette.sky[3].light(0.22 * facing.x.abs());
                self.lit(paint.shade(streaks), facing, spot) + sky * paint
            }
        }
    }
}
