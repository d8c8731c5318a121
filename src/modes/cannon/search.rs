//! Finds a shot that hits, for the proof that every round can be won and for scripts that play the game.

use super::{Aim, CannonGame};
use crate::config::CannonConfig;

impl CannonGame {
    /// Finds an aim that key presses can reach, and that hits if the cannon is fired now.
    pub fn aim_for_a_hit(&self) -> Option<Aim> {
        let CannonConfig { angle_step, speed_step, max_speed, .. } = self.cannon;
        let top_angle = ((Aim::MAX_ANGLE - Aim::MIN_ANGLE) / angle_step) as i32;
        let mut angles: Vec<_> = (0..=top_angle).collect();
        angles.sort_by_key(|presses| (presses - 4 * top_angle / 9).abs());
        let mut trial = self.clone();
        // At each angle, find the speed by bisection.
        angles.into_iter().find_map(|angle| {
            let (mut low, mut high) = (0, (max_speed / speed_step) as i32);
            while low <= high {
                let speed = (low + high) / 2;
                trial.step_direction(-100_000, -100_000);
                trial.step_direction(angle, speed);
                let impact = trial.shot(trial.has_air).flown(trial.world()).impact?;
                if impact.is_hit() {
                    return Some(trial.aim);
                }
                (low, high) = if impact.long < 0.0 { (speed + 1, high) } else { (low, speed - 1) };
            }
            None
        })
    }
}
