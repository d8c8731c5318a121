//! Warnings about things in a config that are valid, but are probably not what its writer meant.

use super::Config;
use super::items::RockConfig;
use super::keys::Constants;
use crate::geometry::Span;

impl Config {
    /// The warnings for this config, as one line each.
    pub(crate) fn warnings(&self) -> Vec<String> {
        [self.ground_cut_off(), self.empty_rock(), self.current_without_grip()]
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Constants {
    fn empty_rock(&self) -> Option<String> {
        let is_empty = |rock: &RockConfig| {
            let span = rock.points.iter().map(|&[x, _]| Span::around(x, 0.0)).reduce(Span::union);
            let columns = span.map_or(0..0, Span::columns_within);
            rock.motion.is_none() && columns.start >= columns.end.min(self.world.width as usize)
        };
        let number = 1 + self.rocks.iter().position(is_empty)?;
        Some(format!(
            "rock {number} covers the middle of no column, so nothing can hit it; widen it, or move it"
        ))
    }

    fn current_without_grip(&self) -> Option<String> {
        let number =
            1 + self.currents.iter().position(|current| current.drag.max(self.rocket.drag) == 0.0)?;
        Some(format!(
            "current {number} cannot move the rocket, since rocket.drag is 0; give the current a drag"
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
