//! The boat. The top of its deck is the line that the rules use; what stands on it is behind that line.

use super::place;
use super::scenery::{Frame, Scenery};
use crate::app::paint::{Canvas, Color, Sprite, Vec2, ease, mix, vec2};
use crate::flight::Boat;

const HULL_PAINT: Color = Color::hex(0xf2622e);
const HULL_DARK: Color = Color::hex(0x1b2238);
/// The painted target's share of the deck.
const TARGET_SHARE: f32 = 0.3;

/// The boat's own axes, in points: along the deck from -1 to 1, and up in sizes of its fittings.
struct Deck {
    middle: Vec2,
    along: Vec2,
    up: Vec2,
}

impl Deck {
    fn new(frame: &Frame) -> Self {
        let boat = &frame.boat;
        let direction = vec2(1.0, -boat.slope as f32).normalize();
        let half = boat.length as f32 / 2.0 * frame.camera.zoom;
        // Fittings are a metre to the unit on the default boat, but never too small to make out.
        let unit =
            (half / 55.0).min(1.3 * frame.camera.zoom).max(1.25 * frame.camera.backdrop_scale().min(1.0));
        Self {
            middle: frame.camera.at(place(boat.x, boat.y)),
            along: direction * half,
            up: -direction.perp() * unit,
        }
    }

    fn at(&self, along: f32, up: f32) -> Vec2 {
        self.middle + self.along * along + self.up * up
    }

    fn unit(&self) -> f32 {
        self.up.length()
    }

    fn block(&self, canvas: &mut Canvas, along: [f32; 2], up: [f32; 2], top: Color, bottom: Color) {
        let corners = [(0, 1, top), (1, 1, top), (1, 0, bottom), (0, 0, bottom)];
        canvas.shaded(4, |index| {
            let (end, level, color) = corners[index];
            (self.at(along[end], up[level]), color)
        });
    }
}

/// A place on the deck, from -1 at its left end to 1 at its right.
pub(super) fn on_deck(boat: &Boat, along: f32) -> Vec2 {
    let x = boat.x + f64::from(along) * boat.deck().length() / 2.0;
    place(x, boat.deck_y(x))
}

pub(super) fn leave_wake(scenery: &mut Scenery, dt: f32) {
    let boat = scenery.boat;
    let wake = (boat.vx.abs() as f32).min(12.0) + 2.0 * boat.vy.abs() as f32;
    for end in [-1.0, 1.0] {
        let size = (0.25 * boat.length as f32).min(30.0);
        scenery.particles.foam(on_deck(&boat, end), (0.6 + wake) * dt, size);
    }
}

/// What stands behind the rocket: the light that marks the deck, the cabins, the masts and the flag.
pub(super) fn draw_fittings(canvas: &mut Canvas, frame: &Frame) {
    let (deck, palette) = (Deck::new(frame), &frame.palette);
    let signal = frame.deck_lights;
    let curtain = signal.light(mix(0.3, 0.13, frame.camera.closeness));
    canvas.grid(4, 3, |column, row| {
        let along = [-1.03, -0.97, 0.97, 1.03][column];
        let strength = if column % 3 == 0 { 0.0 } else { [1.0, 0.3, 0.0][row] };
        (deck.at(along, [0.0, 8.0, 26.0][row]), curtain.fade(strength))
    });

    let light = |along: f32| frame.light.on(on_deck(&frame.boat, along)).fade(0.5);
    let cabin = palette.shaded.mix(palette.white(), 0.45);
    deck.block(canvas, [-0.95, -0.73], [0.0, 3.6], cabin + light(-0.8), cabin.shade(0.62));
    deck.block(canvas, [-0.92, -0.79], [3.6, 6.6], cabin.shade(1.1) + light(-0.8), cabin.shade(0.85));
    let window = HULL_DARK.mix(Color::hex(0xffe2a0), ease(0.1, 0.5, palette.darkness));
    for left in [-0.905, -0.87, -0.835] {
        deck.block(canvas, [left, left + 0.026], [4.6, 5.8], window, window);
    }
    let crates = [
        ([0.66, 0.8], [0.0, 2.6], 0x3f7fa6),
        ([0.81, 0.95], [0.0, 2.6], 0xb5533c),
        ([0.76, 0.9], [2.6, 5.0], 0xd8b25a),
    ];
    for (along, up, paint) in crates {
        let paint = Color::hex(paint) * palette.white() + light(0.8).fade(0.6);
        deck.block(canvas, along, up, paint, paint.shade(0.68));
    }

    let thin = (0.32 * deck.unit()).max(1.0);
    for end in [-0.98, 0.98] {
        canvas.line(deck.at(end, 0.0), deck.at(end, 13.0), thin, palette.white().shade(0.8));
        frame.lamp(canvas, deck.at(end, 13.0), 0.8 * deck.unit() / frame.camera.zoom, signal);
    }
    canvas.line(deck.at(-0.83, 6.6), deck.at(-0.83, 17.0), 0.8 * thin, palette.white().shade(0.8));
    draw_flag(canvas, frame, deck.at(-0.83, 15.6), deck.unit());
}

/// It hangs in still air, and stands out straight in a strong wind.
fn draw_flag(canvas: &mut Canvas, frame: &Frame, hoist: Vec2, unit: f32) {
    const POINTS: usize = 9;
    let strength = ease(0.0, 14.0, frame.wind.abs()).sqrt();
    let flying = Vec2::from_angle(mix(1.35, 0.05, strength)) * vec2(frame.wind.signum(), 1.0);
    let paint = HULL_PAINT * frame.palette.lit;
    let edge = |step: usize| {
        let out = step as f32 / (POINTS - 1) as f32;
        let flutter = (7.0 * out - frame.time * 9.0).sin();
        let middle =
            hoist + flying * 8.0 * unit * out + flying.perp() * 0.6 * unit * flutter * out * strength;
        (middle, 1.4 * unit * (1.0 - 0.8 * out), paint.shade(0.9 + 0.15 * flutter))
    };
    let pixel = canvas.pixel();
    canvas.grid(POINTS, 4, |step, row| {
        let (middle, half, color) = edge(step);
        let reach = [-half - pixel, -half, half, half + pixel][row];
        (
            middle + vec2(-0.5 * flying.y * flying.x.signum(), 1.0) * reach,
            if row % 3 == 0 { Color::CLEAR } else { color },
        )
    });
}

/// The hull, which the near sea then covers up to the water line.
pub(super) fn draw_hull(canvas: &mut Canvas, frame: &Frame) {
    let (deck, palette) = (Deck::new(frame), &frame.palette);
    let freeboard = (frame.world.config().boat.deck_height as f32 * frame.camera.zoom / deck.unit()).max(2.0);
    let keel = -freeboard - 3.5;
    let paint = HULL_PAINT * palette.white().mix(Color::WHITE, 0.5);
    let hull =
        [(-1.0, 0.0), (1.0, 0.0), (0.99, -freeboard), (0.93, keel), (-0.93, keel), (-0.99, -freeboard)];
    // A dark edge sets it off from any sea and sky.
    let outline = hull.map(|(along, up)| deck.at(along, up));
    canvas.path(&[&outline[1..], &outline[..1]].concat(), 2.4, HULL_DARK);
    canvas.shaded(hull.len(), |index| {
        let (along, up) = hull[index];
        (
            deck.at(along, up),
            if up == keel { paint.shade(0.5) } else { paint.shade(if up == 0.0 { 1.1 } else { 0.78 }) },
        )
    });
    deck.block(canvas, [-TARGET_SHARE, TARGET_SHARE], [-freeboard, 0.0], HULL_DARK.shade(1.5), HULL_DARK);

    // The target: a ring and a bull on the hull's side, with chevrons that point in to it.
    let (centre, radius) = (deck.at(0.0, -0.6 * freeboard), 0.3 * freeboard.min(5.0) * deck.unit());
    let thin = 0.3 * deck.unit();
    canvas.ring(centre, vec2(2.4, 1.0) * radius, thin, Color::ATTENTION);
    canvas.oval(centre, vec2(1.0, 0.45) * radius, |_| Color::ATTENTION);
    for along in [-0.25, -0.2, -0.15, 0.15, 0.2, 0.25f32] {
        let tip = along - 0.02 * along.signum();
        let chevron =
            [(along, -0.36), (tip, -0.6), (along, -0.84)].map(|(along, up)| deck.at(along, up * freeboard));
        canvas.path(&chevron, thin, Color::ATTENTION);
    }

    const PLATES: usize = 20;
    let thickness = (0.85 * deck.unit()).max(2.0 * canvas.pixel());
    canvas.stroke(PLATES + 1, thickness, |plate| {
        let along = 2.0 * plate as f32 / PLATES as f32 - 1.0;
        let paint = if along.abs() <= TARGET_SHARE + 0.01 { Color::ATTENTION } else { palette.lit };
        (deck.at(along, -0.5 * thickness / deck.unit()), paint + frame.light.on(on_deck(&frame.boat, along)))
    });
}

/// The row of lamps along the hull, and the light that they and the masts lay on the water.
pub(super) fn draw_lights(canvas: &mut Canvas, frame: &Frame) {
    let deck = Deck::new(frame);
    let night = mix(0.25, 1.0, frame.palette.darkness);
    let radius = 0.36 * deck.unit() / frame.camera.zoom;
    // From afar they would run together and hide the paint.
    let apart = mix(0.3, 1.0, ease(1.2, 2.6, deck.unit()));
    for along in [-0.9, -0.72, -0.55, -0.38, 0.38, 0.55, 0.72, 0.9f32] {
        // They chase in towards the middle, like a runway's.
        let chase = 0.7 + 0.3 * (4.0 * frame.time + 7.0 * along.abs()).sin();
        frame.lamp(canvas, deck.at(along, -1.8), radius, Color::hex(0xffe9b0).fade(chase * apart));
    }
    let mirrored = [
        (-0.98, frame.deck_lights),
        (0.98, frame.deck_lights),
        (-0.62, HULL_PAINT),
        (0.0, Color::ATTENTION),
        (0.62, HULL_PAINT),
    ];
    for (along, color) in mirrored {
        let x = on_deck(&frame.boat, along).x;
        let surface = frame.camera.at(vec2(x, frame.world.water(x.into(), frame.clock) as f32));
        for ripple in 1..7 {
            let down = ripple as f32;
            let sway = (1.7 * frame.time + 2.3 * down + 9.0 * along).sin();
            let at = surface + vec2(sway * 0.35 * down, 1.9 * down) * deck.unit();
            let radii = vec2(if along.abs() > 0.9 { 3.0 } else { 11.0 } + 0.5 * down, 0.8) * deck.unit();
            canvas.turned(Sprite::Blur, at, radii, Vec2::X, color.light(night * (0.4 - 0.05 * down)));
        }
    }
}
