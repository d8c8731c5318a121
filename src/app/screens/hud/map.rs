//! A small map of the whole world, for when the picture shows only a part of it.

use super::{CORNER_MARGIN, PANEL_OPACITY};
use crate::app::paint::{Color, Rect, Vec2, bounds, ease, gap_between, vec2};
use crate::app::ui::{Ui, inset};
use crate::app::view::{FlightView, place, place_of};
use crate::flight::World;
use crate::geometry::polygon;

/// The map's width in points. It has one column for each point.
const COLUMNS: usize = 160;
/// The least and the greatest height of the map, in points. Between these, the map has the world's proportions.
const HEIGHTS: [f32; 2] = [48.0, 90.0];
const PADDING: f32 = 7.0;
/// The map begins to fade when the target is this near it, in points.
const GIVES_WAY: f32 = 50.0;
const ROCK: Color = Color::hex(0x59628f);
const WATER: Color = Color::hex(0x2f7fc4);

pub(crate) struct Map {
    /// The part of the world that the map shows, in metres. `y` is its bottom edge.
    extent: Rect,
    bars: Vec<SolidSpan>,
}

/// A filled stretch of one column.
#[derive(Debug, PartialEq)]
struct SolidSpan {
    column: usize,
    /// The heights of the span's ends, in metres.
    bottom: f32,
    top: f32,
    color: Color,
}

impl Map {
    pub fn new(world: &World) -> Self {
        let (config, ground) = (world.config(), world.ground());
        let water = config.terrain.water_level as f32;
        let lowest = ground.iter().copied().fold(f64::INFINITY, f64::min) as f32;
        let rock_tops = config.rocks.iter().flat_map(|rock| &rock.points).map(|point| point[1]);
        let tops = rock_tops.chain(world.pads().iter().map(|pad| pad.y)).chain(ground.iter().copied());
        let top = tops.fold(config.world.height, f64::max) as f32;
        let bottom = lowest.max(water) - 0.08 * (top - lowest.max(water)).max(1.0);

        let mut bars = Vec::new();
        for column in 0..COLUMNS {
            let x = (column as f64 + 0.5) / COLUMNS as f64 * ground.len() as f64;
            let height = (ground[x as usize] as f32).max(bottom);
            let mut add = |bottom: f32, top: f32, color| {
                bars.extend((top > bottom).then_some(SolidSpan { column, bottom, top, color }))
            };
            add(bottom, height, ROCK);
            add(height, water, WATER);
            for rock in config.still_rocks() {
                crossings(&rock.points, x)
                    .chunks_exact(2)
                    .for_each(|pair| add(pair[0].max(height), pair[1], ROCK));
            }
        }
        Self { extent: Rect::new(0.0, bottom, ground.len() as f32, (top - bottom).max(1.0)), bars }
    }

    pub fn draw(&self, ui: &mut Ui, view: &FlightView) {
        let camera = view.camera(ui.size);
        if !view.scenery.camera_travels() || ui.size.x / camera.zoom > 0.8 * self.extent.w {
            return;
        }
        let height = (COLUMNS as f32 * self.extent.h / self.extent.w).clamp(HEIGHTS[0], HEIGHTS[1]).round();
        let size = vec2(COLUMNS as f32, height) + 2.0 * PADDING;
        let corner = (ui.size - size - vec2(CORNER_MARGIN, 68.0)).round();
        let home = Rect::new(corner.x, corner.y, size.x, size.y);
        // The map gives way to the target, which often comes into view in this corner.
        let deck = view.target_deck();
        let target = bounds([-0.5, 0.5].map(|side| camera.at(place(deck.x + side * deck.length, deck.y))));
        ui.faded(ease(0.0, GIVES_WAY, gap_between(home, target)), |ui| {
            ui.pin(home, |ui| {
                ui.panel(home, PANEL_OPACITY);
                self.draw_world(ui, view, inset(home, PADDING));
            })
        });
    }

    fn draw_world(&self, ui: &mut Ui, view: &FlightView, area: Rect) {
        let at = |place: Vec2| {
            let fraction = ((place - self.extent.point()) / self.extent.size()).clamp(Vec2::ZERO, Vec2::ONE);
            area.point() + vec2(fraction.x, 1.0 - fraction.y) * area.size()
        };
        for bar in &self.bars {
            let [top, bottom] = [bar.top, bar.bottom].map(|y| at(vec2(0.0, y)).y);
            ui.rectangle(Rect::new(area.x + bar.column as f32, top, 1.0, bottom - top), bar.color);
        }
        let (camera, world, pose) = (view.camera(ui.size), &view.scenery.world, &view.craft.pose);
        let [near, far] = [Vec2::ZERO, ui.size].map(|corner| at(camera.place(corner)));
        ui.path(&[near, vec2(far.x, near.y), far, vec2(near.x, far.y), near], 1.0, Color::TEXT.fade(0.3));

        for (rock, placement) in world.movers(view.scenery.clock).filter(|(mover, _)| mover.pad.is_none()) {
            let corners =
                rock.outline.iter().step_by(rock.outline.len().div_ceil(24)).chain(rock.outline.first());
            let outline: Vec<_> = corners.map(|&corner| at(place_of(placement.apply(corner)))).collect();
            ui.path(&outline, 1.2, Color::ATTENTION.fade(0.8));
        }
        for &stop in
            world.route()[pose.stops_made.min(world.route().len())..].iter().filter(|stop| !stop.is_deck())
        {
            let centre = world.deck(stop, view.scenery.clock);
            ui.ring(
                at(place(centre.x, centre.y)),
                Vec2::splat(3.0),
                1.3,
                Color::SAFE.fade(if stop == pose.target { 1.0 } else { 0.35 }),
            );
        }
        let way: Vec<_> = view.detour.iter().map(|&place| at(place)).collect();
        if way.len() > 2 {
            ui.path(&way, 1.2, Color::SAFE.fade(0.7));
        }

        for id in world.decks() {
            let deck = world.deck(id, view.scenery.clock);
            let middle = at(place(deck.x, deck.y));
            let reach = vec2((0.5 * deck.length as f32 / self.extent.w * area.w).max(2.5), 0.0);
            let color = if id == pose.target { Color::SAFE } else { Color::TEXT };
            ui.line(middle - reach, middle + reach, 2.0, color);
            if id == pose.target {
                ui.pointer(middle - vec2(0.0, 7.0), Vec2::Y, 4.5, Color::SAFE);
            }
        }
        let craft = at(place(pose.rocket.x, pose.rocket.y));
        ui.disc(craft, 4.2, Color::PANEL);
        ui.disc(craft, 2.8, Color::ATTENTION);
    }
}

/// The heights at which a polygon's sides cross `x`, lowest first.
fn crossings(points: &[[f64; 2]], x: f64) -> Vec<f32> {
    let mut heights: Vec<_> = polygon::heights_at(points, x).map(|height| height as f32).collect();
    heights.sort_by(f32::total_cmp);
    heights
}
