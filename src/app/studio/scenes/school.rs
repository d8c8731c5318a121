//! Pictures of the flight school, from its first crashes to its landings.

use anyhow::Result;

use super::steps::open;
use super::{ScriptedScene, scene};
use crate::app::studio::scripted_game::ScriptedGame;

pub(super) fn scenes() -> Vec<ScriptedScene> {
    vec![
        small_school_scene(),
        scene("school", |game| school(game)?.wait(1.5)),
        scene("school-crashes", |game| school(game)?.wait(2.9)),
        scene("school-learning", |game| skip(school(game)?)?.wait(3.0)),
        scene("school-landed", |game| skip(skip(skip(school(game)?)?)?)?.wait(5.0)),
        scene("school-moon", |game| {
            let to_the_moon = format!("Left Left Left {}", "Down ".repeat(11));
            skip(school_of(game, 2)?.tap(&to_the_moon)?.tap("Right Up Up Up Up")?)?.wait(4.0)
        }),
    ]
}

/// A scene with a tiny population, which is quick enough to breed in tests.
pub(crate) fn small_school_scene() -> ScriptedScene {
    scene("school-small", |game| school_of(game, 10)?.wait(1.5))
}

pub(crate) fn school(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    open(game, "Watch robots learn")?.wait(0.05)
}

pub(crate) fn school_of(game: &mut ScriptedGame, population: u16) -> Result<&mut ScriptedGame> {
    game.game.context.breeding.population = population;
    school(game)
}

/// Skips ten generations. A script waits for every job, so each generation takes one frame.
pub(crate) fn skip(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    let frame_s = game.frame_s;
    game.tap("Space")?.wait(10.0 * frame_s)
}
