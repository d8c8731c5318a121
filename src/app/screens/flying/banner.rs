//! The words over a live flight: its briefing, who has the controls, lessons, and the keys.

use super::attempt::Attempt;
use super::{goal_line, guide, lessons, stop};
use crate::app::context::Context;
use crate::app::input::Button;
use crate::app::paint::{Color, TextStyle, Vec2, ease};
use crate::app::screens::hud::{self, Banner};
use crate::app::ui::{Hint, Ui, pilot_name};
use crate::app::view::place;
use crate::coach::Guide;
use crate::files::{Action, Lesson, Settings};
use crate::flight::{DeckId, Phase};
use crate::pilot::PilotKind;

/// How long the hand-over is announced, in seconds.
const ANNOUNCE_S: f32 = 1.9;
/// The flight time until which the briefing is shown while a pilot flies, in seconds.
const BRIEFING_S: f64 = 7.0;
/// A search that takes less than this, in seconds, gets no message.
const QUIET_SEARCH_S: f32 = 0.25;
const ANNOUNCEMENT: TextStyle = TextStyle::TITLE.sized(26.0);
const NAME: TextStyle = TextStyle::TITLE.sized(28.0);
const LESSON: TextStyle = TextStyle::STRONG.sized(19.0).color(Color::ATTENTION);

pub(super) const RETRY: Hint = Hint(&[Button::Bound(Action::Retry)], "retry");
pub(super) const NEW_FLIGHT: Hint = Hint(&[Button::Bound(Action::NewFlight)], "new flight");
pub(super) const STEP: Hint = Hint(&[Button::Bound(Action::StepTick)], "step one tick");
pub(super) const SKIP_BOOST: Hint = Hint(&[Button::Confirm], "skip");

pub(super) fn draw(ui: &mut Ui, attempt: &Attempt, context: &Context) {
    let flight = attempt.flight();
    if flight.phase() == Phase::Boost {
        return draw_boost(ui, attempt, context);
    }
    if attempt.wait.is_on() && flight.rocket().standing.is_none() {
        if attempt.wait.needs_a_key() {
            with_briefing(ui, attempt, context, None)
                .prompt(ui, Hint(&[Button::Confirm], "Ready when you are"))
                .draw(ui);
            ui.hints(&[Hint::THRUST, Hint::STEER, Hint::PAUSE]);
        }
        return;
    }
    let clocks = Clocks::of(attempt);
    let is_player = attempt.live.pilot() == PilotKind::Player;
    let swap = |label| Hint(&[Button::Bound(Action::Autopilot)], label);
    let cancel = swap("Fly it yourself");
    if let Some(planning) = &attempt.planning {
        let way = if attempt.plan.pilot == PilotKind::Racer { "quickest way" } else { "best way down" };
        let progress = format!("Finding the {way}: {}%", planning.percent());
        Banner::new().prompt(ui, Hint(&[], &progress)).prompt(ui, cancel).draw(ui);
    } else if attempt.live.waited_s() > QUIET_SEARCH_S && attempt.live.pilot() != PilotKind::Outside {
        Banner::new().prompt(ui, Hint(&[], "Looking for a way through…")).prompt(ui, cancel).draw(ui);
    } else if let Some(count) = attempt.count() {
        let words = format!("Your turn in {count}");
        Banner::new().pill(ui, &words, ANNOUNCEMENT.color(Color::ATTENTION)).draw(ui);
    } else if flight.rocket().standing.is_some() {
        draw_standing(ui, attempt, context, &clocks);
    } else if attempt.since_handover < ANNOUNCE_S
        && attempt.flight().stops().is_empty()
        && flight.config().start.on.is_none()
        && lesson(attempt).is_none()
    {
        draw_handover(ui, attempt, &context.settings);
    } else if !is_player && !flight.world().has_boost() && flight.time() < BRIEFING_S {
        // A pilot starts without waiting for the briefing to be read, so the briefing stays up during the flight.
        with_briefing(ui, attempt, context, None).draw(ui);
    } else {
        let is_guided =
            attempt.is_teaching(&context.records, &context.settings) && Guide::knows_the_way(flight);
        let hints = is_guided.then(|| guide::hints(flight, attempt.coach.forecast())).into_iter().flatten();
        let banner = hints.fold(clocks.banner(ui), |banner, hint| banner.prompt(ui, hint));
        let holding = Hint(&[Button::Bound(Action::HoldHeight)], "Holding your height");
        let banner = if attempt.live.holds_height() { banner.prompt(ui, holding) } else { banner };
        with_lesson(ui, banner, attempt).draw(ui);
    }

    // Whoever has landed knows the keys, and sees them again only before a new flight begins.
    let is_before_the_start =
        flight.rocket().standing.is_some() && flight.last_touchdown().is_none() && !attempt.is_repeat;
    if is_player && attempt.has_landed_before(&context.records) && !is_before_the_start {
        return;
    }
    let cut = flight.rocket().ignitions_left.map(|_| Hint(&[Button::Bound(Action::Cut)], "cut engine"));
    let new_flight = attempt.plan.has_other_flights(context.today).then_some(NEW_FLIGHT);
    let hints: Vec<_> = match attempt.live.pilot() {
        PilotKind::Player => [Hint::THRUST, Hint::STEER]
            .into_iter()
            .chain(cut)
            .chain([RETRY, swap("autopilot")].into_iter().filter(|_| attempt.plan.mode.allows_help()))
            .chain([Hint::PAUSE])
            .collect(),
        PilotKind::Outside => [RETRY].into_iter().chain(new_flight).chain([Hint::PAUSE]).collect(),
        PilotKind::Nobody
        | PilotKind::Autopilot
        | PilotKind::Model
        | PilotKind::Planner
        | PilotKind::Racer
        | PilotKind::Bred => {
            [swap("take the controls"), RETRY].into_iter().chain(new_flight).chain([Hint::PAUSE]).collect()
        }
    };
    ui.hints(&hints);
}

/// What the clock has to say at this moment: the gap to a rival, and the last seconds of a time limit.
struct Clocks(Vec<(String, Color)>);

impl Clocks {
    fn of(attempt: &Attempt) -> Self {
        let flight = attempt.flight();
        let gap = attempt.rival.as_ref().and_then(|rival| rival.fresh_gap(flight));
        let left = goal_line::seconds_left(flight).filter(|&left| left <= goal_line::URGENT_S);
        let words = [
            gap.map(|(words, is_ahead)| (words, Color::safe_if(is_ahead))),
            left.map(|left| (format!("{left} s left"), Color::ATTENTION)),
        ];
        Self(words.into_iter().flatten().filter(|_| !attempt.wait.is_on()).collect())
    }

    fn banner(&self, ui: &Ui) -> Banner<'_> {
        self.0
            .iter()
            .fold(Banner::new(), |banner, (words, color)| banner.pill(ui, words, ANNOUNCEMENT.color(*color)))
    }
}

/// Draws the message that the game is picking a seed, which it has been doing for `age` seconds.
pub(super) fn draw_seed_search(ui: &mut Ui, age: f32) {
    if age > QUIET_SEARCH_S {
        Banner::new().prompt(ui, Hint(&[], "Picking a flight…")).draw(ui);
        ui.hints(&[Hint::BACK]);
    }
}

/// A banner with the mission's name, briefing and stars, which is empty on a retry. `instead` replaces a missing
/// briefing.
fn with_briefing<'a>(
    ui: &Ui,
    attempt: &'a Attempt,
    context: &Context,
    instead: Option<&'a str>,
) -> Banner<'a> {
    let (plan, mission) = (&attempt.plan, &attempt.flight().config().mission);
    let is_named = plan.resolved.mission.is_some() || mission.title().is_some();
    let banner = match plan.briefing().or(instead) {
        _ if attempt.is_repeat => return Banner::new(),
        words if is_named => Banner::new().card(ui, Hint(&[], plan.name()), NAME, words.unwrap_or_default()),
        Some(words) => Banner::new().paragraph(ui, words),
        None => Banner::new(),
    };
    match attempt.stars_won(context) {
        Some(won) => banner.goals(ui, &attempt.goal_words, won.each()),
        None => banner,
    }
}

fn lesson(attempt: &Attempt) -> Option<Lesson> {
    attempt.lessons.showing().filter(|_| attempt.live.pilot() == PilotKind::Player)
}

fn with_lesson<'a>(ui: &Ui, banner: Banner<'a>, attempt: &Attempt) -> Banner<'a> {
    match lesson(attempt).map(lessons::words) {
        Some((heading, words)) => banner.card(ui, heading, LESSON, words),
        None => banner,
    }
}

/// Draws the banner for a rocket that stands on a deck: the briefing or what the stop gave, and how to lift off.
fn draw_standing(ui: &mut Ui, attempt: &Attempt, context: &Context, clocks: &Clocks) {
    let flight = attempt.flight();
    let (news, world) = (stop::news(flight), flight.world());
    let leave = match flight.target() {
        _ if world.route().is_empty() => "Lift off".into(),
        DeckId::Gate(_) | DeckId::Load(_) => "Lift off".into(),
        deck if flight.action().delivery_deck(world, deck).is_some()
            && flight.rocket().standing == Some(deck) =>
        {
            "Lift off, and set the load down here".into()
        }
        DeckId::Boat => "Lift off for the boat".into(),
        pad => format!("Lift off. Next stop: {}", hud::deck_title(world, pad)),
    };
    let banner = match &news {
        Some(news) => clocks.banner(ui).pill(ui, news, TextStyle::HEADING.color(Color::SAFE)),
        None if flight.last_touchdown().is_none() && clocks.0.is_empty() => {
            with_briefing(ui, attempt, context, None)
        }
        None => clocks.banner(ui),
    };
    let mut banner = with_lesson(ui, banner, attempt);
    if attempt.live.pilot() == PilotKind::Player && lesson(attempt).is_none() {
        banner = banner.prompt(ui, Hint(&[Button::Bound(Action::Thrust)], &leave));
    }
    banner.draw(ui);
}

fn draw_boost(ui: &mut Ui, attempt: &Attempt, context: &Context) {
    let flight = attempt.flight();
    let whose = if attempt.live.pilot() == PilotKind::Player { "Your turn" } else { "The pilot takes over" };
    let words = format!("{whose} in {}", attempt.live.seconds_to_handover().ceil());
    let goal = attempt.is_teaching(&context.records, &context.settings).then_some(
        if flight.world().pads().is_empty() {
            "Land on the boat: slowly, upright, with both feet on the deck."
        } else {
            "Land on a deck: slowly, upright, and with both feet on it."
        },
    );
    with_briefing(ui, attempt, context, goal).prompt(ui, Hint(&[], &words)).draw(ui);
    ui.hints(&[SKIP_BOOST, Hint::THRUST, Hint::STEER, Hint::PAUSE]);
}

fn draw_handover(ui: &mut Ui, attempt: &Attempt, settings: &Settings) {
    let (since, view) = (attempt.since_handover, &attempt.view);
    let (words, color) = match attempt.live.pilot() {
        PilotKind::Player => ("YOU HAVE CONTROL".into(), Color::SAFE),
        pilot => (format!("{} has control", pilot_name(pilot)).to_uppercase(), Color::ATTENTION),
    };
    let style = TextStyle { tracking: 0.07, ..ANNOUNCEMENT.color(color) };
    ui.faded(ease(ANNOUNCE_S, ANNOUNCE_S - 0.4, since), |ui| Banner::new().pill(ui, &words, style).draw(ui));

    let (camera, rocket) = (view.camera(ui.size), &view.craft.pose.rocket);
    let radius = 0.7 * attempt.flight().config().rocket.height as f32 * camera.zoom + 8.0;
    let spread = if settings.reduced_motion { 0.0 } else { 70.0 * ease(0.45, 0.0, since) };
    let fade = color.fade(ease(1.3, 0.6, since));
    ui.ring(camera.at(place(rocket.x, rocket.y)), Vec2::splat(radius + spread), 2.0, fade);
}
