//! The art of each craft. It is laid out in hundredths of the craft's width and height from between its feet,
//! so it fills the rules' outline at any size: 50 either side at the feet, and a third of that at the top.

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
pub(super) use body::{Spot, fractions};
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
    /// From back to front.
    pub parts: &'static [CraftPart],
    /// What a crash breaks it into, if not its parts.
    pub wreck: Option<&'static [CraftPart]>,
    /// The colour of its splinters.
    pub skin: Color,
    /// The right half of its convex hull from the bottom up, and its right leg, for its ghost.
    pub hull: &'static [Spot],
    pub leg: &'static [Spot],
    pub engines: Engines,
    /// The right-hand thrusters that turn it, and that push it sideways.
    pub turning_vent: Spot,
    pub pushing_vent: Spot,
    /// The middle of each crate in the order of loading, and half a crate's width and height.
    pub bays: [Spot; BAYS],
    pub crate_reach: Spot,
    /// How far the hardest safe landing sinks it on its legs, in its own heights.
    pub travel: f32,
}

#[derive(Debug)]
pub(crate) struct Engines {
    /// The middle of each nozzle's mouth. They are all at one height.
    pub nozzles: &'static [Spot],
    /// Half the width of each flame at its root, in the craft's widths.
    pub mouth: f32,
}

/// Something that a crash can tear off.
#[derive(Clone, Copy, Debug)]
pub(crate) struct CraftPart {
    pub draw: fn(&mut Pen),
    pub middle: Spot,
    /// How high its middle is when it lies on the ground, in hundredths of the craft's lesser side.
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
