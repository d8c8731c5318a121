//! The way into the campaign, from the title and from its own screen.

use crate::app::studio::scenes::result::last_landing;
use anyhow::Result;

use super::PIXELS;
use crate::app::screens::ScreenName;
use crate::app::studio::scenes::campaign::with_landings;
use crate::app::studio::scenes::steps::open;
use crate::app::studio::scripted_game::ScriptedGame;

/// Returns the name of the mission that is being flown, and whether the flight has that mission's own seed.
fn flown(game: &ScriptedGame) -> (Option<&str>, bool) {
    let (flight, about) = (game.flight(), &game.flight().config().mission);
    (about.name.as_deref(), about.seed == Some(flight.world().seed()))
}

#[test]
fn enter_on_the_title_starts_first_hop_and_afterwards_the_next_mission() -> Result<()> {
    assert_eq!(flown(ScriptedGame::new(PIXELS)?.tap("Enter")?), (Some("First hop"), true));
    let mut game = ScriptedGame::new(PIXELS)?;
    open(with_landings(&mut game, 10)?, "Settings")?.tap("Escape")?;
    assert_eq!(flown(open(&mut game, "Play")?), (Some("Sea of Rains"), true));
    Ok(())
}

#[test]
fn a_shut_chapter_flies_nothing_until_the_setting_opens_it() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    assert!(open(&mut game, "Campaign")?.tap("Down Enter Space V G")?.shows("Earn 6 more stars"));
    game.game.context.settings.unlock_all = true;
    open(game.tap("Escape")?, "Campaign")?.tap("Down Enter")?;
    assert_eq!(flown(&game), (Some("Sea of Rains"), true));
    Ok(())
}

#[test]
fn the_best_flight_is_watched_and_raced_at_once() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    assert_eq!(open(&mut game, "Campaign")?.tap("Right V")?.game.screen_name(), ScreenName::Viewer);
    assert_eq!(flown(game.tap("Escape G")?), (Some("Drifter"), true));
    assert!(game.until(|flight| flight.time() > 0.5)?.shows("beat the best flight"));
    Ok(())
}

#[test]
fn a_mission_opens_on_its_whole_world_and_the_way_leads_round_the_rock() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    game.game.context.settings.unlock_all = true;
    open(&mut game, "Campaign")?.tap("Down Left Enter")?.wait(0.5)?;
    assert_eq!(flown(&game).0, Some("Lava tube"));
    let view = game.flying()?.view();
    let wide = view.camera(PIXELS).zoom;
    assert!(wide * game.flight().config().world.width as f32 <= PIXELS.x + 1.0);
    assert!(game.wait(7.0)?.flying()?.view().camera(PIXELS).zoom > 1.5 * wide);

    // The fossils lie under an overhang, so the way to them bends.
    let pairs = "landing.route=['fossil']";
    let detour = &game.play(Some("mars-ledges"), 1, pairs)?.wait(0.5)?.flying()?.view().detour;
    assert!(detour.iter().any(|corner| corner.x > detour[detour.len() - 1].x + 30.0), "{detour:?}");
    Ok(())
}

#[test]
fn the_last_mission_leads_to_the_ending_which_can_then_be_seen_again() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    assert!(!open(game, "More")?.shows("The ending"));
    assert!(last_landing(game.tap("Escape")?)?.shows("See the ending"));
    assert!(
        game.tap("Enter")?.wait(2.0)?.shows("the lighthouse")
            && game.game.screen_name() == ScreenName::Ending
    );
    assert!(game.wait(8.0)?.shows("The surveyors"));
    assert!(game.tap("Enter Enter Enter Enter")?.wait(1.0)?.shows("Thank you for flying."));
    assert!(game.shows("3 of 24") && game.tap("Enter")?.game.screen_name() == ScreenName::Title);
    assert!(open(game, "More")?.tap("Up Enter")?.game.screen_name() == ScreenName::Ending);
    Ok(())
}
