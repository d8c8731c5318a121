//! The animation after the verdict, in which the craft settles, topples, explodes or sinks. It is only for show, and
//! has no effect on the result.

mod debris;
mod fall;
mod rest;
mod wreck;

use fall::{Sinking, Topple, Tumble};
use rest::Rest;
use wreck::Wreck;

use crate::app::audio::Sound;
use crate::app::paint::{Canvas, Color, ease, vec2};
use crate::app::view::fleet::CraftBody;
use crate::app::view::footing::along_deck;
use crate::app::view::frame::Frame;
use crate::app::view::place;
use crate::app::view::scenery::Scenery;
use crate::flight::{Fault, Outcome, Verdict};

/// A craft that hits a deck with more sideways speed than this explodes instead of toppling, in m/s.
const BURSTING_DRIFT: f64 = 30.0;

#[derive(Clone, Debug)]
pub(crate) struct EndingAnimation {
    phase: EndingPhase,
    /// The time spent in the current phase, in seconds.
    age: f32,
    pub has_landed: bool,
}

#[derive(Clone, Debug)]
enum EndingPhase {
    Resting(Rest),
    Toppling(Topple),
    Falling(Tumble),
    Sinking(Sinking),
    Burst(Wreck),
}

impl EndingAnimation {
    pub fn begin(verdict: &Verdict, body: &mut CraftBody, scenery: &mut Scenery) -> Self {
        let velocity = place(verdict.vx, verdict.vy);
        let is_gentle = !verdict.faults.contains(Fault::TooFast) && verdict.drift < BURSTING_DRIFT;
        let phase = match verdict.outcome {
            Outcome::Landed => EndingPhase::Resting(Rest::land(verdict, body, scenery)),
            Outcome::Stranded => EndingPhase::Resting(Rest::strand(body, scenery)),
            Outcome::CrashedOnDeck if is_gentle => stumble(verdict, body, scenery),
            Outcome::CrashedOnDeck | Outcome::HitGround => {
                EndingPhase::Burst(Wreck::new(body, velocity, scenery))
            }
            Outcome::HitWater => EndingPhase::Sinking(Sinking::new(body, velocity, 0.0, scenery)),
            // Time may run out for a craft that is standing on a deck.
            Outcome::TimedOut | Outcome::LostLoad if scenery.progress.standing.is_some() => {
                EndingPhase::Resting(Rest::strand(body, scenery))
            }
            Outcome::OutOfBounds | Outcome::TimedOut | Outcome::LostLoad => EndingPhase::Falling(Tumble {
                velocity,
                spin: 0.15 * velocity.x.signum(),
                ignored_deck: None,
            }),
        };
        if verdict.outcome != Outcome::Landed {
            scenery.deck_lights = Color::UNSAFE;
        }
        Self { phase, age: 0.0, has_landed: verdict.outcome == Outcome::Landed }
    }

    pub fn update(&mut self, body: &mut CraftBody, scenery: &mut Scenery, dt: f32) {
        self.age += dt;
        let mut next = None;
        match &mut self.phase {
            EndingPhase::Resting(rest) => rest.update(body, scenery, self.age, dt),
            EndingPhase::Toppling(topple) => next = topple.update(body, scenery, dt),
            EndingPhase::Falling(fall) => next = fall.update(body, scenery, dt),
            EndingPhase::Sinking(sinking) => sinking.update(body, scenery, self.age, dt),
            EndingPhase::Burst(wreck) => wreck.update(body, scenery, self.age, dt),
        }
        if let Some(phase) = next {
            (self.phase, self.age) = (phase, 0.0);
        }
    }

    pub fn is_burning(&self) -> bool {
        matches!(&self.phase, EndingPhase::Burst(wreck) if wreck.burns)
    }

    pub fn is_in_pieces(&self) -> bool {
        matches!(self.phase, EndingPhase::Burst(_))
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame, body: &CraftBody) {
        match &self.phase {
            EndingPhase::Burst(wreck) => wreck.draw(canvas, frame, body, self.age),
            _ => body.draw(canvas, frame),
        }
    }
}

/// Starts the ending for a touchdown that was too slow to explode, but that leaves the craft unable to stand.
fn stumble(verdict: &Verdict, body: &mut CraftBody, scenery: &mut Scenery) -> EndingPhase {
    let (feet, span) = (body.feet(), body.span());
    let id = scenery.nearest_deck(body.at);
    let deck = scenery.deck(id);
    scenery.sounds.push(Sound::Clang);
    scenery.shake = 0.5;
    scenery.particles.sparks(feet, 50.0, span, Color::FLAME_INNER);
    if verdict.faults.contains(Fault::OffEdge) {
        let side = along_deck(&deck, feet.x).signum();
        // A craft that has hit a pad from below drops away from it instead of hopping up.
        let hop = if body.at.y > deck.y as f32 { 0.1 } else { -0.1 };
        let velocity =
            vec2(deck.vx as f32 + 0.12 * side * (span + body.size.x * squatness(body)), hop * span);
        return EndingPhase::Falling(Tumble { velocity, spin: 0.9 * side, ignored_deck: Some(id) });
    }
    let lean = if verdict.faults.contains(Fault::Tilted) { body.tilt } else { (verdict.vx - deck.vx) as f32 };
    EndingPhase::Toppling(Topple::new(body, id, &deck, lean.signum()))
}

/// Returns 0 for a craft that is much taller than it is wide, rising to 1 for one that is as wide as it is tall.
fn squatness(body: &CraftBody) -> f32 {
    ease(0.4, 1.0, body.size.x / body.size.y)
}
