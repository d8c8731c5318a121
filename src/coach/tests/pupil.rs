//! A pilot who does what a remedy says with the controls that it names, and otherwise flies as before.
//! It has a few plain rules, and knows nothing of the autopilot.

use crate::coach::{Cue, CueTracker, Remedy, SteerFix, ThrustFix};
use crate::config::Steering;
use crate::flight::{Approach, Controls, DeckId, Flight, Layers, PlayerInput};
use crate::geometry::Span;

/// The follower looks at the burn cue once in this many ticks.
const CUE_TICKS: u32 = 12;
/// The follower starts to burn this many seconds before the cue.
const AHEAD_S: f64 = 0.25;

pub(super) struct AdviceFollower {
    remedy: Remedy,
    /// The deck that the advice was about.
    deck: DeckId,
    cues: CueTracker,
    is_due: bool,
}

impl AdviceFollower {
    pub fn new(remedy: Remedy, crash: &Flight) -> Self {
        let deck = crash.ended_on().unwrap_or(crash.target());
        Self { remedy, deck, cues: CueTracker::default(), is_due: false }
    }

    /// `own` is what the careless pilot would do now.
    pub fn controls(&mut self, flight: &Flight, own: Controls) -> Controls {
        let is_standing =
            flight.rocket().standing.is_some() && self.remedy.thrust != Some(ThrustFix::LiftOff);
        if flight.landing_tick() < self.remedy.from || is_standing {
            return own;
        }
        let approach = Approach::to(&flight.scene(), self.deck);
        let drift = self.remedy.steer.and_then(|aim| self.wanted_drift(aim, flight, &approach));
        let steer = match (self.remedy.steer, drift) {
            (Some(SteerFix::Upright), _) => turn(flight, flight.rocket().tilt - approach.tilt),
            (_, Some(wanted)) => steer(flight, &approach, wanted - approach.drift),
            _ => own.steer(),
        };
        // Leaning moves the rocket sideways only while the engine burns.
        let burns_to_steer = drift.is_some_and(|wanted| {
            let error = wanted - approach.drift;
            error.abs() > 1.0 && error * flight.rocket().tilt > 0.0 && flight.rocket().vy < -1.0
        });
        let burns = self.remedy.thrust.and_then(|burn| self.burns(burn, flight, &approach));
        match burns {
            None if !burns_to_steer => Controls::new(own.throttle(), steer),
            _ if burns_to_steer && flight.config().rocket.ignitions.is_none() => Controls::new(1.0, steer),
            _ => PlayerInput { thrust: f64::from(burns == Some(true)), steer, cut: false }.controls(flight),
        }
    }

    /// Returns whether to burn now, or `None` to leave the thrust to the careless pilot.
    fn burns(&mut self, burn: ThrustFix, flight: &Flight, approach: &Approach) -> Option<bool> {
        let (rocket, config) = (flight.rocket(), flight.config());
        let (gravity, size) = (config.world.gravity, config.rocket.height);
        let braking = (config.rocket.thrust / rocket.mass(config) - gravity).max(0.0);
        // This is the speed from which the rocket can stop within `room`. If `room` is negative, it backs away.
        let safe_speed = |room: f64, push: f64| {
            if room > 0.0 { (push * room).sqrt().min(room) } else { (room / 2.0).max(-size / 3.0) }
        };
        let keeps_above = |room: f64| -rocket.vy > safe_speed(room, braking);
        if flight.tick().is_multiple_of(CUE_TICKS)
            && !matches!(burn, ThrustFix::KeepAbove(_) | ThrustFix::KeepBelow(_))
        {
            self.is_due = match self.cues.cue(flight) {
                Cue::In { seconds, .. } => seconds < AHEAD_S,
                Cue::None => false,
                _ => true,
            };
        }
        match burn {
            // Where ignitions are few, the careless pilot must not cut the burn.
            ThrustFix::OnCue => (self.is_due || (rocket.ignitions_left.is_some() && rocket.throttle > 0.0))
                .then_some(self.is_due),
            ThrustFix::OnlyOnCue => Some(self.is_due),
            ThrustFix::StayUp if approach.is_below_pad => Some(
                approach.foot_room < -config.rocket.width - 1.0 && keeps_above(approach.height - size)
                    || rocket.vy < 0.0,
            ),
            ThrustFix::StayUp => {
                let deck = flight.world().deck(self.deck, flight.clock());
                let way = flight.scene().outline().span().union(Span::around(deck.x, 0.0));
                let over_land =
                    flight.scene().outline().bottom() - flight.obstacles().only(Layers::GROUND).top(way);
                let is_there = approach.foot_room >= 0.0 && approach.drift.abs() < config.landing.max_drift;
                Some(self.is_due || (!is_there && keeps_above(approach.height.min(over_land) - size)))
            }
            ThrustFix::KeepAbove(y) => keeps_above(rocket.y - y).then_some(true),
            ThrustFix::KeepBelow(y) => (rocket.vy > safe_speed(y - rocket.y, gravity)).then_some(false),
            ThrustFix::WaitForLevelDeck => {
                let roll = flight.world().deck(self.deck, flight.clock()).tilt();
                (self.is_due
                    || (roll.abs() > config.landing.max_tilt / 2.0 && keeps_above(approach.height - 2.0)))
                .then_some(true)
            }
            ThrustFix::LiftOff => rocket.resting_on().map(|_| true),
        }
    }

    /// Returns the drift to aim for, in m/s relative to the deck, or `None` to leave the steering alone.
    fn wanted_drift(&self, aim: SteerFix, flight: &Flight, approach: &Approach) -> Option<f64> {
        let (rocket, config) = (flight.rocket(), flight.config());
        let push = match config.rocket.steering {
            Steering::Thrusters => config.rocket.side_thrust / rocket.mass(config),
            Steering::Tilt => 0.3 * config.world.gravity,
        };
        let closing = |gap: f64| {
            -gap.signum() * (1.3 * push * gap.abs()).sqrt().min(gap.abs() * (push / 10.0).min(0.7))
        };
        let deck = flight.world().deck(self.deck, flight.clock());
        match aim {
            SteerFix::ForTheDeck if approach.is_below_pad => Some(closing(
                approach.offset - approach.offset.signum() * (deck.length / 2.0 + 2.0 * config.rocket.width),
            )),
            SteerFix::ForTheDeck => Some(closing(approach.offset)),
            SteerFix::MatchTheDeck => (approach.drift.abs() > config.landing.max_drift / 2.0).then_some(0.0),
            SteerFix::Upright => None,
            SteerFix::KeepClear { x, side } => {
                let most = closing(rocket.x - x);
                ((rocket.vx - most) * side < 0.0).then_some(most + side * 3.0 - deck.vx)
            }
        }
    }
}

/// Returns the steering input that adds `error` m/s of speed to the right.
fn steer(flight: &Flight, approach: &Approach, error: f64) -> f64 {
    let config = flight.config();
    if config.rocket.steering == Steering::Thrusters {
        return error;
    }
    let is_touching_down = approach.foot_room >= 0.0 && approach.height < config.landing.max_descent;
    let most = if is_touching_down { config.landing.max_tilt / 2.0 } else { 30.0 };
    turn(flight, libm::atan2(error / 2.0, config.world.gravity).to_degrees().clamp(-most, most))
}

fn turn(flight: &Flight, lean: f64) -> f64 {
    3.0 * (lean - flight.rocket().tilt) / flight.config().rocket.turn_rate
}
