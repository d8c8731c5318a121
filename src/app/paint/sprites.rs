//! Soft things that triangles draw badly: glows, puffs and clouds. They are computed at start-up.

use macroquad::math::{Vec2, vec2};

use super::patch::Patch;
use super::{PlaneNoise, ease};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sprite {
    /// A point of light with a wide halo.
    Glow,
    /// An even, soft spot.
    Blur,
    /// A lumpy ball of smoke. The number, which may be of any size, picks one of a few variants.
    Puff(usize),
    /// A heaped cloud with a flat base.
    Heap(usize),
    /// A long, thin, high cloud.
    Wisp(usize),
}

const PUFFS: usize = 4;
const CLOUDS: usize = 2;
const SPOT_PIXELS: usize = 124;
const CLOUD_PIXELS: (usize, usize) = (508, 124);
/// The number of pixel rows at the top of the atlas that the sprites take.
pub(super) const SPRITE_ROWS: usize = 256;

impl Sprite {
    /// The sprite's left, top, width and height in the atlas, in pixels.
    pub(super) fn place(self) -> [usize; 4] {
        let spot = |slot: usize| [130 + 128 * slot, 2, SPOT_PIXELS, SPOT_PIXELS];
        let cloud = |slot: usize| [2 + 512 * slot, 130, CLOUD_PIXELS.0, CLOUD_PIXELS.1];
        match self {
            Self::Glow => spot(0),
            Self::Blur => spot(1),
            Self::Puff(number) => spot(2 + number % PUFFS),
            Self::Heap(number) => cloud(number % CLOUDS),
            Self::Wisp(number) => cloud(CLOUDS + number % CLOUDS),
        }
    }

    fn bake(self, noise: &PlaneNoise) -> Patch {
        let [_, _, width, height] = self.place();
        Patch::new(self.place(), |x, y| {
            let at = vec2((x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32) * 2.0 - 1.0;
            let (opacity, brightness) = self.texel(at, noise);
            [opacity * brightness.clamp(0.6, 1.0), opacity].map(|level| (level * 255.0 + 0.5) as u8)
        })
    }

    /// The sprite's opacity and brightness at a position whose coordinates run from -1 to 1.
    fn texel(self, at: Vec2, noise: &PlaneNoise) -> (f32, f32) {
        let radius = at.length();
        match self {
            Self::Puff(_) | Self::Wisp(_) if radius >= 1.0 => (0.0, 1.0),
            Self::Glow => (ease(1.0, 0.0, radius) / (1.0 + 22.0 * radius * radius), 1.0),
            Self::Blur => (ease(1.0, 0.0, radius).powf(1.4), 1.0),
            Self::Puff(number) => {
                let lumps = |at: Vec2| noise.layered(at * 2.1 + 9.7 * number as f32, 3);
                let lump = lumps(at);
                let relief = lump - lumps(at - vec2(0.0, 0.14));
                let opacity = ease(0.86, 0.25, radius - 0.3 * lump) * ease(1.0, 0.8, radius);
                (opacity, 0.93 + 0.22 * relief + 0.05 * lump)
            }
            Self::Heap(number) => {
                let body = |at: Vec2| {
                    let lumps = noise.layered(at * vec2(5.5, 1.7) + 7.3 * number as f32, 4);
                    let depth = if at.y > 0.45 { (at.y - 0.45) / 0.42 } else { (0.45 - at.y) / 1.3 };
                    0.74 - vec2(at.x * 0.86, depth).length() + 0.42 * lumps
                };
                let here = body(at);
                let opacity = ease(-0.04, 0.3, here) * ease(1.0, 0.85, at.abs().max_element());
                let relief = if opacity > 0.0 { here - body(at + vec2(0.02, -0.13)) } else { 0.0 };
                (opacity, 0.985 + 0.3 * relief)
            }
            Self::Wisp(number) => {
                let bend = 0.35 * noise.layered(at * vec2(1.6, 0.7) + 3.1 * number as f32, 2);
                let strands = noise.layered(vec2(at.x * 2.0, (at.y + bend) * 4.2) + 11.0 * number as f32, 4);
                (ease(-0.2, 0.75, strands + 0.25 - 0.6 * radius) * ease(1.0, 0.35, radius), 1.0)
            }
        }
    }
}

pub(super) fn bake() -> Vec<Patch> {
    let noise = PlaneNoise::new();
    let clouds = (0..CLOUDS).flat_map(|number| [Sprite::Heap(number), Sprite::Wisp(number)]);
    let sprites = [Sprite::Glow, Sprite::Blur].into_iter().chain((0..PUFFS).map(Sprite::Puff)).chain(clouds);
    sprites.map(|sprite| sprite.bake(&noise)).collect()
}
