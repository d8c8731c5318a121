//! Pictures of the cannon game.

use anyhow::Result;

use super::steps::{RESULT_S, open};
use super::{ScriptedScene, scene};
use crate::app::studio::scripted_game::ScriptedGame;

pub(crate) fn scenes() -> Vec<ScriptedScene> {
    vec![
        scene("cannon-welcome", |game| open(game, "Cannon")?.wait(1.0)),
        scene("cannon-aiming", |game| open(game, "Cannon")?.tap("Enter")?.wait(1.0)),
        scene("cannon", |game| after_two_misses(game)?.tap("Space")?.wait(2.6)),
        scene("cannon-pause", |game| open(game, "Cannon")?.tap("Down Enter Escape")?.wait(1.0)),
        scene("cannon-hit", |game| after_two_misses(game)?.aim_for_a_hit()?.shoot()?.wait(RESULT_S)),
        scene("cannon-practice", |game| {
            open(game, "Cannon")?.tap("Down Enter N N N")?.aim_for_a_hit()?.tap("Space")?.wait(4.0)
        }),
    ]
}

/// Plays to the cannon's third round, misses twice, and then aims for a hit.
fn after_two_misses(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    open(game, "Cannon")?.tap("Enter")?;
    for _ in 0..2 {
        game.aim_for_a_hit()?.shoot()?.wait(2.0)?.tap("Enter")?;
    }
    game.tap(&"Down ".repeat(12))?.shoot()?;
    game.aim_for_a_hit()?.tap(&"Right ".repeat(7))?.shoot()?;
    game.aim_for_a_hit()
}
