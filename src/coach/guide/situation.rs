//! The values that the hints are chosen from, and the hints for a rocket with side thrusters.

use super::{HOLD_LEAD_S, Reason, Steer, Thrust};
use crate::coach::{Cue, Forecast};
use crate::config::Steering;
use crate::flight::{Approach, Controls, Flight, TICK_S};

/// The hint to tap the thrust begins this many seconds before the cue.
const TAP_FROM_S: f64 = HOLD_LEAD_S + 0.5;
/// A beginner's reaction time, in seconds. Each hint is chosen for the state of the flight that much later.
pub(super) const REACTION_S: f64 = 0.35;
/// The fraction of the time for which a key is down while it is tapped.
const TAP_FRACTION: f64 = 1.0 / 3.0;
/// The hints aim to close the gap to the deck in this many seconds.
const CLOSING_S: f64 = 4.0;
/// The fastest that the hints close that gap, in m/s.
const CLOSING_M_S: f64 = 45.0;
/// The hints accept any position within this fraction of the deck's spare length from its middle.
const MIDDLE_FRACTION: f64 = 0.2;
/// The steepest lean that a hint asks for gives this sideways acceleration in a steady descent, in m/s².
const MAX_PUSH_M_S2: f64 = 4.5;
/// The range that the steepest lean is clamped to, in degrees.
const MAX_LEAN_DEG: [f64; 2] = [25.0, 40.0];
/// A crossing is planned on this fraction of the steepest lean's acceleration.
const PLANNED_FRACTION: f64 = 0.5;

/// What the hints are chosen from.
pub(super) struct HintInputs<'a> {
    pub flight: &'a Flight,
    pub cue: Cue,
    pub now: Approach,
    /// The approach after the reaction time, if the keys are left as they are.
    pub soon: Approach,
    /// The distance from the middle part of the deck, in metres. It is positive to the right.
    pub gap: f64,
    /// The drift that the hints aim for, in m/s.
    pub wanted: f64,
    /// The sideways acceleration that can be planned on, in m/s².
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
            Steering::Tilt => (planned_push(config.world.gravity), 2.0 * CLOSING_S),
            Steering::Thrusters => (config.rocket.side_thrust / rocket.mass(config), CLOSING_S),
        };
        let speed = (gap.abs() / closing).min((2.0 * push * gap.abs()).sqrt()).min(CLOSING_M_S);
        let coasts_there = forecast.arrival.is_some_and(|end| (end.at.x - end.boat.x) * gap < 0.0);
        let (now, wanted) = (flight.approach(), -speed * gap.signum());
        // If the rocket already coasts to the deck, any more speed towards it would only have to be braked again.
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
        if is_low && !is_ready && now.descent > 0.0 && due >= HOLD_LEAD_S {
            if soon.descent > 0.3 * limit && !self.tapping_sheds(now.descent) {
                Thrust::StayUp
            } else {
                Thrust::Tap
            }
        } else if due < TAP_FROM_S && is_ready && self.tapping_lands() {
            Thrust::Tap
        } else if due < HOLD_LEAD_S && now.descent > 0.8 * limit && soon.descent > 0.8 * limit {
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

    /// Whether tapping all the way down makes a safe landing. That is easier than a burn, and safer than letting go.
    fn tapping_lands(&self) -> bool {
        let (config, soon) = (self.flight.config(), &self.soon);
        let sinking =
            config.world.gravity - TAP_FRACTION * config.rocket.thrust / self.flight.rocket().mass(config);
        let (limit, arrival) =
            (config.landing.max_descent, soon.descent.powi(2) + 2.0 * sinking * soon.height);
        sinking > 0.0 && soon.descent > -0.3 * limit && arrival < (0.7 * limit).powi(2)
    }

    /// Whether tapping the thrust reduces the descent by `speed` within a second.
    pub fn tapping_sheds(&self, speed: f64) -> bool {
        let config = self.flight.config();
        TAP_FRACTION * config.rocket.thrust / self.flight.rocket().mass(config) - config.world.gravity
            >= speed
    }

    /// The steering hint for a rocket with side thrusters, if the drift needs to change.
    pub fn thruster_hint(&self) -> Option<Steer> {
        let (error, limit) = (self.wanted - self.soon.drift, self.flight.config().landing.max_drift);
        let steer = Steer { rightward: error > 0.0, gently: false, reason: self.reason(error) };
        (self.push > 0.0 && error.abs() > 0.45 * limit + 0.1 * self.wanted.abs()).then_some(steer)
    }

    /// The reason to give for steering in the direction of `error`, which is positive to the right.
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

/// The sideways acceleration that a leaning rocket can plan on, in m/s².
fn planned_push(gravity: f64) -> f64 {
    PLANNED_FRACTION * gravity * libm::tan(most_lean(gravity).to_radians())
}

/// The steepest lean that a hint asks for, in degrees. It is steeper in weak gravity, where the engine runs at low
/// thrust and so a lean pushes less.
pub(super) fn most_lean(gravity: f64) -> f64 {
    libm::atan2(MAX_PUSH_M_S2, gravity).to_degrees().clamp(MAX_LEAN_DEG[0], MAX_LEAN_DEG[1])
}
