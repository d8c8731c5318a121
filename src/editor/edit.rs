//! Everything that can be done to a config. Each edit leaves every value in its range.

use toml::Value;

use super::limits::{GONE, has_room, has_room_for_points};
use super::part_edits::add_rock;
use super::{Field, Handle, Part, Placements, PresetKind, decks, ground, tidy};
use crate::config::{Constants, CurrentConfig, MAX_CURRENTS, MAX_STOPS, PadConfig};
use crate::flight::DeckId;
use crate::geometry::{Point, between};

/// A new pad's width, in widths of the rocket.
const PAD_WIDTHS: f64 = 3.0;
/// A new current's speed, m/s, and its grip, 1/s.
const CURRENT_SPEED: f64 = 10.0;
const CURRENT_DRAG: f64 = 0.15;

/// `reach` is how near a thing must be to count, m.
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
    /// With no width, one that suits the rocket.
    AddPad {
        at: Point,
        width: Option<f64>,
        reach: f64,
    },
    /// Between two corners. It blows along its longer side, the way that it was drawn.
    AddCurrent([Point; 2]),
    PlaceBoat(Point),
    /// Aims the start's arrow at `tip`.
    PlaceStart {
        at: Point,
        tip: Point,
        reach: f64,
    },
    AddStop(DeckId),
    RemoveStop(usize),
    Remove(Part),
    Duplicate(Part),
    /// `None` leaves it out.
    Set(Field, Option<Value>),
    Preset(PresetKind, usize),
}

impl Edit {
    /// Gives what to select afterwards, or says why it cannot be done. It may then have been done in part.
    pub fn apply(&self, config: &mut Constants, layout: &Placements) -> Result<Option<Part>, String> {
        let part = match *self {
            Self::Drag { handle, to, reach } => {
                handle.drag(config, layout, to, reach);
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
                // The usual share is for a coast, and would leave a world with no boat mostly sea.
                config.terrain.land_share = if config.has_boat() { config.terrain.land_share } else { 1.0 };
                Part::Ground
            }
            Self::AddRock(ref points) => {
                add_rock(config, points.iter().map(|at| at.map(tidy).into()).collect())?
            }
            Self::AddRockPoint { rock, after, at } => {
                has_room_for_points(config, 1)?;
                config.rocks.get_mut(rock).ok_or(GONE)?.points.insert(after + 1, at.map(tidy).into());
                Part::RockPoint(rock, after + 1)
            }
            Self::AddPad { at, width, reach } => {
                let width = width.unwrap_or((PAD_WIDTHS * config.rocket.width).round());
                let width = tidy(width.clamp(1.0, config.world.width.into()));
                let pad = PadConfig {
                    name: String::new(),
                    x: 0.0,
                    y: None,
                    width,
                    bonus: 1.0,
                    fuel: 0.0,
                    cargo: 0.0,
                };
                let part = decks::add_pad(config, pad)?;
                decks::move_pad(config, layout, config.pads.len() - 1, at, reach);
                part
            }
            Self::AddCurrent(corners) => add_current(config, corners)?,
            Self::PlaceBoat(at) => {
                decks::place_boat(config, at);
                Part::Boat
            }
            Self::PlaceStart { at, tip, reach } => {
                decks::move_start(config, layout, at.map(tidy), reach);
                Handle::StartArrow.drag(config, layout, tip, reach);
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
                decks::change_route(config, layout, |route| drop(route.remove(index)));
                Part::Route
            }
            Self::Remove(part) | Self::Duplicate(part) if !part.exists(config) => return Err(GONE.into()),
            Self::Remove(part) => return part.remove(config, layout),
            Self::Duplicate(part) => part.duplicate(config, layout)?,
            Self::Set(field, ref value) => return field.set(config, layout, value.clone()).map(|()| None),
            Self::Preset(kind, index) => {
                kind.apply(index, config);
                return Ok(None);
            }
        };
        Ok(Some(part))
    }
}

fn add_current(config: &mut Constants, [from, to]: [Point; 2]) -> Result<Part, String> {
    has_room(config.currents.len() + 1, MAX_CURRENTS, "currents")?;
    let Point { x, y } = between(from, to, 0.5).map(tidy);
    let Point { x: across, y: up } = to - from;
    let [width, height] = [across, up].map(|side| tidy(side.abs()).max(1.0));
    let [vx, vy] = if width > height {
        [CURRENT_SPEED.copysign(across), 0.0]
    } else {
        [0.0, CURRENT_SPEED.copysign(up)]
    };
    config.currents.push(CurrentConfig { x, y, width, height, vx, vy, drag: CURRENT_DRAG, period: 0.0 });
    Ok(Part::Current(config.currents.len() - 1))
}
