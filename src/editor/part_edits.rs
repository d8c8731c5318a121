//! Adds, removes and duplicates the parts of a world.

use super::part::{has_room, has_room_for_points};
use super::{Handle, Part, Placements, decks, tidy};
use crate::config::{BOAT_NAME, Constants, CurrentConfig, MAX_CURRENTS, MAX_ROCKS, RockConfig};
use crate::geometry::{Point, point};

impl Part {
    /// Removes this part, and returns the part to select next.
    pub(super) fn remove(
        self,
        config: &mut Constants,
        placements: &Placements,
    ) -> Result<Option<Self>, String> {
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
            Self::Pad(index) => decks::remove(config, placements, &config.pads[index].name.clone()),
            Self::Current(index) => drop(config.currents.remove(index)),
            Self::Boat => decks::remove(config, placements, BOAT_NAME),
            Self::Water => config.terrain.water_level = 0.0,
            Self::Route => decks::change_route(config, placements, Vec::clear),
            Self::Ground | Self::Start => return Err("Every world needs that. Drag it to move it.".into()),
        }
        Ok(None)
    }

    /// Places a copy beside this part, and returns the copy.
    pub(super) fn duplicate(self, config: &mut Constants, placements: &Placements) -> Result<Self, String> {
        let (copy, width) = match self {
            Self::Rock(index) | Self::RockPoint(index, _) => {
                let rock = config.rocks[index].clone();
                let [left, right] =
                    [f64::min, f64::max].map(|end| rock.points.iter().map(|&[x, _]| x).reduce(end));
                (add_rock(config, rock)?, right.unwrap_or_default() - left.unwrap_or_default())
            }
            Self::Pad(index) => {
                (decks::add_pad(config, config.pads[index].clone())?, config.pads[index].width)
            }
            Self::Current(index) => {
                (add_current(config, config.currents[index].clone())?, config.currents[index].width)
            }
            _ => return Err("Select a rock, a pad or a wind to duplicate.".into()),
        };
        let handle = Handle::Body(copy);
        if let Some(Point { x, y }) = handle.position(config, placements) {
            let (step, room) = ((1.2 * width).ceil(), f64::from(config.world.width) - x);
            let x = if 1.5 * step < room { x + step } else { x - step };
            handle.drag(config, placements, point(tidy(x), y), 0.01);
        }
        Ok(copy)
    }
}

pub(super) fn add_rock(config: &mut Constants, rock: RockConfig) -> Result<Part, String> {
    if rock.points.len() < 3 {
        return Err("A rock needs three corners.".into());
    }
    has_room(config.rocks.len() + 1, MAX_ROCKS, "rocks")?;
    has_room_for_points(config, rock.points.len())?;
    config.rocks.push(rock);
    Ok(Part::Rock(config.rocks.len() - 1))
}

pub(super) fn add_current(config: &mut Constants, current: CurrentConfig) -> Result<Part, String> {
    has_room(config.currents.len() + 1, MAX_CURRENTS, "currents")?;
    config.currents.push(current);
    Ok(Part::Current(config.currents.len() - 1))
}
