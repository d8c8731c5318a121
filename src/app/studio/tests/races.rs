//! Races against the clock, and the goals that are in view on the way.

use anyhow::Result;

use super::PIXELS;
use crate::app::audio::Sound;
use crate::app::game_loop;
use crate::app::input::Key;
use crate::app::screens::ScreenName;
use crate::app::studio::scenes::steps::{RESULT_S, best_flight, ends_in, open};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::app::ui::{hundredths, stopwatch};
use crate::flight::Outcome;

/// A glide through two rings onto the boat, which needs no key. Thrust makes it slower, softer and higher in score.
const DROP: &str = "mission = { name = 'Drop', seed = 1, ranked_by = 'time', second_star = { max_time = 7 } }
world.gravity = 0
rocket.drag = 0
sea.wave_height = 0
boat = { x = 800, speed = 0 }
start = { x = 800, y = 140, vy = -8 }
gates = [{ name = 'top', x = 800, y = 125, radius = 4 }, { name = 'low', x = 800, y = 110, radius = 4 }]
landing.route = ['top', 'low', 'boat']";
/// A mission that starts on a pad, with twelve seconds on the clock.
const TIMED: &str =
    "mission = { name = 'Timed', briefing = 'Twelve seconds.', second_star = { max_time = 8 } }
world.time_limit = 12
boat.present = false
start.on = 'a'
pads = [{ name = 'a', x = 400, width = 60 }, { name = 'b', x = 500, width = 60 }]";

fn brake(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    game.game.input.key_down(Key::Up);
    game.wait(0.2)?.game.input.key_up(Key::Up);
    Ok(game)
}

#[test]
fn a_race_keeps_the_quickest_landing_and_says_where_the_time_went() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    let quick = ends_in(game.open_own("drop", DROP)?.tap("Enter")?, Outcome::Landed)?.flight().clone();
    let best = stopwatch(quick.time());
    assert!(game.wait(RESULT_S)?.shows(&best) && game.shows("New best"));

    assert!(game.tap("R")?.wait(0.1)?.shows(&format!("beat your ghost: {best}")));
    assert!(game.until(|flight| flight.stops().len() == 1)?.wait(0.1)?.shows("Neck and neck"));
    let slow = brake(game)?.until(|flight| flight.stops().len() == 2)?.flight();
    let [own, ghost] = [slow, &quick].map(|flight| hundredths(flight.splits().nth(1).unwrap()));
    assert!(own > ghost && game.shows(&format!("{:.2} s behind", (own - ghost) as f64 / 100.0)));

    let slow = ends_in(game, Outcome::Landed)?.wait(RESULT_S)?.flight().clone();
    assert!(slow.verdict().unwrap().score > quick.verdict().unwrap().score);
    let gap = (hundredths(slow.time()) - hundredths(quick.time())) as f64 / 100.0;
    assert!(game.shows(&format!("You lost to your ghost by {gap:.2} s.")) && game.shows("on the way to"));
    assert!(game.tap("D")?.wait(0.5)?.shows("WHERE THE TIME WENT") && game.shows(&stopwatch(slow.time())));
    assert!(game.tap("R")?.wait(0.1)?.shows(&format!("beat your ghost: {best}")));

    game.tap("Escape Up Enter")?;
    assert!(open(game, "Campaign")?.tap("Up")?.wait(0.1)?.shows(&format!("Best {best}")));
    assert!(open(game.tap("Escape")?, "Replays")?.wait(0.1)?.shows(&best));
    Ok(())
}

#[test]
fn a_shared_race_says_who_was_quicker() -> Result<()> {
    let friend = &mut ScriptedGame::new(PIXELS)?;
    ends_in(brake(friend.open_own("drop", DROP)?)?, Outcome::Landed)?.wait(RESULT_S)?.tap("C")?.wait(0.1)?;
    assert!(friend.copied().starts_with(&format!("I flew Drop in {}.", stopwatch(friend.flight().time()))));

    let game = &mut ScriptedGame::new(PIXELS)?;
    game.paste(&friend.copied())?.wait(0.1)?.tap("G Enter")?;
    let time = ends_in(game, Outcome::Landed)?.wait(RESULT_S)?.flight().time();
    let gap = (hundredths(friend.flight().time()) - hundredths(time)) as f64 / 100.0;
    assert!(game.shows(&format!("You beat the ghost by {gap:.2} s.")));
    assert!(game.tap("C")?.wait(0.1)?.copied().contains(&format!("{gap:.2} s quicker than you")));
    Ok(())
}

#[test]
fn three_stars_leave_the_best_flight_to_beat() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    ends_in(best_flight(game, "crosswind")?, Outcome::Landed)?;
    assert!(game.wait(RESULT_S)?.shows("Race the best flight"));
    assert!(game.tap("G")?.wait(0.1)?.shows("beat the best flight: 0:"));
    ends_in(game.tap("Enter")?.take_the_keys()?, Outcome::Landed)?.wait(RESULT_S)?;
    assert!(game.shows("You lost to the best flight by") && game.shows("Next mission"));
    Ok(())
}

#[test]
fn the_world_waits_on_the_pad_and_the_clock_is_then_counted_down_and_heard() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    assert_eq!(game.open_own("timed", TIMED)?.wait(15.0)?.flight().tick(), 0);
    assert!(
        ["Twelve seconds.", "Finish in 8 s", "Go easy on the fuel", "12 s left"]
            .iter()
            .all(|words| game.shows(words))
    );
    assert!(game.tap("Escape")?.shows("Finish in 8 s"));

    game.tap("Escape Left")?;
    let mut beeps = 0;
    while game.game.screen_name() == ScreenName::Flight {
        game_loop::update(&mut game.game, 0.05)?;
        beeps += game.game.context.sounds.drain(..).filter(|&sound| sound == Sound::Countdown).count();
    }
    assert_eq!((beeps, game.flight().time()), (5, 12.0));
    assert_eq!(game.tap("R")?.wait(5.0)?.flight().tick(), 0);
    Ok(())
}

#[test]
fn the_open_goal_is_in_view_until_it_is_lost_and_the_next_takes_its_place() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    let slow = DROP
        .replace("vy = -8", "vy = -4")
        .replace("max_time = 7 }", "max_time = 2 }, third_star = { max_descent = 1 }");
    assert!(game.open_own("drop", &slow)?.tap("Enter")?.wait(0.5)?.shows("Finish the course"));
    ends_in(game, Outcome::Landed)?.wait(RESULT_S)?.tap("R")?;
    assert!(game.until(|flight| flight.time() > 4.5)?.shows("Finish in 2 s"));
    assert!(game.wait(1.0)?.shows("Touch down under 1 m/s") && !game.shows("Finish in 2 s"));
    Ok(())
}
