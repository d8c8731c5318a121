//! Steers along a racing line, and from the end of it down to a deck.

mod descent;
mod following;
mod thrust;

use super::handling::Handling;
use super::terms::{Intent, PACES, PilotTraits, RocketAndLoad, Tactic};
use super::{LinePosition, RacingLine, Waypoint};
use crate::flight::{Airflow, Boat, World};
use crate::geometry::{Point, point};

/// Near a deck, a craft may lean this many degrees for each of its own widths that its feet are above it. More would
/// put a foot on the deck.
const LEAN_PER_WIDTH_DEG: f64 = 100.0;
/// A limit on the lean that allows any, in degrees.
const ANY_LEAN_DEG: f64 = 180.0;
/// Just after lift-off, the craft climbs with at least this fraction of the push that it has to spare.
const LIFT_OFF_CLIMB: f64 = 0.4;
/// The lift-off is over when the feet are this fraction of the craft's size above the deck.
const LIFT_OFF_HEIGHT: f64 = 0.4;
/// This fraction of the time that it takes to lean over is added to the time in which a drift is corrected.
const LEAN_LAG: f64 = 0.52;
/// How firmly a swinging load is damped, as a fraction of the rate at which it swings.
const SWAY_DAMPING: f64 = 0.55;

/// Everything that one decision is made from.
pub(super) struct Controller<'a> {
    pub line: &'a RacingLine,
    pub world: &'a World,
    pub traits: &'a PilotTraits,
    pub handling: &'a Handling,
    pub craft: &'a RocketAndLoad,
    /// The sine and cosine of the rocket's tilt.
    pub axis: (f64, f64),
    pub air: Airflow,
    pub pace: f64,
    pub halt: Option<usize>,
}

/// What a pilot would like to happen, before it is asked whether the craft can do it.
struct Wish {
    /// The acceleration, in m/s².
    push: Point,
    touchdown: Option<ExpectedLanding>,
    /// The steepest lean that is allowed, in degrees.
    most_lean: f64,
}

/// The end of a descent to a deck.
#[derive(Clone, Copy)]
struct ExpectedLanding {
    /// The tilt of the deck, in degrees.
    tilt: f64,
    /// The seconds until the feet touch. It is infinite if it is a load that is being set down.
    due_s: f64,
}

impl RacingLine {
    /// What a craft at this place should do, in air that moves like this.
    pub fn steer(
        &self,
        world: &World,
        place: LinePosition,
        craft: &RocketAndLoad,
        air: Airflow,
        traits: &PilotTraits,
        tactic: Tactic,
    ) -> Intent {
        let handling = &Handling::of(world.config(), craft.mass(world.config()));
        let controller = Controller {
            line: self,
            world,
            traits,
            handling,
            craft,
            axis: craft.rocket.axis(),
            air,
            pace: PACES[tactic.pace],
            halt: tactic.halt,
        };
        controller.intent(place, self.deck_in_view(world, place, craft).as_ref())
    }

    /// The deck that a craft at this place is heading straight for, if it is.
    pub(super) fn deck_in_view(
        &self,
        world: &World,
        place: LinePosition,
        craft: &RocketAndLoad,
    ) -> Option<Boat> {
        let stage = &self.stages[place.stage];
        (place.waypoint >= stage.homing_from)
            .then(|| world.deck_from(stage.task.target, craft.rocket.centre(), craft.time))
    }
}

impl Controller<'_> {
    /// What the craft should do at this place. `deck` is the deck that it is heading straight for, if it is.
    pub fn intent(&self, place: LinePosition, deck: Option<&Boat>) -> Intent {
        if self.craft.rocket.resting_on().is_some() {
            return Intent { throttle: if self.pace == 0.0 { 0.0 } else { 1.0 }, side: 0.0 };
        }
        let wish = match deck {
            Some(deck) => self.down_to(place, deck),
            None => Wish { push: self.along_the_line(place), touchdown: None, most_lean: ANY_LEAN_DEG },
        };
        let Some(height) = self.height_after_lift_off(place) else { return self.carry_out(wish) };
        let (handling, climb) = (self.handling, LIFT_OFF_CLIMB * self.handling.climb());
        let most_lean = LEAN_PER_WIDTH_DEG * height / self.world.config().rocket.width;
        let intent = self.carry_out(Wish { push: point(wish.push.x, wish.push.y.max(climb)), ..wish });
        Intent {
            side: within(intent.side, most_lean),
            throttle: intent.throttle.max((handling.gravity + climb) / handling.engine).min(1.0),
        }
    }

    /// The height of the feet above the deck that the craft has just left, in metres, while it is still low over it.
    fn height_after_lift_off(&self, place: LinePosition) -> Option<f64> {
        let (stage, rocket, spec) =
            (&self.line.stages[place.stage], &self.craft.rocket, &self.world.config().rocket);
        let deck =
            self.world.deck(stage.lifts_off.filter(|_| place.waypoint <= stage.first + 1)?, self.craft.time);
        let height = rocket.y - spec.height / 2.0 - deck.deck_y(rocket.x);
        let is_low = (-1.0..LIFT_OFF_HEIGHT * self.handling.size).contains(&height);
        (is_low && deck.deck().distance_to(rocket.x) < spec.width / 2.0).then_some(height.max(0.0))
    }

    /// The time in which a sideways error of speed is corrected, in seconds.
    fn response_s(&self) -> f64 {
        let least = if self.handling.tilts { self.traits.least_leaning_s } else { 0.0 };
        (self.traits.response_s + LEAN_LAG * self.handling.lean_s).max(least)
    }

    /// The greatest speed that the pilot is at ease with in the room at a waypoint, in m/s.
    fn comfortable_speed(&self, waypoint: &Waypoint) -> f64 {
        let Handling { side, size, lean_s, .. } = *self.handling;
        // A strong engine is no help in a tight place if the craft is slow to point it.
        let dodging = side.min(4.0 * size / (lean_s * lean_s));
        (waypoint.room + 0.3 * size) / self.traits.room_s + (dodging * waypoint.room).sqrt()
    }

    /// The velocity to add so that a load stops swinging, in m/s. The craft moves to be over the load.
    fn sway(&self) -> Point {
        let Some(load) = self.craft.load else { return Point::ZERO };
        let rate = (self.handling.gravity / self.world.config().loads[load.index].line).sqrt();
        point(SWAY_DAMPING * rate * (load.x - self.craft.rocket.x - self.trail()), 0.0)
    }

    /// How far to the right of the craft the air holds a load that is not swinging, in metres.
    fn trail(&self) -> f64 {
        let Some(load) = self.craft.load else { return 0.0 };
        let line = self.world.config().loads[load.index].line;
        let force = point(self.air.drag * (self.air.vx - load.vx), self.handling.gravity);
        force.direction().map_or(0.0, |way| line * way.x)
    }
}

/// The speed from which a craft stops in `gap` metres if it brakes at `braking` m/s². Over the last metres the speed
/// eases off so as to close the gap in `ease_s` seconds.
fn stopping_speed(gap: f64, braking: f64, ease_s: f64) -> f64 {
    let eased = braking * ease_s;
    ((2.0 * braking * gap.abs() + eased * eased).sqrt() - eased).copysign(gap)
}

/// Limits a value to `most` either side of zero. Unlike `clamp`, it cannot panic.
fn within(value: f64, most: f64) -> f64 {
    value.min(most).max(-most)
}
