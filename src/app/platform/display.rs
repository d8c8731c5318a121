//! Paces the frames, and decides which of them are drawn.
//!
//! The graphics library collects the window's events only between two pictures. So a game at rest draws nothing while
//! nothing changes, and when an event comes it shows a copy of its last picture, which is the quickest way to get it.

use std::time::{Duration, Instant};

use crate::app::pacing::{FrameCost, FrameRate, Pacer};
use crate::app::paint::{Canvas, Gpu, Still};

/// How often a game at rest checks whether its picture has changed.
const CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// The fraction of a core that may go on a picture that keeps changing behind another window.
const UNWATCHED_FRACTION: f32 = 0.01;

pub(in crate::app) struct Display {
    pub gpu: Gpu,
    pacer: Pacer,
    frame_began: Instant,
    /// Whether this frame has drawn a picture.
    has_drawn: bool,
    resting: Option<Resting>,
    /// The average CPU time of a frame at rest that draws a new picture.
    redraw_cost: FrameCost,
}

/// The last picture that was drawn at rest.
struct Resting {
    still: Still,
    fingerprint: u64,
    drawn_at: Instant,
    checked_at: Instant,
    /// Whether the previous check also found a change, which means that an animation is running.
    is_moving: bool,
    /// The number of frames to wait before the cost of drawing `still` is known.
    frames_to_cost: u8,
}

impl Display {
    pub fn new() -> anyhow::Result<Self> {
        let (gpu, pacer, frame_began) = (Gpu::new()?, Pacer::new(), Instant::now());
        Ok(Self {
            gpu,
            pacer,
            frame_began,
            has_drawn: false,
            resting: None,
            redraw_cost: FrameCost::default(),
        })
    }

    /// Returns the seconds since the last frame began.
    pub fn begin_frame(&mut self) -> f32 {
        let before = std::mem::replace(&mut self.frame_began, Instant::now());
        (self.frame_began - before).as_secs_f32()
    }

    /// Draws the frame. At rest it calls `draw` only now and then, and uses the result only if it is new.
    pub fn draw(
        &mut self,
        frame_rate: FrameRate,
        is_watched: bool,
        canvas: &mut Canvas,
        draw: impl FnOnce(&mut Canvas),
    ) {
        if frame_rate != FrameRate::Resting {
            (self.resting, self.has_drawn) = (None, true);
            draw(canvas);
            return self.gpu.show(canvas);
        }
        let last = self.resting.as_mut().filter(|last| last.still.fits(canvas));
        if last.as_ref().is_some_and(|last| last.checked_at.elapsed() < CHECK_INTERVAL) {
            return;
        }
        draw(canvas);
        let (fingerprint, now) = (canvas.fingerprint(), Instant::now());
        if let Some(last) = last {
            let can_wait = !is_watched
                && last.is_moving
                && now - last.drawn_at < self.redraw_cost.0.div_f32(UNWATCHED_FRACTION);
            (last.checked_at, last.is_moving) = (now, fingerprint != last.fingerprint);
            if !last.is_moving || can_wait {
                return;
            }
        }
        let still = self.gpu.render(canvas, self.resting.take().map(|last| last.still));
        self.gpu.show_still(&still);
        self.resting = Some(Resting {
            still,
            fingerprint,
            drawn_at: now,
            checked_at: now,
            is_moving: true,
            frames_to_cost: 2,
        });
        self.has_drawn = true;
    }

    /// Waits until the next frame is due, and returns whether there is a picture to put in the window. `wait` is given
    /// a time, and returns true as soon as the window has an event. A frame that `had_input` is shown at once.
    pub fn end_frame(
        &mut self,
        frame_rate: FrameRate,
        had_input: bool,
        wait: impl FnOnce(Duration) -> bool,
    ) -> bool {
        let has_drawn = std::mem::take(&mut self.has_drawn);
        let is_urgent = has_drawn && (had_input || frame_rate != FrameRate::Browsing);
        let has_event = self.pacer.pace(frame_rate, |time| is_urgent || wait(time));
        if let Some(last) = &mut self.resting {
            // The driver does its work after the wait, so that is counted with the next frame.
            if last.frames_to_cost == 1 {
                self.redraw_cost.add(self.pacer.work);
            }
            last.frames_to_cost = last.frames_to_cost.saturating_sub(1);
            if has_event && !has_drawn {
                self.gpu.show_still(&last.still);
            }
        }
        has_drawn || has_event
    }
}
