//! The whole game, played through its input with no display.

mod camera;
mod campaign;
mod cannon;
mod editor;
mod files;
mod first_minute;
mod keys;
mod layout;
mod monkey;
mod music;
mod overlaps;
mod planner;
mod results;
mod routes;
mod school;
mod sharing;
mod slow_searches;
mod time;
mod voyage;

use anyhow::Result;

use super::scenes::scenes;
use super::scenes::steps::SEED;
use super::scripted_game::ScriptedGame;
use crate::app::paint::{Vec2, vec2};
use crate::common::any;
use crate::flight::Flight;

const PIXELS: Vec2 = vec2(1280.0, 720.0);

/// A flight with no boost, high enough to last half a minute.
fn in_the_air() -> Result<ScriptedGame> {
    let mut game = ScriptedGame::new(PIXELS)?;
    game.play(None, SEED, "start.y=3000")?;
    Ok(game)
}

impl ScriptedGame {
    #[track_caller]
    fn flight(&self) -> &Flight {
        self.flying().unwrap().flight()
    }

    /// Every number of every vertex of the picture.
    fn picture(&mut self) -> Vec<f32> {
        self.draw().numbers().collect()
    }
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_every_scene_draws_finite_numbers() -> Result<()> {
    for scene in scenes() {
        let picture = (scene.script)(&mut ScriptedGame::new(PIXELS)?)?.picture();
        assert!(picture.len() > 1000 && picture.iter().all(|number| number.is_finite()), "{}", scene.name);
    }
    Ok(())
}

#[test]
fn a_scene_is_the_same_each_time() -> Result<()> {
    let scene = scenes().into_iter().find(|scene| scene.name == "explosion-result").unwrap();
    let picture = || anyhow::Ok((scene.script)(&mut ScriptedGame::new(PIXELS)?)?.picture());
    assert!(picture()? == picture()?);
    Ok(())
}
