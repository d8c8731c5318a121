//! The world of a leg, as an ordinary config. It is the same for a site on every machine.

mod builder;
mod canyon;
mod cave;
mod coast;
mod craters;
mod ground;
mod planets;
mod to_toml;

use super::craft::Craft;
use super::site::{Layout, Site};
use crate::config::{Config, ConfigError, Layer, Sky};
use builder::WorldBuilder;

impl Site {
    /// The flight to this site, for a craft with so much fuel. An error means that the shapes do not fit together.
    pub fn config(&self, craft: Craft, fuel: f64) -> Result<Config, ConfigError> {
        let mut world = WorldBuilder::new(self);
        let lay_out = match self.layout {
            Layout::OpenSea => coast::open_sea,
            Layout::Cove => coast::cove,
            Layout::SeaStack => coast::sea_stack,
            Layout::Rig => coast::rig,
            Layout::SeaCave => coast::sea_cave,
            Layout::CraterField => craters::crater_field,
            Layout::Basin => craters::basin,
            Layout::Summit => craters::summit,
            Layout::IceField => craters::ice_field,
            Layout::Gorge => canyon::gorge,
            Layout::Ledge => canyon::ledge,
            Layout::Butte => canyon::butte,
            Layout::Hoodoos => canyon::hoodoos,
            Layout::Tunnel => |world: &mut WorldBuilder| cave::tunnel(world, Sky::Europa),
            Layout::LavaTube => |world: &mut WorldBuilder| cave::tunnel(world, Sky::Moon),
            Layout::Cavern => |world: &mut WorldBuilder| cave::tunnel(world, Sky::Mars),
            Layout::Switchback => cave::switchback,
            Layout::HiddenLake => cave::hidden_lake,
            Layout::WayOut => cave::way_out,
        };
        lay_out(&mut world);
        Config::resolve([Layer::from_table("a voyage's leg", &to_toml::table(world, craft, fuel))?])
    }
}
