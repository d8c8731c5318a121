//! The game flies the same flight as the rules do alone, however long its frames are.

use anyhow::Result;

use super::{PIXELS, in_the_air};
use crate::app::input::Key;
use crate::app::pacing::LONGEST_FRAME_S;
use crate::app::studio::scenes::steps::{LIVELY, SEED};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::files::{Quality, Zoom};
use crate::flight::{Controls, Flight, Outcome, TICK_S};
use crate::pilot::{self, Autopilot};

#[test]
#[ignore = "long sweep"]
fn sweep_the_flight_and_its_speed_are_those_of_the_rules_at_any_frame_rate() -> Result<()> {
    for (rate, keys) in [30.0, 60.0, 144.0, 240.0].into_iter().flat_map(|rate| [(rate, ""), (rate, "Tab")]) {
        let mut game = ScriptedGame::new(PIXELS)?;
        game.frame_s = 1.0 / rate;
        let mut unseen = game.play(None, SEED, LIVELY)?.flight().clone();
        unseen.skip_boost();
        let mut autopilot = Autopilot::new(&unseen);
        let expected = match keys {
            "" => pilot::fly(&mut unseen, &mut |_: &Flight| Controls::NONE),
            _ => pilot::fly(&mut unseen, &mut autopilot),
        };
        let began = game.tap(keys)?.flight().tick();
        assert!((game.wait(10.0)?.flight().tick() - began).abs_diff(1200) <= 1, "at {rate}");
        assert_eq!(game.until_the_end()?.flight().verdict(), Some(expected), "at {rate}");
    }
    Ok(())
}

#[test]
fn keys_held_for_the_same_time_fly_the_same_flight_at_any_frame_rate() -> Result<()> {
    let fly = |rate: f32| {
        let mut game = in_the_air()?;
        game.frame_s = 1.0 / rate;
        for key in [Key::Up, Key::Right, Key::Left] {
            game.game.input.key_down(key);
            game.wait(0.5)?.game.input.key_up(key);
        }
        anyhow::Ok(*game.wait(0.5)?.flight().rocket())
    };
    assert!(fly(60.0)?.x > in_the_air()?.flight().rocket().x);
    assert_eq!([fly(30.0)?, fly(240.0)?], [fly(60.0)?; 2]);
    Ok(())
}

#[test]
fn a_stall_does_not_fast_forward() -> Result<()> {
    let mut game = in_the_air()?;
    game.frame_s = 5.0;
    game.frame()?;
    let after_stall = game.flight().tick();
    assert!(game.flight().time() <= f64::from(LONGEST_FRAME_S));
    game.frame_s = TICK_S as f32;
    assert_eq!(game.wait(1.0)?.flight().tick(), after_stall + 120, "the lost time is not made up later");
    Ok(())
}

#[test]
#[ignore = "long sweep"]
fn sweep_no_setting_or_window_changes_a_flight() -> Result<()> {
    let fly = |quality, zoom, plain: bool| {
        let mut game = ScriptedGame::new(if plain { PIXELS / 2.0 } else { PIXELS })?;
        let settings = &mut game.game.context.settings;
        (settings.quality, settings.zoom, settings.reduced_motion) = (quality, zoom, plain);
        (settings.show_path, settings.show_burn_cue) = (!plain, !plain);
        game.play(Some("storm"), SEED, "")?.take_the_keys()?;
        while game.flight().verdict().is_none() {
            game.wait(0.5)?.draw();
        }
        anyhow::Ok(game.flight().verdict().unwrap())
    };
    let verdict = fly(Quality::High, Zoom::Close, false)?;
    assert_eq!(verdict.outcome, Outcome::Landed);
    assert_eq!(fly(Quality::Low, Zoom::Off, true)?, verdict);
    assert_eq!(fly(Quality::Medium, Zoom::Gentle, false)?, verdict);
    Ok(())
}
