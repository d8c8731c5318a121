//! The animations at a stop on the route: the legs take the weight, crates swing across and the fuel hose runs.

use std::f32::consts::PI;

use super::legs::Legs;
use crate::app::paint::{Canvas, Color, catch_up, ease, mix, vec2};
use crate::app::view::decks::{tank_outlet, waiting_place};
use crate::app::view::fleet::{CargoTransfer, CraftBody, Crate, cargo};
use crate::app::view::frame::Frame;
use crate::app::view::scenery::Scenery;
use crate::flight::{DeckId, Event, Pose, World};

/// How long a crate swings, the delay between crates, and how long a stop lasts, in seconds. The last crate must arrive
/// before the stop ends.
const SWING_S: f32 = 0.5;
const STAGGER_S: f32 = 0.12;
const HOLD_S: f32 = 1.0;

#[derive(Clone, Debug)]
pub(super) struct StopEffects {
    legs: Option<Legs>,
    /// How many crates are aboard, once the transfer is done.
    crates: usize,
    transfer: Option<CargoTransfer>,
    fuelling: Option<DeckId>,
    /// The time since the last stop began, in seconds.
    age: f32,
}

impl StopEffects {
    pub fn new(world: &World, pose: &Pose) -> Self {
        let legs = pose.rocket.standing.map(|_| Legs::SETTLED);
        let crates = cargo::aboard(world, pose.stops_made);
        Self { legs, crates, transfer: None, fuelling: None, age: HOLD_S }
    }

    /// Starts the animation for an event. The final landing has an ending of its own, which moves the legs.
    pub fn react(&mut self, event: Event, body: &CraftBody, scenery: &mut Scenery) {
        match event {
            Event::TouchedDown(touchdown) => {
                if !touchdown.is_final {
                    self.legs = Some(Legs::touch_down(touchdown.descent, body, scenery));
                    if touchdown.fuel > 0.0 {
                        (self.fuelling, self.age) = (Some(touchdown.deck), 0.0);
                    }
                }
                if let Some(stop) = touchdown.stop {
                    self.transfer = cargo::transfers(&scenery.world).nth(stop - 1);
                    (self.crates, self.age) = (cargo::aboard(&scenery.world, stop), 0.0);
                }
            }
            Event::LiftedOff => (self.legs, self.fuelling) = (None, None),
            _ => {}
        }
    }

    pub fn update(&mut self, dt: f32) {
        self.age += dt;
        if self.age >= HOLD_S {
            (self.transfer, self.fuelling) = (None, None);
        }
    }

    /// Advances the legs by `dt` seconds, and returns how far the body has sunk on them. `flex` is the previous value.
    pub fn flex(&mut self, body: &CraftBody, flex: f32, dt: f32) -> f32 {
        match &mut self.legs {
            Some(legs) => legs.settle(body, dt),
            None => flex * (1.0 - catch_up(dt, 0.1)),
        }
    }

    pub fn is_loading(&self) -> bool {
        self.transfer.is_some()
    }

    pub fn draw_cargo(&self, canvas: &mut Canvas, frame: &Frame, body: &CraftBody) {
        let bay = |number: usize| body.spot(body.design.bays[number]);
        let stowed = self.transfer.map_or(self.crates, |transfer| transfer.crates().start);
        for number in 0..stowed {
            Crate { number, at: bay(number), tilt: body.tilt }.draw(canvas, frame);
        }
        let Some(transfer) = self.transfer else { return };
        let (pad, is_loading) =
            (frame.world.deck(transfer.deck, frame.clock), transfer.after > transfer.before);
        for (place, number) in transfer.crates().enumerate() {
            // The crate on top of the stack moves first.
            let start = STAGGER_S * (transfer.crates().len() - place) as f32;
            let swung = ease(start, start + SWING_S, self.age);
            let aboard = if is_loading { swung } else { 1.0 - swung };
            let (ashore, arc) = (waiting_place(frame.world, &pad, place), (PI * aboard).sin());
            let at = ashore.lerp(bay(number), aboard) + vec2(0.0, 0.45 * body.size.min_element() * arc);
            let line = [body.spot([0, 98]), at].map(|end| frame.camera.at(end));
            canvas.path(&line, 1.2, frame.palette.white().fade(ease(0.0, 0.3, arc)));
            let tilt = mix(0.0, body.tilt, aboard) + 0.4 * (2.0 * PI * aboard).sin();
            Crate { number, at, tilt }.draw(canvas, frame);
        }
    }

    /// Draws the hose, with fuel pulsing along it.
    pub fn draw_hose(&self, canvas: &mut Canvas, frame: &Frame, body: &CraftBody) {
        const POINTS: usize = 28;
        let Some(deck) = self.fuelling else { return };
        let (from, to) = (tank_outlet(frame.world, &frame.world.deck(deck, frame.clock)), body.spot([0, 35]));
        let out = ease(0.0, 0.2, self.age) * ease(HOLD_S, HOLD_S - 0.15, self.age);
        let droop = 0.7 * (from.y.min(to.y) - body.feet().y);
        let width = (0.022 * body.size.min_element() * frame.camera.zoom).max(1.5);
        canvas.stroke(POINTS, width, |step| {
            let along = out * step as f32 / (POINTS - 1) as f32;
            let at = from.lerp(to, along) - vec2(0.0, droop * (PI * along).sin());
            let pulse = ease(-0.3, 0.6, (26.0 * (along - self.age)).sin());
            (frame.camera.at(at), Color::hex(0x6a4a1c).mix(Color::ATTENTION, pulse))
        });
    }
}
