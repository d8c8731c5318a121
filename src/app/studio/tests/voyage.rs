//! A voyage, played through its keys.

use std::fs;

use anyhow::Result;
use tempfile::TempDir;

use super::PIXELS;
use crate::app::screens::ScreenName;
use crate::app::studio::scenes::steps::open;
use crate::app::studio::scenes::voyage::{VOYAGE_SEED, after_legs};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::budget::Budget;
use crate::files::{Folders, Lesson, VoyageStore, Voyages};
use crate::modes::voyage::Voyage;

fn new_game() -> Result<ScriptedGame> {
    let mut game = ScriptedGame::new(PIXELS)?;
    game.frame_s = 0.025;
    Ok(game)
}

/// Returns a game that is a few seconds into the first leg of a voyage.
fn in_mid_air() -> Result<ScriptedGame> {
    let mut game = new_game()?;
    game.set_out(Some(VOYAGE_SEED))?.tap("Enter")?.fly_on_keys()?.wait(4.13)?;
    Ok(game)
}

fn saved(folders: &Folders) -> Voyages {
    VoyageStore::new(folders).load(&mut Vec::new())
}

impl ScriptedGame {
    fn voyage(&self) -> &Voyage {
        self.voyage_screen().unwrap().voyage()
    }

    /// Starts a new game on a copy of the voyage file as it is now, as if this game had been killed.
    fn after_a_kill(&self) -> Result<Self> {
        let home = TempDir::new()?;
        fs::copy(self.game.context.folders.voyages_file(), home.path().join("voyages.json"))?;
        Self::at_home(home, PIXELS)
    }
}

#[test]
fn a_landing_is_saved_and_leads_to_the_next_cards() -> Result<()> {
    let game = &mut new_game()?;
    open(game, "Voyage")?.wait(0.1)?.tap("Enter")?.wait(0.5)?;
    assert!(game.shows("Leg 1") && game.shows("Low risk") && game.shows("High risk"));
    game.tap("Enter")?.fly_on_keys()?.until_the_result()?;
    assert_eq!(saved(&game.game.context.folders).current.unwrap().legs.len(), 1);
    assert!(game.shows("Landed") && game.tap("Enter")?.wait(0.5)?.shows("Leg 2"));
    assert!(game.after_a_kill()?.set_out(None)?.shows("Leg 2"));
    Ok(())
}

#[test]
fn a_kill_takes_back_a_moment_at_most_and_the_flight_resumes_paused() -> Result<()> {
    let game = in_mid_air()?;
    let mut again = game.after_a_kill()?;
    assert_eq!(again.set_out(None)?.game.screen_name(), ScreenName::Pause);
    let lost = game.leg()?.time() - again.leg()?.time();
    assert!((0.0..0.25).contains(&lost) && again.leg()?.rocket().standing.is_none(), "{lost}");
    Ok(())
}

#[test]
fn leaving_or_closing_in_mid_air_resumes_on_the_same_tick() -> Result<()> {
    let mut game = in_mid_air()?;
    let rocket = *game.leg()?.rocket();
    game.tap("Escape Up Enter")?;
    assert_eq!(*game.tap("Enter")?.leg()?.rocket(), rocket);
    assert_eq!(*game.after_a_kill()?.set_out(None)?.leg()?.rocket(), rocket);

    let mut game = in_mid_air()?;
    let folders = game.game.context.folders.clone();
    game.game.ask_to_quit();
    game.game.finish()?;
    assert_eq!(*saved(&folders).current.unwrap().underway().unwrap().flight().rocket(), rocket);
    Ok(())
}

#[test]
fn no_key_restarts_rewinds_or_flies_a_leg() -> Result<()> {
    let (mut plain, mut tried) = (in_mid_air()?, in_mid_air()?);
    (plain.pilot, tried.pilot) = (None, None);
    let keys = "R N Tab T L V G F3 Period";
    tried.tap(keys)?.tap("Escape")?.tap(keys)?.tap("Escape")?.wait(0.5)?;
    plain.tap(&"K ".repeat(keys.split(' ').count()))?.wait(0.5)?;
    assert_eq!(tried.leg()?.rocket(), plain.leg()?.rocket());
    Ok(())
}

#[test]
fn a_crash_is_saved_at_once_and_the_third_brings_the_summary_and_the_best_ten() -> Result<()> {
    let game = &mut new_game()?;
    game.keep_voyage(after_legs(VOYAGE_SEED, 1))?.set_out(None)?.tap("Enter")?;
    let fuel = game.leg()?.rocket().fuel;
    assert_eq!(game.crash()?.after_a_kill()?.set_out(None)?.voyage().lives(), 2);
    assert_eq!(game.tap("R")?.leg()?.rocket().fuel, fuel);
    game.crash()?.tap("Enter")?.crash()?;
    let kept = saved(&game.game.context.folders);
    assert!(kept.current.is_none() && kept.best[0].score == game.voyage().score());
    assert!(game.tap("Enter")?.wait(1.0)?.shows("Your best voyage yet"));
    assert_eq!(*game.tap("Space")?.voyage(), Voyage::new(VOYAGE_SEED));
    Ok(())
}

#[test]
fn another_seed_asks_before_it_ends_a_voyage_and_its_score_is_kept() -> Result<()> {
    let (game, voyage) = (&mut new_game()?, after_legs(VOYAGE_SEED, 1));
    game.keep_voyage(voyage.clone())?;
    assert_eq!(*game.after_a_kill()?.set_out(Some(VOYAGE_SEED))?.voyage(), voyage);
    assert!(game.set_out(Some(77))?.shows("End this voyage?"));
    assert_eq!(*game.after_a_kill()?.set_out(Some(77))?.tap("Enter")?.voyage(), voyage);
    game.tap("Down Enter")?;
    let kept = saved(&game.game.context.folders);
    assert_eq!((kept.current, kept.best[0].score), (Some(Voyage::new(77)), voyage.score()));
    Ok(())
}

#[test]
fn an_empty_tank_brings_the_summary() -> Result<()> {
    let game = &mut new_game()?;
    game.keep_voyage(Voyage { fuel: 2.0, ..after_legs(VOYAGE_SEED, 1) })?.set_out(None)?;
    assert!(game.shows("Out of fuel") && saved(&game.game.context.folders).best.len() == 1);
    Ok(())
}

#[test]
fn a_leg_among_rocks_shows_the_way_round_them() -> Result<()> {
    let into_a_cave = |legs| {
        let mut voyage = after_legs(VOYAGE_SEED, legs);
        let offer =
            voyage.deal(&Budget::unlimited()).into_iter().find(|offer| !offer.config.rocks.is_empty())?;
        voyage.choose(offer);
        Some(voyage)
    };
    let mut game = new_game()?;
    game.keep_voyage((1..8).find_map(into_a_cave).expect("a cave is offered"))?.set_out(None)?.wait(0.1)?;
    assert!(game.flying()?.view().detour.len() >= 2);
    Ok(())
}

#[test]
fn a_leg_teaches_what_the_player_has_not_met_yet() -> Result<()> {
    let game = &mut new_game()?;
    game.set_out(Some(VOYAGE_SEED))?.tap("Right Enter")?.wait(3.0)?;
    assert!(game.flight().rocket().standing.is_some());
    assert!(game.game.context.records.taught.contains(&Lesson::LiftOff));
    Ok(())
}
