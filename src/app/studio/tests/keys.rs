//! Taps, interruptions, bindings and the autopilot's key.

use anyhow::Result;

use super::{PIXELS, in_the_air};
use crate::app::gamepad::PadFrame;
use crate::app::input::{Button, Input};
use crate::app::studio::scenes::{SEED, ends_in, open};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::flight::{Controls, Outcome};
use crate::store::{Action, RecordStore, Settings};

#[test]
fn a_tap_shorter_than_a_tick_counts_once() -> Result<()> {
    for rate in [30.0, 120.0, 1000.0] {
        let mut game = in_the_air()?;
        let mut one_tick = game.flight().clone();
        one_tick.step(Controls::new(1.0, 0.0));
        game.frame_s = 1.0 / rate;
        assert_eq!(game.tap("Up")?.wait(0.2)?.flight().rocket().fuel, one_tick.rocket().fuel, "at {rate}");
    }
    Ok(())
}

#[test]
fn losing_the_focus_or_the_gamepad_pauses_and_leaves_nothing_held() -> Result<()> {
    let by_key: [fn(&mut Input); 2] = [|input| input.key_down("Up"), Input::lose_focus];
    let by_pad: [fn(&mut Input); 2] = [
        |input| input.next_frame(PadFrame { throttle: 1.0, ..PadFrame::default() }),
        |input| input.next_frame(PadFrame { unplugged: true, ..PadFrame::default() }),
    ];
    for [thrust, interrupt] in [by_key, by_pad] {
        let mut game = in_the_air()?;
        thrust(&mut game.game.input);
        game.frame()?;
        let (tick, rocket) = (game.flight().tick(), *game.flight().rocket());
        assert_eq!(rocket.throttle, 1.0);
        interrupt(&mut game.game.input);
        assert_eq!(game.wait(1.0)?.flight().tick(), tick);
        let flight = game.tap("Enter")?.wait(1.0)?.flight();
        assert_eq!((flight.tick(), flight.rocket().fuel), (tick + 120, rocket.fuel));
    }
    Ok(())
}

#[test]
fn a_focus_that_is_back_within_the_frame_pauses_nothing() -> Result<()> {
    let mut game = in_the_air()?;
    game.game.input.lose_focus();
    game.game.input.regain_focus();
    assert_eq!(game.wait(0.1)?.game.screen_name(), "flight");
    Ok(())
}

#[test]
fn a_new_key_works_shows_in_the_hints_and_is_kept() -> Result<()> {
    // The same frames for each, so that only the binding can tell their pictures apart.
    let bind_thrust = |key| {
        let mut game = ScriptedGame::new(PIXELS)?;
        open(&mut game, "Settings")?.tap(&"Down ".repeat(10))?.tap("Enter")?.tap(key)?.tap("Escape")?;
        game.play(None, SEED, "start.y=3000")?.wait(1.0)?;
        anyhow::Ok(game)
    };
    let mut game = bind_thrust("K")?;
    assert_eq!(game.game.input.label(Button::Bound(Action::Thrust)), Some("K"));
    assert!(game.picture() == bind_thrust("K")?.picture());
    assert!(game.picture() != bind_thrust("LeftShift")?.picture());
    assert_eq!(game.tap("K")?.flight().rocket().throttle, 1.0);
    assert_eq!(Settings::load(&game.game.context.folders).0.keys.action("K"), Some(Action::Thrust));
    Ok(())
}

#[test]
fn a_moment_of_autopilot_makes_a_landing_set_no_record() -> Result<()> {
    let best_after = |keys| {
        let mut game = ScriptedGame::new(PIXELS)?;
        game.play(None, SEED, "")?.tap("Enter")?.tap(keys)?.take_the_keys()?;
        ends_in(&mut game, Outcome::Landed)?;
        anyhow::Ok(RecordStore::open(&game.game.context.folders).0.records().free_flight.best_score)
    };
    assert!(best_after("")? >= 500);
    assert_eq!(best_after("Tab Tab")?, 0);
    Ok(())
}

#[test]
fn a_key_held_through_the_end_of_a_flight_moves_no_cursor() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    game.play(None, SEED, "start.y=400 world.time_limit=1")?;
    game.game.input.key_down("Up");
    ends_in(&mut game, Outcome::TimedOut)?.wait(2.0)?;
    game.game.input.key_down("Up");
    game.frame()?;
    assert_eq!(game.tap("Enter")?.game.screen_name(), "flight", "the first choice is to fly again");
    Ok(())
}
