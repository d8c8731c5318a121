//! Real time: how many ticks a frame is owed, and how long the loop rests between frames.

use std::time::{Duration, Instant};

use cpu_time::ProcessTime;

use crate::flight::TICK_S;

/// A longer gap between two frames is a stall, and the game waits it out in place of running on, s.
pub(super) const LONGEST_FRAME_S: f32 = 0.125;
/// For drivers that ignore the screen's refresh.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// Input is read once a frame, so this is the longest that a key waits in a menu or a pause.
const LONGEST_REST: Duration = Duration::from_millis(60);

/// Deals out fixed ticks from frames of any length.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ticker {
    /// Time that has passed and is not yet flown, in ticks.
    owed: f64,
}

impl Ticker {
    pub fn ticks(&mut self, dt: f32) -> u32 {
        self.owed += f64::from(dt.min(LONGEST_FRAME_S)) / TICK_S;
        let whole = self.owed.floor();
        self.owed -= whole;
        whole as u32
    }

    /// How far the picture is from the last tick but one to the last.
    pub fn share(self) -> f64 {
        self.owed
    }
}

/// How much a screen needs its frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pace {
    Flying,
    Browsing,
    Resting,
}

/// Rests the loop to hold the whole process, with a software driver's threads, to a share of one core.
pub(super) struct Pacer {
    frame_began: Instant,
    work_began: ProcessTime,
    /// The CPU time of the last whole frame.
    pub work: Duration,
}

impl Pacer {
    pub fn new() -> Self {
        Self { frame_began: Instant::now(), work_began: ProcessTime::now(), work: Duration::ZERO }
    }

    /// Ends one frame and begins the next. Gives the seconds from the last beginning to this one.
    pub fn next_frame(&mut self, pace: Pace) -> f32 {
        let work = self.work_began.elapsed();
        (self.work, self.work_began) = (work, ProcessTime::now());
        let wanted = match pace {
            Pace::Flying => SHORTEST_FRAME,
            Pace::Browsing => work.div_f32(0.8).clamp(2 * SHORTEST_FRAME, LONGEST_REST),
            Pace::Resting => work.div_f32(0.12).clamp(8 * SHORTEST_FRAME, LONGEST_REST),
        };
        std::thread::sleep(wanted.saturating_sub(self.frame_began.elapsed()));
        let began = std::mem::replace(&mut self.frame_began, Instant::now());
        (self.frame_began - began).as_secs_f32()
    }
}
