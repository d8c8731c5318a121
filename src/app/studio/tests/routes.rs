//! The example worlds, flown on keys through the screens.

use anyhow::Result;

use super::{PIXELS, game_at_20_fps};
use crate::app::screens::ScreenName;
use crate::app::studio::scenes::route::{ice_cave, mars_route};
use crate::app::studio::scenes::steps::{SEED, best_flight, ends_in};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::app::ui::thousands;
use crate::files::{share_code, today};
use crate::flight::{DeckId, Outcome};
use crate::modes::mission::Mission;

#[test]
fn keys_fly_from_a_pad_through_a_cave_to_the_cargo_and_bring_it_to_the_boat() -> Result<()> {
    let game = &mut game_at_20_fps()?;
    assert!(ice_cave(game)?.shows("Hold to lift off") && game.shows("Drop down the shaft"));

    let flight = game.until(|flight| flight.rocket().x > 300.0)?.flight();
    assert!(flight.world().roof_above(flight.rocket().x, flight.rocket().y).is_some());
    game.until(|flight| flight.stops().len() == 1)?.wait(0.5)?;
    assert!(game.shows("Mine: 600 kg loaded, refuelled"));
    assert!(game.shows("CARGO") && game.shows("Cargo is heavy"));

    let flight = ends_in(game, Outcome::Landed)?.flight().clone();
    assert_eq!((flight.stops(), flight.rocket().cargo), (&[DeckId::Pad(1), DeckId::Boat][..], 600.0));
    let replay = game.first_replay();
    assert_eq!((replay.verdict, replay.verify().1), (flight.verdict().unwrap(), Ok(())));

    assert_eq!(game.wait(2.0)?.tap("V")?.game.screen_name(), ScreenName::Viewer);
    assert!(!game.shows("CARGO") && game.tap(&"Right ".repeat(flight.time() as usize - 5))?.shows("CARGO"));
    game.tap("Escape R")?.wait(4.0)?;
    assert!(game.shows("ghost"), "the last flight lifts off beside a rocket that stands");
    Ok(())
}

#[test]
fn a_pads_bonus_is_counted_on_the_result() -> Result<()> {
    let game = &mut game_at_20_fps()?;
    let score = ends_in(mars_route(game)?, Outcome::Landed)?.wait(4.0)?.flight().verdict().unwrap().score;
    assert!(score > 2000 && game.shows(&thousands(score)), "{score}");
    assert!(game.tap("D")?.wait(0.5)?.shows("BONUS"));
    Ok(())
}

#[test]
fn the_limits_are_judged_only_on_the_approach_and_each_speed_is_shown_once() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    game.play(None, SEED, "start.x=800 boat.x=800 boat.speed=0 start.y=900")?.wait(1.0)?;
    assert!(!game.shows(" down"), "far from the deck there is no readout");
    game.until(|flight| flight.approach().height < 350.0)?;
    assert!(game.shows(" down") && !game.shows("over deck") && !game.shows("DESCENT"));
    assert_eq!(game.flying()?.view().approach_fraction(), 0.0);
    assert!(game.until(|flight| flight.approach().height < 80.0)?.shows("over deck"));
    Ok(())
}

#[test]
fn a_target_that_is_out_of_the_picture_is_pointed_to_with_its_distance() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    // The distance is from the rocket's centre at (80, 155) to the ledge at (574, 92).
    assert!(game.play_example("mars-route", "")?.wait(0.1)?.shows("Ledge  498 m"));
    Ok(())
}

#[test]
fn a_stop_says_its_line_and_the_key_hints_leave_a_player_who_has_landed() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    assert!(game.play(None, SEED, "start.y=3000")?.wait(1.0)?.shows("thrust"));

    let game = &mut ScriptedGame::new(PIXELS)?;
    let best = share_code::best_flight(&Mission::built_in("moon-rescue", today()).unwrap()).unwrap();
    best_flight(game, "moon-rescue")?;
    assert!(!game.wait(1.0)?.shows("thrust") && !game.shows("What kept you?"));
    assert!(game.until(|flight| flight.stops().len() == 1)?.wait(0.4)?.shows("What kept you?"));
    assert_eq!(
        ends_in(game, Outcome::Landed)?.flight().verdict(),
        Some(best.verdict),
        "props change no flight"
    );
    Ok(())
}
