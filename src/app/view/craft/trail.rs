//! The ribbon of light that a fast craft leaves, which shows its speed and the line that it has taken.

use std::collections::VecDeque;

use crate::app::paint::{Canvas, Color, Vec2, ease};
use crate::app::view::fleet::CraftBody;
use crate::app::view::frame::Frame;

/// How long the trail lasts, and the time between two of its points, in seconds.
const LASTS_S: f32 = 1.3;
const POINT_S: f32 = 0.04;
/// The trail fades in between these speeds, in spans of the craft per second.
const SPEEDS: [f32; 2] = [1.1, 3.0];

/// The points of the trail, newest first.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail(VecDeque<TrailPoint>);

#[derive(Clone, Copy, Debug)]
struct TrailPoint {
    at: Vec2,
    /// The unit vector across the trail.
    across: Vec2,
    strength: f32,
    age: f32,
}

impl Trail {
    /// Ages the trail by `dt` seconds, and lengthens it if the craft is moving at `velocity`.
    pub fn update(&mut self, body: &CraftBody, velocity: Vec2, dt: f32) {
        self.0.iter_mut().for_each(|point| point.age += dt);
        self.0.retain(|point| point.age < LASTS_S);
        // The newest point rides with the craft until it is far enough from the one before.
        if self.0.get(1).is_some_and(|before| before.age < POINT_S + dt) {
            self.0.pop_front();
        }
        let strength = ease(SPEEDS[0], SPEEDS[1], velocity.length() / body.span());
        self.0.push_front(TrailPoint {
            at: body.at,
            across: velocity.normalize_or_zero().perp(),
            strength,
            age: 0.0,
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, body: &CraftBody) {
        if self.0.iter().all(|point| point.strength == 0.0) {
            return;
        }
        let glow = frame.palette.sun.mix(Color::hex(0x8cb4ff), 0.5 * frame.palette.darkness);
        canvas.strip(self.0.len(), |index| {
            let TrailPoint { at, across, strength, age } = self.0[index];
            let left = 1.0 - age / LASTS_S;
            let half = (0.2 * body.size.min_element() * left).max(1.0 / frame.camera.zoom);
            let (edge, core) =
                (glow.fade(0.24 * strength * left), Color::WHITE.fade(0.6 * strength * left * left));
            [(-1.0, Color::CLEAR), (-0.3, edge), (0.0, core), (0.3, edge), (1.0, Color::CLEAR)]
                .map(|(side, color)| (frame.camera.at(at + across * side * half), color))
        });
    }
}
