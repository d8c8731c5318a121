//! What a sentence of advice asks for, as data: the save that is shown follows it, and tests act on it.

use super::history::History;
use crate::config::Steering;
use crate::flight::TICKS_PER_SECOND;
use crate::geometry::Point;

/// What went wrong, and what to do otherwise. A control that it leaves out is worked as before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Remedy {
    pub flaw: Flaw,
    /// The landing tick from which to act.
    pub from: u32,
    pub thrust: Option<ThrustFix>,
    pub steer: Option<SteerFix>,
}

/// The fault that a sentence names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flaw {
    TooFast,
    Drifting,
    Leaning,
    /// It did not come down on the deck with both feet.
    Missed,
    MissedAndTooFast,
    /// It hit land, a rock or the side of a deck, with its centre here.
    Struck(Point),
    LeftTheWorld,
    /// The tank ran dry, or the last ignition was used up, too soon.
    EngineSpent,
    OutOfTime,
    NeverLeft,
}

/// What to do with the thrust.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ThrustFix {
    /// Give full thrust when it is due, whatever was given before.
    OnCue,
    /// And none before.
    OnlyOnCue,
    /// Keep above the deck and the land until over the deck, then brake on cue.
    StayUp,
    /// Keep the rocket's centre above, or below, this height, m.
    KeepAbove(f64),
    KeepBelow(f64),
    WaitForLevelDeck,
    LiftOff,
}

/// What to do with the steering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SteerFix {
    ForTheDeck,
    MatchTheDeck,
    Upright,
    /// Keep the rocket's centre on one side of `x`: the right if `side` is 1, and the left if it is -1.
    KeepClear {
        x: f64,
        side: f64,
    },
}

impl Remedy {
    /// From the last lift-off or the hand-over, with nothing to do yet.
    pub(super) fn of(flaw: Flaw, flown: &History) -> Self {
        Self { flaw, from: flown.leg_start().landing_tick(), thrust: None, steer: None }
    }

    /// Only in the last seconds of the flight.
    pub(super) fn in_last(self, seconds: u32, flown: &History) -> Self {
        Self {
            from: self.from.max(flown.end.landing_tick().saturating_sub(seconds * TICKS_PER_SECOND)),
            ..self
        }
    }

    pub(super) fn burn(self, burn: ThrustFix) -> Self {
        Self { thrust: Some(burn), ..self }
    }

    pub(super) fn aim(self, aim: SteerFix) -> Self {
        Self { steer: Some(aim), ..self }
    }
}

pub(super) fn can_steer(flown: &History) -> bool {
    let rocket = &flown.end.config().rocket;
    match rocket.steering {
        Steering::Thrusters => rocket.side_thrust > 0.0,
        Steering::Tilt => rocket.turn_rate.min(rocket.turn_accel) > 0.0,
    }
}

/// Whether the engine can hold the rocket at one height.
pub(super) fn can_hover(flown: &History) -> bool {
    let (config, rocket) = (flown.end.config(), flown.leg_start().rocket());
    let (spec, weight) = (&config.rocket, rocket.mass(config) * config.world.gravity);
    spec.thrust > weight && (spec.ignitions.is_none() || spec.min_throttle * spec.thrust <= weight)
}
