//! The problem as it stands at one moment: where to arrive, what is in the way, and what the rocket can do.

use super::attitude::{Leaning, stopping_angle, turn_within};
use super::crossing::{Crossing, Tolerance};
use super::descent::{Descent, FAR_S};
use super::engine::Engine;
use super::estimate::StateEstimate;
use super::gains::GuidanceGains;
use super::obstacles::{SafeAltitude, braking_for_edge, land_along};
use crate::config::Steering;
use crate::flight::{Boat, TICK_S};
use crate::geometry::Span;

/// So near to the touchdown, it lands where it is heading, if that is on the deck, s.
pub(super) const FINAL_S: f64 = 2.0;
/// How long before the touchdown the crossing is to be over, besides the time to come upright, s.
const SETTLE_S: f64 = 0.5;
/// Fractions of the landing's limits: what a plan aims within, and what it may slip to before it is made anew.
pub(super) const AIMED: f64 = 0.1;
const TOLERATED: f64 = 0.8;
/// The fraction of `landing.max_descent` that is kept in hand for the motion of the deck.
const DECK_MOTION_MARGIN: f64 = 0.03;

#[derive(Clone, Copy, Debug)]
pub(super) struct Situation<'a> {
    pub estimate: &'a StateEstimate<'a>,
    pub gains: &'a GuidanceGains,
    pub leaning: &'a Leaning,
    pub engine: Engine,
    /// The sine and cosine of the rocket's tilt.
    pub axis: (f64, f64),
    /// The boat at the touchdown.
    pub boat: Boat,
    /// To the deck, arriving as fast as the pilot dares.
    pub hardest: Descent,
    /// The one to fly: to the floor if there is one, else softly to the deck.
    pub descent: Descent,
    pub floor: Option<SafeAltitude>,
    /// The slowing that an edge calls for, once it can no longer wait, m/s².
    pub edge_braking: Option<f64>,
    /// How far from the middle of the deck the rocket may stand, m.
    room: f64,
    /// The push that keeping up with the boat takes in this wind, m/s².
    trim: f64,
}

impl<'a> Situation<'a> {
    /// `ahead` is when the last plan expected the touchdown, in seconds from now, and `drop` is the height
    /// that it has to come down in all, m.
    pub fn new(
        estimate: &'a StateEstimate<'a>,
        gains: &'a GuidanceGains,
        leaning: &'a Leaning,
        ahead: f64,
        drop: f64,
    ) -> Self {
        let (config, rocket) = (estimate.config(), &estimate.rocket);
        let (spec, limits) = (&config.rocket, &config.landing);
        let axis = rocket.axis();
        let boat = estimate.boat_in(ahead);
        let room = ((boat.length - spec.width) / 2.0).max(0.0);
        let heading_for = rocket.x + rocket.vx * ahead - boat.x;
        let is_final = ahead < FINAL_S && heading_for.abs() <= room;
        let spot = boat.x + if is_final { heading_for } else { 0.0 };

        // Leaning against the deck lowers one foot.
        let most_lean = limits.max_tilt.to_radians();
        let foot_drop = (axis.0.clamp(-most_lean, most_lean) + boat.slope).abs() * spec.width / 2.0;
        let feet = rocket.y - spec.height / 2.0 - foot_drop;
        // Only a vertical drop onto a still deck can be planned with no margin.
        let deck_motion = boat.vy.abs() + (rocket.vx - boat.vx).abs() + foot_drop;
        let limit = gains.hardest * limits.max_descent
            - (0.2 * deck_motion).min(DECK_MOTION_MARGIN * limits.max_descent);
        let hardest = Descent {
            height: feet - boat.deck_y(spot),
            speed: -rocket.vy,
            end_speed: limit - boat.vy - boat.slope_rate * (spot - boat.x),
            gravity: config.world.gravity,
            drag: spec.drag,
        };
        let engine = Engine::new(estimate, &hardest, gains, drop);
        let softening = engine.softening.min(limit - gains.softest * limits.max_descent);
        let end_speed = hardest.end_speed - softening;
        // The last tick burns its whole fuel however early in it the feet touch, so the braking ends before it.
        let cushion = end_speed * if engine.overpowered { TICK_S } else { gains.cushion.max(TICK_S) };
        let height = hardest.height - cushion.min(0.6 * hardest.height).max(0.0);
        let descent = Descent { height, end_speed, ..hardest };
        let trim = (spec.drag * (estimate.wind - boat.vx)).abs();
        let mut situation = Self {
            estimate,
            gains,
            leaning,
            engine,
            axis,
            boat,
            hardest,
            descent,
            floor: None,
            edge_braking: None,
            room,
            trim,
        };
        if !is_final {
            situation.avoid_obstacles(feet, ahead);
        }
        situation
    }

    fn avoid_obstacles(&mut self, feet: f64, ahead: f64) {
        let (estimate, spec) = (self.estimate, &self.estimate.config().rocket);
        let rocket = &estimate.rocket;
        let reach = 0.75 * spec.width + if self.tilts() { spec.height / 4.0 } else { 0.0 };
        let authority = self.authority(0.0);
        let swing = if self.tilts() { spec.height / 2.0 } else { 0.0 };
        let berth = (0.5 + self.gains.berth) * spec.width + swing;
        let edge = braking_for_edge(estimate, berth, self.boat.x, 2.0 * self.leaning.lag);
        self.edge_braking = (edge > 0.6 * authority).then_some(edge.min(4.0 * authority));
        if self.engine.is_one_shot() {
            return;
        }

        let stop = rocket.x + rocket.vx * (self.leaning.lag / 2.0 + rocket.vx.abs() / (2.4 * authority));
        let path = Span::around(rocket.x, reach).union(Span::around(self.boat.x, 0.0));
        let path = if ahead > FINAL_S { path.union(Span::around(stop, reach)) } else { path };
        let below_deck = self.hardest.height < 0.0;
        // A lean lowers one foot, so a rocket that tilts needs more air under it while it lingers.
        let air = if self.tilts() { spec.width / 6.0 } else { 0.0 };
        let skimming = feet < estimate.deck_ceiling() + air
            && ahead > FINAL_S
            && (self.descent.speed < self.descent.end_speed / 2.0
                || (rocket.x - estimate.boat_motion_in(0.0).x).abs() > self.room);
        let sea = (below_deck || skimming)
            .then(|| SafeAltitude { top: estimate.deck_ceiling(), walled: below_deck });
        self.floor = land_along(path, feet, estimate).or(sea);
        if let Some(floor) = self.floor {
            self.descent = Descent { height: feet - floor.top - spec.width, end_speed: 0.0, ..self.descent };
        }
    }

    pub fn tilts(&self) -> bool {
        self.estimate.config().rocket.steering == Steering::Tilt
    }

    pub fn is_walled(&self) -> bool {
        self.floor.is_some_and(|floor| floor.walled)
    }

    /// How long before the touchdown the crossing is to be over, s.
    pub fn settle_time(&self) -> f64 {
        SETTLE_S + self.leaning.lag + 2.0 * self.gains.reaction
    }

    /// The sideways acceleration left to steer with, against the wind, while the descent slows by `braking`.
    fn authority(&self, braking: f64) -> f64 {
        let (spec, gravity) = (&self.estimate.config().rocket, self.descent.gravity);
        let most = if self.tilts() {
            // A hard burn is short, and leaves little time to lean in: it counts for less than gravity.
            let lift = (gravity + braking.max(0.0)).min(self.engine.planned);
            let leant = gravity * self.leaning.cruise + 0.25 * (lift - gravity).max(0.0) + 0.7 * self.trim;
            leant.min(0.8 * self.engine.beside(lift))
        } else {
            spec.side_thrust / self.estimate.rocket.mass(self.estimate.config())
        };
        (most - self.trim).max(0.2 * most).max(1e-6)
    }

    fn authority_over(&self, time: f64) -> f64 {
        self.authority((self.descent.speed - self.descent.end_speed) / time.max(0.1))
    }

    /// The most that it may drift now, and still touch down in `time` well within the limit, m/s.
    pub fn sheddable_drift(&self, time: f64) -> f64 {
        let pushing = (time - self.settle_time()).max(0.0);
        0.4 * self.estimate.config().landing.max_drift + 0.7 * self.authority_over(time) * pushing
    }

    fn tolerance(&self, fraction: f64) -> Tolerance {
        Tolerance { offset: fraction * self.room, drift: fraction * self.estimate.config().landing.max_drift }
    }

    /// Whether a crossing that starts in `wait` and lasts for `time` arrives within a `fraction` of the limits,
    /// with push and time in hand.
    pub fn is_comfortable(&self, wait: f64, time: f64, fraction: f64) -> bool {
        let crossing = Crossing::arriving_in(wait + time, self.estimate).after_waiting(wait);
        let authority = self.gains.crossing * self.authority_over(time);
        self.descent.drag * (crossing.peak_speed() + self.boat.vx - self.estimate.wind).abs()
            <= authority + self.trim
            && crossing.is_within(authority, self.settle_time(), self.tolerance(fraction))
    }

    /// Whether a touchdown in `time` can still be a landing, with everything that the rocket has.
    pub fn is_possible(&self, time: f64) -> bool {
        let (sin, lag) = (self.axis.0, self.leaning.lag);
        let while_turning = self.estimate.rocket.throttle * self.engine.full * sin * sin.abs().min(0.6) * lag;
        let crossing = Crossing::arriving_in(time, self.estimate).faster_by(while_turning);
        self.can_right_itself(time)
            && crossing.is_within(1.2 * self.authority_over(time), lag / 2.0, self.tolerance(TOLERATED))
    }

    fn can_right_itself(&self, time: f64) -> bool {
        let (config, rocket) = (self.estimate.config(), &self.estimate.rocket);
        let swing = stopping_angle(rocket, &config.rocket);
        let lean = rocket.tilt + swing + self.boat.slope.to_degrees();
        !self.tilts() || lean.abs() <= config.landing.max_tilt + turn_within(time, &config.rocket)
    }

    /// The first comfortable time for the touchdown, from `earliest` on, s.
    pub fn soonest(&self, earliest: f64) -> f64 {
        let mut time = earliest;
        while time < FAR_S && !self.is_comfortable(0.0, time, AIMED) {
            time += 0.1 + 0.04 * time;
        }
        time
    }
}
