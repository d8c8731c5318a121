//! The cannon game, played by its keys and by the mouse.

use anyhow::Result;

use super::PIXELS;
use crate::app::paint::vec2;
use crate::app::studio::scenes::steps::open;
use crate::app::studio::scripted_game::ScriptedGame;
use crate::modes::cannon::{Round, RoundState};

fn at_the_gun(keys: &str) -> Result<ScriptedGame> {
    let mut game = ScriptedGame::new(PIXELS)?;
    open(&mut game, "Cannon")?.tap(keys)?;
    Ok(game)
}

#[test]
fn the_keys_win_all_four_rounds_and_the_score_is_kept() -> Result<()> {
    let mut game = at_the_gun("Enter")?;
    for round in Round::ALL {
        assert_eq!(game.cannon()?.round(), round);
        game.aim_for_a_hit()?.shoot()?.wait(2.0)?;
        assert_eq!(game.saved_records().cannon_best, game.cannon()?.score(), "it is saved after every round");
        if round != Round::ThickAir {
            game.tap("Enter")?;
        }
    }
    assert_eq!(game.cannon()?.state(), RoundState::Won);
    assert!(game.saved_records().cannon_best >= 4 * 900);
    Ok(())
}

#[test]
fn a_key_that_was_meant_to_fire_does_not_skip_the_result() -> Result<()> {
    let mut game = at_the_gun(&format!("Enter {}", "Left ".repeat(200)))?;
    for _ in 0..5 {
        game.shoot()?;
    }
    assert_eq!(game.tap("Enter")?.cannon()?.state(), RoundState::Lost);
    assert_eq!(game.wait(2.0)?.tap("Enter")?.cannon()?.shots_left(), Some(5));
    Ok(())
}

#[test]
fn practice_switches_the_air_and_sets_no_record() -> Result<()> {
    let mut game = at_the_gun("Down Enter A")?;
    let shot = game.aim_for_a_hit()?.shoot()?.cannon()?.shots()[0].clone();
    assert!(shot.impact.unwrap().is_hit() && shot.air.drag > 0.0);
    assert!(shot.twin.unwrap().impact.unwrap().long > shot.impact.unwrap().long);
    assert_eq!(game.saved_records().cannon_best, 0);
    Ok(())
}

#[test]
fn the_mouse_aims_and_a_click_fires() -> Result<()> {
    let mut game = at_the_gun("Enter")?;
    let mut point = |x, y| {
        let mouse = &mut game.wait(0.1)?.game.input.mouse;
        (mouse.at, mouse.moved) = (vec2(x, y), true);
        anyhow::Ok(game.wait(0.1)?.cannon()?.aim())
    };
    let (near, far, high) = (point(330.0, 380.0)?, point(520.0, 380.0)?, point(330.0, 200.0)?);
    assert!(far.speed > near.speed && high.angle > near.angle, "{near:?} {far:?} {high:?}");
    game.game.input.mouse.clicked = true;
    assert!(game.wait(0.1)?.cannon()?.shots().is_empty(), "a drag that ends outside the window");
    let mouse = &mut game.game.input.mouse;
    (mouse.clicked, mouse.released_at) = (true, Some(mouse.at));
    assert_eq!(game.wait(0.1)?.cannon()?.shots()[0].aim, high);
    Ok(())
}

#[test]
fn losing_the_focus_stops_a_ball_in_the_air() -> Result<()> {
    let mut game = at_the_gun("Enter Space")?;
    game.wait(0.5)?.game.input.lose_focus();
    let clock = game.cannon()?.clock();
    assert_eq!(game.wait(1.0)?.cannon()?.clock(), clock);
    assert!(game.tap("Enter")?.wait(1.0)?.cannon()?.clock() > clock);
    Ok(())
}

#[test]
fn every_figure_is_in_metres() -> Result<()> {
    let mut game = at_the_gun("Enter")?;
    let has_feet = |game: &mut ScriptedGame| game.shows(" ft") || game.shows("ft/s") || game.shows("ft ");
    // The gun opens at 98 ft/s.
    assert!(game.wait(0.5)?.shows("29.9") && game.shows("m/s") && !has_feet(&mut game));
    let short = -0.3048 * game.shoot()?.cannon()?.shots()[0].impact.unwrap().long;
    assert!(game.tap("Space")?.wait(1.0)?.shows(&format!("{short:.0} m short")));
    assert!(game.shows("m away") && !has_feet(&mut game));
    game.wait(5.0)?.aim_for_a_hit()?.shoot()?.wait(2.0)?;
    assert!(game.shows("the middle.") && !has_feet(&mut game));
    Ok(())
}
