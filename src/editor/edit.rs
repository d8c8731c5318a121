//! The edits that can be made to a config. Each edit keeps every value within its allowed range.

use toml::Value;

use super::part::{GONE, has_room, has_room_for_points};
use super::part_edits::{add_current, add_rock};
use super::{Field, Handle, Part, Placements, PresetKind, decks, ground, tidy};
use crate::config::{Constants, CurrentConfig, MAX_STOPS, RockConfig};
use crate::flight::DeckId;
use crate::geometry::{Point, between};

/// A new pad's width, in widths of the rocket.
const PAD_WIDTHS: f64 = 3.0;
/// A new current's speed, in m/s, and its drag, in 1/s.
const CURRENT_SPEED: f64 = 10.0;
const CURRENT_DRAG: f64 = 0.15;

/// One edit. `reach` is a tolerance in metres, used for snapping and for simplifying strokes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
    Drag {
        handle: Handle,
        to: Point,
        reach: f64,
    },
    AddGroundPoint(Point),
    DrawGround {
        stroke: Vec<Point>,
        reach: f64,
    },
    GroundToPoints,
    GenerateGround,
    AddRock(Vec<Point>),
    AddRockPoint {
        rock: usize,
        after: usize,
        at: Point,
    },
    /// Adds a pad. If `width` is `None`, the width is chosen to suit the rocket.
    AddPad {
        at: Point,
        width: Option<f64>,
        reach: f64,
    },
    /// Adds a current between two corners. It blows along its longer side, in the direction that it was drawn.
    AddCurrent([Point; 2]),
    PlaceBoat(Point),
    /// Moves the start to `at`, and points its velocity arrow at `tip`.
    PlaceStart {
        at: Point,
        tip: Point,
        reach: f64,
    },
    AddStop(DeckId),
    RemoveStop(usize),
    Remove(Part),
    Duplicate(Part),
    /// Sets a field. `None` removes it from the config.
    Set(Field, Option<Value>),
    Preset(PresetKind, usize),
}

impl Edit {
    /// Applies the edit, and returns the part to select next. After an error, `config` may be partly changed.
    pub fn apply(&self, config: &mut Constants, placements: &Placements) -> Result<Option<Part>, String> {
        let part = match *self {
            Self::Drag { handle, to, reach } => {
                handle.drag(config, placements, to, reach);
                handle.part()
            }
            Self::AddGroundPoint(at) => ground::add_point(config, at),
            Self::DrawGround { ref stroke, reach } => {
                ground::draw(config, stroke, reach);
                Part::Ground
            }
            Self::GroundToPoints => {
                ground::to_points(config);
                Part::Ground
            }
            Self::GenerateGround => {
                (config.terrain.points, config.terrain.heights) = (None, None);
                // The default land fraction makes a coast, which would leave a world with no boat mostly sea.
                config.terrain.land_share = if config.has_boat() { config.terrain.land_share } else { 1.0 };
                Part::Ground
            }
            Self::AddRock(ref points) => {
                let points = points.iter().map(|at| at.map(tidy).into()).collect();
                add_rock(config, RockConfig { points, motion: None, material: None })?
            }
            Self::AddRockPoint { rock, after, at } => {
                has_room_for_points(config, 1)?;
                config.rocks.get_mut(rock).ok_or(GONE)?.points.insert(after + 1, at.map(tidy).into());
                Part::RockPoint(rock, after + 1)
            }
            Self::AddPad { at, width, reach } => {
                let width = width.unwrap_or((PAD_WIDTHS * config.rocket.width).round());
                let width = tidy(width.clamp(1.0, config.world.width.into()));
                let part = decks::add_pad(config, decks::plain_pad("", 0.0, width))?;
                decks::move_pad(config, placements, config.pads.len() - 1, at, reach);
                part
            }
            Self::AddCurrent(corners) => add_current(config, current_between(corners))?,
            Self::PlaceBoat(at) => {
                decks::place_boat(config, at);
                Part::Boat
            }
            Self::PlaceStart { at, tip, reach } => {
                decks::move_start(config, placements, at.map(tidy), reach);
                Handle::StartArrow.drag(config, placements, tip, reach);
                Part::Start
            }
            Self::AddStop(deck) => {
                has_room(config.landing.route.len() + 1, MAX_STOPS, "stops")?;
                let index = if let DeckId::Pad(index) = deck { index } else { config.pads.len() };
                let name = decks::names(config).nth(index).ok_or(GONE)?.to_owned();
                config.landing.route.push(name);
                Part::Route
            }
            Self::RemoveStop(index) => {
                config.landing.route.get(index).ok_or(GONE)?;
                decks::change_route(config, placements, |route| drop(route.remove(index)));
                Part::Route
            }
            Self::Remove(part) | Self::Duplicate(part) if !part.exists(config) => return Err(GONE.into()),
            Self::Remove(part) => return part.remove(config, placements),
            Self::Duplicate(part) => part.duplicate(config, placements)?,
            Self::Set(field, ref value) => {
                return field.set(config, placements, value.clone()).map(|()| None);
            }
            Self::Preset(kind, index) => {
                kind.apply(index, config);
                return Ok(None);
            }
        };
        Ok(Some(part))
    }
}

fn current_between([from, to]: [Point; 2]) -> CurrentConfig {
    let Point { x, y } = between(from, to, 0.5).map(tidy);
    let Point { x: across, y: up } = to - from;
    let [width, height] = [across, up].map(|side| tidy(side.abs()).max(1.0));
    let [vx, vy] = if width > height {
        [CURRENT_SPEED.copysign(across), 0.0]
    } else {
        [0.0, CURRENT_SPEED.copysign(up)]
    };
    CurrentConfig { x, y, width, height, vx, vy, drag: CURRENT_DRAG, period: 0.0 }
}
