//! A load: a ball that waits to be hooked, swings on a line under the rocket, and is set down on a deck.

use super::bump::{Bump, Face};
use super::{Approach, Boat, DeckId, Material, Rocket, TICK_S, World, work};
use crate::geometry::{BoundingBox, Point, between, distance, point, polygon};
use crate::physics::{drag_loss, fall};

/// A dragged load feels a friction of this fraction of its weight.
const FRICTION: f64 = 0.6;
/// A surface is a floor, with friction, if its normal points at least this far up.
const MIN_FLOOR_NORMAL: f64 = 0.3;
/// A load is touching a surface if the gap is less than this, in metres.
const SKIN_M: f64 = 0.005;
/// How many times a load is pushed out of surfaces in one step before it counts as crushed.
const MAX_PUSHES: usize = 16;
/// A load that is still this fraction of its radius inside something after those pushes is crushed.
const CRUSHED_FRACTION: f64 = 0.1;
/// The number of bisection steps that find the pull of the line on a load that is touching something.
const BISECTION_STEPS: u32 = 30;

/// The load that is on the rocket's line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Load {
    /// The load's index in the config's `loads`.
    pub index: usize,
    /// The x of the load's centre, in metres.
    pub x: f64,
    /// The height of the load's centre, in metres.
    pub y: f64,
    /// The velocity to the right, in m/s.
    pub vx: f64,
    /// The upward velocity, in m/s.
    pub vy: f64,
}

/// Why a load was lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LoadLoss {
    /// It hit something at this speed in m/s, and the hull could not pay.
    Smashed(f64),
    /// It was caught between two surfaces, or held back while the rocket's deck carried the rocket away.
    Crushed,
    Sunk,
    PastAnEdge,
}

/// What happened to a load during a move.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct LoadMove {
    pub bump: Option<Bump>,
    /// Whether it touched the top of the deck that it is for, gently enough to be delivered.
    pub is_set_down: bool,
    pub loss: Option<LoadLoss>,
}

/// A surface that a load is near, and how far the load's own surface is from it.
#[derive(Clone, Copy)]
struct Nearby {
    gap: f64,
    face: Face,
    top_of: Option<DeckId>,
}

impl Load {
    /// Hooks a waiting load, if it is within the line's length of the rocket with nothing solid between.
    pub(super) fn hook(
        index: usize,
        rocket: &Rocket,
        world: &World,
        time: f64,
        work: &mut u64,
    ) -> Option<Self> {
        let (centre, velocity) = world.loads[index].at(&world.solids, time);
        let line = [rocket.centre(), centre];
        let mut is_in_reach = distance(line[0], centre) <= world.config().loads[index].line;
        if is_in_reach {
            *work += world.visit_edges(BoundingBox::of(line), time, |edge| {
                is_in_reach &= !polygon::lines_cross(edge.ends, line)
            });
        }
        is_in_reach.then_some(Self { index, x: centre.x, y: centre.y, vx: velocity.x, vy: velocity.y })
    }

    pub(crate) fn centre(&self) -> Point {
        point(self.x, self.y)
    }

    pub(crate) fn velocity(&self) -> Point {
        point(self.vx, self.vy)
    }

    pub(crate) fn with(self, centre: Point, velocity: Point) -> Self {
        Self { x: centre.x, y: centre.y, vx: velocity.x + 0.0, vy: velocity.y + 0.0, ..self }
    }

    /// Where the load would be after the tick that starts at `time`, if it ran into nothing new. `rocket` is the rocket
    /// at the end of that tick, which the line pulls on. Also returns the change that the line made to their speed
    /// apart, in m/s.
    pub(super) fn swing(&self, rocket: &mut Rocket, world: &World, time: f64, work: &mut u64) -> (Self, f64) {
        let (config, air) = (world.config(), world.air_at(self.centre(), time));
        let (spec, gravity) = (&config.loads[self.index], config.world.gravity);
        let free = point(
            self.vx - drag_loss(self.vx - air.vx, air.drag, TICK_S),
            fall(self.vy, gravity - air.drag * air.vy, air.drag, TICK_S),
        );
        let is_resting = |near: &Nearby| {
            near.gap < SKIN_M && near.face.closing_speed(self.velocity()) <= config.landing.max_descent
        };
        let support = self.nearest(self.centre(), world, time, work).filter(is_resting).map(|near| near.face);
        let supported = |velocity: Point| support.map_or(velocity, |face| rest_on(&face, velocity, gravity));

        let mut velocity = supported(free);
        let mean = if support.is_some() { velocity } else { (self.velocity() + velocity) * 0.5 };
        let mut centre = self.centre() + mean * TICK_S;
        let excess = distance(rocket.centre(), centre) - spec.line;
        let Some(up_the_line) = (rocket.centre() - centre).direction().filter(|_| excess > 0.0) else {
            return (self.with(centre, velocity), 0.0);
        };

        // The line gives both the same impulse, which is just enough that they stop moving apart. A rocket on a deck
        // is held by it, so the line cannot move it.
        let rocket_gain = if rocket.resting_on().is_some() { 0.0 } else { 1.0 / rocket.mass(config) };
        let pulled = |impulse: f64| supported(free + up_the_line * (impulse / spec.mass));
        let parting =
            |impulse: f64| (rocket.velocity() - pulled(impulse)).dot(up_the_line) - impulse * rocket_gain;
        let (jolt, gain) = (parting(0.0).max(0.0), rocket_gain + 1.0 / spec.mass);
        let impulse = match support {
            None => jolt / gain,
            Some(_) => {
                first_at_or_below_zero(parting, 4.0 * (jolt + (supported(free) - free).length()) / gain)
            }
        };
        let unpulled = std::mem::replace(&mut velocity, pulled(impulse));
        // The two share the slack that they have overrun in the same way. In free flight that leaves their centre of
        // mass where it is, so it adds no energy.
        let load_share = match support {
            Some(_) if rocket_gain > 0.0 => {
                let load_change = (velocity - unpulled).dot(up_the_line);
                if jolt > 0.0 { (load_change / jolt).clamp(0.0, 1.0) } else { 0.0 }
            }
            _ => 1.0 / spec.mass / gain,
        };
        centre = centre + up_the_line * (excess * load_share);
        let (back, slowed) =
            (up_the_line * (excess * (1.0 - load_share)), up_the_line * (impulse * rocket_gain));
        (rocket.x, rocket.y) = (rocket.x - back.x, rocket.y - back.y);
        (rocket.vx, rocket.vy) = (rocket.vx - slowed.x, rocket.vy - slowed.y);
        (self.with(centre, velocity), jolt)
    }

    /// Moves the load towards `goal` between two times, in steps short enough that it can pass through nothing. `deck`
    /// is the deck on which it would now be delivered, if there is one.
    pub(super) fn move_to(
        &mut self,
        goal: Self,
        world: &World,
        [from, to]: [f64; 2],
        deck: Option<DeckId>,
        work: &mut u64,
    ) -> LoadMove {
        let (limits, radius) = (&world.config().landing, world.config().loads[self.index].size / 2.0);
        let (mut centre, mut velocity, mut result) = (self.centre(), goal.velocity(), LoadMove::default());
        let way = goal.centre() - centre;
        let swept = BoundingBox::of([centre, goal.centre()]).grown(radius);
        let steps = ((way.length() + world.top_speed_near(swept, [from, to]) * (to - from)) / (radius / 2.0))
            as u32
            + 1;
        let (mut stride, step_s) = (way * (1.0 / f64::from(steps)), (to - from) / f64::from(steps));
        for step in 1..=steps {
            let time = from + step_s * f64::from(step);
            centre = centre + stride;
            let mut depth = 0.0;
            for _ in 0..MAX_PUSHES {
                let near = self.nearest(centre, world, time, work).filter(|near| near.gap < SKIN_M);
                depth = near.map_or(0.0, |near| -near.gap);
                let Some(Nearby { face, top_of, .. }) = near else { break };
                let (closing, drift) = (face.closing_speed(velocity), velocity.x - face.velocity.x);
                if closing > limits.max_descent && depth > 0.0 {
                    let (bump, rebound) = face.rebound(velocity, true);
                    let cost = bump.cost + result.bump.map_or(0.0, |earlier| earlier.cost);
                    (result.bump, velocity, stride) =
                        (Some(Bump { cost, ..bump }), rebound, rebound * step_s);
                } else if closing <= limits.max_descent {
                    result.is_set_down |= top_of.is_some()
                        && top_of == deck
                        && closing >= -SKIN_M / TICK_S
                        && drift.abs() <= limits.max_drift;
                    velocity = velocity + face.normal * closing.max(0.0);
                }
                if depth <= 1e-9 {
                    break;
                }
                centre = centre + face.normal * depth;
            }
            result.loss = hazard_at(centre, radius, world, time)
                .or((depth > CRUSHED_FRACTION * radius).then_some(LoadLoss::Crushed));
            if result.loss.is_some() || result.is_set_down {
                break;
            }
        }
        *self = self.with(centre, velocity);
        result
    }

    /// The nearest surface to a load with its centre here, if any is within a hair of touching it.
    fn nearest(&self, centre: Point, world: &World, time: f64, work: &mut u64) -> Option<Nearby> {
        let (radius, mut nearest) = (world.config().loads[self.index].size / 2.0, None::<Nearby>);
        let looked_at = world.visit_edges(BoundingBox::of([centre]).grown(radius + SKIN_M), time, |edge| {
            let fraction = centre.fraction_along(edge.ends);
            let at = between(edge.ends[0], edge.ends[1], fraction);
            let (gap, top_of) =
                (distance(centre, at) - radius, edge.top_of.filter(|_| fraction > 0.0 && fraction < 1.0));
            // A pad that lies on the ground is level with it, and must win the tie.
            let is_nearer =
                nearest.is_none_or(|best| gap < best.gap + if top_of.is_some() { 1e-6 } else { 0.0 });
            if let Some(normal) = (centre - at).direction().or(edge.normal()).filter(|_| is_nearer) {
                nearest =
                    Some(Nearby { gap, face: Face { at, normal, velocity: edge.velocity_near(at) }, top_of });
            }
        });
        *work += work::BOX + looked_at;
        nearest
    }
}

impl Approach {
    /// Measures a load against a deck. The load is a ball, so it has no tilt, and only its centre must be over the deck.
    pub(crate) fn of_load(load: &Load, radius: f64, deck: &Boat) -> Self {
        Self {
            height: load.y - radius - deck.deck_y(deck.deck().nearest_to(load.x)),
            is_below_pad: false,
            descent: deck.deck_vy(load.x) - load.vy,
            drift: load.vx - deck.vx,
            tilt: 0.0,
            offset: load.x - deck.x,
            foot_room: deck.deck().length() / 2.0 - (load.x - deck.x).abs(),
        }
    }
}

/// The velocity that is left to a load on a surface, after one tick of the surface's push and its friction.
fn rest_on(face: &Face, velocity: Point, gravity: f64) -> Point {
    let closing = face.closing_speed(velocity);
    if closing < 0.0 {
        return velocity;
    }
    let slide = velocity - face.velocity + face.normal * closing;
    let friction = if face.normal.y >= MIN_FLOOR_NORMAL { FRICTION * gravity * TICK_S } else { 0.0 };
    face.velocity + slide.direction().map_or(Point::ZERO, |way| way * (slide.length() - friction).max(0.0))
}

/// The least value up to `most` at which a falling function is no longer positive.
fn first_at_or_below_zero(function: impl Fn(f64) -> f64, most: f64) -> f64 {
    let halve = |(low, high): (f64, f64), _| {
        let middle = low.midpoint(high);
        if function(middle) > 0.0 { (middle, high) } else { (low, middle) }
    };
    if function(0.0) <= 0.0 { 0.0 } else { (0..BISECTION_STEPS).fold((0.0, most), halve).1 }
}

/// Whether a load here is past an edge of the world, or in the water.
fn hazard_at(centre: Point, radius: f64, world: &World, time: f64) -> Option<LoadLoss> {
    if world.span().inset(radius).distance_to(centre.x) > 0.0 {
        return Some(LoadLoss::PastAnEdge);
    }
    let surface = (centre.y - radius <= world.sea_ceiling).then(|| world.surface_below(centre, time))?;
    (surface.material == Material::Water && centre.y - radius <= surface.height).then_some(LoadLoss::Sunk)
}
