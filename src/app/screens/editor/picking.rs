//! Finds what is under the pointer.

use super::Editor;
use super::viewport::Projection;
use crate::app::paint::{Rect, Vec2, bounds, vec2};
use crate::config::Constants;
use crate::editor::{Handle, Part, Placements};
use crate::flight::DeckId;
use crate::geometry::{Point, distance, polygon};

/// How near the pointer must be to a thing to pick it, in points.
const REACH: f32 = 9.0;
/// The least length at which an arrow is drawn, in points, so that its tip and its tail can be grabbed separately.
const SHORTEST_ARROW: f32 = 34.0;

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
}

impl Pick {
    pub fn part(self) -> Part {
        match self {
            Self::Handle(handle) => handle.part(),
            Self::GroundSide(_) => Part::Ground,
            Self::RockSide { rock, .. } => Part::Rock(rock),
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

    pub fn decks(self) -> impl Iterator<Item = DeckId> {
        (0..self.config.pads.len()).map(DeckId::Pad).chain(self.config.has_boat().then_some(DeckId::Boat))
    }

    /// The screen rectangle of a deck, a current or the rocket.
    pub fn area(self, part: Part) -> Option<Rect> {
        let middle = self.handle_at(Handle::Body(part))?;
        let (config, zoom) = (self.config, self.projection.zoom);
        let (size, least) = match part {
            Part::Pad(index) => ([config.pads[index].width, 0.0], 2.0 * REACH),
            Part::Boat => ([config.boat.length, 2.0 * config.boat.deck_height], 2.0 * REACH),
            Part::Current(index) => ([config.currents[index].width, config.currents[index].height], 0.0),
            Part::Start => ([config.rocket.width, config.rocket.height], 2.0 * REACH),
            _ => return None,
        };
        let reach = vec2((size[0] * zoom) as f32, (size[1] * zoom) as f32).max(Vec2::splat(least)) / 2.0;
        Some(bounds([middle - reach, middle + reach]))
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

    /// Finds what is at `at` on the screen. Small things take priority over the large ones that they lie on.
    pub(super) fn pick(&self, geometry: MapGeometry, at: Vec2) -> Option<Pick> {
        let (config, place, reach) =
            (geometry.config, geometry.projection.place(at), geometry.projection.metres(REACH));
        let body = |part| Pick::Handle(Handle::Body(part));
        let is_in = |part: &Part| geometry.area(*part).is_some_and(|area| area.contains(at));
        let is_near =
            |handle: &Handle| geometry.handle_at(*handle).is_some_and(|there| there.distance(at) < REACH);
        let in_rock = config.rocks.iter().rposition(|rock| polygon::contains(&rock.points, place));
        let picks = [
            self.selected
                .and_then(|part| Handle::of(part, config).into_iter().rfind(is_near))
                .map(Pick::Handle),
            Some(Part::Start).filter(is_in).map(body),
            geometry.nearest_point(place, reach).map(body),
            geometry.decks().map(Part::of_deck).find(is_in).map(body),
            self.selected.and_then(Part::rock).and_then(|rock| geometry.rock_side(rock, place, 0.6 * reach)),
            in_rock.map(Part::Rock).map(body),
            geometry.ground_side(place, 0.7 * reach),
            (0..config.currents.len()).map(Part::Current).rfind(is_in).map(body),
            geometry.is_water_line(place, 0.7 * reach).then(|| body(Part::Water)),
        ];
        let pick = picks.into_iter().flatten().find(|pick| self.tool.holds(pick.part()));
        pick.filter(|_| self.corners.is_empty())
    }
}
