//! A probe is a copy of the rocket that is flown down to the floor. The floor is the level of the target deck, or
//! anything that the rocket hits first.
//!
//! A probe uses the same physics and collision rules as a flight. Unlike a flight, it carries on when it is out of
//! bounds, and it tests for contact once a tick instead of every two centimetres, so that a tick has a known cost.

use crate::budget::Budget;
use crate::flight::collision::{Bounds, Ending, Scene, is_plainly_clear, why_it_is_over};
use crate::flight::{
    Approach, Controls, DeckId, Flight, Material, Phase, Rocket, TICK_S, World, first_contact, seconds, work,
};
use crate::geometry::Point;

/// The extra [work] of a tick in which the rocket is tilted, which needs a sine.
const TILT_WORK: u64 = 2;
/// The extra work of a tick in which a gust must be looked up.
const GUST_WORK: u64 = 2;
/// The work of measuring the rocket against the deck.
const APPROACH_WORK: u64 = work::BOAT + 2 * work::OUTLINE;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Probe {
    /// The number of ticks since lift-off.
    pub tick: u32,
    pub rocket: Rocket,
    pub target: DeckId,
}

/// The state of the fall after a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FallState {
    Continues,
    /// The engine has turned the fall into a climb.
    Stopped,
    /// The probe reached the floor at this descent speed, in m/s.
    Floor(f64),
}

/// What a probe found in one tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct TickResult {
    pub fall: FallState,
    /// Whether a real flight would have ended.
    pub is_over: bool,
}

impl Probe {
    pub fn of(flight: &Flight) -> Self {
        // Forget which deck the rocket is leaving, so that the path can end on that deck as on any other.
        let rocket = Rocket { leaving: None, ..*flight.rocket() };
        Self { tick: flight.tick(), rocket, target: flight.target() }
    }

    pub fn centre(&self) -> Point {
        self.rocket.centre()
    }

    #[inline(always)]
    pub fn scene<'a>(&self, world: &'a World) -> Scene<'a> {
        Scene {
            world,
            time: seconds(self.tick),
            phase: Phase::Landing,
            rocket: self.rocket,
            target: self.target,
        }
    }

    /// Advances one tick without testing for contact.
    #[inline(always)]
    pub fn step(&mut self, world: &World, controls: Controls, budget: &Budget) {
        let config = world.config();
        self.rocket =
            self.rocket.step(config, controls, world.air_at(self.rocket.centre(), seconds(self.tick)));
        self.tick += 1;
        let extras =
            TILT_WORK * u64::from(self.rocket.tilt != 0.0) + GUST_WORK * u64::from(config.wind.gusts != 0.0);
        budget.spend(1 + extras + work::of_pads_and_currents(config));
    }

    /// Advances one tick, and tests for the floor and for the end of the flight.
    #[inline(always)]
    pub fn step_and_check(&mut self, world: &World, controls: Controls, budget: &Budget) -> TickResult {
        let before = *self;
        self.step(world, controls, budget);
        let scene = self.scene(world);
        let bounds = Bounds::loose(&scene, &scene);
        if bounds.bottom > world.deck_ceiling(self.target)
            && is_plainly_clear(&bounds)
            && !self.may_tunnel(world)
        {
            let fall = if self.climbs(&before) { FallState::Stopped } else { FallState::Continues };
            return TickResult { fall, is_over: false };
        }
        self.check_closely(before, world, budget)
    }

    #[inline(never)]
    fn check_closely(self, before: Self, world: &World, budget: &Budget) -> TickResult {
        let scene = self.scene(world);
        let bounds = Bounds::tight(&scene, &scene);
        let mut sweep_work = 0;
        let swept_contact = self
            .may_tunnel(world)
            .then(|| first_contact(&before.scene(world), &scene, &mut sweep_work))
            .flatten();
        let ending = if let Some(contact) = swept_contact {
            why_it_is_over(&contact)
        } else if is_plainly_clear(&bounds) {
            None
        } else {
            // Past an edge of the world, no column of ground is tested, so the test costs less.
            budget.spend(if scene.is_past_an_edge() { work::OUTLINE } else { 2 * bounds.exact_test_work() });
            why_it_is_over(&scene)
        };
        budget.spend(sweep_work + bounds.work());

        let approach = (bounds.bottom <= world.deck_ceiling(self.target)).then(|| {
            budget.spend(APPROACH_WORK);
            Approach::of(&scene)
        });
        let at_deck_level =
            approach.and_then(|approach| self.descent_through_deck_level(&before, &approach, world, budget));
        let fall = match (at_deck_level, ending, approach) {
            (Some(descent), ..) => FallState::Floor(descent),
            (_, Some(Ending::Touched(Material::Deck)), Some(approach)) if world.pads().is_empty() => {
                FallState::Floor(approach.descent)
            }
            (_, Some(Ending::Touched(Material::Deck)), _) if let Some(deck) = scene.touched_deck() => {
                FallState::Floor(Approach::to(&scene, deck).descent)
            }
            (_, Some(Ending::Touched(_)), _) => FallState::Floor(-self.rocket.vy.min(before.rocket.vy)),
            _ if self.climbs(&before) && approach.is_none_or(|approach| approach.descent <= 0.0) => {
                FallState::Stopped
            }
            _ => FallState::Continues,
        };
        TickResult { fall, is_over: ending.is_some() }
    }

    /// The probe's descent speed, if it came down to the level of the deck in this tick, whether over the deck or not.
    fn descent_through_deck_level(
        &self,
        before: &Self,
        approach: &Approach,
        world: &World,
        budget: &Budget,
    ) -> Option<f64> {
        // Each column of the deck takes the height of its middle, which on a slope may be above the point under the
        // foot.
        let step_up = || world.deck(self.target, seconds(self.tick)).slope.abs() / 2.0;
        if approach.height >= 1.0 || approach.height > step_up() {
            return None;
        }
        budget.spend(work::BOAT + APPROACH_WORK);
        let earlier = Approach::of(&before.scene(world));
        // The contact is somewhere within the tick, so use the faster of the speeds at its start and its end.
        (earlier.height > 0.0).then(|| approach.descent.max(earlier.descent))
    }

    /// Whether the probe is fast enough to pass right through a thin rock or pad between two ticks.
    #[inline(always)]
    fn may_tunnel(&self, world: &World) -> bool {
        let (size, rocket) = (&world.config().rocket, &self.rocket);
        !(world.pads().is_empty() && world.config().rocks.is_empty())
            && (rocket.vx.abs() + rocket.vy.abs() + world.fastest_mover()) * TICK_S
                > size.width.min(size.height) / 2.0
    }

    #[inline(always)]
    fn climbs(&self, before: &Self) -> bool {
        self.rocket.vy >= 0.0 && self.rocket.vy > before.rocket.vy && self.rocket.throttle > 0.0
    }
}
