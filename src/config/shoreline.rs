//! Where a config has land and where it has water. The seed shapes the land, but never moves a shore.

use super::keys::{Constants, StartConfig};
use super::{Motion, RockConfig};
use crate::geometry::polygon::{self, height_along};
use crate::geometry::{Point, Span};
use crate::physics::lerp;

/// How far above the water a pad with no `y` stands, in metres.
const PLATFORM_HEIGHT_M: f64 = 10.0;

impl Constants {
    /// The span from the world's left edge to its right edge.
    #[inline]
    pub(crate) fn span(&self) -> Span {
        Span { left: 0.0, right: f64::from(self.world.width) }
    }

    pub(crate) fn has_boat(&self) -> bool {
        self.boat.present != Some(false)
    }

    /// Whether this is a plain flight to the boat through open air, with no pad, rock, current or stop.
    pub(crate) fn is_open_sea(&self) -> bool {
        self.pads.is_empty()
            && self.rocks.is_empty()
            && self.currents.is_empty()
            && self.landing.route.is_empty()
    }

    pub(crate) fn still_rocks(&self) -> impl Iterator<Item = &RockConfig> {
        self.rocks.iter().filter(|rock| rock.motion.is_none())
    }

    /// The motion of each rock and then each pad that has one.
    pub(crate) fn motions(&self) -> impl Iterator<Item = &Motion> {
        self.rocks.iter().flat_map(|rock| &rock.motion).chain(self.pads.iter().flat_map(|pad| &pad.motion))
    }

    /// Whether the world has a hull, something that moves, a gate or a load. A flight in such a world cannot be
    /// reasoned about as a fall to a deck, and has to be flown.
    pub(crate) fn has_action(&self) -> bool {
        self.rocket.hull > 0.0
            || !self.gates.is_empty()
            || !self.loads.is_empty()
            || self.motions().next().is_some()
    }

    /// Whether the flight begins with a boost from the coast.
    pub(crate) fn has_boost(&self) -> bool {
        let start = &self.start;
        self.has_boat() && self.rocks.is_empty() && start.on.is_none() && !start.is_in_mid_air()
    }

    /// The top of a pad with no `y`, given the highest ground in its columns.
    pub(crate) fn pad_top_over(&self, ground: f64) -> f64 {
        if ground < self.terrain.water_level { self.terrain.water_level + PLATFORM_HEIGHT_M } else { ground }
    }

    /// The height of each column, when the config gives the ground.
    pub(crate) fn given_ground(&self) -> Option<Vec<f64>> {
        let joined = |points: &Vec<[f64; 2]>| {
            (0..self.world.width).map(|column| height_along(points, f64::from(column) + 0.5)).collect()
        };
        self.terrain.heights.clone().or_else(|| self.terrain.points.as_ref().map(joined))
    }

    /// How many columns from the left are land, when the ground is generated.
    pub(crate) fn land_columns(&self) -> usize {
        libm::round(self.terrain.land_share * f64::from(self.world.width)) as usize
    }

    /// Each unbroken stretch of water, from left to right.
    pub(crate) fn waters(&self) -> Vec<Span> {
        let Some(ground) = self.given_ground() else {
            return vec![Span { left: self.land_columns() as f64, right: f64::from(self.world.width) }];
        };
        let is_wet = |height: &f64| *height < self.terrain.water_level;
        let mut waters = Vec::new();
        let mut left = 0.0;
        for run in ground.chunk_by(|a, b| is_wet(a) == is_wet(b)) {
            let right = left + run.len() as f64;
            if is_wet(&run[0]) {
                waters.push(Span { left, right });
            }
            left = right;
        }
        waters
    }

    /// The stretches of water that the boat can sail. Pads, and rocks that reach as low as its deck, count as shore.
    pub(crate) fn boat_waters(&self) -> Vec<Span> {
        let deck = self.terrain.water_level + self.boat.deck_height;
        let sides = self.rocks.iter().flat_map(|rock| polygon::sides(&rock.points));
        let low_rock = sides.filter_map(|side| part_at_or_below(side, deck));
        let mut shores: Vec<_> = self.pads.iter().map(|pad| pad.span()).chain(low_rock).collect();
        if shores.is_empty() {
            return self.waters();
        }
        for shore in &mut shores {
            *shore = Span { left: libm::floor(shore.left), right: libm::ceil(shore.right) };
        }
        shores.sort_by(|a, b| a.left.total_cmp(&b.left));
        shores.dedup_by(|next, joined| {
            let overlaps = next.left <= joined.right;
            if overlaps {
                *joined = joined.union(*next);
            }
            overlaps
        });
        let beyond = |water: Span| &shores[shores.partition_point(|shore| shore.right <= water.left)..];
        self.waters().into_iter().flat_map(|water| water.without(beyond(water))).collect()
    }

    /// The stretch nearest to `x` along which the boat can be centred.
    pub(crate) fn nearest_boat_range(&self, x: f64) -> Option<Span> {
        nearest_room_in(self.boat_waters(), x, self.boat.length)
    }

    /// The stretch nearest to `x` along which something `length` long can be centred, wholly over water.
    pub(crate) fn nearest_room(&self, x: f64, length: f64) -> Option<Span> {
        nearest_room_in(self.waters(), x, length)
    }
}

fn nearest_room_in(waters: Vec<Span>, x: f64, length: f64) -> Option<Span> {
    waters
        .into_iter()
        .filter(|water| water.length() >= length)
        .map(|water| water.inset(length / 2.0))
        .min_by(|a, b| a.distance_to(x).total_cmp(&b.distance_to(x)))
}

/// The span over which a straight side is no higher than `level`.
fn part_at_or_below([a, b]: [Point; 2], level: f64) -> Option<Span> {
    let (low, high) = if a.y <= b.y { (a, b) } else { (b, a) };
    let end = if high.y <= level { high.x } else { lerp(low.x, high.x, (level - low.y) / (high.y - low.y)) };
    (low.y <= level).then(|| Span { left: low.x.min(end), right: low.x.max(end) })
}

impl StartConfig {
    /// Whether any key of a start in mid-air is given.
    pub(crate) fn is_in_mid_air(&self) -> bool {
        [self.x, self.y, self.vx, self.vy, self.tilt, self.spread, self.speed_spread]
            .iter()
            .any(Option::is_some)
    }
}
