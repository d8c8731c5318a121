//! Seeded random keys, clicks, resizes and changes of focus. `SOAK_SECONDS` and `SOAK_SEED` ask for another run.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use tempfile::TempDir;

use crate::support::{PATIENCE, Window};

/// The keys that lead to each of the title's choices from Quit, where Esc puts the cursor, and the screen that it opens.
const MENU: [(&str, &str); 9] = [
    ("Down Down Down Return", "missions"),
    ("Up Up Up Up Up Return", "voyage"),
    ("Down Return", "flight"),
    ("Up Up Up Up Return", "flight"),
    ("Up Up Return Down Return", "cannon"),
    ("Up Up Up Return", "editor"),
    ("Up Up Return Up Return", "school"),
    ("Up Up Return Return", "replays"),
    ("Up Return", "settings"),
];
const OTHER_SCREENS: [&str; 4] = ["title", "pause", "result", "viewer"];
const KEYS: &str =
    "Up Up Down Down Left Right Return Return space Escape r n p Tab t s v g d l F3 F11 period k f z 2 3 4 7";
const SIZES: [(u32, u32); 6] = [(1280, 720), (640, 480), (600, 1100), (1500, 300), (40, 30), (900, 600)];
const MOVES_FROM_EACH_CHOICE: usize = 25;
/// The driver's buffers come and go with the window's size, and the allocator keeps some of them.
const MOST_GROWTH_MB: u64 = 30;

struct Monkey {
    window: Window,
    dice: Pcg32,
    size: (u32, u32),
    screen: String,
    seen: BTreeSet<String>,
}

impl Monkey {
    /// Runs an xdotool command, and then reads which screens the game has reported since.
    fn send(&mut self, words: &str) {
        self.window.xdotool(words);
        thread::sleep(Duration::from_millis(60));
        for screen in self.window.lines.try_iter() {
            self.seen.insert(screen.clone());
            self.screen = screen;
        }
        assert!(self.window.is_running(), "the game ended on the {} after `{words}`", self.screen);
    }

    fn roll(&mut self, below: usize) -> usize {
        self.dice.next_u32() as usize % below
    }

    fn resize(&mut self, size: (u32, u32)) {
        self.size = size;
        self.send(&format!("windowsize WINDOW {} {}", size.0, size.1));
    }

    /// Going to full screen maps the window anew, and there is no window manager to give it the focus back.
    fn refocus(&self) {
        self.window.xdotool("windowfocus WINDOW");
    }

    fn act(&mut self) {
        self.refocus();
        let keys: Vec<_> = KEYS.split(' ').collect();
        let (key, size) = (keys[self.roll(keys.len())], SIZES[self.roll(SIZES.len())]);
        let (x, y) = (self.roll(self.size.0 as usize), self.roll(self.size.1 as usize));
        let point = format!("mousemove --window WINDOW {x} {y}");
        let roll = self.roll(20);
        // Enter or a click could choose Quit, which rightly ends the game.
        if self.screen == "title" && (key == "Return" || (3..=6).contains(&roll)) {
            let choice = self.roll(MENU.len());
            return self.open(choice);
        }
        match roll {
            0 | 1 => self.resize(size),
            2 => {
                self.send(&format!("keydown {key}"));
                self.window.blur();
                self.send(&format!("keyup {key} sleep 0.2 windowfocus WINDOW"));
            }
            3..=5 => self.send(&format!("{point} click 1")),
            6 => self.send(&format!("mousedown 1 {point} sleep 0.1 mouseup 1 click 5")),
            7 | 8 => self.send(&format!("keydown {key} sleep 0.4 keyup {key}")),
            _ => self.send(&format!("key {key}")),
        }
    }

    /// Presses the keys that `way` returns for the current screen, until the game is on the screen `goal`.
    #[track_caller]
    fn reach(&mut self, goal: &str, way: impl Fn(&str) -> String) {
        let began = Instant::now();
        while self.screen != goal {
            let from = self.screen.clone();
            assert!(began.elapsed() < PATIENCE, "a dead end on the {from}, on the way to the {goal}");
            self.refocus();
            let pressed = Instant::now();
            // Press the keys slowly, because keys that arrive in one frame have no order, and an idle game has long
            // frames.
            way(&from).split_whitespace().for_each(|key| self.send(&format!("key {key} sleep 0.15")));
            while self.screen == from && pressed.elapsed() < Duration::from_secs(1) {
                self.send("sleep 0");
            }
        }
    }

    #[track_caller]
    fn open(&mut self, choice: usize) {
        self.reach("title", way_out);
        let (keys, goal) = MENU[choice];
        self.reach(goal, |screen| if screen == "title" { format!("Escape {keys}") } else { way_out(screen) });
    }
}

fn way_out(screen: &str) -> String {
    match screen {
        "pause" => "Up Return",
        "editor-question" => "x Escape",
        "round-won" => "Escape Return",
        _ => "Escape",
    }
    .into()
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn soak() {
    let number = |name, usual| env::var(name).map_or(usual, |text| text.parse::<u64>().expect(name));
    let (length, seed) = (Duration::from_secs(number("SOAK_SECONDS", 30)), number("SOAK_SEED", 1));
    let home = TempDir::new().unwrap();
    // Free flights are short, so that many of them end.
    fs::write(home.path().join("config.toml"), "start.y = 170").unwrap();
    let (window, dice) = (Window::open(home.path(), "studio screens"), Pcg32::seed_from_u64(seed));
    let (screen, seen) = (window.next_line(), BTreeSet::new());
    let mut monkey = Monkey { window, dice, size: SIZES[0], screen, seen };
    monkey.open(3);
    monkey.reach("pause", |screen| if screen == "result" { "r" } else { "Escape" }.into());
    monkey.reach("result", |screen| if screen == "pause" { "Escape" } else { "" }.into());
    monkey.reach("viewer", |_| "v".into());

    // The missions' pictures take the most of the driver's buffers, which it then keeps. They are painted over
    // several frames, so a short visit could leave that step to a later round, where it would pass for a leak.
    monkey.open(0);
    for size in SIZES.into_iter().rev() {
        monkey.resize(size);
        monkey.send("sleep 2");
    }

    let (began, mut memory) = (Instant::now(), Vec::new());
    while began.elapsed() < length || memory.len() < 2 {
        for choice in 0..MENU.len() {
            monkey.open(choice);
            (0..MOVES_FROM_EACH_CHOICE).for_each(|_| monkey.act());
            monkey.resize(SIZES[0]);
        }
        monkey.reach("title", way_out);
        memory.push(monkey.window.megabytes());
    }
    println!("MB after each round: {memory:?}");
    let unseen: Vec<_> = MENU
        .map(|(_, screen)| screen)
        .into_iter()
        .chain(OTHER_SCREENS)
        .filter(|&name| !monkey.seen.contains(name))
        .collect();
    assert!(unseen.is_empty(), "never seen: {unseen:?}");
    let (early, late) = memory.split_at(memory.len() / 2);
    assert!(*late.iter().max().unwrap() <= early.iter().max().unwrap() + MOST_GROWTH_MB, "{memory:?}");
}
