//! Removes parts from a world.

use super::{Part, Placements, decks, names};
use crate::config::Constants;

/// Removes the parts, and returns the part to select next.
pub(super) fn remove(
    config: &mut Constants,
    placements: &Placements,
    parts: &[Part],
) -> Result<Option<Part>, String> {
    match *parts {
        [Part::GroundPoint(index)] => {
            let points = config.terrain.points.as_mut().filter(|points| points.len() > 2);
            points.ok_or("The ground needs two points.")?.remove(index);
        }
        [Part::RockPoint(rock, index)] if config.rocks[rock].points.len() > 3 => {
            config.rocks[rock].points.remove(index);
            return Ok(Some(Part::Rock(rock)));
        }
        [Part::RockPoint(..)] => return Err("A rock needs three corners.".into()),
        [Part::Water] => config.terrain.water_level = 0.0,
        [Part::Route] if !config.loads.is_empty() => {
            return Err("A load needs a route. Remove the load first.".into());
        }
        [Part::Route] => config.landing.route.clear(),
        [Part::Ground | Part::Start] => return Err("Every world needs that. Drag it to move it.".into()),
        _ => {
            let start = config.start.on.as_ref().and_then(|name| Part::named(name, config));
            if start.is_some_and(|deck| parts.contains(&deck)) {
                decks::lift_start(config, placements);
            }
            remove_items(config, parts);
        }
    }
    decks::keep_start_valid(config, placements);
    Ok(None)
}

/// Removes the boat and items of the config's lists, and every mention of them.
pub(super) fn remove_items(config: &mut Constants, parts: &[Part]) {
    let gone: Vec<_> = parts.iter().filter_map(|part| part.name(config)).map(String::from).collect();
    // Going backwards leaves the indices of those that are still to be removed as they were.
    let mut parts = parts.to_vec();
    parts.sort_unstable();
    parts.dedup();
    for part in parts.into_iter().rev() {
        match part {
            Part::Rock(index) => drop(config.rocks.remove(index)),
            Part::Pad(index) => drop(config.pads.remove(index)),
            Part::Current(index) => drop(config.currents.remove(index)),
            Part::Gate(index) => drop(config.gates.remove(index)),
            Part::Load(index) => drop(config.loads.remove(index)),
            Part::Prop(index) => drop(config.props.remove(index)),
            Part::Boat => config.boat.present = Some(false),
            _ => {}
        }
    }
    gone.iter().for_each(|name| names::forget(config, name));
}
