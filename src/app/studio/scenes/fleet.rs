//! Pictures of each craft and each vessel, and of what happens on a pad.

use anyhow::Result;

use super::steps::{SEED, approach, ends_in};
use super::{ScriptedScene, scene};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::flight::{Controls, Flight, Outcome};

/// A start for the lander, low over the first pad of the Apollo example.
const OVER_THE_BASE: &str = "start.x=366 start.y=76 start.vx=0 start.spread=0";
/// A pad at sea with fuel and cargo to give, and another to take them to.
const RIGS: &str = r#"pads=[{x=640,y=75,width=44,cargo=2000,fuel=500},{x=720,y=82,width=36}]
    landing.route=["pad-1","pad-2"] boat.x=1000 start.x=638"#;

pub(crate) fn scenes() -> Vec<ScriptedScene> {
    vec![
        scene("freighter", |game| approach(game, "look.vessel=freighter look.craft=ship")),
        scene("submarine", |game| approach(game, "look.vessel=submarine look.sky=dawn")),
        scene("lander-dust", |game| {
            burn(game.play_example("apollo", &format!("{OVER_THE_BASE} start.vy=-4"))?, 2.4)
        }),
        scene("lander-crash", |game| {
            let falling = game.play_example("apollo", &format!("{OVER_THE_BASE} start.vy=-12"))?;
            ends_in(falling, Outcome::CrashedOnDeck)?.wait(0.6)
        }),
        scene("hauler-loading", |game| {
            on_the_rig(game, "look.craft=hauler rocket.width=14 rocket.height=10 start.y=81")?.wait(0.6)
        }),
        scene("hopper-loaded", |game| {
            let hopper = "look.craft=hopper look.sky=night rocket.width=8 rocket.height=8 start.y=80";
            burn(on_the_rig(game, hopper)?, 2.0)
        }),
    ]
}

fn on_the_rig<'a>(game: &'a mut ScriptedGame, pairs: &str) -> Result<&'a mut ScriptedGame> {
    game.play(None, SEED, &format!("{RIGS} {pairs}"))?.until(|flight| flight.rocket().standing.is_some())
}

fn burn(game: &mut ScriptedGame, seconds: f32) -> Result<&mut ScriptedGame> {
    game.pilot = Some(Box::new(|_: &Flight| Controls::new(1.0, 0.0)));
    game.wait(seconds)
}
