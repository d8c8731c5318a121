//! Moves, mirrors and turns several parts as one.

use super::numbers::{round_speed, shifted, tenths};
use super::{Part, Placements, decks, things, tidy};
use crate::config::{Constants, Motion};
use crate::geometry::{BoundingBox, Point, point};

/// A pad or a load that ends up no more than this above the ground, in metres, rests on it.
const RESTING_M: f64 = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transform {
    Move(Point),
    /// Swaps left and right.
    Mirror,
    /// Turns clockwise by so many degrees. Pads stay level.
    Rotate(f64),
}

impl Transform {
    fn direction(self, way: Point) -> Point {
        match self {
            Self::Move(_) => way,
            Self::Mirror => point(0.0 - way.x, way.y),
            Self::Rotate(degrees) => {
                let (sin, cos) = libm::sincos(degrees.to_radians());
                (way * cos + way.turned_right() * sin).map(tenths)
            }
        }
    }

    fn place(self, at: Point, middle: Point) -> Point {
        match self {
            Self::Move(by) => point(shifted(at.x, by.x), shifted(at.y, by.y)),
            Self::Mirror => point(tidy(2.0 * middle.x - at.x), at.y),
            Self::Rotate(_) => (middle + self.direction(at - middle)).map(tenths),
        }
    }

    /// Applies the transform to the parts, about the middle of their box.
    pub(super) fn apply(self, config: &mut Constants, placements: &Placements, parts: &[Part]) {
        let Some(area) = placements.bounds_of_all(config, parts) else { return };
        let middle = area.middle().map(|metres| (2.0 * metres).round() / 2.0);
        // What a part stands on may itself be moved, so all the places are taken first.
        let places: Vec<_> =
            parts.iter().filter_map(|&part| Some((part, placements.of_part(config, part)?))).collect();
        for (part, from) in places {
            self.move_part(config, placements, part, [from, self.place(from, middle)], middle);
        }
    }

    fn move_part(
        self,
        config: &mut Constants,
        placements: &Placements,
        part: Part,
        [from, to]: [Point; 2],
        middle: Point,
    ) {
        let inside = things::in_world(config, to);
        match part {
            Part::Rock(index) => config.rocks[index]
                .points
                .iter_mut()
                .for_each(|at| *at = self.place((*at).into(), middle).into()),
            Part::Pad(index) => {
                config.pads[index].x = inside.x;
                let ground = placements.resting_height(config, config.pads[index].span());
                config.pads[index].y = height(config.pads[index].y, [from.y, inside.y], ground);
            }
            Part::Load(index) => {
                let resting = placements.usual_floor(config, inside.x) + config.loads[index].size / 2.0;
                let load = &mut config.loads[index];
                (load.x, load.y) = (inside.x, height(load.y, [from.y, inside.y], resting));
            }
            Part::Gate(index) => [config.gates[index].x, config.gates[index].y] = inside.into(),
            Part::Current(index) => {
                let current = &mut config.currents[index];
                [current.x, current.y] = to.into();
                [current.vx, current.vy] = self.velocity(point(current.vx, current.vy)).into();
                if self.direction(point(1.0, 0.0)).x.abs() < 0.7 {
                    std::mem::swap(&mut current.width, &mut current.height);
                }
            }
            // A prop on a deck stays with that deck.
            Part::Prop(index) if config.props[index].on.is_none() => {
                let prop = &mut config.props[index];
                let y = prop.y.or((to.y > from.y).then_some(from.y + 1.0));
                (prop.x, prop.y) = (Some(inside.x), y.map(|y| tenths(y + to.y - from.y).max(0.0)));
            }
            Part::Prop(index) if self == Self::Mirror => {
                config.props[index].x = config.props[index].x.map(|x| 0.0 - x)
            }
            Part::Start if config.start.on.is_none() => {
                let velocity = self.velocity(placements.start_velocity(config));
                (config.start.x, config.start.y) = (Some(inside.x), Some(inside.y));
                decks::set_velocity(config, velocity);
                if self == Self::Mirror {
                    config.start.tilt = config.start.tilt.map(|tilt| 0.0 - tilt);
                }
            }
            _ => {}
        }
        match part.motion_slot(config).and_then(Option::as_mut) {
            Some(Motion::ToAndFro { by, .. } | Motion::Once { by, .. }) => {
                *by = self.direction((*by).into()).into()
            }
            Some(Motion::Spin { spin, about }) => {
                *about = self.place((*about).into(), middle).into();
                *spin = if self == Self::Mirror { 0.0 - *spin } else { *spin };
            }
            None => {}
        }
    }

    fn velocity(self, velocity: Point) -> Point {
        let turned = self.direction(velocity);
        if matches!(self, Self::Rotate(_)) { turned.map(round_speed) } else { turned }
    }
}

/// The `y` of something that has moved between two heights. If it `had` none, it goes on resting on the ground unless
/// it has been lifted off it.
fn height(had: Option<f64>, [from, to]: [f64; 2], resting: f64) -> Option<f64> {
    match had {
        Some(_) => Some(to),
        None => (to > from && to > resting + RESTING_M).then(|| tenths(to)),
    }
}

/// The parts that lie wholly within a box.
pub(crate) fn parts_within(config: &Constants, placements: &Placements, area: BoundingBox) -> Vec<Part> {
    let is_within = |part: &Part| {
        let inside = |corner: Point| area.meets(BoundingBox::of([corner]));
        placements.bounds(config, *part).is_some_and(|bounds| bounds.corners().into_iter().all(inside))
    };
    Part::items(config).chain(config.start.on.is_none().then_some(Part::Start)).filter(is_within).collect()
}
