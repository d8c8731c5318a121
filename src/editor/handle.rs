//! The handles by which parts are moved, resized and aimed.

use super::numbers::{shifted, tenths};
use super::{Part, Placements, Transform, decks, ground, motion, round_speed, things, tidy};
use crate::config::{Constants, Motion};
use crate::flight::DeckId;
use crate::geometry::{Point, distance, point};

/// A velocity arrow is as long as the distance covered at that velocity in this many seconds.
const ARROW_S: f64 = 2.0;

/// A point that can be dragged. The `f64` values choose a side: -1 for left or bottom, and 1 for right or top.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Handle {
    /// Moves the whole part.
    Body(Part),
    DeckEnd(DeckId, f64),
    CurrentCorner(usize, [f64; 2]),
    /// The tip of an arrow that stands for a velocity.
    CurrentArrow(usize),
    StartArrow,
    /// The right of a gate's ring, which sets its radius.
    GateRim(usize),
    /// Where a rock or a pad slides to.
    MotionEnd(Part),
    /// The point that a rock turns about.
    Pivot(Part),
}

fn arrow_tip(from: Point, velocity: Point) -> Point {
    from + velocity * ARROW_S
}

fn arrow_velocity(from: Point, tip: Point) -> Point {
    (tip - from).map(|metres| round_speed(metres / ARROW_S))
}

impl Handle {
    /// The handles that resize or aim a part.
    pub fn of(part: Part, config: &Constants) -> Vec<Self> {
        let ends = |deck| vec![Self::DeckEnd(deck, -1.0), Self::DeckEnd(deck, 1.0)];
        let of_motion = part.motion(config).map(|motion| match motion.slide() {
            Some(_) => Self::MotionEnd(part),
            None => Self::Pivot(part),
        });
        let mut handles = match part {
            Part::Gate(index) => vec![Self::GateRim(index)],
            Part::Pad(index) => ends(DeckId::Pad(index)),
            Part::Boat => ends(DeckId::Boat),
            Part::Current(index) => {
                let corners = [[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]];
                corners
                    .map(|sides| Self::CurrentCorner(index, sides))
                    .into_iter()
                    .chain([Self::CurrentArrow(index)])
                    .collect()
            }
            Part::Start if config.start.on.is_none() => vec![Self::StartArrow],
            _ => Vec::new(),
        };
        handles.extend(of_motion);
        handles
    }

    pub fn part(self) -> Part {
        match self {
            Self::Body(part) | Self::MotionEnd(part) | Self::Pivot(part) => part,
            Self::GateRim(index) => Part::Gate(index),
            Self::DeckEnd(deck, _) => Part::of_stop(deck),
            Self::CurrentCorner(index, _) | Self::CurrentArrow(index) => Part::Current(index),
            Self::StartArrow => Part::Start,
        }
    }

    pub fn position(self, config: &Constants, placements: &Placements) -> Option<Point> {
        let current = |index: usize| config.currents.get(index);
        match self {
            // A rock is held by a corner, so that a drag leaves its corners on round numbers.
            Self::Body(Part::Rock(index)) => Part::RockPoint(index, 0).point(config),
            Self::Body(part) => placements.of_part(config, part),
            Self::GateRim(index) => {
                config.gates.get(index).map(|gate| gate.centre() + point(gate.radius, 0.0))
            }
            Self::MotionEnd(part) => Some(
                placements.of_part(config, part)?
                    + part.motion(config).and_then(Motion::slide).unwrap_or(Point::ZERO),
            ),
            Self::Pivot(part) => match part.motion(config)? {
                &Motion::Spin { about, .. } => Some(about.into()),
                _ => None,
            },
            Self::DeckEnd(deck, side) => {
                placements.deck(config, deck).map(|(middle, width)| middle + point(side * width / 2.0, 0.0))
            }
            Self::CurrentCorner(index, [across, up]) => {
                current(index).map(|it| point(it.x + across * it.width / 2.0, it.y + up * it.height / 2.0))
            }
            Self::CurrentArrow(index) => {
                current(index).map(|it| arrow_tip(point(it.x, it.y), point(it.vx, it.vy)))
            }
            Self::StartArrow => Some(arrow_tip(placements.start(config), placements.start_velocity(config))),
        }
    }

    /// Drags the handle to `to`. A pad or the start snaps onto a surface within `reach` metres below it.
    pub(super) fn drag(self, config: &mut Constants, placements: &Placements, to: Point, reach: f64) {
        let Some(from) = self.position(config, placements) else { return };
        let by = to - from;
        let to = point(shifted(from.x, by.x), shifted(from.y, by.y));
        match self {
            Self::Body(Part::GroundPoint(index)) => ground::move_point(config, index, to),
            Self::Body(Part::RockPoint(rock, index)) => config.rocks[rock].points[index] = to.into(),
            Self::Body(part @ (Part::Rock(_) | Part::Current(_) | Part::Gate(_))) => {
                Transform::Move(by).apply(config, placements, &[part])
            }
            Self::Body(Part::Load(index)) => things::move_load(config, placements, index, to),
            Self::Body(Part::Prop(index)) => things::move_prop(config, placements, index, to, reach),
            Self::GateRim(index) => {
                config.gates[index].radius =
                    tenths(distance(config.gates[index].centre(), to)).round().max(1.0)
            }
            Self::MotionEnd(part) => {
                let home = placements.of_part(config, part).unwrap_or(from);
                motion::set_way(config, part, to - home);
            }
            Self::Pivot(part) => {
                if let Some(Some(Motion::Spin { about, .. })) = part.motion_slot(config) {
                    *about = to.into();
                }
            }
            Self::Body(Part::Pad(index)) => decks::move_pad(config, placements, index, to, reach),
            Self::Body(Part::Boat) => decks::move_boat(config, to.x),
            Self::Body(Part::Water) => decks::move_water(config, to.y),
            Self::Body(Part::Start) => decks::move_start(config, placements, to, reach),
            Self::Body(Part::Ground | Part::Route) | Self::DeckEnd(DeckId::Gate(_) | DeckId::Load(_), _) => {}
            Self::DeckEnd(DeckId::Pad(index), side) => {
                let (world, pad) = (f64::from(config.world.width), &mut config.pads[index]);
                [pad.x, pad.width] = resized(pad.x, pad.width, side, to.x.clamp(0.0, world));
                pad.x = pad.x.max(0.0);
            }
            Self::DeckEnd(DeckId::Boat, side) => {
                let middle = from.x - side * config.boat.length / 2.0;
                config.boat.length = tidy((2.0 * side * (to.x - middle)).round()).max(1.0);
                decks::move_boat(config, middle);
            }
            Self::CurrentCorner(index, [across, up]) => {
                let current = &mut config.currents[index];
                [current.x, current.width] = resized(current.x, current.width, across, to.x);
                [current.y, current.height] = resized(current.y, current.height, up, to.y);
            }
            Self::CurrentArrow(index) => {
                let current = &mut config.currents[index];
                [current.vx, current.vy] = arrow_velocity(point(current.x, current.y), to).into();
            }
            Self::StartArrow if config.start.on.is_some() => {}
            Self::StartArrow => {
                let start = placements.start(config);
                if config.has_boost() {
                    (config.start.x, config.start.y) = (Some(tidy(start.x)), Some(tidy(start.y)));
                }
                decks::set_velocity(config, arrow_velocity(start, to));
            }
        }
    }
}

/// Moves one end of an interval to `end` while the other stays fixed, and returns the new middle and length.
fn resized(middle: f64, length: f64, side: f64, end: f64) -> [f64; 2] {
    let fixed = middle - side * length / 2.0;
    let length = tidy(side * (end - fixed)).max(1.0);
    [tidy(fixed + side * length / 2.0), length]
}
