//! A flight framed as a small still picture.

use super::FlightView;
use super::framing::around;
use crate::app::paint::{Canvas, Color, Rect, Vec2, mix, vec2};
use crate::app::view::frame::Camera;
use crate::app::view::place;
use crate::app::view::scenery::Framing;
use crate::flight::Phase;

/// In a picture of the whole world, the craft and the decks are drawn at least this large, in points.
const MIN_CRAFT: f32 = 15.0;
const MIN_DECK: f32 = 9.0;
/// The fraction of the picture's height that lies below the lowest surface.
const BELOW_FLOOR: f32 = 0.1;

impl FlightView {
    /// Closes right in on the rocket and what is under it, for a small still picture.
    pub fn frame_for_thumbnail(&mut self, size: Vec2) {
        let (at, reach) = (self.craft.body.at, 0.4 * self.craft.body.size.y);
        let toward_deck = if self.craft.pose.phase == Phase::Boost {
            0.0
        } else {
            0.5 * (self.target_deck().x as f32 - at.x)
        };
        let top = mix(self.scenery.water(at.x), at.y + reach, 0.86);
        let (subjects, max_zoom) = match self.scenery.camera_travels() {
            true => (around(at - vec2(0.0, reach), Vec2::splat(reach)), 0.3),
            false => (Rect::new(at.x + toward_deck - reach, top - reach, 2.0 * reach, reach), 0.45),
        };
        self.scenery.shake = 0.0;
        let framing = Framing::of(subjects, max_zoom / self.craft.body.size.y, Framing::ALL_OPEN);
        self.scenery.aim_camera(framing, size, f32::INFINITY);
    }

    /// Frames the world's whole width, zooming out further if the craft or a deck would be above the picture.
    pub fn frame_whole_world(&mut self, size: Vec2) {
        let world = &self.scenery.world;
        let config = world.config();
        let (width, water) = (config.world.width as f32, config.terrain.water_level as f32);
        let floor = world.ground().iter().fold(f32::MAX, |lowest, &y| lowest.min(y as f32)).max(water);
        let decks = world.decks().map(|deck| world.deck(deck, self.scenery.clock).y as f32);
        let top = decks.fold(self.craft.body.at.y.min(floor + 0.6 * width), f32::max);
        let zoom = (size.x / width).min((1.0 - 2.2 * BELOW_FLOOR) * size.y / (top - floor).max(1.0));
        let floor_at = (1.0 - BELOW_FLOOR) * size.y;
        let waterline = floor_at + (floor - water) * zoom;
        let camera = Camera {
            size,
            zoom,
            closeness: 0.0,
            slide: 0.0,
            rise: 0.0,
            waterline,
            horizon: (0.68 * size.y).min(waterline - 0.07 * size.y),
            anchor: vec2(width / 2.0, floor),
            anchor_at: vec2(size.x / 2.0, floor_at),
        };
        let body = &mut self.craft.body;
        let growth = (MIN_CRAFT / (zoom * body.span())).max(1.0);
        body.at.y =
            (body.at.y + (growth - 1.0) * body.size.y / 2.0).min(camera.place(Vec2::splat(MIN_CRAFT)).y);
        body.size *= growth;
        (self.scenery.fixed_camera, self.scenery.lamp) = (Some(camera), None);
    }

    /// Draws the thumbnail. In a picture of the whole world, each landing deck is marked by a light.
    pub fn draw_thumbnail(&self, canvas: &mut Canvas) {
        self.draw(canvas, &[]);
        let (Some(camera), world) = (self.scenery.fixed_camera, &self.scenery.world) else { return };
        for deck in world.landing_decks() {
            let deck = world.deck(deck, self.scenery.clock);
            let at = camera.at(place(deck.x, deck.y));
            let reach = vec2((deck.length as f32 * camera.zoom).max(MIN_DECK) / 2.0, 0.0);
            canvas.blur(at, reach + 9.0, Color::SAFE.light(0.3));
            canvas.line(at - reach, at + reach, 1.6, Color::SAFE);
        }
    }
}
