//! The flight as the hints see it, and the hints for a rocket with side thrusters.

use super::{BAND_S, Reason, Steer, Thrust, lean_limits};
use crate::coach::{Cue, Forecast};
use crate::config::Steering;
use crate::flight::{Approach, Controls, Flight, TICK_S};

/// Tapping starts this long before the cue, s.
const TAP_FROM_S: f64 = BAND_S + 0.5;
/// A hint is for the moment at which a beginner will have acted on it, s.
pub(super) const REACTION_S: f64 = 0.35;
/// The fraction of the time for which a key is down while it is tapped.
const TAP_FRACTION: f64 = 1.0 / 3.0;
/// The hints aim to close the gap to the deck in this long, s, and at no more than this speed, m/s.
const CLOSING_S: f64 = 4.0;
const CLOSING_M_S: f64 = 45.0;
/// Anywhere within this fraction of the deck's length from its middle will do.
const MIDDLE_FRACTION: f64 = 0.2;
/// What the hints are chosen from.
pub(super) struct HintInputs<'a> {
    pub flight: &'a Flight,
    pub cue: Cue,
    pub now: Approach,
    /// After the reaction time, with the keys left as they are.
    pub soon: Approach,
    /// From the middle part of the deck, m; positive is to the right.
    pub gap: f64,
    /// The drift to have, m/s.
    pub wanted: f64,
    /// The sideways push that can be planned on, m/s².
    pub push: f64,
    /// Whether the free path already goes as far as the middle of the deck.
    coasts_there: bool,
}

impl<'a> HintInputs<'a> {
    pub fn of(flight: &'a Flight, forecast: &Forecast) -> Self {
        let (config, rocket, mut ahead) = (flight.config(), flight.rocket(), flight.scene());
        let (keys, air) =
            (Controls::new(rocket.throttle, rocket.steer), ahead.world.air_at(rocket.centre(), ahead.time));
        for _ in 0..(REACTION_S / TICK_S) as u32 {
            ahead.rocket = ahead.rocket.step(config, keys, air);
        }
        ahead.time += REACTION_S;
        let soon = Approach::of(&ahead);
        let middle = MIDDLE_FRACTION * (flight.target_deck().length - config.rocket.width).max(0.0);
        let gap = soon.offset - soon.offset.clamp(-middle, middle);
        let (push, closing) = match config.rocket.steering {
            Steering::Tilt => (lean_limits::planned_push(config.world.gravity), 2.0 * CLOSING_S),
            Steering::Thrusters => (config.rocket.side_thrust / rocket.mass(config), CLOSING_S),
        };
        let speed = (gap.abs() / closing).min((2.0 * push * gap.abs()).sqrt()).min(CLOSING_M_S);
        let coasts_there = forecast.arrival.is_some_and(|end| (end.at.x - end.boat.x) * gap < 0.0);
        let (now, wanted) = (flight.approach(), -speed * gap.signum());
        // More speed towards the deck would only have to be taken off again.
        let wanted = if coasts_there && (wanted - soon.drift) * gap < 0.0 { soon.drift } else { wanted };
        Self { flight, cue: forecast.cue, now, soon, gap, wanted, push, coasts_there }
    }

    pub fn thrust(&self) -> Thrust {
        let (config, now, soon) = (self.flight.config(), &self.now, &self.soon);
        let limit = config.landing.max_descent;
        let due = match self.cue {
            Cue::In { seconds, .. } => seconds,
            Cue::Burning { next: Some(mark) } => mark.seconds,
            Cue::TooLate | Cue::NoFuel | Cue::Leaning => 0.0,
            _ => f64::INFINITY,
        };
        let is_low = now.height < config.rocket.height;
        let is_ready = now.foot_room >= 0.0 && soon.foot_room >= 0.0;
        if is_low && !is_ready && now.descent > 0.0 && due >= BAND_S {
            if soon.descent > 0.3 * limit && !self.taps_shed(now.descent) {
                Thrust::StayUp
            } else {
                Thrust::Tap
            }
        } else if due < BAND_S && now.descent > 0.8 * limit && soon.descent > 0.8 * limit {
            if is_low && !is_ready { Thrust::StayUp } else { Thrust::Hold }
        } else if is_low && !is_ready && soon.descent > 0.3 * limit {
            Thrust::StayUp
        } else if due < TAP_FROM_S && now.descent > 0.35 * limit {
            Thrust::Tap
        } else if self.flight.rocket().throttle > config.rocket.min_throttle {
            Thrust::LetGo
        } else {
            Thrust::Fall
        }
    }

    /// Whether tapping takes this much off the descent within a second.
    pub fn taps_shed(&self, speed: f64) -> bool {
        let config = self.flight.config();
        TAP_FRACTION * config.rocket.thrust / self.flight.rocket().mass(config) - config.world.gravity
            >= speed
    }

    pub fn push(&self) -> Option<Steer> {
        let (error, limit) = (self.wanted - self.soon.drift, self.flight.config().landing.max_drift);
        let steer = Steer { rightward: error > 0.0, gently: false, reason: self.reason(error) };
        (self.push > 0.0 && error.abs() > 0.45 * limit + 0.1 * self.wanted.abs()).then_some(steer)
    }

    /// For steering the way of `error`.
    pub fn reason(&self, error: f64) -> Reason {
        let is_still = self.flight.world().deck_range(self.flight.target()).speed == 0.0;
        match error * self.gap < 0.0 && !self.coasts_there {
            true if self.soon.foot_room < 0.0 => Reason::ReachDeck,
            _ if !is_still => Reason::MatchSpeed,
            _ if error * self.soon.drift < 0.0 => Reason::StopDrift,
            _ => Reason::ReachMiddle,
        }
    }
}
