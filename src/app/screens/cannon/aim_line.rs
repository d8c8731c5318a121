//! The line of aim: the start of the ball's own arc, longer for a faster shot.

use crate::app::paint::{Color, Vec2, mix, vec2};
use crate::app::ui::Ui;
use crate::app::view::{BARREL_M, Camera, place};
use crate::config::CannonConfig;
use crate::flight::TICK_S;
use crate::modes::cannon::{Aim, CannonGame, metres};
use crate::physics::lerp;

/// The line ends before gravity has pulled the ball this far down, in feet, so that it never gives away the fall.
const MAX_DROP_FT: f64 = 55.0;
/// The distance between two dots of the line, in points.
const DOT_GAP: f32 = 10.0;
/// The number of iterations that correct the aim for the line's curve, so that the line ends under the mouse.
const CORRECTIONS: usize = 6;

pub(super) struct AimLine<'a> {
    pub cannon: &'a CannonConfig,
    camera: Camera,
    pivot: Vec2,
    /// How long the line would be with no gravity or air, at the lowest speed and at the highest, in points.
    lengths: [f32; 2],
}

impl<'a> AimLine<'a> {
    pub fn new(game: &CannonGame, cannon: &'a CannonConfig, camera: &Camera) -> Self {
        let pivot = camera.at(place(game.pivot().x, game.pivot().y));
        let shortest = BARREL_M * camera.zoom + 40.0;
        let longest = (pivot.y - 20.0).min(0.6 * camera.size.x).max(shortest + 150.0);
        Self { cannon, camera: *camera, pivot, lengths: [shortest, longest] }
    }

    /// The aim's speed as a fraction, from 0 at the lowest speed to 1 at the highest.
    pub fn power(&self, aim: Aim) -> f32 {
        ((aim.speed - self.cannon.min_speed) / (self.cannon.max_speed - self.cannon.min_speed)) as f32
    }

    /// The aim whose line ends at `tip`, as nearly as the gun's limits allow.
    pub fn aim_at(&self, game: &CannonGame, tip: Vec2) -> Aim {
        (0..CORRECTIONS).fold(self.straight_at(tip), |aim, _| {
            let straight = self.pivot + Vec2::from_angle(-aim.angle.to_radians() as f32) * self.length(aim);
            let curved = self.points(game, aim).last().unwrap_or(straight);
            self.straight_at(tip + straight - curved)
        })
    }

    pub fn draw(&self, ui: &mut Ui, game: &CannonGame) {
        let muzzle = BARREL_M * self.camera.zoom;
        let (mut tip, mut way, mut to_next_dot) = (self.pivot, Vec2::X, muzzle + 0.6 * DOT_GAP);
        for point in self.points(game, game.aim()).skip(1) {
            way = (point - tip).normalize_or(way);
            to_next_dot -= point.distance(tip);
            tip = point;
            while to_next_dot <= 0.0 {
                ui.disc(tip + way * to_next_dot, 2.8, Color::PANEL.fade(0.55));
                ui.disc(tip + way * to_next_dot, 1.7, Color::TEXT);
                to_next_dot += DOT_GAP;
            }
        }
        ui.pointer(tip, way, 9.5, Color::PANEL.fade(0.55));
        ui.pointer(tip, way, 7.0, Color::TEXT);
    }

    /// The points of the line on the screen, from the gun's pivot to the tip.
    fn points(&self, game: &CannonGame, aim: Aim) -> impl Iterator<Item = Vec2> {
        let seconds = f64::from(self.length(aim) / self.camera.zoom) / metres(aim.speed);
        let seconds = seconds.min((2.0 * MAX_DROP_FT / self.cannon.gravity).sqrt());
        let arc = game.free_arc(aim).take((seconds / TICK_S) as usize + 1);
        arc.map(|point| self.camera.at(place(point.x, point.y)))
    }

    fn length(&self, aim: Aim) -> f32 {
        mix(self.lengths[0], self.lengths[1], self.power(aim))
    }

    /// The aim whose line would end at `tip` if the line were straight.
    fn straight_at(&self, tip: Vec2) -> Aim {
        let line = (tip - self.pivot) * vec2(1.0, -1.0);
        let power = f64::from((line.length() - self.lengths[0]) / (self.lengths[1] - self.lengths[0]));
        let speed = lerp(self.cannon.min_speed, self.cannon.max_speed, power);
        Aim { angle: line.to_angle().to_degrees().into(), speed }.clamped(self.cannon)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::view::CannonView;
    use crate::config::Config;
    use crate::files::Settings;
    use crate::modes::cannon::Mode;

    /// Calls `check` for slow and fast shots, flat and steep, with air and without.
    fn for_each_shot(check: impl Fn(&AimLine, &CannonGame)) {
        let (config, size) = (Config::default(), vec2(1280.0, 720.0));
        let mut game = CannonGame::new(&config, 1, Mode::Practice);
        let mut view = CannonView::new(&game);
        view.frame(None, &Settings::default(), size, f32::INFINITY);
        let line = AimLine::new(&game, &config.cannon, &view.camera(size));
        for (angle, speed) in
            [(35.0, 60.0), (35.0, 98.0), (0.0, 150.0), (75.0, 200.0), (20.0, 340.0)].repeat(2)
        {
            game.switch_air();
            game.set_aim(Aim { angle, speed });
            assert!(game.fire());
            while game.step().is_none() {}
            check(&line, &game);
        }
    }

    #[test]
    fn the_ball_comes_out_of_the_mouth_and_flies_along_the_line() {
        const MOUTH_RADIUS_M: f32 = 2.9;
        for_each_shot(|line, game| {
            let flown: Vec<_> = game.shots().last().unwrap().arc.iter().map(|at| place(at.x, at.y)).collect();
            let drawn: Vec<_> = line.points(game, game.aim()).collect();
            assert!(drawn.len() > 100 && drawn.len() < flown.len());
            assert!(drawn.iter().zip(&flown).all(|(dot, &ball)| dot.distance(line.camera.at(ball)) < 0.01));

            let axis = Vec2::from_angle(game.aim().angle.to_radians() as f32);
            let out = flown.iter().map(|&ball| ball - flown[0]).find(|out| out.length() >= BARREL_M).unwrap();
            assert!(axis.perp_dot(out).abs() < MOUTH_RADIUS_M, "{:?} leaves at {out}", game.aim());
        });
    }

    #[test]
    fn the_line_ends_under_the_mouse() {
        for_each_shot(|line, game| {
            let tip = |aim| line.points(game, aim).last().unwrap();
            let mouse = tip(game.aim());
            assert!(tip(line.aim_at(game, mouse)).distance(mouse) < 3.0, "{:?}", game.aim());
        });
    }
}
