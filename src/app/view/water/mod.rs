//! The water in the plane of the flight.

mod lake;
mod sea;

use super::frame::{Frame, Landscape, Palette};
use crate::app::paint::Canvas;
use crate::flight::World;

/// How a world's water is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Waters {
    Dry,
    Lakes,
    /// An open sea, which reaches from the horizon to the bottom of the picture.
    Sea,
}

impl Waters {
    pub fn of(world: &World) -> Self {
        let config = world.config();
        if world.ground().iter().all(|&height| height >= config.terrain.water_level) {
            Self::Dry
        } else if Palette::of(config.look.sky).landscape == Landscape::Coast {
            Self::Sea
        } else {
            Self::Lakes
        }
    }

    pub fn draw(self, canvas: &mut Canvas, frame: &Frame) {
        match self {
            Self::Dry => {}
            Self::Lakes => lake::draw(canvas, frame),
            Self::Sea => sea::draw(canvas, frame),
        }
    }
}
