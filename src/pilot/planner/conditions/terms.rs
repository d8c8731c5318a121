//! The terms for fuel, steering, time and the touch.

use super::Conditions;
use crate::config::Steering;
use crate::flight::collision::Scene;
use crate::flight::{Approach, Rocket, work};
use crate::pilot::planner::coarse_path::PathState;
use crate::pilot::planner::leg::time_left;
use crate::pilot::planner::penalty::Penalty;
use crate::pilot::planner::schedule::Segment;

/// At a caution of 1, the room that is kept from the ends of the deck, m.
const END_MARGIN_M: f64 = 0.3;
/// At a caution of 1, the fraction of each landing limit that is left unused.
const LIMIT_MARGIN: f64 = 0.002;
/// And by how much the touch may be early or late, s.
const TOUCH_ERROR_S: f64 = 0.0005;
/// The slowest touch, as a fraction of the fastest, and the most that this asks for, m/s.
const LEAST_DESCENT: f64 = 0.1;
const FIRM_DESCENT: f64 = 2.0;
/// What an angle in radians counts for beside a miss.
const ANGLE_WEIGHT: f64 = 0.2;

impl Conditions<'_> {
    /// m/s. A grazing touch would be moved far by a small error.
    pub fn least_descent(&self) -> f64 {
        (LEAST_DESCENT * self.leg.flight().config().landing.max_descent).min(FIRM_DESCENT)
    }

    /// Every term but the gaps.
    pub fn terms(&self, path: &[PathState], segments: &[Segment], mut term: impl FnMut(f64, Penalty)) {
        let (flight, scales) = (self.leg.flight(), self.leg.scales);
        let (spec, limit) = (&flight.config().rocket, Penalty::at_most_zero(self.stiffness));
        let fuel = |thrust: f64, time: f64| thrust * time / spec.exhaust_speed / scales.fuel;
        term(
            segments.iter().map(|segment| fuel(segment.throttle * spec.thrust, segment.duration)).sum(),
            Penalty::ITSELF,
        );
        for &Segment { duration, steer, .. } in segments {
            if spec.side_thrust > 0.0 {
                term(fuel(steer * spec.side_thrust, duration), Penalty::either_way(self.stiffness));
            }
            if spec.steering == Steering::Tilt {
                let full_turn = ANGLE_WEIGHT * spec.turn_rate.to_radians() * duration;
                [steer, -steer].into_iter().for_each(|steer| term((steer - 1.0) * full_turn, limit));
            }
        }
        let end = self.state(path, path.len() - 1);
        term((end.time - path[0].time - time_left(flight)) / scales.time, limit);
        if let Some(duration) = self.duration {
            term((end.time - path[0].time - duration) / scales.time, Penalty::zero(self.stiffness));
        }
        self.touch_terms(&end, &mut term);
        if let Some(guide) = &self.guide {
            for (point, state) in guide.points.iter().zip(&path[1..]) {
                term((state.x - point.x) / scales.length, Penalty::zero(guide.stiffness));
                term((state.y - point.y) / scales.length, Penalty::zero(guide.stiffness));
            }
        }
        self.budget.spend(work::OUTLINE + 2 * work::BOAT + segments.len() as u64 / 2);
    }

    fn touch_terms(&self, end: &PathState, mut term: impl FnMut(f64, Penalty)) {
        let (flight, scales) = (self.leg.flight(), self.leg.scales);
        let (config, limit) = (flight.config(), Penalty::at_most_zero(self.stiffness));
        let PathState { time, x, y, vx, vy, tilt, .. } = *end;
        let scene =
            Scene { time, rocket: Rocket { x, y, vx, vy, tilt, ..*flight.rocket() }, ..flight.scene() };
        let touch = Approach::to(&scene, self.leg.deck);
        let (limits, push) = (&config.landing, config.rocket.thrust / flight.rocket().mass(config));
        let within = |limit: f64, rate: f64| {
            (limit - (LIMIT_MARGIN * limit + TOUCH_ERROR_S * rate) * self.caution * self.caution)
                .max(limit / 2.0)
        };
        let half_deck = flight.world().deck(self.leg.deck, time).deck().length() / 2.0;
        let room = half_deck - config.rocket.width / 2.0;
        let room = (room - END_MARGIN_M * self.caution).max(room / 4.0);

        term(touch.height / scales.length, Penalty::zero(self.stiffness));
        term((touch.descent - within(limits.max_descent, push)) / scales.speed, limit);
        term((self.least_descent() - touch.descent) / scales.speed, limit);
        for side in [1.0, -1.0] {
            term((side * touch.offset - room) / scales.length, limit);
            term((side * touch.drift - within(limits.max_drift, push)) / scales.speed, limit);
            if config.rocket.steering == Steering::Tilt {
                term(
                    ANGLE_WEIGHT
                        * (side * touch.tilt - within(limits.max_tilt, 4.0 * config.rocket.turn_rate))
                            .to_radians(),
                    limit,
                );
            }
        }
    }
}
