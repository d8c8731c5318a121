//! How much margin a pilot leaves. Shares are of the rocket's own figures, so they suit any rocket.

#[derive(Clone, Copy, Debug)]
pub(in crate::pilot) struct GuidanceGains {
    /// The fraction of the engine's braking that the burn is planned with. The rest is for corrections.
    pub braking: f64,
    /// The fraction of the sideways push that the crossing is planned with.
    pub crossing: f64,
    /// The fraction of `landing.max_descent` to aim for when there is no fuel to spare.
    pub hardest: f64,
    /// The fraction of it to aim for when there is.
    pub softest: f64,
    /// The fuel to spend on a softer touch, as a fraction of what the flight takes anyway.
    pub comfort: f64,
    /// The fraction of `landing.max_tilt` that it may still lean by at the touchdown.
    pub final_lean: f64,
    /// How long before the touchdown the braking is to be over, if the rocket can hover, s.
    pub cushion: f64,
    /// How far to keep from an edge, in widths of the rocket.
    pub berth: f64,
    /// How long a command may have to wait for a key, s.
    pub reaction: f64,
    /// An error in speed that may be only a misjudgement, and is not worth a steep lean on a course, m/s.
    pub doubt: f64,
}

impl GuidanceGains {
    pub const EXACT: Self = Self {
        braking: 0.94,
        crossing: 0.9,
        hardest: 0.998,
        softest: 0.35,
        comfort: 0.045,
        final_lean: 0.6,
        cushion: 0.0,
        berth: 0.5,
        reaction: 0.0,
        doubt: 0.0,
    };
    pub const KEYED: Self = Self {
        braking: 0.85,
        hardest: 0.7,
        softest: 0.45,
        comfort: 0.2,
        final_lean: 0.4,
        reaction: 0.05,
        ..Self::EXACT
    };
}
