//! Draws the air currents, showing where and which way they blow. It keeps no state: everything depends on the clock.

mod plume;
mod streams;

use super::frame::{Frame, Landscape};
use super::place;
use crate::app::paint::{Canvas, Color, Vec2, ease, mix};
use crate::config::CurrentConfig;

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
        if flow.config.vx == 0.0 && flow.config.vy == 0.0 {
            flow.draw_mist(canvas, frame);
        } else {
            flow.draw_plume(canvas, frame);
            flow.draw_wind_lines(canvas, frame);
            flow.draw_chevrons(canvas, frame);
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
                Landscape::Mars => Color::hex(0xffc894) * frame.palette.lit,
                Landscape::Ice => Color::hex(0xd4f0ff),
            },
            detail,
        }
    }

    /// Draws chevrons that point the way that the current blows. They flash amber just before it starts.
    fn draw_chevrons(&self, canvas: &mut Canvas, frame: &Frame) {
        const CHEVRONS: usize = 4;
        let opacity = self.warning.max(0.8 * self.strength);
        if opacity == 0.0 {
            return;
        }
        let (length, width) = self.reach();
        let size = (0.45 * width.min(length)).min(mix(13.0, 17.0, self.warning) / frame.camera.zoom);
        for number in 0..CHEVRONS {
            let along = (number as f32 + 0.5) / CHEVRONS as f32;
            let tip = self.centre + self.direction * length * mix(-0.8, 0.9, along);
            let wing = |side: f32| tip + (self.direction.perp() * side - 0.7 * self.direction) * size;
            let pulse = 1.0 - 0.2 * self.warning
                + 0.2 * self.warning * (9.0 * frame.clock as f32 - 5.0 * along).sin();
            let points = [wing(-1.0), tip, wing(1.0)].map(|at| frame.camera.at(at));
            canvas.path(&points, 5.8, Color::PANEL.fade(0.55 * opacity));
            canvas.path(&points, 3.2, Color::WHITE.mix(Color::ATTENTION, self.warning).fade(opacity * pulse));
        }
    }

    /// The distances from the centre of the box to its edge, along the flow and across it, in metres.
    fn reach(&self) -> (f32, f32) {
        let to_edge = |way: Vec2| (self.half / way.abs().max(Vec2::splat(1e-6))).min_element();
        (to_edge(self.direction), to_edge(self.direction.perp()))
    }
}
