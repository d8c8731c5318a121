//! The editor, worked through its mouse and keys.

use std::fs;

use anyhow::{Context, Result};

use super::{PIXELS, game_at_20_fps};
use crate::app::input::{Key, Modifiers};
use crate::app::paint::{Region, Vec2, vec2};
use crate::app::screens::ScreenName;
use crate::app::studio::scenes::steps::open;
use crate::app::studio::scripted_game::ScriptedGame;
use crate::config::{Config, Constants, Layer};
use crate::editor::Origin;
use crate::files::{Action, list_own_missions};
use crate::random::{Random, Stream};

pub(super) fn new_mission() -> Result<ScriptedGame> {
    let mut game = game_at_20_fps()?;
    open(&mut game, "Editor")?.settle()?;
    Ok(game)
}

impl ScriptedGame {
    pub(super) fn edited(&self) -> Constants {
        self.editor().unwrap().shown().clone()
    }

    pub(super) fn chord(&mut self, key: Key) -> Result<&mut Self> {
        self.game.input.modifiers = Modifiers { command: true, shift: false };
        self.game.input.key_down(key);
        self.game.input.key_up(key);
        self.game.input.modifiers = Modifiers::default();
        self.wait(0.1)
    }

    /// Clicks at `offset` from the top left corner of the text `words` on the screen.
    pub(super) fn click_near(&mut self, words: &str, offset: Vec2) -> Result<&mut Self> {
        let text = self.draw().drawn.iter().rfind(|drawn| drawn.region == Region::Text(words.into()));
        let at = text.with_context(|| format!("{words} is not on show"))?.area.point() + offset;
        self.mouse(at, true)?.mouse(at, false)
    }
}

#[test]
fn a_cave_is_drawn_judged_flown_saved_and_shared() -> Result<()> {
    let game = &mut new_mission()?;
    assert!(game.shows("Can be landed") && game.draw_a_cave()?.shows("Can be landed"));
    let (cave, view) = (game.edited(), game.point_of([0.0, 0.0])?);
    assert!(cave.rocks.len() == 1 && cave.pads.len() == 2 && cave.start.on.is_some());

    assert!(game.tap("F Tab")?.shows("back to the editor"));
    assert_eq!(**game.until_the_end()?.flight().config(), cave);
    assert!(game.tap("F")?.settle()?.shows("your last flight") && game.point_of([0.0, 0.0])? == view);

    game.chord(Key::S)?.tap("C")?.wait(0.1)?;
    assert_eq!(*list_own_missions(&game.game.context.folders).remove(0).mission?.config, cave);
    assert_eq!(**game.copied_code().config(), cave);
    assert_eq!(game.tap("Escape Escape")?.game.screen_name(), ScreenName::Title);
    Ok(())
}

#[test]
fn a_drag_and_a_slide_are_one_step_each() -> Result<()> {
    let game = &mut new_mission()?;
    let before = game.edited();
    game.stroke(&[[310.0, 50.0], [315.0, 60.0], [320.0, 80.0]])?;
    assert_eq!(game.edited().terrain.points.unwrap()[7], [320.0, 80.0]);
    let dragged = game.edited();
    game.click_near("World", Vec2::ONE)?.click_near("Gravity", vec2(150.0, 29.0))?;
    assert!(game.edited().world.gravity > 10.0);
    assert_eq!(game.chord(Key::Z)?.edited(), dragged);
    assert_eq!(game.chord(Key::Z)?.edited(), before);
    assert_eq!(game.chord(Key::Y)?.edited(), dragged);
    Ok(())
}

#[test]
fn typing_fires_no_key() -> Result<()> {
    let game = &mut new_mission()?;
    let keys = &mut game.game.context.settings.keys;
    *keys = keys.with(&[(Action::FullScreen, "K")]).unwrap();
    game.click_near("Mission", Vec2::ONE)?.click_near("Name", vec2(50.0, 30.0))?;
    for key in ["F", "Z", "C", "K", "Key3"] {
        game.game.input.typed = key[key.len() - 1..].into();
        game.tap(key)?;
    }
    assert_eq!(game.tap("Backspace Enter")?.edited().mission.name.as_deref(), Some("FZCK"));
    assert!(!game.game.context.settings.full_screen && game.shows("Drag anything"));
    Ok(())
}

#[test]
fn a_refused_shape_is_marked_and_neither_flown_nor_saved() -> Result<()> {
    let game = &mut new_mission()?;
    game.draw_a_cave()?.stroke(&[[380.0, 222.0], [400.0, 90.0]])?.settle()?;
    assert!(game.shows("crosses itself") && game.tap("F")?.editor().is_ok());
    assert!(game.chord(Key::S)?.shows("Not saved"));
    assert!(list_own_missions(&game.game.context.folders).is_empty());
    assert!(game.chord(Key::Z)?.settle()?.shows("Can be landed"));
    Ok(())
}

#[test]
fn leaving_or_closing_with_changes_asks_and_a_kill_leaves_a_draft() -> Result<()> {
    let game = &mut new_mission()?;
    let edited = game.tap("Key4")?.stroke(&[[420.0, 40.0]])?.edited();
    assert!(game.tap("Escape Escape")?.shows("Save your changes?"));
    assert!(!game.tap("Escape")?.shows("Save your"));
    game.tap("F")?.game.ask_to_quit();
    assert_eq!(game.game.screen_name(), ScreenName::EditorQuestion);

    game.game.screens.truncate(1);
    assert!(open(game, "Editor")?.settle()?.shows("Unsaved work"));
    assert_eq!(game.tap("Enter")?.settle()?.edited(), edited);
    game.game.ask_to_quit();
    assert!(game.tap("Enter")?.wait(0.1)?.game.is_over());
    assert_eq!(list_own_missions(&game.game.context.folders).len(), 1);
    assert_eq!(fs::read_dir(game.game.context.folders.data.join("drafts"))?.count(), 0);
    Ok(())
}

#[test]
fn a_built_in_mission_is_copied_and_the_player_s_own_is_edited_in_place() -> Result<()> {
    let game = &mut ScriptedGame::new(PIXELS)?;
    open(game, "Campaign")?.tap("E")?.settle()?.chord(Key::S)?.tap("Escape Escape")?;
    let file = game.game.context.folders.missions().join("first-hop-copy.toml");
    let copy = fs::read_to_string(&file)?;
    open(game, "Campaign")?.tap("Up E")?.settle()?.click_near("Moon", Vec2::ONE)?.chord(Key::S)?;
    assert_eq!(Config::resolve([Layer::read(&file)?])?.world.gravity, 1.62);
    assert!(copy.contains("copy\"") && list_own_missions(&game.game.context.folders).len() == 1);
    Ok(())
}

#[test]
fn no_frame_of_the_editor_waits_for_the_disk() -> Result<()> {
    let game = &mut new_mission()?;
    let release = game.stall_the_disk();
    assert!(game.tap("Key4")?.stroke(&[[420.0, 40.0]])?.chord(Key::S)?.shows("saving"));
    assert_eq!(fs::read_dir(&game.game.context.folders.data)?.count(), 0, "a frame wrote a file itself");
    drop(release);
    Ok(())
}

/// Works the editor with random input, mostly drags, because the random input in `monkey.rs` seldom drags. Then
/// checks that every change can be undone.
fn scribble(origin: Origin, seed: u64, moves: usize) -> Result<()> {
    const KEYS: &str = "D B T L O K V P M R Key1 Key1 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9 Delete Z Y G Equal Minus Left Up Enter Tab";
    let (game, mut dice) = (&mut ScriptedGame::new(PIXELS)?, Random::new(seed, Stream::Scenery));
    let (before, keys) = (game.edit(origin)?.edited(), Vec::from_iter(KEYS.split(' ')));
    // Frames take no time, so the test never waits for the editor's check of whether the mission can be landed.
    game.frame_s = 0.0;
    for _ in 0..moves {
        let mut fraction = || dice.between(0.0, 1.0) as f32;
        let at = vec2(90.0, 70.0) + vec2(fraction(), fraction()) * vec2(1180.0, 600.0);
        match (20.0 * fraction()) as u32 {
            0..5 => game.tap(keys[(fraction() * keys.len() as f32) as usize % keys.len()])?,
            5 => {
                (game.game.input.mouse.wheel, game.game.input.typed) = (6.0 * fraction() - 4.0, "12".into());
                game.mouse(at, false)?
            }
            roll => game.mouse(at, roll < 15)?,
        };
        assert!(game.draw().numbers().all(f32::is_finite), "seed {seed}");
    }
    game.mouse(vec2(1.0, 1.0), false)?.mouse(vec2(1.0, 1.0), true)?.mouse(vec2(1.0, 1.0), false)?;
    assert_ne!(game.edited(), before, "seed {seed}");
    assert_eq!(game.tap(&"Z ".repeat(moves))?.edited(), before, "seed {seed}");
    Ok(())
}

#[test]
fn random_drags_find_no_fault_and_can_all_be_undone() -> Result<()> {
    scribble(Origin::New, 1, 120)
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_random_drags_in_the_editor() -> Result<()> {
    let texts = [
        "",
        include_str!("../../../../examples/ice-cave.toml"),
        include_str!("../../../../examples/apollo.toml"),
        include_str!("../../../../examples/core-run.toml"),
    ];
    (0..8).try_for_each(|seed| scribble(Origin::CopyOf(texts[seed % texts.len()].into()), seed as u64, 200))
}
