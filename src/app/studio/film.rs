//! Records the README's film, an animated GIF of a few short highlights of the game.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::gif::GifWriter;
use super::palette::ColorHistogram;
use super::scenes::editor::cave;
use super::scenes::steps::{best_flight, with_records};
use super::screenshot::{Size, screenshot};
use super::scripted_game::ScriptedGame;
use crate::app::paint::Gpu;
use crate::app::platform::window;
use crate::flight::Phase;

/// How long each frame is shown, in the hundredths of a second that a GIF counts in.
const FRAME_CS: u16 = 7;
const FRAME_S: f32 = FRAME_CS as f32 / 100.0;
/// A shot's palette is chosen from one frame in this many.
const PALETTE_STRIDE: usize = 6;

struct FilmShot {
    /// Plays the game up to the shot's first frame.
    lead_in: fn(&mut ScriptedGame) -> Result<&mut ScriptedGame>,
    seconds: f32,
}

const SHOTS: [FilmShot; 5] = [
    FilmShot { lead_in: above_the_boat, seconds: 3.5 },
    FilmShot { lead_in: |game| best_flight_from(game, "moon-wall", 3.0), seconds: 2.4 },
    FilmShot { lead_in: |game| best_flight_from(game, "europa-keystone", 7.4), seconds: 2.2 },
    FilmShot { lead_in: |game| best_flight_from(game, "open-sea-finale", 16.0), seconds: 2.6 },
    FilmShot { lead_in: |game| cave(game)?.settle(), seconds: 1.5 },
];

fn above_the_boat(game: &mut ScriptedGame) -> Result<&mut ScriptedGame> {
    with_records(game)?.open_mission("hoverslam")?.take_the_keys()?;
    game.until(|flight| flight.phase() == Phase::Landing && flight.approach().height < 60.0)
}

fn best_flight_from<'a>(game: &'a mut ScriptedGame, id: &str, seconds: f64) -> Result<&'a mut ScriptedGame> {
    best_flight(game, id)?.until(|flight| flight.time() > seconds)
}

pub(crate) fn film(path: PathBuf, size: Size) -> Result<()> {
    window::open(async move {
        let (gpu, mut writer) = (Gpu::new()?, GifWriter::new(size)?);
        for shot in SHOTS {
            // A shot is deterministic, so it is played twice, first to choose its palette. No frames need to be stored.
            let mut histogram = ColorHistogram::default();
            shoot(&shot, size, PALETTE_STRIDE, |game| {
                histogram.count(&screenshot(game.draw(), &gpu));
                Ok(())
            })?;
            let palette = histogram.palette(GifWriter::COLORS);
            writer.cut();
            shoot(&shot, size, 1, |game| writer.add(&screenshot(game.draw(), &gpu), &palette, FRAME_CS))?;
        }
        fs::write(&path, writer.finish()?).with_context(|| format!("cannot write {}", path.display()))
    })
}

/// Plays a shot, and calls `take` for one frame in every `stride`.
fn shoot(
    shot: &FilmShot,
    size: Size,
    stride: usize,
    mut take: impl FnMut(&mut ScriptedGame) -> Result<()>,
) -> Result<()> {
    let mut game = ScriptedGame::new(size.pixels())?;
    // Camera shake would change every pixel of a frame, and make the file much larger.
    game.game.context.settings.reduced_motion = true;
    (shot.lead_in)(&mut game)?;
    for frame in 0..(shot.seconds / FRAME_S) as usize {
        game.wait(FRAME_S)?;
        if frame % stride == 0 {
            take(&mut game)?;
        }
    }
    Ok(())
}
