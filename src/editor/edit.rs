//! The edits that can be made to a config. Each edit keeps every value within its allowed range.

use toml::Value;

use super::part::{GONE, check_limits};
use super::{
    Brush, Clipping, Field, Handle, MotionKind, Part, Placements, PresetKind, Switch, Transform, decks,
    ground, motion, removal, route, things, tidy,
};
use crate::config::{Constants, CurrentConfig, PropKind, RankedBy, RockConfig, StarConfig};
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
    Brush(Brush),
    /// Adds a gate. If `radius` is `None`, the radius is chosen to suit the rocket.
    AddGate {
        at: Point,
        radius: Option<f64>,
    },
    AddLoad(Point),
    AddProp {
        kind: PropKind,
        at: Point,
        reach: f64,
    },
    /// Adds a door between two points.
    AddDoor([Point; 2]),
    SetMotion(Part, MotionKind),
    Join {
        mover: Part,
        switch: Switch,
    },
    /// Makes a deck, a gate or a load the next stop.
    AddStop(Part),
    RemoveStop(usize),
    /// Swaps a stop with the one before it.
    RaiseStop(usize),
    Remove(Vec<Part>),
    Duplicate(Vec<Part>),
    /// Adds copied parts, with their middle at this place.
    Paste(Clipping, Point),
    Transform(Vec<Part>, Transform),
    /// Makes the mission a race, with these times for its second and third stars, in seconds.
    SetRaceTimes([f64; 2]),
    /// Sets a field. `None` removes it from the config.
    Set(Field, Option<Value>),
    Preset(PresetKind, usize),
}

impl Edit {
    /// Applies the edit, and returns the parts to select next. After an error, `config` may be partly changed.
    pub fn apply(&self, config: &mut Constants, placements: &Placements) -> Result<Vec<Part>, String> {
        let stops = |config: &Constants| (config.landing.route.clone(), Part::stops(config).count());
        let before = stops(config);
        let parts = match self {
            Self::Remove(parts) | Self::Duplicate(parts) | Self::Transform(parts, _)
                if !parts.iter().all(|part| part.exists(config)) =>
            {
                return Err(GONE.into());
            }
            Self::Remove(parts) => removal::remove(config, placements, parts)?.into_iter().collect(),
            Self::Duplicate(parts) => {
                let copies =
                    Clipping::of(config, placements, parts).ok_or("Select something to duplicate first.")?;
                copies.paste(config, placements, None)
            }
            Self::Paste(clipping, at) => clipping.paste(config, placements, Some(*at)),
            Self::Transform(parts, transform) => {
                transform.apply(config, placements, parts);
                parts.clone()
            }
            _ => self.apply_to_one(config, placements)?.into_iter().collect(),
        };
        if stops(config) != before || matches!(self, Self::Set(field, _) if field.key() == "to") {
            route::repair(config);
        }
        check_limits(config).map(|()| parts)
    }

    /// Applies an edit that has at most one part to select afterwards.
    fn apply_to_one(&self, config: &mut Constants, placements: &Placements) -> Result<Option<Part>, String> {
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
            Self::AddRock(ref points) if points.len() < 3 => return Err("A rock needs three corners.".into()),
            Self::AddRock(ref points) => {
                let points = points.iter().map(|at| at.map(tidy).into()).collect();
                config.rocks.push(RockConfig { points, motion: None, material: None });
                Part::Rock(config.rocks.len() - 1)
            }
            Self::AddRockPoint { rock, after, at } => {
                config.rocks.get_mut(rock).ok_or(GONE)?.points.insert(after + 1, at.map(tidy).into());
                Part::RockPoint(rock, after + 1)
            }
            Self::AddPad { at, width, reach } => {
                let width = width.unwrap_or((PAD_WIDTHS * config.rocket.width).round());
                let width = tidy(width.clamp(1.0, config.world.width.into()));
                let index = decks::add_pad(config, width);
                decks::move_pad(config, placements, index, at, reach);
                Part::Pad(index)
            }
            Self::AddCurrent(corners) => {
                config.currents.push(current_between(corners));
                Part::Current(config.currents.len() - 1)
            }
            Self::PlaceBoat(at) => {
                decks::place_boat(config, at);
                Part::Boat
            }
            Self::PlaceStart { at, tip, reach } => {
                decks::move_start(config, placements, at.map(tidy), reach);
                Handle::StartArrow.drag(config, placements, tip, reach);
                Part::Start
            }
            Self::Brush(ref brush) => return brush.apply(config, placements).map(|()| None),
            Self::AddGate { at, radius } => things::add_gate(config, placements, "gate", at, radius),
            Self::AddLoad(at) => things::add_load(config, placements, at)?,
            Self::AddProp { kind, at, reach } => things::add_prop(config, placements, kind, at, reach),
            Self::AddDoor(ends) => motion::add_door(config, ends)?,
            Self::SetMotion(part, kind) => motion::set_kind(config, placements, part, kind).map(|()| part)?,
            Self::Join { mover, switch } => {
                motion::join(config, placements, mover, switch).map(|()| mover)?
            }
            Self::AddStop(part) => {
                route::append(config, part);
                Part::Route
            }
            Self::RemoveStop(index) => {
                let stop = Part::named(config.landing.route.get(index).ok_or(GONE)?, config);
                if matches!(stop, Some(Part::Load(_))) {
                    return Err("A load is always on the route. Remove the load itself instead.".into());
                }
                config.landing.route.remove(index);
                decks::keep_start_valid(config, placements);
                Part::Route
            }
            Self::RaiseStop(index) => {
                config.landing.route.get(index).ok_or(GONE)?;
                config.landing.route.swap(index.saturating_sub(1), index);
                Part::Route
            }
            Self::SetRaceTimes(times) => {
                let mission = &mut config.mission;
                mission.ranked_by = Some(RankedBy::Time);
                [mission.second_star, mission.third_star] =
                    times.map(|time| Some(StarConfig { max_time: Some(time), ..StarConfig::default() }));
                return Ok(None);
            }
            Self::Remove(_) | Self::Duplicate(_) | Self::Paste(..) | Self::Transform(..) => return Ok(None),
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
