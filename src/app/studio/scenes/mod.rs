//! The moments that are worth a picture, and how a player gets to each from the title screen.

pub(super) mod campaign;
pub(super) mod cannon;
pub(super) mod editor;
pub(super) mod fleet;
pub(super) mod flight;
pub(super) mod help;
pub(super) mod result;
pub(super) mod route;
pub(super) mod school;
pub(super) mod sharing;
pub(super) mod steps;
pub(super) mod voyage;
mod waypoints;
pub(super) mod world;

use anyhow::Result;

use super::scripted_game::ScriptedGame;

type Script = Box<dyn Fn(&mut ScriptedGame) -> Result<&mut ScriptedGame>>;

pub(super) struct ScriptedScene {
    pub name: String,
    pub script: Script,
}

pub(super) fn scene(
    name: impl Into<String>,
    script: impl Fn(&mut ScriptedGame) -> Result<&mut ScriptedGame> + 'static,
) -> ScriptedScene {
    ScriptedScene { name: name.into(), script: Box::new(script) }
}

pub(crate) fn scene_names() -> Vec<String> {
    scenes().into_iter().map(|scene| scene.name).collect()
}

pub(super) fn scenes() -> Vec<ScriptedScene> {
    [
        flight::flight_and_menu_scenes(),
        cannon::scenes(),
        flight::variations(),
        campaign::scenes(),
        editor::scenes(),
        result::scenes(),
        help::scenes(),
        route::scenes(),
        sharing::scenes(),
        voyage::scenes(),
        world::scenes(),
        fleet::scenes(),
        school::scenes(),
    ]
    .into_iter()
    .flatten()
    .collect()
}
