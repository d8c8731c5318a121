//! Measures the window's frame times, start-up time, memory use and idle CPU use.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use cpu_time::{ProcessTime, ThreadTime};
use macroquad::window::next_frame;

use super::scenes::route::{apollo, core_run, ice_cave, mars_route};
use super::scenes::school::{school, skip};
use super::scenes::steps::open;
use super::scenes::steps::{EXPLOSION, LIVELY, SEED};
use super::scripted_game::{ScriptedGame, world_at_the_limits, world_to_dig};
use crate::app::audio::Audio;
use crate::app::game_loop;
use crate::app::input::Key;
use crate::app::paint::{Gpu, Vec2, vec2};
use crate::app::platform::Platform;
use crate::app::platform::display::Display;
use crate::app::platform::system::Connection;
use crate::app::platform::window;
use crate::editor::Origin;
use crate::files::Quality;
use crate::flight::Phase;

const PIXELS: Vec2 = vec2(1280.0, 720.0);
/// The number of frames to time in each scene, which is five seconds of play.
const FRAMES: usize = 300;
const FRAME_S: f32 = 1.0 / 60.0;
/// The numbers of flights after which memory use is measured.
const MEMORY_AFTER: [usize; 4] = [10, 25, 50, 100];
/// How long an idle game is left to settle, and how long it is then measured for.
const SETTLE: Duration = Duration::from_secs(1);
const WATCH: Duration = Duration::from_secs(6);

const HEADING: &str = "                   the game's CPU ms a frame   the driver's
scene      quality  median    99%    worst    mean CPU ms   frames/s";

type Script = fn(&mut ScriptedGame) -> Result<&mut ScriptedGame>;

const HEAVIEST: [(&str, Script); 9] = [
    ("lift-off", |game| game.play(None, SEED, LIVELY)),
    ("storm", |game| {
        game.play(Some("storm"), SEED, "")?.take_the_keys()?;
        game.until(|flight| flight.phase() == Phase::Landing && flight.approach().height < 90.0)
    }),
    ("explosion", |game| game.play(None, SEED, EXPLOSION)?.until(|flight| flight.approach().height < 20.0)),
    ("moon", |game| apollo(game)?.until(|flight| flight.approach().height < 14.0)),
    ("mars", |game| mars_route(game)?.until(|flight| flight.rocket().x > 400.0)),
    ("cave", |game| ice_cave(game)?.until(|flight| flight.rocket().x > 215.0)),
    ("machines", |game| core_run(game)?.until(|flight| flight.rocket().x > 150.0)),
    ("sling", |game| core_run(game)?.until(|flight| flight.load().is_some())),
    ("school", |game| skip(school(game)?)),
];

const AT_REST: [(&str, Script); 2] = [
    ("paused", |game| game.play(Some("storm"), SEED, "")?.wait(2.0)?.tap("Escape")),
    ("unfocused", |game| {
        game.game.input.lose_focus();
        Ok(game)
    }),
];

const OPENINGS: [(&str, Script, Key); 8] = [
    ("first mission", |game| game.wait(0.5), Key::Enter),
    ("campaign", |game| game.wait(0.5)?.tap("Down"), Key::Enter),
    ("next chapter", |game| open(game, "Campaign")?.wait(0.5), Key::Down),
    ("editor", |game| open(game, "Campaign")?.wait(0.5), Key::E),
    ("retry", |game| game.play(Some("open-sea-finale"), SEED, "")?.tap("Enter")?.wait(1.0), Key::R),
    ("pause", |game| game.play(Some("storm"), SEED, "")?.wait(2.0), Key::Escape),
    ("best flight", |game| open(game, "Campaign")?.wait(0.5), Key::V),
    ("seek", |game| open(game, "Campaign")?.tap("V")?.wait(8.0), Key::Right),
];

/// Runs the whole benchmark, and prints each figure as it is measured.
pub(crate) fn benchmark() -> Result<()> {
    if cfg!(debug_assertions) {
        writeln!(io::stderr(), "warning: this is a debug build, which is slower; build with --release")?;
    }
    memory()?;
    let (began, work_began) = (Instant::now(), ProcessTime::now());
    let (desktop, mut game) = (Connection::new(window::SIZE, None), ScriptedGame::new(PIXELS)?);
    window::open(async move {
        let mut platform = Platform::start(desktop, &mut game.game.input)?;
        game_loop::frame(&mut game.game, &mut platform).await?;
        let (time, work) = (millis(began.elapsed()), millis(work_began.elapsed()));
        writeln!(io::stdout(), "first frame: {time:.0} ms, with {work:.0} ms of CPU time")?;
        for (name, script) in AT_REST {
            let figures = watch_at_rest(script(&mut ScriptedGame::new(PIXELS)?)?, &mut platform).await?;
            writeln!(io::stdout(), "{name}: {figures}")?;
        }
        let display = &platform.display;
        time_openings(&display.gpu).await?;
        writeln!(io::stdout(), "\n{HEADING}")?;
        for (name, script) in HEAVIEST {
            for quality in [Quality::Low, Quality::Medium, Quality::High] {
                let mut game = ScriptedGame::new(PIXELS)?;
                game.game.context.settings.quality = quality;
                let figures =
                    time_frames(script(&mut game)?, &display.gpu, |game, _| game.work_keys()).await?;
                writeln!(io::stdout(), "{name:10} {:7} {figures}", format!("{quality:?}").to_lowercase())?;
            }
        }
        time_drags(&display.gpu).await
    })
}

/// Runs only the editor's part of the benchmark.
pub(crate) fn benchmark_editor() -> Result<()> {
    window::open(async {
        writeln!(io::stdout(), "{HEADING}")?;
        time_drags(&Display::new()?.gpu).await
    })
}

/// Times dragging a rock's corner in circles, at three zoom levels, in the largest world that the limits allow.
async fn time_drags(gpu: &Gpu) -> Result<()> {
    const ROCK: usize = 90;
    for (name, zoom) in
        [("drag-whole", ""), ("drag-half", "Equal Equal"), ("drag-close", &"Equal ".repeat(6))]
    {
        let mut game = ScriptedGame::new(PIXELS)?;
        game.edit(Origin::CopyOf(world_at_the_limits()))?.tap(zoom)?;
        let corner = |game: &ScriptedGame| anyhow::Ok(game.editor()?.shown().rocks[ROCK].points[0]);
        let before = corner(&game)?;
        let start = game.point_of(before)?;
        let drag = |game: &mut ScriptedGame, frame: usize| {
            let (mouse, turn) = (&mut game.game.input.mouse, Vec2::from_angle(0.2 * frame as f32));
            mouse.at = if frame == 0 { start } else { start + vec2(6.0, 0.0) + 3.0 * turn };
            (mouse.moved, mouse.clicked, mouse.is_down) = (true, frame == 0, frame + 1 < FRAMES);
        };
        let figures = time_frames(&mut game, gpu, drag).await?;
        anyhow::ensure!(corner(&game)? != before, "the drag moved nothing");
        writeln!(io::stdout(), "{name:10} {:7} {figures}", "high")?;
    }
    time_digging(gpu).await
}

/// Times one winding stroke of the brush through that world, from the sky down into the ground.
async fn time_digging(gpu: &Gpu) -> Result<()> {
    let mut game = ScriptedGame::new(PIXELS)?;
    let before = game.edit(Origin::CopyOf(world_to_dig()))?.tap("D")?.editor()?.shown().clone();
    let (from, to) = (game.point_of([2900.0, 1500.0])?, game.point_of([100.0, 60.0])?);
    let dig = |game: &mut ScriptedGame, frame: usize| {
        let (mouse, along) = (&mut game.game.input.mouse, frame as f32 / FRAMES as f32);
        mouse.at = from.lerp(to, along) + vec2(0.0, 30.0 * (25.0 * along).sin());
        (mouse.moved, mouse.clicked, mouse.is_down) = (true, frame == 0, frame + 1 < FRAMES);
    };
    let figures = time_frames(&mut game, gpu, dig).await?;
    let after = game.editor()?.shown();
    anyhow::ensure!(
        after.rocks != before.rocks && after.terrain != before.terrain,
        "the stroke did not dig all the way"
    );
    Ok(writeln!(io::stdout(), "{:10} {:7} {figures}", "dig", "high")?)
}

/// Measures memory use. This runs before the window opens, so that the graphics driver's memory is not counted.
fn memory() -> Result<()> {
    let (_audio, mut game) = (Audio::start(), ScriptedGame::new(PIXELS)?);
    game.frame_s = 0.1;
    game.play(None, SEED, LIVELY)?;
    let mut flown = 0;
    for flights in MEMORY_AFTER {
        for flight in flown..flights {
            // The autopilot lands every second flight, and the others crash.
            game.tap(if flight % 2 == 0 { "N Tab" } else { "N" })?;
            let mut since_end = 0.0;
            while since_end < 2.0 {
                game.frame()?;
                game.draw();
                since_end += game.frame_s * f32::from(game.flying()?.flight().verdict().is_some());
            }
        }
        flown = flights;
        writeln!(io::stdout(), "memory after {flights} flights: {:.1} MB", megabytes()?)?;
    }
    ice_cave(&mut game)?;
    while game.flying()?.flight().verdict().is_none() {
        game.frame()?;
        game.draw();
    }
    Ok(writeln!(io::stdout(), "memory after a flight through the cave too: {:.1} MB", megabytes()?)?)
}

fn megabytes() -> Result<f64> {
    Ok(memory_stats::memory_stats().context("this system does not tell its memory")?.physical_mem as f64
        / 1e6)
}

/// Times the frames of a scene. The game's time is the main thread's CPU time until the triangles are queued. The
/// driver's time is the rest of the process's CPU time.
async fn time_frames(
    game: &mut ScriptedGame,
    gpu: &Gpu,
    work: impl Fn(&mut ScriptedGame, usize),
) -> Result<String> {
    (game.frame_s, game.game.context.jobs.always_waits) = (FRAME_S, false);
    gpu.show(game.draw());
    next_frame().await;
    let (began, work_began) = (Instant::now(), ProcessTime::now());
    let mut own = Vec::new();
    for frame in 0..FRAMES {
        work(game, frame);
        let frame_began = ThreadTime::now();
        game.update()?;
        gpu.show(game.draw());
        own.push(millis(frame_began.elapsed()));
        next_frame().await;
    }
    let rate = FRAMES as f64 / began.elapsed().as_secs_f64();
    let driver = (millis(work_began.elapsed()) - own.iter().sum::<f64>()) / FRAMES as f64;
    own.sort_by(f64::total_cmp);
    let [median, percentile_99, worst] =
        [50, 99, 100].map(|percent| own[(FRAMES * percent).div_ceil(100) - 1]);
    Ok(format!("{median:7.2} {percentile_99:6.2} {worst:8.2} {driver:14.1} {rate:10.1}"))
}

/// Measures an idle game's CPU use. It runs in real time, through the game's own loop.
async fn watch_at_rest(game: &mut ScriptedGame, platform: &mut Platform) -> Result<String> {
    let mut figures = String::new();
    game.game.context.jobs.always_waits = false;
    for span in [SETTLE, WATCH] {
        let (began, work_began) = (Instant::now(), ProcessTime::now());
        while began.elapsed() < span {
            game_loop::frame(&mut game.game, platform).await?;
        }
        figures = format!("{:.1}% of a core", 100.0 * work_began.elapsed().div_duration_f64(began.elapsed()));
    }
    Ok(figures)
}

/// Times the frame in which a key opens a screen, retries or seeks, and the few after it.
async fn time_openings(gpu: &Gpu) -> Result<()> {
    const FOLLOWED_FRAMES: usize = 20;
    writeln!(
        io::stdout(),
        "\nthe game's CPU ms in the frame of the key, and in the worst of the next {FOLLOWED_FRAMES}"
    )?;
    for (name, script, key) in OPENINGS {
        let mut game = ScriptedGame::new(PIXELS)?;
        gpu.show(script(&mut game)?.draw());
        next_frame().await;
        (game.frame_s, game.game.context.jobs.always_waits) = (FRAME_S, false);
        game.game.input.key_down(key);
        let mut times = Vec::new();
        for _ in 0..=FOLLOWED_FRAMES {
            let began = ThreadTime::now();
            game.update()?;
            gpu.show(game.draw());
            times.push(millis(began.elapsed()));
            game.game.input.key_up(key);
            next_frame().await;
        }
        writeln!(
            io::stdout(),
            "{name:18} {:6.2} {:6.2}",
            times[0],
            times[1..].iter().copied().fold(0.0, f64::max)
        )?;
    }
    Ok(())
}

fn millis(time: Duration) -> f64 {
    1000.0 * time.as_secs_f64()
}
