//! Draws the rocks that move, each as a machine or as loose stone, with the signs that say what it will do.

use super::machine::{Machine, STEEL};
use super::shape::{Placed, Shape};
use super::{INK, boulder, chevron, craft_size, draw_key, is_loose, key_color};
use crate::app::paint::{Canvas, Color, ease, vec2};
use crate::app::view::frame::Frame;
use crate::app::view::land::{Block, Lighting};
use crate::app::view::place_of;
use crate::config::{Motion, RockConfig, RockMaterial};
use crate::flight::{Mover, World};

/// Each moving rock's shape and its looks. They are worked out once for a world.
pub(in crate::app::view) struct MovingRocks(Vec<(Shape, RockLook)>);

enum RockLook {
    Machine(Machine),
    Boulder(Block),
}

impl MovingRocks {
    pub fn of(world: &World) -> Self {
        let config = world.config();
        let look = |(rock, mover): (&RockConfig, &Mover)| {
            let shape = Shape::new(mover, craft_size(world));
            let look =
                match rock.material.map_or(!is_loose(mover), |material| material == RockMaterial::Steel) {
                    true => RockLook::Machine(Machine::new(mover, &shape, world)),
                    false => RockLook::Boulder(Block::new(rock, config)),
                };
            (shape, look)
        };
        let rocks = config.rocks.iter().filter(|rock| rock.motion.is_some());
        Self(rocks.zip(world.all_movers()).map(look).collect())
    }

    /// Draws the loose rocks. The land goes over them, so that what is buried is hidden.
    pub fn draw_boulders(&self, canvas: &mut Canvas, frame: &Frame, lighting: &Lighting) {
        for (shape, look, mover, placed) in self.placed(frame) {
            if let RockLook::Boulder(block) = look
                && is_in_view(mover, placed)
            {
                block.draw(canvas, frame, lighting, |at| placed.in_the_world(at));
                boulder::draw_warnings(canvas, shape, mover, placed);
                draw_signs(canvas, shape, mover, placed);
            }
        }
    }

    /// Draws the machines, which go over the land.
    pub fn draw_machines(&self, canvas: &mut Canvas, frame: &Frame) {
        for (shape, look, mover, placed) in self.placed(frame) {
            let RockLook::Machine(machine) = look else { continue };
            machine.piston.iter().for_each(|piston| piston.draw(canvas, frame, placed.placement.offset));
            if is_in_view(mover, placed) {
                machine.draw(canvas, shape, placed);
                draw_signs(canvas, shape, mover, placed);
            }
        }
    }

    fn placed<'a>(
        &'a self,
        frame: &'a Frame,
    ) -> impl Iterator<Item = (&'a Shape, &'a RockLook, &'a Mover, Placed<'a>)> {
        let rocks = self.0.iter().zip(frame.world.movers(frame.clock));
        rocks
            .map(move |((shape, look), (mover, placement))| (shape, look, mover, Placed { frame, placement }))
    }
}

fn is_in_view(mover: &Mover, placed: Placed) -> bool {
    let [low, _, high, _] = mover.home.corners().map(|corner| placed.shown(place_of(corner)));
    placed.frame.camera.sees(low.midpoint(high), low.distance(high) / 2.0 + 8.0)
}

/// Draws the axle of a rock that turns, or the arrows of one that slides, and the lock of a door that waits.
fn draw_signs(canvas: &mut Canvas, shape: &Shape, mover: &Mover, placed: Placed) {
    let (Placed { frame, placement }, heart) = (placed, placed.shown(shape.heart));
    let size = (0.62 * shape.room).min(0.5 * craft_size(frame.world)) * frame.camera.zoom;
    let by = match mover.motion {
        Motion::Spin { about, .. } => {
            let axle = frame.camera.at(place_of(about.into()));
            for (radius, color) in
                [(1.25, INK), (1.1, frame.palette.white()), (0.85, STEEL.shade(0.5)), (0.4, Color::UNSAFE)]
            {
                canvas.disc(axle, radius * size, color);
            }
            return;
        }
        Motion::ToAndFro { by, .. } | Motion::Once { by, .. } => place_of(by.into()),
    };
    let (velocity, flip) = (place_of(placement.velocity), vec2(1.0, -1.0));
    let pace = velocity.length() / (mover.top_speed as f32).max(1e-6);
    if let Some(color) = mover
        .trigger
        .and_then(|trigger| key_color(frame.world, trigger))
        .filter(|_| pace == 0.0 && !is_loose(mover))
    {
        return draw_key(canvas, heart, size, color, f32::from(placement.offset.length() == 0.0).max(0.3));
    }
    let way = velocity.try_normalize().unwrap_or(by.normalize_or_zero()) * flip;
    for step in [-1.0, 0.0, 1.0] {
        let chase = 0.65 + 0.35 * (9.0 * frame.time - 1.6 * step).sin();
        chevron(
            canvas,
            heart + way * step * 1.15 * size,
            way,
            0.7 * size,
            Color::WHITE,
            chase * ease(0.0, 0.25, pace),
        );
    }
}
