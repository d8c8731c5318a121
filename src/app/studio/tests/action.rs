//! Bumps, machinery, gates and loads, flown on keys through the screens.

use anyhow::Result;

use super::game_at_20_fps;
use crate::app::screens::ScreenName;
use crate::app::studio::scenes::route::core_run;
use crate::app::studio::scenes::steps::{SEED, ends_in};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::files::share_code::DecodedCode;
use crate::flight::{Flight, Outcome};

#[test]
fn keys_open_a_door_scrape_a_wall_and_set_a_load_down_on_a_lift() -> Result<()> {
    let game = &mut ScriptedGame::new(super::PIXELS)?;
    assert!(core_run(game)?.shows("HULL") && game.shows("Lever"));
    assert!(game.until(|flight| flight.hull() < 15.0)?.wait(0.3)?.shows("The hull took that one"));
    assert!(game.until(|flight| flight.load().is_some())?.wait(0.3)?.shows("Hooked!"));
    let is_near_the_lift =
        |flight: &Flight| flight.load().is_some_and(|load| load.x > 530.0 && load.y < 95.0);
    assert!(game.until(is_near_the_lift)?.wait(0.3)?.shows("over deck"), "the readout follows the load");

    let flight = ends_in(game, Outcome::Landed)?.flight().clone();
    assert_eq!(flight.stop_names(), ["lever", "bend", "core", "lift", "summit"]);
    let replay = game.wait(4.0)?.first_replay();
    assert_eq!((replay.verdict.gates, replay.verify().1), (3, Ok(())));
    assert_eq!(replay.line().splits, Vec::from_iter(flight.splits()));
    assert_eq!(game.tap("C")?.wait(0.1)?.copied_code(), DecodedCode::Flight(Box::new(replay)));

    assert_eq!(game.tap("V")?.game.screen_name(), ScreenName::Viewer);
    assert!(game.tap(&"Right ".repeat(60))?.tap(&"Left ".repeat(30))?.shows("HULL"));
    assert!(game.tap("Escape R")?.wait(4.0)?.shows("ghost"));
    Ok(())
}

#[test]
fn a_restart_from_a_stop_has_the_hull_and_the_doors_as_they_were() -> Result<()> {
    const WORLD: &str = "start.x=500 start.y=325 start.vy=-12 rocket.hull=20 landing.route=['ring','rig','boat'] \
        pads=[{name='rig',x=500,y=300,width=60}] gates=[{name='ring',x=500,y=325,radius=9}] \
        rocks=[{points=[[600,300],[620,300],[620,400]],motion={by=[0,90],time=2,after='rig'}}]";
    let game = &mut game_at_20_fps()?;
    let door = |flight: &Flight| flight.world().rocks(flight.clock()).collect::<Vec<_>>();
    let closed = door(game.play(None, SEED, WORLD)?.flight());
    game.until(|flight| flight.stops().len() == 2)?.wait(3.0)?;
    let (hull, open) = (game.flight().hull(), door(game.flight()));
    assert!(hull < 20.0 && open != closed);

    let at_stop = game.tap("Escape L")?.flight().clone();
    assert_eq!((at_stop.stops().len(), at_stop.hull()), (2, hull));
    let height = |door: &[Vec<[f64; 2]>]| door[0][0][1];
    assert!(
        (height(&closed) + 10.0..height(&open) - 10.0).contains(&height(&door(&at_stop))),
        "the door is on its way"
    );
    assert_eq!(door(game.tap("Enter")?.wait(3.0)?.flight()), open);
    Ok(())
}
