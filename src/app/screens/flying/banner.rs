//! The words over a live flight: its heading, who has the controls, and the keys.

use super::{COUNT_S, Flying, State, guide};
use crate::app::context::Context;
use crate::app::input::Button;
use crate::app::paint::{Color, TextStyle, Vec2, ease, vec2};
use crate::app::screens::hud;
use crate::app::view::place;
use crate::app::widgets::{Hint, MARGIN, Ui, minutes, thousands};
use crate::flight::Phase;
use crate::pilot::PilotKind;
use crate::replay::FlownBy;
use crate::store::Action;

/// How long the hand-over is announced, s.
const ANNOUNCE_S: f32 = 1.9;
/// The room that the readouts take at the left and the heading at the right, and that the longest banner needs, in points.
const CORNER_WIDTH: f32 = 266.0;
const BANNER_WIDTH: f32 = 440.0;

impl Flying {
    pub(super) fn draw_heading(&self, ui: &mut Ui, context: &Context) {
        let (flight, record) = (self.live.flight(), self.plan.record(context));
        let best = if record.best_score > 0 { thousands(record.best_score) } else { "–".into() };
        let standing = match self.live.flown_by() {
            FlownBy::PLAYER => {
                format!("best {best}   landed {}   crashed {}", record.landings, record.crashes)
            }
            FlownBy::Practice => "practice: sets no record".into(),
            _ if self.live.pilot() == PilotKind::Player => "assisted: sets no record".into(),
            _ => format!("{} is flying", pilot_name(self.live.pilot())),
        };
        let facts = format!("seed {}   {}", flight.world().seed(), minutes(flight.time()));
        hud::draw_heading(ui, self.plan.name(), &[&facts, &standing]);
    }

    /// In a window with no room for both, the heading gives way to the banners.
    pub(super) fn heading_opacity(&self, size: Vec2, context: &Context) -> f32 {
        match self.state {
            _ if !is_narrow(size) || self.is_paused() => 1.0,
            State::Countdown(_) => 0.0,
            _ if self.live.flight().phase() == Phase::Boost || self.is_teaching(context) => 0.0,
            _ => ease(ANNOUNCE_S, ANNOUNCE_S + 0.4, self.since_handover),
        }
    }

    fn is_teaching(&self, context: &Context) -> bool {
        let is_new =
            !context.record_store.records().has_landed || self.plan.setup.mission_id() == Some("first-hop");
        is_new && self.live.pilot() == PilotKind::Player
    }

    pub(super) fn draw_banners(&self, ui: &mut Ui, context: &Context) {
        let flight = self.live.flight();
        let (pilot, teaching) = (self.live.pilot(), self.is_teaching(context));
        let room = ui.size.x - CORNER_WIDTH - if is_narrow(ui.size) { MARGIN } else { CORNER_WIDTH };
        let line = vec2(CORNER_WIDTH + room / 2.0, 46.0);
        let retry = Hint(&[Button::Bound(Action::Retry)], "again");
        let pause = Hint(&[Button::Bound(Action::Pause)], "pause");
        let thrust = Hint(&[Button::Bound(Action::Thrust)], "thrust");
        let steer = Hint(&[Button::Bound(Action::Left), Button::Bound(Action::Right)], "steer");

        if flight.phase() == Phase::Boost {
            let mut handed_over = flight.clone();
            handed_over.skip_boost();
            let seconds = (handed_over.clock() - flight.clock()).ceil();
            let whose = if pilot == PilotKind::Player { "Your controls" } else { "Hand-over" };
            ui.prompt(Hint(&[], &format!("Boosting. {whose} in {seconds}")), line);
            let goal = teaching.then_some("Land on the boat: slowly, upright, with both feet on the deck.");
            if let Some(briefing) = flight.config().mission.briefing.as_deref().or(goal) {
                let style = TextStyle::BODY.centred().shadowed();
                ui.paragraph(briefing, line + vec2(0.0, 40.0), room.min(620.0), style);
            }
            return ui.hints(&[Hint(&[Button::Confirm], "skip the boost"), thrust, steer, pause]);
        }

        if let State::Countdown(left) = self.state {
            let count = format!("Your controls in {}", (left / COUNT_S).ceil());
            ui.pill(&count, line, TextStyle::TITLE.sized(26.0).color(Color::ATTENTION));
        } else if self.since_handover < ANNOUNCE_S {
            self.draw_handover(ui, line, context);
        } else if teaching {
            for (row, hint) in guide::hints(flight, self.coach.cue()).enumerate() {
                ui.prompt(hint, line + vec2(0.0, 46.0 * row as f32));
            }
        }
        let cut = flight.rocket().ignitions_left.map(|_| Hint(&[Button::Bound(Action::Cut)], "cut engine"));
        let swap = |label| Hint(&[Button::Bound(Action::Autopilot)], label);
        let new_flight = Hint(&[Button::Bound(Action::NewFlight)], "new flight");
        let hints: Vec<_> = match pilot {
            PilotKind::Player => {
                [thrust, steer].into_iter().chain(cut).chain([retry, swap("autopilot"), pause]).collect()
            }
            PilotKind::Outside => vec![retry, new_flight, pause],
            PilotKind::Nobody | PilotKind::Autopilot | PilotKind::Model => {
                vec![swap("take the controls"), retry, new_flight, pause]
            }
        };
        ui.hints(&hints);
    }

    fn draw_handover(&self, ui: &mut Ui, line: Vec2, context: &Context) {
        let (pilot, since) = (self.live.pilot(), self.since_handover);
        let (words, color) = match pilot {
            PilotKind::Player => ("YOU HAVE CONTROL".into(), Color::SAFE),
            _ => (format!("{} has control", pilot_name(pilot)).to_uppercase(), Color::ATTENTION),
        };
        let style = TextStyle { tracking: 0.07, ..TextStyle::TITLE.sized(26.0).color(color) };
        ui.faded(ease(ANNOUNCE_S, ANNOUNCE_S - 0.4, since), |ui| {
            ui.pill(&words, line, style);
        });

        let (camera, rocket) = (self.view.camera(ui.size), &self.view.pose.rocket);
        let radius = 0.7 * self.live.flight().config().rocket.height as f32 * camera.zoom + 8.0;
        let spread = if context.settings.reduced_motion { 0.0 } else { 70.0 * ease(0.45, 0.0, since) };
        let fade = color.fade(ease(1.3, 0.6, since));
        ui.ring(camera.at(place(rocket.x, rocket.y)), Vec2::splat(radius + spread), 2.0, fade);
    }
}

fn is_narrow(size: Vec2) -> bool {
    size.x < BANNER_WIDTH + 2.0 * CORNER_WIDTH
}

fn pilot_name(pilot: PilotKind) -> &'static str {
    match pilot {
        PilotKind::Player => "the player",
        PilotKind::Nobody => "nobody",
        PilotKind::Autopilot => "the autopilot",
        PilotKind::Model => "the model player",
        PilotKind::Outside => "your program",
    }
}
