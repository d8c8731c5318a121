//! What part of the world the map shows.

use super::areas::Areas;
use crate::app::paint::{Vec2, vec2};
use crate::config::Constants;
use crate::editor::{Part, Placements};
use crate::geometry::{BoundingBox, Point, point};

/// The greatest zoom, in points per metre.
const CLOSEST: f64 = 30.0;
/// The farthest view, as a fraction of the zoom that fits the world.
const FARTHEST: f64 = 0.6;
/// The least spacing of the grid's lines, in points.
const GRID_POINTS: f64 = 14.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Viewport {
    /// The place in the world that is at the middle of the window.
    pub middle: Point,
    /// The scale, in points per metre.
    pub zoom: f64,
    /// Whether the player has panned or zoomed. Until then, the view keeps fitting the world to the window.
    is_moved: bool,
    /// Two opposite corners of what a view of the whole world shows, and of everything that can be edited.
    whole: [Point; 2],
    reach: [Point; 2],
}

/// Converts between metres in the world and points on the screen.
#[derive(Clone, Copy)]
pub(super) struct Projection {
    middle: Point,
    pub zoom: f64,
    centre: Vec2,
}

impl Viewport {
    pub fn projection(&self, size: Vec2) -> Projection {
        Projection { middle: self.middle, zoom: self.zoom, centre: size / 2.0 }
    }

    /// Notes how far the world and the things in it extend. Until it has been painted, only its size is known.
    pub fn measure(&mut self, config: &Constants, placements: Option<&Placements>) {
        let size = BoundingBox::of([Point::ZERO, point(config.world.width.into(), config.world.height)]);
        let whole = placements.map_or(size, |placements| placements.extent(config));
        let items = placements
            .and_then(|placements| placements.bounds_of_all(config, &Vec::from_iter(Part::items(config))));
        let ground = config
            .terrain
            .points
            .iter()
            .flat_map(|points| points.first().into_iter().chain(points.last()))
            .map(|&at| at.into());
        let ceiling = point(0.0, 2.0 * config.world.height);
        let reach = BoundingBox::of(
            [whole].into_iter().chain(items).flat_map(BoundingBox::corners).chain(ground).chain([ceiling]),
        );
        [self.whole, self.reach] = [whole, reach].map(|area| [area.corners()[0], area.corners()[2]]);
    }

    fn fitting_zoom(&self, areas: &Areas) -> f64 {
        let size = self.whole[1] - self.whole[0];
        (f64::from(areas.map.w - 16.0) / size.x)
            .min(f64::from(areas.slider().y - areas.map.y - 42.0) / size.y)
            .min(CLOSEST)
    }

    pub fn fit(&mut self, areas: &Areas) {
        self.zoom = self.fitting_zoom(areas);
        let foot = point(self.whole[0].x.midpoint(self.whole[1].x), self.whole[0].y);
        self.put(foot, vec2(areas.map.center().x, areas.slider().y - 16.0), areas.size);
        self.is_moved = false;
    }

    /// Brings a place to the middle of the map, and comes close enough to see something of `size` metres there.
    pub fn go_to(&mut self, place: Point, size: f64, areas: &Areas) {
        /// The least size at which it is shown, in points.
        const SHOWN: f64 = 14.0;
        self.zoom = self.zoom.max(SHOWN / size).min(CLOSEST);
        self.put(place, areas.map.center(), areas.size);
    }

    /// Moves the view so that `place` in the world appears at `at` on the screen.
    pub fn put(&mut self, place: Point, at: Vec2, size: Vec2) {
        let there = self.projection(size).place(at);
        self.middle = self.middle + place - there;
        self.is_moved = true;
    }

    /// Zooms about the screen position `at`.
    pub fn zoom_by(&mut self, factor: f64, at: Vec2, areas: &Areas) {
        let place = self.projection(areas.size).place(at);
        self.zoom = (self.zoom * factor).clamp(FARTHEST * self.fitting_zoom(areas), CLOSEST);
        self.put(place, at, areas.size);
    }

    /// Limits the zoom and the position, so that the player cannot lose sight of the world.
    pub fn keep_in_bounds(&mut self, areas: &Areas) {
        if !self.is_moved {
            self.fit(areas);
        }
        if !(FARTHEST * self.fitting_zoom(areas)..=CLOSEST).contains(&self.zoom) {
            self.zoom_by(1.0, areas.map.center(), areas);
        }
        let (slack, [low, high], Point { x, y }) =
            (f64::from(areas.map.h) / 2.0 / self.zoom, self.reach, self.middle);
        self.middle = point(x.clamp(low.x - slack, high.x + slack), y.clamp(low.y - slack, high.y + slack));
    }
}

impl Projection {
    pub fn at(self, place: impl Into<Point>) -> Vec2 {
        let offset = (place.into() - self.middle) * self.zoom;
        self.centre + vec2(offset.x as f32, -offset.y as f32)
    }

    pub fn place(self, at: Vec2) -> Point {
        let off = at - self.centre;
        self.middle + point(self.metres(off.x), -self.metres(off.y))
    }

    pub fn metres(self, points: f32) -> f64 {
        f64::from(points) / self.zoom
    }

    /// The shortest round length (1, 2, 5, 10, 20 and so on), in metres, that is at least `points` long on the screen.
    pub fn round_length(self, points: f64) -> f64 {
        let least = points / self.zoom;
        let power = 10f64.powf(least.log10().floor());
        let lengths = [1.0, 2.0, 5.0].map(|digit| digit * power);
        lengths.into_iter().find(|&length| length >= least).unwrap_or(10.0 * power)
    }

    /// The spacing of the grid's lines, in metres.
    pub fn grid(self) -> f64 {
        self.round_length(GRID_POINTS)
    }

    /// Rounds a coordinate to the grid while snapping, and otherwise to the precision that the mouse has at this zoom.
    pub fn round(self, metres: f64, snaps: bool) -> f64 {
        let fine = if self.zoom > 4.0 { 0.1 } else { 1.0 };
        let step = if snaps { self.grid() } else { fine };
        ((metres / step).round() * step * 10.0).round() / 10.0
    }
}
