//! Adding, removing and duplicating parts.

use super::limits::{has_room, has_room_for_points};
use super::{Handle, Part, Placements, decks, tidy};
use crate::config::{BOAT_NAME, Constants, MAX_CURRENTS, MAX_ROCKS, RockConfig};
use crate::geometry::{Point, point};

impl Part {
    /// Gives what is selected afterwards.
    pub(super) fn remove(self, config: &mut Constants, layout: &Placements) -> Result<Option<Self>, String> {
        match self {
            Self::GroundPoint(index) => {
                let points = config.terrain.points.as_mut().filter(|points| points.len() > 2);
                points.ok_or("The ground needs two points.")?.remove(index);
            }
            Self::RockPoint(rock, index) if config.rocks[rock].points.len() > 3 => {
                config.rocks[rock].points.remove(index);
                return Ok(Some(Self::Rock(rock)));
            }
            Self::Rock(rock) | Self::RockPoint(rock, _) => drop(config.rocks.remove(rock)),
            Self::Pad(index) => decks::remove(config, layout, &config.pads[index].name.clone()),
            Self::Current(index) => drop(config.currents.remove(index)),
            Self::Boat => decks::remove(config, layout, BOAT_NAME),
            Self::Water => config.terrain.water_level = 0.0,
            Self::Route => decks::change_route(config, layout, Vec::clear),
            Self::Ground | Self::Start => return Err("Every world needs that. Drag it to move it.".into()),
        }
        Ok(None)
    }

    /// Puts a copy beside it, and gives the copy.
    pub(super) fn duplicate(self, config: &mut Constants, layout: &Placements) -> Result<Self, String> {
        let (copy, width) = match self {
            Self::Rock(index) | Self::RockPoint(index, _) => {
                let points = config.rocks[index].points.clone();
                let [left, right] =
                    [f64::min, f64::max].map(|end| points.iter().map(|&[x, _]| x).reduce(end));
                (add_rock(config, points)?, right.unwrap_or_default() - left.unwrap_or_default())
            }
            Self::Pad(index) => {
                (decks::add_pad(config, config.pads[index].clone())?, config.pads[index].width)
            }
            Self::Current(index) => {
                has_room(config.currents.len() + 1, MAX_CURRENTS, "currents")?;
                config.currents.push(config.currents[index].clone());
                (Self::Current(config.currents.len() - 1), config.currents[index].width)
            }
            _ => return Err("Select a rock, a pad or a wind to duplicate.".into()),
        };
        let handle = Handle::Body(copy);
        if let Some(Point { x, y }) = handle.position(config, layout) {
            let (step, room) = ((1.2 * width).ceil(), f64::from(config.world.width) - x);
            handle.drag(
                config,
                layout,
                point(tidy(if 1.5 * step < room { x + step } else { x - step }), y),
                0.01,
            );
        }
        Ok(copy)
    }
}

pub(super) fn add_rock(config: &mut Constants, points: Vec<[f64; 2]>) -> Result<Part, String> {
    if points.len() < 3 {
        return Err("A rock needs three corners.".into());
    }
    has_room(config.rocks.len() + 1, MAX_ROCKS, "rocks")?;
    has_room_for_points(config, points.len())?;
    config.rocks.push(RockConfig { points });
    Ok(Part::Rock(config.rocks.len() - 1))
}
