//! A plain picture of a flight: flat shapes, with no window.

use hoverslam::flight::{DeckId, Flight, PAD_THICKNESS_M};

/// In pixels, as LunarLander's.
pub const WIDTH: usize = 600;
pub const HEIGHT: usize = 400;
/// How much the picture shows from bottom to top, in `world.height`s. The default world then fits from edge to edge.
const VIEW_HEIGHTS: f64 = 1.2;
/// A deck is drawn at least this thick, in pixels.
const LEAST_DECK_PIXELS: f64 = 3.0;

type Colour = [u8; 3];
const SKY: Colour = [22, 28, 56];
const SEA: Colour = [36, 88, 148];
const GROUND: Colour = [120, 104, 92];
const DECK: Colour = [170, 176, 186];
const TARGET: Colour = [250, 204, 60];
const ROCKET: Colour = [244, 244, 248];
const FLAME: Colour = [255, 128, 40];

/// Its pixels, in rows from the top.
pub fn draw(flight: &Flight) -> Vec<Colour> {
    let mut canvas = Canvas::following(flight);
    draw_world(&mut canvas, flight);
    draw_rocket(&mut canvas, flight);
    canvas.pixels
}

fn draw_world(canvas: &mut Canvas, flight: &Flight) {
    let (world, config, time) = (flight.world(), flight.config(), flight.clock());
    for column in 0..WIDTH {
        let x = canvas.x_of(column);
        let Some(&ground) = world.ground().get(x as usize).filter(|_| x >= 0.0) else { continue };
        if ground < config.terrain.water_level {
            canvas.fill_column(column, ground, world.water(x, time), SEA);
        }
        canvas.fill_column(column, f64::NEG_INFINITY, ground, GROUND);
    }
    for (index, gate) in config.gates.iter().enumerate() {
        let colour = if flight.target() == DeckId::Gate(index) { TARGET } else { DECK };
        let [outer, inner] =
            [0.0, 2.0 * canvas.metres_per_pixel].map(|inset| circle([gate.x, gate.y], gate.radius - inset));
        for (outer, inner) in outer.windows(2).zip(inner.windows(2)) {
            canvas.fill(&[outer[0], outer[1], inner[1], inner[0]], colour);
        }
    }
    world.rocks(time).for_each(|rock| canvas.fill(&rock, GROUND));
    for (index, (centre, load)) in flight.load_centres().zip(&config.loads).enumerate() {
        let radius = (load.size / 2.0).max(LEAST_DECK_PIXELS * canvas.metres_per_pixel);
        canvas.fill(
            &circle(centre, radius),
            if flight.target() == DeckId::Load(index) { TARGET } else { FLAME },
        );
    }
    for id in world.decks() {
        let deck = world.deck(id, time);
        let (length, depth) = match world.pad(id) {
            Some(pad) => (pad.width, PAD_THICKNESS_M),
            None => (config.boat.length, 2.0 * config.boat.deck_height),
        };
        let (end, depth) = (length / 2.0, depth.max(LEAST_DECK_PIXELS * canvas.metres_per_pixel));
        let slab = [[-end, 0.0], [end, 0.0], [end, -depth], [-end, -depth]];
        let colour = if id == flight.target() { TARGET } else { DECK };
        canvas.fill(&placed(slab, deck.x, deck.y, deck.tilt()), colour);
    }
}

fn draw_rocket(canvas: &mut Canvas, flight: &Flight) {
    let (rocket, size) = (flight.rocket(), &flight.config().rocket);
    let (foot, half) = (size.width / 2.0, size.height / 2.0);
    let flame = [[-foot / 2.0, -half], [foot / 2.0, -half], [0.0, -half - rocket.throttle * size.height]];
    let puff = [[0.0, half], [0.0, half / 2.0], [-rocket.steer * 2.0 * foot, 0.75 * half]];
    let body = [[-foot, -half], [foot, -half], [foot / 3.0, half], [-foot / 3.0, half]];
    canvas.fill(&placed(flame, rocket.x, rocket.y, rocket.tilt), FLAME);
    // Tilt steering pushes the nose, and thrusters the whole rocket: either way the gas leaves on the other side.
    canvas.fill(&placed(puff, rocket.x, rocket.y, rocket.tilt), FLAME);
    canvas.fill(&placed(body, rocket.x, rocket.y, rocket.tilt), ROCKET);
}

/// Points round a circle, with the first repeated at the end.
fn circle([x, y]: [f64; 2], radius: f64) -> [[f64; 2]; 25] {
    std::array::from_fn(|step| placed([[0.0, radius]], x, y, 15.0 * step as f64)[0])
}

/// A shape leant to the right by `tilt` degrees, and moved to a place.
fn placed<const N: usize>(shape: [[f64; 2]; N], x: f64, y: f64, tilt: f64) -> [[f64; 2]; N] {
    let (sin, cos) = tilt.to_radians().sin_cos();
    shape.map(|[across, up]| [x + across * cos + up * sin, y - across * sin + up * cos])
}

struct Canvas {
    pixels: Vec<Colour>,
    /// Where its top left corner is in the world, m.
    left: f64,
    top: f64,
    metres_per_pixel: f64,
}

impl Canvas {
    /// It moves only where the world is too large to show whole.
    fn following(flight: &Flight) -> Self {
        let (config, rocket) = (flight.config(), flight.rocket());
        let height = VIEW_HEIGHTS * config.world.height;
        let metres_per_pixel = height / HEIGHT as f64;
        let width = metres_per_pixel * WIDTH as f64;
        let spare = f64::from(config.world.width) - width;
        let left = if spare > 0.0 { (rocket.x - width / 2.0).clamp(0.0, spare) } else { spare / 2.0 };
        let top = height.max(rocket.y + config.rocket.height.min(height / 2.0));
        Self { pixels: vec![SKY; WIDTH * HEIGHT], left, top, metres_per_pixel }
    }

    fn x_of(&self, column: usize) -> f64 {
        self.left + (column as f64 + 0.5) * self.metres_per_pixel
    }

    fn fill_column(&mut self, column: usize, bottom: f64, top: f64, colour: Colour) {
        let row = |y: f64| (((self.top - y) / self.metres_per_pixel + 0.5) as usize).min(HEIGHT);
        for row in row(top)..row(bottom) {
            self.pixels[row * WIDTH + column] = colour;
        }
    }

    /// Fills a polygon: in each column, between pairs of the sides that cross it.
    fn fill(&mut self, corners: &[[f64; 2]], colour: Colour) {
        for column in 0..WIDTH {
            let x = self.x_of(column);
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let mut crossings: Vec<_> = sides
                .filter(|([from, _], [to, _])| (*from < x) != (*to < x))
                .map(|([x0, y0], [x1, y1])| y0 + (y1 - y0) * (x - x0) / (x1 - x0))
                .collect();
            crossings.sort_by(f64::total_cmp);
            for &[bottom, top] in crossings.as_chunks().0 {
                self.fill_column(column, bottom, top, colour);
            }
        }
    }
}
