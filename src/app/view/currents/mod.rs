//! Draws the air currents, showing where and which way they blow. It keeps no state: everything depends on the clock.

mod plume;

use super::frame::{Frame, Landscape};
use super::place;
use super::random::{jitter, scatter};
use crate::app::paint::{Canvas, Color, Sprite, Vec2, ease, mix, vec2};
use crate::config::CurrentConfig;
use crate::geometry::point;

/// How long the warning shows before a current blows, in seconds.
const WARNING_S: f32 = 1.4;
/// The approximate budget of streaks and puffs, shared among all the visible currents.
const MAX_MOTES: f32 = 700.0;
/// How far from its box a current can be heard, in metres.
const EARSHOT_M: f32 = 70.0;

/// A current in one frame.
struct Flow<'a> {
    config: &'a CurrentConfig,
    centre: Vec2,
    /// Half the size of the current's box, in metres.
    half: Vec2,
    /// The direction of the flow, as a unit vector.
    direction: Vec2,
    /// How far the air appears to have moved, in metres. It is slowed in a small box, so that the eye can follow it.
    travel: f32,
    /// How hard the current is blowing, from 0 to 1.
    strength: f32,
    warning: f32,
    color: Color,
    /// The fraction of the current's streaks and puffs to draw, given the quality and the budget.
    detail: f32,
}

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame) {
    let camera = &frame.camera;
    let is_seen = |current: &&CurrentConfig| {
        let reach = place(current.width, current.height) * camera.zoom + camera.size;
        (camera.at(place(current.x, current.y)) - camera.size / 2.0).abs().cmple(reach / 2.0).all()
    };
    let seen = || frame.world.config().currents.iter().filter(is_seen);
    let detail = mix(0.4, 1.0, frame.detail) * (MAX_MOTES / 200.0 / seen().count().max(1) as f32).min(1.0);
    for flow in seen().map(|current| Flow::new(frame, current, detail)) {
        flow.draw_haze(canvas, frame);
        if flow.config.vx != 0.0 || flow.config.vy != 0.0 {
            flow.draw_plume(canvas, frame);
            flow.draw_streaks(canvas, frame);
            flow.draw_warning(canvas, frame);
        }
    }
}

/// How loud the currents are at a place, from 0 to 1.
pub(super) fn loudness(currents: &[CurrentConfig], at: Vec2, clock: f64) -> f32 {
    let heard = |current: &CurrentConfig| {
        let outside = (at - place(current.x, current.y)).abs() - place(current.width, current.height) / 2.0;
        let force = mix(0.5, 1.0, ease(0.0, 25.0, place(current.vx, current.vy).length()));
        let level = (current.strength(clock) as f32).max(0.3 * warning(current, clock));
        force * level * ease(EARSHOT_M, 0.0, outside.max(Vec2::ZERO).length()).powi(2)
    };
    currents.iter().map(heard).fold(0.0, f32::max)
}

/// The strength of the warning, from 0 to 1. It rises just before the current blows, and fades as the current builds.
fn warning(current: &CurrentConfig, clock: f64) -> f32 {
    match current.starts_in(clock) {
        Some(wait) => ease(0.0, 0.3, WARNING_S.min(current.period as f32 / 2.0) - wait as f32),
        None if current.period > 0.0 && clock.rem_euclid(current.period) < current.period / 4.0 => {
            1.0 - current.strength(clock) as f32
        }
        None => 0.0,
    }
}

impl<'a> Flow<'a> {
    fn new(frame: &Frame, config: &'a CurrentConfig, detail: f32) -> Self {
        let (velocity, half) = (place(config.vx, config.vy), place(config.width, config.height) / 2.0);
        let direction = velocity.normalize_or(Vec2::Y);
        let speed = (1.6 * velocity.length()).clamp(4.0, 90.0).min(4.0 * half.dot(direction.abs()));
        Self {
            config,
            centre: place(config.x, config.y),
            half: half.max(Vec2::splat(0.01)),
            direction,
            travel: speed * frame.clock as f32,
            strength: config.strength(frame.clock) as f32,
            warning: warning(config, frame.clock),
            color: match frame.palette.landscape {
                Landscape::Coast => frame.palette.lit,
                Landscape::Moon => Color::hex(0xd2d0dc),
                Landscape::Mars => Color::hex(0xffdcaa),
                Landscape::Ice => Color::hex(0xd4f0ff),
            },
            detail,
        }
    }

    /// The fraction of the current's strength that applies at a position, according to the rules.
    fn fraction(&self, at: Vec2) -> f32 {
        self.config.fraction_at(point(at.x.into(), at.y.into())) as f32
    }

    /// Draws a haze over the box, which stays faintly visible while the current is off.
    fn draw_haze(&self, canvas: &mut Canvas, frame: &Frame) {
        const ACROSS: [f32; 6] = [-1.0, -0.88, -0.66, 0.66, 0.88, 1.0];
        const EDGE_FADE: [f32; 6] = [0.0, 0.55, 1.0, 1.0, 0.55, 0.0];
        let opacity = 0.04 + 0.05 * self.strength.max(self.warning);
        canvas.grid(6, 6, |column, row| {
            let offset = vec2(ACROSS[column], ACROSS[row]);
            let upstream = 1.0 - 0.55 * offset.dot(self.direction) / self.direction.abs().element_sum();
            (
                frame.camera.at(self.centre + offset * self.half),
                self.color.fade(opacity * upstream * EDGE_FADE[column] * EDGE_FADE[row]),
            )
        });
    }

    /// Draws streaks throughout the box while the current blows, and drifting specks while it is off.
    fn draw_streaks(&self, canvas: &mut Canvas, frame: &Frame) {
        let camera = &frame.camera;
        let count = (self.half.element_product().sqrt() * 3.0).clamp(16.0, 110.0) * self.detail;
        let longest = (0.16 * self.half.dot(self.direction.abs())).min(9.0);
        let facing = self.direction * vec2(1.0, -1.0);
        for number in 0..count.ceil() as usize {
            let start = vec2(jitter(number, 50), jitter(number, 51)) * self.half;
            let speed_factor = mix(0.7, 1.3, scatter(number, 52));
            let after = |gone: f32| {
                self.centre + (start + self.direction * gone * speed_factor).rem_euclid(2.0 * self.half)
                    - self.half
            };
            if self.strength > 0.0 {
                let (at, length) = (after(self.travel), longest * speed_factor);
                let inside = self
                    .fraction(at + self.direction * length)
                    .min(self.fraction(at - self.direction * length));
                let color =
                    self.color.fade(0.6 * self.strength * inside * mix(0.35, 1.0, scatter(number, 53)));
                canvas.turned(Sprite::Blur, camera.at(at), vec2(length * camera.zoom, 1.5), facing, color);
            }
            if self.strength < 1.0 {
                let at = after(0.8 * frame.clock as f32);
                let color = self.color.fade(0.55 * (1.0 - self.strength) * self.fraction(at));
                canvas.blur(camera.at(at), Vec2::splat(2.0 * speed_factor), color);
            }
        }
    }

    /// Draws chevrons that point the way that the current is about to blow.
    fn draw_warning(&self, canvas: &mut Canvas, frame: &Frame) {
        const CHEVRONS: usize = 4;
        if self.warning == 0.0 {
            return;
        }
        let (length, width) = self.reach();
        let size = (0.45 * width.min(length)).min(16.0 / frame.camera.zoom);
        for number in 0..CHEVRONS {
            let along = (number as f32 + 0.5) / CHEVRONS as f32;
            let tip = self.centre + self.direction * length * mix(-0.8, 0.9, along);
            let wing = |side: f32| tip + (self.direction.perp() * side - 0.7 * self.direction) * size;
            let pulse = 0.65 + 0.35 * (9.0 * frame.clock as f32 - 5.0 * along).sin();
            let points = [wing(-1.0), tip, wing(1.0)].map(|at| frame.camera.at(at));
            canvas.path(&points, 4.6, Color::PANEL.fade(0.3 * self.warning));
            canvas.path(&points, 2.4, Color::ATTENTION.fade(self.warning * pulse));
        }
    }

    /// The distances from the centre of the box to its edge, along the flow and across it, in metres.
    fn reach(&self) -> (f32, f32) {
        let to_edge = |way: Vec2| (self.half / way.abs().max(Vec2::splat(1e-6))).min_element();
        (to_edge(self.direction), to_edge(self.direction.perp()))
    }
}
