//! Whether the rocket has hit anything.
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

use super::outline::Outline;
use super::world::{Material, World};
use super::{Phase, Rocket};

/// One position of everything: what [`is_simulation_over`] judges. Get one from
/// [`Flight::scene`](super::Flight::scene), and change it as you like.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Scene<'a> {
    /// The terrain, the sea and the boat.
    pub world: &'a World,
    /// Seconds from lift-off, which place the waves and the boat.
    pub time: f64,
    /// Who is flying.
    pub phase: Phase,
    /// Where the rocket is.
    pub rocket: Rocket,
}

/// Whether the flight ends with everything in this position.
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

    // 4. It is still flying.
    false
}

/// A column in which the rocket has reached the surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Touch {
    /// Column `i` covers `i <= x < i + 1`.
    pub column: usize,
    /// What it touched there.
    pub material: Material,
}

impl Scene<'_> {
    /// Exactly on an edge is not past it.
    pub fn is_past_an_edge(&self) -> bool {
        let (rocket, world) = (self.outline().span(), self.world.span());
        rocket.right > world.right || rocket.left < world.left
    }

    /// Each column under the rocket in which its underside is at or below the surface, from left to right.
    pub fn touches(&self) -> impl Iterator<Item = Touch> {
        let outline = self.outline();
        let boat = self.world.boat(self.time);
        // No underside is lower, even by rounding, so most columns need no closer look.
        let lowest = outline.bottom() - 1e-6;
        self.world.terrain.columns(outline.span()).filter_map(move |column| {
            let surface = self.world.surface(column, &boat, self.time);
            let touching = lowest <= surface.height && outline.underside(column) <= surface.height;
            touching.then_some(Touch { column, material: surface.material })
        })
    }

    pub(crate) fn outline(&self) -> Outline {
        Outline::of(&self.rocket, &self.world.config().rocket)
    }
}
