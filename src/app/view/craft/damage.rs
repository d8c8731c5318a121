//! What a bump looks like: sparks and dust where it happens, and a dent that stays.

use crate::app::paint::{Canvas, Color, Vec2, ease, vec2};
use crate::app::view::fleet::{CraftBody, Spot};
use crate::app::view::frame::{Frame, Landscape};
use crate::app::view::place_of;
use crate::app::view::scenery::Scenery;
use crate::flight::Bump;

/// The most dents that are drawn.
const MAX_DENTS: usize = 6;
/// A bump at this speed throws all the sparks and shake that a bump can, in m/s.
const HARD_SPEED: f32 = 8.0;
/// How long a fresh dent glows, in seconds.
const GLOW_S: f32 = 1.2;
/// How long the flash at the place of a bump lasts, in seconds.
const FLASH_S: f32 = 0.35;

#[derive(Clone, Debug, Default)]
pub(super) struct Damage {
    dents: Vec<Dent>,
    /// Where the last bump was, and how many seconds ago.
    flash: Option<(Vec2, f32)>,
}

#[derive(Clone, Copy, Debug)]
struct Dent {
    spot: Spot,
    /// How hard the bump was, from 0 to 1.
    force: f32,
    age: f32,
}

impl Damage {
    /// The dents of a craft whose bumps were not seen, as after a seek. They are spread round its hull.
    pub fn after(bumps: u32, body: &CraftBody) -> Self {
        let dent = |number: u32| {
            Dent::towards(body.at + Vec2::from_angle(2.4 * number as f32) * body.span(), 0.5, body)
        };
        Self {
            dents: (0..bumps.min(MAX_DENTS as u32))
                .map(|number| Dent { age: GLOW_S, ..dent(number) })
                .collect(),
            flash: None,
        }
    }

    pub fn take(&mut self, bump: &Bump, body: &mut CraftBody, scenery: &mut Scenery) {
        let (at, normal, span) = (place_of(bump.at), place_of(bump.normal), body.span());
        let force = (bump.cost as f32 / HARD_SPEED).clamp(0.2, 1.0);
        // The sparks fly back along the scrape, so that they do not crowd the craft.
        let spray = (normal - place_of(bump.slide).clamp_length_max(4.0) / 1.5).normalize_or(normal);
        scenery.shake = scenery.shake.max(0.3 + 0.5 * force);
        scenery.particles.emit_towards(spray, |particles| particles.scrape(at, span, force));
        self.flash = Some((at, 0.0));
        if scenery.particles.landscape != Landscape::Coast {
            scenery.particles.emit_towards(normal, |particles| {
                particles.raise_dust(at, Vec2::ZERO, 0.5 * span, 0.3 * force)
            });
        }
        if bump.is_the_load {
            return;
        }
        if normal.dot(body.axis()) > 0.7 {
            body.flex = body.design.travel * (0.5 + 0.5 * force);
        }
        if self.dents.len() == MAX_DENTS {
            self.dents.remove(0);
        }
        self.dents.push(Dent::towards(at, force, body));
    }

    pub fn update(&mut self, dt: f32) {
        self.dents.iter_mut().for_each(|dent| dent.age += dt);
        self.flash.iter_mut().for_each(|(_, age)| *age += dt);
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, body: &CraftBody) {
        if let Some((at, age)) = self.flash {
            let (at, size, left) =
                (frame.camera.at(at), body.span() * frame.camera.zoom, ease(FLASH_S, 0.0, age));
            canvas.glow(at, 1.8 * size, Color::FLAME.light(0.8 * left));
            canvas.glow(at, 0.5 * size, Color::WHITE.light(left));
        }
        for dent in &self.dents {
            let (at, size) = (
                frame.camera.at(body.spot(dent.spot)),
                (0.08 + 0.06 * dent.force) * body.size.min_element() * frame.camera.zoom,
            );
            let along = Vec2::from_angle(body.tilt + (dent.spot[0] + dent.spot[1]) as f32);
            let crease = [vec2(-0.9, -0.25), vec2(-0.25, 0.25), vec2(0.2, -0.2), vec2(0.9, 0.3)]
                .map(|corner| at + along.rotate(corner) * size);
            canvas.blur(at, Vec2::splat(2.0 * size), Color::hex(0x14101c).fade(0.85));
            canvas.path(
                &crease.map(|corner| corner + vec2(0.0, 0.16 * size)),
                0.14 * size,
                frame.palette.white().fade(0.7),
            );
            canvas.path(&crease, 0.17 * size, Color::hex(0x1c1626));
            canvas.glow(at, 3.5 * size, Color::FLAME.light(ease(GLOW_S, 0.0, dent.age)));
        }
    }
}

impl Dent {
    /// A dent on the part of the hull that is nearest to a place in the world.
    fn towards(place: Vec2, force: f32, body: &CraftBody) -> Self {
        let hull = body.design.hull;
        let middle = hull.iter().map(|[_, y]| y).sum::<i32>() / hull.len() as i32;
        let spots =
            hull.iter().flat_map(|&[x, y]| [x, -x].map(|x| [x * 7 / 10, middle + (y - middle) * 7 / 10]));
        let gap = |spot: &Spot| body.spot(*spot).distance(place);
        Self { spot: spots.min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or([0, middle]), force, age: 0.0 }
    }
}
