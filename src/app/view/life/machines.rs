//! The machines among the props. They are hazy and have no outline, to show that they cannot be hit.

use super::{Prop, facing_the_craft, nearness};
use crate::app::paint::{Canvas, Color, Sprite, Vec2, ease, mix, vec2};
use crate::app::view::decks::{DeckAxes, hazy};
use crate::app::view::footing::floor_under;
use crate::app::view::frame::{Fate, Frame, Landscape};
use crate::app::view::random::{jitter, scatter};

/// The height of a sign's post, in units.
pub(super) const SIGNPOST: f32 = 9.0;
/// How far a rover roams to each side, in units.
const ROAMING: f32 = 5.0;

/// The paints that machines share.
struct Paints {
    white: Color,
    dark: Color,
    gold: Color,
    orange: Color,
    panel: Color,
}

impl Paints {
    fn of(frame: &Frame) -> Self {
        let [white, dark, gold, orange, panel] =
            [0xffffff, 0x3c4268, 0xf0b840, 0xff6a30, 0x3858b8].map(|rgb| hazy(frame, Color::hex(rgb)));
        Self { white, dark, gold, orange, panel }
    }
}

/// Draws a rover that potters to and fro, and turns its mast to watch the craft.
pub(super) fn draw_rover(canvas: &mut Canvas, frame: &Frame, prop: &Prop, home: Vec2) {
    let Paints { white, dark, gold, panel, .. } = Paints::of(frame);
    let roamed = ROAMING * (0.35 * frame.time + home.x).sin();
    let [back, front] = [-4.5, 4.5].map(|wheel| {
        let above = home + vec2(roamed + wheel, 6.0) * prop.unit;
        vec2(above.x, floor_under(frame.world, above, frame.clock).height.max(home.y - 6.0 * prop.unit))
    });
    let rover = prop.axes(frame, back.midpoint(front), 1.0, -(front - back).to_angle());
    for wheel in [-4.5, 0.0, 4.5] {
        rover.bar(canvas, [wheel, 1.3], [0.5 * wheel, 3.6], 0.45, white.mix(dark, 0.5));
        canvas.disc(rover.at(wheel, 1.3), 1.4 * rover.unit(), dark);
        let spoke = Vec2::from_angle(-roamed / 1.4);
        rover.bar(canvas, [wheel - spoke.x, 1.3 - spoke.y], [wheel + spoke.x, 1.3 + spoke.y], 0.5, white);
    }
    rover.shape(canvas, &[[-4.0, 3.2], [3.6, 3.2], [4.6, 5.2], [-4.4, 5.2]], |_, up| {
        gold.shade(0.45 + 0.11 * up)
    });
    rover.block(canvas, [-6.4, 5.0], [5.2, 5.9], panel.shade(1.3), panel);
    rover.bar(canvas, [-3.5, 5.9], [-4.2, 9.0], 0.25, white);
    rover.bar(canvas, [2.8, 5.9], [2.8, 10.0], 0.55, white);
    // It nods for joy once the craft has landed.
    let nod = if frame.progress.fate == Fate::Landed { 0.5 * (7.0 * frame.time).sin() } else { -0.35 };
    let facing = facing_the_craft(frame, home);
    let head = DeckAxes::standing(
        rover.at(2.8, 10.0),
        rover.unit(),
        facing,
        nod * facing * nearness(frame, home, [14.0, 9.0]),
    );
    head.block(canvas, [-1.3, 1.7], [-0.3, 1.4], white, white.mix(dark, 0.3));
    frame.lamp(canvas, head.at(1.5, 0.55), 0.35 * prop.unit, Color::hex(0x8cd4ff));
}

/// Draws a probe, whose dish follows the craft.
pub(super) fn draw_probe(canvas: &mut Canvas, frame: &Frame, site: &DeckAxes, home: Vec2) {
    let Paints { white, dark, gold, panel, .. } = Paints::of(frame);
    for side in [-1.0, 1.0] {
        site.bar(canvas, [1.6 * side, 3.5], [4.2 * side, -1.0], 0.45, white.mix(dark, 0.4));
        site.shape(
            canvas,
            &[[2.2 * side, 5.0], [8.0 * side, 6.2], [8.0 * side, 7.4], [2.2 * side, 5.7]],
            |_, _| panel,
        );
    }
    let body = [[-1.6, 2.4], [1.6, 2.4], [2.5, 4.2], [1.8, 6.4], [-1.8, 6.4], [-2.5, 4.2]];
    site.shape(canvas, &body, |across, _| gold.shade(0.85 + 0.1 * across));
    site.bar(canvas, [0.0, 6.4], [0.0, 8.2], 0.5, white);
    let away = frame.progress.craft.map_or(Vec2::Y, |craft| craft - home);
    let dish =
        DeckAxes::standing(site.at(0.0, 8.2), site.unit(), 1.0, away.x.atan2(away.y.abs()).clamp(-1.0, 1.0));
    dish.shape(canvas, &[[-3.0, 1.8], [-1.7, 0.5], [0.0, 0.0], [1.7, 0.5], [3.0, 1.8]], |_, up| {
        dark.mix(white, 0.55 + 0.25 * up)
    });
    dish.bar(canvas, [0.0, 1.5], [0.0, 3.6], 0.25, white);
    site.beacon(canvas, frame, dish.at(0.0, 3.8));
}

/// Draws a tall ship that is venting before its launch.
pub(super) fn draw_ship(canvas: &mut Canvas, frame: &Frame, site: &DeckAxes) {
    const NOSE: [[f32; 2]; 7] =
        [[-5.0, 46.0], [5.0, 46.0], [4.2, 53.0], [2.3, 59.0], [0.0, 62.5], [-2.3, 59.0], [-4.2, 53.0]];
    let Paints { white, dark, orange, .. } = Paints::of(frame);
    // Something so large needs more haze than the rest, or it would look solid.
    let air = frame.sky_color(site.at(0.0, 30.0));
    let [white, dark, orange] = [white, dark, orange].map(|paint| paint.mix(air, 0.38));
    let round = |across: f32, _| dark.mix(white, 0.66 + 0.06 * across * frame.palette.light_from.x.signum());
    for side in [-1.0, 1.0] {
        site.shape(
            canvas,
            &[[4.5 * side, 2.0], [10.0 * side, -3.0], [9.5 * side, 8.0], [4.5 * side, 17.0]],
            |_, _| dark,
        );
        site.shape(
            canvas,
            &[[4.5 * side, 45.0], [7.5 * side, 44.0], [7.0 * side, 49.0], [3.6 * side, 55.0]],
            |_, _| dark,
        );
    }
    site.shape(canvas, &[[-5.0, 1.5], [5.0, 1.5], [5.0, 46.2], [-5.0, 46.2]], round);
    site.shape(canvas, &NOSE, round);
    site.block(canvas, [-5.0, 5.0], [35.0, 37.5], orange, orange);
    for up in [10.0, 19.0, 28.0, 46.0] {
        site.bar(canvas, [-5.0, up], [5.0, up], 0.2, dark.fade(0.5));
    }
    for (across, up) in [([-1.4, 1.4], [3.5, 8.5]), ([-2.4, -0.6], [49.0, 50.6]), ([0.6, 2.4], [49.0, 50.6])]
    {
        site.window(canvas, frame, across, up);
    }
    site.beacon(canvas, frame, site.at(0.0, 63.0));
    draw_vapour(canvas, frame, site, vec2(5.0, 24.0), vec2(13.0, -9.0), frame.palette.lit);
}

/// Draws a lighthouse on a coast, and a lattice mast elsewhere. Its beam turns.
pub(super) fn draw_beacon(canvas: &mut Canvas, frame: &Frame, site: &DeckAxes) {
    const STOREYS: usize = 5;
    let Paints { white, dark, orange, .. } = Paints::of(frame);
    let is_lighthouse = frame.palette.landscape == Landscape::Coast;
    let (height, widths) = if is_lighthouse { (34.0, [4.6, 2.6]) } else { (19.0, [2.4, 0.5]) };
    let corner = |side: f32, storey: usize| {
        let up = storey as f32 / STOREYS as f32;
        [side * mix(widths[0], widths[1], up), mix(-3.0, height, up)]
    };
    for storey in 0..STOREYS {
        let paint = if storey % 2 == 0 { white } else { orange };
        let [a, b, c, d] =
            [corner(-1.0, storey), corner(1.0, storey), corner(1.0, storey + 1), corner(-1.0, storey + 1)];
        if is_lighthouse {
            site.shape(canvas, &[a, b, c, d], |across, _| paint.shade(0.88 + 0.04 * across));
        } else {
            [(a, d), (b, c), (a, c)]
                .into_iter()
                .for_each(|(from, to)| site.bar(canvas, from, to, 0.35, paint));
        }
    }
    let lantern = site.at(0.0, height + 0.6 * widths[1] + 0.6);
    site.block(canvas, [-1.4 * widths[1], 1.4 * widths[1]], [height - 0.3, height + 0.4], dark, dark);
    if is_lighthouse {
        site.shape(canvas, &[[-2.8, height + 4.0], [2.8, height + 4.0], [0.0, height + 6.5]], |_, _| dark);
    }
    let (light, (sweep, towards)) = (Color::hex(0xffe9b0), (1.3 * frame.time).sin_cos());
    let beam = light.light(mix(0.1, 0.4, frame.palette.darkness));
    let [upper, lower] =
        [-1.0, 1.0].map(|side| lantern + vec2(2.6 * sweep, 0.22 * side) * height * site.unit());
    canvas.shaded(3, |corner| [(lantern, beam), (upper, Color::CLEAR), (lower, Color::CLEAR)][corner]);
    frame.lamp(
        canvas,
        lantern,
        mix(0.7, 1.3, ease(0.6, 1.0, towards)) * site.unit() / frame.camera.zoom,
        light,
    );
}

/// Draws a craft that lies on its side, still smoking and sparking.
pub(super) fn draw_wreck(canvas: &mut Canvas, frame: &Frame, site: &DeckAxes) {
    let Paints { white, dark, gold, orange, .. } = Paints::of(frame);
    let hull = DeckAxes::standing(site.at(0.0, -2.0), site.unit(), 1.0, -0.28);
    hull.bar(canvas, [6.0, 6.0], [10.5, 12.5], 0.5, white.mix(dark, 0.5));
    hull.bar(canvas, [9.2, 13.0], [11.8, 12.0], 0.7, white.mix(dark, 0.5));
    hull.shape(canvas, &[[7.0, 2.8], [10.5, 1.2], [10.5, 6.8], [7.0, 5.2]], |_, _| dark);
    hull.shape(canvas, &[[1.5, 0.0], [7.5, 0.5], [7.5, 7.5], [2.6, 8.0]], |_, up| {
        gold.shade(0.4 + 0.06 * up)
    });
    let cabin = [[-10.0, 1.0], [0.6, 0.0], [-0.4, 4.0], [-1.0, 8.0], [-6.0, 7.2], [-9.0, 4.8]];
    hull.shape(canvas, &cabin, |across, up| dark.mix(white, ease(-2.0, 9.0, up) * ease(2.0, -5.0, across)));
    hull.bar(canvas, [-3.4, 0.4], [-3.4, 7.6], 1.0, orange.shade(0.8));
    canvas.disc(hull.at(-6.4, 4.4), 1.2 * site.unit(), dark.shade(0.6));
    canvas.glow(
        hull.at(0.9, 5.0),
        6.0 * site.unit(),
        Color::FLAME.light(ease(0.1, 0.6, frame.flicker(6.0, 30.0))),
    );
    draw_vapour(
        canvas,
        frame,
        site,
        vec2(0.0, 5.0),
        vec2(3.0 * frame.downwind(), 20.0),
        frame.palette.shaded,
    );
}

/// Draws a sign's post and a bare board. The HUD writes the text, at a size that can be read.
pub(super) fn draw_signpost(canvas: &mut Canvas, frame: &Frame, site: &DeckAxes) {
    let Paints { white, dark, gold, .. } = Paints::of(frame);
    site.bar(canvas, [0.0, -2.0], [0.0, SIGNPOST], 0.6, white.mix(dark, 0.4));
    site.block(canvas, [-3.0, 3.0], [SIGNPOST, SIGNPOST + 3.0], gold, gold);
}

/// Draws puffs that drift `by` so many units from a vent, and thin out.
fn draw_vapour(canvas: &mut Canvas, frame: &Frame, site: &DeckAxes, vent: Vec2, by: Vec2, color: Color) {
    const PUFFS: usize = 7;
    for number in 0..PUFFS {
        let age = (0.25 * frame.time + number as f32 / PUFFS as f32).fract();
        let at = vent + by * age + Vec2::X * 2.0 * age * jitter(number, 90);
        let (radius, color) = (
            mix(1.0, 5.0, age) * mix(0.8, 1.2, scatter(number, 91)),
            color.fade(0.35 * (1.0 - age) * ease(0.0, 0.1, age)),
        );
        canvas.sprite(
            Sprite::Puff(number),
            site.at(at.x, at.y),
            Vec2::splat(radius * site.unit()),
            color,
            color,
        );
    }
}
