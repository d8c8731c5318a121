//! Frame timing: how many ticks are due in a frame, and how long the loop sleeps between frames.

use std::time::{Duration, Instant};

use cpu_time::ProcessTime;

use crate::flight::TICK_S;

/// The most game time that one frame may cover, in seconds. After a longer stall, the game does not try to catch up.
pub(super) const LONGEST_FRAME_S: f32 = 0.125;
/// This caps the frame rate on drivers that ignore vertical sync.
const SHORTEST_FRAME: Duration = Duration::from_millis(4);
/// The longest frame period in a menu. An event from the window ends the wait early, so this delays only a gamepad.
const LONGEST_REST: Duration = Duration::from_millis(60);
/// How often a game at rest reads the gamepads and looks for finished work.
const RESTING_PERIOD: Duration = Duration::from_millis(30);
/// Windows counts CPU time in steps of 16 ms, so a frame's cost there has to be averaged over many frames.
const FRAMES_TO_AVERAGE: u32 = if cfg!(windows) { 16 } else { 1 };

/// Converts frames of any length into a whole number of fixed-length ticks.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ticker {
    /// The time that has passed but has not been simulated yet, in ticks.
    owed: f64,
}

impl Ticker {
    pub fn ticks(&mut self, dt: f32) -> u32 {
        self.owed += f64::from(dt.min(LONGEST_FRAME_S)) / TICK_S;
        let whole = self.owed.floor();
        self.owed -= whole;
        whole as u32
    }

    /// The fraction for interpolating the picture between the last two ticks.
    pub fn fraction(self) -> f64 {
        self.owed
    }
}

/// How often a screen needs to be redrawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FrameRate {
    Flying,
    Browsing,
    Resting,
}

impl FrameRate {
    /// The minimum time from one frame to the next, for frames that each take `work` of CPU time.
    fn period(self, work: Duration) -> Duration {
        match self {
            Self::Flying => SHORTEST_FRAME,
            Self::Browsing => work.div_f32(0.8).clamp(2 * SHORTEST_FRAME, LONGEST_REST),
            Self::Resting => RESTING_PERIOD,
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

/// Sleeps between frames to limit the whole process, including a software driver's threads, to a fraction of one core.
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

    /// Lets `wait` pass the time until the next frame is due, and returns what it does. Even if `wait` returns at once,
    /// frames come no faster than the cap.
    pub fn pace<T>(&mut self, frame_rate: FrameRate, wait: impl FnOnce(Duration) -> T) -> T {
        let work = self.work_began.elapsed();
        (self.work, self.work_began) = (work, ProcessTime::now());
        self.cost.add(work);
        std::thread::sleep(SHORTEST_FRAME.saturating_sub(self.frame_began.elapsed()));
        let result = wait(frame_rate.period(self.cost.0).saturating_sub(self.frame_began.elapsed()));
        self.frame_began = Instant::now();
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The longest frame period once the average has settled, with CPU time counted in coarse steps as on Windows.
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
        assert_eq!(longest_period(FrameRate::Browsing, 2000), FrameRate::Browsing.period(Duration::ZERO));
        assert!((25..27).contains(&longest_period(FrameRate::Browsing, 20_000).as_millis()));
    }
}
