//! The push that keeps a craft on its line, at the speed that its pace calls for.

use super::super::task::TaskKind;
use super::super::{LinePosition, Waypoint};
use super::{Controller, stopping_speed};
use crate::geometry::{Point, between, distance, point};
use crate::physics::lerp;

/// At any pace above this, a craft hurries through the places where it must not linger.
const DASHING_PACE: f64 = 0.6;
/// The fraction of its braking that a craft plans to use to stop at a shelter.
const HALT_BRAKING: f64 = 0.6;
/// The fraction of its push that a craft plans to use to get back on its line.
const REJOIN_PUSH: f64 = 0.5;
/// A craft aims to pass within this fraction of a line's length from a load.
const HOOK_REACH: f64 = 0.3;

/// A point on the line: the index of a waypoint, and the fraction of the way from it to the next.
#[derive(Clone, Copy)]
struct Spot {
    waypoint: usize,
    fraction: f64,
}

impl Controller<'_> {
    pub(super) fn along_the_line(&self, place: LinePosition) -> Point {
        let (line, handling, rocket) = (self.line, self.handling, &self.craft.rocket);
        let (last, waypoint, response_s) =
            (line.stages[place.stage].last, &line.waypoints[place.waypoint], self.response_s());
        let (offset, velocity) = (rocket.centre() - waypoint.at, rocket.velocity() - self.sway());
        let (along, speed) = (offset.dot(waypoint.way), velocity.dot(waypoint.way));

        // The craft answers late, so it takes its speed and its turn from a little way ahead.
        let [near, far] = [0.5, 1.0].map(|lead| self.spot(place, along + speed.max(0.0) * lead * response_s));
        let [from, to] = [far.waypoint, far.waypoint + 1].map(|index| self.speed_at(&line.waypoints[index]));
        let mut wanted = lerp(from, to, far.fraction);
        if let Some(halt) = self.halt {
            let gap = line.waypoints[halt].distance - waypoint.distance - along - speed * response_s;
            let braking = HALT_BRAKING * self.pace * handling.reach(waypoint.way * -1.0);
            wanted = wanted.min(stopping_speed(gap, braking, response_s));
        }

        let is_at_the_end = far.waypoint >= last || (along > waypoint.length && place.waypoint + 1 == last);
        if is_at_the_end
            && self.halt.is_none_or(|halt| halt >= last)
            && let Some(push) = self.back_to_target(place, velocity, wanted)
        {
            return push;
        }

        let across = waypoint.way.turned_right();
        let (astray, straying) = (offset.dot(across), velocity.dot(across));
        // Where there is room, there is no hurry to be back on the line.
        let leisure_s = (0.5 * waypoint.room / speed.abs().max(1.0)).max(response_s).min(3.0 * response_s);
        let rejoining = REJOIN_PUSH * handling.reach(across * astray.signum());
        let back = stopping_speed(-astray - straying * response_s, rejoining, leisure_s);
        let onward = ((wanted - speed) / response_s).min(handling.reach(waypoint.way));
        let bend = between(
            line.waypoints[near.waypoint].bend,
            line.waypoints[near.waypoint + 1].bend,
            near.fraction,
        );
        waypoint.way * onward + across * ((back - straying) / response_s) + bend * (speed * speed.max(0.0))
    }

    /// The spot that is `ahead` metres past the waypoint of a place, but not past the next deck.
    fn spot(&self, place: LinePosition, mut ahead: f64) -> Spot {
        let (waypoints, stages) = (&self.line.waypoints, &self.line.stages[place.stage..]);
        let end = stages.iter().find(|stage| stage.task.is_on_a_deck()).unwrap_or(&stages[0]).last;
        let mut waypoint = place.waypoint;
        while waypoint + 1 < end && ahead > waypoints[waypoint].length {
            (waypoint, ahead) = (waypoint + 1, ahead - waypoints[waypoint].length);
        }
        Spot { waypoint, fraction: (ahead / waypoints[waypoint].length.max(1e-9)).clamp(0.0, 1.0) }
    }

    /// The speed that the pilot wants at a waypoint, in m/s.
    fn speed_at(&self, waypoint: &Waypoint) -> f64 {
        let is_short_of_the_halt =
            self.halt.is_none_or(|halt| waypoint.distance < self.line.waypoints[halt].distance);
        if waypoint.is_hazardous && self.pace > DASHING_PACE && is_short_of_the_halt {
            self.pace.midpoint(1.0) * waypoint.speed
        } else {
            self.pace * waypoint.speed.min(self.comfortable_speed(waypoint))
        }
    }

    /// The push towards the gate or the load at the end of a stage, if the craft is not heading into reach of it.
    fn back_to_target(&self, place: LinePosition, velocity: Point, speed: f64) -> Option<Point> {
        let task = self.line.stages[place.stage].task;
        let (config, target) = (self.world.config(), self.world.deck(task.target, self.craft.time));
        let (centre, reach) = match task.action {
            TaskKind::Pass { gate } => (point(target.x, target.y), config.gates[gate].radius),
            TaskKind::Hook { load } => {
                (task.goal(self.world, self.craft.time).best, HOOK_REACH * config.loads[load].line)
            }
            TaskKind::SetDown { .. } | TaskKind::Land => return None,
        };
        let (at, response_s) = (self.craft.rocket.centre(), self.response_s());
        let coast = [at, at + velocity * response_s];
        let nearest = between(coast[0], coast[1], centre.fraction_along(coast));
        if distance(nearest, centre) < 0.75 * reach && distance(at, centre) > 0.5 * reach {
            return None;
        }
        let way = (centre - at).direction().unwrap_or_default();
        let speed = speed
            .max(velocity.dot(way).min(2.0 * speed))
            .max(self.pace * (self.handling.side * reach).sqrt() / 2.0);
        Some((way * speed + point(target.vx, target.vy) - velocity) * (1.0 / response_s))
    }
}
