//! The cost terms for fuel, steering, time and the touchdown.

use super::Conditions;
use crate::config::Steering;
use crate::flight::collision::Scene;
use crate::flight::{Approach, Rocket, work};
use crate::pilot::planner::coarse_path::{PathState, STEPS};
use crate::pilot::planner::leg::time_left;
use crate::pilot::planner::penalty::Penalty;
use crate::pilot::planner::schedule::Segment;

/// The distance to keep from the ends of the deck at a margin scale of 1, in metres.
const END_MARGIN_M: f64 = 0.3;
/// The fraction of each landing limit that is left unused at a margin scale of 1.
const LIMIT_MARGIN: f64 = 0.002;
/// How early or late the touchdown may be at a margin scale of 1, in seconds.
const TOUCH_ERROR_S: f64 = 0.0005;
/// The lowest touchdown speed, as a fraction of `landing.max_descent`.
const MIN_DESCENT: f64 = 0.1;
/// A cap on the lowest touchdown speed, in m/s.
const FIRM_DESCENT: f64 = 2.0;
/// How far a long flight's real height may be from its plan at the touchdown, in metres.
const HEIGHT_ERROR_M: f64 = 0.04;
/// The longest that a flight sinks steadily to make up for that, in seconds.
const LONGEST_SETTLING_S: f64 = 2.0;
/// The weight of an angle error in radians, relative to a scaled position error.
const ANGLE_WEIGHT: f64 = 0.2;

impl Conditions<'_> {
    /// The lowest touchdown speed, in m/s. With a grazing approach, a small error would move the point of contact a
    /// long way.
    pub fn least_descent(&self) -> f64 {
        (MIN_DESCENT * self.leg.flight().config().landing.max_descent).min(FIRM_DESCENT)
    }

    /// Calls `term` with the value and penalty of every term except the clearance terms.
    pub fn terms(&self, path: &[PathState], segments: &[Segment], mut term: impl FnMut(f64, Penalty)) {
        let (flight, scales) = (self.leg.flight(), self.leg.scales);
        let (spec, limit) = (&flight.config().rocket, Penalty::at_most_zero(self.stiffness));
        let fuel = |thrust: f64, time: f64| thrust * time / spec.exhaust_speed / scales.fuel;
        let burns = segments.iter().map(|segment| fuel(segment.throttle * spec.thrust, segment.duration));
        term(burns.sum(), Penalty::LINEAR);
        for &Segment { duration, steer, .. } in segments {
            if spec.side_thrust > 0.0 {
                term(fuel(steer * spec.side_thrust, duration), Penalty::absolute(self.stiffness));
            }
            if spec.steering == Steering::Tilt {
                let full_turn = ANGLE_WEIGHT * spec.turn_rate.to_radians() * duration;
                [steer, -steer].into_iter().for_each(|steer| term((steer - 1.0) * full_turn, limit));
            }
        }
        let end = self.state(path, path.len() - 1);
        term((end.time - path[0].time - time_left(flight)) / scales.time, limit);
        if let Some(duration) = self.duration {
            term((end.time - path[0].time - duration) / scales.time, Penalty::equal_to_zero(self.stiffness));
        }
        term(self.approach(&end).height / scales.length, Penalty::equal_to_zero(self.stiffness));
        self.touch_terms(&end, &mut term);
        if let Some(settling_s) = self.settling_s() {
            let start = self.state(path, path.len() - 1 - STEPS);
            term((start.time + settling_s - end.time) / scales.time, limit);
            self.touch_terms(&start, &mut term);
        }
        if let Some(guide) = &self.guide {
            for (point, state) in guide.points.iter().zip(&path[1..]) {
                term((state.x - point.x) / scales.length, Penalty::equal_to_zero(guide.stiffness));
                term((state.y - point.y) / scales.length, Penalty::equal_to_zero(guide.stiffness));
            }
        }
        self.budget.spend(work::OUTLINE + 2 * work::BOAT + segments.len() as u64 / 2);
    }

    /// How long the last segment must keep within the landing's limits, in seconds. It is `None` unless the limit on
    /// descent is so low that a full burn could not be timed to meet it.
    fn settling_s(&self) -> Option<f64> {
        let (config, rocket) = (self.leg.flight().config(), self.leg.flight().rocket());
        let (limit, push) = (config.landing.max_descent, config.rocket.thrust / rocket.mass(config));
        let can_hover =
            config.rocket.ignitions.is_none() || config.rocket.min_throttle * push < config.world.gravity;
        (self.may_settle && can_hover && limit * limit < 2.0 * push * HEIGHT_ERROR_M)
            .then(|| (3.0 * HEIGHT_ERROR_M / limit).min(LONGEST_SETTLING_S))
    }

    fn approach(&self, state: &PathState) -> Approach {
        let (flight, PathState { time, x, y, vx, vy, tilt, .. }) = (self.leg.flight(), *state);
        let rocket = Rocket { x, y, vx, vy, tilt, ..*flight.rocket() };
        Approach::to(&Scene { time, rocket, ..flight.scene() }, self.leg.deck)
    }

    /// The terms that keep a state within the limits of a landing, whatever its height.
    fn touch_terms(&self, end: &PathState, mut term: impl FnMut(f64, Penalty)) {
        let (flight, scales) = (self.leg.flight(), self.leg.scales);
        let (config, limit) = (flight.config(), Penalty::at_most_zero(self.stiffness));
        let (touch, time) = (self.approach(end), end.time);
        let (limits, push) = (&config.landing, config.rocket.thrust / flight.rocket().mass(config));
        let within = |limit: f64, rate: f64| {
            (limit - (LIMIT_MARGIN * limit + TOUCH_ERROR_S * rate) * self.margin_scale * self.margin_scale)
                .max(limit / 2.0)
        };
        let half_deck = flight.world().deck(self.leg.deck, time).deck().length() / 2.0;
        let room = half_deck - config.rocket.width / 2.0;
        let room = (room - END_MARGIN_M * self.margin_scale).max(room / 4.0);

        term((touch.descent - within(limits.max_descent, push)) / scales.speed, limit);
        term((self.least_descent() - touch.descent) / scales.speed, limit);
        for side in [1.0, -1.0] {
            term((side * touch.offset - room) / scales.length, limit);
            term((side * touch.drift - within(limits.max_drift, push)) / scales.speed, limit);
            if config.rocket.steering == Steering::Tilt {
                let excess = side * touch.tilt - within(limits.max_tilt, 4.0 * config.rocket.turn_rate);
                term(ANGLE_WEIGHT * excess.to_radians(), limit);
            }
        }
    }
}
