//! What holds a pad up: the ground, a trestle, a rig or jets.

use super::{PadView, SLAB, SLAB_M, rig};
use crate::app::paint::{Canvas, Color, Vec2, vec2};
use crate::app::view::decks::axes::hazy;
use crate::app::view::footing::{Floor, floor_under, on_deck};
use crate::app::view::frame::Frame;
use crate::flight::{Boat, Material};

const STEEL: Color = Color::hex(0x59618a);
/// The positions along a pad, from -1 to 1, that get a leg if there is ground under them.
const LEGS: [f32; 4] = [-0.84, -0.28, 0.28, 0.84];
const MAX_STOREYS: f32 = 8.0;

/// The length of the longest legs that a pad can stand on, in metres.
pub(super) fn longest_m(surface: &Boat) -> f32 {
    (2.5 * surface.length as f32).max(40.0)
}

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, view: &PadView) {
    if view.pad.mover.is_some() {
        // A pad that moves runs on a rail, which is drawn with the other machinery.
        return;
    }
    let top = view.surface.y as f32;
    let floors = LEGS.map(|along| floor_below(frame, on_deck(&view.surface, along)));
    let is_near = |floor: &Floor| top - floor.height <= longest_m(&view.surface);
    // Each leg's length, in units.
    let drops = floors.map(|floor| {
        (floor.material == Material::Ground && is_near(&floor))
            .then(|| (top - floor.height) / view.metres(frame))
    });
    let wet = floors.iter().filter(|floor| floor.material == Material::Water && is_near(floor)).count();
    if wet >= 2 {
        return rig::draw(canvas, frame, view, (top - frame.water_level()) / view.metres(frame));
    }
    if drops.iter().all(Option::is_none) {
        return draw_jets(canvas, frame, view);
    }
    draw_trestle(canvas, frame, view, drops);
}

/// Returns the surface under the slab whose top is at `at`. The boat counts as water, so that the pad's supports do not
/// change when it passes underneath.
fn floor_below(frame: &Frame, at: Vec2) -> Floor {
    let floor = floor_under(frame.world, at - vec2(0.0, SLAB_M + 0.01), frame.clock);
    let is_pad = |height: f32| frame.world.pads().iter().any(|pad| pad.y as f32 == height);
    match floor.material {
        Material::Deck if !is_pad(floor.height) => {
            Floor { height: frame.water_level(), material: Material::Water }
        }
        _ => floor,
    }
}

fn draw_trestle(canvas: &mut Canvas, frame: &Frame, view: &PadView, drops: [Option<f32>; 4]) {
    let (deck, slab) = (&view.deck, view.thickness(frame));
    let (steel, edge) = (hazy(frame, STEEL.shade(0.7)), hazy(frame, Color::WHITE.shade(0.8)));
    let bay = (LEGS[1] - LEGS[0]) * deck.reach();
    for (ends, drops) in LEGS.windows(2).zip(drops.windows(2)) {
        if let (Some(left), Some(right)) = (drops[0], drops[1])
            && left.min(right) > 2.0 * slab
            && view.is_detailed()
        {
            let height = left.min(right) - slab;
            let storeys = (height / bay).round().clamp(1.0, MAX_STOREYS);
            for storey in 0..storeys as usize {
                let [high, low] = [0.0, 1.0].map(|end| -slab - height * (storey as f32 + end) / storeys);
                deck.bar(canvas, [ends[0], high], [ends[1], low], 0.35, steel);
                deck.bar(canvas, [ends[0], low], [ends[1], high], 0.35, steel);
                deck.bar(canvas, [ends[0], low], [ends[1], low], 0.45, steel);
            }
        }
    }
    // An end that hangs over a drop is held by a bracket from the nearest leg.
    for (along, _) in LEGS.into_iter().zip(drops).filter(|(_, drop)| drop.is_none()) {
        let standing = LEGS.into_iter().zip(drops).filter_map(|(leg, drop)| Some((leg, drop?)));
        if let Some((leg, _)) = standing.min_by(|a, b| (a.0 - along).abs().total_cmp(&(b.0 - along).abs())) {
            let foot = -slab - 0.6 * (leg - along).abs() * deck.reach();
            deck.bar(canvas, [along, -slab], [leg, foot], 0.8, steel);
        }
    }
    for (along, drop) in LEGS.into_iter().zip(drops) {
        if let Some(drop) = drop.filter(|&drop| drop > slab) {
            // The leg continues into the ground, so that its end is hidden on a slope.
            deck.bar(canvas, [along, -slab], [along, -drop - 1.0], 1.1, steel);
            let lit = along + 0.35 / deck.reach();
            deck.bar(canvas, [lit, -slab], [lit, -drop - 1.0], 0.3, edge);
        }
    }
}

fn draw_jets(canvas: &mut Canvas, frame: &Frame, view: &PadView) {
    let slab = view.thickness(frame);
    let (pod, jet) = (hazy(frame, SLAB.shade(2.0)), Color::hex(0x7fc4ff));
    for along in [-0.72, 0.72f32] {
        let site = view.deck.site(view.deck.at(along, -slab));
        let flicker = 1.0 + 0.15 * frame.noise_at(22.0 * frame.time + 40.0 * along + 50.0);
        for (radii, color) in
            [(vec2(1.9, 5.0), jet.fade(0.7) + jet.light(0.3)), (vec2(0.9, 2.8), Color::WHITE)]
        {
            canvas.blur(site.at(0.0, -1.6 - 0.45 * radii.y * flicker), radii * flicker * site.unit(), color);
        }
        site.shape(canvas, &[[-2.6, 0.2], [2.6, 0.2], [1.5, -2.0], [-1.5, -2.0]], |across, _| {
            pod.shade(1.0 + 0.08 * across)
        });
    }
}
