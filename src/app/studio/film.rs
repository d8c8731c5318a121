//! A flight and its landing as an animated GIF.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::gif::GifWriter;
use super::palette::ColorHistogram;
use super::scenes::{LIVELY, SEED, ends_in, with_records};
use super::screenshot::{Size, screenshot};
use super::scripted_game::ScriptedGame;
use crate::app::paint::Gpu;
use crate::app::window;
use crate::flight::{Outcome, Phase};

/// How long each frame is shown, in the hundredths of a second that a GIF counts in.
const FRAME_CS: u16 = 6;
const FRAME_S: f32 = FRAME_CS as f32 / 100.0;
/// The film starts this far above the deck, m, and ends this long after the touchdown, s.
const FROM_HEIGHT: f64 = 105.0;
const AFTER_S: f32 = 3.7;
/// How long the last frame stays before the film starts again.
const LAST_FRAME_CS: u16 = 150;

pub(crate) fn film(path: PathBuf, size: Size) -> Result<()> {
    window::open(false, async move {
        let gpu = Gpu::new()?;
        // The flight is the same each time, so it is shot once for its colours and no frame need be kept.
        let mut histogram = ColorHistogram::default();
        shoot(size, 8, |game| {
            histogram.count(&screenshot(game, &gpu));
            Ok(())
        })?;
        let mut writer = GifWriter::new(size, &histogram)?;
        shoot(size, 1, |game| writer.add(&screenshot(game, &gpu), FRAME_CS))?;
        fs::write(&path, writer.finish(LAST_FRAME_CS)?)
            .with_context(|| format!("cannot write {}", path.display()))
    })
}

/// Flies the flight, and calls `take` for one frame in every `stride`.
fn shoot(size: Size, stride: usize, mut take: impl FnMut(&mut ScriptedGame) -> Result<()>) -> Result<()> {
    let mut game = ScriptedGame::new(size.pixels())?;
    // A shaking camera changes every pixel of a frame.
    game.game.context.settings.reduced_motion = true;
    with_records(&mut game)?.play(None, SEED, LIVELY)?.take_the_keys()?;
    game.until(|flight| flight.phase() == Phase::Landing && flight.approach().height < FROM_HEIGHT)?;
    let (mut frames, mut since_end) = (0, 0.0);
    while since_end < AFTER_S {
        if frames % stride == 0 {
            take(&mut game)?;
        }
        frames += 1;
        since_end += FRAME_S * f32::from(game.wait(FRAME_S)?.flying()?.flight().verdict().is_some());
    }
    ends_in(&mut game, Outcome::Landed).map(drop)
}
