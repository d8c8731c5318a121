//! Warnings about things in a config that are valid, but are probably not what its writer meant.

use super::Config;
use super::items::RockConfig;
use super::keys::Constants;
use crate::geometry::Span;

/// Something that is probably not what a config's writer meant.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Warning {
    /// The key to look at, and the index of the item if that key is a list.
    pub key: &'static str,
    pub item: Option<usize>,
    pub text: String,
}

impl Warning {
    pub(super) fn of_key(key: &'static str, text: impl Into<String>) -> Self {
        Self { key, item: None, text: text.into() }
    }

    pub(super) fn of_item(key: &'static str, index: usize, text: String) -> Self {
        Self { key, item: Some(index), text }
    }
}

impl Config {
    /// The warnings for this config, as one line each.
    pub(crate) fn warnings(&self) -> Vec<String> {
        self.placed_warnings().map(|warning| warning.text).collect()
    }

    /// The warnings for this config, each with the place that it is about.
    pub(crate) fn placed_warnings(&self) -> impl Iterator<Item = Warning> {
        let cut_off = self.ground_cut_off().map(|text| Warning::of_key("world.width", text));
        let out_of_sight = self.ground_out_of_sight().map(|text| Warning::of_key("world.height", text));
        [cut_off, out_of_sight, self.empty_rock(), self.current_without_grip()]
            .into_iter()
            .flatten()
            .chain(self.misleading_keys())
    }
}

impl Constants {
    /// A warning for ground that is given in heights from some other level, such as a planet's mean surface.
    fn ground_out_of_sight(&self) -> Option<String> {
        let (ground, level, height) = (self.given_ground()?, self.terrain.water_level, self.world.height);
        let [lowest, highest] =
            [f64::min, f64::max].map(|pick| ground.iter().copied().reduce(pick).unwrap_or(0.0));
        let is_meant_as_land =
            highest < 0.0 || (!self.has_boat() && self.pads.iter().any(|pad| pad.y.is_none()));
        if highest < level && is_meant_as_land {
            let rise = libm::ceil(level - lowest);
            Some(format!(
                "all the ground is under water: it reaches {highest:.0} m, and terrain.water_level is {level}; add {rise} m to its heights"
            ))
        } else {
            (lowest > height).then(|| format!(
                "all the ground is above world.height ({height} m): its lowest point is at {lowest:.0} m; lower it, or make the world taller"
            ))
        }
    }

    fn empty_rock(&self) -> Option<Warning> {
        let is_empty = |rock: &RockConfig| {
            let span = rock.points.iter().map(|&[x, _]| Span::around(x, 0.0)).reduce(Span::union);
            let columns = span.map_or(0..0, Span::columns_within);
            rock.motion.is_none() && columns.start >= columns.end.min(self.world.width as usize)
        };
        let number = 1 + self.rocks.iter().position(is_empty)?;
        Some(Warning::of_item(
            "rocks",
            number - 1,
            format!(
                "rock {number} covers the middle of no column, so nothing can hit it; widen it, or move it"
            ),
        ))
    }

    fn current_without_grip(&self) -> Option<Warning> {
        let number =
            1 + self.currents.iter().position(|current| current.drag.max(self.rocket.drag) == 0.0)?;
        Some(Warning::of_item(
            "currents",
            number - 1,
            format!(
                "current {number} cannot move the rocket, since rocket.drag is 0; give the current a drag"
            ),
        ))
    }

    /// A warning if `terrain.points` draws ground beyond an edge of the world.
    pub(super) fn ground_cut_off(&self) -> Option<String> {
        let points = self.terrain.points.as_ref()?;
        let ([first, _], [last, _], width) = (*points.first()?, *points.last()?, self.world.width);
        if last > f64::from(width) {
            let enough = libm::ceil(last);
            Some(format!(
                "terrain.points past world.width ({width} m) are left out; set world.width = {enough} to keep them"
            ))
        } else {
            (first < 0.0).then(|| "terrain.points left of x = 0 are left out; the world starts there".into())
        }
    }
}
