//! The campaign screen, for a newcomer and for a player who is well on their way.

use std::fs;

use anyhow::Result;
use serde_json::{Map, json};

use super::steps::open;
use super::{ScriptedScene, scene};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::modes::mission::{Chapter, Mission};

pub(crate) fn scenes() -> Vec<ScriptedScene> {
    let mut scenes = vec![
        scene("title-later", |game| open(with_landings(game, 21)?, "Campaign")?.tap("Escape Up")?.wait(3.0)),
        scene("campaign-new", |game| open(game, "Campaign")?.wait(2.0)),
        scene("campaign-locked", |game| open(game, "Campaign")?.tap("Down")?.wait(2.0)),
        scene("campaign-none-yet", |game| open(game, "Campaign")?.tap("Up")?.wait(1.0)),
        scene("campaign-own", |game| own_tab(game, 5)?.tap("Right")?.wait(1.0)),
    ];
    let mut landings = 0;
    for chapter in Chapter::ALL {
        let name = format!("campaign-{}", chapter.name().to_lowercase().replace(' ', "-"));
        scenes.push(scene(name, move |game| open(with_landings(game, landings + 4)?, "Campaign")?.wait(3.0)));
        landings += chapter.ids().count();
    }
    scenes
}

/// Gives the player records for the campaign's first `count` missions.
pub(crate) fn with_landings(game: &mut ScriptedGame, count: usize) -> Result<&mut ScriptedGame> {
    let record = |(number, id): (usize, &str)| {
        let stars = json!({ "landed": true, "precise": number % 4 != 3, "thrifty": number % 3 != 2 });
        (id.into(), json!({ "best_score": 2140 - 17 * number, "stars": stars, "ace": number % 12 == 0 }))
    };
    let missions: Map<_, _> = Mission::built_in_ids().take(count).enumerate().map(record).collect();
    game.game.context.records = serde_json::from_value(json!({ "has_landed": true, "missions": missions }))?;
    Ok(game)
}

/// Opens the tab of the player's own missions, after filling it with `count` copies of campaign missions and one broken
/// file.
pub(super) fn own_tab(game: &mut ScriptedGame, count: usize) -> Result<&mut ScriptedGame> {
    let folder = game.game.context.folders.missions();
    fs::create_dir_all(&folder)?;
    let files: Vec<_> = Mission::built_in_ids().filter_map(Mission::built_in_file).collect();
    for (number, file) in files.iter().rev().step_by(4).take(count).enumerate() {
        fs::write(folder.join(format!("copy-{number}.toml")), file)?;
    }
    fs::write(folder.join("unfinished.toml"), "world.gravty = 3")?;
    open(game, "Campaign")?.tap("Up")
}
