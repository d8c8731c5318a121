//! A flight and its landing as an animated GIF.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::gif::Reel;
use super::lens::{Size, photograph};
use super::palette::Census;
use super::puppet::Puppet;
use super::scenes::{LIVELY, SEED, ends_in, veteran};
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
        let mut census = Census::default();
        shoot(size, 8, |puppet| {
            census.count(&photograph(puppet, &gpu));
            Ok(())
        })?;
        let mut reel = Reel::new(size, &census)?;
        shoot(size, 1, |puppet| reel.add(&photograph(puppet, &gpu), FRAME_CS))?;
        fs::write(&path, reel.finish(LAST_FRAME_CS)?)
            .with_context(|| format!("cannot write {}", path.display()))
    })
}

/// Flies the flight, and calls `take` for one frame in every `stride`.
fn shoot(size: Size, stride: usize, mut take: impl FnMut(&mut Puppet) -> Result<()>) -> Result<()> {
    let mut puppet = Puppet::new(size.pixels())?;
    // A shaking camera changes every pixel of a frame.
    puppet.game.context.settings.reduced_motion = true;
    veteran(&mut puppet)?.play(None, SEED, LIVELY)?.take_the_keys()?;
    puppet.until(|flight| flight.phase() == Phase::Landing && flight.approach().height < FROM_HEIGHT)?;
    let (mut frames, mut since_end) = (0, 0.0);
    while since_end < AFTER_S {
        if frames % stride == 0 {
            take(&mut puppet)?;
        }
        frames += 1;
        since_end += FRAME_S * f32::from(puppet.wait(FRAME_S)?.flying()?.flight().verdict().is_some());
    }
    ends_in(&mut puppet, Outcome::Landed).map(drop)
}
