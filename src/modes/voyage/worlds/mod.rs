//! Generates the world of a leg as an ordinary config. A site gives the same world on every machine.

mod builder;
mod canyon;
mod cave;
mod coast;
mod craters;
mod ground;
mod to_toml;

use super::craft::CraftState;
use super::site::{Site, SiteLayout};
use crate::config::{Config, ConfigError, Layer, Sky};
use builder::WorldBuilder;

impl Site {
    /// The config of the flight to this site. An error means that the generated shapes do
    /// not fit together.
    pub fn config(&self, craft: CraftState) -> Result<Config, ConfigError> {
        let mut world = WorldBuilder::new(self);
        let lay_out = match self.layout {
            SiteLayout::OpenSea => coast::open_sea,
            SiteLayout::Cove => coast::cove,
            SiteLayout::SeaStack => coast::sea_stack,
            SiteLayout::Rig => coast::rig,
            SiteLayout::SeaCave => coast::sea_cave,
            SiteLayout::CraterField => craters::crater_field,
            SiteLayout::Basin => craters::basin,
            SiteLayout::Summit => craters::summit,
            SiteLayout::IceField => craters::ice_field,
            SiteLayout::Gorge => canyon::gorge,
            SiteLayout::Ledge => canyon::ledge,
            SiteLayout::Butte => canyon::butte,
            SiteLayout::Hoodoos => canyon::hoodoos,
            SiteLayout::Tunnel => |world: &mut WorldBuilder| cave::tunnel(world, Sky::Europa),
            SiteLayout::LavaTube => |world: &mut WorldBuilder| cave::tunnel(world, Sky::Moon),
            SiteLayout::Cavern => |world: &mut WorldBuilder| cave::tunnel(world, Sky::Mars),
            SiteLayout::Switchback => cave::switchback,
            SiteLayout::HiddenLake => cave::hidden_lake,
            SiteLayout::WayOut => cave::way_out,
        };
        lay_out(&mut world);
        world.add_fuel_can(craft.upgrades);
        Config::resolve([Layer::from_table("a voyage's leg", &to_toml::table(world, craft))?])
    }
}
