//! What a sentence of advice asks for, as data. The rescue flight that is shown follows it, and tests act on it.

use super::history::History;
use crate::config::Steering;
use crate::flight::TICKS_PER_SECOND;
use crate::geometry::Point;

/// What went wrong, and what to do differently. A control that is `None` is to be used as it was before.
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
    /// The rocket did not come down on the deck with both feet.
    Missed,
    MissedAndTooFast,
    /// The rocket hit land, a rock or the side of a deck, with its centre at this point.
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
    /// Give full thrust when the cue says so, whatever thrust was given before.
    OnCue,
    /// Give full thrust when the cue says so, and no thrust before.
    OnlyOnCue,
    /// Keep above the deck and the land until over the deck, then brake on cue.
    StayUp,
    /// Keep the rocket's centre above this height, in metres.
    KeepAbove(f64),
    /// Keep the rocket's centre below this height, in metres.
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
    /// A remedy with no action yet, which applies from the last lift-off or else from the hand-over.
    pub(super) fn of(flaw: Flaw, flown: &History) -> Self {
        Self { flaw, from: flown.leg_start().landing_tick(), thrust: None, steer: None }
    }

    /// Limits the remedy to the last `seconds` of the flight.
    pub(super) fn in_last(self, seconds: u32, flown: &History) -> Self {
        let from = flown.end.landing_tick().saturating_sub(seconds * TICKS_PER_SECOND);
        Self { from: self.from.max(from), ..self }
    }

    pub(super) fn thrust(self, fix: ThrustFix) -> Self {
        Self { thrust: Some(fix), ..self }
    }

    pub(super) fn steer(self, fix: SteerFix) -> Self {
        Self { steer: Some(fix), ..self }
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
