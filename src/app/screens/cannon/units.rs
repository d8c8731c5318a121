//! The cannon's rules work in feet, but the screen shows metres, as the rest of the game does.

use crate::app::ui::thousands;
use crate::config::CannonConfig;
use crate::modes::cannon::metres;

pub(super) fn distance(feet: f64) -> String {
    format!("{} m", thousands(metres(feet.abs())))
}

/// Formats a muzzle speed in m/s, with enough decimals that every press of a key changes the number.
pub(super) fn muzzle_speed(feet_a_second: f64, cannon: &CannonConfig) -> String {
    let decimals = if metres(cannon.speed_step) < 0.1 { 2 } else { 1 };
    format!("{:.decimals$}", metres(feet_a_second))
}
