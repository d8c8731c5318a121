//! What the engine can do in the coming burn. Unless stated otherwise, the figures are accelerations in m/s².

use super::descent::Descent;
use super::estimate::StateEstimate;
use super::gains::GuidanceGains;

/// A burn that cannot be cut starts at least this far up the throttle's range, so that corrections can throttle down.
const THROTTLE_MARGIN: f64 = 0.25;
/// The largest fraction of the spare fuel that is spent on a softer touchdown.
const SPARE_FRACTION: f64 = 0.3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Engine {
    /// The acceleration at full throttle, allowing for the mass that the burn uses up.
    pub full: f64,
    /// The acceleration at the lowest throttle.
    pub least: f64,
    /// The acceleration that the landing burn is planned with.
    pub planned: f64,
    /// The deceleration that the planned burn gives once gravity is subtracted.
    pub braking: f64,
    /// Whether the current burn, or the next one if the engine is off, uses the last ignition.
    pub is_last_ignition: bool,
    /// How much the spare fuel can lower the touchdown speed, in m/s.
    pub softening: f64,
    /// Whether even the lowest throttle lifts more than the rocket's weight.
    pub cannot_hover: bool,
}

impl Engine {
    /// `hardest` is the descent that arrives at the highest acceptable speed, and `drop` is its whole height in metres.
    pub fn new(estimate: &StateEstimate, hardest: &Descent, gains: &GuidanceGains, drop: f64) -> Self {
        let (spec, rocket, gravity) = (&estimate.config().rocket, &estimate.rocket, hardest.gravity);
        let per_kg = 1.0 / rocket.mass(estimate.config());
        let now = (spec.thrust * per_kg).max(1e-6);
        let net = (now - gravity).max(0.02 * now);

        // Fuel is measured here as delta-v, in m/s.
        let needed = (hardest.ignition_speed(net) - hardest.end_speed).max(0.0) * now / net;
        let spent = (spec.fuel - rocket.fuel) * spec.exhaust_speed * per_kg;
        let left = rocket.fuel * spec.exhaust_speed * per_kg;
        // Drag removes this much speed for free, and half of the fuel that it saves also goes on a softer touchdown.
        let saved = spec.drag * drop;
        let budget = (gains.softening_fuel * (spent + needed) + saved / 2.0)
            .min(SPARE_FRACTION * (left - needed))
            .max(0.0);

        // Most of a burn's distance is covered early, so use the mass at a third of the way through the burn.
        let full = now * (1.0 + (needed.min(left) / (3.0 * spec.exhaust_speed)).min(0.3));
        let least = spec.min_throttle * full;
        let planned = (gravity + gains.braking * (full - gravity)).max((least + full) / 2.0).min(full);
        Self {
            full,
            least,
            planned,
            braking: (planned - gravity).max(0.01 * full),
            is_last_ignition: rocket
                .ignitions_left
                .is_some_and(|left| left <= u32::from(rocket.throttle == 0.0)),
            softening: budget * net / now,
            cannot_hover: least > gravity,
        }
    }

    /// Whether the engine has one burn only, which can be neither stretched into a hover nor started again.
    pub fn is_one_shot(&self) -> bool {
        self.is_last_ignition && self.cannot_hover
    }

    /// The gentlest steady burn that a one-shot engine may begin.
    pub fn gentlest(&self) -> f64 {
        self.least + THROTTLE_MARGIN * (self.full - self.least)
    }

    /// The sideways acceleration that full throttle leaves while the engine accelerates the rocket upward by `lift`.
    pub fn sideways_limit(&self, lift: f64) -> f64 {
        (self.full * self.full - lift * lift).max(0.006 * self.full * self.full).sqrt()
    }
}
