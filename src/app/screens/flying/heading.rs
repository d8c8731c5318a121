//! The words in the top right corner of a flight: its name, its clock, the figure to beat and the goal that is open.

use super::attempt::Attempt;
use super::goal_line;
use crate::app::context::Context;
use crate::app::paint::vec2;
use crate::app::screens::hud;
use crate::app::screens::parts::Prize;
use crate::app::ui::{Block, Figure, Ui, pilot_name, stopwatch, thousands};
use crate::pilot::PilotKind;
use crate::replay::FlownBy;

/// Draws the heading. `with_seed` adds the seed, which is shown only to someone who is tuning a config.
pub(super) fn draw(ui: &mut Ui, attempt: &Attempt, context: &Context, with_seed: bool) {
    let (flight, name) = (attempt.flight(), attempt.plan.name());
    let left = goal_line::seconds_left(flight)
        .filter(|&left| left > goal_line::URGENT_S || attempt.wait.is_on())
        .map(|left| format!("{left} s left"));
    if let Some(leg) = attempt.plan.mode.leg() {
        let facts = format!("leg {}   score {}", leg.number, thousands(leg.score));
        let lives = Block::new(28.0, |ui, area| {
            hud::draw_lives(ui, vec2(area.right() - hud::LIVES_WIDTH + 3.0, area.center().y), leg.lives);
        });
        let lines: Vec<_> = [facts.as_str()].into_iter().chain(left.as_deref()).collect();
        return hud::draw_heading(ui, name, &lines, Some((hud::LIVES_WIDTH, lives)));
    }
    let seed = with_seed.then(|| format!("seed {}", flight.world().seed()));
    let facts =
        seed.into_iter().chain(left).chain([stopwatch(flight.time())]).collect::<Vec<_>>().join("   ");
    let standing = standing(attempt, context);
    let lines: Vec<_> = [facts.as_str()].into_iter().chain(standing.as_deref()).collect();
    let is_chasing = attempt.live.prize() == Prize::Everything && !attempt.shows_briefing();
    let goal = (attempt.stars_won(context).filter(|_| is_chasing))
        .and_then(|won| attempt.goal_line.block(ui, &attempt.goal_words, won, flight.time()));
    hud::draw_heading(ui, name, &lines, goal);
}

fn standing(attempt: &Attempt, context: &Context) -> Option<String> {
    let Attempt { plan, live, rival, .. } = attempt;
    let best = Figure::best(&plan.record(context), &plan.resolved.config)
        .filter(|_| plan.resolved.can_set_best(live.flight().world().seed()));
    let to_beat = rival.as_ref().and_then(|rival| Some(format!("beat {}: {}", rival.name, rival.figure()?)));
    Some(match (live.prize(), live.flown_by()) {
        _ if live.pilot() != PilotKind::Player => format!("{} is flying", pilot_name(live.pilot())),
        (Prize::Everything, _) if to_beat.is_some() => return to_beat,
        (Prize::Everything, _) if plan.is_off_its_seed() => "a new flight, for stars only".into(),
        (Prize::Everything, _) => format!("your best: {}", best?),
        (Prize::FirstStar, FlownBy::Practice) => "carrying on".into(),
        (Prize::FirstStar, _) => "with assists".into(),
        (Prize::Nothing, FlownBy::Practice) => "practice".into(),
        (Prize::Nothing, _) => "the autopilot flew, so no stars".into(),
    })
}
