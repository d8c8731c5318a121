//! The words over a live flight: its heading, who has the controls, and the keys.

use super::attempt::Attempt;
use super::guide;
use crate::app::context::Context;
use crate::app::input::Button;
use crate::app::paint::{Color, TextStyle, Vec2, ease};
use crate::app::screens::hud::{self, Banner};
use crate::app::view::place;
use crate::app::widgets::{Hint, Ui, minutes, thousands};
use crate::flight::Phase;
use crate::pilot::PilotKind;
use crate::replay::FlownBy;
use crate::store::Action;

/// How long the hand-over is announced, s.
const ANNOUNCE_S: f32 = 1.9;
/// Until when a briefing shows in flight, s.
const BRIEFING_S: f64 = 7.0;
const ANNOUNCEMENT: TextStyle = TextStyle::TITLE.sized(26.0);

pub(super) const THRUST: Hint = Hint(&[Button::Bound(Action::Thrust)], "thrust");
pub(super) const STEER: Hint = Hint(&[Button::Bound(Action::Left), Button::Bound(Action::Right)], "steer");
pub(super) const RETRY: Hint = Hint(&[Button::Bound(Action::Retry)], "again");
pub(super) const NEW_FLIGHT: Hint = Hint(&[Button::Bound(Action::NewFlight)], "new flight");
pub(super) const SKIP_BOOST: Hint = Hint(&[Button::Confirm], "skip the boost");
const PAUSE: Hint = Hint(&[Button::Bound(Action::Pause)], "pause");

pub(super) fn draw_heading(ui: &mut Ui, attempt: &Attempt, context: &Context) {
    let Attempt { plan, live, .. } = attempt;
    let (flight, record) = (live.flight(), plan.record(context));
    let best = if record.best_score > 0 { thousands(record.best_score) } else { "–".into() };
    let standing = match live.flown_by() {
        FlownBy::PLAYER if !plan.setup.counts(flight.world().seed()) => String::new(),
        FlownBy::PLAYER => format!("best {best}   landed {}   crashed {}", record.landings, record.crashes),
        FlownBy::Practice => "practice: sets no record".into(),
        _ if live.pilot() == PilotKind::Player => "assisted: sets no record".into(),
        _ => format!("{} is flying", hud::pilot_name(live.pilot())),
    };
    let facts = format!("seed {}   {}", flight.world().seed(), minutes(flight.time()));
    let lines = [&*facts, &standing];
    hud::draw_heading(ui, plan.name(), if standing.is_empty() { &lines[..1] } else { &lines }, None);
}

pub(super) fn draw(ui: &mut Ui, attempt: &Attempt, context: &Context) {
    let flight = attempt.flight();
    if flight.phase() == Phase::Boost {
        return draw_boost(ui, attempt, context);
    }
    if let Some(planning) = &attempt.planning {
        let progress = format!("Searching for the least fuel: {}%", planning.percent());
        let cancel = Hint(&[Button::Bound(Action::Autopilot)], "Cancel, and fly it yourself");
        Banner::new().prompt(ui, Hint(&[], &progress)).prompt(ui, cancel).draw(ui);
    } else if let Some(count) = attempt.count() {
        Banner::new()
            .pill(ui, &format!("Your controls in {count}"), ANNOUNCEMENT.color(Color::ATTENTION))
            .draw(ui);
    } else if flight.rocket().standing.is_some() {
        attempt.stops.draw(ui, flight, attempt.live.pilot() == PilotKind::Player);
    } else if attempt.since_handover < ANNOUNCE_S && flight.config().start.on.is_none() {
        draw_handover(ui, attempt, context);
    } else if let Some(briefing) = unread_briefing(attempt) {
        Banner::new().paragraph(ui, briefing).draw(ui);
    } else if attempt.is_teaching(context) && guide::knows_the_way(flight) {
        let hints = guide::hints(flight, attempt.coach.forecast());
        hints.fold(Banner::new(), |banner, hint| banner.prompt(ui, hint)).draw(ui);
    }

    let cut = flight.rocket().ignitions_left.map(|_| Hint(&[Button::Bound(Action::Cut)], "cut engine"));
    let swap = |label| Hint(&[Button::Bound(Action::Autopilot)], label);
    let hints: Vec<_> = match attempt.live.pilot() {
        PilotKind::Player => {
            [THRUST, STEER].into_iter().chain(cut).chain([RETRY, swap("autopilot"), PAUSE]).collect()
        }
        PilotKind::Outside => vec![RETRY, NEW_FLIGHT, PAUSE],
        PilotKind::Nobody | PilotKind::Autopilot | PilotKind::Model | PilotKind::Planner => {
            vec![swap("take the controls"), RETRY, NEW_FLIGHT, PAUSE]
        }
    };
    ui.hints(&hints);
}

/// A flight that starts in mid-air has had no boost in which to show it.
fn unread_briefing(attempt: &Attempt) -> Option<&str> {
    let flight = attempt.flight();
    let is_unread =
        !flight.world().has_boost() && flight.config().start.on.is_none() && flight.time() < BRIEFING_S;
    flight.config().mission.briefing.as_deref().filter(|_| is_unread)
}

fn draw_boost(ui: &mut Ui, attempt: &Attempt, context: &Context) {
    let flight = attempt.flight();
    let mut handed_over = flight.clone();
    handed_over.skip_boost();
    let whose = if attempt.live.pilot() == PilotKind::Player { "Your controls" } else { "Hand-over" };
    let words = format!("Boosting. {whose} in {}", (handed_over.clock() - flight.clock()).ceil());
    let goal = attempt.is_teaching(context).then_some(if flight.world().pads().is_empty() {
        "Land on the boat: slowly, upright, with both feet on the deck."
    } else {
        "Land on a deck: slowly, upright, and with both feet on it."
    });
    let briefing = flight.config().mission.briefing.as_deref().or(goal);
    let banner = Banner::new().prompt(ui, Hint(&[], &words));
    briefing.into_iter().fold(banner, |banner, briefing| banner.paragraph(ui, briefing)).draw(ui);
    ui.hints(&[SKIP_BOOST, THRUST, STEER, PAUSE]);
}

fn draw_handover(ui: &mut Ui, attempt: &Attempt, context: &Context) {
    let (since, view) = (attempt.since_handover, &attempt.view);
    let (words, color) = match attempt.live.pilot() {
        PilotKind::Player => ("YOU HAVE CONTROL".into(), Color::SAFE),
        pilot => (format!("{} has control", hud::pilot_name(pilot)).to_uppercase(), Color::ATTENTION),
    };
    let style = TextStyle { tracking: 0.07, ..ANNOUNCEMENT.color(color) };
    ui.faded(ease(ANNOUNCE_S, ANNOUNCE_S - 0.4, since), |ui| Banner::new().pill(ui, &words, style).draw(ui));

    let (camera, rocket) = (view.camera(ui.size), &view.craft.pose.rocket);
    let radius = 0.7 * attempt.flight().config().rocket.height as f32 * camera.zoom + 8.0;
    let spread = if context.settings.reduced_motion { 0.0 } else { 70.0 * ease(0.45, 0.0, since) };
    let fade = color.fade(ease(1.3, 0.6, since));
    ui.ring(camera.at(place(rocket.x, rocket.y)), Vec2::splat(radius + spread), 2.0, fade);
}
