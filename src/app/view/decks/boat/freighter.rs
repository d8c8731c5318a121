//! A container ship. Its landing deck runs from end to end, and its bridge and cargo stand behind that.

use super::flag::draw_flagstaff;
use super::{HULL_DARK, HULL_PAINT};
use crate::app::paint::{Canvas, Color};
use crate::app::view::decks::axes::{DeckAxes, hazy};
use crate::app::view::frame::Frame;

const NAVY: Color = Color::hex(0x263a66);
const BOOT_TOP: Color = Color::hex(0xd2402c);
const CONTAINERS: [u32; 7] = [0x2f9c9c, 0xd8553a, 0xe0b24e, 0x3f68b8, 0xe6e2ea, 0xb5423c, 0x3f8f6a];
/// A container's length and height, in units.
const CONTAINER: [f32; 2] = [9.0, 3.3];
/// How many containers high the stacks are, from the bridge to the bow. They are low behind the target.
const SKYLINE: [usize; 9] = [4, 4, 3, 2, 1, 1, 2, 3, 2];
/// Where the stacks begin and end, on the deck's scale of -1 to 1.
const HOLD: [f32; 2] = [-0.62, 0.84];

pub(super) fn draw_fittings(canvas: &mut Canvas, frame: &Frame, deck: &DeckAxes) {
    draw_containers(canvas, frame, deck);
    let (white, dim) = (hazy(frame, Color::WHITE), hazy(frame, Color::hex(0xa9aecb)));
    let funnel = hazy(frame, NAVY);
    deck.shape(canvas, &[[-0.96, 0.0], [-0.86, 0.0], [-0.86, 18.0], [-0.94, 17.0]], |_, _| funnel);
    let band = hazy(frame, HULL_PAINT);
    deck.block(canvas, [-0.945, -0.86], [12.5, 15.0], band, band);
    let rounded = |along: f32, _| if along < -0.77 { dim } else { white };
    deck.shape(canvas, &[[-0.87, 0.0], [-0.67, 0.0], [-0.67, 18.0], [-0.87, 18.0]], rounded);
    deck.shape(canvas, &[[-0.89, 18.0], [-0.65, 18.0], [-0.63, 21.6], [-0.9, 21.6]], |_, _| white);
    deck.window(canvas, frame, [-0.875, -0.65], [19.2, 20.6]);
    for storey in 0..4 {
        let up = 3.5 + 3.6 * storey as f32;
        deck.bar(canvas, [-0.87, up - 1.2], [-0.67, up - 1.2], 0.25, dim);
        for left in [-0.835, -0.785, -0.735] {
            deck.window(canvas, frame, [left, left + 0.025], [up, up + 1.1]);
        }
    }
    deck.bar(canvas, [-0.8, 24.5], [-0.73, 24.5], 0.4, white);
    draw_flagstaff(canvas, frame, deck, -0.765, [21.6, 30.0]);
    // The forecastle, and its mast.
    deck.shape(canvas, &[[0.85, 0.0], [0.99, 0.0], [1.0, 4.2], [0.88, 3.2]], |_, _| funnel);
    deck.bar(canvas, [0.92, 3.4], [0.92, 10.0], 0.4, dim);
}

fn draw_containers(canvas: &mut Canvas, frame: &Frame, deck: &DeckAxes) {
    let stacks = ((HOLD[1] - HOLD[0]) * deck.reach() / CONTAINER[0]).round().clamp(3.0, 27.0) as usize;
    let length = (HOLD[1] - HOLD[0]) / stacks as f32;
    for stack in 0..stacks {
        let left = HOLD[0] + length * stack as f32;
        for tier in 0..SKYLINE[stack * SKYLINE.len() / stacks] {
            let paint =
                hazy(frame, Color::hex(CONTAINERS[(3 * stack + tier * (2 + stack % 3)) % CONTAINERS.len()]));
            let up = [CONTAINER[1] * tier as f32, CONTAINER[1] * (tier as f32 + 0.94)];
            deck.block(canvas, [left, left + 0.95 * length], up, paint.shade(1.06), paint.shade(0.86));
            for rib in (1..5).filter(|_| deck.unit() > 2.5) {
                let along = left + 0.19 * length * rib as f32;
                deck.bar(canvas, [along, up[0] + 0.4], [along, up[1] - 0.4], 0.22, paint.shade(0.8));
            }
        }
    }
}

pub(super) fn draw_hull(canvas: &mut Canvas, frame: &Frame, deck: &DeckAxes, freeboard: f32) {
    let light = frame.palette.white().mix(Color::WHITE, 0.6);
    let (navy, red, boot, keel) = (NAVY * light, BOOT_TOP * light, -0.72 * freeboard, -freeboard - 4.5);
    let bottom = [[-0.98, boot + 0.3], [0.945, boot + 0.3], [0.95, keel + 2.0], [0.92, keel], [-0.9, keel]];
    deck.shape(canvas, &bottom, |_, up| red.shade(if up > -freeboard { 1.0 } else { 0.55 }));
    let side = [[-1.0, 0.0], [1.0, 0.0], [0.945, boot], [-0.985, boot]];
    deck.shape(canvas, &side, |_, up| if up < 0.0 { navy.mix(HULL_DARK, 0.6) } else { navy.shade(1.2) });
    deck.bar(canvas, [-0.985, boot], [0.945, boot], 0.25, light.shade(0.9));
}
