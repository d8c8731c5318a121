//! Pictures of the other worlds: their skies, their ground, their caves and their currents.

use anyhow::Result;

use super::steps::{SEED, approach, best_flight};
use super::{ScriptedScene, scene};
use crate::app::input::Key;
use crate::app::studio::scripted_game::ScriptedGame;

/// Each view has a name, an example world, a start in that world, and the seconds to wait.
const VIEWS: [(&str, &str, &str, f32); 6] = [
    ("moon-plain", "apollo", "start.x=490 start.y=95 start.vx=3 start.spread=0", 2.0),
    ("mars-canyon", "mars-route", "start.x=490 start.y=125 start.vx=3", 2.0),
    ("europa-surface", "ice-cave", "start.x=150 start.y=215 start.vx=3", 2.0),
    ("europa-geyser", "ice-cave", "start.x=280 start.y=84 start.vx=2 start.vy=1", 2.0),
    ("europa-geyser-warning", "ice-cave", "start.x=268 start.y=82 start.vx=2 start.vy=4", 7.0),
    ("europa-lake", "ice-cave", "start.x=560 start.y=70 start.vx=3", 2.0),
];

/// An arch and an island in the sky, with a downdraught between them.
const COAST_ROCKS: &str = "start.x=480 start.y=200 start.vx=-4 boat.x=900 \
    rocks=[{points=[[200,100],[215,215],[290,250],[380,225],[425,140],[430,0],[385,0],[370,130],[320,175],[262,160]]},\
    {points=[[600,270],[690,285],[740,262],[690,215],[655,190],[630,235]]}] \
    currents=[{x=550,y=190,width=70,height=200,vy=-25,drag=0.2}]";

/// A rock of each material, still and moving, with every kind of prop that stands on land.
const MATERIALS: &str = "start.x=360 start.y=95 start.vx=0 start.spread=0 \
    rocks=[{points=[[290,90],[325,90],[325,112],[290,112]],material='steel'},\
    {points=[[385,100],[410,94],[428,112],[402,124]],material='ice'},\
    {points=[[335,118],[356,112],[372,126],[348,136]],motion={by=[0,-30],time=60}}] \
    props=[{kind='rover',x=325},{kind='people',on='base',count=3},{kind='probe',x=392},{kind='wreck',x=410},\
    {kind='beacon',x=305},{kind='ship',x=432},{kind='sign',x=345,says='Welcome'}]";

pub(crate) fn scenes() -> Vec<ScriptedScene> {
    let views = VIEWS.map(|(name, example, start, seconds)| {
        scene(name, move |game| burn(game.play_example(example, start)?.wait(seconds)?))
    });
    let others = [
        scene("approach-moon", |game| approach(game, "look.sky=moon")),
        scene("materials", |game| burn(game.play_example("apollo", MATERIALS)?.wait(1.0)?)),
        scene("rescue", |game| {
            best_flight(game, "moon-rescue")?.until(|flight| flight.stops().len() == 1)?.wait(0.45)
        }),
        scene("rescue-home", |game| best_flight(game, "moon-rescue")?.until_the_end()?.wait(3.0)),
        scene("coast-rocks", |game| burn(game.play(None, SEED, COAST_ROCKS)?.wait(1.0)?)),
    ];
    views.into_iter().chain(others).collect()
}

/// Burns briefly, so that the flame lights its surroundings.
fn burn(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    game.game.input.key_down(Key::W);
    game.wait(0.5)
}
