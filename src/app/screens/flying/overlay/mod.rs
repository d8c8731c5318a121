//! The tuner's overlay: what the rules see, drawn over the flight in place of its menus and banners.

mod columns;
mod forces;
mod report;

use super::attempt::Attempt;
use super::banner::{NEW_FLIGHT, RETRY, SKIP_BOOST, STEP};
use super::{FlightCommand, State, heading};
use crate::app::context::Context;
use crate::app::input::{Button, Input};
use crate::app::paint::{Color, Rect};
use crate::app::screens::hud;
use crate::app::ui::{Hint, MARGIN, PanelId, Ui};
use crate::app::view::{Camera, FlightView, place};
use crate::files::Action;
use crate::flight::collision::Scene;
use crate::flight::{Phase, Pose};
use report::PlayabilityReport;

const TOGGLE: Button = Button::Bound(Action::Overlay);
const OUTLINE: Color = Color::hex(0xff8df0);
const PANEL_OPACITY: f32 = 0.86;

pub(super) struct Overlay {
    report: PlayabilityReport,
    /// A frozen view of the moment of contact. The usual view cannot be used, because it animates the ending.
    still: Option<Box<FlightView>>,
}

impl Overlay {
    pub fn new(attempt: &Attempt, context: &Context) -> Self {
        Self { report: PlayabilityReport::start(&attempt.plan.latest(context).config), still: None }
    }

    /// The command that the keys ask for while the overlay hides the pause menu or the result panel.
    pub fn choose(input: &Input, state: &State) -> Option<FlightCommand> {
        let back = input.pressed(Button::Back);
        if matches!(state, State::Paused(_)) && (back || input.pressed(Button::Bound(Action::Pause))) {
            return Some(FlightCommand::Resume);
        }
        (back || input.pressed(Button::Confirm)).then_some(FlightCommand::Overlay)
    }

    pub fn update(&mut self, attempt: &Attempt, context: &mut Context) {
        self.report.keep_up_with(attempt.plan.latest(context).config.clone(), &mut context.jobs);
        if attempt.flight().verdict().is_none() {
            self.still = None;
        } else if self.still.is_none() {
            let mut still = attempt.live.view();
            still.update(Pose::of(attempt.flight()), None, &context.settings, context.size, 0.0);
            self.still = Some(Box::new(still));
        }
    }

    pub fn draw(&self, ui: &mut Ui, attempt: &Attempt, state: &State, context: &Context) {
        let (view, flight) = (self.still.as_deref().unwrap_or(&attempt.view), attempt.flight());
        let scene = view.craft.pose.scene(flight.world());
        let camera = view.camera(ui.size);
        hud::draw_view(ui, view, None);
        let columns = columns::Columns::under(&scene, flight.verdict());
        columns.draw_in_world(ui, &camera);
        draw_currents(ui, &scene, &camera);
        let corners = scene.outline().corners.map(|corner| camera.at(place(corner.x, corner.y)));
        for (index, &from) in corners.iter().enumerate() {
            ui.line(from, corners[(index + 1) % corners.len()], 1.6, OUTLINE);
        }

        hud::draw_instruments(ui, view);
        heading::draw(ui, attempt, context, true);
        let width = (0.26 * ui.size.x).clamp(250.0, 330.0).round();
        self.report.draw(ui, width, flight, matches!(state, State::Paused(_)));
        if let Some(spot) = ui.place_near(PanelId::Chart, Rect::new(MARGIN, 268.0, width, 190.0)) {
            spot.draw(ui, |ui, area| columns.draw_chart(ui, area));
        }
        // The boost follows a fixed path, so it has no forces to show.
        if scene.phase == Phase::Landing {
            forces::draw(ui, &scene, &camera, view.rocket_area(ui.size));
        }
        draw_keys(
            ui,
            state,
            scene.phase,
            attempt.plan.has_other_flights(context.today).then_some(NEW_FLIGHT),
        );
    }
}

/// Draws each current's box, which is brighter while the current blows.
fn draw_currents(ui: &mut Ui, scene: &Scene, camera: &Camera) {
    for current in &scene.world.config().currents {
        let corner = |[across, up]: [f64; 2]| {
            camera.at(place(current.x + across * current.width, current.y + up * current.height))
        };
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5], [-0.5, -0.5]].map(corner);
        ui.path(&corners, 1.2, OUTLINE.fade(0.35 + 0.55 * current.strength(scene.time) as f32));
    }
}

fn draw_keys(ui: &mut Ui, state: &State, phase: Phase, new_flight: Option<Hint>) {
    let close = Hint(&[TOGGLE], "close the overlay");
    let pause = |label| Hint(&[Button::Bound(Action::Pause)], label);
    ui.hints(&match (state, phase) {
        (State::Paused(_), _) => vec![STEP, pause("resume"), RETRY, Hint(&[Button::Confirm], "menu"), close],
        (State::Picking(_), _) => vec![Hint::BACK],
        (State::Judging(_) | State::Over | State::Ended(_), _) => {
            [RETRY].into_iter().chain(new_flight).chain([Hint(&[Button::Confirm], "result"), close]).collect()
        }
        (State::Live, Phase::Boost) => vec![SKIP_BOOST, pause("pause"), close],
        (State::Live, Phase::Landing) => {
            vec![Hint::THRUST, Hint::STEER, RETRY, pause("pause and step"), close]
        }
    });
}
