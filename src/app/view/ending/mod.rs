//! What is shown after the verdict. It settles, topples, bursts or sinks; none of it is the rules.

mod fall;
mod rest;
mod wreck;

use fall::{Fall, Sinking, Topple};
use rest::Rest;
use wreck::Wreck;

use super::footing::along_deck;
use super::place;
use super::rocket::CraftBody;
use super::scenery::{Frame, Scenery};
use crate::app::audio::Sound;
use crate::app::paint::{Canvas, Color, ease, vec2};
use crate::flight::{Fault, Outcome, Verdict};

/// A craft that slides onto a deck faster than this bursts at once, m/s.
const BURSTING_DRIFT: f64 = 30.0;

#[derive(Clone, Debug)]
pub(super) struct Ending {
    act: Act,
    /// Seconds in this act.
    age: f32,
    pub has_landed: bool,
}

#[derive(Clone, Debug)]
enum Act {
    Resting(Rest),
    Toppling(Topple),
    Falling(Fall),
    Sinking(Sinking),
    Burst(Wreck),
}

impl Ending {
    pub fn begin(verdict: &Verdict, body: &mut CraftBody, scenery: &mut Scenery) -> Self {
        let velocity = place(verdict.vx, verdict.vy);
        let is_gentle = !verdict.faults.contains(Fault::TooFast) && verdict.drift < BURSTING_DRIFT;
        let act = match verdict.outcome {
            Outcome::Landed => Act::Resting(Rest::land(verdict, body, scenery)),
            Outcome::Stranded => Act::Resting(Rest::strand(body, scenery)),
            Outcome::CrashedOnDeck if is_gentle => stumble(verdict, body, scenery),
            Outcome::CrashedOnDeck | Outcome::HitGround => Act::Burst(Wreck::new(body, velocity, scenery)),
            Outcome::HitWater => Act::Sinking(Sinking::new(body, velocity, 0.0, scenery)),
            // Time may run out for a craft that is standing on a deck.
            Outcome::TimedOut if scenery.progress.standing.is_some() => {
                Act::Resting(Rest::strand(body, scenery))
            }
            Outcome::OutOfBounds | Outcome::TimedOut => {
                Act::Falling(Fall { velocity, spin: 0.15 * velocity.x.signum(), passes: None })
            }
        };
        if verdict.outcome != Outcome::Landed {
            scenery.deck_lights = Color::UNSAFE;
        }
        Self { act, age: 0.0, has_landed: verdict.outcome == Outcome::Landed }
    }

    pub fn update(&mut self, body: &mut CraftBody, scenery: &mut Scenery, dt: f32) {
        self.age += dt;
        let mut next = None;
        match &mut self.act {
            Act::Resting(rest) => rest.update(body, scenery, self.age, dt),
            Act::Toppling(topple) => next = topple.update(body, scenery, dt),
            Act::Falling(fall) => next = fall.update(body, scenery, dt),
            Act::Sinking(sinking) => sinking.update(body, scenery, self.age, dt),
            Act::Burst(wreck) => wreck.update(body, scenery, self.age, dt),
        }
        if let Some(act) = next {
            (self.act, self.age) = (act, 0.0);
        }
    }

    pub fn is_burning(&self) -> bool {
        matches!(&self.act, Act::Burst(wreck) if wreck.burns)
    }

    pub fn is_in_pieces(&self) -> bool {
        matches!(self.act, Act::Burst(_))
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, body: &CraftBody) {
        match &self.act {
            Act::Burst(wreck) => wreck.draw(canvas, frame, body, self.age),
            _ => body.draw(canvas, frame),
        }
    }
}

/// A touch that was slow enough to survive, but that the craft cannot stand up from.
fn stumble(verdict: &Verdict, body: &mut CraftBody, scenery: &mut Scenery) -> Act {
    let (feet, span) = (body.point(0.0, -0.5), body.span());
    let id = scenery.nearest_deck(body.at);
    let deck = scenery.deck(id);
    scenery.sounds.push(Sound::Clang);
    scenery.shake = 0.5;
    scenery.particles.sparks(feet, 50.0, span, Color::FLAME_INNER);
    if verdict.faults.contains(Fault::OffEdge) {
        let side = along_deck(&deck, feet.x).signum();
        // What has struck a pad from below drops away from it.
        let hop = if body.at.y > deck.y as f32 { 0.1 } else { -0.1 };
        let velocity =
            vec2(deck.vx as f32 + 0.12 * side * (span + body.size.x * squatness(body)), hop * span);
        return Act::Falling(Fall { velocity, spin: 0.9 * side, passes: Some(id) });
    }
    let lean = if verdict.faults.contains(Fault::Tilted) { body.tilt } else { (verdict.vx - deck.vx) as f32 };
    Act::Toppling(Topple::new(body, id, &deck, lean.signum()))
}

/// 0 for a craft that is much taller than wide, and 1 for one that is as wide as it is tall.
fn squatness(body: &CraftBody) -> f32 {
    ease(0.4, 1.0, body.size.x / body.size.y)
}
