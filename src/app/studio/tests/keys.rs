//! Taps, interruptions, bindings and the autopilot's key.

use anyhow::Result;

use super::{PIXELS, in_the_air};
use crate::app::audio::Sound;
use crate::app::game_loop;
use crate::app::input::gamepad::PadFrame;
use crate::app::input::{Button, Input, Key};
use crate::app::paint::Region;
use crate::app::screens::ScreenName;
use crate::app::studio::scenes::steps::{SEED, ends_in, open};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::files::{Action, Bindings, Settings};
use crate::flight::{Controls, Outcome};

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
    let by_key: [fn(&mut Input); 2] = [|input| input.key_down(Key::Up), Input::lose_focus];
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
    assert_eq!(game.wait(0.1)?.game.screen_name(), ScreenName::Flight);
    Ok(())
}

#[test]
fn a_new_key_works_shows_in_the_hints_and_is_kept() -> Result<()> {
    // Every game runs the same frames, so that only the binding can make their pictures differ.
    let bind_thrust = |key| {
        let mut game = ScriptedGame::new(PIXELS)?;
        open(&mut game, "Settings")?.tap(&"Down ".repeat(13))?.tap("Enter")?.tap(key)?.tap("Escape")?;
        game.play(None, SEED, "start.y=3000")?.wait(1.0)?;
        anyhow::Ok(game)
    };
    let mut game = bind_thrust("K")?;
    assert_eq!(game.game.input.label(Button::Bound(Action::Thrust)), Some("K"));
    assert!(game.picture() == bind_thrust("K")?.picture());
    assert!(game.picture() != bind_thrust("LeftShift")?.picture());
    assert_eq!(game.tap("K")?.flight().rocket().throttle, 1.0);
    let kept = Settings::load(&game.game.context.folders).0;
    assert!(kept.keys.action("K") == Some(Action::Thrust) && kept.keys_by_place);
    Ok(())
}

#[test]
fn a_moment_of_autopilot_makes_a_landing_set_no_record() -> Result<()> {
    let best_after = |keys| {
        let mut game = ScriptedGame::new(PIXELS)?;
        game.play(None, SEED, "")?.tap("Enter")?.tap(keys)?.take_the_keys()?;
        ends_in(&mut game, Outcome::Landed)?;
        anyhow::Ok(game.saved_records().free_flight.best_score)
    };
    assert!(best_after("")? >= 500);
    assert_eq!(best_after("Tab Tab")?, 0);
    Ok(())
}

#[test]
fn a_key_held_through_the_end_of_a_flight_moves_no_cursor() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    game.play(None, SEED, "start.y=400 world.time_limit=1")?;
    game.game.input.key_down(Key::Up);
    ends_in(&mut game, Outcome::TimedOut)?.wait(2.0)?;
    game.game.input.key_down(Key::Up);
    game.frame()?;
    assert_eq!(game.tap("Enter")?.game.screen_name(), ScreenName::Flight, "the first choice is to retry");
    Ok(())
}

#[test]
fn keys_that_are_still_being_tapped_at_the_end_choose_nothing() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    ends_in(game.play(None, SEED, "start.y=400 world.time_limit=1")?, Outcome::TimedOut)?;
    for key in ["Up", "Left", "D", "Up", "Down", "Down", "Right"] {
        game.wait(0.3)?.tap(key)?;
    }
    assert_eq!(game.tap("Enter")?.flight().tick(), 0, "the first choice is to retry");
    Ok(())
}

/// Returns a game with these key bindings, on the result screen of a crash that a rescue could have avoided.
fn crashed_with(changes: &[(Action, &str)]) -> Result<ScriptedGame> {
    let mut game = ScriptedGame::new(PIXELS)?;
    game.game.context.settings.keys = Bindings::default().with(changes).unwrap();
    let start = "start.x=800 boat.x=800 boat.speed=0 start.y=300";
    ends_in(game.play(None, SEED, start)?, Outcome::CrashedOnDeck)?.wait(2.0)?;
    Ok(game)
}

#[test]
fn an_arrow_that_is_bound_to_an_action_only_moves_the_cursor_in_a_menu() -> Result<()> {
    let mut game = crashed_with(&[(Action::Retry, "Down"), (Action::FullScreen, "Up")])?;
    assert_eq!(game.tap("Down Up")?.game.screen_name(), ScreenName::Result);
    assert!(!game.game.context.settings.full_screen);
    assert_eq!(game.game.input.label(Button::Bound(Action::Retry)), Some("R"));

    assert_eq!(game.tap("R")?.wait(1.0)?.tap("Escape Down")?.game.screen_name(), ScreenName::Pause);
    assert_eq!(game.tap("Escape Down")?.flight().tick(), 0, "in the air it does what it is bound to");
    Ok(())
}

#[test]
fn a_short_cut_gives_its_key_up_to_a_binding() -> Result<()> {
    for (key, shortcut) in
        [("T", Button::TakeOver), ("S", Button::ShowRescue), ("V", Button::Watch), ("G", Button::Race)]
    {
        let mut game = crashed_with(&[(Action::Retry, key)])?;
        assert_eq!(game.game.input.label(shortcut), None);
        assert_eq!(game.tap(key)?.flight().tick(), 0);
        assert_eq!(crashed_with(&[(Action::Cut, key)])?.game.input.label(shortcut), Some(key));
    }
    Ok(())
}

#[test]
fn a_pause_holds_the_count_before_a_take_over() -> Result<()> {
    let mut game = crashed_with(&[])?;
    let tick = game.tap("T")?.wait(0.3)?.tap("Escape")?.wait(5.0)?.flight().tick();
    assert_eq!(game.tap("Escape")?.wait(1.4)?.flight().tick(), tick);
    assert!(game.shows("Your turn in 1") && game.wait(0.3)?.flight().tick() > tick);
    Ok(())
}

#[test]
fn the_result_has_the_figures_that_were_on_screen_at_the_impact() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    let start = "start.x=500 start.y=200 start.vx=2 boat.x=800 boat.speed=5 rocket.drag=0";
    ends_in(game.play(None, SEED, start)?, Outcome::HitWater)?.wait(2.0)?.tap("D")?.wait(0.5)?;
    assert!(game.shows("3.0 m/s") && !game.shows("2.0 m/s"));
    Ok(())
}

#[test]
fn typing_the_volume_fires_no_key() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    open(&mut game, "Settings")?.tap("Enter")?.game.input.typed = "35".into();
    let settings = game.tap("F11 Down Enter")?.game.context.settings.clone();
    assert_eq!(settings, Settings { volume: 35, ..Settings::default() });

    game.tap("Enter")?.game.input.typed = "900".into();
    assert!(game.tap("Enter")?.shows("from 0 to 100") && game.game.context.settings == settings);
    Ok(())
}

#[test]
fn the_music_and_the_chapters_have_rows_of_their_own() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    open(&mut game, "Settings")?.tap("Down Enter")?.game.input.typed = "35".into();
    game.tap("Enter Left")?.tap(&"Down ".repeat(9))?.tap("Enter")?;
    let expected = Settings { music_volume: 30, unlock_all: true, ..Settings::default() };
    assert_eq!(game.game.context.settings, expected);
    Ok(())
}

#[test]
fn the_tuner_s_keys_are_listed_for_a_tuner_or_when_one_is_taken() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    assert!(!open(&mut game, "Settings")?.shows("Step while paused"));
    assert!(game.tap(&"Down ".repeat(13))?.tap("Enter F3")?.shows("Step while paused"));

    let mut game = ScriptedGame::new(PIXELS)?;
    // Settings is the last choice but one.
    assert!(game.play(None, SEED, "start.y=3000")?.tap("Escape Up Up Enter")?.shows("Step while paused"));
    Ok(())
}

#[test]
fn a_right_click_removes_one_key() -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    let drawn = &open(&mut game, "Settings")?.draw().drawn;
    let cap = drawn.iter().find(|drawn| drawn.region == Region::Text("W".into())).unwrap().area;
    let mouse = &mut game.game.input.mouse;
    (mouse.at, mouse.right_clicked) = (cap.center(), true);
    assert_eq!(game.wait(0.1)?.game.context.settings.keys.of(Action::Thrust), ["Up", "Space"]);
    Ok(())
}

#[test]
fn stars_light_only_where_they_count() -> Result<()> {
    let stars_heard = |pairs, keys| {
        let mut game = ScriptedGame::new(PIXELS)?;
        ends_in(game.play(Some("first-hop"), SEED, pairs)?.tap(keys)?.take_the_keys()?, Outcome::Landed)?;
        let mut stars = 0;
        for _ in 0..40 {
            game_loop::update(&mut game.game, 0.1)?;
            stars += game.game.context.sounds.drain(..).filter(|&sound| sound == Sound::Star).count();
        }
        anyhow::Ok(stars)
    };
    assert_eq!(stars_heard("", "Enter")?, 3);
    assert_eq!([stars_heard("", "Tab Enter")?, stars_heard("rocket.fuel=9000", "Enter")?], [0, 0]);
    Ok(())
}
