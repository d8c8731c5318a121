//! What a hint can say.

/// The time to hold the thrust begins this long before the cue, s.
pub(crate) const BAND_S: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thrust {
    Fall,
    LetGo,
    Tap,
    /// Tap, since a lean steers only with the engine lit.
    Carry,
    Hold,
    /// Hold, to wait for the deck.
    StayUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Steer {
    pub rightward: bool,
    /// Tap the key, and do not hold it.
    pub gently: bool,
    pub reason: Reason,
}

/// Why to steer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Upright,
    ReachDeck,
    ReachMiddle,
    MatchSpeed,
    /// The deck is still, so it has no speed to match.
    StopDrift,
}
