//! Edits to the pads, the boat and the start.

use super::{Placements, names, round_speed, tidy};
use crate::config::{Constants, PadConfig, RockConfig, StartConfig};
use crate::flight::DeckId;
use crate::geometry::{Point, Span, point, polygon};

/// How far the start is raised when it moves from a deck into the air, in rocket heights.
const LIFTED_HEIGHTS: f64 = 3.0;

/// A pad that rests on the ground, with no bonus, fuel or cargo.
pub(super) fn plain_pad(name: &str, x: f64, width: f64) -> PadConfig {
    PadConfig { name: name.into(), x, y: None, width, bonus: 1.0, fuel: 0.0, cargo: 0.0, motion: None }
}

/// Adds a pad. A route that ended on the world's only deck, for want of another, now ends on the new one.
pub(super) fn add_pad(config: &mut Constants, width: f64) -> usize {
    let name = names::unused(config, "pad", config.pads.len() + 1);
    if names::of_decks(config).count() == 1
        && let Some(last) = config.landing.route.last_mut()
    {
        last.clone_from(&name);
    }
    config.pads.push(plain_pad(&name, 0.0, width));
    config.pads.len() - 1
}

/// The rocket may start on the only deck only if there is a route, so this lifts it into the air if there is none.
pub(super) fn keep_start_valid(config: &mut Constants, placements: &Placements) {
    if config.landing.route.is_empty() && names::of_decks(config).count() < 2 {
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
    let under = names::of_decks(config).find(is_under).map(String::from);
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
pub(super) fn rock_top(config: &Constants, span: Span, y: f64, reach: f64) -> Option<f64> {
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
