//! The rocket game's rules. They read no clock, file or global random source, and know no pixels.
//!
//! ```
//! use hoverslam::config::Config;
//! use hoverslam::flight::{Controls, Flight, Outcome};
//!
//! let config = Config::default().with(["start.x=800", "boat.x=800", "boat.speed=0"])?;
//! let mut flight = Flight::new(&config, 7);
//! let verdict = loop {
//!     let approach = flight.approach();
//!     let too_fast = approach.descent > 4.0 + approach.height / 4.0;
//!     flight.step(if too_fast { Controls::new(1.0, 0.0) } else { Controls::NONE });
//!     if let Some(verdict) = flight.verdict() {
//!         break verdict;
//!     }
//! };
//! assert_eq!(verdict.outcome, Outcome::Landed);
//! # Ok::<(), hoverslam::config::ConfigError>(())
//! ```

mod action;
mod air;
mod approach;
mod boat;
mod bump;
pub mod collision;
mod controls;
mod deck_id;
mod events;
mod forces;
mod load;
mod mover;
mod outline;
mod pad;
mod phase;
mod pose;
mod progress;
mod rocket;
mod scene;
mod score;
mod sea;
mod solids;
mod standing;
mod terrain;
mod tick;
mod verdict;
pub(crate) mod work;
mod world;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use action::ActionState;
pub(crate) use air::Airflow;
pub use approach::{Approach, Fault, Faults};
pub use boat::Boat;
pub(crate) use boat::BoatMotion;
pub(crate) use bump::Bump;
pub(crate) use collision::first_contact;
pub use controls::Controls;
pub(crate) use controls::PlayerInput;
pub use deck_id::DeckId;
pub use events::Events;
pub(crate) use events::{Event, Touchdown};
pub(crate) use forces::Forces;
pub use load::Load;
pub(crate) use load::LoadLoss;
pub(crate) use mover::{Mover, MoverStarts, Placement};
pub(crate) use outline::{TOP_FRACTION, upright_corners};
pub use pad::{PAD_THICKNESS_M, Pad};
pub use phase::Phase;
pub(crate) use pose::Pose;
pub use rocket::Rocket;
pub(crate) use score::{PART_POINTS, Score};
pub(crate) use terrain::{Terrain, WALL_M, landforms};
pub(crate) use verdict::FlightLine;
pub use verdict::{Outcome, Verdict};
pub(crate) use world::{Direction, DistanceMap, Layers, Obstacles, Surroundings, When};
pub use world::{Material, World};

use crate::config::Config;
use progress::RouteState;
use scene::Scene;
use standing::Stance;

/// How often [`Flight::step`] runs in a second of flight.
pub const TICKS_PER_SECOND: u32 = 120;
/// The length of a tick, in seconds.
pub const TICK_S: f64 = 1.0 / TICKS_PER_SECOND as f64;
/// The range from which the seed picks the boost's duration, in seconds.
const BOOST_S: Range<f64> = 6.4..7.0;

/// One flight, from lift-off to verdict. It is cheap to clone: the copies share their [`World`].
#[derive(Clone, Debug)]
pub struct Flight {
    world: Arc<World>,
    rocket: Rocket,
    tick: u32,
    /// Seconds since lift-off. After a contact this is the moment of contact, which is part of the way through a tick.
    clock: f64,
    handover_tick: u32,
    /// The first tick at which `world.time_limit` has gone by.
    timeout_tick: u32,
    progress: RouteState,
    action: ActionState,
    stance: Stance,
    verdict: Option<Verdict>,
    /// The deck that the verdict was given on.
    ended_on: Option<DeckId>,
    /// The work spent so far on looking for contacts.
    contact_work: u64,
    /// See [`Self::known_clear_for`].
    clear_ticks: u32,
}

impl Flight {
    /// A flight at lift-off, or at the config's `[start]`.
    pub fn new(config: &Config, seed: u64) -> Self {
        let world = World::new(config, seed);
        let (rocket, handover_tick) = match &world.boost {
            Some(boost) => (boost.rocket(config, 0), boost.ticks),
            None => (world.start, 0),
        };
        Self {
            progress: RouteState::new(&world, handover_tick),
            action: ActionState::new(config),
            stance: Stance::default(),
            ended_on: None,
            world: Arc::new(world),
            rocket,
            tick: 0,
            clock: 0.0,
            handover_tick,
            timeout_tick: handover_tick + ticks_to_reach(config.world.time_limit),
            verdict: None,
            contact_work: 0,
            clear_ticks: 0,
        }
    }

    /// Jumps to the hand-over. The flight is then exactly as if the boost had been stepped through.
    pub fn skip_boost(&mut self) -> Events {
        match self.phase() {
            Phase::Boost => self.boost_to(self.handover_tick),
            Phase::Landing => Events::default(),
        }
    }

    fn boost_to(&mut self, tick: u32) -> Events {
        let ignited = self.tick == 0 && tick == 1;
        if let Some(boost) = &self.world.boost {
            self.rocket = boost.rocket(self.world.config(), tick);
        }
        (self.tick, self.clock) = (tick, seconds(tick));
        Events { handed_over: tick == self.handover_tick, ignited, ..Events::default() }
    }

    /// The constants of this flight.
    pub fn config(&self) -> &Config {
        self.world.config()
    }

    /// The flight's world: its terrain, sea, decks, rocks and air.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The rocket now. After the verdict, this is the rocket as it was at first contact.
    pub fn rocket(&self) -> &Rocket {
        &self.rocket
    }

    /// The boat now. In a world with no boat, this is the target deck.
    pub fn boat(&self) -> Boat {
        if self.world.has_boat() { self.world.boat(self.clock) } else { self.target_deck() }
    }

    /// The wind now, in m/s. Positive blows to the right.
    pub fn wind(&self) -> f64 {
        self.world.wind(self.clock)
    }

    /// The phase that the next tick belongs to.
    pub fn phase(&self) -> Phase {
        if self.tick < self.handover_tick { Phase::Boost } else { Phase::Landing }
    }

    /// Ticks since lift-off.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// The number of ticks since the hand-over.
    pub fn landing_tick(&self) -> u32 {
        self.tick.saturating_sub(self.handover_tick)
    }

    /// Seconds since the hand-over.
    pub fn time(&self) -> f64 {
        seconds(self.landing_tick())
    }

    /// Seconds since lift-off. This is the time that the methods of [`World`] take.
    pub fn clock(&self) -> f64 {
        self.clock
    }

    /// The position of everything now.
    pub fn scene(&self) -> Scene<'_> {
        Scene {
            world: &self.world,
            time: self.clock,
            phase: self.phase(),
            rocket: self.rocket,
            target: self.target(),
        }
    }

    /// What can be hit now.
    #[inline]
    pub(crate) fn obstacles(&self) -> Obstacles<'_> {
        self.world.obstacles(When::At(self.clock))
    }

    /// The rocket measured against the target now.
    pub fn approach(&self) -> Approach {
        Approach::of(&self.scene())
    }

    /// How the flight ended, or `None` while it goes on.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// The [work] that looking for contacts has taken so far. Ticks in open air add none.
    pub(crate) fn contact_work(&self) -> u64 {
        self.contact_work
    }

    /// Declares that the controls about to be replayed are known to touch nothing for this many landing ticks. Once the
    /// contact work passes [`work::MAX_RECHECK_WORK`], those ticks skip collision tests, which bounds the replay's cost.
    pub(crate) fn known_clear_for(self, clear_ticks: u32) -> Self {
        // A flight that can make stops or take bumps does touch things on its way, so its ticks must always be tested.
        if self.world.has_stops() || self.config().has_action() { self } else { Self { clear_ticks, ..self } }
    }

    /// The parts of the verdict's score. On a route, each is the mean over the stops.
    pub(crate) fn score(&self) -> Score {
        if self.progress.is_complete(&self.world) {
            self.progress.score(self.action.bumps > 0)
        } else {
            Score::default()
        }
    }
}

/// Converts ticks to seconds. Dividing keeps whole seconds exact, which multiplying by [`TICK_S`] would not.
pub(crate) fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICKS_PER_SECOND)
}

/// The fewest ticks whose [`seconds`] are at least `time`. Multiplying alone could be off by one through rounding.
fn ticks_to_reach(time: f64) -> u32 {
    let whole = (time * f64::from(TICKS_PER_SECOND)) as u32;
    whole + u32::from(seconds(whole) < time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_time_limit_ends_on_the_first_tick_that_reaches_it() {
        for ticks in 1..=3600 * TICKS_PER_SECOND {
            let time = seconds(ticks);
            assert_eq!(
                [time.next_down(), time, time.next_up()].map(ticks_to_reach),
                [ticks, ticks, ticks + 1]
            );
        }
    }
}
