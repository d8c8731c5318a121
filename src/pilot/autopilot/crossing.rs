//! The way across: reach the boat, at the boat's speed, at a chosen time.

use super::estimate::StateEstimate;
use crate::flight::BoatMotion;

/// What is left to do sideways, as seen from a boat that keeps the speed it will have on arrival.
#[derive(Clone, Copy, Debug)]
pub(super) struct Crossing {
    /// To the middle of the deck, m.
    gap: f64,
    /// m/s.
    speed: f64,
    /// Until the arrival, s.
    time: f64,
}

/// The errors that are allowed on arrival.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tolerance {
    /// m.
    pub offset: f64,
    /// m/s.
    pub drift: f64,
}

impl Crossing {
    pub fn arriving_in(time: f64, estimate: &StateEstimate) -> Self {
        let BoatMotion { x, vx } = estimate.boat_motion_in(time);
        Self { gap: x - vx * time - estimate.rocket.x, speed: estimate.rocket.vx - vx, time }
    }

    /// The acceleration to give now, of the one that changes steadily and arrives exactly: the
    /// zero-effort-miss, zero-effort-velocity law.
    pub fn acceleration(&self) -> f64 {
        (6.0 * self.gap / self.time - 4.0 * self.speed) / self.time
    }

    /// What is left of it after `time` with no push.
    pub fn after_waiting(&self, time: f64) -> Self {
        Self { gap: self.gap - self.speed * time, time: self.time - time, ..*self }
    }

    /// The same crossing, had a push already added `speed`.
    pub fn faster_by(&self, speed: f64) -> Self {
        Self { speed: self.speed + speed, ..*self }
    }

    /// The speed against the boat that the crossing peaks at, m/s, were it to start from rest.
    pub fn peak_speed(&self) -> f64 {
        1.5 * self.gap / self.time.max(1.0)
    }

    /// Whether that law can arrive within a tolerance, never asking for more than `authority`, and with no
    /// push at all in the last `idle` seconds.
    pub fn is_within(&self, authority: f64, idle: f64, tolerance: Tolerance) -> bool {
        let time = (self.time - idle).max(0.0);
        [0.0, self.speed.clamp(-tolerance.drift, tolerance.drift)].into_iter().any(|kept| {
            let shed = self.speed - kept;
            let miss = (self.gap - kept * self.time - shed * time / 2.0).abs() - tolerance.offset;
            shed.abs() * time + 6.0 * miss.max(0.0) <= authority * time * time && (time > 0.0 || shed == 0.0)
        })
    }
}
