//! Legs taking a craft's weight: the thump, the dust and the spring.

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
    /// From 0 to 1 for the hardest safe landing.
    jolt: f32,
    /// Seconds since the touch.
    age: f32,
}

impl Legs {
    /// They have stood for a long time.
    pub const SETTLED: Self = Self { jolt: 0.0, age: 10.0 };

    /// `descent` is in m/s.
    pub fn touch_down(descent: f64, body: &CraftBody, scenery: &mut Scenery) -> Self {
        let jolt = (descent / scenery.world.config().landing.max_descent.max(0.1)).clamp(0.2, 1.0) as f32;
        let (feet, span) = (body.point(0.0, -0.5), body.span());
        scenery.sounds.push(Sound::Touchdown);
        scenery.shake = 0.4 * jolt;
        if scenery.particles.landscape == Landscape::Coast {
            scenery.particles.sparks(feet, 24.0 * jolt, 0.6 * span, Color::FLAME_INNER);
        } else {
            let carried = scenery.floor_velocity(feet, Material::Deck);
            for side in [-0.45, 0.45] {
                scenery.particles.raise_dust(
                    body.point(side, -0.5),
                    carried,
                    0.45 * span,
                    DUST_S * jolt.sqrt(),
                );
            }
        }
        Self { jolt, age: 0.0 }
    }

    /// How far the body has sunk after `dt` more seconds, in its own heights.
    pub fn settle(&mut self, body: &CraftBody, dt: f32) -> f32 {
        self.age += dt;
        let bounce = self.jolt * (-3.2 * self.age).exp() * (11.0 * self.age).sin();
        body.design.travel * (bounce + SAG * ease(0.0, 0.4, self.age))
    }
}
