//! The flight school in the window.

use anyhow::Result;

use super::game_at_20_fps;
use crate::app::screens::{School, ScreenName};
use crate::app::studio::scenes::school::{school_of, skip};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::files;
use crate::pilot::{self, PilotKind};

fn small_school() -> Result<ScriptedGame> {
    let mut game = game_at_20_fps()?;
    school_of(&mut game, 4)?;
    Ok(game)
}

/// Returns the number of the generation on the screen, and the size of its population.
fn shown(game: &ScriptedGame) -> Option<(u32, usize)> {
    game.screen::<School>()?.shown()
}

#[test]
fn generations_follow_one_another_and_can_be_skipped_and_changed() -> Result<()> {
    let game = &mut small_school()?;
    assert!(game.shows("Generation 1") && game.shows("0 of 4 landed"));
    assert!(game.tap("Up Up")?.shows("16×"));
    assert_eq!(shown(skip(game)?), Some((11, 4)));
    assert!(game.tap("Left Up Left Up")?.shows("0.2"));
    for _ in 0..400 {
        if shown(game) == Some((11, 4)) {
            game.frame()?;
        }
    }
    assert_eq!(shown(game), Some((12, 10)));
    assert!(game.tap("Left Down")?.shows("First hop"));
    assert_eq!(shown(game), Some((1, 10)));
    assert_eq!(game.tap("Escape")?.game.screen_name(), ScreenName::More);
    Ok(())
}

#[test]
fn the_champion_is_saved_raced_and_flown() -> Result<()> {
    let game = &mut small_school()?;
    assert!(game.tap("Right Right Right Enter Enter")?.shows("Saved as"));
    let folder = game.game.context.folders.champions();
    let champion = files::read_champion(&folder.join("free-flight.json"))?;
    assert_eq!(files::read_champion(&folder.join("free-flight-2.json"))?, champion);

    let mut flight = game.tap("Left Enter")?.flight().clone();
    assert_eq!(flight.world().seed(), champion.seed);
    let verdict = pilot::fly(&mut flight, &mut *champion.network.pilot());
    (game.pilot_kind, game.game.context.options.bred_pilot) = (PilotKind::Bred, Some(champion.network));
    assert_eq!(game.play(None, verdict.seed, "")?.until_the_end()?.flight().verdict(), Some(verdict));
    Ok(())
}
