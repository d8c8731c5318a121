//! What the gunner reads: the aim, the shots left, the ball in flight, the round and the keys.

use super::aim_line::AimLine;
use super::arcs::air_color;
use super::{Cannon, NEXT_ROUND, PAUSE, units};
use crate::app::input::Button;
use crate::app::paint::{Color, Rect, TextStyle, Vec2, ease, vec2};
use crate::app::screens::hud::{self, Banner};
use crate::app::ui::{Block, Hint, MARGIN, Stack, Ui, Unit, centred, thousands};
use crate::app::view::Camera;
use crate::files::Records;
use crate::modes::cannon::trajectory::Ball;
use crate::modes::cannon::{Aim, CannonGame, Mode, Round, metres};

const PANEL_WIDTH: f32 = 236.0;
const TAG: Vec2 = vec2(186.0, 50.0);
/// The size of the heading in the top right corner, in points.
const HEADING: Vec2 = vec2(290.0, 100.0);

pub(super) fn briefing(game: &CannonGame) -> &'static str {
    match game.mode() {
        Mode::Rounds => game.round().briefing(),
        Mode::Practice => "Fire at will, and see how each shot would fly with and without air.",
    }
}

impl Cannon {
    pub(super) fn draw_instruments(&self, ui: &mut Ui, camera: &Camera, records: &Records) {
        let (game, round) = (&self.game, self.game.round());
        let aim_line = AimLine::new(game, &self.config.cannon, camera);
        if self.menu.is_none() {
            aim_line.draw(ui, game);
        }
        let panel = self.draw_panel(ui, &aim_line);
        if self.menu.is_none() && game.shots().is_empty() {
            let banner = Banner::new().prompt(ui, Hint(&[], briefing(game)));
            let mouse = "Or aim with the mouse and click to fire. Point farther away for more speed.";
            let explains_mouse = round == Round::Moored && !ui.input.on_pad;
            if explains_mouse { banner.pill(ui, mouse, TextStyle::SMALL.color(Color::TEXT)) } else { banner }
                .draw(ui);
        }
        let seed = if self.is_paused() { format!("   game no. {}", self.seed) } else { String::new() };
        let facts = format!("round {} of {}{seed}", round.number(), Round::ALL.len());
        let standing = match game.mode() {
            Mode::Rounds => {
                format!("score {}   {}", thousands(game.score()), self.scorecard.standing(records))
            }
            Mode::Practice => "just practice".into(),
        };
        hud::draw_heading(ui, round.name(), &[&facts, &standing], None);
        if let Some((at, shot)) = self.view.ball.zip(game.shots().last()) {
            ui.faded(ease(0.25, 0.6, self.view.since_fired()), |ui| {
                draw_tag(ui, camera, panel, at, &shot.ball)
            });
        }
    }

    /// Draws the panel with the aim and the shots left, and returns its area.
    fn draw_panel(&self, ui: &mut Ui, aim_line: &AimLine) -> Rect {
        let (game, cannon, aim) = (&self.game, &self.config.cannon, self.game.aim());
        let raised = ((aim.angle - Aim::MIN_ANGLE) / (Aim::MAX_ANGLE - Aim::MIN_ANGLE)) as f32;
        let air = if game.has_air() { "thick" } else { "none" };
        let angle =
            if cannon.angle_step.fract() == 0.0 { thousands(aim.angle) } else { format!("{:.1}", aim.angle) };
        let speed = units::muzzle_speed(aim.speed, cannon);
        let column = Stack::column()
            .padding(16.0, 9.5)
            .with(dial("ANGLE", angle, Unit::Degrees, raised))
            .with(dial("SPEED", speed, Unit::Word("m/s"), aim_line.power(aim)))
            .with(labelled("AIR", |ui, right| {
                ui.text(air, right, TextStyle::STRONG.right().color(air_color(game.has_air())));
            }))
            .with(labelled("SHOTS", |ui, right| draw_shots(ui, right, game.shots_left(), cannon.shots)));
        let area = Rect::new(MARGIN, MARGIN, PANEL_WIDTH, column.length());
        ui.draw_if_clear(area, 2.0, |ui| column.draw_on_panel(ui, area, 0.72));
        area
    }

    pub(super) fn draw_keys(&self, ui: &mut Ui) {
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

/// A number above a gauge that is filled to `fraction`.
fn dial(name: &'static str, figure: String, unit: Unit, fraction: f32) -> Block<'static> {
    Block::new(42.0, move |ui, area| {
        let (y, right) = (area.y + 13.5, area.right());
        ui.text(name, vec2(area.x, y + 2.5), TextStyle::LABEL);
        ui.text(&figure, vec2(right - 30.0, y), TextStyle::HEADING.right());
        let drop = if unit == Unit::Degrees { -2.0 } else { 2.5 };
        ui.text(unit.text(), vec2(right - 24.0, y + drop), TextStyle::SMALL.sized(13.0));
        ui.gauge(Rect { y: y + 15.0, h: 5.0, ..area }, fraction, Color::ATTENTION);
    })
}

/// A row with its name at the left. `draw` is given the right end of the row, where it draws the value.
fn labelled<'a>(name: &'a str, draw: impl FnOnce(&mut Ui, Vec2) + 'a) -> Block<'a> {
    Block::new(27.0, move |ui, area| {
        ui.text(name, vec2(area.x, area.center().y), TextStyle::LABEL);
        draw(ui, vec2(area.right(), area.center().y));
    })
}

fn draw_shots(ui: &mut Ui, right: Vec2, left: Option<u32>, all: u32) {
    let Some(left) = left else {
        ui.text("no limit", right, TextStyle::STRONG.right());
        return;
    };
    let pitch = (145.0 / all as f32).min(20.0);
    for shot in 0..all {
        let at = right - vec2((shot as f32 + 0.35) * pitch, 0.0);
        if shot < left {
            ui.disc(at, 0.35 * pitch, if left == 1 { Color::UNSAFE } else { Color::TEXT });
        } else {
            ui.ring(at, Vec2::splat(0.32 * pitch), 1.0, Color::DIM.fade(0.6));
        }
    }
}

/// Draws the tag of numbers that follows the ball, which is at `place` in the world.
fn draw_tag(ui: &mut Ui, camera: &Camera, panel: Rect, place: Vec2, ball: &Ball) {
    let at = camera.at(place);
    if at.y < 0.0 {
        ui.pointer(vec2(at.x.min(ui.size.x - 12.0), 11.0), -Vec2::Y, 9.0, Color::ATTENTION);
    }
    let area = tag_area(ui.size, camera, panel, at);
    let figures = [
        (metres(ball.x), Unit::Word("m away")),
        (metres(ball.y), Unit::Word("m high")),
        (metres(ball.speed), Unit::Word("m/s")),
        (ball.angle, Unit::Degrees),
    ];
    ui.draw_if_clear(area, 2.0, |ui| {
        ui.rounded(area, 9.0, Color::PANEL.fade(0.78));
        for (index, (value, unit)) in figures.into_iter().enumerate() {
            let at = area.point() + vec2(42.0 + (index % 2) as f32 * 90.0, 15.0 + (index / 2) as f32 * 20.0);
            ui.text(&thousands(value), at, TextStyle::STRONG.sized(15.0).right());
            let gap = if unit == Unit::Degrees { 2.0 } else { 5.0 };
            ui.text(unit.text(), at + vec2(gap, 0.5), TextStyle::SMALL.sized(13.0));
        }
    });
    ui.keep_clear(centred(at, Vec2::splat(12.0)));
}

/// The area of the tag, for a ball at the screen position `at`.
fn tag_area(size: Vec2, camera: &Camera, panel: Rect, at: Vec2) -> Rect {
    let x = (at.x + 16.0).min(size.x - TAG.x - 8.0);
    // The tag slides down to pass below the panel and the heading, and stays above the boat.
    let under_panel = panel.bottom() * ease(panel.right() + 70.0, panel.right(), x);
    let under_heading = HEADING.y * ease(HEADING.x + 70.0, HEADING.x, size.x - x - TAG.x);
    let y =
        (at.y - TAG.y - 12.0).min(camera.waterline - TAG.y - 60.0).max(under_panel.max(under_heading) + 8.0);
    Rect::new(x, y, TAG.x, TAG.y)
}
