//! An imagined craft that follows a racing line, one long step at a time.

mod contact;
mod motion;

use std::borrow::Cow;

use crate::flight::{Boat, World, work};
use crate::geometry::{between, distance, point};
use crate::physics::lerp;
use crate::pilot::racing_line::controller::Controller;
use crate::pilot::racing_line::handling::Handling;
use crate::pilot::racing_line::task::TaskKind;
use crate::pilot::racing_line::terms::{PACES, PilotTraits, RocketAndLoad, Tactic};
use crate::pilot::racing_line::{LinePosition, PESSIMISM, RacingLine};

/// The [work] of one step, not counting the search for obstacles.
const STEP_WORK: u64 = 3;

pub(super) struct Rollout<'a> {
    line: &'a RacingLine,
    traits: PilotTraits,
    /// The wind in m/s, or `None` for the real wind with its gusts.
    wind: Option<f64>,
    /// The world, which is copied if the craft sets something off.
    world: Cow<'a, World>,
    pub craft: RocketAndLoad,
    place: LinePosition,
    /// The deck that the craft is heading straight for, if it is.
    pub deck: Option<Boat>,
    pub handling: Handling,
    /// The sine and cosine of the rocket's tilt.
    axis: (f64, f64),
    /// The length of the step under way, in seconds.
    step_s: f64,
    /// When the rollout began, in seconds from lift-off.
    began: f64,
    pub work: u64,
}

/// How a step ends a rollout.
#[derive(Clone, Copy)]
pub(super) enum RolloutEnd {
    Landed,
    /// The craft crashed, and would have needed about this many seconds more to avoid that.
    Crashed {
        needed_s: f64,
    },
    /// The same, with something that moves, so that braking later might not help.
    Mistimed {
        needed_s: f64,
    },
}

impl<'a> Rollout<'a> {
    pub fn new(
        line: &'a RacingLine,
        traits: PilotTraits,
        wind: Option<f64>,
        world: &'a World,
        place: LinePosition,
        craft: &RocketAndLoad,
    ) -> Self {
        Self {
            line,
            traits,
            wind,
            world: Cow::Borrowed(world),
            craft: *craft,
            place,
            deck: line.deck_in_view(world, place, craft),
            handling: Handling::of(world.config(), craft.mass(world.config())),
            axis: craft.rocket.axis(),
            step_s: 0.0,
            began: craft.time,
            work: 2 * STEP_WORK,
        }
    }

    pub fn step(&mut self, tactic: Tactic, step_s: f64) -> Option<RolloutEnd> {
        let (line, world, before) = (self.line, &*self.world, self.craft);
        let wind = self.wind.unwrap_or_else(|| world.wind(before.time));
        let air = world.air_in_wind(before.rocket.centre(), before.time, wind);
        let controller = Controller {
            line,
            world,
            // A correction that was quicker than the step would overshoot.
            traits: &PilotTraits { response_s: self.traits.response_s.max(step_s), ..self.traits },
            handling: &self.handling,
            craft: &before,
            axis: self.axis,
            air,
            pace: PACES[tactic.pace],
            halt: tactic.halt,
        };
        let intent = controller.intent(self.place, self.deck.as_ref());
        self.work += STEP_WORK + work::of_pads_and_currents(world.config());
        self.step_s = step_s;
        self.fly(intent, air);
        if self.craft.rocket.standing.is_some() {
            return self.hit(&before);
        }
        let load_hit = self.swing(&before, air);

        line.slide(&mut self.place, self.craft.rocket.centre());
        self.deck = line.deck_in_view(&self.world, self.place, &self.craft);
        let stage = self.place.stage;
        let ending = self.do_task(&before);
        if stage != self.place.stage {
            self.deck = line.deck_in_view(&self.world, self.place, &self.craft);
            return self.hit(&before);
        }
        ending.or(load_hit).or_else(|| self.hit(&before))
    }

    /// Roughly how long it takes from here to the next landing, in seconds.
    pub fn time_left(&self) -> f64 {
        self.deck.as_ref().map_or_else(|| self.time_along_the_line(), |deck| self.time_down_to(deck))
    }

    fn time_down_to(&self, deck: &Boat) -> f64 {
        let (line, rocket, handling) = (self.line, &self.craft.rocket, &self.handling);
        let hang = self.craft.load.map_or(self.world.config().rocket.height / 2.0, |load| rocket.y - load.y);
        let (height, beside) = ((rocket.y - hang - deck.y).abs(), deck.deck().distance_to(rocket.x));
        let falling = handling.reach(point(0.0, -1.0)).min(handling.climb());
        let after = match line.stages[self.place.stage].task.action {
            TaskKind::Land => 0.0,
            _ => line.waypoints[line.stages[self.place.stage + 1].first].time_left,
        };
        after + 2.0 * (beside / handling.side + height / falling).sqrt()
    }

    fn time_along_the_line(&self) -> f64 {
        let (waypoints, last, handling) =
            (&self.line.waypoints, self.line.stages[self.place.stage].last, &self.handling);
        let (waypoint, next) = (&waypoints[self.place.waypoint], &waypoints[self.place.waypoint + 1]);
        let (at, velocity) = (self.craft.rocket.centre(), self.craft.rocket.velocity());
        let fraction = at.fraction_along([waypoint.at, next.at]);

        // A craft that has strayed rejoins the line some way ahead, but no later than at the end of the stage.
        let (here, astray) = (
            waypoint.distance + fraction * waypoint.length,
            distance(at, between(waypoint.at, next.at, fraction)),
        );
        let ahead = (handling.size + 1.5 * astray).min(waypoints[last].distance - here);
        let passed = waypoints[self.place.waypoint..last]
            .iter()
            .take_while(|waypoint| waypoint.distance <= here + ahead);
        let joint = passed.last().unwrap_or(waypoint);
        let joint = joint.at + joint.way * (here + ahead - joint.distance);
        let way = (joint - at)
            .direction()
            .filter(|_| distance(at, joint) > handling.size / 2.0)
            .unwrap_or(waypoint.way);
        let detour = (distance(at, joint) - ahead).max(0.0);

        // It takes time to make up a lack of speed, and more to get rid of too much.
        let usual = lerp(waypoint.usual_speed, next.usual_speed, fraction)
            .max((handling.side * handling.size).sqrt());
        let speed = velocity.dot(way);
        let mismatch =
            0.3 * (usual - speed) + 1.5 * (speed - waypoint.speed).max(0.0) + 0.3 * velocity.cross(way).abs();
        lerp(waypoint.time_left, next.time_left, fraction)
            + PESSIMISM * detour / usual
            + mismatch / handling.side
    }
}
