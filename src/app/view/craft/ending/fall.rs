//! The endings of a craft that is still in one piece: toppling over a foot, falling through the air, and sinking.

use super::wreck::Wreck;
use super::{EndingPhase, squatness};
use crate::app::audio::Sound;
use crate::app::paint::{Vec2, catch_up, ease, mix, vec2};
use crate::app::view::fleet::CraftBody;
use crate::app::view::footing::{along_deck, on_deck};
use crate::app::view::scenery::Scenery;
use crate::flight::{Boat, DeckId, Material};

/// The lean at which a toppling craft's foot leaves the deck, in radians.
const TIPPING_ANGLE: f32 = 1.25;

/// A craft that is tipping over. It pivots on the foot on `side` (-1 or 1), which stays at `along` on the deck.
#[derive(Clone, Debug)]
pub(super) struct Topple {
    deck: DeckId,
    along: f32,
    side: f32,
    /// The angular velocity, in radians per second.
    spin: f32,
}

impl Topple {
    pub fn new(body: &CraftBody, id: DeckId, deck: &Boat, side: f32) -> Self {
        let along = along_deck(deck, body.point(0.5 * side, -0.5).x);
        Self { deck: id, along, side, spin: mix(0.45, 0.9, squatness(body)) * side }
    }

    pub fn update(&mut self, body: &mut CraftBody, scenery: &Scenery, dt: f32) -> Option<EndingPhase> {
        let deck = scenery.deck(self.deck);
        let lean = (body.tilt - (deck.tilt() as f32).to_radians()).abs();
        self.spin += self.side * (0.5 + 2.2 * lean) * dt;
        body.tilt += self.spin * dt;
        body.at += on_deck(&deck, self.along) - body.point(0.5 * self.side, -0.5);
        let velocity = vec2(deck.vx as f32, 0.0) - body.axis().perp() * self.spin * body.size.y / 2.0;
        let ignored_deck = (along_deck(&deck, body.at.x).abs() > 1.0).then_some(self.deck);
        (lean > TIPPING_ANGLE).then_some(EndingPhase::Falling(Tumble {
            velocity,
            spin: self.spin,
            ignored_deck,
        }))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Tumble {
    pub velocity: Vec2,
    /// The angular velocity, in radians per second.
    pub spin: f32,
    /// The deck whose edge the craft has fallen over. Collisions with that deck are ignored.
    pub ignored_deck: Option<DeckId>,
}

impl Tumble {
    pub fn update(&mut self, body: &mut CraftBody, scenery: &mut Scenery, dt: f32) -> Option<EndingPhase> {
        let from = body.at;
        self.velocity.y -= scenery.particles.gravity * dt;
        body.at += self.velocity * dt;
        body.tilt += self.spin * dt;
        let struck = |corner: Vec2| {
            let mut floor = scenery.floor(vec2(corner.x, corner.y.max(from.y)));
            if floor.material == Material::Deck && self.ignored_deck == Some(scenery.nearest_deck(corner)) {
                floor = scenery.floor_past_deck(vec2(corner.x, floor.height));
            }
            let hits_roof =
                self.velocity.y > 0.0 && self.ignored_deck.is_none() && corner.y > scenery.roof(from);
            let hits_floor = corner.y < floor.height - 0.03 * body.size.y;
            hits_floor.then_some(floor.material).or(hits_roof.then_some(Material::Ground))
        };
        Some(match body.corners().into_iter().filter_map(struck).max()? {
            Material::Water => EndingPhase::Sinking(Sinking::new(body, self.velocity, self.spin, scenery)),
            _ => EndingPhase::Burst(Wreck::new(body, self.velocity, scenery)),
        })
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sinking {
    velocity: Vec2,
    /// The angular velocity, in radians per second.
    spin: f32,
}

impl Sinking {
    pub fn new(body: &CraftBody, velocity: Vec2, spin: f32, scenery: &mut Scenery) -> Self {
        let force = ease(0.0, 1.4 * body.span(), velocity.length());
        scenery.particles.splash(vec2(body.at.x, scenery.water(body.at.x)), body.span(), force);
        scenery.sounds.push(Sound::Splash);
        scenery.shake = mix(0.2, 0.7, force);
        let spin = if spin == 0.0 { 0.3 * velocity.x.signum() } else { spin };
        Self { velocity: velocity.clamp_length_max(1.2 * body.span()), spin }
    }

    pub fn update(&mut self, body: &mut CraftBody, scenery: &mut Scenery, age: f32, dt: f32) {
        let span = body.span();
        self.velocity = self.velocity.lerp(vec2(0.0, -0.11 * span), catch_up(dt, 0.3));
        self.spin = mix(self.spin, 0.13 * self.spin.signum(), catch_up(dt, 0.9));
        body.at += self.velocity * dt;
        body.tilt += self.spin * dt;
        let (surface, fizz) = (vec2(body.at.x, scenery.water(body.at.x)), ease(12.0, 4.0, age) * dt);
        scenery.particles.bubbles(body.at.min(surface - vec2(0.0, 0.2 * span)), 16.0 * fizz, span);
        scenery.particles.foam(surface, 7.0 * fizz, 0.6 * span);
    }
}
