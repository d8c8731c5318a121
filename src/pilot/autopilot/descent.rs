//! The vertical part of direct guidance: a free fall, and then one steady burn that ends at the deck.

/// The planning horizon, in seconds. Longer times are cut down to this.
pub(super) const HORIZON_S: f64 = 200.0;

/// A descent to some level. Speeds are positive downward.
#[derive(Clone, Copy, Debug)]
pub(super) struct Descent {
    /// The height left to descend, in metres.
    pub height: f64,
    /// The current speed, in m/s.
    pub speed: f64,
    /// The speed to arrive with, in m/s.
    pub end_speed: f64,
    pub gravity: f64,
    pub drag: f64,
}

impl Descent {
    /// How long a steady burn would last if it started now, in seconds.
    pub fn burn_time(&self) -> f64 {
        let mean_speed = (self.speed + self.end_speed) / 2.0;
        if self.height <= 0.0 {
            0.0
        } else if self.height < mean_speed * HORIZON_S {
            self.height / mean_speed
        } else {
            HORIZON_S
        }
    }

    /// The constant deceleration that arrives at the end speed, in m/s². It is negative if the rocket is too slow.
    pub fn braking(&self) -> f64 {
        let (speed, end) = (self.speed.max(0.0), self.end_speed.max(0.0));
        (speed * speed - end * end) / (2.0 * self.height.max(1e-3))
    }

    /// The constant upward acceleration that the engine must supply for that deceleration, in m/s².
    pub fn lift(&self) -> f64 {
        // Drag helps according to the speed averaged over distance, which is higher than the speed averaged over time.
        let (speed, end) = (self.speed.max(0.0), self.end_speed.max(0.0));
        let mean_speed = if speed > 0.0 { (speed + end * end / (speed + end)) * 2.0 / 3.0 } else { 0.0 };
        self.braking() + self.gravity - self.drag * mean_speed
    }

    /// The speed that the rocket would need now for a constant acceleration to arrive in exactly `time` seconds. For a
    /// long time the result is negative, which means a climb.
    pub fn speed_to_arrive_in(&self, time: f64) -> f64 {
        2.0 * self.height / time.max(1e-3) - self.end_speed
    }

    /// The descent that remains after `time` seconds of free fall.
    pub fn after_falling(&self, time: f64) -> Self {
        let gain = (self.gravity - self.drag * self.speed) * time / (1.0 + self.drag * time / 2.0);
        Self { height: self.height - (self.speed + gain / 2.0) * time, speed: self.speed + gain, ..*self }
    }

    /// The speed at which to end the free fall and start a burn that decelerates by `braking`. Drag is ignored.
    pub fn ignition_speed(&self, braking: f64) -> f64 {
        let impact = self.speed * self.speed + 2.0 * self.gravity * self.height.max(0.0);
        let met =
            (braking * impact + self.gravity * self.end_speed * self.end_speed) / (braking + self.gravity);
        met.min(impact).sqrt()
    }

    /// The duration of the quickest descent, a free fall and then a burn that decelerates by `braking`, in seconds.
    pub fn least_time(&self, braking: f64) -> f64 {
        let peak = self.ignition_speed(braking);
        if peak <= self.speed {
            return self.burn_time();
        }
        let fall = (peak - self.speed) / self.gravity.max(1e-6);
        let burn = (peak - self.end_speed).max(0.0) / braking;
        let terminal = self.gravity / self.drag.max(1e-9);
        (fall + burn).max(self.height / terminal.max(self.speed).max(1e-6)).min(HORIZON_S)
    }
}
