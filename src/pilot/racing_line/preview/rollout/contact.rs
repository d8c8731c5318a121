//! What a craft reaches or runs into in one long step of a preview.

use super::{Rollout, RolloutEnd};
use crate::flight::{Boat, Layers, Load, When};
use crate::geometry::{BoundingBox, Point, between, distance, point};
use crate::physics::{lerp, wrap_degrees};
use crate::pilot::racing_line::handling::Handling;
use crate::pilot::racing_line::task::TaskKind;
use crate::pilot::racing_line::terms::RocketAndLoad;

/// Meeting something that moves is taken to cost this many seconds.
const MISTIMING_S: f64 = 3.0;
/// A preview asks for half of its margins this many seconds ahead.
const DOUBT_S: f64 = 1.5;
/// The most places in one step at which the craft is checked against things that move.
const MOST_CHECKS: u32 = 4;

impl Rollout<'_> {
    /// Does the stage's task, if the step from `before` has got there.
    pub(super) fn do_task(&mut self, before: &RocketAndLoad) -> Option<RolloutEnd> {
        let (line, config, rocket) = (self.line, self.world.config(), self.craft.rocket);
        let (task, step) = (line.stages[self.place.stage].task, [before.rocket.centre(), rocket.centre()]);
        let comes_within =
            |at: Point, reach: f64| distance(between(step[0], step[1], at.fraction_along(step)), at) <= reach;
        let sure_part = 0.98 - 0.15 * self.doubt();
        match task.action {
            TaskKind::Pass { gate }
                if comes_within(config.gates[gate].centre(), sure_part * config.gates[gate].radius) => {}
            TaskKind::Pass { gate } => {
                // Flying past a gate counts as a small crash, so that a calmer pace is tried.
                let (gate, way) =
                    (&config.gates[gate], line.waypoints[line.stages[self.place.stage].last - 1].way);
                let [before, after] = step.map(|at| (at - gate.centre()).dot(way) > gate.radius / 2.0);
                let is_last_mark = self.place.waypoint + 1 == line.stages[self.place.stage].last;
                return (after && !before && is_last_mark)
                    .then(|| RolloutEnd::Crashed { needed_s: self.stopping_s() });
            }
            TaskKind::Hook { load: index } => {
                let Boat { x, y, vx, vy, .. } = self.world.deck(task.target, self.craft.time);
                comes_within(point(x, y), 0.97 * config.loads[index].line).then_some(())?;
                self.craft.load = Some(Load { index, x, y, vx, vy });
            }
            TaskKind::SetDown { load } => {
                let [from, to] = [before.load?, self.craft.load?];
                let radius = config.loads[load].size / 2.0;
                let [from, to] = [from, to].map(|load| (load.centre() - point(0.0, radius), load.velocity()));
                match self.touchdown(&self.deck?, from, to, radius, 0.0)? {
                    RolloutEnd::Landed => self.craft.load = None,
                    crash => return Some(crash),
                }
            }
            TaskKind::Land => {
                let (deck, spec, (sin, cos)) = (&self.deck?, &config.rocket, self.axis);
                let drop = cos.abs() * spec.height / 2.0 + (sin + deck.slope).abs() * spec.width / 2.0;
                let feet = point(sin * spec.height / 2.0, drop);
                let [from, to] =
                    [before.rocket, rocket].map(|rocket| (rocket.centre() - feet, rocket.velocity()));
                let tilt =
                    if self.handling.tilts { wrap_degrees(rocket.tilt - deck.tilt()).abs() } else { 0.0 };
                return self.touchdown(deck, from, to, spec.width / 2.0, tilt);
            }
        }
        if !matches!(task.action, TaskKind::Pass { .. }) {
            self.handling = Handling::of(self.world.config(), self.craft.mass(self.world.config()));
        }
        if !matches!(task.action, TaskKind::SetDown { .. }) && self.world.waits_for(task.target) {
            self.world.to_mut().trigger(task.target, self.craft.time);
        }
        if let TaskKind::Pass { gate } = task.action {
            let config = self.world.config();
            self.craft.rocket.fuel = (rocket.fuel + config.gates[gate].fuel).min(config.rocket.fuel);
        }
        line.next_stage(&mut self.place);
        None
    }

    /// Judges the move of a body's lowest point, given as its place and velocity before and after a step. Returns
    /// `None` unless it has come down to the deck's level, near the deck.
    fn touchdown(
        &mut self,
        deck: &Boat,
        from: (Point, Point),
        to: (Point, Point),
        half_width: f64,
        tilt: f64,
    ) -> Option<RolloutEnd> {
        let (config, handling, dt) = (self.world.config(), &self.handling, self.step_s);
        let height = |at: Point| at.y - deck.deck_y(deck.deck().nearest_to(at.x));
        let (above, below) = (height(from.0) + deck.vy * dt, height(to.0));
        if below > 0.0 || deck.deck().distance_to(to.0.x) > half_width {
            return None;
        }
        let fraction = (above / (above - below).max(1e-9)).clamp(0.0, 1.0);
        let (x, velocity) =
            (lerp(from.0.x + deck.vx * dt, to.0.x, fraction), between(from.1, to.1, fraction));
        let doubt = self.doubt();
        let excess = |value: f64, limit: f64| (value - (0.97 - 0.12 * doubt) * limit).max(0.0);
        let overhang =
            excess((x - deck.x).abs(), (deck.length / 2.0 - half_width).min(self.traits.most_offset))
                + (-above).max(0.0);
        // Each limit that is broken is priced at the time that it would take to mend.
        let needed_s = excess(deck.deck_vy(x) - velocity.y, config.landing.max_descent) / handling.climb()
            + excess((velocity.x - deck.vx).abs(), config.landing.max_drift) / handling.side
            + excess(tilt, config.landing.max_tilt) / config.rocket.turn_rate.max(1.0)
            + (overhang / handling.side).sqrt();
        self.craft.time -= (1.0 - fraction) * dt;
        Some(if needed_s > 0.0 {
            RolloutEnd::Crashed { needed_s: 2.0 * needed_s }
        } else {
            RolloutEnd::Landed
        })
    }

    /// Whether the rocket has run into something in the step from `before`.
    pub(super) fn hit(&mut self, before: &RocketAndLoad) -> Option<RolloutEnd> {
        let (world, rocket, (sin, cos)) = (&*self.world, &self.craft.rocket, self.axis);
        let (config, spec) = (world.config(), &world.config().rocket);
        // The box round a leaning rocket is much larger than the rocket, so it is drawn in a little.
        let shrink = 0.47 * (1.0 - 0.45 * (sin * cos).abs());
        let half = point(
            spec.width * cos.abs() + spec.height * sin.abs(),
            spec.height * cos.abs() + spec.width * sin.abs(),
        ) * shrink;
        let stage = &self.line.stages[self.place.stage];
        let is_homing = self.place.waypoint >= stage.homing_from;
        let ignored = before.rocket.resting_on().or(is_homing.then_some(stage.task.target));
        let margin = self.traits.margin * self.doubt();
        let obstacles = world.obstacles(When::Ever).still().without(Layers::WATER);
        let body = BoundingBox::around(rocket.centre(), half);
        let padded =
            body.grown(if is_homing || self.place.waypoint <= stage.first + 1 { 0.0 } else { 0.3 * margin });
        self.work += obstacles.overlap_work(padded) / 2;
        let is_in_water = config.terrain.water_level > 0.0
            && body.bottom < config.terrain.water_level + config.sea.wave_height / 2.0;
        if is_in_water || obstacles.overlaps(padded) {
            return Some(RolloutEnd::Crashed { needed_s: 0.5 + self.stopping_s() });
        }

        let step = [before.rocket.centre(), rocket.centre()];
        let near_speed =
            world.fastest_mover_near(BoundingBox::of(step).grown(half.x.max(half.y) + margin))?;
        let travel = distance(step[0], step[1]) + near_speed * self.step_s;
        let checks = ((travel / (1.4 * half.x.min(half.y))) as u32).min(MOST_CHECKS - 1) + 1;
        self.work += 2 * u64::from(checks);
        let is_met = |check: u32| {
            let fraction = f64::from(check) / f64::from(checks);
            let body = BoundingBox::around(between(step[0], step[1], fraction), half);
            world.mover_meets(body, margin, lerp(before.time, self.craft.time, fraction), ignored)
        };
        // Going slowly is no help against something that moves.
        (1..=checks).any(is_met).then_some(RolloutEnd::Mistimed { needed_s: MISTIMING_S })
    }

    /// How unsure the preview has become, from 0 at its start towards 1. It asks for wider margins as it goes.
    pub(super) fn doubt(&self) -> f64 {
        let ahead_s = self.craft.time - self.began;
        ahead_s / (ahead_s + DOUBT_S)
    }

    /// Roughly how long the craft would take to stop, in seconds.
    fn stopping_s(&self) -> f64 {
        let velocity = self.craft.rocket.velocity();
        velocity.direction().map_or(0.0, |way| velocity.length() / self.handling.reach(way * -1.0))
    }
}
