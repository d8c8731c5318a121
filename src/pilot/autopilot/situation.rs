//! The landing problem at one moment: where to arrive, what is in the way, and what the rocket can do.

use super::attitude::{LeanLimits, stopping_angle, turn_within};
use super::crossing::{Crossing, Tolerance};
use super::descent::{Descent, HORIZON_S};
use super::engine::Engine;
use super::estimate::StateEstimate;
use super::gains::GuidanceGains;
use crate::config::Steering;
use crate::flight::{Boat, Layers, TICK_S, When};
use crate::geometry::Span;

/// Within this many seconds of the touchdown, the rocket lands where it is heading, provided that is on the deck.
pub(super) const FINAL_S: f64 = 2.0;
/// The crossing should end this many seconds before the touchdown, plus the time needed to come upright.
const SETTLE_S: f64 = 0.5;
/// A new plan aims to arrive within this fraction of the landing limits.
pub(super) const AIMED_FRACTION: f64 = 0.1;
/// An existing plan is kept while it can still arrive within this fraction of the landing limits.
const TOLERATED_FRACTION: f64 = 0.8;
/// The largest fraction of `landing.max_descent` that is held in reserve for the motion of the deck.
const DECK_MOTION_MARGIN: f64 = 0.03;

#[derive(Clone, Copy, Debug)]
pub(super) struct Situation<'a> {
    pub estimate: &'a StateEstimate<'a>,
    pub gains: &'a GuidanceGains,
    pub leaning: &'a LeanLimits,
    pub engine: Engine,
    /// The sine and cosine of the rocket's tilt.
    pub axis: (f64, f64),
    /// The target deck as it will be at the touchdown.
    pub boat: Boat,
    /// The descent that reaches the deck at the highest speed that the pilot accepts.
    pub hardest: Descent,
    /// The descent to fly: to the safe altitude if there is one, and otherwise to a soft touchdown.
    pub descent: Descent,
    pub safe_altitude: Option<SafeAltitude>,
    /// The deceleration needed to stop before the world's edge, in m/s². `None` while braking can still wait.
    pub edge_braking: Option<f64>,
    /// How far from the middle of the deck the rocket may stand, in metres.
    room: f64,
    /// The sideways acceleration needed just to keep up with the boat in this wind, in m/s².
    trim: f64,
}

/// An altitude that the rocket must stay above until it has crossed the land, a pad or the boat's hull below.
#[derive(Clone, Copy, Debug)]
pub(super) struct SafeAltitude {
    /// The height of the top of the obstacle, in metres.
    pub top: f64,
    /// Whether the rocket is below `top`, and so must climb before it moves sideways.
    pub is_below: bool,
}

impl<'a> Situation<'a> {
    /// `ahead` is the time until the touchdown according to the last plan, in seconds. `drop` is the height of the
    /// whole descent, in metres.
    pub fn new(
        estimate: &'a StateEstimate<'a>,
        gains: &'a GuidanceGains,
        leaning: &'a LeanLimits,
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
        // The last tick burns a full tick of fuel however early in it the feet touch, so finish braking before that
        // tick.
        let cushion = end_speed * TICK_S;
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
            safe_altitude: None,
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
        let edge_margin = spec.width + swing;
        let edge = braking_for_edge(estimate, edge_margin, self.boat.x, 2.0 * self.leaning.righting_time);
        self.edge_braking = (edge > 0.6 * authority).then_some(edge.min(4.0 * authority));
        if self.engine.is_one_shot() {
            return;
        }

        let stop =
            rocket.x + rocket.vx * (self.leaning.righting_time / 2.0 + rocket.vx.abs() / (2.4 * authority));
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
            .then(|| SafeAltitude { top: estimate.deck_ceiling(), is_below: below_deck });
        self.safe_altitude = land_along(path, feet, estimate).or(sea);
        if let Some(safe_altitude) = self.safe_altitude {
            self.descent =
                Descent { height: feet - safe_altitude.top - spec.width, end_speed: 0.0, ..self.descent };
        }
    }

    pub fn tilts(&self) -> bool {
        self.estimate.config().rocket.steering == Steering::Tilt
    }

    pub fn must_climb(&self) -> bool {
        self.safe_altitude.is_some_and(|safe_altitude| safe_altitude.is_below)
    }

    /// How long before the touchdown the crossing should end, in seconds.
    pub fn settle_time(&self) -> f64 {
        SETTLE_S + self.leaning.righting_time + 2.0 * self.gains.reaction
    }

    /// The sideways acceleration available for steering, in m/s², after countering the wind and while the descent slows
    /// by `braking`.
    fn authority(&self, braking: f64) -> f64 {
        let (spec, gravity) = (&self.estimate.config().rocket, self.descent.gravity);
        let most = if self.tilts() {
            // A hard burn is too short to lean far in, so thrust beyond the rocket's weight counts only in part.
            let lift = (gravity + braking.max(0.0)).min(self.engine.planned);
            let leant = gravity * self.leaning.cruise + 0.25 * (lift - gravity).max(0.0) + 0.7 * self.trim;
            leant.min(0.8 * self.engine.sideways_limit(lift))
        } else {
            spec.side_thrust / self.estimate.rocket.mass(self.estimate.config())
        };
        (most - self.trim).max(0.2 * most).max(1e-6)
    }

    fn authority_over(&self, time: f64) -> f64 {
        self.authority((self.descent.speed - self.descent.end_speed) / time.max(0.1))
    }

    /// The fastest that the rocket may drift now and still be well within the drift limit in `time` seconds, in m/s.
    pub fn max_recoverable_drift(&self, time: f64) -> f64 {
        let pushing = (time - self.settle_time()).max(0.0);
        0.4 * self.estimate.config().landing.max_drift + 0.7 * self.authority_over(time) * pushing
    }

    fn tolerance(&self, fraction: f64) -> Tolerance {
        Tolerance { offset: fraction * self.room, drift: fraction * self.estimate.config().landing.max_drift }
    }

    /// Whether a crossing that starts in `wait` seconds and lasts for `time` arrives within a `fraction` of the limits,
    /// with acceleration and time to spare.
    pub fn is_comfortable(&self, wait: f64, time: f64, fraction: f64) -> bool {
        let crossing = Crossing::arriving_in(wait + time, self.estimate).after_waiting(wait);
        let authority = self.gains.crossing * self.authority_over(time);
        self.descent.drag * (crossing.peak_speed() + self.boat.vx - self.estimate.wind).abs()
            <= authority + self.trim
            && crossing.is_within(authority, self.settle_time(), self.tolerance(fraction))
    }

    /// Whether the rocket can still land safely in `time` seconds if it keeps nothing in reserve.
    pub fn is_possible(&self, time: f64) -> bool {
        let (sin, righting_time) = (self.axis.0, self.leaning.righting_time);
        let while_turning =
            self.estimate.rocket.throttle * self.engine.full * sin * sin.abs().min(0.6) * righting_time;
        let crossing = Crossing::arriving_in(time, self.estimate).faster_by(while_turning);
        self.can_right_itself(time)
            && crossing.is_within(
                1.2 * self.authority_over(time),
                righting_time / 2.0,
                self.tolerance(TOLERATED_FRACTION),
            )
    }

    fn can_right_itself(&self, time: f64) -> bool {
        let (config, rocket) = (self.estimate.config(), &self.estimate.rocket);
        let swing = stopping_angle(rocket, &config.rocket);
        let lean = rocket.tilt + swing + self.boat.slope.to_degrees();
        !self.tilts() || lean.abs() <= config.landing.max_tilt + turn_within(time, &config.rocket)
    }

    /// The shortest time to touchdown, no less than `earliest`, that allows a comfortable crossing, in seconds.
    pub fn soonest(&self, earliest: f64) -> f64 {
        let mut time = earliest;
        while time < HORIZON_S && !self.is_comfortable(0.0, time, AIMED_FRACTION) {
            time += 0.1 + 0.04 * time;
        }
        time
    }
}

/// The altitude that clears the land and the pads along `path`, or `None` if nothing there is higher than the deck.
fn land_along(path: Span, feet: f64, estimate: &StateEstimate) -> Option<SafeAltitude> {
    let world = estimate.world();
    let deck = world.deck_range(estimate.target).level;
    let top = world.obstacles(When::Ever).only(Layers::GROUND | Layers::PADS).top(path.within(world.span()));
    (top > deck).then_some(SafeAltitude { top, is_below: feet < top })
}

/// The constant deceleration, in m/s², that stops the rocket's centre `margin` metres from the edge that it is heading
/// for, if braking begins in `delay` seconds. The margin shrinks so that the rocket can always reach `goal`.
fn braking_for_edge(estimate: &StateEstimate, margin: f64, goal: f64, delay: f64) -> f64 {
    let (rocket, width) = (&estimate.rocket, f64::from(estimate.config().world.width));
    let to_edge = |x: f64| if rocket.vx > 0.0 { width - x } else { x };
    let room = to_edge(rocket.x) - margin.min(0.7 * to_edge(goal)) - rocket.vx.abs() * delay;
    rocket.vx * rocket.vx / (2.0 * room.max(margin / 200.0))
}
