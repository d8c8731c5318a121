//! A copy of the rocket that is flown down to the floor: the level of the deck, or whatever is in the way.
//!
//! It moves by the flight's own step and is measured by the flight's own tests. Unlike a whole flight it goes on
//! past an edge, and it asks once a tick and not every two centimetres, so that a tick has a known cost.

use crate::config::Span;
use crate::flight::collision::Scene;
use crate::flight::{Approach, Controls, Flight, Material, Phase, Point, Rocket, World, seconds};

/// Work is counted in ticks of open air. These are what a look at the deck, and at one column, cost besides.
const DECK_WORK: u32 = 16;
const COLUMN_WORK: u32 = 8;
/// What a tick costs besides when there is a sine to take or a gust to look up.
const TILT_WORK: u32 = 1;
const GUST_WORK: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Probe {
    /// From lift-off.
    pub tick: u32,
    pub rocket: Rocket,
}

/// What a tick came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Reading {
    Falling,
    /// The engine has turned the fall into a climb.
    Stopped,
    /// It reached the floor at this descent, m/s.
    Floor(f64),
}

impl Probe {
    pub fn of(flight: &Flight) -> Self {
        Self { tick: flight.tick(), rocket: *flight.rocket() }
    }

    pub fn centre(&self) -> Point {
        Point { x: self.rocket.x, y: self.rocket.y }
    }

    pub fn scene<'a>(&self, world: &'a World) -> Scene<'a> {
        Scene { world, time: seconds(self.tick), phase: Phase::Landing, rocket: self.rocket }
    }

    /// Moves on a tick without looking.
    pub fn step(&mut self, world: &World, controls: Controls, work: &mut u32) {
        let config = world.config();
        self.rocket = self.rocket.step(config, controls, world.wind(seconds(self.tick)));
        self.tick += 1;
        *work += 1 + TILT_WORK * u32::from(self.rocket.tilt != 0.0);
        *work += GUST_WORK * u32::from(config.wind.gusts != 0.0);
    }

    /// Moves on a tick, and looks for the floor.
    pub fn sound(&mut self, world: &World, controls: Controls, work: &mut u32) -> Reading {
        let before = *self;
        self.step(world, controls, work);
        let (rocket, size) = (&self.rocket, &world.config().rocket);
        let climbs = rocket.vy >= 0.0 && rocket.vy > before.rocket.vy && rocket.throttle > 0.0;

        // No corner is lower than an upright foot by more than the arc that a foot has swung through.
        let lowest =
            rocket.y - size.height / 2.0 - rocket.tilt.abs().to_radians().min(1.0) * size.width / 2.0;
        let span = self.reach(world);
        let is_near_ground = lowest <= world.terrain.ceiling(span);
        *work += span.length() as u32 / 256;
        if !is_near_ground && lowest > world.sea_ceiling {
            return if climbs { Reading::Stopped } else { Reading::Falling };
        }

        *work += DECK_WORK;
        let scene = self.scene(world);
        let approach = Approach::of(&scene);
        // A column of the deck is as high as its middle, which on a slope may be above the foot's own place.
        let step_up = || world.boat(scene.time).slope.abs() / 2.0;
        if approach.height < 1.0 && approach.height <= step_up() {
            *work += DECK_WORK;
            let earlier = Approach::of(&before.scene(world));
            if earlier.height > 0.0 {
                // The contact is somewhere within the tick, so the worse end of it counts.
                return Reading::Floor(approach.descent.max(earlier.descent));
            }
        }
        let is_near_water = lowest <= world.config().terrain.water_level + world.sea.reach;
        if is_near_ground || (is_near_water && approach.foot_room < 0.0) || approach.height <= 0.0 {
            *work += self.contact_work(world);
            match scene.touches().map(|touch| touch.material).max() {
                Some(Material::Deck) => return Reading::Floor(approach.descent),
                Some(_) => return Reading::Floor(-rocket.vy.min(before.rocket.vy)),
                None => {}
            }
        }
        if climbs && approach.descent <= 0.0 { Reading::Stopped } else { Reading::Falling }
    }

    /// What it may cover at any tilt.
    pub fn reach(&self, world: &World) -> Span {
        let size = &world.config().rocket;
        let lean = self.rocket.tilt.abs().to_radians().min(1.0);
        Span::around(self.rocket.x, (size.width + lean * size.height) / 2.0)
    }

    /// The cost of asking every column under the rocket.
    pub fn contact_work(&self, world: &World) -> u32 {
        DECK_WORK + COLUMN_WORK * self.reach(world).length() as u32
    }
}
