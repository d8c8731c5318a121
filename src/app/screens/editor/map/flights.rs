//! The path of the flight that checked the config, and the trail of the player's last flight.

use super::{SHADOW, dashed, outlined_path, thinned};
use crate::app::paint::{Color, Vec2};
use crate::app::screens::editor::Editor;
use crate::app::screens::editor::viewport::Projection;
use crate::app::ui::Ui;
use crate::app::view::CraftView;
use crate::flight::{DeckId, Outcome, World};

const DOT_GAP: f32 = 11.0;
/// The fractions of the way through the flight at which a ghost of the craft is shown.
const GHOSTS: [f32; 3] = [0.3, 0.62, 1.0];

impl Editor {
    pub(super) fn ghosts<'a>(&'a self, world: &'a World) -> impl Iterator<Item = CraftView> + 'a {
        self.preview.current_check().filter(|_| self.preview.moment == 0.0).into_iter().flat_map(
            move |check| {
                let pose =
                    move |fraction: f32| check.path[(fraction * (check.path.len() - 1) as f32) as usize];
                GHOSTS.map(|fraction| {
                    CraftView::ghost(world, pose(fraction), Color::safe_if(check.has_landed()))
                })
            },
        )
    }

    pub(super) fn draw_flights(&self, ui: &mut Ui, projection: Projection) {
        let window = ui.area();
        let mut trail: Vec<_> = self.trail.points.iter().map(|&point| projection.at(point)).collect();
        trail.dedup_by(|next, last| next.distance(*last) < 2.0);
        outlined_path(ui, &trail, 1.8, Color::ATTENTION);
        if let Some((&end, outcome)) = trail.last().zip(self.trail.outcome) {
            end_mark(ui, end, outcome == Outcome::Landed);
        }

        let Some(check) = self.preview.check.as_ref().filter(|_| self.preview.faults.is_empty()) else {
            return;
        };
        let path = || check.path.iter().map(|pose| projection.at(pose.rocket.centre()));
        // Interpolate between poses, so that the dots are evenly spaced at any speed and zoom.
        let steps =
            path().zip(path().skip(1)).filter(|&(from, to)| window.contains(from) || window.contains(to));
        let dots = steps.flat_map(|(from, to)| {
            let count = (from.distance(to) / 2.0).clamp(1.0, 200.0) as usize;
            (0..count).map(move |step| from.lerp(to, step as f32 / count as f32))
        });
        ui.faded(if self.preview.current_check().is_some() { 1.0 } else { 0.3 }, |ui| {
            // The boat has moved by the end of the flight, so mark where its deck is then.
            if let Some(end) = check.path.last().filter(|end| end.target == DeckId::Boat) {
                let [left, right] =
                    [-0.5, 0.5].map(|side| projection.at([end.boat.x + side * end.boat.length, end.boat.y]));
                dashed(ui, left, right, Color::safe_if(check.has_landed()));
            }
            for dot in thinned(dots, window, DOT_GAP).take(1500) {
                ui.disc(dot, 3.2, SHADOW.fade(0.6));
                ui.disc(dot, 2.1, Color::safe_if(check.has_landed()));
            }
            if let Some(end) = path().next_back().filter(|_| !check.has_landed()) {
                end_mark(ui, end, false);
            }
        });
    }
}

fn end_mark(ui: &mut Ui, at: Vec2, has_landed: bool) {
    ui.disc(at, 10.0, SHADOW.fade(0.85));
    ui.mark(at, has_landed);
}
