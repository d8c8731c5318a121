//! Everything in a flight but the rocket. A pilot cannot change it, so it is a function of time alone.

use super::boat::{Boat, BoatCourse, farthest_berth};
use super::boost::Boost;
use super::rocket::Rocket;
use super::sea::Sea;
use super::terrain::Terrain;
use crate::config::{Config, Span, Steering};
use crate::physics::wrap_degrees;
use crate::random::{Noise, Random, Stream};

/// About how long a gust lasts, s.
const GUST_S: f64 = 2.6;

/// The terrain, sea, boat and wind of one config and seed. Its times are seconds from lift-off.
#[derive(Clone, Debug)]
pub struct World {
    config: Config,
    seed: u64,
    pub(crate) terrain: Terrain,
    pub(crate) sea: Sea,
    pub(crate) course: BoatCourse,
    gusts: Noise,
    pub(super) boost: Option<Boost>,
    /// The rocket as the landing phase begins.
    pub(super) start: Rocket,
    /// No wave and no part of the deck is ever above this, m.
    pub(crate) sea_ceiling: f64,
}

/// What is on top in a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Material {
    /// The sea.
    Water,
    /// Land, or a sea bed that a trough has laid bare.
    Ground,
    /// The boat.
    Deck,
}

/// The top of a column.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Surface {
    pub height: f64,
    pub material: Material,
}

impl World {
    pub(crate) fn new(config: &Config, seed: u64) -> Self {
        let terrain = Terrain::new(config, seed);
        let sea = Sea::new(config, seed);
        let deck_top = config.boat.deck_height + sea.deck_reach(config.boat.length);
        let sea_ceiling = config.terrain.water_level + sea.reach.max(deck_top);
        let boost = config.has_boost().then(|| Boost::plan(config, seed, &terrain, sea_ceiling));
        let start = match &boost {
            Some(boost) => boost.rocket(config, boost.ticks),
            None => given_start(config, &terrain, sea_ceiling),
        };
        let heading = if start.vx == 0.0 { 0.0 } else { start.vx.signum() };
        let course = BoatCourse::new(config, seed, start.x, heading);
        let gusts = Noise::new(&mut Random::new(seed, Stream::Gusts));
        Self { config: config.clone(), seed, terrain, sea, course, gusts, boost, start, sea_ceiling }
    }

    /// The constants it was made from.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The seed it was made from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The ground's height in each column, m.
    pub fn ground(&self) -> &[f64] {
        self.terrain.heights()
    }

    /// The height of the sea's surface at `x`, m.
    pub fn water(&self, x: f64, time: f64) -> f64 {
        self.sea.height(x, time)
    }

    /// The boat.
    pub fn boat(&self, time: f64) -> Boat {
        let motion = self.course.at(time);
        Boat::afloat(&self.config, motion, self.sea.buoyancy(motion.x, motion.vx, time))
    }

    /// The wind with its gusts, m/s; positive blows to the right.
    pub fn wind(&self, time: f64) -> f64 {
        let wind = &self.config.wind;
        if wind.gusts == 0.0 {
            return wind.speed;
        }
        wind.speed + wind.gusts * self.gusts.rugged(time / GUST_S, 2)
    }

    /// From the left edge to the right edge.
    pub(crate) fn span(&self) -> Span {
        Span { left: 0.0, right: f64::from(self.config.world.width) }
    }

    /// The deck where the boat is, else the higher of ground and water, taken at the column's middle.
    pub(crate) fn surface(&self, column: usize, boat: &Boat, time: f64) -> Surface {
        let x = column as f64 + 0.5;
        if boat.deck().distance_to(x) == 0.0 {
            return Surface { height: boat.deck_y(x), material: Material::Deck };
        }
        let ground = self.ground()[column];
        if ground < self.config.terrain.water_level {
            let water = self.water(x, time);
            if water > ground {
                return Surface { height: water, material: Material::Water };
            }
        }
        Surface { height: ground, material: Material::Ground }
    }
}

/// The `[start]` keys, with mid-air and at rest for those that are left out.
fn given_start(config: &Config, terrain: &Terrain, sea_ceiling: f64) -> Rocket {
    let (start, size) = (&config.start, &config.rocket);
    let x = start.x.unwrap_or_else(|| middle_near_water(config));
    let swing = size.height + size.width;
    let clear_y = terrain.top(Span::around(x, swing)).max(sea_ceiling) + 2.0 * swing;
    Rocket {
        x,
        y: start.y.unwrap_or((0.75 * config.world.height).max(clear_y)),
        vx: start.vx.unwrap_or(0.0),
        vy: start.vy.unwrap_or(0.0),
        tilt: start.tilt.filter(|_| size.steering == Steering::Tilt).map_or(0.0, wrap_degrees),
        ..Rocket::fuelled(config)
    }
}

/// The middle of the world, unless that is too far from any water in which the seed could put the boat.
fn middle_near_water(config: &Config) -> f64 {
    let middle = f64::from(config.world.width) / 2.0;
    match config.nearest_room(middle, config.boat.length) {
        Some(room) if config.boat.x.is_none() => room.inset(-farthest_berth(config)).nearest_to(middle),
        _ => middle,
    }
}
