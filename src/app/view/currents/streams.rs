//! Draws moving air as wavy ribbons and curling lines. They thin out raggedly towards the rim of the current, so that its
//! box never shows.

use std::f32::consts::{PI, TAU};

use super::Flow;
use crate::app::paint::{Canvas, Color, Sprite, Vec2, ease, mix, vec2};
use crate::app::view::frame::Frame;
use crate::app::view::random::{jitter, scatter};

/// The numbers of ribbons and of lines in a current, at the highest quality.
const RIBBONS: f32 = 11.0;
const LINES: f32 = 26.0;
/// The number of points along a ribbon or a line.
const POINTS: usize = 18;
const MIST_PUFFS: f32 = 24.0;
/// How much of its wind a current shows while it rests, so that the player knows where it will blow.
const RESTING: f32 = 0.22;

impl Flow<'_> {
    /// The point of a streamline that is `along` the flow, from 0 to 1. The lines bow outwards in the middle, and wave.
    fn streamline(&self, along: f32, across: f32) -> Vec2 {
        let (length, width) = self.reach();
        let waves = (length / width).clamp(1.0, 3.0);
        let sway = 0.13 * (TAU * waves * along + 2.0 * across - 0.25 * self.travel / width).sin();
        self.along(along, across * mix(0.6, 0.92, (PI * along).sin().abs()) + sway)
    }

    /// How strongly a streamline shows at a point of it. Those near the rim begin later and end sooner.
    fn density(&self, along: f32, across: f32) -> f32 {
        let rim = (2.0 * along - 1.0).abs().powi(3) + 0.5 * across.abs().powi(3);
        ease(1.15, 0.55, rim) * mix(RESTING, 1.0, self.strength.max(0.4 * self.warning))
    }

    /// Draws broad, soft ribbons of cloud or dust that stream through the current.
    pub(super) fn draw_streams(&self, canvas: &mut Canvas, frame: &Frame) {
        let width = self.reach().1;
        for number in 0..(RIBBONS * self.detail).ceil() as usize {
            let (across, head) =
                (2.0 * (0.382 * number as f32 + 0.1).fract() - 1.0, 1.6 * self.progress(number));
            let half = self.direction.perp() * width * mix(0.08, 0.2, scatter(number, 54));
            canvas.strip(POINTS, |step| {
                let back = step as f32 / (POINTS - 1) as f32;
                let along = (head - 0.6 * back).clamp(0.0, 1.0);
                let (at, swell) = (self.streamline(along, across), (PI * back).sin());
                let color = self
                    .color
                    .fade(0.2 * swell * self.density(along, across) * ease(0.5, 0.42, (along - 0.5).abs()));
                [(-1.0, Color::CLEAR), (0.2, color), (1.0, Color::CLEAR)]
                    .map(|(side, color)| (frame.camera.at(at + half * side * swell), color))
            });
        }
    }

    /// Draws thin lines that race along the flow. Some end in a curl, as a gust does in a drawing.
    pub(super) fn draw_wind_lines(&self, canvas: &mut Canvas, frame: &Frame) {
        let ((length, width), zoom) = (self.reach(), frame.camera.zoom);
        let count = LINES * self.detail * mix(0.4, 1.0, ease(30.0, 160.0, width * zoom));
        let (trail, curl) = ((75.0 / (length * zoom)).min(0.4), (10.0 / zoom).min(0.25 * width));
        for number in 200..200 + count.ceil() as usize {
            let (across, head) = (jitter(number, 55), self.progress(number));
            let opacity = self.density(head, across)
                * ease(0.5, 0.38, (head - 0.5).abs())
                * mix(0.4, 0.75, scatter(number, 56));
            canvas.stroke(POINTS, 1.4, |step| {
                let back = step as f32 / (POINTS - 1) as f32;
                let turn = if number % 3 == 0 { 13.0 * (0.4 - back).max(0.0) } else { 0.0 };
                let along = head - trail * if turn > 0.0 { 0.4 } else { back };
                let loop_radius = curl * (1.0 - 0.08 * turn);
                let curled =
                    vec2(loop_radius * turn.sin(), (curl - loop_radius * turn.cos()) * across.signum());
                let at = self.streamline(along, across) + self.direction.rotate(curled);
                (frame.camera.at(at), self.color.fade(opacity * (1.0 - back) * ease(0.0, 0.1, back)))
            });
        }
    }

    /// Draws thick, still air as a bank of mist.
    pub(super) fn draw_mist(&self, canvas: &mut Canvas, frame: &Frame) {
        let radii = 0.45 * self.half * frame.camera.zoom;
        for number in 0..(MIST_PUFFS * self.detail).ceil() as usize {
            let turn = 2.4 * number as f32 + 0.05 * frame.time * jitter(number, 57);
            let at = self.centre + 0.7 * self.half * Vec2::from_angle(turn) * scatter(number, 58).sqrt();
            let color = self.color.fade(0.07 * mix(RESTING, 1.0, self.strength));
            canvas.sprite(Sprite::Puff(number), frame.camera.at(at), radii, color, color);
        }
    }
}
