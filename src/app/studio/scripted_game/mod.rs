//! A game that a script plays through its keys, in fixed-length frames. It keeps its files in a temporary folder, and
//! needs no display.

mod cannon;
mod editor;

pub(crate) use editor::{world_at_the_limits, world_to_dig};

use std::any::Any;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context as _, Result, bail};
use tempfile::TempDir;

use crate::app::audio::Audio;
use crate::app::context::{Context, LaunchOptions};
use crate::app::game::{Game, StartScreen};
use crate::app::game_loop;
use crate::app::input::gamepad::PadFrame;
use crate::app::input::{Key, key_named};
use crate::app::paint::{Canvas, Vec2};
use crate::app::screens::{Editor, FlightPlan, Flying, Screen, VoyageScreen};
use crate::files::{ConfigSource, Folders, MissionChoice};
use crate::flight::{Controls, Flight, Phase, TICK_S};
use crate::pilot::{Autopilot, Pilot, PilotKind, PlayerModel};
use crate::random::{Random, Stream};

/// 18:20 on 2027-01-01, as the time since 1970.
pub(super) const TODAY: Duration = Duration::from_secs(1_798_827_600);
const FIRST_SEED: u64 = 7;
/// A script gives up after waiting for this many seconds of game time.
const LONGEST_WAIT_S: f32 = 600.0;

const EXAMPLES: [(&str, &str); 4] = [
    ("apollo", include_str!("../../../../examples/apollo.toml")),
    ("core-run", include_str!("../../../../examples/core-run.toml")),
    ("ice-cave", include_str!("../../../../examples/ice-cave.toml")),
    ("mars-route", include_str!("../../../../examples/mars-route.toml")),
];
const EXAMPLE_SEED: u64 = 1;

fn example(name: &str) -> Result<&'static str> {
    Ok(EXAMPLES.iter().find(|(known, _)| *known == name).context("there is no such example")?.1)
}

pub(super) struct ScriptedGame {
    pub game: Game,
    pub canvas: Canvas,
    /// Who flies the flights that are started from now on.
    pub pilot_kind: PilotKind,
    /// The size of the window, in pixels.
    pub pixels: Vec2,
    /// The length of a frame, in seconds. The default is one tick, so that a pilot can press keys before every tick.
    pub frame_s: f32,
    /// The pilot that presses the flight keys in the landing phase.
    pub pilot: Option<Box<dyn Pilot>>,
    audio: Audio,
    _home: TempDir,
}

impl ScriptedGame {
    /// Starts a game as a new player, on the title screen.
    pub fn new(pixels: Vec2) -> Result<Self> {
        Self::at_home(TempDir::new().context("cannot make a temporary folder")?, pixels)
    }

    pub fn at_home(home: TempDir, pixels: Vec2) -> Result<Self> {
        let mut context = Context::new(Folders::under(home.path().into()), LaunchOptions::default());
        context.calendar = || UNIX_EPOCH + TODAY;
        context.today = (context.calendar)().into();
        context.seeds = Random::new(FIRST_SEED, Stream::Scenery);
        context.jobs.always_waits = true;
        let (game, canvas, audio) = (Game::new(context, StartScreen::Title), Canvas::new(), Audio::silent());
        let mut game = Self {
            game,
            canvas,
            pixels,
            frame_s: TICK_S as f32,
            pilot_kind: PilotKind::Player,
            pilot: None,
            audio,
            _home: home,
        };
        game.frame()?;
        Ok(game)
    }

    /// Starts a flight as `hoverslam play` does. `pairs` are those of `--set`, with spaces between them.
    pub fn play(&mut self, mission: Option<&str>, seed: u64, pairs: &str) -> Result<&mut Self> {
        let mission = mission.map(|id| MissionChoice::Id(id.into()));
        self.start(ConfigSource { mission, ..ConfigSource::default() }, seed, pairs)
    }

    /// Opens a mission as the campaign does: on its own seed, and with any wait before its start.
    pub fn open_mission(&mut self, id: &str) -> Result<&mut Self> {
        let plan = FlightPlan::of_mission(MissionChoice::Id(id.into()), &mut self.game.context)
            .context("there is no such mission")?;
        self.game.screens.push(Box::new(Flying::new(plan, &mut self.game.context)));
        self.pilot = None;
        Ok(self)
    }

    /// Makes one of the worlds in `examples/` a mission of the player's, and opens it.
    pub fn open_example(&mut self, name: &str) -> Result<&mut Self> {
        self.open_own(name, example(name)?)
    }

    /// Saves `text` as a mission of the player's, and opens it.
    pub fn open_own(&mut self, name: &str, text: &str) -> Result<&mut Self> {
        let folder = self.game.context.folders.missions();
        std::fs::create_dir_all(&folder)?;
        std::fs::write(folder.join(name).with_extension("toml"), text)?;
        self.open_mission(name)
    }

    /// Starts a flight in one of the worlds in `examples/`, by its name.
    pub fn play_example(&mut self, name: &str, pairs: &str) -> Result<&mut Self> {
        let text = example(name)?;
        let file = self.game.context.folders.config.join(name).with_extension("toml");
        // A start in mid-air takes the place of the example's start on a deck.
        let is_kept = |line: &&str| !(pairs.contains("start.x=") && line.starts_with("on = "));
        std::fs::write(&file, text.lines().filter(is_kept).collect::<Vec<_>>().join("\n"))?;
        self.start(ConfigSource { file: Some(file), ..ConfigSource::default() }, EXAMPLE_SEED, pairs)
    }

    fn start(&mut self, source: ConfigSource, seed: u64, pairs: &str) -> Result<&mut Self> {
        let context = &mut self.game.context;
        let source = ConfigSource { pairs: pairs.split_whitespace().map(String::from).collect(), ..source };
        let resolved = source.resolve(&context.folders, context.today)?;
        let plan =
            FlightPlan { seed: Some(seed), pilot: self.pilot_kind, ..FlightPlan::new(source, resolved) };
        self.game.screens.push(Box::new(Flying::new(plan, context)));
        self.pilot = None;
        if self.flying()?.is_waiting() { self.tap("Enter") } else { Ok(self) }
    }

    /// Runs one frame, with whatever has been put into `game.input` since the last. It draws nothing.
    pub fn frame(&mut self) -> Result<()> {
        self.work_keys();
        self.update()
    }

    /// Runs one frame without letting the scripted pilot press any keys.
    pub fn update(&mut self) -> Result<()> {
        self.game.begin_frame(&mut self.canvas, self.pixels);
        game_loop::update(&mut self.game, self.frame_s)?;
        self.game.sound(&self.audio);
        self.game.input.next_frame(PadFrame::default());
        Ok(())
    }

    /// Draws the last frame, and returns the canvas.
    pub fn draw(&mut self) -> &mut Canvas {
        self.game.begin_frame(&mut self.canvas, self.pixels);
        self.game.draw(&mut self.canvas);
        &mut self.canvas
    }

    pub fn wait(&mut self, seconds: f32) -> Result<&mut Self> {
        for _ in 0..(seconds / self.frame_s).round() as usize {
            self.frame()?;
        }
        Ok(self)
    }

    /// Taps each of the `keys`, which have spaces between them, in a frame of its own.
    pub fn tap(&mut self, keys: &str) -> Result<&mut Self> {
        for name in keys.split_whitespace() {
            let key = key_named(name).with_context(|| format!("there is no key {name}"))?;
            self.game.input.key_down(key);
            self.game.input.key_up(key);
            self.frame()?;
        }
        Ok(self)
    }

    /// Waits for something to be true of the flight, or for its end.
    pub fn until(&mut self, is_there: impl Fn(&Flight) -> bool) -> Result<&mut Self> {
        for _ in 0..(LONGEST_WAIT_S / self.frame_s) as usize {
            let flight = self.flying()?.flight();
            if is_there(flight) || flight.verdict().is_some() {
                return Ok(self);
            }
            self.frame()?;
        }
        bail!("the flight did not go on")
    }

    pub fn until_the_end(&mut self) -> Result<&mut Self> {
        self.until(|_| false)
    }

    /// Waits for the hand-over, and then has a pilot press the player's keys: the autopilot, or the model of a player
    /// on a route with gates or loads.
    pub fn take_the_keys(&mut self) -> Result<&mut Self> {
        self.until(|flight| flight.phase() == Phase::Landing)?;
        let flight = self.flying()?.flight();
        self.pilot = Some(match Autopilot::knows_the_route(flight) {
            true => Box::new(Autopilot::on_keys(flight)),
            false => Box::new(PlayerModel::new(flight)),
        });
        Ok(self)
    }

    /// The screen on top, if it is of this type.
    pub fn screen<S: Screen>(&self) -> Option<&S> {
        (&**self.game.screens.last()? as &dyn Any).downcast_ref()
    }

    /// The flight screen, whether it is on top by itself or is part of the editor or a voyage.
    pub fn flying(&self) -> Result<&Flying> {
        let test_flight = || self.screen::<Editor>()?.test_flight();
        let leg = || self.screen::<VoyageScreen>()?.flying();
        self.screen().or_else(test_flight).or_else(leg).context("no flight is on the screen")
    }

    pub fn work_keys(&mut self) {
        let flight = self.flying().ok().map(|flying| flying.flight().clone());
        let (Some(pilot), Some(flight)) = (&mut self.pilot, &flight) else { return };
        let is_live = flight.phase() == Phase::Landing && flight.verdict().is_none();
        let controls = if is_live { pilot.controls(flight) } else { Controls::NONE };
        let (throttle, steer) = (controls.throttle(), controls.steer());
        let cut = is_live && throttle == 0.0;
        for (key, down) in
            [(Key::W, throttle > 0.5), (Key::S, cut), (Key::A, steer < -0.5), (Key::D, steer > 0.5)]
        {
            match down {
                true => self.game.input.key_down(key),
                false => self.game.input.key_up(key),
            }
        }
        if flight.verdict().is_some() {
            self.pilot = None;
        }
    }
}
