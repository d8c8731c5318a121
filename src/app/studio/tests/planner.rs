//! The planner and the racer in the window.

use anyhow::Result;

use super::PIXELS;
use crate::app::studio::scenes::steps::{SEED, ends_in};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::flight::Outcome;
use crate::pilot::{PilotKind, planner};

const DROP: &str = "start.x=800 boat.x=800 boat.speed=0 start.y=140";

fn with_the_planner() -> Result<ScriptedGame> {
    let mut game = ScriptedGame::new(PIXELS)?;
    game.pilot_kind = PilotKind::Planner;
    Ok(game)
}

#[test]
fn it_flies_the_librarys_plan_and_flies_it_again_with_no_new_search() -> Result<()> {
    let game = &mut with_the_planner()?;
    let planned = planner::plan(game.play(None, SEED, DROP)?.flight(), &planner::Options::default()).unwrap();
    assert_eq!(ends_in(game, Outcome::Landed)?.flight().verdict(), Some(planned.verdict()));

    game.game.context.jobs.always_waits = false;
    assert!(!game.tap("R")?.shows("Finding"));
    assert_eq!(game.until_the_end()?.flight().verdict(), Some(planned.verdict()));
    Ok(())
}

#[test]
fn the_flight_waits_for_the_search_which_a_key_cancels() -> Result<()> {
    let game = &mut with_the_planner()?;
    game.game.context.jobs.always_waits = false;
    assert!(game.play_example("ice-cave", "")?.shows("Finding the best way down"));
    game.frame()?;
    assert_eq!(game.flight().tick(), 0);
    assert!(!game.tap("Tab")?.shows("Finding") && game.wait(0.1)?.shows("Hold to lift off"));
    Ok(())
}

#[test]
fn tab_lands_a_route_that_the_autopilot_does_not_know() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    game.play(
        None,
        SEED,
        &format!("{DROP} gates=[{{x=700,y=200,radius=30}}] landing.route=['gate-1','boat']"),
    )?
    .tap("Tab")?;
    assert_eq!(ends_in(game, Outcome::Landed)?.flight().stop_names(), ["gate-1", "boat"]);
    Ok(())
}
