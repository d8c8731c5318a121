//! A craft that has exploded. The wreck burns where there is air, and only flashes once where there is none.

use super::debris::Fragment;
use crate::app::audio::Sound;
use crate::app::paint::{Canvas, Color, Vec2, ease, mix, vec2};
use crate::app::view::fleet::{CraftBody, cargo};
use crate::app::view::footing::{along_deck, on_deck};
use crate::app::view::frame::{Frame, Landscape, PointLight};
use crate::app::view::scenery::Scenery;
use crate::flight::{DeckId, Material};

/// How long the shock wave or the flash is visible, in seconds.
const SHOCK_S: f32 = 0.5;
/// The dust that a crash throws up, in seconds of an engine's full blast.
const DUST_S: f32 = 0.8;

#[derive(Clone, Debug)]
pub(super) struct Wreck {
    pub burns: bool,
    pieces: Vec<Fragment>,
    anchor: Anchor,
}

/// What the centre of the wreck is attached to.
#[derive(Clone, Copy, Debug)]
enum Anchor {
    Deck {
        id: DeckId,
        along: f32,
    },
    /// The wreck lies on the ground, or is falling there from a roof or a wall at this speed, in m/s.
    Loose(f32),
}

impl Wreck {
    pub fn new(body: &mut CraftBody, velocity: Vec2, scenery: &mut Scenery) -> Self {
        let (span, landscape) = (body.span(), scenery.particles.landscape);
        let floor_at = |corner: Vec2| scenery.floor(vec2(corner.x, body.at.y));
        let clearance = |corner: &Vec2| corner.y - floor_at(*corner).height;
        let underside = body.corners().into_iter().filter(|corner| corner.y <= body.at.y);
        let lowest = underside.min_by(|a, b| clearance(a).total_cmp(&clearance(b)));
        let lowest = lowest.unwrap_or(body.at);
        let is_down =
            clearance(&lowest).abs() < 0.25 * span && scenery.downhill(lowest, 0.2 * span).is_none();
        let anchor = if is_down && floor_at(lowest).material == Material::Deck {
            let id = scenery.nearest_deck(lowest);
            Anchor::Deck { id, along: along_deck(&scenery.deck(id), body.at.x).clamp(-0.95, 0.95) }
        } else {
            Anchor::Loose(0.0)
        };
        // After hitting a roof or a wall, the debris is thrown back the way that the craft came.
        let (centre, away, base_velocity) = match is_down {
            true => (lowest, Vec2::Y, vec2((0.3 * velocity.x).clamp(-0.4 * span, 0.4 * span), 0.0)),
            false => (body.at, -velocity.normalize_or(Vec2::NEG_Y), Vec2::ZERO),
        };
        let has_cargo = cargo::aboard(&scenery.world, scenery.progress.stops_made) > 0;
        scenery.particles.emit_towards(away, |particles| {
            particles.explosion(centre.lerp(body.at, 0.5), base_velocity, span);
            if has_cargo {
                particles.shards(body.at, base_velocity, span, cargo::PAINTS[0]);
            }
            if landscape != Landscape::Coast {
                particles.shards(body.at, base_velocity, span, body.design.skin);
                particles.raise_dust(centre, Vec2::ZERO, span, DUST_S);
            }
        });
        scenery.sounds.push(Sound::Explosion);
        scenery.shake = 1.0;
        let pieces = Fragment::scatter(body, base_velocity, away, scenery);
        body.at = centre;
        Self { burns: landscape.has_air(), pieces, anchor }
    }

    pub fn update(&mut self, body: &mut CraftBody, scenery: &mut Scenery, age: f32, dt: f32) {
        self.pieces.iter_mut().for_each(|piece| piece.update(scenery, dt));
        let (span, mut base_velocity) = (body.span(), Vec2::ZERO);
        match &mut self.anchor {
            Anchor::Deck { id, along } => {
                let deck = scenery.deck(*id);
                (body.at, base_velocity.x) = (on_deck(&deck, *along), deck.vx as f32);
            }
            Anchor::Loose(speed) => {
                let floor = scenery.floor(body.at);
                *speed = (*speed + scenery.particles.gravity * dt).min(span);
                body.at.y = (body.at.y - *speed * dt).max(floor.height.min(body.at.y));
                if body.at.y <= floor.height {
                    body.at.x += 0.12 * span * dt * scenery.downhill(body.at, 0.2 * span).unwrap_or(0.0);
                    self.burns &= floor.material != Material::Water;
                }
            }
        }
        let flash = ease(1.4, 0.0, age);
        let mut strength = 1.6 * flash * flash;
        if self.burns {
            scenery.particles.burn(body.at, base_velocity, span, dt);
            strength = 0.55 + 0.08 * (17.0 * age).sin() * (7.3 * age).cos() + flash;
        }
        let reach = mix(0.5, 1.1, flash) * span;
        scenery.offer_light(PointLight { at: body.at, reach, strength, color: PointLight::FIRE });
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, body: &CraftBody, age: f32) {
        let (at, span) = (frame.camera.at(body.at), body.span() * frame.camera.zoom);
        let glow = Color::FLAME.light(0.7 * frame.light.strength);
        canvas.glow(at, 1.8 * frame.light.reach * frame.camera.zoom, glow);
        self.pieces.iter().for_each(|piece| piece.draw(canvas, frame));
        if age < SHOCK_S {
            let spread = (age / SHOCK_S).sqrt();
            if frame.palette.landscape.has_air() {
                let shock = Color::WHITE.light(0.3 * (1.0 - spread));
                canvas.ring(at, Vec2::splat(1.9 * span * spread), 0.04 * span, shock);
            } else {
                canvas.glow(at, 3.0 * span, Color::WHITE.light(2.5 * (1.0 - spread)));
            }
        }
    }
}
