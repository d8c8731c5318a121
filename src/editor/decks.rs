//! Pads, the boat and the start. The route, the start and the stars name decks, and follow what becomes of them.

use super::limits::has_room;
use super::{Part, Placements, round_speed, tidy};
use crate::config::{BOAT_NAME, Constants, MAX_PADS, PadConfig, RockConfig, StarConfig, StartConfig};
use crate::flight::DeckId;
use crate::geometry::{Point, Span, point, polygon};

/// How high the rocket starts over a deck that it can no longer stand on, in its own heights.
const LIFTED_HEIGHTS: f64 = 3.0;

pub(super) fn names(config: &Constants) -> impl Iterator<Item = &str> {
    config.pads.iter().map(|pad| pad.name.as_str()).chain(config.has_boat().then_some(BOAT_NAME))
}

fn stars(config: &mut Constants) -> [&mut Option<StarConfig>; 2] {
    [&mut config.mission.second_star, &mut config.mission.third_star]
}

/// It is given a name that no other has.
pub(super) fn add_pad(config: &mut Constants, pad: PadConfig) -> Result<Part, String> {
    has_room(config.pads.len() + 1, MAX_PADS, "pads")?;
    let mut unused = (config.pads.len() + 1..usize::MAX).map(|number| format!("pad-{number}"));
    let name = unused.find(|name| names(config).all(|taken| taken != name)).unwrap_or_default();
    config.pads.push(PadConfig { name, ..pad });
    Ok(Part::Pad(config.pads.len() - 1))
}

pub(super) fn rename_pad(config: &mut Constants, index: usize, name: &str) -> Result<(), String> {
    let old = config.pads[index].name.clone();
    if name != old && (name == BOAT_NAME || names(config).any(|taken| taken == name)) {
        return Err(format!("The name \"{name}\" is taken. Choose another."));
    }
    let rename = |named: &mut String| {
        if *named == old {
            *named = name.into();
        }
    };
    rename(&mut config.pads[index].name);
    config.landing.route.iter_mut().chain(&mut config.start.on).for_each(rename);
    stars(config).into_iter().flatten().flat_map(|star| &mut star.deck).for_each(rename);
    Ok(())
}

pub(super) fn remove(config: &mut Constants, layout: &Placements, name: &str) {
    if config.start.on.as_deref() == Some(name) {
        lift_start(config, layout);
    }
    for slot in stars(config) {
        slot.iter_mut().for_each(|star| drop(star.deck.take_if(|deck| deck == name)));
        slot.take_if(|star| *star == StarConfig::default());
    }
    config.pads.retain(|pad| pad.name != name);
    if name == BOAT_NAME {
        config.boat.present = Some(false);
    }
    change_route(config, layout, |route| route.retain(|stop| stop != name));
}

pub(super) fn change_route(
    config: &mut Constants,
    layout: &Placements,
    change: impl FnOnce(&mut Vec<String>),
) {
    change(&mut config.landing.route);
    // A start on the only deck needs a route.
    if config.landing.route.is_empty() && names(config).count() < 2 {
        lift_start(config, layout);
    }
}

/// Turns a start on a deck into one in the air above it.
pub(super) fn lift_start(config: &mut Constants, layout: &Placements) {
    let Point { x, y } = layout.start(config);
    if config.start.on.take().is_some() {
        let y = y + LIFTED_HEIGHTS * config.rocket.height;
        (config.start.x, config.start.y) = (Some(tidy(x)), Some(tidy(y.round())));
    }
}

pub(super) fn stand_on(config: &mut Constants, name: &str) {
    let (x, y, vx, vy, tilt, spread, speed_spread) = Default::default();
    config.start = StartConfig { on: Some(name.into()), x, y, vx, vy, tilt, spread, speed_spread };
}

/// On the deck that is within `reach` of its feet, or else in the air.
pub(super) fn move_start(config: &mut Constants, layout: &Placements, Point { x, y }: Point, reach: f64) {
    let half_height = config.rocket.height / 2.0;
    let is_under = |name: &&str| {
        let deck = DeckId::named(name, config).and_then(|deck| layout.deck(config, deck));
        deck.is_some_and(|(Point { x: middle, y: top }, width)| {
            (x - middle).abs() <= width / 2.0 && (top - reach..=top + half_height + reach).contains(&y)
        })
    };
    let under = names(config).find(is_under).map(String::from);
    if let Some(name) = under {
        return stand_on(config, &name);
    }
    if config.has_boost() {
        set_velocity(config, layout.start_velocity(config));
    }
    (config.start.on, config.start.x, config.start.y) = (None, Some(x), Some(y));
}

/// A key that is left out stays so while it is zero.
pub(super) fn set_velocity(config: &mut Constants, velocity: Point) {
    for (key, speed) in [&mut config.start.vx, &mut config.start.vy].into_iter().zip([velocity.x, velocity.y])
    {
        *key = (key.is_some() || speed != 0.0).then_some(round_speed(speed));
    }
}

/// Within `reach` of the ground or of a rock's top it rests there. Otherwise it stands where it is put.
pub(super) fn move_pad(
    config: &mut Constants,
    layout: &Placements,
    index: usize,
    Point { x, y }: Point,
    reach: f64,
) {
    let (world, width) = (f64::from(config.world.width), config.pads[index].width);
    let x = tidy(x.min(world - width / 2.0).max(width / 2.0));
    let span = Span::around(x, width / 2.0);
    let y = match rock_top(config, span, y, reach) {
        _ if y <= layout.resting_height(config, span) + reach => None,
        Some(top) => Some(top),
        None => Some(y),
    };
    (config.pads[index].x, config.pads[index].y) = (x, y.map(|y| tidy(y).max(0.0)));
}

/// The highest point under `span` of the rock that is at or just below height `y`.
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

/// To the nearest water that has room for it, if there is any.
pub(super) fn move_boat(config: &mut Constants, x: f64) {
    let x = config.nearest_berth(x).map_or(x, |berth| berth.nearest_to(x));
    config.boat.x = Some(tidy(x).max(0.0));
}

/// Where no water has room for it, the water rises to `y` first.
pub(super) fn place_boat(config: &mut Constants, Point { x, y }: Point) {
    if y > config.terrain.water_level && config.nearest_berth(x).is_none() {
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
