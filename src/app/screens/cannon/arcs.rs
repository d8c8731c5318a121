//! The arcs that the balls have flown, and what is written on them.

use super::units;
use crate::app::paint::{Canvas, Color, Rect, TextStyle, Vec2, ease, mix, vec2};
use crate::app::ui::{Ui, centred};
use crate::app::view::{Camera, CannonView, place};
use crate::config::CannonConfig;
use crate::flight::{Material, TICK_S};
use crate::geometry::Point;
use crate::modes::cannon::{CannonGame, Impact, Mode, Shot};

/// Only one in this many of an arc's points is drawn.
const STRIDE: usize = 8;
const LABEL: TextStyle = TextStyle::STRONG.sized(13.0);
const AIM: TextStyle = TextStyle::SMALL.sized(12.0).right();
const LABEL_HEIGHT: f32 = 24.0;
/// The height of a shot's label above its impact, in metres, which clears the boat's masts.
const LABEL_LIFT_M: f32 = 24.0;

/// The part of one shot's arc that is shown.
pub(super) struct ShownArc<'a> {
    shot: &'a Shot,
    /// The points of the arc in the world, in metres.
    points: Vec<Vec2>,
    kind: ArcKind,
}

#[derive(Clone, Copy, PartialEq)]
enum ArcKind {
    Earlier,
    Latest,
    /// The latest shot as it would fly with the air switched the other way.
    Twin,
}

pub(super) fn air_color(has_air: bool) -> Color {
    if has_air { Color::hex(0x9fe4ff) } else { Color::ATTENTION }
}

/// The arcs to draw, oldest first.
pub(super) fn shown_arcs<'a>(game: &'a CannonGame, view: &CannonView) -> Vec<ShownArc<'a>> {
    let Some((latest, earlier)) = game.shots().split_last() else { return Vec::new() };
    let mut shown_arcs: Vec<_> =
        earlier.iter().map(|shot| ShownArc::new(shot, &shot.arc, ArcKind::Earlier)).collect();
    if let Some(twin) = &latest.twin {
        let flown = (f64::from(view.since_fired()) / TICK_S) as usize;
        shown_arcs.push(ShownArc::new(twin, &twin.arc[..flown.clamp(1, twin.arc.len())], ArcKind::Twin));
    }
    shown_arcs.push(ShownArc::new(latest, &latest.arc, ArcKind::Latest));
    shown_arcs
}

impl<'a> ShownArc<'a> {
    fn new(shot: &'a Shot, arc: &[Point], kind: ArcKind) -> Self {
        let points = arc[..arc.len() - 1].iter().step_by(STRIDE).chain(arc.last());
        Self { shot, points: points.map(|point| place(point.x, point.y)).collect(), kind }
    }

    fn has_air(&self) -> bool {
        self.shot.air.drag > 0.0
    }

    pub fn draw(&self, canvas: &mut Canvas, camera: &Camera) {
        let (count, color) = (self.points.len(), air_color(self.has_air()));
        let at = |index: usize| camera.at(self.points[index]);
        match self.kind {
            ArcKind::Earlier => canvas.stroke(count, 1.3, |index| (at(index), Color::TEXT.fade(0.3))),
            ArcKind::Latest => canvas.stroke(count, 2.0, |index| {
                (at(index), color.fade(mix(0.45, 0.95, index as f32 / count as f32)))
            }),
            ArcKind::Twin => {
                (1..count).step_by(2).for_each(|index| canvas.line(at(index - 1), at(index), 1.8, color));
                canvas.ring(at(count - 1), Vec2::splat(4.0), 1.5, color);
            }
        }
    }

    /// Labels the arc. A shot in vacuum always flies higher than one in air, so its label goes above and the
    /// other below.
    fn draw_name(&self, ui: &mut Ui, camera: &Camera) {
        let (name, side) = if self.has_air() { ("with air", -1.0) } else { ("no air", 1.0) };
        let room = Rect::new(0.0, 130.0, ui.size.x - 90.0, ui.size.y);
        let mut on_arc =
            self.points[..=self.points.len() * 3 / 5].iter().rev().map(|&point| camera.at(point));
        let Some(at) = on_arc.find(|&at| room.contains(at)) else { return };
        ui.faded(ease(20.0, 28.0, self.points.len() as f32).max(f32::from(self.is_whole())), |ui| {
            ui.label(name, at + vec2(14.0, -24.0) * side, LABEL.color(air_color(self.has_air())));
        });
    }

    fn is_whole(&self) -> bool {
        self.shot.impact.is_some_and(|impact| self.points.last() == Some(&place(impact.at.x, impact.at.y)))
    }
}

/// Labels where each shot fell. In practice mode it also labels which arc is with air and which is without.
pub(super) fn draw_labels(
    ui: &mut Ui,
    game: &CannonGame,
    cannon: &CannonConfig,
    shown_arcs: &[ShownArc],
    camera: &Camera,
) {
    let falls = shown_arcs.iter().rev().filter(|arc| arc.kind != ArcKind::Twin);
    let mut labels: Vec<(Rect, Vec2, &ShownArc, Impact)> = Vec::new();
    for (arc, impact) in falls.filter_map(|arc| Some((arc, arc.shot.impact?))) {
        let fall = camera.at(place(impact.at.x, impact.at.y));
        let width = ui.measure(&verdict(&impact), LABEL) + ui.measure(&aim(arc.shot, cannon), AIM) + 28.0;
        let centre = vec2(
            fall.x.min(ui.size.x - width / 2.0 - 8.0).max(width / 2.0 + 8.0),
            (fall.y - (LABEL_LIFT_M * camera.zoom).max(52.0)).max(140.0),
        );
        let mut area = centred(centre, vec2(width, LABEL_HEIGHT));
        // Labels that would overlap are stacked towards the middle of the window's height.
        let step = (LABEL_HEIGHT + 3.0) * (ui.size.y / 2.0 - centre.y).signum();
        while labels.iter().any(|(other, ..)| other.overlaps(&area)) {
            area.y += step;
        }
        labels.push((area, fall, arc, impact));
    }
    for (area, fall, _, impact) in &labels {
        if impact.struck.is_some() {
            ui.line(*fall, vec2(fall.x, area.bottom()), 1.0, Color::TEXT.fade(0.35));
            ui.disc(*fall, 2.2, Color::TEXT.fade(0.8));
        }
    }
    for (area, _, arc, impact) in labels {
        let (opacity, color) = match arc.kind {
            _ if impact.is_hit() => (0.8, Color::SAFE),
            ArcKind::Latest => (0.85, Color::ATTENTION),
            _ => (0.6, Color::hex(0xd5d9ee)),
        };
        ui.draw_if_clear(area, 2.0, |ui| {
            ui.rounded(area, area.h, Color::PANEL.fade(opacity));
            ui.text(&verdict(&impact), vec2(area.x + 10.0, area.center().y), LABEL.color(color));
            ui.text(&aim(arc.shot, cannon), vec2(area.right() - 10.0, area.center().y), AIM);
        });
    }
    if game.mode() == Mode::Practice {
        for arc in shown_arcs.iter().filter(|arc| arc.kind != ArcKind::Earlier) {
            arc.draw_name(ui, camera);
        }
    }
}

fn verdict(impact: &Impact) -> String {
    match impact.struck {
        Some(Material::Deck) => "Hit!".into(),
        Some(Material::Ground) => "into the rocks".into(),
        _ if impact.long < 0.0 => format!("{} short", units::distance(impact.long)),
        _ => format!("{} too far", units::distance(impact.long)),
    }
}

fn aim(shot: &Shot, cannon: &CannonConfig) -> String {
    format!("{}°  {} m/s", tenths(shot.aim.angle), units::muzzle_speed(shot.aim.speed, cannon))
}

/// Rounds to one decimal, so that a whole number prints with none. Adding 0.0 turns -0 into 0.
fn tenths(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}
