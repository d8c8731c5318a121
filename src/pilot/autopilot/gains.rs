//! How much margin a pilot leaves. Most values are fractions of the rocket's own figures, so they suit any rocket.

#[derive(Clone, Copy, Debug)]
pub(super) struct GuidanceGains {
    /// The fraction of the engine's braking that the burn is planned with. The rest is for corrections.
    pub braking: f64,
    /// The fraction of the sideways acceleration that the crossing is planned with.
    pub crossing: f64,
    /// The fraction of `landing.max_descent` to aim for when there is no fuel to spare.
    pub hardest: f64,
    /// The fraction of `landing.max_descent` to aim for when there is plenty of fuel.
    pub softest: f64,
    /// The extra fuel to spend on a softer touchdown, as a fraction of what the flight needs anyway.
    pub softening_fuel: f64,
    /// The fraction of `landing.max_tilt` by which the rocket may still lean at the touchdown.
    pub final_lean: f64,
    /// The longest delay before a command takes effect through the keys, in seconds.
    pub reaction: f64,
}

impl GuidanceGains {
    pub const EXACT: Self = Self {
        braking: 0.94,
        crossing: 0.9,
        hardest: 0.998,
        softest: 0.35,
        softening_fuel: 0.045,
        final_lean: 0.6,
        reaction: 0.0,
    };
    pub const KEYED: Self = Self {
        braking: 0.85,
        hardest: 0.7,
        softest: 0.45,
        softening_fuel: 0.2,
        final_lean: 0.4,
        reaction: 0.05,
        ..Self::EXACT
    };
}
