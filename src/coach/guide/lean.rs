//! The hints for a rocket that steers by leaning. The factors in this file were tuned with the scripted pilot that
//! follows the hints.

use super::situation::{HintInputs, REACTION_S, most_lean};
use super::{Reason, Steer, Thrust};
use crate::coach::Cue;
use crate::flight::Layers;
use crate::geometry::Span;

/// A lean is chosen to correct the drift in this many seconds.
const DRIFT_CORRECTION_S: f64 = 3.0;
/// How fast a beginner's taps turn the rocket, in degrees per second.
const TAPPED_TURN_DEG_S: f64 = 5.0;
/// A rocket that is not ready to land waits at the height that the fastest safe descent covers in this many seconds.
const WAITING_S: f64 = 2.0;
/// A lean within this many degrees of the wanted lean needs no hint.
const LEAN_SLACK_DEG: f64 = 2.5;
/// The key is held for a turn that takes more than this many seconds. A beginner who held it for a shorter turn would
/// overshoot.
const HELD_TURN_S: f64 = 0.35;

/// A rocket is ready to land within this fraction of each limit.
const READY_FRACTION: f64 = 0.8;
/// The lean is computed for at least this much lift, in m/s². Otherwise, in weak gravity, the slightest drift would
/// call for a steep lean.
const MIN_LIFT_M_S2: f64 = 2.0;

impl HintInputs<'_> {
    /// The thrust hint. Leaning takes time and needs a lit engine, so the fall is slowed until the rocket has crossed
    /// to the deck.
    pub fn thrust_for_a_lean(&self) -> Thrust {
        let (config, now, soon) = (self.flight.config(), &self.now, &self.soon);
        let (usual, limits) = (self.thrust(), &config.landing);
        let is_ready = soon.foot_room >= 0.0
            && soon.drift.abs() < READY_FRACTION * limits.max_drift
            && soon.tilt.abs() < READY_FRACTION * limits.max_tilt;
        let stops_at = self.gap + soon.drift * soon.drift.abs() / (2.0 * self.push);
        let crossing_s = soon.drift.abs() / self.push + 2.0 * (stops_at.abs() / self.push).sqrt();
        let needed_s = 0.3 * crossing_s + soon.tilt.abs() / TAPPED_TURN_DEG_S + 1.0;
        let reserve = if is_ready { 0.0 } else { WAITING_S * limits.max_descent };
        let least = if is_ready { 0.5 * limits.max_descent } else { 0.0 };
        let excess = now.descent - ((self.clearance() - reserve) / needed_s).max(least);
        let lean = self.wanted_lean();
        let is_useful = lean * now.tilt > 0.0 && lean.abs().min(now.tilt.abs()) > 3.0 * LEAN_SLACK_DEG;
        let is_off_pace = (self.wanted - soon.drift).abs() > 0.4 * limits.max_drift;
        let needs_hold =
            excess > 0.3 * limits.max_descent && !self.tapping_sheds(excess / 4.0) && soon.descent > least;
        match usual {
            Thrust::Hold | Thrust::StayUp => usual,
            _ if needs_hold && soon.foot_room >= 0.0 => Thrust::Hold,
            _ if needs_hold => Thrust::StayUp,
            _ if excess > 0.0 => Thrust::Tap,
            Thrust::Fall | Thrust::LetGo
                if is_useful && is_off_pace && now.descent > 0.5 * limits.max_descent =>
            {
                Thrust::Carry
            }
            _ => usual,
        }
    }

    /// The height above the deck, or above any higher land on the way to it, in metres.
    fn clearance(&self) -> f64 {
        let (outline, deck) = (self.flight.scene().outline(), self.flight.target_deck());
        let way = outline.span().union(Span::around(deck.deck().nearest_to(self.flight.rocket().x), 0.0));
        self.now.height.min(outline.bottom() - self.flight.obstacles().only(Layers::GROUND).top(way))
    }

    /// The lean that would correct the drift, in degrees.
    fn wanted_lean(&self) -> f64 {
        let (config, soon, rocket) = (self.flight.config(), &self.soon, self.flight.rocket());
        let gravity = config.world.gravity;
        let drag = config.rocket.drag * (config.wind.speed - rocket.vx);
        let push = (self.wanted - soon.drift) / DRIFT_CORRECTION_S - 0.7 * drag;
        let is_last = soon.foot_room >= 0.0 && soon.drift.abs() < READY_FRACTION * config.landing.max_drift;
        let height = (soon.height - WAITING_S * config.landing.max_descent).max(0.0);
        let seconds_left = height / self.now.descent.max(0.5 * config.landing.max_descent);
        let in_time = 0.3 * config.landing.max_tilt + 0.6 * TAPPED_TURN_DEG_S * seconds_left;
        let most = if is_last { in_time.min(most_lean(gravity)) } else { most_lean(gravity) };
        libm::atan2(push, gravity.max(MIN_LIFT_M_S2)).to_degrees().clamp(-most, most)
    }

    /// The steering hint, if the lean needs to change.
    pub fn lean_hint(&self) -> Option<Steer> {
        let (spec, rocket) = (&self.flight.config().rocket, self.flight.rocket());
        let wanted = if self.cue == Cue::Leaning { 0.0 } else { self.wanted_lean() };
        let turning = rocket.spin * (REACTION_S + rocket.spin.abs() / (2.0 * spec.turn_accel));
        let error = wanted - (rocket.tilt + turning);
        let is_back = error * rocket.tilt < 0.0 && wanted * error <= 0.0;
        let reason = if is_back { Reason::Upright } else { self.reason(error) };
        let gently = error.abs() < spec.turn_rate * HELD_TURN_S;
        (error.abs() > LEAN_SLACK_DEG).then_some(Steer { rightward: error > 0.0, gently, reason })
    }
}
