//! Gives a rock or a pad its motion, makes doors, and joins a door to its switch.

use super::numbers::{significant, tenths};
use super::part::GONE;
use super::things;
use super::{Part, Placements, tidy};
use crate::config::{Constants, Motion, RockConfig};
use crate::geometry::{Point, distance, point};

/// How long a new door takes to open, in seconds.
const DOOR_S: f64 = 1.5;
/// A new door's thickness, in sizes of the craft.
const DOOR_SIZES: f64 = 0.6;
/// The mean speed of a new motion to and fro, in sizes of the craft a second, and its shortest period in seconds.
const SWING_SIZES: f64 = 1.0;
const MIN_PERIOD_S: f64 = 3.0;
/// How fast a new wheel turns, in degrees a second.
const SPIN: f64 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum MotionKind {
    Still,
    ToAndFro,
    Once,
    Spin,
}

/// What sets a motion off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Switch {
    /// A gate, a deck or a load.
    Existing(Part),
    /// A gate that is to be added at this place.
    New(Point),
}

impl MotionKind {
    pub fn of(motion: Option<&Motion>) -> Self {
        match motion {
            None => Self::Still,
            Some(Motion::ToAndFro { .. }) => Self::ToAndFro,
            Some(Motion::Once { .. }) => Self::Once,
            Some(Motion::Spin { .. }) => Self::Spin,
        }
    }
}

/// Changes the kind of a part's motion. It keeps the way that it goes, or else goes up by its own height.
pub(super) fn set_kind(
    config: &mut Constants,
    placements: &Placements,
    part: Part,
    kind: MotionKind,
) -> Result<(), String> {
    let (area, old) = (placements.bounds(config, part).ok_or(GONE)?, part.motion(config));
    if kind == MotionKind::of(old) {
        return Ok(());
    }
    let lift = point(0.0, tidy((area.top - area.bottom).max(2.0 * config.craft_size()).round()));
    let by = old.and_then(Motion::slide).unwrap_or(lift);
    let motion = match kind {
        MotionKind::Still => None,
        MotionKind::ToAndFro => Some(to_and_fro(config, by)),
        MotionKind::Once => Some(Motion::Once { by: by.into(), time: DOOR_S, after: None }),
        MotionKind::Spin if part.rock().is_none() => return Err("Only a rock can spin.".into()),
        MotionKind::Spin => Some(Motion::Spin { spin: SPIN, about: area.middle().map(tenths).into() }),
    };
    *part.motion_slot(config).ok_or(GONE)? = motion;
    Ok(())
}

fn to_and_fro(config: &Constants, by: Point) -> Motion {
    let period = significant(2.0 * by.length() / (SWING_SIZES * config.craft_size()), 2);
    Motion::ToAndFro { by: by.into(), period: period.clamp(MIN_PERIOD_S, 3600.0), phase: 0.0 }
}

/// Sets how far a part goes. One that did not slide now goes to and fro, and one that goes nowhere stands still.
pub(super) fn set_way(config: &mut Constants, part: Part, way: Point) {
    let (way, new) = (way.map(tenths), to_and_fro(config, way.map(tenths)));
    match part.motion_slot(config) {
        Some(slot) if way == Point::ZERO => *slot = None,
        Some(Some(Motion::ToAndFro { by, .. } | Motion::Once { by, .. })) => *by = way.into(),
        Some(slot) => *slot = Some(new),
        None => {}
    }
}

/// Adds a steel door between two points. It opens along its own length: upwards, unless it lies flat.
pub(super) fn add_door(config: &mut Constants, [from, to]: [Point; 2]) -> Result<Part, String> {
    // A door that is drawn nearly upright or nearly flat is meant to be exactly so.
    let drawn = to - from;
    let along = match [drawn.x.abs(), drawn.y.abs()] {
        [across, up] if across < 0.25 * up => point(0.0, drawn.y),
        [across, up] if up < 0.25 * across => point(drawn.x, 0.0),
        _ => drawn,
    };
    let way =
        along.direction().filter(|_| distance(from, to) >= 1.0).ok_or("Drag the door across the gap.")?;
    let half = way.turned_right() * (DOOR_SIZES * config.craft_size() / 2.0).round().max(0.5);
    let points = [from - half, from + half, from + along + half, from + along - half];
    let by = if along.y < 0.0 { along * -1.0 } else { along };
    let motion = Some(Motion::Once { by: by.map(tenths).into(), time: DOOR_S, after: None });
    config.rocks.push(RockConfig {
        points: points.map(|at| at.map(tenths).into()).into(),
        motion,
        material: None,
    });
    Ok(Part::Rock(config.rocks.len() - 1))
}

/// Makes a rock or a pad wait for a switch, and then move once.
pub(super) fn join(
    config: &mut Constants,
    placements: &Placements,
    mover: Part,
    switch: Switch,
) -> Result<(), String> {
    set_kind(config, placements, mover, MotionKind::Once)?;
    let switch = match switch {
        Switch::Existing(part) => part,
        Switch::New(at) => things::add_gate(config, placements, "switch", at, None),
    };
    let name = switch.name(config).ok_or(GONE)?.to_owned();
    if let Some(Some(Motion::Once { after, .. })) = mover.motion_slot(config) {
        *after = Some(name);
    }
    Ok(())
}
