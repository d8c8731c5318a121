//! What the engine can do in the burn to come. Its figures are accelerations, m/s².

use super::descent::Descent;
use super::estimate::StateEstimate;
use super::gains::GuidanceGains;

/// A burn that cannot be cut keeps this fraction of the throttle's range below it, for corrections.
const FLOOR_MARGIN: f64 = 0.25;
/// The most of the fuel to spare that goes on a softer touch.
const SPARE_FRACTION: f64 = 0.3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Engine {
    /// At full throttle, allowing for the fuel that the burn throws away.
    pub full: f64,
    /// At the least throttle.
    pub least: f64,
    /// What the landing burn is planned with.
    pub planned: f64,
    /// The slowing which that gives, against gravity.
    pub braking: f64,
    /// Whether it could not be lit again after this burn, or the next if it is out.
    pub last_light: bool,
    /// How much softer a touch the fuel allows, m/s.
    pub softening: f64,
    /// Whether the least throttle lifts the rocket, so that it cannot hover.
    pub overpowered: bool,
}

impl Engine {
    /// `hardest` is the descent that arrives as fast as the pilot dares, and `drop` is its whole height, m.
    pub fn new(estimate: &StateEstimate, hardest: &Descent, gains: &GuidanceGains, drop: f64) -> Self {
        let (spec, rocket, gravity) = (&estimate.config().rocket, &estimate.rocket, hardest.gravity);
        let per_kg = 1.0 / rocket.mass(estimate.config());
        let now = (spec.thrust * per_kg).max(1e-6);
        let net = (now - gravity).max(0.02 * now);

        // Fuel is counted as the speed that it gives, m/s.
        let needed = (hardest.ignition_speed(net) - hardest.end_speed).max(0.0) * now / net;
        let spent = (spec.fuel - rocket.fuel) * spec.exhaust_speed * per_kg;
        let left = rocket.fuel * spec.exhaust_speed * per_kg;
        // Drag takes this much speed for nothing, and some of the fuel that it saves is spent on softness too.
        let saved = spec.drag * drop;
        let budget =
            (gains.comfort * (spent + needed) + saved / 2.0).min(SPARE_FRACTION * (left - needed)).max(0.0);

        // Most of a burn's distance is covered early, so its mean mass is that of a third of the way through.
        let full = now * (1.0 + (needed.min(left) / (3.0 * spec.exhaust_speed)).min(0.3));
        let least = spec.min_throttle * full;
        let planned = (gravity + gains.braking * (full - gravity)).max((least + full) / 2.0).min(full);
        Self {
            full,
            least,
            planned,
            braking: (planned - gravity).max(0.01 * full),
            last_light: rocket.ignitions_left.is_some_and(|left| left <= u32::from(rocket.throttle == 0.0)),
            softening: budget * net / now,
            overpowered: least > gravity,
        }
    }

    /// Whether lighting it starts a burn that can be neither stretched into a hover nor tried again.
    pub fn is_one_shot(&self) -> bool {
        self.last_light && self.overpowered
    }

    /// The gentlest steady burn that a one-shot engine may begin.
    pub fn gentlest(&self) -> f64 {
        self.least + FLOOR_MARGIN * (self.full - self.least)
    }

    /// What full throttle leaves for pushing sideways while it gives `lift` upward.
    pub fn beside(&self, lift: f64) -> f64 {
        (self.full * self.full - lift * lift).max(0.006 * self.full * self.full).sqrt()
    }
}
