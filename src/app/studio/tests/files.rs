//! The player's files and the calendar, as the screens use them.

use std::fs;
use std::sync::mpsc;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::Result;

use super::PIXELS;
use crate::app::screens::ScreenName;
use crate::app::studio::scenes::steps::{RESULT_S, SEED, ends_in, open};
use crate::app::studio::scripted_game::{ScriptedGame, TODAY};
use crate::files::{RecordStore, Settings, VoyageStore};
use crate::flight::Outcome;
use crate::modes::voyage::Voyage;

#[test]
fn no_frame_waits_for_the_disk_and_nothing_is_lost_on_leaving() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    let release = game.stall_the_disk();
    let folders = game.game.context.folders.clone();

    game.play(None, SEED, "")?.tap("Enter")?.take_the_keys()?;
    ends_in(&mut game, Outcome::Landed)?.wait(2.0)?.tap("R")?;
    game.game.context.settings.volume = 5;
    game.tap("Escape Up Enter")?;
    assert_eq!(open(&mut game, "Replays")?.wait(0.5)?.game.screen_name(), ScreenName::Replays);
    assert_eq!(fs::read_dir(&folders.data)?.count(), 0, "a frame wrote a file itself");

    drop(release);
    game.game.finish()?;
    assert_eq!(RecordStore::open(&folders).0.records().free_flight.landings, 1);
    assert_eq!(Settings::load(&folders).0.volume, 5);
    Ok(())
}

#[test]
fn a_panic_on_the_disks_thread_is_shown_and_later_tasks_run() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    let (release, stalled) = mpsc::channel::<()>();
    game.game.context.disk.queue::<()>(move |_| panic!("out of ink: {:?}", stalled.recv()));
    drop(release);
    game.game.context.settings.volume = 5;
    assert!(game.wait(0.1)?.shows("out of ink"));
    assert_eq!(Settings::load(&game.game.context.folders).0.volume, 5);
    Ok(())
}

#[test]
fn the_daily_flight_rolls_over_at_midnight() -> Result<()> {
    let pass_midnight = |game: &mut ScriptedGame| {
        game.game.context.calendar = || UNIX_EPOCH + Duration::from_secs(1_798_761_600 + 86_400);
    };
    let mut game = ScriptedGame::new(PIXELS)?;
    pass_midnight(&mut game);
    assert!(open(&mut game, "Daily flight")?.wait(1.0)?.shows("2027-01-02"));

    let mut game = ScriptedGame::new(PIXELS)?;
    assert!(open(&mut game, "Daily flight")?.wait(1.0)?.shows("2027-01-01"));
    let seed = game.flight().world().seed();
    pass_midnight(&mut game);
    assert!(game.tap("R")?.shows("a new day"));
    assert_eq!(game.flight().world().seed() / 100, seed / 100 + 1);
    game.until_the_end()?.wait(0.1)?;
    let result = |date: &str| game.game.context.records.daily_result(date.parse().unwrap());
    assert_eq!([result("2027-01-01"), result("2027-01-02")], [None, Some(0)]);
    Ok(())
}

#[test]
fn a_race_of_the_daily_flight_stops_counting_at_midnight() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    open(&mut game, "Daily flight")?.tap("Enter")?.until_the_end()?.wait(RESULT_S)?.tap("Escape")?;
    open(&mut game, "Replays")?.wait(0.1)?.tap("G")?;
    game.game.context.calendar = || UNIX_EPOCH + TODAY + Duration::from_secs(86_400);
    assert!(game.tap("R")?.shows("just for fun"));
    game.wait(0.5)?.tap("Enter")?.until_the_end()?.wait(0.1)?;
    assert_eq!(game.game.context.records.mission("daily").crashes, 1);
    Ok(())
}

#[test]
fn quitting_saves_what_could_not_be_saved_or_else_says_so() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    let folders = game.game.context.folders.clone();
    // Nothing can be saved while a folder stands in the place of the lock.
    fs::create_dir(folders.data.join(".lock"))?;
    game.game.context.settings.volume = 5;
    game.keep_voyage(Voyage::new(7))?.play(None, SEED, "")?.until_the_end()?.wait(0.1)?;

    game.game.ask_to_quit();
    assert!(game.wait(1.0)?.shows("Not everything is saved") && game.shows("records.json"));
    assert_eq!(game.tap("Enter")?.game.screen_name(), ScreenName::Title);
    assert!(game.tap("Escape Enter")?.wait(1.0)?.shows("Not everything is saved"));
    game.tap("Escape")?;

    fs::remove_dir(folders.data.join(".lock"))?;
    game.game.ask_to_quit();
    assert!(game.game.is_over());
    assert_eq!(RecordStore::open(&folders).0.records().free_flight.crashes, 1);
    assert_eq!(Settings::load(&folders).0.volume, 5);
    assert_eq!(VoyageStore::new(&folders).load(&mut Vec::new()).current, Some(Voyage::new(7)));
    Ok(())
}
