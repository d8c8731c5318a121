//! Briefings, the wait before a start in mid-air, lessons, and the tools that appear only with a changed config.

use anyhow::Result;

use super::{PIXELS, game_at_20_fps};
use crate::app::studio::scenes::route::ice_cave;
use crate::app::studio::scenes::steps::SEED;
use crate::app::studio::scripted_game::ScriptedGame;
use crate::files::Lesson;
use crate::pilot::PilotKind;

#[test]
fn a_mission_in_mid_air_waits_for_a_key_and_a_retry_for_under_half_a_second() -> Result<()> {
    let game = &mut game_at_20_fps()?;
    let briefing = game.open_example("apollo")?.flight().config().mission.briefing.clone().unwrap();
    assert_eq!(game.wait(15.0)?.flight().tick(), 0);
    assert!(game.shows(&briefing[..12]));
    assert!(game.tap("Enter")?.wait(0.1)?.flight().tick() > 0);

    assert_eq!(game.tap("R")?.wait(0.3)?.flight().tick(), 0);
    assert!(game.wait(0.15)?.flight().tick() > 0);
    let fuel = game.tap("R")?.flight().rocket().fuel;
    assert!(game.tap("Up")?.flight().rocket().fuel < fuel, "the key that ends the wait also flies");

    game.open_mission("first-hop")?.tap("R")?;
    assert!(game.wait(0.45)?.flight().landing_tick() > 0, "a retry skips the boost");
    Ok(())
}

#[test]
fn the_thrust_key_that_begins_a_flight_does_not_spend_its_one_ignition() -> Result<()> {
    let game = &mut game_at_20_fps()?;
    let flight = game.open_mission("hoverslam")?.wait(1.0)?.tap("Up")?.wait(0.5)?.flight();
    assert!(flight.tick() > 0 && flight.rocket().ignitions_left == Some(1));
    assert_eq!(game.tap("Up")?.flight().rocket().ignitions_left, Some(0));
    Ok(())
}

#[test]
fn a_craft_that_is_drifting_out_of_the_world_is_told_to_turn_back() -> Result<()> {
    for (speed, is_warned) in [(-40, true), (40, false)] {
        let game = &mut game_at_20_fps()?;
        game.play(None, SEED, &format!("start.x=100 start.y=600 start.vx={speed}"))?;
        assert_eq!(game.wait(0.5)?.shows("Turn back"), is_warned);
    }
    Ok(())
}

#[test]
fn a_lesson_is_taught_once_to_the_player_alone_and_is_remembered() -> Result<()> {
    let game = &mut game_at_20_fps()?;
    let mut teaches = |pilot, pairs: &str, seconds| {
        game.pilot_kind = pilot;
        game.play(None, SEED, &format!("start.y=3000 {pairs}"))?;
        anyhow::Ok(game.wait(seconds)?.shows("Lean to steer"))
    };
    assert!(!teaches(PilotKind::Player, "", 3.0)?);
    assert!(!teaches(PilotKind::Autopilot, "rocket.steering=tilt", 3.0)?);
    assert!(teaches(PilotKind::Player, "rocket.steering=tilt", 0.5)?);
    assert!(teaches(PilotKind::Player, "rocket.steering=tilt", 3.0)?, "a glimpse teaches nothing");
    assert!(!teaches(PilotKind::Player, "rocket.steering=tilt", 0.5)?);
    assert_eq!(game.saved_records().taught, [Lesson::Tilt].into());
    Ok(())
}

#[test]
fn each_lesson_waits_for_its_thing_to_appear() -> Result<()> {
    let game = &mut game_at_20_fps()?;
    let current = "start.x=800 start.y=3000 currents=[{x=800,y=2600,width=80,height=100,vy=5}]";
    assert!(!game.play(None, SEED, current)?.wait(2.0)?.shows("Moving air"));
    assert!(game.wait(4.0)?.shows("Moving air"));

    let pilot = ice_cave(game)?.pilot.take();
    assert!(game.wait(0.1)?.shows("Hold to lift off"));
    game.pilot = pilot;
    game.until(|flight| flight.rocket().x > 300.0)?;
    assert!(!game.game.context.records.taught.contains(&Lesson::Cargo));
    assert!(game.until(|flight| flight.stops().len() == 1)?.wait(0.5)?.shows("Cargo is heavy"));
    assert!(!game.tap("R")?.wait(0.1)?.shows("Hold to lift off"));
    Ok(())
}

#[test]
fn the_tuner_s_tools_show_only_for_a_tuned_config_and_their_keys_always_work() -> Result<()> {
    for (pairs, is_tuned) in [("", false), ("wind.speed=2", true)] {
        let game = &mut ScriptedGame::new(PIXELS)?;
        let tick = game.play(Some("drifter"), SEED, pairs)?.tap("Enter Escape")?.flight().tick();
        assert_eq!(["overlay", "tick", "seed"].map(|words| game.shows(words)), [is_tuned; 3]);
        assert_eq!(game.tap("Period")?.flight().tick(), tick + 1);
        assert!(game.tap("F3")?.shows("PAUSED AT"));
    }
    Ok(())
}
