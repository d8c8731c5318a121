//! Draws the pads. Each slab is exactly where the rules have it. Its legs and stores cannot be hit.

mod rig;
mod stores;
mod supports;

pub(crate) use stores::{tank_outlet, waiting_place};

use super::axes::{DeckAxes, IDLE_LAMP};
use crate::app::paint::{Canvas, Color, ease, mix};
use crate::app::view::frame::Frame;
use crate::app::view::place;
use crate::flight::{Boat, DeckId, PAD_THICKNESS_M, Pad, World};

/// The slab's thickness in the rules, in metres.
const SLAB_M: f32 = PAD_THICKNESS_M as f32;
/// The thinnest that a slab is drawn, in points.
const MIN_SLAB: f32 = 7.5;
/// How far a pad's rig or legs reach beyond its ends, in units.
const SURROUNDINGS: f32 = 45.0;
/// A pad that is narrower than this many points on screen is drawn without its small details.
const MIN_DETAILED: f32 = 22.0;
const SLAB: Color = Color::hex(0x161c36);

/// A pad in the picture.
struct PadView<'a> {
    id: DeckId,
    pad: &'a Pad,
    surface: Boat,
    deck: DeckAxes,
}

/// The length of a pad's unit, in metres. It follows the craft's size, so that the fittings suit the craft.
fn unit_m(world: &World, surface: &Boat) -> f32 {
    let craft = &world.config().rocket;
    (0.055 * craft.width.max(craft.height)).min(surface.length / 26.0).min(1.3) as f32
}

/// Returns the pads that are at least partly visible, including a pad above the picture whose legs reach into it.
fn in_view<'a>(frame: &'a Frame) -> impl Iterator<Item = PadView<'a>> {
    frame.world.pads().iter().enumerate().filter_map(|(index, pad)| {
        let id = DeckId::Pad(index);
        let surface = frame.world.deck(id, frame.clock);
        let (deck, size) = (DeckAxes::new(frame, &surface, unit_m(frame.world, &surface)), frame.camera.size);
        let (middle, around) = (frame.camera.at(place(surface.x, surface.y)), SURROUNDINGS * deck.unit());
        let is_across = (middle.x - size.x / 2.0).abs() < size.x / 2.0 + deck.reach() * deck.unit() + around;
        let legs = supports::longest_m(&surface) * frame.camera.zoom;
        let is_visible = is_across && middle.y + legs + around > 0.0 && middle.y - around < size.y;
        is_visible.then_some(PadView { id, pad, surface, deck })
    })
}

impl PadView<'_> {
    /// The slab's thickness, in units.
    fn thickness(&self, frame: &Frame) -> f32 {
        (SLAB_M * frame.camera.zoom).max(MIN_SLAB) / self.deck.unit()
    }

    fn is_detailed(&self) -> bool {
        2.0 * self.deck.reach() * self.deck.unit() >= MIN_DETAILED
    }

    /// The length of one unit as drawn, in metres.
    fn metres(&self, frame: &Frame) -> f32 {
        self.deck.unit() / frame.camera.zoom
    }
}

pub(super) fn draw_fittings(canvas: &mut Canvas, frame: &Frame) {
    for view in in_view(frame) {
        supports::draw(canvas, frame, &view);
        if frame.progress.is_target(view.id) {
            // Additive light is invisible against a bright sky, so by day the curtain is alpha-blended instead.
            let (signal, night) = (frame.deck_lights, ease(0.1, 0.7, frame.palette.darkness));
            let curtain = signal.shade(0.9).fade(0.62).mix(signal.fade(0.16) + signal.light(0.14), night);
            view.deck.draw_curtain(canvas, 11.0, curtain.fade(0.85 + 0.15 * (3.0 * frame.time).sin()));
        }
        if view.is_detailed() {
            stores::draw(canvas, frame, &view);
        }
    }
}

pub(super) fn draw_slabs(canvas: &mut Canvas, frame: &Frame) {
    for view in in_view(frame) {
        let (deck, thickness) = (&view.deck, view.thickness(frame));
        deck.block(canvas, [-1.0, 1.0], [-thickness, 0.0], SLAB.shade(1.5), SLAB);
        if view.is_detailed() {
            draw_stripes(canvas, &view, thickness, frame.progress.is_target(view.id));
        }
        deck.draw_plating(canvas, frame, 0.34 * thickness * deck.unit());
    }
}

fn draw_stripes(canvas: &mut Canvas, view: &PadView, thickness: f32, is_target: bool) {
    const MAX_STRIPES: f32 = 24.0;
    let count = (view.deck.reach() / thickness).clamp(3.0, MAX_STRIPES) as usize;
    let pitch = 1.84 / count as f32;
    let slant = (0.5 * thickness / view.deck.reach()).min(0.4 * pitch);
    let (low, high) = (-0.88 * thickness, -0.42 * thickness);
    let paint = Color::ATTENTION.mix(SLAB, if is_target { 0.0 } else { 0.3 });
    for stripe in 0..count {
        let left = -0.92 + pitch * (stripe as f32 + 0.25) - slant / 2.0;
        let right = left + 0.5 * pitch;
        let corners = [[left, low], [right, low], [right + slant, high], [left + slant, high]];
        view.deck.shape(canvas, &corners, |_, _| paint);
    }
}

/// The target has tall green lamps, and the others small amber ones.
pub(super) fn draw_lights(canvas: &mut Canvas, frame: &Frame) {
    for view in in_view(frame) {
        let deck = &view.deck;
        if !frame.progress.is_target(view.id) {
            deck.draw_masts(canvas, frame, 3.2, 0.4, IDLE_LAMP);
            continue;
        }
        let signal = frame.deck_lights;
        deck.draw_masts(canvas, frame, 6.0, 0.62, signal);
        for along in [-0.78, -0.58, -0.38, 0.38, 0.58, 0.78f32].into_iter().filter(|_| view.is_detailed()) {
            // The lamps pulse in sequence towards the middle, like runway lights.
            let chase = mix(0.25, 1.0, ease(0.0, 1.0, (5.0 * frame.time + 7.0 * along.abs()).sin()));
            frame.lamp(canvas, deck.at(along, 0.2), 0.24 * view.metres(frame), signal.fade(chase));
        }
    }
}
