//! Turns a wheel's notches and a trackpad's stream of small moves into the same whole steps.

/// The scroll distance that miniquad reports for one step. On macOS it is in points of trackpad travel.
pub(super) const STEP: f32 = match () {
    () if cfg!(target_os = "macos") => 40.0,
    () if cfg!(windows) => 120.0,
    () => 1.0,
};
/// After a pause of this many seconds, the next movement begins a new scroll.
const PAUSE_S: f32 = 0.15;

pub(super) struct Wheel {
    step: f32,
    /// The travel since the last step. `None` between scrolls.
    travel: Option<f32>,
    still_s: f32,
}

impl Wheel {
    pub fn new(step: f32) -> Self {
        Self { step, travel: None, still_s: 0.0 }
    }

    /// Adds a movement, and returns the steps that it completes: -1, 0 or 1. The first movement of a scroll is always a
    /// step, because macOS reports a slow notch as a tiny movement.
    pub fn turn(&mut self, by: f32) -> f32 {
        if by == 0.0 {
            return 0.0;
        }
        let travel = self.travel.map_or(self.step.copysign(by), |travel| travel + by);
        let is_step = travel.abs() >= self.step;
        (self.travel, self.still_s) = (Some(if is_step { 0.0 } else { travel }), 0.0);
        if is_step { travel.signum() } else { 0.0 }
    }

    /// Advances the pause timer. Call this after each frame's movements.
    pub fn wait(&mut self, dt: f32) {
        self.travel = self.travel.filter(|_| self.still_s < PAUSE_S);
        self.still_s += dt;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the steps from `moves` that come `frames_apart` frames apart, at 60 frames a second.
    fn steps(step: f32, moves: &[f32], frames_apart: usize) -> f32 {
        let mut wheel = Wheel::new(step);
        let turn = |&by: &f32| {
            let steps = wheel.turn(by);
            (0..frames_apart).for_each(|_| wheel.wait(1.0 / 60.0));
            steps
        };
        moves.iter().map(turn).sum()
    }

    #[test]
    fn each_notch_is_a_step_and_a_swipe_counts_by_its_length() {
        assert_eq!(steps(1.0, &[1.0, 1.0, -1.0, 1.0], 0), 2.0);
        assert_eq!(steps(120.0, &[-120.0; 5], 1), -5.0);
        assert_eq!(steps(40.0, &[1.0; 5], 15), 5.0, "slow notches on macOS");
        assert_eq!(steps(40.0, &[4.0; 31], 1), 4.0, "a swipe of 124 points");
    }
}
