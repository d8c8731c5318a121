//! Pictures of the example worlds being flown: the camera, the map, the route and its stops.

use anyhow::Result;

use super::steps::{ends_in, with_records};
use super::waypoints::{CORE_RUN, ICE_CAVE, MARS_ROUTE, Way, WaypointPilot};
use super::{ScriptedScene, scene};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::flight::Outcome;

pub(super) fn scenes() -> Vec<ScriptedScene> {
    vec![
        scene("apollo", |game| apollo(game)?.wait(3.0)),
        scene("apollo-approach", |game| apollo(game)?.until(|flight| flight.approach().height < 9.0)),
        scene("route-start", |game| with_records(game)?.play_example("mars-route", "")?.wait(1.0)),
        scene("route", |game| mars_route(game)?.until(|flight| flight.rocket().x > 490.0)),
        scene("route-stop", |game| mars_route(game)?.until(|flight| flight.stops().len() == 1)?.wait(0.55)),
        scene("cave", |game| ice_cave(game)?.until(|flight| flight.rocket().x > 225.0)),
        scene("cave-overlay", |game| {
            ice_cave(game)?.until(|flight| flight.rocket().x > 240.0)?.tap("F3")?.wait(0.1)
        }),
        scene("cave-lake", |game| {
            ice_cave(game)?.until(|flight| flight.stops().len() == 1 && flight.approach().height < 14.0)
        }),
        scene("cave-result", |game| ends_in(ice_cave(game)?, Outcome::Landed)?.wait(4.0)),
        scene("core-start", |game| with_records(game)?.play_example("core-run", "")?.wait(1.0)),
        scene("core-lever", |game| core_run(game)?.until(|flight| flight.stops().len() == 1)?.wait(0.2)),
        scene("core-door", |game| core_run(game)?.until(|flight| flight.stops().len() == 1)?.wait(1.0)),
        scene("core-crusher", |game| core_run(game)?.until(|flight| flight.rocket().y > 104.0)),
        scene("core-bump", |game| core_run(game)?.until(|flight| flight.hull() < 15.0)?.wait(0.12)),
        scene("core-hook", |game| core_run(game)?.until(|flight| flight.load().is_some())?.wait(0.3)),
        scene("core-sling", |game| core_run(game)?.until(|flight| flight.rocket().x > 450.0)),
        scene("core-overlay", |game| {
            core_run(game)?.until(|flight| flight.rocket().x > 460.0)?.tap("F3")?.wait(0.1)
        }),
        scene("core-lift", |game| core_run(game)?.until(|flight| flight.rocket().x > 532.0)),
        scene("core-delivered", |game| core_run(game)?.until(|flight| flight.stops().len() == 4)?.wait(0.5)),
        scene("core-result", |game| ends_in(core_run(game)?, Outcome::Landed)?.wait(4.0)),
    ]
}

pub(crate) fn apollo(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    with_records(game)?.play_example("apollo", "")?.take_the_keys()
}

pub(crate) fn ice_cave(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    follow(game, "ice-cave", ICE_CAVE)
}

pub(crate) fn mars_route(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    follow(game, "mars-route", MARS_ROUTE)
}

pub(crate) fn core_run(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    follow(game, "core-run", CORE_RUN)
}

fn follow<'a>(game: &'a mut ScriptedGame, example: &str, way: Way) -> Result<&'a mut ScriptedGame> {
    with_records(game)?.play_example(example, "")?.pilot = Some(Box::new(WaypointPilot::new(way)));
    Ok(game)
}
