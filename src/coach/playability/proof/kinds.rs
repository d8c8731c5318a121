//! The reasons why nobody can land a config, as data. Lengths are in m, speeds in m/s, times in s and forces in N.

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Proof {
    NarrowDeck { goal: GoalDeck, feet: f64, width: f64 },
    CannotLeave { deck: String, why: NoBrakes },
    TooHeavy { deck: String, weight: f64, thrust: f64 },
    StartsTouching { x: f64, y: f64 },
    TooFast { why: NoBrakes, least: f64, limit: f64 },
    LeavesTheWorld { goal: GoalDeck, time: f64 },
    CannotSteer { goal: GoalDeck },
    NoGravity { goal: GoalDeck, time: f64 },
    OutOfTime { goal: GoalDeck, time: f64 },
    SealedOff { goal: GoalDeck, width: f64, height: f64 },
}

/// The deck that a proof is about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum GoalDeck {
    Boat,
    Pad(String),
    /// There are several decks to choose from, and the proof holds for each.
    Any,
}

/// Why the engine is not enough.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum NoBrakes {
    EmptyTank,
    NoIgnition,
    RunsDry { delta_v: f64 },
    WeakEngine { thrust_to_weight: f64 },
    TooLowAndFast,
}
