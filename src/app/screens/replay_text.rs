//! What the screens say about a replay.

use super::hud;
use crate::app::paint::Color;
use crate::app::widgets::thousands;
use crate::mission::Date;
use crate::replay::{FlownBy, Replay};

pub(in crate::app) fn flight_name(replay: &Replay) -> &str {
    replay.config.mission.name.as_deref().or(replay.mission.as_deref()).unwrap_or("Free flight")
}

pub(super) fn flight_facts(replay: &Replay) -> String {
    let (time, fuel) = (replay.verdict.time, thousands(replay.verdict.fuel_used));
    let flight =
        Date::of_daily(&replay.config).map_or(format!("seed {}", replay.seed), |date| date.to_string());
    format!("{time:.1} s and {fuel} kg of fuel on {flight}, {}", flown_by(replay))
}

pub(in crate::app) fn flown_by(replay: &Replay) -> String {
    match replay.flown_by {
        FlownBy::PLAYER => "flown by hand".into(),
        FlownBy::Alone(pilot) => format!("flown by {}", hud::pilot_name(pilot)),
        FlownBy::Assisted => "flown with help".into(),
        FlownBy::Practice => "a practice flight".into(),
    }
}

pub(super) fn score_or_ending(replay: &Replay) -> (String, Color) {
    let (ending, color) = hud::headline(&replay.verdict);
    (if replay.verdict.score > 0 { thousands(replay.verdict.score) } else { ending.into() }, color)
}
