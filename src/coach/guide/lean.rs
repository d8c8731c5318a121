//! The hints for a rocket that steers by leaning. The shares in it were tuned on the script that follows the hints.

use super::lean_limits::most_lean;
use super::situation::{HintInputs, REACTION_S};
use super::{Reason, Steer, Thrust};
use crate::coach::Cue;
use crate::flight::Layers;
use crate::geometry::Span;

/// A lean is to mend the drift in this long, s.
const MENDING_S: f64 = 3.0;
/// How fast a beginner's taps turn the rocket, °/s.
const TAPPED_TURN_DEG_S: f64 = 5.0;
/// A rocket that is not ready to land waits this long above the deck, at the fastest safe descent, s.
const WAITING_S: f64 = 2.0;
/// A lean that is this near to the one wanted is left alone, degrees.
const LEAN_SLACK_DEG: f64 = 2.5;
/// A turn that takes longer than this is made by holding the key, s. A late hand overshoots any shorter one.
const HELD_TURN_S: f64 = 0.35;

/// A rocket is ready to land within this fraction of each limit.
const READY_FRACTION: f64 = 0.8;
/// A lean is worked out for at least this much lift, m/s², or the slightest drift would ask for a steep one.
const LEAST_LIFT_M_S2: f64 = 2.0;

impl HintInputs<'_> {
    /// Leaning takes time and a lit engine, so the fall is slowed until the crossing is done.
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
        match usual {
            Thrust::Hold | Thrust::StayUp => usual,
            _ if excess > 0.3 * limits.max_descent
                && !self.taps_shed(excess / 4.0)
                && soon.descent > least =>
            {
                if soon.foot_room >= 0.0 {
                    Thrust::Hold
                } else {
                    Thrust::StayUp
                }
            }
            _ if excess > 0.0 => Thrust::Tap,
            Thrust::Fall | Thrust::LetGo
                if is_useful && is_off_pace && now.descent > 0.5 * limits.max_descent =>
            {
                Thrust::Carry
            }
            _ => usual,
        }
    }

    /// The height over the deck, or over land that is on the way to it, m.
    fn clearance(&self) -> f64 {
        let (outline, deck) = (self.flight.scene().outline(), self.flight.target_deck());
        let way = outline.span().union(Span::around(deck.deck().nearest_to(self.flight.rocket().x), 0.0));
        self.now.height.min(outline.bottom() - self.flight.obstacles().only(Layers::GROUND).top(way))
    }

    /// Against the deck, degrees.
    fn wanted_lean(&self) -> f64 {
        let (config, soon, rocket) = (self.flight.config(), &self.soon, self.flight.rocket());
        let gravity = config.world.gravity;
        let drag = config.rocket.drag * (config.wind.speed - rocket.vx);
        let push = (self.wanted - soon.drift) / MENDING_S - 0.7 * drag;
        let is_last = soon.foot_room >= 0.0 && soon.drift.abs() < READY_FRACTION * config.landing.max_drift;
        let height = (soon.height - WAITING_S * config.landing.max_descent).max(0.0);
        let seconds_left = height / self.now.descent.max(0.5 * config.landing.max_descent);
        let in_time = 0.3 * config.landing.max_tilt + 0.6 * TAPPED_TURN_DEG_S * seconds_left;
        let most = if is_last {
            in_time.min(most_lean(config.world.gravity))
        } else {
            most_lean(config.world.gravity)
        };
        libm::atan2(push, gravity.max(LEAST_LIFT_M_S2)).to_degrees().clamp(-most, most)
    }

    pub fn lean(&self) -> Option<Steer> {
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
