//! Pictures of each craft and each vessel.

use super::scenes::{Scene, approach, scene};

pub(super) fn fleet_scenes() -> Vec<Scene> {
    let vessel = |name| scene(name, move |game| approach(game, &format!("look.vessel={name}")));
    ["freighter", "submarine"].map(vessel).into()
}
