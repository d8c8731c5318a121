//! Packs of missions: made in the editor, flown in order, shared and kept.

use std::fs;

use anyhow::Result;

use super::editor::new_mission;
use super::game_at_20_fps;
use crate::app::game::{Game, StartScreen};
use crate::app::paint::{Vec2, vec2};
use crate::app::screens::ScreenName;
use crate::app::studio::scenes::steps::open;
use crate::config::Config;
use crate::files::list_own_missions;
use crate::files::share_code::DecodedCode;

#[test]
fn a_pack_is_flown_in_counting_order_and_a_friend_keeps_it_in_one_step() -> Result<()> {
    let game = &mut game_at_20_fps()?;
    let folder = game.game.context.folders.missions().join("Drops");
    fs::create_dir_all(&folder)?;
    for number in [10, 2, 1] {
        let drop = format!(
            "mission = {{ name = 'Drop {number}', seed = {number} }}\nstart = {{ x = 800, y = 92 }}\nboat = {{ x = 800, speed = 0 }}"
        );
        fs::write(folder.join(format!("{number}.toml")), drop)?;
    }
    assert!(open(game, "Campaign")?.tap("Up")?.shows("Drops") && !game.shows("Not in a pack"));
    let code = game.tap("P")?.wait(0.1)?.copied_code();
    for next in ["Drop 2", "Drop 10", "the last mission of the pack"] {
        assert!(
            game.tap("Enter")?.wait(0.5)?.tap("Enter")?.until_the_end()?.wait(3.0)?.shows(next),
            "{next}"
        );
    }

    let mut friend = game_at_20_fps()?;
    friend.game = Game::new(friend.game.context, StartScreen::PastedCode(code));
    assert!(friend.wait(0.1)?.shows("3 missions: Drop 1, Drop 2, Drop 10."));
    friend.tap("Enter")?.wait(0.1)?;
    let kept = list_own_missions(&friend.game.context.folders);
    assert_eq!(Vec::from_iter(kept.iter().map(|listing| &*listing.id)), ["Drops/1", "Drops/2", "Drops/10"]);
    assert_eq!(friend.tap("Enter")?.flight().config().mission.seed, Some(1));
    Ok(())
}

#[test]
fn the_editor_saves_a_mission_as_the_last_of_a_pack() -> Result<()> {
    let game = &mut new_mission()?;
    let folder = game.game.context.folders.missions().join("Caves");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("9-first.toml"), "")?;
    game.click_near("Mission", Vec2::ONE)?.click_near("Pack", vec2(100.0, 34.0))?.game.input.typed =
        "caves".into();
    game.wait(0.1)?.tap("Enter")?.settle()?;
    assert_eq!(list_own_missions(&game.game.context.folders)[1].id, "Caves/10-my-mission");
    Ok(())
}

#[test]
fn a_mission_that_is_opened_by_its_code_is_offered_to_keep() -> Result<()> {
    let mut game = game_at_20_fps()?;
    game.game =
        Game::new(game.game.context, StartScreen::PastedCode(DecodedCode::Mission(Config::default())));
    assert!(game.wait(0.1)?.shows("Keep it") && game.game.screen_name() == ScreenName::PastedCode);
    Ok(())
}
