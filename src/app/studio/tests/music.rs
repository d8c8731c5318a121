//! What music the screens ask for.

use anyhow::Result;

use super::PIXELS;
use crate::app::audio::{Mood, Music, Theme};
use crate::app::studio::scenes::steps::{EXPLOSION, SEED, ends_in};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::flight::Outcome;

#[test]
fn a_flight_tightens_towards_the_deck_and_lands() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    assert_eq!(game.game.music(), Music::calm(Theme::Title));
    game.play(None, SEED, "")?.wait(0.5)?;
    assert_eq!(game.game.music(), Music { theme: Theme::Coast, mood: Mood::Flying { tension: 0.0 } });
    game.tap("Enter")?.take_the_keys()?.wait(0.1)?;
    assert!(matches!(game.game.music().mood, Mood::Flying { tension } if tension < 0.5));
    game.until(|flight| flight.approach().height < 10.0)?;
    assert_eq!(game.game.music().mood, Mood::Flying { tension: 1.0 });
    assert_eq!(ends_in(&mut game, Outcome::Landed)?.wait(0.1)?.game.music().mood, Mood::Landed);
    Ok(())
}

#[test]
fn a_crash_and_a_pause_keep_the_theme_and_a_mission_has_its_chapter_s() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    game.play(None, SEED, &format!("{EXPLOSION} look.sky=mars"))?.until_the_end()?.wait(0.1)?;
    assert_eq!(game.game.music(), Music { theme: Theme::Mars, mood: Mood::Crashed });
    assert_eq!(game.tap("R Escape")?.game.music(), Music::calm(Theme::Mars));
    assert_eq!(game.play(Some("swell"), SEED, "look.sky=mars")?.game.music().theme, Theme::Coast);
    Ok(())
}
