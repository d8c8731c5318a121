//! Scenes of codes, the daily flight's card and the Replays screen.

use anyhow::{Context as _, Result};

use super::steps::{EXPLOSION, SEED, ends_in, landing_on_keys, open};
use super::{ScriptedScene, scene};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::budget::Budget;
use crate::files::{Earned, share_code};
use crate::flight::Outcome;
use crate::modes::mission::{Chapter, DAILY, Date, Mission, ResolvedConfig};
use crate::replay::Replay;

pub(crate) const MISSION: &str = include_str!("../../../../examples/ice-cave.toml");

pub(crate) fn scenes() -> Vec<ScriptedScene> {
    vec![
        scene("title-daily", |game| {
            for days_ago in [0, 1, 2, 3, 5, 6, 9, 10, 11, 15, 18, 19] {
                let day = Date::from_days(game.game.context.today.days() - days_ago);
                game.land(DAILY, day)?;
            }
            game.tap("Right")?.wait(1.0)
        }),
        scene("replays-many", |game| {
            let first_of_each_chapter = Chapter::ALL.into_iter().filter_map(|chapter| chapter.ids().next());
            for id in ["cliffs", "night", "storm", "titan"].into_iter().chain(first_of_each_chapter) {
                game.land(id, game.game.context.today)?;
            }
            ends_in(game.play(None, SEED, EXPLOSION)?, Outcome::CrashedOnDeck)?.wait(1.0)?.tap("Escape")?;
            open(game, "Replays")?.tap("Right")?.wait(0.5)
        }),
        scene("replays-empty", |game| open(game, "Replays")?.wait(0.5)),
        scene("replays-delete", |game| {
            game.land("swell", game.game.context.today)?;
            open(game, "Replays")?.tap("Delete")?.wait(0.5)
        }),
        scene("code-flight", |game| {
            let (_, replay) = landing("storm", game.game.context.today)?;
            game.paste(&share_code::of_flight(&replay, &Budget::unlimited())?)?.wait(0.5)
        }),
        scene("code-mission", |game| {
            let config = share_code::parse_mission("the example", MISSION)?;
            game.paste(&share_code::of_mission(&config))?.wait(0.5)
        }),
    ]
}

/// Lands a mission on keys, and returns a replay that is marked as the player's.
pub(crate) fn landing(id: &str, day: Date) -> Result<(ResolvedConfig, Replay)> {
    let mission = Mission::built_in(id, day).context("there is no such mission")?;
    let resolved = ResolvedConfig { config: mission.config.clone(), mission: Some(mission) };
    let seed = resolved.initial_seed().unwrap_or(SEED);
    let replay = landing_on_keys(&resolved.config, seed, id)?;
    Ok((resolved, replay))
}

impl ScriptedGame {
    /// Records a flight as if the player had flown it on `day`.
    pub fn land(&mut self, id: &str, day: Date) -> Result<&mut Self> {
        let (resolved, replay) = landing(id, day)?;
        let (context, earned) = (&mut self.game.context, Earned::default());
        context.disk.queue(move |files| files.record_store.record_flight(&resolved, &replay, earned));
        context.collect_from_disk(true)?;
        Ok(self)
    }

    /// Puts `text` on the clipboard, and presses Ctrl+V.
    pub fn paste(&mut self, text: &str) -> Result<&mut Self> {
        self.game.context.sharing.clipboard.set(text.into())?;
        self.game.input.modifiers.command = true;
        self.tap("V")?;
        self.game.input.modifiers.command = false;
        Ok(self)
    }
}
