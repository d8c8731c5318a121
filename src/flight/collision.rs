//! Whether the rocket has hit anything.
//!
//! [`is_simulation_over`] has the rules. It looks at every column under the rocket, which is slow, so flights and
//! forecasts first run a quick broad-phase test, `is_plainly_clear`. To add a rule, add a step to both functions.
//!
//! ```
//! use hoverslam::collision::is_simulation_over;
//! use hoverslam::{config::Config, flight::Flight};
//!
//! let config = Config::default().with(["start.x=640", "start.y=300"])?;
//! let flight = Flight::new(&config, 1);
//! let mut scene = flight.scene();
//! assert!(!is_simulation_over(&scene));
//! scene.rocket.y = 70.0;
//! assert!(is_simulation_over(&scene));
//! # Ok::<(), hoverslam::config::ConfigError>(())
//! ```

mod bounds;
#[cfg(test)]
mod broad_phase_tests;
mod clearance;
mod sweep;
mod touch;

pub(crate) use bounds::Bounds;
pub(crate) use sweep::first_contact;
pub use touch::Touch;

pub use super::scene::Scene;
use super::{Material, Phase};

/// Whether the flight ends, or makes a stop, with everything in this position.
/// The deck that the rocket stands on is ignored.
pub fn is_simulation_over(scene: &Scene) -> bool {
    // 1. Nothing ends the boost, so lift-off is never judged a landing.
    if scene.phase == Phase::Boost {
        return false;
    }

    // 2. The rocket is past the left or the right edge.
    if scene.is_past_an_edge() {
        return true;
    }

    // 3. In some column, its underside is at or below the surface.
    if scene.touches().next().is_some() {
        return true;
    }

    // 4. In some column, it meets a rock or a pad, anywhere from its underside to its top.
    if scene.solid_touches().next().is_some() {
        return true;
    }

    // 5. It is still flying.
    false
}

/// The broad phase: true only if [`is_simulation_over`] is false everywhere within these bounds.
///
/// This function has a step for each rule that can end a flight. When in doubt it returns false, which is safe because
/// the exact test then decides.
#[inline(always)]
pub(crate) fn is_plainly_clear(bounds: &Bounds) -> bool {
    // The rocket may be past the left or the right edge.
    let edges = bounds.from.world.span();
    if bounds.left < edges.left || bounds.right > edges.right {
        return false;
    }

    // The rocket may be at or below the surface.
    if !bounds.is_above_the_surface() {
        return false;
    }

    // The rocket may meet a rock or a pad.
    if !bounds.is_clear_of_rocks_and_pads() {
        return false;
    }

    true
}

/// Why a flight is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Touched(Material),
    /// The rocket is past an edge, or has broken some other rule without touching anything.
    OutOfBounds,
}

/// Why the flight ends in this position, if it does. Verdicts and forecasts both use this, so they always agree.
pub(crate) fn why_it_is_over(scene: &Scene) -> Option<Ending> {
    if !is_simulation_over(scene) {
        return None;
    }
    if scene.is_past_an_edge() {
        return Some(Ending::OutOfBounds);
    }
    // The order of `Material` makes the deck count before the ground, and the ground before water.
    let touched = scene.touches().chain(scene.solid_touches()).map(|touch| touch.material).max();
    Some(touched.map_or(Ending::OutOfBounds, Ending::Touched))
}
