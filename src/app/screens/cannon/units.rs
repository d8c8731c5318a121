//! The ball flies in feet. The screen shows metres, as the rest of the game does.

use crate::app::ui::thousands;
use crate::config::CannonConfig;
use crate::modes::cannon::metres;

pub(super) fn distance(feet: f64) -> String {
    format!("{} m", thousands(metres(feet.abs())))
}

/// In m/s, with enough decimals for every press of a key to show.
pub(super) fn muzzle_speed(feet_a_second: f64, cannon: &CannonConfig) -> String {
    let decimals = if metres(cannon.speed_step) < 0.1 { 2 } else { 1 };
    format!("{:.decimals$}", metres(feet_a_second))
}
