//! Checks that the names in a world lead somewhere: the route, each motion's `after`, and each load's `to`.

use super::conflict::{ConfigConflict, Item, LoadFault, UnknownDeck};
use super::limits::{MAX_MOVER_SPEED, MAX_MOVERS};
use super::{BOAT_NAME, Constants, LoadConfig, nearest};
use crate::geometry::{Point, point, polygon};

/// `ground` is the height of each column, if the config gives it.
pub(super) fn check(config: &Constants, ground: Option<&[f64]>) -> Result<(), ConfigConflict> {
    check_unique_names(config)?;
    let route = &config.landing.route;
    for (index, name) in route.iter().enumerate() {
        check_name(config, name).map_err(|cause| ConfigConflict::UnknownStop { index, cause })?;
    }
    if let Some(last) = route.last().filter(|last| check_deck_name(config, last).is_err()) {
        return Err(ConfigConflict::RouteEndsInTheAir { index: route.len() - 1, name: last.clone() });
    }
    check_motions(config)?;
    for (index, load) in config.loads.iter().enumerate() {
        let checked = check_delivery(config, load).and_then(|()| check_place(config, load, ground));
        checked.map_err(|fault| ConfigConflict::Load { index, name: load.name.clone(), fault })?;
    }
    Ok(())
}

/// Every pad, gate and load, with its name.
fn named_items(config: &Constants) -> impl Iterator<Item = (Item, &str)> + Clone {
    let pads = config.pads.iter().enumerate().map(|(index, pad)| (Item::Pad(index), &*pad.name));
    let gates = config.gates.iter().enumerate().map(|(index, gate)| (Item::Gate(index), &*gate.name));
    pads.chain(gates)
        .chain(config.loads.iter().enumerate().map(|(index, load)| (Item::Load(index), &*load.name)))
}

fn check_unique_names(config: &Constants) -> Result<(), ConfigConflict> {
    for (count, (item, name)) in named_items(config).enumerate().skip(config.pads.len()) {
        if name == BOAT_NAME {
            return Err(ConfigConflict::NamedBoat { item });
        }
        if let Some((other, _)) = named_items(config).take(count).find(|&(_, earlier)| earlier == name) {
            return Err(ConfigConflict::NameTaken { item, other, name: name.into() });
        }
    }
    Ok(())
}

pub(super) fn check_deck_name(config: &Constants, name: &str) -> Result<(), UnknownDeck> {
    let pads = config.pads.iter().map(|pad| pad.name.as_str());
    let decks = config.has_boat().then_some(BOAT_NAME).into_iter().chain(pads);
    if decks.clone().any(|deck| deck == name) {
        return Ok(());
    }
    Err(match nearest(name, decks.clone()) {
        _ if name == BOAT_NAME => UnknownDeck::NoBoat,
        Some(meant) => UnknownDeck::Misspelt { name: name.into(), meant: meant.into() },
        None => UnknownDeck::Other { name: name.into(), decks: decks.map(String::from).collect() },
    })
}

/// Checks that a deck, a gate or a load has this name.
fn check_name(config: &Constants, name: &str) -> Result<(), UnknownDeck> {
    if name == BOAT_NAME || (config.gates.is_empty() && config.loads.is_empty()) {
        return check_deck_name(config, name);
    }
    let names =
        config.has_boat().then_some(BOAT_NAME).into_iter().chain(named_items(config).map(|(_, name)| name));
    if names.clone().any(|known| known == name) {
        return Ok(());
    }
    let names = nearest(name, names.clone())
        .map_or_else(|| names.map(String::from).collect(), |meant| vec![meant.into()]);
    Err(UnknownDeck::Nothing { name: name.into(), names })
}

fn check_motions(config: &Constants) -> Result<(), ConfigConflict> {
    let rocks = config
        .rocks
        .iter()
        .enumerate()
        .map(|(index, rock)| (Item::Rock(index), &rock.motion, &rock.points[..]));
    let pads = config.pads.iter().enumerate().map(|(index, pad)| (Item::Pad(index), &pad.motion, &[][..]));
    let movers =
        rocks.chain(pads).filter_map(|(item, motion, points)| Some((item, motion.as_ref()?, points)));
    for (count, (item, motion, points)) in movers.enumerate() {
        let speed = motion.top_speed(points.iter().map(|&at| Point::from(at)));
        if count == MAX_MOVERS {
            return Err(ConfigConflict::TooManyMovers { item });
        } else if speed > MAX_MOVER_SPEED {
            return Err(ConfigConflict::MovesTooFast { item, speed: speed.ceil() });
        } else if let Some(Err(cause)) = motion.trigger().map(|name| check_name(config, name)) {
            return Err(ConfigConflict::UnknownTrigger { item, cause });
        }
    }
    Ok(())
}

/// The route must hook the load once, and then come to its deck before it hooks another.
fn check_delivery(config: &Constants, load: &LoadConfig) -> Result<(), LoadFault> {
    check_deck_name(config, &load.to).map_err(LoadFault::UnknownDeck)?;
    let route = &config.landing.route;
    let later =
        &route[1 + route.iter().position(|stop| *stop == load.name).ok_or(LoadFault::NotOnRoute)?..];
    let carried = later
        .iter()
        .position(|stop| *stop == load.to)
        .ok_or(LoadFault::NeverDelivered { to: load.to.clone() })?;
    if later.contains(&load.name) {
        return Err(LoadFault::HookedTwice);
    }
    let other = config.loads.iter().find(|other| later[..carried].contains(&other.name));
    other.map_or(Ok(()), |other| Err(LoadFault::TwoAtOnce { other: other.name.clone(), to: load.to.clone() }))
}

/// The load must begin somewhere that it can be lifted from.
fn check_place(config: &Constants, load: &LoadConfig, ground: Option<&[f64]>) -> Result<(), LoadFault> {
    let (radius, world, level) = (load.size / 2.0, config.span().right, config.terrain.water_level);
    if load.x < radius || load.x > world - radius {
        return Err(LoadFault::OutsideWorld { world });
    }
    let is_over_water = config.waters().iter().any(|water| (water.left..water.right).contains(&load.x));
    let has_pad = config.pads.iter().any(|pad| pad.span().distance_to(load.x) == 0.0);
    let is_in_rock = |y| config.still_rocks().any(|rock| polygon::contains(&rock.points, point(load.x, y)));
    match (load.y, ground.map(|ground| ground[load.x as usize])) {
        (None, _) if is_over_water && !has_pad => Err(LoadFault::InWater),
        (Some(y), _) if is_over_water && y - radius <= level => Err(LoadFault::InWater),
        (Some(y), ground) if ground.is_some_and(|ground| y < ground) || is_in_rock(y) => {
            Err(LoadFault::Buried)
        }
        (None, Some(ground)) if !has_pad && is_in_rock(ground + radius) => Err(LoadFault::Buried),
        _ => Ok(()),
    }
}
