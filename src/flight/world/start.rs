//! Where the landing phase starts when there is no boost.

use crate::config::{Constants, Steering};
use crate::flight::boat::max_boat_distance;
use crate::flight::outline::Outline;
use crate::flight::solids::Solids;
use crate::flight::{Rocket, Terrain};
use crate::geometry::Span;
use crate::physics::wrap_degrees;
use crate::random::{Random, Stream};

/// How many random starts are tried before `start.spread` is ignored.
const SPREAD_TRIES: usize = 64;
/// The most places that are tried along one line, in search of a clear one.
const MAX_STEPS: f64 = 2000.0;
/// The gap that a start keeps from everything when there is no room for more, in metres.
const MIN_GAP_M: f64 = 1.0;

/// Finds a start that is clear of the terrain, the sea, the rocks and the pads.
pub(super) struct StartFinder<'a> {
    pub config: &'a Constants,
    pub terrain: &'a Terrain,
    pub solids: &'a Solids,
    pub sea_ceiling: f64,
}

impl StartFinder<'_> {
    /// The rocket as the `[start]` keys place it. Keys that are left out default to mid-air and at rest.
    pub fn start_in_mid_air(&self, seed: u64) -> Rocket {
        let config = self.config;
        let (start, size) = (&config.start, &config.rocket);
        let x = start.x.unwrap_or_else(|| middle_near_water(config));
        let swing = size.height + size.width;
        let clear_y = self.terrain.top(Span::around(x, swing)).max(self.sea_ceiling) + 2.0 * swing;
        let rocket = Rocket {
            x,
            y: start.y.unwrap_or((0.75 * config.world.height).max(clear_y)),
            vx: start.vx.unwrap_or(0.0),
            vy: start.vy.unwrap_or(0.0),
            tilt: start.tilt.filter(|_| size.steering == Steering::Tilt).map_or(0.0, wrap_degrees),
            ..Rocket::fuelled(config)
        };
        let has_solids = !config.pads.is_empty() || !config.rocks.is_empty();
        self.spread(if has_solids { self.nearest_clear(rocket) } else { rocket }, seed)
    }

    /// Moves the rocket clear of rocks and pads, along the axes that `[start]` does not fix.
    fn nearest_clear(&self, rocket: Rocket) -> Rocket {
        let (start, size) = (&self.config.start, &self.config.rocket);
        let roomy = size.height + size.width;
        let offsets = |distance: f64| {
            let step = (size.width.min(size.height) / 4.0).max(distance / MAX_STEPS);
            (0..=(distance / step) as u32).map(move |count| f64::from(count) * step)
        };
        let sideways = offsets(f64::from(self.config.world.width))
            .flat_map(|offset| [offset, -offset])
            .map(|offset| Rocket { x: rocket.x + offset, ..rocket });
        let downward = offsets(rocket.y).map(|offset| Rocket { y: rocket.y - offset, ..rocket });
        let on_top = Rocket { y: rocket.y.max(self.solids.ceiling + 2.0 * roomy), ..rocket };
        match (start.x, start.y) {
            (Some(_), Some(_)) => rocket,
            (None, Some(_)) => self.first_clear(sideways, roomy).unwrap_or(rocket),
            // Search downward first, because a start above a cave's roof may have no way in.
            (_, None) => self.first_clear(downward, roomy).unwrap_or(on_top),
        }
    }

    /// The first place with a `roomy` gap all round, or else with a smaller one.
    fn first_clear(&self, places: impl Iterator<Item = Rocket> + Clone, roomy: f64) -> Option<Rocket> {
        let gaps = [roomy, roomy / 4.0, MIN_GAP_M];
        gaps.into_iter().find_map(|gap| places.clone().find(|place| self.is_clear(place, gap)))
    }

    /// Varies the start at random by `start.spread` and `start.speed_spread`, but never moves it into anything.
    fn spread(&self, rocket: Rocket, seed: u64) -> Rocket {
        let mut random = Random::new(seed, Stream::Start);
        let mut shift = |value: f64, most: Option<f64>| {
            let fraction = random.between(-1.0, 1.0);
            most.map_or(value, |most| value + fraction * most)
        };
        let (metres, speed) = (self.config.start.spread, self.config.start.speed_spread);
        let rocket = Rocket { vx: shift(rocket.vx, speed), vy: shift(rocket.vy, speed), ..rocket };
        let tries = if metres.is_some() { SPREAD_TRIES } else { 0 };
        let mut places =
            (0..tries).map(|_| Rocket { x: shift(rocket.x, metres), y: shift(rocket.y, metres), ..rocket });
        places.find(|place| self.is_clear(place, MIN_GAP_M)).unwrap_or(rocket)
    }

    fn is_clear(&self, rocket: &Rocket, gap: f64) -> bool {
        let bounds = Outline::of(rocket, &self.config.rocket).bounds();
        let area = bounds.grown(gap);
        bounds.span.left >= 0.0
            && bounds.span.right <= f64::from(self.config.world.width)
            && area.bottom > self.terrain.top(area.span).max(self.sea_ceiling)
            && !(self.solids.may_meet_a_pad(area) || self.solids.may_meet_a_rock(area))
            && !self
                .solids
                .movers_near(area)
                .any(|mover| self.solids.mover_may_reach(mover, area, [0.0; 2], true))
    }
}

/// The middle of the world, unless that is too far from any water in which the seed could put the boat.
pub(super) fn middle_near_water(config: &Constants) -> f64 {
    let middle = f64::from(config.world.width) / 2.0;
    match config.nearest_boat_range(middle) {
        Some(room) if config.has_boat() && config.boat.x.is_none() => {
            room.inset(-max_boat_distance(config)).nearest_to(middle)
        }
        _ => middle,
    }
}
