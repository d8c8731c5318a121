//! A container ship. The deck and the hull under it can be hit. The bow, the stern, the bridge and the cargo stand behind
//! the plane of the flight.

use super::flag::draw_flagstaff;
use super::{HULL_DARK, HULL_PAINT};
use crate::app::paint::{Canvas, Color, ease};
use crate::app::view::decks::axes::{DeckAxes, hazy};
use crate::app::view::frame::Frame;

const NAVY: Color = Color::hex(0x263a66);
const BOOT_TOP: Color = Color::hex(0xd2402c);
const CONTAINERS: [u32; 7] = [0x2f9c9c, 0xd8553a, 0xe0b24e, 0x3f68b8, 0xe6e2ea, 0xb5423c, 0x3f8f6a];
/// A container's length and height, in units.
const CONTAINER: [f32; 2] = [9.0, 3.3];
/// How many containers high the stacks are, from the bridge to the bow. They are low behind the target.
const SKYLINE: [usize; 11] = [4, 4, 3, 2, 1, 1, 1, 2, 3, 3, 2];
/// Where the stacks begin and end, on the deck's scale of -1 to 1.
const HOLD: [f32; 2] = [-0.96, 0.98];
/// The top of the red paint, as a fraction of the freeboard below the deck.
const BOOT: f32 = 0.74;
/// How far the keel lies under the water, in units.
const DRAUGHT: f32 = 5.0;

/// `freeboard` is the deck's height above the water, in units.
pub(super) fn draw_fittings(canvas: &mut Canvas, frame: &Frame, deck: &DeckAxes, freeboard: f32) {
    draw_containers(canvas, frame, deck);
    let (white, dim) = (hazy(frame, Color::WHITE), hazy(frame, Color::hex(0xa9aecb)));
    let (funnel, band) = (hazy(frame, NAVY), hazy(frame, HULL_PAINT));
    deck.shape(canvas, &[[-1.34, 0.0], [-1.21, 0.0], [-1.22, 17.0], [-1.31, 15.6]], |_, _| funnel);
    deck.block(canvas, [-1.316, -1.22], [10.5, 13.2], band, band);
    let rounded = |along: f32, _| if along < -1.1 { dim } else { white };
    deck.shape(canvas, &[[-1.21, 0.0], [-1.0, 0.0], [-1.0, 18.0], [-1.21, 18.0]], rounded);
    deck.shape(canvas, &[[-1.23, 18.0], [-0.98, 18.0], [-0.96, 21.6], [-1.24, 21.6]], |_, _| white);
    deck.window(canvas, frame, [-1.215, -0.98], [19.2, 20.6]);
    for storey in 0..4 {
        let up = 3.5 + 3.6 * storey as f32;
        deck.bar(canvas, [-1.21, up - 1.2], [-1.0, up - 1.2], 0.25, dim);
        for left in [-1.175, -1.12, -1.065] {
            deck.window(canvas, frame, [left, left + 0.027], [up, up + 1.1]);
        }
    }
    deck.bar(canvas, [-1.14, 24.5], [-1.07, 24.5], 0.4, white);
    draw_flagstaff(canvas, frame, deck, -1.105, [21.6, 30.0]);
    deck.bar(canvas, [1.22, 3.0], [1.22, 12.0], 0.4, dim);

    // The raked bow with its bulb, and the overhanging stern, pale a little towards their tips.
    let (light, boot, keel) = (daylight(frame), -BOOT * freeboard, -freeboard - DRAUGHT);
    let paint =
        |color: Color, along: f32| (color * light).mix(hazy(frame, color), 0.7 * ease(1.0, 1.4, along.abs()));
    let below = [[-1.3, boot + 0.3], [1.24, boot + 0.3], [1.33, keel + 3.0], [1.3, keel], [-1.15, keel]];
    deck.shape(canvas, &below, |along, up| {
        paint(BOOT_TOP, along).shade(if up > -freeboard { 1.0 } else { 0.55 })
    });
    let bow = [[0.99, 0.0], [1.06, 3.4], [1.44, 5.0], [1.24, boot], [0.99, boot]];
    let stern = [[-0.99, 0.0], [-0.99, boot], [-1.3, boot], [-1.38, 0.35 * boot], [-1.38, 0.0]];
    for end in [bow, stern] {
        deck.shape(canvas, &end, |along, up| paint(side_color(up), along));
    }
    deck.bar(canvas, [-1.3, boot], [1.24, boot], 0.25, light.shade(0.9));
    canvas.disc(deck.at(1.24, 0.6), 0.9 * deck.unit(), HULL_DARK);
}

fn daylight(frame: &Frame) -> Color {
    frame.palette.white().mix(Color::WHITE, 0.6)
}

/// The colour of the ship's side, which is darker below the deck.
fn side_color(up: f32) -> Color {
    if up < 0.0 { NAVY.mix(HULL_DARK, 0.6) } else { NAVY.shade(1.2) }
}

fn draw_containers(canvas: &mut Canvas, frame: &Frame, deck: &DeckAxes) {
    let stacks = ((HOLD[1] - HOLD[0]) * deck.reach() / CONTAINER[0]).round().clamp(3.0, 27.0) as usize;
    let length = (HOLD[1] - HOLD[0]) / stacks as f32;
    for stack in 0..stacks {
        let left = HOLD[0] + length * stack as f32;
        for tier in 0..SKYLINE[stack * SKYLINE.len() / stacks] {
            let paint =
                hazy(frame, Color::hex(CONTAINERS[(3 * stack + tier * (2 + stack % 3)) % CONTAINERS.len()]));
            // Muted boxes leave the deck as the brightest thing on the ship.
            let paint = paint.mix(hazy(frame, NAVY), 0.4);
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
    let (light, boot) = (daylight(frame), -BOOT * freeboard);
    let red = BOOT_TOP * light;
    deck.block(canvas, [-1.0, 1.0], [-freeboard - DRAUGHT, boot + 0.3], red, red.shade(0.55));
    deck.block(canvas, [-1.0, 1.0], [boot, 0.0], side_color(0.0) * light, side_color(boot) * light);
    deck.bar(canvas, [-1.0, boot], [1.0, boot], 0.25, light.shade(0.9));
}
