//! A rocket on a deck: riding it, lifting off, and meeting it again before it is clear.

use super::approach::Approach;
use super::scene::Scene;
use super::world::FOOT_GAP_M;
use super::{Controls, DeckId, Rocket};
use crate::config::Constants;

/// A rocket is clear of a deck once it has been this many metres from it.
const CLEAR_M: f64 = 0.5;

/// Where on its deck a rocket stands, and how long it is held there.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stance {
    /// The distance along the deck from its middle to the middle of the feet, in metres.
    pub along: f64,
    /// The engine stays off until this tick.
    held_until: u32,
}

impl Stance {
    /// The stance of a rocket whose feet are where they are in this scene.
    pub fn at(scene: &Scene, deck: DeckId, held_until: u32) -> Self {
        let slope = scene.world.deck(deck, scene.time).slope;
        Self { along: Approach::to(scene, deck).offset * (1.0 + slope * slope).sqrt(), held_until }
    }

    pub fn is_held(self, tick: u32) -> bool {
        tick < self.held_until
    }

    /// Runs the tick from `before` to `time`, for a rocket that stands on this deck or is not yet clear of it.
    pub fn step(&mut self, before: &Scene, deck: DeckId, controls: Controls, tick: u32, time: f64) -> Rocket {
        let (world, rocket) = (before.world, &before.rocket);
        let was_standing = rocket.standing.is_some();
        let controls = match was_standing {
            true if self.is_held(tick) => Controls::NONE,
            true => controls.with_steer(0.0),
            false => controls,
        };
        let free = rocket.step(world.config(), controls, world.air_at(rocket.centre(), before.time));
        let free = Rocket { standing: None, leaving: Some(deck), ..free };
        let lifts = free.throttle * world.config().rocket.thrust > weight(rocket, world.config());
        if was_standing && !lifts {
            return world.stand(free, deck, self.along, time);
        }

        let after = Scene { time, rocket: free, ..*before };
        let approach = Approach::to(&after, deck);
        if approach.height > 0.0 || is_beside(&after, deck) {
            free
        } else if lifts && approach.descent <= 0.0 {
            // The rocket is rising, but a turn has swung one foot down, so it pivots on that foot. If it were stood on
            // the deck again, a pilot who steers from the first moment could never take off.
            Rocket { y: free.y - approach.height + FOOT_GAP_M, ..free }
        } else {
            if !was_standing {
                *self = Self::at(&after, deck, self.held_until);
            }
            world.stand(free, deck, self.along, time)
        }
    }
}

/// Whether the rocket is far enough from the deck that it left for its next touch there to be judged.
pub(super) fn is_clear_of(scene: &Scene, deck: DeckId) -> bool {
    // A deck's height is taken at the middle of each column, so a very steep deck needs more than the usual gap.
    let gap = CLEAR_M.max(scene.world.deck(deck, scene.time).slope.abs());
    Approach::to(scene, deck).height >= gap || is_beside(scene, deck)
}

fn is_beside(scene: &Scene, deck: DeckId) -> bool {
    let (rocket, deck) = (scene.outline().span(), scene.world.deck(deck, scene.time).deck());
    rocket.left > deck.right + CLEAR_M || rocket.right < deck.left - CLEAR_M
}

/// Whether the rocket stands on a deck and can never leave. Burning fuel lightens it, so it is weighed with none.
pub(super) fn is_stranded(rocket: &Rocket, config: &Constants) -> bool {
    rocket.standing.is_some()
        && (!rocket.can_burn() || config.rocket.thrust <= weight(&Rocket { fuel: 0.0, ..*rocket }, config))
}

/// The rocket's weight, in newtons.
fn weight(rocket: &Rocket, config: &Constants) -> f64 {
    rocket.mass(config) * config.world.gravity
}
