//! The horizontal part of direct guidance: reach the boat, at the boat's speed, at a chosen time.

use super::estimate::StateEstimate;
use crate::flight::BoatMotion;

/// The remaining horizontal motion, in the frame of a boat that moves steadily at the speed it will have on arrival.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    /// The distance to the middle of the deck, in metres.
    gap: f64,
    /// The rocket's horizontal velocity relative to the boat, in m/s.
    speed: f64,
    /// The time until the arrival, in seconds.
    time: f64,
}

/// The errors that are allowed on arrival.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tolerance {
    /// The distance from the middle of the deck, in metres.
    pub offset: f64,
    /// The horizontal speed relative to the deck, in m/s.
    pub drift: f64,
}

impl Crossing {
    pub fn arriving_in(time: f64, estimate: &StateEstimate) -> Self {
        let BoatMotion { x, vx } = estimate.boat_motion_in(time);
        Self { gap: x - vx * time - estimate.rocket.x, speed: estimate.rocket.vx - vx, time }
    }

    /// The acceleration to apply now, in m/s², by the zero-effort-miss, zero-effort-velocity law. That law varies the
    /// acceleration linearly with time so as to arrive exactly.
    pub fn acceleration(&self) -> f64 {
        (6.0 * self.gap / self.time - 4.0 * self.speed) / self.time
    }

    /// The crossing that remains after coasting for `time` seconds.
    pub fn after_waiting(&self, time: f64) -> Self {
        Self { gap: self.gap - self.speed * time, time: self.time - time, ..*self }
    }

    /// The same crossing with `speed` added to the rocket's velocity.
    pub fn faster_by(&self, speed: f64) -> Self {
        Self { speed: self.speed + speed, ..*self }
    }

    /// The peak speed relative to the boat, in m/s, if the crossing started from rest.
    pub fn peak_speed(&self) -> f64 {
        1.5 * self.gap / self.time.max(1.0)
    }

    /// Whether the guidance law can arrive within `tolerance` without ever accelerating by more than `authority`, and
    /// while coasting for the last `idle` seconds.
    pub fn is_within(&self, authority: f64, idle: f64, tolerance: Tolerance) -> bool {
        let time = (self.time - idle).max(0.0);
        [0.0, self.speed.clamp(-tolerance.drift, tolerance.drift)].into_iter().any(|kept| {
            let shed = self.speed - kept;
            let miss = (self.gap - kept * self.time - shed * time / 2.0).abs() - tolerance.offset;
            shed.abs() * time + 6.0 * miss.max(0.0) <= authority * time * time && (time > 0.0 || shed == 0.0)
        })
    }
}
