//! What the gunner reads: the aim, the shots left, the ball in flight, the round and the keys.

use super::aim_control::AimLine;
use super::arcs::air_color;
use super::{Cannon, NEXT_ROUND, PAUSE};
use crate::app::context::Context;
use crate::app::input::Button;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::screens::hud;
use crate::app::view::Camera;
use crate::app::widgets::{Hint, MARGIN, Ui, thousands};
use crate::cannon::trajectory::Ball;
use crate::cannon::{Aim, Game, Mode, Round};

const PANEL: Rect = Rect::new(MARGIN, MARGIN, 236.0, 156.0);
const TAG: Vec2 = vec2(176.0, 50.0);
/// The room that the heading takes in the top right corner.
const HEADING: Vec2 = vec2(290.0, 100.0);

pub(super) fn briefing(game: &Game) -> &'static str {
    match game.mode() {
        Mode::Rounds => game.round().briefing(),
        Mode::Practice => "Fire at will. Each shot shows its arc both with air and without.",
    }
}

impl Cannon {
    pub(super) fn draw_instruments(&self, ui: &mut Ui, camera: &Camera, context: &Context) {
        let (game, round) = (&self.game, self.game.round());
        let aim_line = AimLine::new(game, &self.config.cannon, camera);
        if self.menu.is_none() {
            draw_aim_line(ui, &aim_line, game.aim());
        }
        self.draw_panel(ui, &aim_line);
        let facts = format!("round {} of {}   seed {}", round.number(), Round::ALL.len(), self.seed);
        let standing = match game.mode() {
            Mode::Rounds => format!("score {}   {}", thousands(game.score()), self.card.standing(context)),
            Mode::Practice => "practice: no score".into(),
        };
        hud::draw_heading(ui, round.name(), &[&facts, &standing]);
        if let Some((at, shot)) = self.view.ball.zip(game.shots().last()) {
            ui.faded(ease(0.25, 0.6, self.view.since_fired()), |ui| draw_tag(ui, camera, at, &shot.ball));
        }
    }

    fn draw_panel(&self, ui: &mut Ui, aim_line: &AimLine) {
        let (game, cannon, aim) = (&self.game, &self.config.cannon, self.game.aim());
        let (left, right) = (PANEL.x + 16.0, PANEL.right() - 16.0);
        ui.panel(PANEL, 0.72);
        let raised = ((aim.angle - Aim::MIN_ANGLE) / (Aim::MAX_ANGLE - Aim::MIN_ANGLE)) as f32;
        let dials = [
            ("ANGLE", aim.angle, cannon.angle_step, "°", raised),
            ("SPEED", aim.speed, cannon.speed_step, "ft/s", aim_line.power(aim)),
        ];
        let mut y = PANEL.y + 23.0;
        for (name, value, step, unit, share) in dials {
            let figure = if step.fract() == 0.0 { thousands(value) } else { format!("{value:.1}") };
            ui.text(name, vec2(left, y + 2.5), TextStyle::LABEL);
            ui.text(&figure, vec2(right - 30.0, y), TextStyle::HEADING.right());
            ui.text(
                unit,
                vec2(right - 24.0, y + if unit == "°" { -2.0 } else { 2.5 }),
                TextStyle::SMALL.sized(13.0),
            );
            ui.gauge(Rect::new(left, y + 15.0, right - left, 5.0), share, Color::ATTENTION);
            y += 42.0;
        }

        ui.text("AIR", vec2(left, y), TextStyle::LABEL);
        let air = if game.has_air() { format!("drag {} /s", cannon.drag) } else { "none".into() };
        ui.text_within(
            &air,
            vec2(right, y),
            160.0,
            TextStyle::STRONG.right().color(air_color(game.has_air())),
        );
        y += 27.0;
        ui.text("SHOTS", vec2(left, y), TextStyle::LABEL);
        let Some(shots_left) = game.shots_left() else {
            ui.text("no limit", vec2(right, y), TextStyle::STRONG.right());
            return;
        };
        let pitch = (145.0 / cannon.shots as f32).min(20.0);
        for shot in 0..cannon.shots {
            let at = vec2(right - (shot as f32 + 0.35) * pitch, y);
            if shot < shots_left {
                ui.disc(at, 0.35 * pitch, if shots_left == 1 { Color::UNSAFE } else { Color::TEXT });
            } else {
                ui.ring(at, Vec2::splat(0.32 * pitch), 1.0, Color::DIM.fade(0.6));
            }
        }
    }

    /// The briefing, until the first shot, and the keys.
    pub(super) fn draw_guidance(&self, ui: &mut Ui) {
        if self.game.shots().is_empty() {
            // Under the panels, in a window too narrow to fit between them.
            let line = vec2(ui.size.x / 2.0, if ui.size.x < 1150.0 { PANEL.bottom() + 34.0 } else { 46.0 });
            ui.prompt(Hint(&[], briefing(&self.game)), line);
            if self.game.round() == Round::Moored && !ui.input.on_pad {
                let mouse = "With the mouse: point to aim, farther for faster, and click to fire.";
                ui.pill(mouse, line + vec2(0.0, 38.0), TextStyle::SMALL.color(Color::TEXT));
            }
        }
        let fire = [if ui.input.on_pad { Button::Confirm } else { Button::Alternate }];
        let mut hints = vec![
            Hint(&[Button::Up, Button::Down], "angle"),
            Hint(&[Button::Left, Button::Right], "speed"),
            Hint(&fire, "fire"),
        ];
        if self.game.mode() == Mode::Practice {
            hints.extend([Hint(&[Button::SwitchAir], "air"), Hint(&[NEXT_ROUND], "next round")]);
        }
        hints.push(Hint(&[PAUSE], "pause"));
        ui.hints(&hints);
    }
}

/// A dotted line from the muzzle, as long as the shot is fast.
fn draw_aim_line(ui: &mut Ui, aim_line: &AimLine, aim: Aim) {
    let tip = aim_line.tip(aim);
    let (way, length) = ((tip - aim_line.pivot).normalize(), tip.distance(aim_line.pivot));
    let first = aim_line.lengths[0] - 20.0;
    for dot in 0..((length - first) / 10.0) as usize {
        let at = aim_line.pivot + way * (first + 10.0 * dot as f32);
        ui.disc(at, 2.6, Color::PANEL.fade(0.3));
        ui.disc(at, 1.7, Color::TEXT);
    }
    ui.pointer(tip, way, 9.5, Color::PANEL.fade(0.35));
    ui.pointer(tip, way, 7.0, Color::TEXT);
}

/// The figures that ride beside the ball, which is at `place` in the world.
fn draw_tag(ui: &mut Ui, camera: &Camera, place: Vec2, ball: &Ball) {
    let at = camera.at(place);
    if at.y < 0.0 {
        ui.pointer(vec2(at.x.min(ui.size.x - 12.0), 11.0), -Vec2::Y, 9.0, Color::ATTENTION);
    }
    let area @ Rect { x, y, .. } = tag_area(ui.size, camera, at);
    ui.rounded(area, 9.0, Color::PANEL.fade(0.78));
    let figures = [(ball.x, "ft out"), (ball.y, "ft up"), (ball.speed, "ft/s"), (ball.angle, "°")];
    for (index, (value, unit)) in figures.into_iter().enumerate() {
        let at = vec2(x + 50.0 + (index % 2) as f32 * 84.0, y + 15.0 + (index / 2) as f32 * 20.0);
        ui.text(&thousands(value), at, TextStyle::STRONG.sized(15.0).right());
        ui.text(unit, at + vec2(if unit == "°" { 2.0 } else { 5.0 }, 0.5), TextStyle::SMALL.sized(13.0));
    }
}

/// For a ball that is `at` a place in the picture.
pub(super) fn tag_area(size: Vec2, camera: &Camera, at: Vec2) -> Rect {
    let x = (at.x + 16.0).min(size.x - TAG.x - 8.0);
    // It slides under the panel and the heading, and stays above the boat.
    let under_panel = PANEL.bottom() * ease(PANEL.right() + 70.0, PANEL.right(), x);
    let under_heading = HEADING.y * ease(HEADING.x + 70.0, HEADING.x, size.x - x - TAG.x);
    let y =
        (at.y - TAG.y - 12.0).min(camera.waterline - TAG.y - 60.0).max(under_panel.max(under_heading) + 8.0);
    Rect::new(x, y, TAG.x, TAG.y)
}
