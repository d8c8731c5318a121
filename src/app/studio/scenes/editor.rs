//! Pictures of the editor.

use anyhow::{Context, Result};

use super::steps::open;
use super::{ScriptedScene, scene};
use crate::app::input::Key;
use crate::app::paint::vec2;
use crate::app::studio::scripted_game::ScriptedGame;
use crate::editor::Origin;
use crate::modes::mission::Mission;

pub(crate) fn scenes() -> Vec<ScriptedScene> {
    vec![
        scene("editor-new", |game| open(game, "Editor")?.settle()),
        scene("editor", |game| course(game)?.tap("Key1")?.settle()),
        scene("editor-dig", |game| {
            game.edit(Origin::New)?.tap("D")?;
            for place in [[500.0, 100.0], [600.0, 108.0], [690.0, 130.0]] {
                game.mouse(game.point_of(place)?, true)?;
            }
            game.settle()
        }),
        scene("editor-group", |game| {
            course(game)?.tap("Key1")?.stroke(&[[220.0, 200.0], [470.0, 30.0]])?.settle()
        }),
        scene("editor-time", |game| course(game)?.slide_time(0.7)),
        scene("editor-route", |game| course(game)?.tap("Key9")?.settle()),
        scene("editor-prop", |game| course(game)?.tap("P")?.stroke(&[[690.0, 260.0]])?.settle()),
        scene("editor-wind", |game| {
            let windy = cave(game)?.tap("Key7")?.stroke(&[[236.0, 150.0], [196.0, 70.0]])?;
            windy.tap("Key1")?.stroke(&[[420.0, 40.0]])?.settle()
        }),
        scene("editor-refused", |game| cave(game)?.stroke(&[[380.0, 222.0], [400.0, 90.0]])?.settle()),
        scene("editor-sealed", |game| {
            let plug = [[262.0, 170.0], [300.0, 170.0], [300.0, 20.0], [262.0, 20.0]];
            cave(game)?.tap("Key3")?.stroke(&plug)?.tap("Escape")?.settle()
        }),
        scene("editor-trail", |game| {
            cave(game)?.tap("F")?;
            game.game.input.key_down(Key::W);
            game.game.input.key_down(Key::D);
            game.wait(3.5)?.game.input.lose_focus();
            game.game.input.regain_focus();
            game.until_the_end()?.tap("F")?.settle()
        }),
        scene("editor-flight", |game| cave(game)?.tap("F Tab")?.wait(14.0)),
        scene("editor-coast", |game| edit_copy(game, "cliffs")?.tap("Key5")?.settle()),
        scene("editor-craft", |game| open_tab(edit_copy(game, "titan")?, 1.5)),
        scene("editor-mission", |game| open_tab(edit_copy(game, "storm")?, 2.5)),
        scene("editor-leaving", |game| cave(game)?.tap("Escape Escape")?.settle()),
    ]
}

pub(crate) fn cave(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    game.edit(Origin::New)?.draw_a_cave()
}

fn course(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    game.edit(Origin::New)?.build_a_course()
}

fn edit_copy<'a>(game: &'a mut ScriptedGame, id: &str) -> Result<&'a mut ScriptedGame> {
    let mission = Mission::built_in(id, game.game.context.today).context("there is no such mission")?;
    game.edit(Origin::of_mission(id, Some(&mission)))
}

/// Clicks the panel's tab bar at `tabs` tab widths from its left, and then points at one of the panel's rows.
fn open_tab(game: &mut ScriptedGame, tabs: f32) -> Result<&mut ScriptedGame> {
    let tab = vec2(game.game.context.size.x - 274.0 + 85.0 * tabs, 85.0);
    game.mouse(tab, true)?.mouse(tab, false)?.mouse(tab + vec2(0.0, 250.0), false)?.settle()
}
