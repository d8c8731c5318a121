//! The way down: fall, then one steady burn that ends at the deck.

/// Longer than any flight that guidance plans in detail, s.
pub(super) const FAR_S: f64 = 200.0;

/// A descent to some level. Speeds are positive downward.
#[derive(Clone, Copy, Debug)]
pub(super) struct Descent {
    /// Left to go, m.
    pub height: f64,
    /// Now, m/s.
    pub speed: f64,
    /// To arrive with, m/s.
    pub end_speed: f64,
    pub gravity: f64,
    pub drag: f64,
}

impl Descent {
    /// How long a steady burn from now would last, s.
    pub fn burn_time(&self) -> f64 {
        let mean_speed = (self.speed + self.end_speed) / 2.0;
        if self.height <= 0.0 {
            0.0
        } else if self.height < mean_speed * FAR_S {
            self.height / mean_speed
        } else {
            FAR_S
        }
    }

    /// The steady slowing that arrives at the end speed, m/s². It is negative for a rocket that is too slow.
    pub fn braking(&self) -> f64 {
        let (speed, end) = (self.speed.max(0.0), self.end_speed.max(0.0));
        (speed * speed - end * end) / (2.0 * self.height.max(1e-3))
    }

    /// The steady push from the engine that gives that slowing, m/s².
    pub fn lift(&self) -> f64 {
        // Drag helps by its mean over the distance, which is more than its mean over the time.
        let (speed, end) = (self.speed.max(0.0), self.end_speed.max(0.0));
        let mean_speed = if speed > 0.0 { (speed + end * end / (speed + end)) * 2.0 / 3.0 } else { 0.0 };
        self.braking() + self.gravity - self.drag * mean_speed
    }

    /// The speed now from which a steady change arrives in just `time`. It is a climb if that is long.
    pub fn speed_to_last(&self, time: f64) -> f64 {
        2.0 * self.height / time.max(1e-3) - self.end_speed
    }

    /// The same descent after falling for `time` more.
    pub fn after_falling(&self, time: f64) -> Self {
        let gain = (self.gravity - self.drag * self.speed) * time / (1.0 + self.drag * time / 2.0);
        Self { height: self.height - (self.speed + gain / 2.0) * time, speed: self.speed + gain, ..*self }
    }

    /// The speed at which a free fall meets a burn that slows by `braking`, leaving drag out.
    pub fn ignition_speed(&self, braking: f64) -> f64 {
        let impact = self.speed * self.speed + 2.0 * self.gravity * self.height.max(0.0);
        let met =
            (braking * impact + self.gravity * self.end_speed * self.end_speed) / (braking + self.gravity);
        met.min(impact).sqrt()
    }

    /// How long that fall and that burn take together, s.
    pub fn least_time(&self, braking: f64) -> f64 {
        let peak = self.ignition_speed(braking);
        if peak <= self.speed {
            return self.burn_time();
        }
        let fall = (peak - self.speed) / self.gravity.max(1e-6);
        let burn = (peak - self.end_speed).max(0.0) / braking;
        let terminal = self.gravity / self.drag.max(1e-9);
        (fall + burn).max(self.height / terminal.max(self.speed).max(1e-6)).min(FAR_S)
    }
}
