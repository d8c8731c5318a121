//! Frames continue while a search runs. Like the real game, the games in these tests do not wait for their jobs.

use std::fs;

use anyhow::Result;

use super::PIXELS;
use crate::app::screens::{FlightPlan, Flying, ScreenName};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::config::Config;
use crate::files::{self, RecordStore};
use crate::flight::Outcome;

/// The boat is behind a wall, so the autopilot searches for as long as it may, and in vain.
const WALLED: &str = "rocks=[{points=[[600,0],[640,0],[640,9000],[600,9000]]}] start.x=400 start.y=3000 boat.x=900 \
                      boat.speed=0 rocket.width=2 rocket.height=2";

fn impatient_game() -> Result<ScriptedGame> {
    let mut game = ScriptedGame::new(PIXELS)?;
    game.game.context.jobs.always_waits = false;
    Ok(game)
}

/// Runs frames until `is_done`, and gives their number.
fn frames_until(game: &mut ScriptedGame, is_done: impl Fn(&mut ScriptedGame) -> bool) -> Result<u32> {
    let mut frames = 0;
    while !is_done(game) {
        game.frame()?;
        frames += 1;
    }
    Ok(frames)
}

#[test]
#[ignore = "long sweep"]
fn sweep_the_flight_stands_still_while_a_seed_is_picked_and_can_be_left() -> Result<()> {
    let (game, config) = (&mut impatient_game()?, Config::default().with(WALLED.split_whitespace())?);
    for leaves in [true, false] {
        let flying = Flying::new(FlightPlan::of_config(config.clone(), None), &mut game.game.context);
        game.game.screens.push(Box::new(flying));
        if leaves {
            assert_eq!(game.tap("Escape")?.game.screen_name(), ScreenName::Title);
        } else {
            assert!(frames_until(game, |game| game.flight().tick() > 0)? > 2);
        }
    }
    Ok(())
}

#[test]
fn frames_go_on_while_the_autopilot_looks_for_a_course_and_the_player_can_take_the_controls_back()
-> Result<()> {
    let game = &mut impatient_game()?;
    let tick = game.play(None, 1, WALLED)?.wait(0.1)?.flight().tick();
    game.frame_s = 0.1;
    assert!(game.tap("Tab")?.wait(0.3)?.shows("Looking for a way"));
    assert_eq!(game.flight().tick(), tick);
    assert!(game.tap("Tab")?.flight().tick() > tick);
    assert!(frames_until(game.tap("Tab")?, |game| game.flight().time() > 0.5)? > 4);
    Ok(())
}

#[test]
fn a_landing_that_is_left_before_par_is_known_still_gets_its_stars() -> Result<()> {
    let mut game = impatient_game()?;
    let folders = game.game.context.folders.clone();
    // The craft lands by itself at once, under a roof that leaves the autopilot no course.
    let mission = "mission.seed = 1\nboat.present = false\nrocket = { width = 2, height = 2 }\n\
                   start = { x = 400, y = 301.001, vy = -1 }\npads = [{ x = 400, y = 300, width = 60 }]\n\
                   rocks = [{ points = [[0, 302.1], [900, 302.1], [900, 320], [0, 320]] }]";
    fs::create_dir(folders.missions())?;
    fs::write(folders.missions().join("low.toml"), mission)?;
    let verdict = game.play(Some("low"), 1, "")?.until_the_end()?.flight().verdict();
    assert_eq!(verdict.map(|end| end.outcome), Some(Outcome::Landed));
    game.tap("R")?;
    game.game.finish()?;
    let mission = files::find_mission(&folders, "low", files::today())?;
    assert_eq!(RecordStore::open(&folders).0.records().record_to_beat(&mission).stars.count(), 3);
    Ok(())
}
