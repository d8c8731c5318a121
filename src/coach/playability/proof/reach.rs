//! Proofs that the rocket cannot reach a deck before the time runs out, or before it leaves the world.

use super::Proof;
use super::limits::Limits;
use crate::flight::{TICK_S, TICKS_PER_SECOND, seconds};
use crate::geometry::{BoundingBox, Span};
use crate::physics::{drag_loss, fall};

/// An upper bound on the rocket's position and speed in one direction.
#[derive(Clone, Copy)]
struct Front {
    at: f64,
    speed: f64,
}

impl Front {
    fn step_at_speed(&mut self, speed: f64) {
        *self = Self { at: self.at + self.speed.midpoint(speed) * TICK_S, speed };
    }
}

/// The region that any flight can have reached by the time that it ends.
struct Reach {
    span: Span,
    lowest: f64,
    /// The time by which the rocket must have left the world, in seconds, if it cannot avoid that.
    leaves_at: Option<f64>,
    can_steer: bool,
}

pub(super) fn out_of_reach(limits: &Limits) -> Option<Proof> {
    // A rocket that stands on the boat goes where the boat does.
    if !limits.has_no_currents() || (limits.world.has_stops() && limits.world.has_boat()) {
        return None;
    }
    let (reach, config) = (Reach::of(limits)?, limits.config);
    let (goal, shortfall) = limits.needed_deck(|deck| reach.shortfall(limits.zone(deck)))?;
    let time = config.world.time_limit;
    Some(match (reach.leaves_at, shortfall) {
        (Some(time), _) => Proof::LeavesTheWorld { goal, time },
        (None, Shortfall::Across) if !reach.can_steer => Proof::CannotSteer { goal },
        (None, Shortfall::Down) if config.world.gravity == 0.0 => Proof::NoGravity { goal, time },
        (None, _) => Proof::OutOfTime { goal, time },
    })
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shortfall {
    Down,
    Across,
}

impl Reach {
    /// Computes the reach for the best case: the rocket's dry mass, endless fuel, the most helpful gusts, and full
    /// thrust along both axes at once. Returns `None` as soon as every deck is within reach.
    fn of(limits: &Limits) -> Option<Self> {
        let (config, spec, rocket) = (limits.config, &limits.config.rocket, limits.start.rocket());
        let can_lean = limits.leans && (rocket.tilt != 0.0 || spec.turn_rate.min(spec.turn_accel) > 0.0);
        let engine = if can_lean { spec.thrust / spec.dry_mass } else { 0.0 };
        let side = if limits.leans { engine } else { spec.side_thrust / spec.dry_mass };
        // Stopping on a deck cancels any speed in the wrong direction.
        let after_a_stop = |speed: f64| if limits.world.has_stops() { speed.max(0.0) } else { speed };
        let front = |at: f64, speed: f64| Front {
            at: at + limits.spread,
            speed: after_a_stop(speed + limits.speed_spread),
        };
        let (mut right, mut left, mut down) =
            (front(rocket.x, rocket.vx), front(-rocket.x, -rocket.vx), front(-rocket.y, -rocket.vy));
        let span = Span { left: -left.at, right: right.at };
        let mut reach = Self { span, lowest: -down.at, leaves_at: None, can_steer: side > 0.0 };
        let zones: Vec<_> = limits.world.decks().map(|deck| limits.zone(deck)).collect();
        for tick in 0..libm::ceil(config.world.time_limit / TICK_S) as u32 + 1 {
            limits.budget.spend(1);
            for (front, wind) in [(&mut right, config.wind.speed), (&mut left, -config.wind.speed)] {
                let drag = drag_loss(front.speed - wind - config.wind.gusts, spec.drag, TICK_S);
                front.step_at_speed(after_a_stop(front.speed - drag + side * TICK_S));
            }
            down.step_at_speed(-fall(-down.speed, config.world.gravity + engine, spec.drag, TICK_S));
            reach.span = reach.span.union(Span { left: -left.at, right: right.at });
            reach.lowest = reach.lowest.min(-down.at);
            if right.at < 0.0 || -left.at > limits.world.span().right {
                return Some(Self { leaves_at: Some(seconds(tick + 1)), ..reach });
            }
            if tick % TICKS_PER_SECOND == 0 && zones.iter().all(|&zone| reach.shortfall(zone).is_none()) {
                return None;
            }
        }
        Some(reach)
    }

    fn shortfall(&self, zone: BoundingBox) -> Option<Shortfall> {
        if self.span.right < zone.span.left || self.span.left > zone.span.right {
            Some(Shortfall::Across)
        } else {
            (self.lowest > zone.top).then_some(Shortfall::Down)
        }
    }
}
