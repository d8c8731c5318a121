//! What is valid in a config, but probably not what its writer meant.

use super::Config;
use super::keys::Constants;

impl Config {
    /// Each is one line.
    pub(crate) fn warnings(&self) -> Vec<String> {
        self.ground_cut_off().into_iter().collect()
    }
}

impl Constants {
    /// Says so if `terrain.points` draws ground beyond an edge of the world.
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
