//! Pictures of the example worlds being flown: the camera, the map, the route and its stops.

use anyhow::Result;

use super::steps::{ends_in, with_records};
use super::waypoints::{ICE_CAVE, MARS_ROUTE, WaypointPilot};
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
    ]
}

pub(crate) fn apollo(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    with_records(game)?.play_example("apollo", "")?.take_the_keys()
}

pub(crate) fn ice_cave(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    with_records(game)?.play_example("ice-cave", "")?.pilot = Some(Box::new(WaypointPilot::new(ICE_CAVE)));
    Ok(game)
}

pub(crate) fn mars_route(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    with_records(game)?.play_example("mars-route", "")?.pilot =
        Some(Box::new(WaypointPilot::new(MARS_ROUTE)));
    Ok(game)
}
