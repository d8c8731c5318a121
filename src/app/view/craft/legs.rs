//! The effects of a touchdown on the legs: the thump, the dust and the bounce.

use crate::app::audio::Sound;
use crate::app::paint::{Color, ease};
use crate::app::view::fleet::CraftBody;
use crate::app::view::frame::Landscape;
use crate::app::view::scenery::Scenery;
use crate::flight::Material;

/// How far the legs give under the craft's weight alone, as a fraction of their travel.
const SAG: f32 = 0.16;
/// The dust that each foot throws up in the hardest safe landing, in seconds of an engine's full blast.
const DUST_S: f32 = 0.22;

#[derive(Clone, Copy, Debug)]
pub(super) struct Legs {
    /// How hard the touchdown was, where 1 is the hardest safe landing.
    jolt: f32,
    /// The time since touchdown, in seconds.
    age: f32,
}

impl Legs {
    /// Legs that have stood long enough to stop bouncing.
    pub const SETTLED: Self = Self { jolt: 0.0, age: 10.0 };

    /// Starts the effects of a touchdown at a speed of `descent` m/s.
    pub fn touch_down(descent: f64, body: &CraftBody, scenery: &mut Scenery) -> Self {
        let jolt = (descent / scenery.world.config().landing.max_descent.max(0.1)).clamp(0.2, 1.0) as f32;
        let (feet, span) = (body.feet(), body.span());
        scenery.sounds.push(Sound::Touchdown);
        scenery.shake = 0.4 * jolt;
        if scenery.particles.landscape == Landscape::Coast {
            scenery.particles.sparks(feet, 24.0 * jolt, 0.6 * span, Color::FLAME_INNER);
        } else {
            let base_velocity = scenery.floor_velocity(feet, Material::Deck);
            for side in [-0.45, 0.45] {
                let foot = body.point(side, -0.5);
                scenery.particles.raise_dust(foot, base_velocity, 0.45 * span, DUST_S * jolt.sqrt());
            }
        }
        Self { jolt, age: 0.0 }
    }

    /// Advances by `dt` seconds, and returns how far the body has sunk, as a fraction of its height.
    pub fn settle(&mut self, body: &CraftBody, dt: f32) -> f32 {
        self.age += dt;
        let bounce = self.jolt * (-3.2 * self.age).exp() * (11.0 * self.age).sin();
        body.design.travel * (bounce + SAG * ease(0.0, 0.4, self.age))
    }
}
