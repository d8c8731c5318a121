//! A world that is being laid out. It runs from left to right, and may be mirrored when it is written.

use super::ground::Ground;
use crate::config::{Sky, Vessel};
use crate::geometry::{Point, point};
use crate::modes::voyage::site::{Hazard, Site};
use crate::physics::lerp;
use crate::random::{Random, Stream};

/// The middle of the pad that a leg starts from, and its width, m.
pub(super) const HOME_X: f64 = 70.0;
const HOME_WIDTH_M: f64 = 24.0;
/// The mean distance between a rock's corners, m.
const CORNER_SPACING_M: f64 = 9.0;

pub(super) struct PadSpec {
    pub name: &'static str,
    pub x: f64,
    /// `None` lies on the ground.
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

pub(super) struct WorldBuilder<'a> {
    pub site: &'a Site,
    pub random: Random,
    pub sky: Sky,
    pub ground: Ground,
    pub water_level: f64,
    /// Where the leg begins and ends. A boat starts at the goal.
    pub home_x: f64,
    pub goal_x: f64,
    pub pads: Vec<PadSpec>,
    pub boat: Option<BoatSpec>,
    pub rocks: Vec<Vec<Point>>,
    pub currents: Vec<Current>,
}

impl<'a> WorldBuilder<'a> {
    pub const HOME: &'static str = "start";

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
        }
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        self.random.between(low, high)
    }

    /// A measure that goes from `mild` to `severe` as a voyage goes on.
    pub fn graded(&self, mild: f64, severe: f64) -> f64 {
        lerp(mild, severe, self.site.severity)
    }

    /// `with` if the site has the hazard, and else 1.
    pub fn factor(&self, hazard: Hazard, with: f64) -> f64 {
        if self.site.has(hazard) { with } else { 1.0 }
    }

    /// The place a fraction of the way from home to the goal.
    pub fn along(&self, fraction: f64) -> f64 {
        lerp(self.home_x, self.goal_x, fraction)
    }

    /// Of the deck to land on, m.
    pub fn deck_width(&self) -> f64 {
        self.graded(40.0, 15.5) * self.factor(Hazard::SmallDeck, 0.76)
    }

    /// From floor to roof where there is a roof, m.
    pub fn headroom(&self) -> f64 {
        self.graded(60.0, 32.0) * self.factor(Hazard::LowRoof, 0.75)
    }

    /// On ground that is levelled for it.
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

    /// A rock between two lines, `[underside, top]` at each x. The top is kept above, so it cannot cross itself.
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

    /// A shelf that grows out of a wall at `root`, and thins towards its tip on the left.
    pub fn add_overhang(&mut self, tip: f64, root: f64, underside: f64, top: f64) {
        self.add_rock(tip, root, |_, x| {
            let inward = (x - tip) / (root - tip);
            let thickness = (3.0 * inward).min(1.0).sqrt();
            let bracket = 22.0 * ((inward - 0.7) / 0.3).max(0.0);
            let middle = lerp(underside, top, 0.55);
            [lerp(middle, underside, thickness) - bracket, lerp(middle, top, thickness)]
        });
    }

    /// A column of moving air that stands on the ground or the water.
    pub fn add_current(&mut self, x: f64, size: Point, velocity: Point, drag: f64, period: f64) {
        let middle = point(x, self.ground.at(x).max(self.water_level) + size.y / 2.0);
        self.currents.push(Current { middle, size, velocity, drag, period });
    }

    /// Two on the way, if the site has that hazard.
    pub fn add_geysers(&mut self, height: f64) {
        for fraction in [0.42, 0.72].into_iter().filter(|_| self.site.has(Hazard::Geysers)) {
            let x = self.along(fraction) + self.between(-14.0, 14.0);
            self.ground.reshape(|at, old| old + 5.0 * super::ground::spike(at, x, 14.0));
            let period = self.between(6.0, 10.0);
            self.add_current(x, point(20.0, height), point(0.0, self.graded(11.0, 17.0)), 0.35, period);
        }
    }

    /// Just short of the goal, if the site has that hazard. It pushes down by a fraction of the craft's weight.
    pub fn add_downdraught(&mut self, gravity: f64) {
        const GRIP: f64 = 0.2;
        if self.site.has(Hazard::Downdraught) {
            let x = self.goal_x - self.deck_width() / 2.0 - 26.0;
            let height = self.ground.top(x, self.goal_x) - self.ground.at(x).max(self.water_level) + 120.0;
            self.add_current(
                x,
                point(50.0, height),
                point(0.0, -self.graded(0.25, 0.45) * gravity / GRIP),
                GRIP,
                0.0,
            );
        }
    }

    /// The lowest and the highest corner of any rock within `reach` of `x`.
    pub fn rock_near(&self, x: f64, reach: f64) -> Option<[f64; 2]> {
        let near = self.rocks.iter().flatten().filter(|corner| (corner.x - x).abs() <= reach);
        near.map(|corner| [corner.y; 2]).reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])])
    }
}
