//! Paces the frames and puts each in the window.
//!
//! Input arrives only between frames, and every frame must fill the window. So a game at rest keeps its frames
//! coming, to answer keys at once, but fills most of them with a copy of an earlier one.

use std::time::{Duration, Instant};

use crate::app::pacing::{FrameCost, FrameRate, Pacer};
use crate::app::paint::{Canvas, Gpu, Still};

/// The fraction of a core that drawing anew may take at rest, and the longest that a copy is shown for.
const REDRAW_FRACTION: f32 = 0.06;
const OLDEST_COPY: Duration = Duration::from_secs(1);

pub(in crate::app) struct Display {
    pub gpu: Gpu,
    pacer: Pacer,
    resting: Option<Resting>,
    /// Of the frames that draw anew at rest.
    redraw_cost: FrameCost,
}

struct Resting {
    still: Still,
    drawn_at: Instant,
    /// Whether the frame that drew it has been added to the cost.
    is_counted: bool,
}

impl Display {
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self { gpu: Gpu::new()?, pacer: Pacer::new(), resting: None, redraw_cost: FrameCost::default() })
    }

    /// Waits until a frame is due. Gives the seconds since the last one began.
    pub fn next_frame(&mut self, frame_rate: FrameRate) -> f32 {
        let dt = self.pacer.next_frame(frame_rate);
        if let Some(resting) = self.resting.as_mut().filter(|resting| !resting.is_counted) {
            resting.is_counted = true;
            self.redraw_cost.add(self.pacer.work);
        }
        dt
    }

    /// Fills the window. At rest, `draw` is only called now and then.
    pub fn show(&mut self, frame_rate: FrameRate, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        if frame_rate != FrameRate::Resting {
            self.resting = None;
            draw(canvas);
            return self.gpu.show(canvas);
        }
        let oldest = self.redraw_cost.0.div_f32(REDRAW_FRACTION).min(OLDEST_COPY);
        let resting = match self.resting.take() {
            Some(resting) if resting.drawn_at.elapsed() < oldest && resting.still.fits(canvas) => resting,
            old => {
                draw(canvas);
                let still = self.gpu.render(canvas, old.map(|old| old.still));
                Resting { still, drawn_at: Instant::now(), is_counted: false }
            }
        };
        self.gpu.show_still(&self.resting.insert(resting).still);
    }
}
