//! How the rocket and its load move in one long step of a preview.

use super::{Rollout, RolloutEnd, STEP_WORK};
use crate::flight::{Airflow, Layers, Load, When};
use crate::geometry::{BoundingBox, Point, between, distance, point};
use crate::physics::wrap_degrees;
use crate::pilot::racing_line::terms::{Intent, RocketAndLoad};

impl Rollout<'_> {
    /// Moves the rocket for one step, by a cheaper form of the real physics.
    pub(super) fn fly(&mut self, intent: Intent, air: Airflow) {
        let (config, dt, rocket) = (self.world.config(), self.step_s, &mut self.craft.rocket);
        let spec = &config.rocket;
        self.craft.time += dt;
        if let Some(deck) = rocket.standing.filter(|_| intent.throttle == 0.0) {
            let deck = self.world.deck(deck, self.craft.time);
            (rocket.x, rocket.y) = (rocket.x + deck.vx * dt, deck.y + spec.height / 2.0);
            return;
        }
        let throttle = if rocket.can_burn() { intent.throttle } else { 0.0 };
        if throttle > 0.0 && rocket.throttle == 0.0 {
            rocket.ignitions_left = rocket.ignitions_left.map(|left| left - 1);
        }
        let (mass, mut way, mut steer) = (rocket.mass(config), point(self.axis.0, self.axis.1), intent.side);
        if self.handling.tilts && rocket.fuel > 0.0 {
            // The turn slows in time to stop at the lean that is wanted.
            let error = wrap_degrees(intent.side - rocket.tilt - rocket.spin * dt / 2.0);
            let wanted =
                (error.abs() / dt).min((1.6 * spec.turn_accel * error.abs()).sqrt()).min(spec.turn_rate);
            let gain =
                (wanted.copysign(error) - rocket.spin).min(spec.turn_accel * dt).max(-spec.turn_accel * dt);
            let ramp_s = gain.abs() / spec.turn_accel.max(1e-9);
            rocket.tilt = wrap_degrees(rocket.tilt + rocket.spin * dt + gain * (dt - ramp_s / 2.0));
            (rocket.spin, steer) = (rocket.spin + gain, wanted / spec.turn_rate.max(1e-9));
            self.axis = rocket.axis();
            way = between(way, point(self.axis.0, self.axis.1), 0.5);
        }
        let wanted_kg = (throttle * spec.thrust + steer.abs() * spec.side_thrust) * dt / spec.exhaust_speed;
        let supply = if wanted_kg > rocket.fuel { rocket.fuel / wanted_kg } else { 1.0 };
        let side = if self.handling.tilts { 0.0 } else { steer * spec.side_thrust };
        let push = (way * (throttle * spec.thrust) + point(side, 0.0)) * (supply / mass);
        let velocity = drift(rocket.velocity(), push - point(0.0, config.world.gravity), air, dt);
        let at = rocket.centre() + between(rocket.velocity(), velocity, 0.5) * dt;
        (rocket.x, rocket.y, rocket.vx, rocket.vy) = (at.x, at.y, velocity.x, velocity.y);
        (rocket.fuel, rocket.throttle) = ((rocket.fuel - wanted_kg).max(0.0), throttle * supply);
        (rocket.standing, rocket.leaving) = (None, None);
    }

    /// Moves the load, and lets its line pull on the rocket.
    pub(super) fn swing(&mut self, before: &RocketAndLoad, air: Airflow) -> Option<RolloutEnd> {
        let (load, config, dt) = (before.load?, self.world.config(), self.step_s);
        let (spec, rocket) = (&config.loads[load.index], &mut self.craft.rocket);
        let mut velocity = drift(load.velocity(), point(0.0, -config.world.gravity), air, dt);
        let mut at = load.centre() + between(load.velocity(), velocity, 0.5) * dt;
        let (up, excess) = ((rocket.centre() - at).direction()?, distance(rocket.centre(), at) - spec.line);
        if excess > 0.0 {
            let (share, parting) = (
                spec.mass / (spec.mass + rocket.mass(config)),
                (rocket.velocity() - velocity).dot(up).max(0.0),
            );
            (at, velocity) = (at + up * (excess * (1.0 - share)), velocity + up * (parting * (1.0 - share)));
            let (back, slowed) = (up * (excess * share), up * (parting * share));
            (rocket.x, rocket.y, rocket.vx, rocket.vy) =
                (rocket.x - back.x, rocket.y - back.y, rocket.vx - slowed.x, rocket.vy - slowed.y);
        }

        self.drag_load(load, at, velocity)
    }

    /// Puts the load at its new place, unless something is in the way. `load` is as it was before the step.
    fn drag_load(&mut self, load: Load, mut at: Point, mut velocity: Point) -> Option<RolloutEnd> {
        let (config, dt) = (self.world.config(), self.step_s);
        let spec = &config.loads[load.index];
        let (obstacles, time) =
            (self.world.obstacles(When::Ever).still().without(Layers::WATER), self.craft.time);
        let body = |at: Point| BoundingBox::of([at]).grown(0.35 * spec.size);
        self.work += STEP_WORK + obstacles.overlap_work(body(at));
        let stage = &self.line.stages[self.place.stage];
        let is_for_a_deck = self.place.waypoint >= stage.homing_from
            && self.world.deck_from(stage.task.target, at, time).deck().distance_to(at.x) == 0.0;
        let mut closing = 0.0;
        if self.world.moving_rock_meets(body(at).grown(self.traits.margin * self.doubt()), time)
            || at.y < config.terrain.water_level
            || self.world.span().inset(spec.size).distance_to(at.x) > 0.0
        {
            closing = f64::INFINITY;
        } else if !is_for_a_deck && obstacles.overlaps(body(at)) {
            // The load slides along a floor or a wall.
            let is_floor = !obstacles.overlaps(body(point(at.x, load.y)));
            closing = if is_floor { velocity.y.abs() } else { velocity.x.abs() };
            (at, velocity) = match is_floor {
                true => (point(at.x, load.y), point(velocity.x * (1.0 - dt), 0.0)),
                false => (point(load.x, at.y.max(load.y)), point(0.0, velocity.y.max(0.0))),
            };
        }
        self.craft.load = Some(load.with(at, velocity));
        (closing > 0.9 * config.landing.max_descent)
            .then(|| RolloutEnd::Crashed { needed_s: velocity.length() / self.handling.side })
    }
}

/// The velocity after a step with a steady push and the air's drag.
fn drift(velocity: Point, push: Point, air: Airflow, dt: f64) -> Point {
    let pull = point(air.vx, air.vy) - velocity;
    velocity + (push + pull * air.drag) * (dt / (1.0 + air.drag * dt / 2.0).max(air.drag * dt))
}
