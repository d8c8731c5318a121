//! Seeded random input, through every screen, with any valid config and any window.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use proptest::prelude::*;
use tempfile::TempDir;

use super::any::{config_from, furnishings, seeded, settings};
use crate::app::input::gamepad::PadFrame;
use crate::app::input::key_named;
use crate::app::paint::{Vec2, vec2};
use crate::app::screens::ScreenName;
use crate::app::studio::scenes::steps::{MORE, TITLE, open};
use crate::app::studio::scripted_game::ScriptedGame;
use crate::config::Config;
use crate::files::{Bindings, PadBindings, PadButton};
use crate::random::{Random, Stream};

const KEYS: &str = "Up Up Down Down Left Right Enter Enter Space Space Escape R N P Tab T S V G C D H L F3 F11 Period K Delete F Z Key2 Key3 Key4 Key7";
const PAD: [PadButton; 8] = {
    use PadButton::*;
    [South, East, West, North, Start, Select, Down, Right]
};
const WINDOWS: [Vec2; 7] = [
    vec2(1280.0, 720.0),
    vec2(640.0, 480.0),
    vec2(0.0, 0.0),
    vec2(3.0, 2000.0),
    vec2(4000.0, 20.0),
    vec2(700.0, 1400.0),
    vec2(3840.0, 2160.0),
];
const MOVES_FROM_EACH_CHOICE: usize = 40;
const MOVES_IN_THE_VIEWER: usize = 10;

struct Monkey {
    game: ScriptedGame,
    dice: Random,
    seen: BTreeSet<ScreenName>,
}

impl Monkey {
    /// Sends random input after opening each choice of the title menu, and returns the screens that it reached.
    fn roam(config: &Config, seed: u64) -> Result<BTreeSet<ScreenName>> {
        let home = TempDir::new()?;
        fs::write(home.path().join("config.toml"), config.to_toml())?;
        let (game, dice) = (ScriptedGame::at_home(home, WINDOWS[0])?, Random::new(seed, Stream::Scenery));
        let mut monkey = Self { game, dice, seen: BTreeSet::new() };
        // A script waits for each generation of the flight school, so keep the population tiny.
        monkey.game.game.context.breeding.population = 2;
        // Fly one whole flight first, so that there is an ending and a replay to find.
        monkey.game.frame_s = 0.125;
        monkey.game.play(None, seed, "")?;
        for _ in 0..12 {
            monkey.game.wait(2.0)?;
            monkey.look();
        }
        // The title menu does not lead to the viewer, so visit it from here.
        monkey.game.tap("V")?;
        for _ in 0..MOVES_IN_THE_VIEWER {
            monkey.look();
            if monkey.game.game.screens.len() > 1 {
                monkey.act()?;
            }
        }
        monkey.leave()?;
        for choice in TITLE.into_iter().filter(|&choice| choice != "Quit").chain(MORE) {
            open(&mut monkey.game, choice)?;
            for _ in 0..MOVES_FROM_EACH_CHOICE {
                if monkey.game.game.screens.len() == 1 {
                    monkey.leave()?;
                    open(&mut monkey.game, choice)?;
                }
                monkey.act()?;
                monkey.look();
            }
            monkey.leave()?;
        }
        Ok(monkey.seen)
    }

    fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.dice.between(0.0, all.len() as f64) as usize]
    }

    fn act(&mut self) -> Result<()> {
        let (key, button) = (self.pick(&KEYS.split(' ').collect::<Vec<_>>()), self.pick(&PAD));
        let (window, wait) = (self.pick(&WINDOWS), self.pick(&[0.3, 1.5, 5.0]));
        let fraction = Vec2::from([(); 2].map(|()| self.dice.between(-0.05, 1.05) as f32));
        self.game.frame_s = self.pick(&[0.0, 0.004, 0.033, 0.125, 3.0]);
        let (input, size) = (&mut self.game.game.input, self.game.game.context.size);
        match self.dice.between(0.0, 20.0) as u32 {
            0 => input.key_down(key_named(key).unwrap()),
            1 => input.lose_focus(),
            2 | 3 => self.game.pixels = window,
            4..=7 => {
                let mouse = &mut input.mouse;
                (mouse.at, mouse.moved, mouse.clicked) = (fraction * size, true, !mouse.is_down);
                mouse.is_down ^= true;
            }
            8 => input.mouse.wheel = (fraction.x - 0.5).signum(),
            13 => (input.mouse.right_clicked, input.typed) = (true, "7é".into()),
            9 | 10 => input.next_frame(PadFrame { pressed: vec![button], ..PadFrame::default() }),
            11 | 12 => {
                self.game.frame_s = 0.125;
                self.game.wait(wait)?;
            }
            _ => return self.game.tap(key).map(drop),
        }
        self.game.frame()
    }

    fn look(&mut self) {
        let name = self.game.game.screen_name();
        self.seen.insert(name);
        let pixels = self.game.pixels;
        assert!(self.game.draw().numbers().all(f32::is_finite), "a vertex of the {name} at {pixels}");
    }

    /// Returns to the title screen, which checks that no screen is a dead end. Esc, or the last choice of the pause
    /// menu, must lead back from everywhere.
    fn leave(&mut self) -> Result<()> {
        let game = &mut self.game;
        for key in KEYS.split(' ') {
            game.game.input.key_up(key_named(key).unwrap());
        }
        (game.game.input.mouse.is_down, game.frame_s) = (false, 0.125);
        for _ in 0..6 * game.game.screens.len() {
            if game.game.screens.len() > 1 {
                game.wait(1.0)?.tap("Escape")?;
            }
            match game.game.screen_name() {
                ScreenName::Pause => game.tap("Up Enter")?,
                ScreenName::EditorQuestion => game.tap("X")?,
                ScreenName::RoundWon => game.wait(2.0)?.tap("Escape Enter")?,
                _ => game,
            };
        }
        assert_eq!(game.game.screen_name(), ScreenName::Title, "stuck");
        let settings = &mut game.game.context.settings;
        (settings.keys, settings.buttons) = (Bindings::default(), PadBindings::default());
        Ok(())
    }
}

#[test]
#[ignore = "long sweep"]
fn sweep_random_input_reaches_every_screen() -> Result<()> {
    let mut seen = BTreeSet::new();
    for seed in 0..4 {
        seen.extend(Monkey::roam(&Config::default(), seed)?);
    }
    let all = {
        use ScreenName::*;
        [
            Campaign, Cannon, Cards, Editor, Flight, More, Pause, Replays, Result, School, Settings, Title,
            Viewer, Voyage,
        ]
    };
    assert!(seen.is_superset(&all.into()), "{seen:?}");
    Ok(())
}

fn roam_with_any_config(cases: u32) {
    let config = ProptestConfig { max_shrink_iters: 40, ..seeded(cases) };
    proptest!(config, |(settings in settings(&[]), seed in 0..1000u64)| {
        Monkey::roam(&config_from(&settings), seed).unwrap();
    });
}

fn roam_in_any_world(cases: u32) {
    let config = ProptestConfig { max_shrink_iters: 40, ..seeded(cases) };
    let sky = prop::sample::select(&["moon", "mars", "europa", "storm"][..]);
    let craft = prop::sample::select(&["booster", "lander", "hauler", "hopper", "ship"][..]);
    proptest!(config, |(mut settings in furnishings(), sky in sky, craft in craft, seed in 0..1000u64)| {
        settings.extend([format!("look.sky={sky}"), format!("look.craft={craft}")]);
        Monkey::roam(&config_from(&settings), seed).unwrap();
    });
}

#[test]
#[ignore = "long sweep"]
fn sweep_of_random_input_with_any_config() {
    roam_with_any_config(16);
    roam_in_any_world(12);
}
