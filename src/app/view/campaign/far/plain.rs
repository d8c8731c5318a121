//! The distant plain, with its craters, cracks, swells and boulders.

use std::f32::consts::TAU;

use super::{DEPTH, REACH};
use crate::app::paint::{CachedMesh, Canvas, Color, MeshPoint, Vec2, ease, mix, vec2};
use crate::app::view::frame::Camera;
use crate::app::view::random::EffectRandom;

/// How far below the horizon each of a plain's four colours lies, in points.
const STOPS: [f32; 4] = [0.0, 36.0, 130.0, DEPTH];

pub(super) struct Plain(pub [Color; 4]);

impl Plain {
    pub fn color(&self, down: f32) -> Color {
        let band = STOPS[1..3].partition_point(|&stop| stop < down);
        self.0[band]
            .mix(self.0[band + 1], ((down - STOPS[band]) / (STOPS[band + 1] - STOPS[band])).clamp(0.0, 1.0))
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera, spread: f32) {
        canvas.grid(2, STOPS.len() + 1, |column, row| {
            let y = STOPS.get(row).map_or(camera.size.y.max(camera.horizon + DEPTH * spread), |down| {
                camera.horizon + down * spread
            });
            (vec2(column as f32 * camera.size.x, y), self.0[row.min(3)])
        });
    }

    pub fn craters(&self, random: &mut EffectRandom) -> CachedMesh {
        let mut mesh = CachedMesh::default();

        let mut craters: Vec<(Vec2, Vec2)> = Vec::new();
        for at in spots(230, random) {
            let radius = mix(0.45, 1.6, at.y / DEPTH) * mix(12.0, 150.0, random.fraction().powi(3));
            let radii = vec2(radius, radius * mix(0.11, 0.27, at.y / DEPTH));
            let is_clear = |&(other, size): &(Vec2, Vec2)| ((at - other) / (radii + size)).length() > 1.3;
            if at.y > 2.0 * radii.y + 4.0 && craters.iter().all(is_clear) {
                craters.push((at, radii));
                self.crater(&mut mesh, at, radii, random.around(TAU));
            }
        }
        for at in spots(210, random) {
            self.boulder(&mut mesh, at, mix(0.7, 3.4, at.y / DEPTH) * random.between(0.6, 1.3));
        }
        mesh
    }

    /// The long, rust-stained double ridges that cross Europa's ice.
    pub fn cracks(&self, random: &mut EffectRandom) -> CachedMesh {
        const POINTS: usize = 18;
        let mut mesh = CachedMesh::default();

        for start in spots(46, random) {
            let (noise, run) = (
                random.noise(),
                vec2(random.sign() * random.between(300.0, 800.0), random.between(0.3, 1.3)),
            );
            mesh.grid(POINTS, 4, |step, row| {
                let along = step as f32 / (POINTS - 1) as f32;
                let down = start.y
                    * (1.0 + run.y * (along - 0.5) + 0.07 * noise.fractal(f64::from(6.0 * along), 2) as f32);
                let width = mix(0.6, 3.2, down / DEPTH);
                let ground = self.color(down);
                let color =
                    [Color::CLEAR, ground.mix(Color::hex(0x5a3c58), 0.6), ground.shade(1.4), Color::CLEAR]
                        [row];
                let at = vec2(start.x + run.x * (along - 0.5), down + width * [-1.3, -0.5, 0.4, 1.6][row]);
                MeshPoint::matt(at, color.fade(ease(0.5, 0.3, (along - 0.5).abs())))
            });
        }
        mesh
    }

    /// Low swells in the ground, lighter or darker by up to `contrast`.
    pub fn swells(&self, contrast: f32, random: &mut EffectRandom) -> CachedMesh {
        let mut mesh = CachedMesh::default();
        for at in spots(110, random) {
            let radii =
                vec2(random.between(90.0, 330.0), random.between(2.0, 6.0)) * mix(0.45, 1.6, at.y / DEPTH);
            let color = self.color(at.y).shade(1.0 + random.around(contrast));
            mesh.grid(3, 3, |column, row| {
                let offset = vec2(column as f32 - 1.0, [-0.4, 0.0, 1.6][row]) * radii;
                MeshPoint::matt(at + offset, if column == 1 && row == 1 { color } else { Color::CLEAR })
            });
        }
        mesh
    }

    /// The sun is low on the right, so the bowl is dark but for its left wall.
    fn crater(&self, mesh: &mut CachedMesh, centre: Vec2, radii: Vec2, turn: f32) {
        let ground = self.color(centre.y);
        let (lit, dark) = (ground.mix(Color::hex(0xe4e2ea), 0.5), ground.mix(Color::hex(0x191d40), 0.68));
        let sides = (7.0 + 0.18 * radii.x).min(26.0) as usize;
        let around = |step: usize| {
            let angle = TAU * step as f32 / sides as f32;
            Vec2::from_angle(angle)
                * (1.0 + 0.035 * (3.0 * angle + turn).sin() + 0.025 * (7.0 * angle - turn).sin())
        };
        let lip = vec2(0.0, -0.3 * radii.y);
        mesh.grid(sides + 1, 4, |step, ring| {
            let side = around(step);
            let outside = ground.mix(if side.x > -0.2 { lit } else { dark }, (side.x + 0.2).abs().min(1.0));
            let inside = ground.mix(lit, ease(0.5, -0.8, side.x));
            let apron = vec2(if side.x < 0.0 { 2.1 } else { 1.5 }, 1.45);
            match ring {
                0 => MeshPoint::matt(centre + side * radii * apron, Color::CLEAR),
                1 => MeshPoint::matt(centre + lip + side * (radii + 1.0), outside),
                2 => MeshPoint::matt(centre + lip + side * radii, inside.mix(lit, 0.5)),
                _ => MeshPoint::matt(centre, ground),
            }
        });
        let (middle, shadow) = (centre + lip + radii * vec2(0.15, 0.05), radii * vec2(0.82, 0.85));
        mesh.grid(sides + 1, 3, |step, ring| {
            let reach =
                [shadow + vec2(1.2, 0.6), (shadow - vec2(1.2, 0.6)).max(Vec2::ZERO), Vec2::ZERO][ring];
            MeshPoint::matt(middle + around(step) * reach, if ring == 0 { Color::CLEAR } else { dark })
        });
    }

    fn boulder(&self, mesh: &mut CachedMesh, foot: Vec2, size: f32) {
        let ground = self.color(foot.y);
        let (lit, dark) = (ground.mix(Color::WHITE, 0.45), ground.shade(0.55));
        let at = |x: f32, y: f32, color: Color| MeshPoint::matt(foot + vec2(x, y) * size, color);
        mesh.polygon([at(0.0, 0.3, dark), at(-8.0, 0.0, Color::CLEAR), at(0.0, -0.5, dark)]);
        mesh.polygon([at(-1.0, 0.0, dark), at(-0.5, -0.9, dark), at(0.2, -1.1, dark), at(0.3, 0.2, dark)]);
        mesh.polygon([at(0.2, -1.1, lit), at(0.9, -0.6, lit), at(1.1, 0.1, lit), at(0.3, 0.2, lit)]);
    }
}

/// Returns random positions on the plain from left to right, more of them near the horizon.
fn spots(count: usize, random: &mut EffectRandom) -> Vec<Vec2> {
    let spot = |number: usize| {
        vec2(
            mix(-REACH, REACH, (number as f32 + random.fraction()) / count as f32),
            mix(5.0, DEPTH, random.fraction().powf(1.7)),
        )
    };
    (0..count).map(spot).collect()
}
