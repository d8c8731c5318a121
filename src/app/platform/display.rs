//! Paces the frames and puts each in the window.
//!
//! Input arrives only between frames, and every frame must fill the window. An idle game therefore keeps running
//! frames, so that it responds to keys at once, but fills most of them with a copy of an earlier picture.

use std::time::{Duration, Instant};

use crate::app::pacing::{FrameCost, FrameRate, Pacer};
use crate::app::paint::{Canvas, Gpu, Still};

/// The fraction of a core that redrawing may use while the game is idle, and the longest time between redraws.
const REDRAW_FRACTION: f32 = 0.06;
const MAX_COPY_AGE: Duration = Duration::from_secs(1);

pub(in crate::app) struct Display {
    pub gpu: Gpu,
    pacer: Pacer,
    resting: Option<Resting>,
    /// The average CPU time of the idle frames that redraw the picture.
    redraw_cost: FrameCost,
}

struct Resting {
    still: Still,
    drawn_at: Instant,
    /// Whether the cost of drawing `still` has been added to `redraw_cost`.
    is_counted: bool,
}

impl Display {
    pub fn new() -> anyhow::Result<Self> {
        Ok(Self { gpu: Gpu::new()?, pacer: Pacer::new(), resting: None, redraw_cost: FrameCost::default() })
    }

    /// Waits until a frame is due. Returns the seconds since the last one began.
    pub fn next_frame(&mut self, frame_rate: FrameRate) -> f32 {
        let dt = self.pacer.next_frame(frame_rate);
        if let Some(resting) = self.resting.as_mut().filter(|resting| !resting.is_counted) {
            resting.is_counted = true;
            self.redraw_cost.add(self.pacer.work);
        }
        dt
    }

    /// Fills the window. At the resting frame rate, `draw` is called only occasionally.
    pub fn show(&mut self, frame_rate: FrameRate, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        if frame_rate != FrameRate::Resting {
            self.resting = None;
            draw(canvas);
            return self.gpu.show(canvas);
        }
        let max_age = self.redraw_cost.0.div_f32(REDRAW_FRACTION).min(MAX_COPY_AGE);
        let resting = match self.resting.take() {
            Some(resting) if resting.drawn_at.elapsed() < max_age && resting.still.fits(canvas) => resting,
            old => {
                draw(canvas);
                let still = self.gpu.render(canvas, old.map(|old| old.still));
                Resting { still, drawn_at: Instant::now(), is_counted: false }
            }
        };
        self.gpu.show_still(&self.resting.insert(resting).still);
    }
}
