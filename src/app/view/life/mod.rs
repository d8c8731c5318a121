//! Draws a world's props: people, machines, animals and signs. They keep no state. What each does follows from the time
//! and from where the craft is, so it is right after a seek in a replay too.

mod animals;
mod base;
mod machines;
mod people;
mod placing;
#[cfg(test)]
mod tests;

use super::decks::DeckAxes;
use super::footing::on_deck;
use super::frame::{Fate, Frame};
use crate::app::paint::{Canvas, Vec2, ease, vec2};
use crate::config::{PropConfig, PropKind};
use crate::flight::{DeckId, World};

/// How far a prop's picture may reach from its foot, in units.
const MAX_REACH: f32 = 110.0;
/// How long a line is shown after the stop that prompts it, in seconds.
const LINE_S: f32 = 4.5;
/// A prop with no deck speaks when the craft is within this many of its spans.
const EARSHOT_SPANS: f32 = 7.0;

pub(super) struct Life(Vec<Prop>);

struct Prop {
    config: PropConfig,
    home: Footing,
    deck: Option<DeckId>,
    /// For people who are carried: how they travel.
    ride: Option<Ride>,
    /// The length of the unit that it is drawn in, in metres.
    unit: f32,
}

#[derive(Clone, Copy)]
enum Footing {
    Fixed(Vec2),
    /// On a deck that moves, from -1 at its left end to 1 at its right.
    Riding(DeckId, f32),
}

struct Ride {
    /// The numbers of stops after which the people are aboard, and after which they have left.
    stops: [usize; 2],
    destination: Footing,
}

/// Words that are shown over a prop.
pub(crate) struct Speech<'a> {
    pub text: &'a str,
    /// The point of the picture that the words stand on.
    pub at: Vec2,
    pub is_sign: bool,
    pub opacity: f32,
}

impl Footing {
    fn place(self, frame: &Frame) -> Vec2 {
        match self {
            Self::Fixed(at) => at,
            Self::Riding(DeckId::Boat, along) => on_deck(&frame.boat, along),
            Self::Riding(deck, along) => on_deck(&frame.world.deck(deck, frame.clock), along),
        }
    }
}

impl Life {
    pub fn of(world: &World) -> Self {
        Self(placing::props(world))
    }

    /// Draws what stands behind the craft and the land.
    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        for (number, prop) in self.0.iter().enumerate() {
            let at = prop.home.place(frame);
            let site = prop.axes(frame, at, 1.0, 0.0);
            match prop.config.kind {
                // Passengers may be far from their home.
                PropKind::People => people::draw_on_foot(canvas, frame, prop, number),
                _ if !frame.camera.sees(site.at(0.0, 0.0), MAX_REACH * site.unit()) => {}
                PropKind::Rover => machines::draw_rover(canvas, frame, prop, at),
                PropKind::Probe => machines::draw_probe(canvas, frame, &site, at),
                PropKind::Ship => machines::draw_ship(canvas, frame, &site),
                PropKind::Base => base::draw(canvas, frame, &site),
                PropKind::Beacon => machines::draw_beacon(canvas, frame, &site),
                PropKind::Wreck => machines::draw_wreck(canvas, frame, &site),
                PropKind::Sign => machines::draw_signpost(canvas, frame, &site),
                PropKind::Birds => animals::draw_birds(canvas, frame, prop, at),
                PropKind::Whale => animals::draw_whale(canvas, frame, prop, at, false),
            }
        }
    }

    /// Draws what shows in front of the craft and the water: passengers, and whales seen through the surface.
    pub fn draw_in_front(&self, canvas: &mut Canvas, frame: &Frame) {
        people::draw_passengers(canvas, frame, &self.0);
        for whale in self.0.iter().filter(|prop| prop.config.kind == PropKind::Whale) {
            animals::draw_whale(canvas, frame, whale, whale.home.place(frame), true);
        }
    }

    /// The signs that can be read and the lines that are being said.
    pub fn speeches(&self, frame: &Frame) -> Vec<Speech<'_>> {
        self.0.iter().filter_map(|prop| prop.speech(frame)).filter(|speech| speech.opacity > 0.0).collect()
    }
}

impl Prop {
    fn axes(&self, frame: &Frame, foot: Vec2, facing: f32, lean: f32) -> DeckAxes {
        DeckAxes::standing(frame.camera.at(foot), self.unit * frame.camera.zoom, facing, lean)
    }

    fn speech(&self, frame: &Frame) -> Option<Speech<'_>> {
        let (text, foot, progress) = (self.config.says.as_deref()?, self.home.place(frame), &frame.progress);
        let is_sign = self.config.kind == PropKind::Sign;
        let opacity = match (self.deck, progress.last_touchdown) {
            // A sign's text has one size, so from afar it would dwarf the world.
            _ if is_sign => ease(0.5, 0.9, self.unit * frame.camera.zoom),
            _ if progress.fate == Fate::Lost => 0.0,
            (Some(deck), Some((touched, since))) if touched == deck => {
                ease(0.1, 0.3, since)
                    * if progress.standing == Some(deck) { 1.0 } else { ease(LINE_S, LINE_S - 0.5, since) }
            }
            (Some(deck), _) => f32::from(progress.standing == Some(deck)),
            (None, _) => nearness(frame, foot, [EARSHOT_SPANS, EARSHOT_SPANS - 1.0]),
        };
        let height = if is_sign { machines::SIGNPOST } else { 1.6 * people::HEIGHT };
        Some(Speech { text, at: frame.camera.at(foot + vec2(0.0, height * self.unit)), is_sign, opacity })
    }
}

/// The larger side of the craft, in metres.
fn craft_span(world: &World) -> f32 {
    world.config().craft_size() as f32
}

/// Rises from 0 to 1 as the craft comes from the first of these distances to the second, in its spans.
fn nearness(frame: &Frame, at: Vec2, [far, near]: [f32; 2]) -> f32 {
    frame.progress.craft.map_or(0.0, |craft| ease(far, near, craft.distance(at) / craft_span(frame.world)))
}

/// How hard a flame or a fire blows on a place, from 0 to 1.
fn blast(frame: &Frame, at: Vec2) -> f32 {
    ease(3.2, 1.6, frame.light.at.distance(at) / craft_span(frame.world))
        * ease(0.05, 0.4, frame.light.strength)
}

/// Which way something at `at` must face to watch the craft: 1 for the right and -1 for the left.
fn facing_the_craft(frame: &Frame, at: Vec2) -> f32 {
    frame.progress.craft.map_or(1.0, |craft| (craft.x - at.x).signum())
}
