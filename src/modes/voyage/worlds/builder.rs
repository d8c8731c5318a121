//! A world that is being laid out. It is built from left to right, and may be mirrored when it becomes a config.

use super::ground::{Ground, spike};
use crate::config::{Sky, Vessel};
use crate::geometry::{BoundingBox, Point, point};
use crate::modes::voyage::craft::{Upgrade, Upgrades};
use crate::modes::voyage::site::{Hazard, Site};
use crate::physics::lerp;
use crate::random::{Random, Stream};

/// The x coordinate of the middle of the pad that a leg starts from, in metres.
pub(super) const HOME_X: f64 = 70.0;
const HOME_WIDTH_M: f64 = 24.0;
/// The mean distance between a rock's corners, in metres.
const CORNER_SPACING_M: f64 = 9.0;
/// The radius of a fuel can in metres, and what it holds in kg. A scoop doubles both.
const CAN_RADIUS_M: f64 = 11.0;
const CAN_KG: f64 = 15.0;

pub(super) struct PadSpec {
    pub name: &'static str,
    pub x: f64,
    /// The height of a pad on a platform. `None` for a pad on the ground.
    pub y: Option<f64>,
    pub width: f64,
    pub bonus: f64,
}

pub(super) struct BoatSpec {
    pub vessel: Vessel,
    pub length: f64,
    pub speed: f64,
}

pub(super) struct Current {
    pub middle: Point,
    pub size: Point,
    pub velocity: Point,
    pub drag: f64,
    pub period: f64,
}

/// A steel block that moves.
pub(super) struct Machine {
    pub area: BoundingBox,
    /// How far it goes down, in metres.
    pub drop: f64,
    /// The seconds in which a crusher goes down and comes back. A door has none, and goes down once, at its switch.
    pub period: Option<f64>,
}

/// A gate that is not on the route: a fuel can, or a door's switch.
pub(super) struct Pickup {
    pub name: &'static str,
    pub at: Point,
    pub radius: f64,
    pub fuel: f64,
}

pub(super) struct WorldBuilder<'a> {
    pub site: &'a Site,
    pub random: Random,
    pub sky: Sky,
    pub ground: Ground,
    pub water_level: f64,
    /// The x coordinates at which the leg begins and ends. A boat starts at the goal.
    pub home_x: f64,
    pub goal_x: f64,
    pub pads: Vec<PadSpec>,
    pub boat: Option<BoatSpec>,
    pub rocks: Vec<Vec<Point>>,
    pub currents: Vec<Current>,
    pub machines: Vec<Machine>,
    pub pickups: Vec<Pickup>,
}

impl<'a> WorldBuilder<'a> {
    pub const HOME: &'static str = "start";
    pub const SWITCH: &'static str = "switch";

    pub fn new(site: &'a Site) -> Self {
        Self {
            site,
            random: Random::new(site.seed, Stream::VoyageWorld),
            sky: Sky::Day,
            ground: Ground::default(),
            water_level: 0.0,
            home_x: HOME_X,
            goal_x: HOME_X,
            pads: Vec::new(),
            boat: None,
            rocks: Vec::new(),
            currents: Vec::new(),
            machines: Vec::new(),
            pickups: Vec::new(),
        }
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.random.between(low, high)
    }

    /// Interpolates from `mild` to `severe` by the site's severity, which rises as a voyage goes on.
    pub fn graded(&self, mild: f64, severe: f64) -> f64 {
        lerp(mild, severe, self.site.severity)
    }

    /// Returns `with` if the site has the hazard, and otherwise 1.
    pub fn factor(&self, hazard: Hazard, with: f64) -> f64 {
        if self.site.has(hazard) { with } else { 1.0 }
    }

    /// The x coordinate that is a fraction of the way from home to the goal.
    pub fn along(&self, fraction: f64) -> f64 {
        lerp(self.home_x, self.goal_x, fraction)
    }

    /// The width of the deck to land on, in metres.
    pub fn deck_width(&self) -> f64 {
        self.graded(50.0, 21.0) * self.factor(Hazard::SmallDeck, 0.76)
    }

    /// The height from floor to roof in a cave or under an overhang, in metres.
    pub fn headroom(&self) -> f64 {
        self.graded(66.0, 38.0) * self.factor(Hazard::LowRoof, 0.75)
    }

    /// Levels the ground at `x`, and puts a pad on it.
    pub fn add_pad(&mut self, name: &'static str, x: f64, width: f64, bonus: f64) {
        self.ground.level(x, width);
        self.pads.push(PadSpec { name, x, y: None, width, bonus });
    }

    pub fn add_home(&mut self) {
        self.add_pad(Self::HOME, self.home_x, HOME_WIDTH_M, 1.0);
    }

    pub fn add_goal(&mut self, name: &'static str) {
        self.add_pad(name, self.goal_x, self.deck_width(), 1.0);
    }

    /// Adds a rock for which `faces` gives `[underside, top]` at each x. The top is kept above the underside, so that
    /// the outline cannot cross itself.
    pub fn add_rock(&mut self, from: f64, to: f64, faces: impl Fn(&Ground, f64) -> [f64; 2]) {
        let count = ((to - from) / CORNER_SPACING_M).max(4.0) as u32;
        let (mut under, mut over) = (Vec::new(), Vec::new());
        for corner in 0..=count {
            let shift = if corner == 0 || corner == count { 0.0 } else { self.between(-0.3, 0.3) };
            let x = lerp(from, to, (f64::from(corner) + shift) / f64::from(count));
            let [underside, top] = faces(&self.ground, x);
            let underside = underside + self.between(-1.5, 1.5);
            under.push(point(x, underside));
            over.push(point(x, (top + self.between(-0.8, 0.8)).max(underside + 2.0)));
        }
        self.rocks.push(under.into_iter().chain(over.into_iter().rev()).collect());
    }

    /// Adds a shelf of rock that grows out of a wall at `root`, and thins towards its tip on the left.
    pub fn add_overhang(&mut self, tip: f64, root: f64, underside: f64, top: f64) {
        self.add_rock(tip, root, |_, x| {
            let inward = (x - tip) / (root - tip);
            let thickness = (3.0 * inward).min(1.0).sqrt();
            let bracket = 22.0 * ((inward - 0.7) / 0.3).max(0.0);
            let middle = lerp(underside, top, 0.55);
            [lerp(middle, underside, thickness) - bracket, lerp(middle, top, thickness)]
        });
    }

    /// Adds a column of moving air that stands on the ground or the water.
    pub fn add_current(&mut self, x: f64, size: Point, velocity: Point, drag: f64, period: f64) {
        let middle = point(x, self.ground.at(x).max(self.water_level) + size.y / 2.0);
        self.currents.push(Current { middle, size, velocity, drag, period });
    }

    /// Adds two geysers on the way to the goal, if the site has that hazard.
    pub fn add_geysers(&mut self, height: f64) {
        for fraction in [0.42, 0.72].into_iter().filter(|_| self.site.has(Hazard::Geysers)) {
            let x = self.along(fraction) + self.between(-14.0, 14.0);
            self.ground.reshape(|at, old| old + 5.0 * spike(at, x, 14.0));
            let period = self.between(6.0, 10.0);
            self.add_current(x, point(20.0, height), point(0.0, self.graded(11.0, 17.0)), 0.35, period);
        }
    }

    /// Adds a downdraught just short of the goal, if the site has that hazard. It pushes down with a fraction of the
    /// craft's weight.
    pub fn add_downdraught(&mut self) {
        const DRAG: f64 = 0.2;
        if self.site.has(Hazard::Downdraught) {
            let x = self.goal_x - self.deck_width() / 2.0 - 26.0;
            let height = self.ground.top(x, self.goal_x) - self.ground.at(x).max(self.water_level) + 120.0;
            let velocity = point(0.0, -self.graded(0.25, 0.45) * gravity(self.sky) / DRAG);
            self.add_current(x, point(50.0, height), velocity, DRAG, 0.0);
        }
    }

    /// Adds a fuel can low over the ground on the way, where it takes a swoop to catch it.
    pub fn add_fuel_can(&mut self, craft: Upgrades) {
        let fraction = self.between(0.62, 0.78).max(1.0 - 0.5 * self.site.distance_share);
        let x = self.along(fraction);
        let floor = self.ground.top(x - CAN_RADIUS_M, x + CAN_RADIUS_M).max(self.water_level);
        let mut at = point(x, floor + 1.5 * CAN_RADIUS_M);
        let rocks = self.rock_near(x, CAN_RADIUS_M).filter(|[underside, _]| *underside < at.y + CAN_RADIUS_M);
        at.y = rocks.map_or(at.y, |[_, top]| at.y.max(top + 1.5 * CAN_RADIUS_M));
        let scale = if craft.has(Upgrade::Scoop) { 2.0 } else { 1.0 };
        self.pickups.push(Pickup { name: "can", at, radius: scale * CAN_RADIUS_M, fuel: scale * CAN_KG });
    }

    /// The heights of the lowest and the highest corner of any rock within `reach` metres of `x`.
    pub fn rock_near(&self, x: f64, reach: f64) -> Option<[f64; 2]> {
        let near = self.rocks.iter().flatten().filter(|corner| (corner.x - x).abs() <= reach);
        near.map(|corner| [corner.y; 2]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
    }
}

/// The gravity that goes with a sky, in m/s².
pub(super) fn gravity(sky: Sky) -> f64 {
    match sky {
        Sky::Moon => 1.62,
        Sky::Mars => 3.71,
        Sky::Europa => 1.31,
        Sky::Titan => 1.35,
        _ => 9.81,
    }
}

/// The air's drag that goes with a sky, as the fraction of speed that is lost each second.
pub(super) fn drag(sky: Sky) -> f64 {
    match sky {
        Sky::Moon | Sky::Europa => 0.0,
        Sky::Mars => 0.08,
        Sky::Titan => 0.25,
        _ => 0.06,
    }
}
