//! The tuner's overlay: what the rules see, drawn over the flight in place of its menus and banners.

mod columns;
mod forces;
mod report;

use super::{Command, Flying, State};
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::paint::{Color, Rect, vec2};
use crate::app::screens::hud;
use crate::app::view::{FlightView, place};
use crate::app::widgets::{Hint, MARGIN, Ui};
use crate::flight::collision::Scene;
use crate::flight::{Phase, Pose};
use crate::store::Action;
use report::Report;

const TOGGLE: Button = Button::Bound(Action::Overlay);
const OUTLINE: Color = Color::hex(0xff8df0);
const PANEL_OPACITY: f32 = 0.86;

pub(super) struct Overlay {
    report: Report,
    /// After the verdict the ending moves everything on, so this holds the moment of contact.
    still: Option<Box<FlightView>>,
}

impl Flying {
    pub(super) fn toggle_overlay(&mut self, context: &Context) {
        self.overlay = match self.overlay {
            None => Some(Overlay { report: Report::start(&self.plan.latest(context).config), still: None }),
            Some(_) => None,
        };
    }

    /// What the keys ask for where the overlay has taken a menu's place.
    pub(super) fn choose_under_overlay(&self, input: &Input) -> Option<Command> {
        let back = input.pressed(Button::Back);
        if self.is_paused() && (back || input.pressed(Button::Bound(Action::Pause))) {
            return Some(Command::Resume);
        }
        (back || input.pressed(Button::Confirm)).then_some(Command::Overlay)
    }

    pub(super) fn update_overlay(&mut self, context: &Context) {
        let Some(overlay) = &mut self.overlay else { return };
        overlay.report.keep_up_with(&self.plan.latest(context).config, context.patient);
        if self.live.flight().verdict().is_none() {
            overlay.still = None;
        } else if overlay.still.is_none() {
            let mut still = self.live.view();
            still.update(Pose::of(self.live.flight()), None, &context.settings, context.size, 0.0);
            overlay.still = Some(Box::new(still));
        }
    }

    pub(super) fn draw_overlay(&self, overlay: &Overlay, ui: &mut Ui, context: &Context) {
        let (view, flight) = (overlay.still.as_deref().unwrap_or(&self.view), self.live.flight());
        let Pose { clock, phase, rocket, .. } = view.pose;
        let scene = Scene { world: flight.world(), time: clock, phase, rocket };
        let camera = view.camera(ui.size);
        view.draw(ui);

        let columns = columns::Columns::under(&scene, flight.verdict());
        columns.draw_in_world(ui, &camera);

        hud::draw_panel(ui, view);
        self.draw_heading(ui, context);
        let width = (0.26 * ui.size.x).clamp(250.0, 330.0).round();
        columns.draw_chart(ui, Rect::new(MARGIN, 268.0, width, 190.0));
        overlay.report.draw(ui, vec2(ui.size.x - MARGIN - width, 104.0), width, flight, self.is_paused());

        // These go over the panels, which the rocket may pass behind.
        let corners = scene.outline().corners.map(|corner| camera.at(place(corner.x, corner.y)));
        for (index, &from) in corners.iter().enumerate() {
            ui.line(from, corners[(index + 1) % corners.len()], 1.6, OUTLINE);
        }
        // The boost is on rails, so no force moves it.
        if phase == Phase::Landing {
            forces::draw(ui, &scene, &camera, MARGIN + width + 4.0);
        }
        self.draw_overlay_keys(ui);
    }

    fn draw_overlay_keys(&self, ui: &mut Ui) {
        let retry = Hint(&[Button::Bound(Action::Retry)], "again");
        let close = Hint(&[TOGGLE], "close the overlay");
        let thrust = Hint(&[Button::Bound(Action::Thrust)], "thrust");
        let pause = |label| Hint(&[Button::Bound(Action::Pause)], label);
        let hints = match self.state {
            State::Paused(_) => {
                let step = Hint(&[Button::Bound(Action::StepTick)], "step one tick");
                vec![step, pause("resume"), retry, Hint(&[Button::Confirm], "menu"), close]
            }
            State::Ended(_) => {
                let new_flight = Hint(&[Button::Bound(Action::NewFlight)], "new flight");
                vec![retry, new_flight, Hint(&[Button::Confirm], "result"), close]
            }
            _ if self.live.flight().phase() == Phase::Boost => {
                vec![Hint(&[Button::Confirm], "skip the boost"), pause("pause"), close]
            }
            _ => {
                let steer = Hint(&[Button::Bound(Action::Left), Button::Bound(Action::Right)], "steer");
                vec![thrust, steer, retry, pause("pause and step"), close]
            }
        };
        ui.hints(&hints);
    }
}
