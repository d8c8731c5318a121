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
/// Windows counts CPU time in steps of 16 ms, so there one frame's count says little.
const FRAMES_TO_AVERAGE: u32 = if cfg!(windows) { 16 } else { 1 };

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
    pub fn fraction(self) -> f64 {
        self.owed
    }
}

/// How much a screen needs its frames.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FrameRate {
    Flying,
    Browsing,
    Resting,
}

impl FrameRate {
    /// The least time from one frame to the next, if a frame takes so much CPU time.
    fn period(self, work: Duration) -> Duration {
        match self {
            Self::Flying => SHORTEST_FRAME,
            Self::Browsing => work.div_f32(0.8).clamp(2 * SHORTEST_FRAME, LONGEST_REST),
            Self::Resting => work.div_f32(0.12).clamp(8 * SHORTEST_FRAME, LONGEST_REST),
        }
    }
}

/// The CPU time that a frame takes, as a running average.
#[derive(Clone, Copy, Default)]
pub(super) struct FrameCost<const FRAMES: u32 = FRAMES_TO_AVERAGE>(pub Duration);

impl<const FRAMES: u32> FrameCost<FRAMES> {
    pub fn add(&mut self, counted: Duration) {
        self.0 = (self.0 * (FRAMES - 1) + counted) / FRAMES;
    }
}

/// Rests the loop to hold the whole process, with a software driver's threads, to a fraction of one core.
pub(super) struct Pacer {
    frame_began: Instant,
    work_began: ProcessTime,
    /// The CPU time that was counted for the last whole frame.
    pub work: Duration,
    cost: FrameCost,
}

impl Pacer {
    pub fn new() -> Self {
        Self {
            frame_began: Instant::now(),
            work_began: ProcessTime::now(),
            work: Duration::ZERO,
            cost: FrameCost::default(),
        }
    }

    /// Ends one frame and begins the next. Gives the seconds from the last beginning to this one.
    pub fn next_frame(&mut self, frame_rate: FrameRate) -> f32 {
        let work = self.work_began.elapsed();
        (self.work, self.work_began) = (work, ProcessTime::now());
        self.cost.add(work);
        std::thread::sleep(frame_rate.period(self.cost.0).saturating_sub(self.frame_began.elapsed()));
        let began = std::mem::replace(&mut self.frame_began, Instant::now());
        (self.frame_began - began).as_secs_f32()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The longest period asked for, once it has settled, for frames that are counted as Windows counts them.
    fn longest_period(frame_rate: FrameRate, work_us: u64) -> Duration {
        const STEP_US: u64 = 15_625;
        let clock = |frame: u64| Duration::from_micros(frame * work_us / STEP_US * STEP_US);
        let mut cost = FrameCost::<16>::default();
        let periods = (0..400).map(|frame| {
            cost.add(clock(frame + 1) - clock(frame));
            frame_rate.period(cost.0)
        });
        periods.skip(100).max().unwrap()
    }

    #[test]
    fn a_step_of_a_coarse_clock_is_not_taken_for_a_load_but_a_load_is() {
        for frame_rate in [FrameRate::Browsing, FrameRate::Resting] {
            assert_eq!(longest_period(frame_rate, 2000), frame_rate.period(Duration::ZERO));
        }
        assert!((25..27).contains(&longest_period(FrameRate::Browsing, 20_000).as_millis()));
    }
}
