//! A craft that has ended on its feet.

use crate::app::audio::Sound;
use crate::app::paint::{Color, catch_up, mix, vec2};
use crate::app::view::craft::legs::Legs;
use crate::app::view::fleet::CraftBody;
use crate::app::view::footing::{along_deck, on_deck};
use crate::app::view::scenery::Scenery;
use crate::flight::{DeckId, Verdict};

/// The time at which each firework bursts, in seconds after the landing, and its colour.
const FIREWORKS: [(f32, Color); 4] =
    [(0.7, Color::SAFE), (1.15, Color::ATTENTION), (1.5, Color::hex(0xff8fb8)), (2.1, Color::SAFE)];

#[derive(Clone, Debug)]
pub(super) struct Rest {
    deck: DeckId,
    along: f32,
    /// The legs' spring after a landing. It is `None` for a stranded craft, which gets no bounce and no fireworks.
    legs: Option<Legs>,
}

impl Rest {
    pub fn land(verdict: &Verdict, body: &CraftBody, scenery: &mut Scenery) -> Self {
        let legs = Legs::touch_down(verdict.descent, body, scenery);
        scenery.sounds.push(Sound::Landed);
        Self::new(body, scenery, Some(legs))
    }

    /// Leaves the craft standing where it is, with its lamps off.
    pub fn strand(body: &mut CraftBody, scenery: &Scenery) -> Self {
        body.is_powered = false;
        Self::new(body, scenery, None)
    }

    fn new(body: &CraftBody, scenery: &Scenery, legs: Option<Legs>) -> Self {
        let feet = body.feet();
        let deck = scenery.nearest_deck(feet);
        Self { deck, along: along_deck(&scenery.deck(deck), feet.x), legs }
    }

    pub fn update(&mut self, body: &mut CraftBody, scenery: &mut Scenery, age: f32, dt: f32) {
        let deck = scenery.deck(self.deck);
        body.tilt = mix(body.tilt, (deck.tilt() as f32).to_radians(), catch_up(dt, 0.12));
        body.at = on_deck(&deck, self.along) + body.axis() * body.size.y / 2.0;
        let Some(legs) = &mut self.legs else { return };
        body.flex = legs.settle(body, dt);

        let size = body.span() * (1.0 + 0.8 * super::squatness(body));
        for (number, (time, color)) in FIREWORKS.into_iter().enumerate() {
            if age - dt < time && time <= age {
                let end = on_deck(&deck, if number % 2 == 0 { -0.8 } else { 0.8 });
                let room = scenery.roof(end + vec2(0.0, 1.0)) - end.y;
                let height = ((1.1 + 0.12 * number as f32) * mix(body.span(), size, 0.5)).min(0.6 * room);
                scenery.particles.firework(end + vec2(0.0, height), size, color);
            }
        }
    }
}
