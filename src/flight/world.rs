//! Everything in a flight but the rocket. It is a function of time alone. When a flight sets off a door or another
//! mover, the flight takes a copy of its world in which that mover has a starting time.
//!
//! Only the rules see a world's parts. Everything else asks [`World::obstacles`] what is in the way, and
//! [`World::deck`] where to land.

mod decks;
mod distance_field;
mod distance_map;
mod edges;
mod load_home;
mod obstacles;
mod start;
mod surface;

use std::ops::Range;
use std::sync::Arc;

pub(super) use decks::FOOT_GAP_M;
pub(crate) use distance_map::{DistanceMap, Surroundings};
pub(super) use edges::Edge;
pub(crate) use obstacles::{Direction, Layers, Obstacles, When};
pub use surface::Material;

use super::boat::BoatCourse;
use super::mover::{Mover, MoverStarts, Placement};
use super::phase::Boost;
use super::sea::Sea;
use super::solids::Solids;
use super::{Airflow, DeckId, Pad, Rocket, Terrain, seconds};
use crate::config::{Config, Motion};
use crate::geometry::{BitSet, BoundingBox, BoxIndex, Point, Span, point};
use crate::random::{Noise, Random, Stream};
use load_home::LoadHome;
use start::{StartFinder, middle_near_water};

/// About how long a gust lasts, in seconds.
const GUST_S: f64 = 2.6;

/// The terrain, sea, decks, rocks and air of one config and seed. Its times are seconds from lift-off.
#[derive(Clone, Debug)]
pub struct World {
    config: Config,
    seed: u64,
    pub(super) terrain: Terrain,
    pub(super) solids: Solids,
    pub(super) sea: Sea,
    pub(super) course: BoatCourse,
    gusts: Noise,
    route: Arc<[DeckId]>,
    /// Finds the gates near a place. It is `None` if there are no gates.
    pub(super) gates: Option<Arc<BoxIndex<4>>>,
    /// The gates that the route names.
    pub(super) route_gates: BitSet<4>,
    pub(super) loads: Arc<[LoadHome]>,
    start_deck: Option<DeckId>,
    pub(super) boost: Option<Boost>,
    /// The rocket as the landing phase begins.
    pub(super) start: Rocket,
    /// An upper bound on the height of the waves and the boat at any time, in metres.
    pub(super) sea_ceiling: f64,
}

impl World {
    pub(crate) fn new(config: &Config, seed: u64) -> Self {
        let terrain = Terrain::new(config, seed);
        let mut solids = Solids::new(config, &terrain);
        let sea = Sea::new(config, seed);
        let deck_top = config.boat.deck_height + sea.deck_reach(config.boat.length);
        let afloat = if config.has_boat() { sea.reach.max(deck_top) } else { sea.reach };
        let sea_ceiling = config.terrain.water_level + afloat;
        let named = |name: &String| DeckId::named(name, config);
        let route: Arc<[DeckId]> = config.landing.route.iter().filter_map(named).collect();
        let mut route_gates = BitSet::EMPTY;
        for &stop in route.iter() {
            if let DeckId::Gate(index) = stop {
                route_gates.insert(index);
            }
        }
        let start_deck = config.start.on.as_ref().and_then(named);
        let boost = config.has_boost().then(|| Boost::plan(config, seed, &terrain, &solids, sea_ceiling));
        solids.trigger(None, seconds(boost.as_ref().map_or(0, |boost| boost.ticks)));
        let start = match &boost {
            Some(boost) => boost.rocket(config, boost.ticks),
            // Only x is set here. The rocket is stood on its deck below, once the boat's course is known.
            None if let Some(deck) = start_deck => {
                let x = if let DeckId::Pad(index) = deck {
                    solids.pads[index].x
                } else {
                    middle_near_water(config)
                };
                Rocket { x, ..Rocket::fuelled(config) }
            }
            None => {
                StartFinder { config, terrain: &terrain, solids: &solids, sea_ceiling }.start_in_mid_air(seed)
            }
        };
        let heading = if start.vx == 0.0 { 0.0 } else { start.vx.signum() };
        let course = BoatCourse::new(config, seed, start.x, heading);
        let gusts = Noise::new(&mut Random::new(seed, Stream::Gusts));
        let gates: Vec<_> =
            config.gates.iter().map(|gate| BoundingBox::of([gate.centre()]).grown(gate.radius)).collect();
        let mut world = Self {
            route_gates,
            gates: (!gates.is_empty()).then(|| Arc::new(BoxIndex::new(&gates))),
            loads: config.loads.iter().map(|load| LoadHome::new(load, config, &terrain, &solids)).collect(),
            config: config.clone(),
            seed,
            terrain,
            solids,
            sea,
            course,
            gusts,
            route,
            start_deck,
            boost,
            start,
            sea_ceiling,
        };
        if let Some(deck) = start_deck {
            world.start = world.stand(start, deck, 0.0, 0.0);
        }
        world
    }

    /// The config that the world was made from.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The seed that the world was made from.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The ground's height in each column, in metres.
    pub fn ground(&self) -> &[f64] {
        self.terrain.heights()
    }

    /// The height of the sea's surface at `x`, in metres.
    pub fn water(&self, x: f64, time: f64) -> f64 {
        self.sea.height(x, time)
    }

    /// The world's pads, in the config's order.
    pub fn pads(&self) -> &[Pad] {
        &self.solids.pads
    }

    pub(crate) fn all_movers(&self) -> &[Mover] {
        self.solids.movers()
    }

    /// Whether any rock or pad moves just once, as a door does.
    pub(crate) fn has_doors(&self) -> bool {
        self.all_movers().iter().any(|mover| matches!(mover.motion, Motion::Once { .. }))
    }

    /// Each rock and pad that moves, with where it is at a given time.
    pub(crate) fn movers(&self, time: f64) -> impl Iterator<Item = (&Mover, Placement)> {
        self.solids
            .movers()
            .iter()
            .enumerate()
            .map(move |(index, mover)| (mover, self.solids.placement(index, time)))
    }

    /// The corners of each rock at a given time, in metres: first those that stand still, and then those that move.
    pub fn rocks(&self, time: f64) -> impl Iterator<Item = Vec<[f64; 2]>> {
        let moving = self.movers(time).filter(|(mover, _)| mover.pad.is_none());
        let moved = moving
            .map(|(rock, placement)| rock.outline.iter().map(|&at| placement.apply(at).into()).collect());
        self.config.still_rocks().map(|rock| rock.points.clone()).chain(moved)
    }

    /// The greatest speed of any rock or pad, in m/s.
    #[inline]
    pub(crate) fn fastest_mover(&self) -> f64 {
        self.solids.top_speed
    }

    pub(crate) fn mover_starts(&self) -> &MoverStarts {
        &self.solids.starts
    }

    /// Makes this copy of a world agree with a flight about which movers have been set off, and when.
    pub(crate) fn set_mover_starts(&mut self, starts: &MoverStarts) {
        self.solids.starts = *starts;
    }

    /// Whether any mover has yet to be set off by this gate, deck or load.
    pub(crate) fn waits_for(&self, trigger: DeckId) -> bool {
        self.solids.waiting_for(Some(trigger)).next().is_some()
    }

    /// Starts the movers that wait for this gate, deck or load.
    pub(crate) fn trigger(&mut self, trigger: DeckId, time: f64) {
        self.solids.trigger(Some(trigger), time);
    }

    /// Whether the world has a boat. It does unless `boat.present` is false.
    pub fn has_boat(&self) -> bool {
        self.config.has_boat()
    }

    /// Whether a flight begins with a boost from the coast.
    pub(crate) fn has_boost(&self) -> bool {
        self.boost.is_some()
    }

    /// The stops to make, in order. The list is empty if any deck will do.
    pub fn route(&self) -> &[DeckId] {
        &self.route
    }

    /// The level ground that the boost starts from, if there is any.
    pub(crate) fn launch_site(&self) -> Option<Span> {
        self.terrain.launch_site()
    }

    /// The deck that `start.on` names.
    pub(crate) fn start_deck(&self) -> Option<DeckId> {
        self.start_deck
    }

    /// The columns that a span overlaps.
    pub(crate) fn columns(&self, span: Span) -> Range<usize> {
        self.terrain.columns(span)
    }

    /// Whether a flight can touch down and then fly on.
    pub(crate) fn has_stops(&self) -> bool {
        !self.route.is_empty() || self.start_deck.is_some()
    }

    /// The wind with its gusts, in m/s. Positive blows to the right.
    #[inline]
    pub fn wind(&self, time: f64) -> f64 {
        let wind = &self.config.wind;
        if wind.gusts == 0.0 {
            return wind.speed;
        }
        wind.speed + wind.gusts * self.gusts.fractal(time / GUST_S, 2)
    }

    /// The air's velocity at a place, from the wind and the currents, in m/s to the right and up.
    pub fn air(&self, x: f64, y: f64, time: f64) -> [f64; 2] {
        let air = self.air_at(point(x, y), time);
        [air.vx, air.vy]
    }

    #[inline(always)]
    pub(crate) fn air_at(&self, at: Point, time: f64) -> Airflow {
        self.air_in_wind(at, time, self.wind(time))
    }

    /// The air at a place if the wind were this many m/s.
    #[inline(always)]
    pub(crate) fn air_in_wind(&self, at: Point, time: f64, wind: f64) -> Airflow {
        Airflow::of_wind(&self.config, wind).with_currents(&self.config.currents, at, time)
    }

    /// The span from the world's left edge to its right edge.
    pub(crate) fn span(&self) -> Span {
        self.config.span()
    }
}
