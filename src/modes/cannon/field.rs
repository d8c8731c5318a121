//! Converts between the ball's units (feet) and the world's (metres), and finds what a ball hits.

use super::round::GUN_SITE_M;
use super::trajectory::Ball;
use crate::flight::{Material, When, World};
use crate::geometry::{Point, Span, between};

const METRES_PER_FOOT: f64 = 0.3048;
/// How far the cannon stands back from the cliff's edge, in metres.
const SETBACK_M: f64 = 7.0;
/// The height of the barrel's pivot above the ground, in metres.
pub(crate) const CARRIAGE_M: f64 = 10.0;

pub(super) fn feet(metres: f64) -> f64 {
    metres / METRES_PER_FOOT
}

pub(crate) fn metres(feet: f64) -> f64 {
    feet * METRES_PER_FOOT
}

/// The barrel's pivot, where every ball starts, in world coordinates.
pub(super) fn pivot(world: &World) -> Point {
    let x = GUN_SITE_M.right - SETBACK_M;
    Point { x, y: world.ground()[x as usize] + CARRIAGE_M }
}

/// The origin of a ball's coordinates. Its `x` is measured from the cannon, and its `y` from the calm sea.
fn origin(world: &World) -> Point {
    Point { x: pivot(world).x, y: world.config().terrain.water_level }
}

/// A ball's position in world coordinates, which are in metres.
pub(super) fn place(world: &World, ball: &Ball) -> Point {
    let origin = origin(world);
    Point { x: origin.x + ball.x * METRES_PER_FOOT, y: origin.y + ball.y * METRES_PER_FOOT }
}

/// Makes a ball at a position that is given in world coordinates.
pub(super) fn ball_at(world: &World, place: Point, speed: f64, angle: f64) -> Ball {
    let origin = origin(world);
    Ball::new(feet(place.x - origin.x), feet(place.y - origin.y), speed, angle)
}

/// Finds the first thing on the straight line from `from` to `to`. `to` must not be to the left of `from`. Every column
/// on the way is tested, so even a fast ball cannot pass through anything.
pub(super) fn first_hit(world: &World, from: Point, to: Point, time: f64) -> Option<(Point, Material)> {
    let span = Span { left: from.x, right: to.x.floor() + 1.0 };
    if from.y.min(to.y) > world.obstacles(When::Ever).top(span) {
        return None;
    }
    let boat = world.boat(time);
    let along = |fraction: f64| between(from, to, fraction);
    let at_x = |x: f64| along((x - from.x) / (to.x - from.x));
    world.columns(span).find_map(|column| {
        let (left, right) = (column as f64, column as f64 + 1.0);
        let enters = if from.x < left { at_x(left) } else { from };
        let leaves = if to.x > right { at_x(right) } else { to };
        let surface = world.surface(column, &boat, time);
        if enters.y <= surface.height {
            Some((enters, surface.material))
        } else if leaves.y <= surface.height {
            Some((along((surface.height - from.y) / (to.y - from.y)), surface.material))
        } else {
            None
        }
    })
}
