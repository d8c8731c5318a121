//! Finds what is under the pointer.

use super::viewport::Projection;
use super::{Editor, Tool};
use crate::app::paint::{Rect, Vec2, bounds, vec2};
use crate::app::ui::{centred, inset};
use crate::config::Constants;
use crate::editor::{Handle, Part, Placements};
use crate::geometry::{BoundingBox, Point, distance, polygon};

/// How near the pointer must be to a thing to pick it, in points.
const REACH: f32 = 9.0;
/// The least length at which an arrow is drawn, in points, so that its tip and its tail can be grabbed separately.
const SHORTEST_ARROW: f32 = 34.0;
/// How far above the selection the knob that turns it is, in points.
const KNOB_HEIGHT: f32 = 26.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Pick {
    Handle(Handle),
    /// A place on the ground between two of its points. Dragging it adds a point.
    GroundSide(Point),
    RockSide {
        rock: usize,
        after: usize,
        at: Point,
    },
    /// The knob above the selection, which turns it.
    Turn,
}

impl Pick {
    pub fn part(self) -> Option<Part> {
        match self {
            Self::Handle(handle) => Some(handle.part()),
            Self::GroundSide(_) => Some(Part::Ground),
            Self::RockSide { rock, .. } => Some(Part::Rock(rock)),
            Self::Turn => None,
        }
    }
}

/// A config together with what is needed to find its parts on the screen.
#[derive(Clone, Copy)]
pub(super) struct MapGeometry<'a> {
    pub config: &'a Constants,
    pub placements: &'a Placements,
    pub projection: Projection,
}

impl MapGeometry<'_> {
    pub fn handle_at(self, handle: Handle) -> Option<Vec2> {
        let at = |handle: Handle| Some(self.projection.at(handle.position(self.config, self.placements)?));
        if !matches!(handle, Handle::StartArrow | Handle::CurrentArrow(_)) {
            return at(handle);
        }
        let (tail, tip) = (at(Handle::Body(handle.part()))?, at(handle)?);
        Some(tail + (tip - tail).try_normalize().unwrap_or(Vec2::X) * tip.distance(tail).max(SHORTEST_ARROW))
    }

    /// The screen rectangle of a part that is no rock. It is never too small to click.
    pub fn area(self, part: Part) -> Option<Rect> {
        let mut area = self.placements.bounds(self.config, part)?;
        match part {
            Part::Boat => area.bottom -= 2.0 * self.config.boat.deck_height,
            // A prop's place is its foot.
            Part::Prop(_) => area.top += self.projection.metres(2.0 * REACH),
            Part::Pad(_) | Part::Current(_) | Part::Gate(_) | Part::Load(_) | Part::Start => {}
            _ => return None,
        }
        let shown = self.on_screen(area);
        Some(centred(shown.center(), shown.size().max(Vec2::splat(2.0 * REACH))))
    }

    pub fn on_screen(self, area: BoundingBox) -> Rect {
        bounds(area.corners().map(|corner| self.projection.at(corner)))
    }

    fn nearest_point(self, place: Point, reach: f64) -> Option<Part> {
        let ground = self.config.terrain.points.iter().flatten().enumerate();
        let rocks = self.config.rocks.iter().enumerate().flat_map(|(rock, shape)| {
            shape.points.iter().enumerate().map(move |(index, at)| (Part::RockPoint(rock, index), at))
        });
        let all = ground
            .map(|(index, at)| (Part::GroundPoint(index), at))
            .chain(rocks)
            .map(|(part, &at)| (part, Point::from(at)));
        let near = all.filter(|(_, at)| (at.x - place.x).abs() < reach && (at.y - place.y).abs() < reach);
        near.min_by(|a, b| distance(a.1, place).total_cmp(&distance(b.1, place))).map(|(part, _)| part)
    }

    fn ground_side(self, place: Point, reach: f64) -> Option<Pick> {
        let sides =
            self.config.terrain.points.as_ref()?.windows(2).map(|ends| [ends[0], ends[1]].map(Point::from));
        let mut near = sides.filter(|side| side[0].x - reach < place.x && place.x < side[1].x + reach);
        near.find_map(|side| near_side(side, place, reach)).map(Pick::GroundSide)
    }

    fn rock_side(self, rock: usize, place: Point, reach: f64) -> Option<Pick> {
        let mut sides = polygon::sides(&self.config.rocks.get(rock)?.points).enumerate();
        sides.find_map(|(after, side)| {
            Some(Pick::RockSide { rock, after, at: near_side(side, place, reach)? })
        })
    }

    fn is_water_line(self, Point { x, y }: Point, reach: f64) -> bool {
        let level = self.config.terrain.water_level;
        (y - level).abs() < reach && self.placements.ground_at(self.config, x) < level
    }
}

fn near_side(side: [Point; 2], place: Point, reach: f64) -> Option<Point> {
    Some(polygon::nearest_on_side(side, place)).filter(|&at| distance(at, place) < reach)
}

impl Editor {
    pub(super) fn geometry<'a>(&'a self, placements: &'a Placements, size: Vec2) -> MapGeometry<'a> {
        MapGeometry { config: self.config(), placements, projection: self.viewport.projection(size) }
    }

    /// The frame round a selection that can be turned, which is a rock or several things, and the knob that turns it.
    pub(super) fn turning_frame(&self, geometry: MapGeometry) -> Option<(Rect, Vec2)> {
        let can_turn = self.tool == Tool::Select
            && (self.selection.len() > 1 || matches!(self.selected(), Some(Part::Rock(_))));
        let area =
            geometry.placements.bounds_of_all(geometry.config, &self.selection).filter(|_| can_turn)?;
        let frame = inset(geometry.on_screen(area), -8.0);
        Some((frame, vec2(frame.center().x, frame.y - KNOB_HEIGHT)))
    }

    /// Finds what is at `at` on the screen. Small things take priority over the large ones that they lie on.
    pub(super) fn pick(&self, geometry: MapGeometry, at: Vec2) -> Option<Pick> {
        let (config, place, reach) =
            (geometry.config, geometry.projection.place(at), geometry.projection.metres(REACH));
        let body = |part| Pick::Handle(Handle::Body(part));
        let is_in = |part: &Part| geometry.area(*part).is_some_and(|area| area.contains(at));
        let is_near =
            |handle: &Handle| geometry.handle_at(*handle).is_some_and(|there| there.distance(at) < REACH);
        let in_rock = config.rocks.iter().rposition(|rock| polygon::contains(&rock.points, place));
        // A door is thin, and it may stand in another rock, so it is picked from close by too and comes first.
        let is_mover = |&rock: &usize| {
            let points = &config.rocks[rock].points;
            config.rocks[rock].motion.is_some()
                && (polygon::contains(points, place)
                    || geometry.rock_side(rock, place, 0.5 * reach).is_some())
        };
        // The sides of a thin rock would leave nothing of it to drag.
        let is_thin = |rock| {
            let area = geometry.placements.bounds(config, Part::Rock(rock));
            area.is_some_and(|area| geometry.on_screen(area).size().min_element() < 3.0 * REACH)
        };
        let is_in_gate = |&gate: &usize| {
            distance(config.gates[gate].centre(), place) < config.gates[gate].radius.max(reach)
        };
        let knob = self.turning_frame(geometry).filter(|(_, knob)| knob.distance(at) < REACH);
        let picks = [
            knob.map(|_| Pick::Turn),
            self.selected()
                .and_then(|part| Handle::of(part, config).into_iter().rfind(is_near))
                .map(Pick::Handle),
            Some(Part::Start).filter(is_in).map(body),
            (0..config.loads.len()).map(Part::Load).rfind(is_in).map(body),
            (0..config.props.len()).map(Part::Prop).rfind(is_in).map(body),
            geometry.nearest_point(place, reach).map(body),
            Part::stops(config).filter(|part| part.is_deck()).find(is_in).map(body),
            self.selected()
                .and_then(Part::rock)
                .filter(|&rock| self.tool == Tool::Select && !is_thin(rock))
                .and_then(|rock| geometry.rock_side(rock, place, 0.6 * reach)),
            (0..config.rocks.len()).rfind(is_mover).map(Part::Rock).map(body),
            (0..config.gates.len()).rfind(is_in_gate).map(Part::Gate).map(body),
            in_rock.map(Part::Rock).map(body),
            geometry.ground_side(place, 0.7 * reach),
            (0..config.currents.len()).map(Part::Current).rfind(is_in).map(body),
            geometry.is_water_line(place, 0.7 * reach).then(|| body(Part::Water)),
        ];
        let pick =
            picks.into_iter().flatten().find(|pick| pick.part().is_none_or(|part| self.tool.holds(part)));
        pick.filter(|_| self.corners.is_empty())
    }
}
