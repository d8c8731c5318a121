//! Pictures of the other worlds: their skies, their ground, their caves and their currents.

use super::scenes::{Scene, approach, scene};

pub(super) fn world_scenes() -> Vec<Scene> {
    let sky = |sky| scene(format!("approach-{sky}"), move |game| approach(game, &format!("look.sky={sky}")));
    ["moon", "mars", "europa"].map(sky).into()
}
