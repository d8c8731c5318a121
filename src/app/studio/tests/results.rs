//! The result, the way on from it, and the race against a ghost.

use anyhow::Result;

use super::{PIXELS, game_at_20_fps};
use crate::app::screens::{FlightPlan, Flying, ScreenName};
use crate::app::studio::scenes::result::{crash_after_a_stop, land, without_coach};
use crate::app::studio::scenes::steps::{RESULT_S, crash, ends_in};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::app::ui::thousands;
use crate::flight::{Controls, Flight, Outcome, TICK_S};
use crate::pilot::{Autopilot, Pilot, PilotKind};
use crate::replay::FlownBy;

fn score(game: &ScriptedGame) -> u32 {
    game.flight().verdict().unwrap().score
}

/// Retries the flight, wastes `wasted_s` seconds of thrust at its start, lands, and returns the score.
fn land_again(game: &mut ScriptedGame, wasted_s: f64) -> Result<u32> {
    game.tap("R")?.take_the_keys()?;
    let mut pilot = None;
    game.pilot = Some(Box::new(move |flight: &Flight| match flight.time() < wasted_s {
        true => Controls::new(1.0, 0.0),
        false => pilot.get_or_insert_with(|| Autopilot::on_keys(flight)).controls(flight),
    }));
    Ok(score(ends_in(game, Outcome::Landed)?.wait(RESULT_S)?))
}

#[test]
fn enter_after_a_landing_flies_the_next_mission_on_its_own_seed_in_the_same_screen() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    assert!(land(game, "first-hop")?.wait(RESULT_S)?.shows("Next mission") && game.shows("Drifter"));
    assert!(game.shows("New best") && !game.shows("Descent"));
    let screens = game.game.screens.len();
    let flight = game.tap("Enter")?.flight();
    assert_eq!(flight.config().mission.name.as_deref(), Some("Drifter"));
    assert_eq!(flight.config().mission.seed, Some(flight.world().seed()));
    assert_eq!(game.game.screens.len(), screens);
    Ok(())
}

#[test]
fn a_crash_is_one_sentence_with_the_charts_a_key_away() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    assert!(crash(game)?.shows("Retry") && game.shows("You ") && !game.shows("Fall speed"));
    assert!(game.tap("D")?.wait(0.5)?.shows("Fall speed"));
    assert!(!game.tap("Escape")?.wait(0.5)?.shows("Fall speed"));
    assert_eq!(game.tap("Enter")?.game.screen_name(), ScreenName::Flight);
    Ok(())
}

#[test]
fn the_ghost_s_score_is_in_view_and_the_result_gives_the_margin() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    game.open_mission("first-hop")?;
    let slow = land_again(game, 1.0)?;
    assert!(game.tap("R")?.wait(0.1)?.shows(&format!("beat your ghost: {}", thousands(slow))));
    let quick = land_again(game, 0.0)?;
    assert!(game.shows(&format!("You beat your ghost by {}.", quick - slow)));
    land_again(game, 1.0)?;
    assert!(game.shows(&format!("You lost to your ghost by {}.", quick - slow)));

    let mut rival = game.first_replay();
    rival.flown_by = FlownBy::Alone(PilotKind::Autopilot);
    let context = &mut game.game.context;
    let race = Flying::new(FlightPlan::race(rival, &context.folders, context.today), context);
    game.game.screens.push(Box::new(race));
    game.tap("Enter")?.until_the_end()?.wait(RESULT_S)?;
    assert!(game.shows("The autopilot wins this one."));
    Ok(())
}

#[test]
fn n_leaves_the_fixed_flight_and_the_pause_menu_leads_back() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    let seed = game.open_mission("drifter")?.flight().world().seed();
    assert_ne!(game.tap("N")?.flight().world().seed(), seed);
    assert!(game.shows("for stars only"));
    assert_eq!(game.tap("Escape Up Up Up Up Enter")?.flight().world().seed(), seed);
    Ok(())
}

#[test]
fn a_moment_with_the_coach_on_costs_the_ace() -> Result<()> {
    for peeks in [false, true] {
        let game = &mut ScriptedGame::new(PIXELS)?;
        without_coach(game).open_mission("first-hop")?.tap("Enter")?.take_the_keys()?.wait(1.0)?;
        game.game.context.settings.show_path = peeks;
        ends_in(without_coach(game.wait(0.1)?), Outcome::Landed)?.wait(RESULT_S)?;
        let record = game.game.context.records.mission("first-hop");
        assert_eq!((record.stars.count(), record.ace, game.shows("ACE")), (3, !peeks, !peeks));
    }
    Ok(())
}

#[test]
fn a_route_carries_on_from_its_last_stop() -> Result<()> {
    let game = &mut game_at_20_fps()?;
    assert!(crash_after_a_stop(game)?.wait(1.5)?.shows("from Mine"));
    let at_stop = game.tap("Enter")?.flight().clone();
    assert_eq!(at_stop.stops().len(), 1);
    assert!(at_stop.rocket().standing.is_some() && at_stop.rocket().cargo > 0.0);
    assert!(game.shows("carrying on") && game.shows("Lift off for the boat"));
    assert!(!game.shows("Drop down the shaft"));

    assert_eq!(game.wait(2.0)?.flight().tick(), at_stop.tick(), "the world waits");
    assert!(game.tap("Up")?.flight().rocket().fuel < at_stop.rocket().fuel, "the engine answers at once");
    let again = game.wait(2.0)?.tap("Escape L")?.flight();
    assert_eq!((again.tick(), again.rocket()), (at_stop.tick(), at_stop.rocket()));
    game.frame_s = TICK_S as f32;
    ends_in(game.take_the_keys()?, Outcome::Landed)?.wait(0.1)?;
    let replay = game.first_replay();
    assert_eq!((replay.flown_by, replay.verify().1), (FlownBy::Practice, Ok(())));
    assert!(!game.tap("R Escape")?.shows("last stop"));
    Ok(())
}

#[test]
fn finishing_from_a_checkpoint_wins_the_first_star_and_leads_on() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    game.game.context.settings.unlock_all = true;
    game.open_mission("moon-rescue")?
        .tap("Enter")?
        .take_the_keys()?
        .until(|flight| flight.stops().len() == 1)?;
    game.pilot = Some(Box::new(|_: &Flight| Controls::new(1.0, 1.0)));
    game.until_the_end()?.wait(RESULT_S)?.tap("Enter Enter")?;
    assert!(ends_in(game.take_the_keys()?, Outcome::Landed)?.wait(RESULT_S)?.shows("Next mission"));
    let record = game.saved_records().mission("moon-rescue");
    assert_eq!((record.stars.count(), record.best_score, record.best_time), (1, 0, None));
    Ok(())
}
