//! What the engine can do with the fuel that it has.

use crate::config::Constants;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Performance {
    /// The thrust-to-weight ratio at full throttle. `None` if there is no gravity.
    pub thrust_to_weight: Option<f64>,
    /// The change of velocity that the fuel can give, in m/s.
    pub delta_v: f64,
    /// How many seconds the fuel could hold the rocket in a hover. `None` if there is no gravity.
    pub hover_time: Option<f64>,
    /// Whether the engine lifts the rocket even at its lowest throttle, and cannot be pulsed instead.
    pub is_too_strong: bool,
}

impl Performance {
    pub fn of(config: &Constants, fuel: f64) -> Self {
        Self::loaded(config, fuel, 0.0)
    }

    /// The performance with `cargo` kg aboard.
    pub fn loaded(config: &Constants, fuel: f64, cargo: f64) -> Self {
        let (rocket, gravity) = (&config.rocket, config.world.gravity);
        let empty = rocket.dry_mass + cargo;
        let delta_v = rocket.exhaust_speed * libm::log1p(fuel / empty);
        let per_gravity = |figure: f64| Some(figure / gravity).filter(|ratio| ratio.is_finite());
        let thrust_to_weight = per_gravity(rocket.thrust / (empty + fuel));
        // The hover ends when the tank is dry, or when the rocket has become too light for the lowest throttle.
        let lightest =
            if rocket.ignitions.is_some() { rocket.min_throttle * rocket.thrust / gravity } else { 0.0 };
        let hovering = rocket.exhaust_speed * libm::log((empty + fuel) / lightest.max(empty));
        Self {
            thrust_to_weight,
            delta_v,
            hover_time: per_gravity(if lightest.is_finite() { hovering } else { delta_v }),
            is_too_strong: lightest > empty + fuel,
        }
    }
}
