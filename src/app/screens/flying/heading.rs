//! The words in the top right corner of a flight: its name, its clock and the score to beat.

use super::attempt::Attempt;
use crate::app::context::Context;
use crate::app::paint::vec2;
use crate::app::screens::hud;
use crate::app::ui::{Block, Ui, minutes, pilot_name, thousands};
use crate::pilot::PilotKind;
use crate::replay::FlownBy;

/// Draws the heading. `with_seed` adds the seed, which is shown only to someone who is tuning a config.
pub(super) fn draw(ui: &mut Ui, attempt: &Attempt, context: &Context, with_seed: bool) {
    if let Some(leg) = attempt.plan.mode.leg() {
        let facts = format!("leg {}   score {}", leg.number, thousands(leg.score));
        let lives = Block::new(28.0, |ui, area| {
            hud::draw_lives(ui, vec2(area.right() - hud::LIVES_WIDTH + 3.0, area.center().y), leg.lives);
        });
        return hud::draw_heading(ui, attempt.plan.name(), &[&facts], Some((hud::LIVES_WIDTH, lives)));
    }
    let (flight, clock) = (attempt.flight(), minutes(attempt.flight().time()));
    let facts = if with_seed { format!("seed {}   {clock}", flight.world().seed()) } else { clock };
    let standing = standing(attempt, context);
    let lines: Vec<_> = [Some(facts.as_str()), standing.as_deref()].into_iter().flatten().collect();
    hud::draw_heading(ui, attempt.plan.name(), &lines, None);
}

fn standing(attempt: &Attempt, context: &Context) -> Option<String> {
    let Attempt { plan, live, .. } = attempt;
    let (seed, best) = (live.flight().world().seed(), plan.record(context).best_score);
    Some(match (live.flown_by(), attempt.rival().filter(|rival| rival.score > 0)) {
        _ if live.pilot() != PilotKind::Player => format!("{} is flying", pilot_name(live.pilot())),
        (FlownBy::PLAYER, Some(rival)) => format!("beat {}: {}", rival.name, thousands(rival.score)),
        (FlownBy::PLAYER, None) if plan.is_off_its_seed() => "a new flight, for stars only".into(),
        (FlownBy::PLAYER, None) if best > 0 && plan.resolved.can_set_best(seed) => {
            format!("your best: {}", thousands(best))
        }
        (FlownBy::PLAYER, None) => return None,
        (FlownBy::Practice, _) => "practice".into(),
        _ => "you had help, so no stars".into(),
    })
}
