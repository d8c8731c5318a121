//! The push that brings a craft, or the load under it, down on a deck in plain view.

use super::super::LinePosition;
use super::super::task::TaskKind;
use super::{ANY_LEAN_DEG, Controller, ExpectedLanding, LEAN_PER_WIDTH_DEG, Wish, stopping_speed, within};
use crate::flight::Boat;
use crate::geometry::point;
use crate::physics::lerp;

/// The fractions of its sideways and its upward push that a craft plans to brake with, at the boldest pace.
const SIDE_BRAKING: f64 = 0.9;
const LIFT_BRAKING: f64 = 0.95;
/// However careful a pilot is, it does not put a touchdown off for less than this fraction of a landing limit.
const TOLERATED: f64 = 0.7;
/// A craft counts as over a deck within this fraction of the room that it has there.
const OVER_DECK: f64 = 0.9;
/// The slowest touchdown that a pilot aims for, as a fraction of the limit.
const SOFTEST: f64 = 0.25;
/// A craft with a load falls at no more than this fraction of gravity, because a slack line lets the load swing.
const LADEN_FALL: f64 = 0.6;

/// How the body that is to touch down, which is the rocket or its load, stands to the deck.
struct DescentState<'a> {
    deck: &'a Boat,
    is_load: bool,
    x: f64,
    /// The height of its lowest point above the deck, in metres.
    height: f64,
    /// How far from the deck's middle it may touch down, in metres.
    room: f64,
    /// Its speeds across and down, relative to the deck, in m/s.
    drift: f64,
    descent: f64,
    /// The speed at which it is meant to touch down, in m/s.
    landing: f64,
    /// The sideways braking that is planned, in m/s².
    braking: f64,
    /// The time that a load takes to follow the craft, in seconds.
    swing_s: f64,
}

impl DescentState<'_> {
    /// The seconds until the touchdown, if nothing puts it off.
    fn falling_s(&self) -> f64 {
        2.0 * self.height.max(0.0) / (self.descent.max(0.0) + self.landing).max(1e-6)
    }

    /// How far the body is from being over the deck, in metres.
    fn outside(&self) -> f64 {
        ((self.x - self.deck.x).abs() - OVER_DECK * self.room).max(0.0)
    }
}

impl Controller<'_> {
    pub(super) fn down_to(&self, place: LinePosition, deck: &Boat) -> Wish {
        let (config, rocket, stage) =
            (self.world.config(), &self.craft.rocket, &self.line.stages[place.stage]);
        let awaited =
            stage.meeting.and_then(|meeting| Some((meeting.deck, meeting.wait_s(self.craft.time)?)));
        let (deck, due_s) = awaited.unwrap_or((*deck, 0.0));
        let near = self.approach(&deck, stage.task.action);
        let is_below = near.height + (-near.descent).max(0.0) * self.response_s() < -0.1 * self.handling.size;

        // The touchdown must wait until the craft is over the deck, slow enough and upright, and the deck is there.
        let crossing_s = self.crossing_s(&near);
        let wait_s = self.readying_s(&near, crossing_s).max(due_s);
        let hover_height = if crossing_s == 0.0 && due_s < 2.0 {
            0.0
        } else {
            let least = if self.handling.tilts { 0.35 } else { 0.1 };
            (0.42 * self.handling.size).min(near.outside() + least * self.handling.size)
        };
        let most_speed = self.pace * self.comfortable_speed(&self.line.waypoints[place.waypoint]);

        // A craft that rights itself quickly may lean to brake even when it is over the deck.
        let is_nimble = self.handling.lean_s < self.traits.ready_s;
        let is_put_off = near.outside() > 0.0 || (is_nimble && crossing_s > 0.0);
        let due_s = match near.is_load {
            true => f64::INFINITY,
            false => near.falling_s().max(if is_put_off { wait_s } else { 0.0 }),
        };
        let could_scrape =
            !near.is_load && !is_below && deck.deck().distance_to(near.x) < config.rocket.width;
        let gap =
            rocket.y - config.rocket.height / 2.0 - deck.y - near.descent.max(0.0) * self.traits.ready_s;
        let safe_lean =
            0.6 * config.landing.max_tilt + LEAN_PER_WIDTH_DEG * gap.max(0.0) / config.rocket.width;
        Wish {
            push: point(
                self.push_across(&near, is_below, most_speed),
                self.push_up(&near, wait_s, hover_height),
            ),
            touchdown: Some(ExpectedLanding { tilt: deck.tilt(), due_s }),
            most_lean: if could_scrape { safe_lean } else { ANY_LEAN_DEG },
        }
    }

    fn approach<'a>(&self, deck: &'a Boat, action: TaskKind) -> DescentState<'a> {
        let (config, handling, rocket) = (self.world.config(), self.handling, &self.craft.rocket);
        let (spec, limits, (sin, cos)) = (&config.rocket, &config.landing, self.axis);
        let load = self.craft.load.filter(|_| matches!(action, TaskKind::SetDown { .. }));
        let (x, bottom, width, speed, swing_s) = match load {
            Some(load) => {
                let spec = &config.loads[load.index];
                let swing_s = (spec.line / handling.gravity.max(0.1)).sqrt();
                (load.x, load.y - spec.size / 2.0, spec.size, load.vx, swing_s)
            }
            None => {
                let feet =
                    rocket.y - cos.abs() * spec.height / 2.0 - (sin + deck.slope).abs() * spec.width / 2.0;
                (rocket.x, feet, spec.width, rocket.vx, 0.0)
            }
        };
        // An engine that is pulsed makes the descent wobble, and the wobble must fit under the limit too.
        let wobble = handling.engine * self.traits.pulse_s / 8.0;
        let landing = self.traits.landing * limits.max_descent * self.pace.midpoint(1.0) - wobble;
        let braking = SIDE_BRAKING * self.pace * self.pace * handling.side;
        DescentState {
            deck,
            is_load: load.is_some(),
            x,
            height: bottom - deck.deck_y(deck.deck().nearest_to(x)),
            room: ((deck.length - width) / 2.0).min(self.traits.most_offset).max(0.0),
            drift: speed - deck.vx,
            descent: deck.vy - rocket.vy,
            landing: landing.max(SOFTEST * limits.max_descent),
            braking: braking.min(self.traits.most_braking * limits.max_drift).max(1e-6),
            swing_s,
        }
    }

    /// The seconds that it takes to be over the deck with little enough drift.
    fn crossing_s(&self, near: &DescentState) -> f64 {
        let tolerated = self.traits.landing.max(TOLERATED);
        let stops_at = near.x + near.drift * near.drift.abs() / (2.0 * near.braking);
        let beyond = ((stops_at - near.deck.x).abs() - tolerated * near.room).max(0.0);
        let too_fast = (near.drift.abs() - tolerated * self.world.config().landing.max_drift).max(0.0);
        let least_s = if near.outside() > 0.0 { self.response_s() } else { 0.0 };
        (too_fast / near.braking + 1.6 * (beyond / near.braking).sqrt()).max(least_s)
    }

    /// The seconds that it takes to cross to the deck and come upright.
    fn readying_s(&self, near: &DescentState, crossing_s: f64) -> f64 {
        let config = self.world.config();
        let askew = (self.craft.rocket.tilt - near.deck.tilt()).abs()
            - self.traits.landing.max(TOLERATED) * config.landing.max_tilt;
        if crossing_s > 0.0 {
            crossing_s + 0.45 * self.handling.lean_s + self.traits.ready_s
        } else if askew > 0.0 && self.handling.tilts && !near.is_load {
            askew / config.rocket.turn_rate.max(1.0) + self.traits.ready_s
        } else {
            0.0
        }
    }

    /// The sideways acceleration, in m/s². A craft that `is_below` the deck climbs beside it first.
    fn push_across(&self, near: &DescentState, is_below: bool, most_speed: f64) -> f64 {
        let (config, rocket, deck, response_s) =
            (self.world.config(), &self.craft.rocket, near.deck, self.response_s());
        let closing = rocket.vx - deck.vx;
        let beside =
            if is_below { (deck.length / 2.0 + config.rocket.width).copysign(near.x - deck.x) } else { 0.0 };
        let gap = deck.x + beside - rocket.x - self.trail() - closing * response_s;
        // Any spot on the middle part of the deck will do, and at the last moment nearly any spot at all.
        let spare = if is_below { 0.0 } else { (self.traits.landing - 0.3).max(0.0) * near.room };
        let ease_s = 0.5 * response_s + near.swing_s;
        let mut wanted = within(stopping_speed(gap - within(gap, spare), near.braking, ease_s), most_speed);
        let is_last_moment = near.falling_s() < 2.5 * response_s + self.traits.ready_s;
        if !is_below && is_last_moment && gap.abs() < OVER_DECK * near.room {
            let most = self.traits.landing * config.landing.max_drift;
            let will_do =
                (deck.x - near.x - near.drift * near.falling_s()).abs() < 0.65 * near.room && !near.is_load;
            wanted = if will_do { 0.9 * within(closing, most) } else { 0.5 * within(wanted, most) };
        }
        // A craft that leans gains more speed while it comes upright.
        let righting_s =
            if self.handling.tilts { rocket.tilt.abs() / config.rocket.turn_rate.max(1.0) } else { 0.0 };
        let gained = 0.3 * self.axis.0 * self.handling.engine * rocket.throttle * righting_s;
        (wanted + self.sway().x - closing - gained) / response_s
    }

    /// The upward acceleration, in m/s². For `wait_s` seconds the body stays above `hover_height` metres.
    fn push_up(&self, near: &DescentState, wait_s: f64, hover_height: f64) -> f64 {
        let (config, handling, traits) = (self.world.config(), self.handling, self.traits);
        if config.rocket.ignitions.is_some() && !self.can_hover() {
            return self.one_burn(near);
        }
        let falling = near.descent.max(0.0);
        let braking = (LIFT_BRAKING * self.pace * self.pace * handling.climb())
            .min(traits.most_braking * config.landing.max_descent)
            + self.air.drag * falling / 2.0;
        let left = near.height - falling * traits.response_s;
        let braking_room = (left - near.landing * traits.ready_s).max(0.0);
        let mut wanted = (near.landing * near.landing + 2.0 * braking * braking_room).sqrt();
        if wait_s > 0.0 {
            let above = left - hover_height;
            let quickest_climb = (handling.gravity * above.abs()).sqrt();
            wanted = wanted.min((2.2 * above / (wait_s + traits.response_s)).max(-quickest_climb));
        }
        if self.pace == 0.0 {
            wanted = (left - 0.5 * handling.size).min(0.0) / self.response_s();
        }
        let up = (near.descent - wanted) / traits.response_s;
        if self.craft.load.is_some() { up.max(-LADEN_FALL * handling.gravity) } else { up }
    }

    /// The upward acceleration for an engine that is too strong to hover: none until it is time, and then one steady
    /// burn that ends on the deck.
    fn one_burn(&self, &DescentState { height, descent, landing, .. }: &DescentState) -> f64 {
        let (handling, least) = (self.handling, self.world.config().rocket.min_throttle);
        let engine_off = -2.0 * handling.gravity;
        let needed = |height: f64, descent: f64| {
            (descent * descent.abs() - landing * landing) / (2.0 * height.max(0.1))
        };
        if self.craft.rocket.throttle > 0.0 {
            return if descent > 0.0 { needed(height, descent).max(0.0) } else { engine_off };
        }
        let planned = lerp(least, 1.0, 0.9 * self.pace) * handling.engine - handling.gravity;
        let wait_s = self.traits.response_s / 4.0;
        let is_due = needed(height - descent * wait_s, descent + handling.gravity * wait_s) >= planned;
        if is_due { planned } else { engine_off }
    }
}
