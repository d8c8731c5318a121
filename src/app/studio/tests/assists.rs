//! The assists, and flying with a gamepad or with the mouse alone.

use anyhow::Result;

use super::{PIXELS, in_the_air};
use crate::app::input::gamepad::PadFrame;
use crate::app::input::{Button, Key};
use crate::app::paint::{Region, vec2};
use crate::app::screens::ScreenName;
use crate::app::studio::scenes::result::land;
use crate::app::studio::scenes::steps::{EXPLOSION, RESULT_S, SEED, ends_in, open};
use crate::app::studio::scenes::voyage;
use crate::app::studio::scripted_game::ScriptedGame;
use crate::files::{Action, PadButton, Settings};
use crate::flight::Outcome;
use crate::replay::FlownBy;

fn settings(game: &mut ScriptedGame) -> &mut Settings {
    &mut game.game.context.settings
}

#[test]
fn an_assisted_landing_wins_the_first_star_alone_and_its_replay_verifies() -> Result<()> {
    let assists: [fn(&mut Settings); 2] =
        [|settings| settings.game_speed = 80, |settings| settings.strong_hull = true];
    for switch_on in assists {
        let game = &mut ScriptedGame::new(PIXELS)?;
        switch_on(settings(game));
        assert!(land(game, "first-hop")?.wait(RESULT_S)?.shows("with assists") && game.shows("Next mission"));
        let record = game.saved_records().mission("first-hop");
        assert_eq!((record.stars.count(), record.best_score, record.best_time), (1, 0, None));
        let replay = game.first_replay();
        assert_eq!((replay.flown_by, replay.verify().1), (FlownBy::Assisted, Ok(())));
    }
    Ok(())
}

#[test]
fn an_assist_that_did_nothing_costs_nothing_and_the_autopilot_wins_no_star() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    (settings(game).self_levelling, settings(game).hold_height) = (true, true);
    ends_in(game.open_mission("drifter")?.tap("Enter H")?.wait(0.1)?.tap("Tab")?, Outcome::Landed)?;
    land(game, "first-hop")?.wait(0.1)?;
    assert_eq!(["drifter", "first-hop"].map(|id| game.saved_records().mission(id).stars.count()), [0, 3]);
    Ok(())
}

#[test]
fn half_speed_flies_half_as_many_ticks_but_not_on_a_voyage() -> Result<()> {
    let game = &mut in_the_air()?;
    settings(game).game_speed = 50;
    assert!(game.wait(2.0)?.flight().tick().abs_diff(120) <= 1);

    let game = &mut ScriptedGame::new(PIXELS)?;
    settings(game).game_speed = 50;
    let before = voyage::first_leg(game)?.tap("Enter")?.flight().tick();
    assert!((game.wait(1.0)?.flight().tick() - before).abs_diff(120) <= 1);
    Ok(())
}

#[test]
fn a_hull_that_is_asked_for_in_the_pause_menu_takes_the_very_next_knock() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    let pairs = "boat.x=700 boat.speed=0 start.x=700 start.y=110";
    ends_in(game.play(None, SEED, pairs)?, Outcome::CrashedOnDeck)?.tap("R")?.wait(0.5)?;
    game.tap("Escape Up Up Up Enter Down Enter Escape Escape")?;
    assert!(game.wait(0.1)?.shows("HULL"));
    assert!(ends_in(game, Outcome::Landed)?.flight().action().bumps > 0);
    assert_eq!(game.first_replay().verify().1, Ok(()));
    Ok(())
}

#[test]
fn the_craft_levels_itself_and_holds_its_height() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    (settings(game).self_levelling, settings(game).hold_height) = (true, true);
    let y = game
        .play(None, SEED, "start.y=900 start.tilt=35 rocket.steering=tilt")?
        .tap("H")?
        .wait(6.0)?
        .flight()
        .rocket()
        .y;
    let rocket = *game.wait(4.0)?.flight().rocket();
    assert!(rocket.tilt.abs() < 0.5 && (rocket.y - y).abs() < 1.0 && game.shows("Holding your height"));
    assert_eq!(game.tap("H")?.flight().rocket().throttle, 0.0);
    Ok(())
}

#[test]
fn the_assists_are_offered_once_after_four_crashes() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    game.frame_s = 0.05;
    game.play(None, SEED, EXPLOSION)?;
    for crash in 1..=6 {
        assert_eq!(game.until_the_end()?.wait(1.5)?.shows("Want a hand?"), crash == 4, "crash {crash}");
        if crash == 4 {
            assert!(game.tap("Down Enter")?.shows("Game speed"));
            game.tap("Escape")?;
        }
        game.tap("R")?;
    }
    assert!(game.saved_records().has_seen_assists);
    Ok(())
}

fn press(game: &mut ScriptedGame, button: PadButton) -> Result<&mut ScriptedGame> {
    game.game.input.next_frame(PadFrame { pressed: vec![button], ..PadFrame::default() });
    game.frame()?;
    Ok(game)
}

#[test]
fn a_gamepad_button_is_rebound_on_the_gamepad_and_still_works_the_menus() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    open(game, "Settings")?.tap(&"Down ".repeat(12))?.tap("Enter")?.tap(&"Down ".repeat(5))?;
    assert!(press(game, PadButton::South)?.shows("Press a button"));
    press(game, PadButton::East)?;
    assert_eq!(Settings::load(&game.game.context.folders).0.buttons.of(Action::Retry), Some(PadButton::East));
    assert_eq!(press(press(game, PadButton::East)?, PadButton::East)?.game.screen_name(), ScreenName::Title);

    game.play(None, SEED, "start.y=3000")?.wait(1.0)?;
    assert_eq!(game.game.input.label(Button::Bound(Action::Retry)), Some("B"));
    assert!(press(game, PadButton::LeftBumper)?.flight().tick() > 100);
    assert_eq!(press(game, PadButton::East)?.flight().tick(), 0);
    assert_eq!(
        press(press(game, PadButton::Start)?, PadButton::East)?.game.screen_name(),
        ScreenName::Flight
    );
    Ok(())
}

fn click_on<'a>(game: &'a mut ScriptedGame, words: &str) -> Result<&'a mut ScriptedGame> {
    let area =
        game.draw().drawn.iter().find(|drawn| drawn.region == Region::Text(words.into())).unwrap().area;
    (game.game.input.mouse.at, game.game.input.mouse.clicked) = (area.center(), true);
    game.frame()?;
    Ok(game)
}

#[test]
fn the_mouse_alone_goes_from_the_title_to_a_landing_and_on() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    click_on(click_on(game, "Play")?.wait(0.5)?, "skip")?;
    while game.flight().verdict().is_none() {
        let (flight, view) = (game.flight(), game.flying()?.view());
        let approach = flight.approach();
        let push = (-0.02 * approach.offset - 0.15 * approach.drift).clamp(-1.0, 1.0) as f32;
        let at = vec2(view.rocket_area(PIXELS).center().x + 170.0 * push, 400.0);
        let burns = approach.descent > 2.0 + 0.2 * approach.height;
        let mouse = &mut game.game.input.mouse;
        (mouse.at, mouse.clicked, mouse.is_down) = (at, burns && !mouse.is_down, burns);
        game.frame()?;
    }
    game.game.input.mouse.is_down = false;
    assert!(game.wait(RESULT_S)?.saved_records().mission("first-hop").best_score > 0);
    click_on(game, "Next mission")?.game.input.mouse.right_clicked = true;
    assert_eq!(game.wait(0.1)?.game.screen_name(), ScreenName::Pause);
    Ok(())
}

#[test]
fn the_pointer_leans_a_craft_until_a_key_takes_over() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    let mouse = &mut game.play(None, SEED, "start.y=3000 rocket.steering=tilt")?.game.input.mouse;
    (mouse.at, mouse.clicked) = (vec2(PIXELS.x, 400.0), true);
    assert!((game.wait(5.0)?.flight().rocket().tilt - 80.0).abs() < 1.0);
    game.game.input.key_down(Key::Down);
    game.game.input.mouse.at.x = 0.0;
    assert!(game.wait(2.0)?.flight().rocket().tilt > 79.0);
    Ok(())
}
