//! One far mountain, mesa or shard of ice: a shaded side and a sunny one, with a crooked spine between them.

use crate::app::paint::{CachedMesh, Color, MeshPoint, Vec2, ease, mitre, mix, vec2};
use crate::app::view::random::EffectRandom;

/// The width over which an edge fades out, in points.
const SOFT: f32 = 1.1;

#[derive(Clone, Copy)]
pub(super) struct PeakShape {
    /// The outline from summit to foot, as pairs of a fraction of the height down and a fraction of the width.
    pub profile: &'static [(f32, f32)],
    /// How much the flanks (`ragged`) and the spine (`crooked`) vary at random, as fractions of the width.
    pub ragged: f32,
    pub crooked: f32,
    /// Where the spine lies, from -1 on the left flank to 1 on the right.
    pub spine: f32,
    /// How much the brightness differs between strata.
    pub strata: f32,
    /// The fraction of the ground's colour that is mixed into the peak's foot.
    pub haze: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Paint {
    pub shaded: Color,
    pub sunny: Color,
    /// The colour of the ground, into which the peak's foot fades.
    pub ground: Color,
}

pub(super) struct Peak {
    pub shape: PeakShape,
    pub paint: Paint,
    /// The x coordinate of the middle of the peak's foot, in points.
    pub x: f32,
    /// The peak's half-width and height, in points.
    pub size: Vec2,
}

impl Peak {
    pub fn add_to(&self, mesh: &mut CachedMesh, random: &mut EffectRandom) {
        let Self { shape, paint, size, .. } = *self;
        let (lean, reach) =
            (random.around(0.22) * size.x, [random.between(0.75, 1.25), random.between(0.75, 1.25)]);
        let (mut flanks, mut spine) = ([0.0f32; 2], shape.spine);
        let mut before = 0.0;
        let mut levels: Vec<[Vec2; 3]> = Vec::new();
        for (index, &(down, width)) in shape.profile.iter().enumerate() {
            // Each flank only ever widens, so that nothing overhangs.
            for (flank, reach) in flanks.iter_mut().zip(reach) {
                *flank += (width - before) * reach * size.x * (1.0 + random.around(shape.ragged));
            }
            before = width;
            let zigzag = if index % 2 == 0 { 1.0 } else { -1.0 };
            spine = (mix(spine, shape.spine, 0.3)
                + shape.crooked * (zigzag * random.fraction() + random.around(0.4)))
            .clamp(-0.85, 0.85);
            let (middle, y) = (self.x + lean * (1.0 - width), (down - 1.0) * size.y);
            let (left, right) = (middle - flanks[0], middle + flanks[1]);
            levels.push([left, mix(left, right, 0.5 + 0.5 * spine), right].map(|x| vec2(x, y)));
        }
        let bed = random.between(0.0, 0.6);

        // The first level is repeated as a transparent row, which feathers the summit.
        mesh.grid(levels.len() + 1, 6, |step, across| {
            let level = step.saturating_sub(1);
            let line = across / 2;
            let [above, here, below] = [level.saturating_sub(1), level, (level + 1).min(levels.len() - 1)]
                .map(|level| levels[level][line]);
            let side = mitre(above, here, below) * SOFT * [1.0, 0.0, 0.5, -0.5, 0.0, -1.0][across];
            let down = shape.profile[level].0;
            let stratum = 1.0 + shape.strata * (2.4 * level as f32 + bed).sin();
            let face = if across < 3 { paint.shaded } else { paint.sunny };
            let color = face
                .shade(stratum)
                .mix(paint.ground, shape.haze * ease(0.15, 1.1, down))
                .fade(ease(1.0, 0.93, down));
            match (step, across) {
                (0, _) => MeshPoint::matt(here + side - vec2(0.0, SOFT), Color::CLEAR),
                (_, 0 | 5) => MeshPoint::matt(here + side, Color::CLEAR),
                _ => MeshPoint::matt(here + side, color),
            }
        });
    }
}
