//! Finds keys that have been given a value, but that do nothing because of other keys.

use super::keys::{Constants, Steering};
use super::{Config, PadConfig, Warning};

impl Constants {
    /// The keys that their writer surely expects to do something. Each is described in one line.
    pub(super) fn misleading_keys(&self) -> Vec<Warning> {
        let has_grip = self.rocket.drag > 0.0 || self.currents.iter().any(|current| current.drag > 0.0);
        let has_wind = self.wind.speed != 0.0 || self.wind.gusts != 0.0;
        let is_tilted = self.start.tilt.is_some_and(|tilt| tilt != 0.0);
        let (route, start) = (&self.landing.route, self.start.on.as_ref());
        let pad = |is_idle: &dyn Fn(&PadConfig) -> bool, key: &str, problem: &str| {
            let (index, pad) = self.pads.iter().enumerate().find(|(_, pad)| is_idle(pad))?;
            Some(Warning::of_item("pads", index, format!("the {key} of pad \"{}\" {problem}", pad.name)))
        };
        let is_off_route = |pad: &PadConfig| !route.contains(&pad.name);
        let no_drag = "the wind does nothing, since rocket.drag is 0; give the rocket a drag";
        let upright = "start.tilt does nothing, since a rocket with thrusters stays upright; \
            set rocket.steering = \"tilt\"";
        [
            (has_wind && !has_grip).then(|| Warning::of_key("rocket.drag", no_drag)),
            (is_tilted && self.rocket.steering == Steering::Thrusters)
                .then(|| Warning::of_key("start.tilt", upright)),
            pad(
                &|pad| pad.cargo != 0.0 && is_off_route(pad),
                "cargo",
                "is never taken on; name the pad in landing.route",
            ),
            pad(
                &|pad| pad.fuel > 0.0 && route.is_empty() && start != Some(&pad.name),
                "fuel",
                "is never given, since landing there ends the flight; set a landing.route",
            ),
            pad(
                &|pad| pad.bonus != 1.0 && !route.is_empty() && is_off_route(pad),
                "bonus",
                "is never scored; name the pad in landing.route",
            ),
            self.idle_prop(),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

impl Config {
    /// The keys that were changed for something that this config does not have. They are often left over from an
    /// earlier version of it, so only a check names them. Each group is described in one line.
    pub(crate) fn leftover_keys(&self) -> Vec<String> {
        let has_own_ground = self.terrain.heights.is_some() || self.terrain.points.is_some();
        let has_no_water = self.waters().is_empty();
        let groups: [(bool, &str, &[&str]); 4] = [
            (
                self.rocket.steering == Steering::Thrusters,
                "rocket.steering is \"thrusters\"",
                &["rocket.turn_rate", "rocket.turn_accel", "landing.max_tilt"],
            ),
            (
                !self.has_boat(),
                "there is no boat",
                &["boat.length", "boat.deck_height", "boat.speed", "boat.x", "look.vessel"],
            ),
            (
                has_own_ground,
                "the ground is given",
                &["terrain.land_share", "terrain.land_height", "terrain.roughness", "terrain.style"],
            ),
            (
                has_no_water && self.sea.wave_height > 0.0,
                "there is no water",
                &["sea.wave_height", "sea.wave_period"],
            ),
        ];
        let usual = Self::default();
        let describe = |(applies, why, keys): (bool, &str, &[&str])| {
            let changed: Vec<_> =
                keys.iter().copied().filter(|key| applies && self.get(key) != usual.get(key)).collect();
            let verb = if changed.len() == 1 { "does" } else { "do" };
            (!changed.is_empty()).then(|| format!("{} {verb} nothing, since {why}", changed.join(" and ")))
        };
        groups.into_iter().filter_map(describe).collect()
    }
}
