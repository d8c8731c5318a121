//! Pictures of races, goals, assists and controls.

use anyhow::Result;

use super::result::land;
use super::steps::{EXPLOSION, RESULT_S, SEED, ends_in, open, with_records};
use super::{ScriptedScene, scene};
use crate::app::paint::vec2;
use crate::app::screens::{FlightPlan, Flying};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::files::MissionChoice;
use crate::flight::Outcome;

pub(crate) fn scenes() -> Vec<ScriptedScene> {
    vec![
        scene("more", |game| open(game, "More")?.wait(0.5)),
        scene("assists", |game| {
            open(game, "Settings")?.tap(&"Down ".repeat(11))?.tap("Enter Left Left Down Enter")?.wait(0.5)
        }),
        scene("gamepad", |game| open(game, "Settings")?.tap(&"Down ".repeat(12))?.tap("Enter")?.wait(0.5)),
        scene("assists-offered", |game| {
            game.play(None, SEED, EXPLOSION)?;
            for _ in 0..3 {
                game.until_the_end()?.tap("R")?;
            }
            game.until_the_end()?.wait(RESULT_S)
        }),
        scene("assisted-landing", |game| {
            game.game.context.settings.strong_hull = true;
            land(game, "first-hop")?.wait(RESULT_S)
        }),
        scene("mouse", |game| {
            let size = game.game.context.size;
            let mouse = &mut with_records(game)?.open_mission("moon-mare")?.game.input.mouse;
            (mouse.at, mouse.clicked, mouse.is_down) = (vec2(0.6, 0.6) * size, true, true);
            game.wait(1.5)
        }),
        scene("time-limit", |game| {
            game.play(Some("drifter"), SEED, "world.time_limit=9")?.tap("Enter")?.wait(3.0)
        }),
        scene("race-split", |game| race_the_best(game)?.until(|flight| flight.stops().len() == 1)?.wait(0.5)),
        scene("race-result", |game| ends_in(race_the_best(game)?, Outcome::Landed)?.wait(RESULT_S)),
        scene("race-details", |game| {
            ends_in(race_the_best(game)?, Outcome::Landed)?.wait(RESULT_S)?.tap("D")?.wait(1.0)
        }),
    ]
}

/// Races the best flight of a route, with the autopilot pressing the player's keys.
fn race_the_best(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    let context = &mut with_records(game)?.game.context;
    let plan = FlightPlan::of_mission(MissionChoice::BuiltIn("moon-rescue"), context)
        .and_then(|plan| plan.against_the_best());
    let flying = Flying::new(plan.ok_or_else(|| anyhow::anyhow!("the mission has no best flight"))?, context);
    game.game.screens.push(Box::new(flying));
    game.tap("Enter")?.take_the_keys()
}
