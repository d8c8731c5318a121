//! Pictures of a mission from its briefing to its result, and of the lessons on the way.

use anyhow::Result;

use super::route::{ice_cave, mars_route};
use super::steps::{RESULT_S, best_flight, crash, ends_in, with_records};
use super::{ScriptedScene, scene};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::flight::{Controls, Flight, Outcome, TICK_S};

pub(crate) fn scenes() -> Vec<ScriptedScene> {
    vec![
        scene("briefing", |game| game.open_mission("first-hop")?.wait(1.0)),
        scene("briefing-in-mid-air", |game| with_records(game)?.open_example("apollo")?.wait(1.0)),
        scene("lesson-lift-off", |game| with_records(game)?.open_example("mars-route")?.wait(1.0)),
        scene("lesson-tilt", |game| with_records(game)?.open_mission("cliffs")?.take_the_keys()?.wait(1.0)),
        scene("lesson-cargo", |game| ice_cave(game)?.until(|flight| flight.stops().len() == 1)?.wait(0.6)),
        scene("star-arriving", |game| land(game, "first-hop")?.wait(2.2)),
        scene("mission-result", |game| land(game, "first-hop")?.wait(RESULT_S)),
        scene("mission-details", |game| land(game, "first-hop")?.wait(RESULT_S)?.tap("D")?.wait(2.0)),
        scene("ace", |game| land(without_coach(game), "first-hop")?.wait(RESULT_S)),
        scene("moon-briefing", |game| with_records(game)?.open_mission("moon-mare")?.wait(1.0)),
        scene("chapter-end", |game| land(game, "hoverslam")?.wait(RESULT_S)),
        scene("last-landing", last_landing),
        scene("ending", |game| last_landing(game)?.tap("Enter")?.wait(5.5)),
        scene("ending-tally", |game| last_landing(game)?.tap(&"Enter ".repeat(5))?.wait(10.0)),
        scene("ghost-race", |game| land(game, "drifter")?.wait(1.0)?.tap("R")?.wait(4.0)),
        scene("crash-details", |game| crash(game)?.tap("D")?.wait(2.0)),
        scene("route-crash", |game| crash_after_a_stop(game)?.wait(RESULT_S)),
        scene("route-pause", |game| {
            mars_route(game)?.until(|flight| flight.stops().len() == 1)?.wait(3.0)?.tap("Escape")?.wait(0.5)
        }),
    ]
}

/// Opens a mission on its own seed, and lands it with a pilot pressing the player's keys.
pub(crate) fn land<'a>(game: &'a mut ScriptedGame, id: &str) -> Result<&'a mut ScriptedGame> {
    // The scripted pilot changes keys only once a frame, so it needs short frames to land well.
    let frame_s = std::mem::replace(&mut game.frame_s, TICK_S as f32);
    ends_in(game.open_mission(id)?.tap("Enter")?.take_the_keys()?, Outcome::Landed)?.frame_s = frame_s;
    Ok(game)
}

/// Plays to the result of a first landing on the last mission.
pub(crate) fn last_landing(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    ends_in(best_flight(game, "open-sea-finale")?, Outcome::Landed)?.wait(RESULT_S)
}

pub(crate) fn without_coach(game: &mut ScriptedGame) -> &mut ScriptedGame {
    let settings = &mut game.game.context.settings;
    (settings.show_path, settings.show_burn_cue) = (false, false);
    game
}

/// Flies to the mine in the ice cave, and then crashes into the cave's roof.
pub(crate) fn crash_after_a_stop(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    ice_cave(game)?.until(|flight| flight.stops().len() == 1)?;
    game.pilot = Some(Box::new(|_: &Flight| Controls::new(1.0, 0.0)));
    ends_in(game, Outcome::HitGround)
}
