//! Draws the flight screen. The order matters, because a panel that is drawn earlier gets first choice of place.

use super::attempt::Attempt;
use super::{Flying, State, banner, heading};
use crate::app::context::Context;
use crate::app::paint::{Color, vec2};
use crate::app::screens::hud;
use crate::app::screens::parts::POINTER_REACH;
use crate::app::ui::Ui;

impl Flying {
    pub(super) fn draw_picture(&self, ui: &mut Ui, context: &Context) {
        let Attempt { view, ghost, coach, map, .. } = &self.attempt;
        match (&self.overlay, &self.state) {
            (Some(overlay), state) => overlay.draw(ui, &self.attempt, state, context),
            (None, State::Picking(search)) => {
                hud::draw_view(ui, view, None);
                banner::draw_seed_search(ui, search.age);
            }
            (None, State::Over) => hud::draw_view(ui, view, None),
            (None, State::Judging(_)) => {
                hud::draw_view(ui, view, None);
                hud::draw_instruments(ui, view);
                hud::draw_speeches(ui, view);
            }
            (None, State::Ended(result)) => {
                hud::draw_view(ui, view, None);
                ui.faded(result.instruments_opacity(), |ui| hud::draw_instruments(ui, view));
                result.draw(ui, &context.settings);
                hud::draw_speeches(ui, view);
            }
            (None, State::Paused(menu)) => {
                hud::draw_view(ui, view, ghost.as_ref());
                menu.draw(ui, self.is_tuning.then_some(banner::STEP), |ui| {
                    hud::draw_instruments(ui, view);
                    heading::draw(ui, &self.attempt, context, self.is_tuning);
                });
            }
            (None, State::Live) => {
                hud::draw_view(ui, view, ghost.as_ref());
                let is_at_rest = self.attempt.is_at_rest();
                if !is_at_rest {
                    coach.mark_path(ui, view);
                }
                coach.draw_path(ui, view, &context.settings);
                hud::draw_instruments(ui, view);
                heading::draw(ui, &self.attempt, context, self.is_tuning);
                // While the rocket is at rest, the banner holds the briefing and gets first choice of place.
                if is_at_rest {
                    banner::draw(ui, &self.attempt, context);
                }
                map.draw(ui, view);
                hud::draw_readout(ui, view);
                coach.draw_cue(ui, view, &context.settings);
                if !is_at_rest {
                    banner::draw(ui, &self.attempt, context);
                }
                if ui.input.flies_by_mouse() {
                    draw_pointer_scale(ui, view.rocket_area(ui.size).center().x);
                }
                hud::draw_target_marker(ui, view);
                hud::draw_speeches(ui, view);
                hud::draw_deck_labels(ui, view);
                ghost.iter().for_each(|ghost| ghost.draw_name(ui, view));
            }
        }
    }
}

/// Draws a bar from straight above or below the craft to the pointer, which shows how hard the mouse is steering.
fn draw_pointer_scale(ui: &mut Ui, craft_x: f32) {
    let pointer = ui.input.mouse.at;
    let (middle, push) =
        (vec2(craft_x, pointer.y), (pointer.x - craft_x).clamp(-POINTER_REACH, POINTER_REACH));
    for (width, color) in [(5.0, Color::PANEL.fade(0.4)), (2.0, Color::TEXT.fade(0.75))] {
        ui.line(middle - vec2(0.0, 7.0), middle + vec2(0.0, 7.0), width, color);
        ui.line(middle, middle + vec2(push, 0.0), width, color);
    }
}
