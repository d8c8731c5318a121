//! Makes a config that begins part of the way through a mission, so that its later legs can be tried at once.

use super::numbers::tenths;
use super::{Part, Placements, Review, Transform, decks, removal, route};
use crate::config::{Config, Constants, Motion, StartConfig};
use crate::geometry::{Point, polygon};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PracticeStart {
    /// A deck, a gate or a load.
    Stop(Part),
    Air(Point),
}

impl PracticeStart {
    /// The mission from this place on. The stops before it count as made, and whatever they set off has finished moving.
    pub fn config(self, whole: &Constants, placements: &Placements) -> Result<Config, String> {
        Review::config_of(whole)?;
        let (stop, at) = match self {
            Self::Stop(part) => (part.name(whole), placements.of_part(whole, part).ok_or(super::part::GONE)?),
            Self::Air(at) => (None, at),
        };
        let is_in_rock = whole.still_rocks().any(|rock| polygon::contains(&rock.points, at));
        if stop.is_none()
            && (is_in_rock || at.y <= placements.ground_at(whole, at.x).max(whole.terrain.water_level))
        {
            return Err("Pick a pad, a gate or a place in the open air.".into());
        }
        let (route, line) = (&whole.landing.route, route::line(whole, placements));
        let on_route = route.iter().position(|name| Some(name.as_str()) == stop);
        // A load is not hooked until the flight has begun beside it.
        let is_load = matches!(self, Self::Stop(Part::Load(_)));
        let progress = on_route
            .map_or_else(|| route::progress(&line, at), |index| (index + usize::from(!is_load)) as f64);
        let made = &route[..(progress as usize).min(route.len())];
        if !route.is_empty() && made.len() == route.len() {
            return Err("The flight ends there. Pick somewhere earlier.".into());
        }

        let mut config = whole.clone();
        let is_passed = |name: &str| match Part::named(name, whole) {
            _ if route.iter().any(|stop| stop == name) => made.iter().any(|stop| stop == name),
            _ if Some(name) == stop => true,
            part => part
                .and_then(|part| placements.of_part(whole, part))
                .is_some_and(|at| route::progress(&line, at) < progress),
        };
        for part in Part::items(whole) {
            if let Some(&Motion::Once { by, time, ref after }) = part.motion(whole)
                && after.as_deref().map_or(!made.is_empty(), is_passed)
            {
                // A pad that rested on the ground does not follow the ground as it moves.
                if let Part::Pad(index) = part {
                    config.pads[index].y = Some(placements.pad_top(whole, &whole.pads[index]));
                }
                Transform::Move(by.into()).apply(&mut config, placements, &[part]);
                // It keeps a motion, since that decides how it is drawn and lets a pad lie buried.
                part.motion_slot(&mut config)
                    .into_iter()
                    .for_each(|slot| *slot = Some(Motion::Once { by: [0.0; 2], time, after: None }));
            }
        }
        // What has sunk is out of the way, and would be taken for a reef that the boat must avoid.
        let level = config.terrain.water_level;
        config.rocks.retain(|rock| {
            rock.motion.as_ref().and_then(Motion::slide) != Some(Point::ZERO)
                || rock.points.iter().any(|&[_, y]| y > level)
        });
        // A flight cannot begin with cargo, so the craft is made that much heavier.
        let pads = made.iter().filter_map(|name| whole.pads.iter().find(|pad| pad.name == *name));
        config.rocket.dry_mass += pads.fold(0.0, |cargo, pad| (cargo + pad.cargo).max(0.0));
        config.landing.route.drain(..made.len());
        (config.mission.second_star, config.mission.third_star) = (None, None);

        let mut centre = at.map(tenths);
        match self {
            Self::Stop(deck) if deck.is_deck() => {
                decks::stand_on(&mut config, stop.unwrap_or_default());
                centre = placements.start(&config).map(tenths);
            }
            _ => {
                centre.y += if is_load { whole.rocket.height.ceil() } else { 0.0 };
                config.start =
                    StartConfig { x: Some(centre.x), y: Some(centre.y), ..Config::default().start.clone() };
            }
        }
        carry_loads(&mut config, made, centre);
        Review::config_of(&config)
    }
}

/// Removes the loads that have been delivered, and puts one that is still on the line at the craft's `centre`.
fn carry_loads(config: &mut Constants, made: &[String], centre: Point) {
    let mut delivered = Vec::new();
    for (index, load) in config.loads.iter_mut().enumerate() {
        match made.iter().position(|stop| *stop == load.name) {
            Some(hooked) if made[hooked..].contains(&load.to) => delivered.push(Part::Load(index)),
            Some(_) => {
                (load.x, load.y) = (centre.x, Some(centre.y));
                config.landing.route.insert(0, load.name.clone());
            }
            None => {}
        }
    }
    removal::remove_items(config, &delivered);
}
