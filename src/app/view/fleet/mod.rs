//! The art of each craft. Coordinates are in percent of the craft's width and height, from midway between its feet, so
//! the art fills the collision outline at any size. The outline spans x = ±50 at the feet, and a third of that at the
//! top.

mod body;
mod booster;
pub(crate) mod cargo;
mod hauler;
mod hopper;
mod lander;
mod pen;
mod round;
mod ship;
#[cfg(test)]
mod tests;

pub(crate) use body::CraftBody;
pub(super) use body::{Spot, from_centre};
pub(crate) use cargo::{CargoTransfer, Crate};
use pen::Pen;

use crate::app::paint::Color;
use crate::config::Craft;

/// The most crates that a craft shows.
pub(super) const BAYS: usize = 4;

const CARBON: Color = Color::hex(0x2b2f45);
const SLATE: Color = Color::hex(0x4a5173);
const STEEL: Color = Color::hex(0xc9cede);
const STRIPE: Color = Color::hex(0xf2622e);

#[derive(Debug)]
pub(crate) struct Design {
    /// The craft's parts, in drawing order from back to front.
    pub parts: &'static [CraftPart],
    /// The pieces that a crash breaks the craft into. With `None`, it breaks into its `parts`.
    pub wreck: Option<&'static [CraftPart]>,
    /// The colour of the splinters in a crash.
    pub skin: Color,
    /// The right half of the convex hull from the bottom up, and the right leg. Ghosts and silhouettes use these.
    pub hull: &'static [Spot],
    pub leg: &'static [Spot],
    pub engines: Engines,
    /// The positions of the right-hand thrusters that turn the craft and that push it sideways.
    pub turning_vent: Spot,
    pub pushing_vent: Spot,
    /// The middle of each crate in the order of loading, and half a crate's width and height.
    pub bays: [Spot; BAYS],
    pub crate_reach: Spot,
    /// How far the hardest safe landing compresses the legs, as a fraction of the craft's height.
    pub travel: f32,
}

#[derive(Debug)]
pub(crate) struct Engines {
    /// The middle of each nozzle's mouth. They are all at one height.
    pub nozzles: &'static [Spot],
    /// Half the width of each flame at its root, in the craft's widths.
    pub mouth: f32,
}

/// A part of a craft, which a crash can tear off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CraftPart {
    pub draw: fn(&mut Pen),
    pub middle: Spot,
    /// The height of the part's centre when it lies on the ground, in percent of the craft's shorter side.
    pub girth: i32,
}

impl Design {
    pub fn of(craft: Craft) -> &'static Self {
        match craft {
            Craft::Booster => &booster::DESIGN,
            Craft::Lander => &lander::DESIGN,
            Craft::Hauler => &hauler::DESIGN,
            Craft::Hopper => &hopper::DESIGN,
            Craft::Ship => &ship::DESIGN,
        }
    }
}

const fn part(draw: fn(&mut Pen), middle: Spot, girth: i32) -> CraftPart {
    CraftPart { draw, middle, girth }
}
