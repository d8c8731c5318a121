//! The whole game, played through its input with no display.

mod action;
mod assists;
mod camera;
mod campaign;
mod cannon;
mod editor;
mod editor_tools;
mod files;
mod first_minute;
mod keys;
mod layout;
mod monkey;
mod music;
mod overlaps;
mod packs;
mod planner;
mod racer;
mod races;
mod results;
mod routes;
mod school;
mod sharing;
mod slow_searches;
mod time;
mod voyage;

use std::sync::mpsc::{self, Sender};

use anyhow::Result;

use super::scenes::scenes;
use super::scenes::steps::SEED;
use super::scripted_game::ScriptedGame;
use crate::app::paint::{Region, Vec2, vec2};
use crate::budget::Budget;
use crate::common::any;
use crate::files::share_code::{self, DecodedCode};
use crate::files::{RecordStore, Records, kept_replays};
use crate::flight::Flight;
use crate::replay::Replay;

const PIXELS: Vec2 = vec2(1280.0, 720.0);

/// Returns a new game with long frames, which gets through a long flight sooner.
fn game_at_20_fps() -> Result<ScriptedGame> {
    let mut game = ScriptedGame::new(PIXELS)?;
    game.frame_s = 0.05;
    Ok(game)
}

/// Starts a flight with no boost, high enough to last half a minute.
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

    /// Draws a frame, and returns whether any text in it contains `words`.
    fn shows(&mut self, words: &str) -> bool {
        let has_words = |region: &Region| matches!(region, Region::Text(text) if text.contains(words));
        self.draw().drawn.iter().any(|drawn| has_words(&drawn.region))
    }

    /// Reads the player's records back from the disk.
    fn saved_records(&self) -> Records {
        RecordStore::open(&self.game.context.folders).0.records().clone()
    }

    fn first_replay(&self) -> Replay {
        kept_replays(&self.game.context.folders).remove(0).replay.unwrap()
    }

    fn copied(&self) -> String {
        self.game.context.sharing.clipboard.get().unwrap()
    }

    /// Decodes the share code that is on the clipboard.
    fn copied_code(&self) -> DecodedCode {
        share_code::open(&self.copied(), &Budget::unlimited()).unwrap()
    }

    /// Blocks the disk's thread until the returned sender is dropped. The script stops waiting for jobs.
    fn stall_the_disk(&mut self) -> Sender<()> {
        let (release, stalled) = mpsc::channel();
        self.game.context.jobs.always_waits = false;
        self.game.context.disk.queue(move |_| stalled.recv());
        release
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
#[ignore = "long sweep"]
fn sweep_no_screen_speaks_the_programmers_language() -> Result<()> {
    const JARGON: [&str; 4] = ["seed", "planner", "model", "current"];
    // A changed config brings up the tuner's tools, and those do name the seed.
    let is_for_tuners = |game: &ScriptedGame| game.flying().is_ok_and(|flying| flying.is_tuning());
    let mut faults = Vec::new();
    for scene in scenes() {
        let mut game = ScriptedGame::new(PIXELS)?;
        if is_for_tuners((scene.script)(&mut game)?) {
            continue;
        }
        for drawn in &game.draw().drawn {
            if let Region::Text(text) = &drawn.region
                && JARGON.iter().any(|word| text.to_lowercase().contains(word))
            {
                faults.push(format!("{}: {text}", scene.name));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    Ok(())
}

#[test]
fn a_scene_is_the_same_each_time() -> Result<()> {
    let scene = scenes().into_iter().find(|scene| scene.name == "explosion-result").unwrap();
    let picture = || anyhow::Ok((scene.script)(&mut ScriptedGame::new(PIXELS)?)?.picture());
    assert!(picture()? == picture()?);
    Ok(())
}
