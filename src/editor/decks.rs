//! Edits to the pads, the boat and the start. The route, the start, the stars and the props refer to decks by name, so they are
//! updated when a deck is renamed or removed.

use super::part::has_room;
use super::{Part, Placements, round_speed, tidy};
use crate::config::{BOAT_NAME, Constants, MAX_PADS, Motion, PadConfig, RockConfig, StarConfig, StartConfig};
use crate::flight::DeckId;
use crate::geometry::{Point, Span, point, polygon};

/// How far the start is raised when it moves from a deck into the air, in rocket heights.
const LIFTED_HEIGHTS: f64 = 3.0;

pub(super) fn names(config: &Constants) -> impl Iterator<Item = &str> {
    config.pads.iter().map(|pad| pad.name.as_str()).chain(config.has_boat().then_some(BOAT_NAME))
}

fn stars(config: &mut Constants) -> [&mut Option<StarConfig>; 2] {
    [&mut config.mission.second_star, &mut config.mission.third_star]
}

/// The `after` of each rock and pad that moves once.
fn triggers(config: &mut Constants) -> impl Iterator<Item = &mut Option<String>> {
    let rocks = config.rocks.iter_mut().map(|rock| &mut rock.motion);
    rocks.chain(config.pads.iter_mut().map(|pad| &mut pad.motion)).filter_map(|motion| match motion {
        Some(Motion::Once { after, .. }) => Some(after),
        _ => None,
    })
}

/// A pad that rests on the ground, with no bonus, fuel or cargo.
pub(super) fn plain_pad(name: &str, x: f64, width: f64) -> PadConfig {
    PadConfig { name: name.into(), x, y: None, width, bonus: 1.0, fuel: 0.0, cargo: 0.0, motion: None }
}

/// Adds a pad, and gives it a unique name.
pub(super) fn add_pad(config: &mut Constants, pad: PadConfig) -> Result<Part, String> {
    has_room(config.pads.len() + 1, MAX_PADS, "pads")?;
    let mut unused = (config.pads.len() + 1..usize::MAX).map(|number| format!("pad-{number}"));
    let name = unused.find(|name| DeckId::named(name, config).is_none()).unwrap_or_default();
    config.pads.push(PadConfig { name, ..pad });
    Ok(Part::Pad(config.pads.len() - 1))
}

pub(super) fn rename_pad(config: &mut Constants, index: usize, name: &str) -> Result<(), String> {
    let old = config.pads[index].name.clone();
    if name != old && (name == BOAT_NAME || DeckId::named(name, config).is_some()) {
        return Err(format!("The name \"{name}\" is taken. Choose another."));
    }
    let rename = |named: &mut String| {
        if *named == old {
            *named = name.into();
        }
    };
    rename(&mut config.pads[index].name);
    config.landing.route.iter_mut().chain(&mut config.start.on).for_each(rename);
    config.loads.iter_mut().map(|load| &mut load.to).for_each(rename);
    config.props.iter_mut().flat_map(|prop| prop.on.iter_mut().chain(&mut prop.to)).for_each(rename);
    triggers(config).flatten().for_each(rename);
    stars(config).into_iter().flatten().flat_map(|star| &mut star.deck).for_each(rename);
    Ok(())
}

pub(super) fn remove(config: &mut Constants, placements: &Placements, name: &str) {
    if config.start.on.as_deref() == Some(name) {
        lift_start(config, placements);
    }
    for slot in stars(config) {
        slot.iter_mut().for_each(|star| drop(star.deck.take_if(|deck| deck == name)));
        slot.take_if(|star| *star == StarConfig::default());
    }
    config.props.retain(|prop| prop.on.as_deref() != Some(name));
    config.props.iter_mut().for_each(|prop| drop(prop.to.take_if(|deck| deck == name)));
    config.pads.retain(|pad| pad.name != name);
    if name == BOAT_NAME {
        config.boat.present = Some(false);
    }
    change_route(config, placements, |route| route.retain(|stop| stop != name));
}

pub(super) fn change_route(
    config: &mut Constants,
    placements: &Placements,
    change: impl FnOnce(&mut Vec<String>),
) {
    change(&mut config.landing.route);
    // The rocket may start on the only deck only if there is a route.
    if config.landing.route.is_empty() && names(config).count() < 2 {
        lift_start(config, placements);
    }
}

/// Turns a start on a deck into one in the air above it.
pub(super) fn lift_start(config: &mut Constants, placements: &Placements) {
    let Point { x, y } = placements.start(config);
    if config.start.on.take().is_some() {
        let y = y + LIFTED_HEIGHTS * config.rocket.height;
        (config.start.x, config.start.y) = (Some(tidy(x)), Some(tidy(y.round())));
    }
}

pub(super) fn stand_on(config: &mut Constants, name: &str) {
    let (x, y, vx, vy, tilt, spread, speed_spread) = Default::default();
    config.start = StartConfig { on: Some(name.into()), x, y, vx, vy, tilt, spread, speed_spread };
}

/// Moves the start. It snaps onto a deck that is within `reach` metres of the rocket, and is otherwise in the air.
pub(super) fn move_start(config: &mut Constants, placements: &Placements, Point { x, y }: Point, reach: f64) {
    let half_height = config.rocket.height / 2.0;
    let is_under = |name: &&str| {
        let deck = DeckId::named(name, config).and_then(|deck| placements.deck(config, deck));
        deck.is_some_and(|(Point { x: middle, y: top }, width)| {
            (x - middle).abs() <= width / 2.0 && (top - reach..=top + half_height + reach).contains(&y)
        })
    };
    let under = names(config).find(is_under).map(String::from);
    if let Some(name) = under {
        return stand_on(config, &name);
    }
    if config.has_boost() {
        set_velocity(config, placements.start_velocity(config));
    }
    (config.start.on, config.start.x, config.start.y) = (None, Some(x), Some(y));
}

/// Sets the start velocity. A component that the config leaves out stays left out if its new value is zero.
pub(super) fn set_velocity(config: &mut Constants, velocity: Point) {
    for (key, speed) in [&mut config.start.vx, &mut config.start.vy].into_iter().zip([velocity.x, velocity.y])
    {
        *key = (key.is_some() || speed != 0.0).then_some(round_speed(speed));
    }
}

/// Moves a pad. It snaps to the ground or to a rock's top within `reach` metres, and otherwise stays where it is put.
pub(super) fn move_pad(
    config: &mut Constants,
    placements: &Placements,
    index: usize,
    Point { x, y }: Point,
    reach: f64,
) {
    let (world, width) = (f64::from(config.world.width), config.pads[index].width);
    let x = tidy(x.min(world - width / 2.0).max(width / 2.0));
    let span = Span::around(x, width / 2.0);
    let y = match rock_top(config, span, y, reach) {
        _ if y <= placements.resting_height(config, span) + reach => None,
        Some(top) => Some(top),
        None => Some(y),
    };
    (config.pads[index].x, config.pads[index].y) = (x, y.map(|y| tidy(y).max(0.0)));
}

/// Finds the rock that is at height `y` or up to `reach` below it, and returns its highest point within `span`.
fn rock_top(config: &Constants, span: Span, y: f64, reach: f64) -> Option<f64> {
    let covers = |rock: &&RockConfig| {
        [y, y - reach].iter().any(|&y| polygon::contains(&rock.points, point(span.middle(), y)))
    };
    let points = &config.rocks.iter().find(covers)?.points;
    let first_above = |x: f64| {
        let is_a_top = |&top: &f64| top > y - reach && !polygon::contains(points, point(x, top + 0.01));
        polygon::heights_at(points, x).filter(is_a_top).reduce(f64::min)
    };
    let corners = points.iter().map(|&[x, _]| x).filter(|&x| span.distance_to(x) == 0.0);
    let tops = corners.chain([span.left, span.middle(), span.right]).filter_map(first_above);
    tops.reduce(f64::max).map(f64::ceil)
}

/// Moves the boat to the water nearest to `x` that has room for it, or to `x` itself if there is none.
pub(super) fn move_boat(config: &mut Constants, x: f64) {
    let x = config.nearest_boat_range(x).map_or(x, |berth| berth.nearest_to(x));
    config.boat.x = Some(tidy(x).max(0.0));
}

/// Adds or moves the boat. If no water has room for it, the water level is first raised to `y`.
pub(super) fn place_boat(config: &mut Constants, Point { x, y }: Point) {
    if y > config.terrain.water_level && config.nearest_boat_range(x).is_none() {
        move_water(config, y);
    }
    if !config.has_boat() {
        config.boat.present = Some(true);
    }
    move_boat(config, x);
}

pub(super) fn move_water(config: &mut Constants, y: f64) {
    config.terrain.water_level = tidy(y.clamp(0.0, config.world.height - 1.0));
}
