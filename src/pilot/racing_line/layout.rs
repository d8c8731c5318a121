//! Lays a racing line along the legs of an itinerary: its waypoints, their speeds and times, and its shelters.

use super::choices::Choices;
use super::itinerary::{self, LegPath, is_in_plain_view};
use super::meeting::Meeting;
use super::room::uneven_fraction;
use super::smooth::{self, PathNode};
use super::task::TaskKind;
use super::{DECK_S, PESSIMISM, RacingLine, Stage, Waypoint};
use crate::budget::Budget;
use crate::config::{Constants, Motion};
use crate::flight::{Flight, Mover, World};
use crate::geometry::{BoundingBox, Point, between, point};

/// The times of a line are those of a flight at this fraction of its speeds.
const TIMED_PACE: f64 = 0.75;
/// A line may pass a gate this fraction of its radius from the centre.
const GATE_SLACK: f64 = 0.45;
/// The room to stray grows by this many metres for each metre before a gate or a load.
const FUNNEL: f64 = 0.3;
/// A craft with a load plans to use this fraction of its braking, because more would swing the load.
const LADEN_BRAKING: f64 = 0.6;
/// A preview looks this many times as far ahead as the line's mean time to stop.
const HORIZON_FACTOR: f64 = 1.3;
/// A hazardous stretch begins this many waypoints before the danger. The craft waits for its moment there.
const RUN_UP_MARKS: usize = 3;
/// The number of moments at which things that move are looked at, to see where they come.
const EXPOSURE_SAMPLES: u32 = 16;
/// The [work](crate::flight::work) of checking whether a deck is in plain view from one waypoint.
const VIEW_WORK: u64 = 100;

impl RacingLine {
    /// Plans a line from where a flight now is. The flight must not be over.
    pub fn plan(flight: &Flight, choices: Choices, budget: &Budget) -> Self {
        let legs = itinerary::plan(flight, choices, budget);
        let mut line = Self {
            waypoints: Vec::new(),
            stages: Vec::new(),
            horizon_s: 0.0,
            shelters: Vec::new(),
            is_open: legs.iter().all(|leg| leg.is_open),
        };
        for legs in legs.split_inclusive(|leg| leg.task.is_on_a_deck()) {
            line.add(flight, legs, budget);
        }
        line.horizon_s /= line.waypoints.len() as f64;
        for index in 1..line.waypoints.len() {
            line.waypoints[index].distance =
                line.waypoints[index - 1].distance + line.waypoints[index - 1].length;
        }
        let mut time_left = 0.0;
        for stage in line.stages.iter().rev() {
            time_left = if stage.task.action == TaskKind::Land { 0.0 } else { time_left };
            time_left += if stage.task.is_on_a_deck() { 2.0 * DECK_S } else { 0.0 };
            line.waypoints[stage.last].time_left = time_left;
            for waypoint in line.waypoints[stage.first..stage.last].iter_mut().rev() {
                time_left += PESSIMISM * waypoint.time_left;
                waypoint.time_left = time_left;
            }
        }
        line
    }

    /// Adds the legs from one place where the craft is at rest to the next. Each waypoint's `time_left` is left as the
    /// time to the next waypoint.
    fn add(&mut self, flight: &Flight, legs: &[LegPath], budget: &Budget) {
        let (world, offset) = (flight.world(), self.waypoints.len());
        let mut nodes = vec![PathNode { at: legs[0].path.points[0], leg: &legs[0], tether: None }];
        for leg in legs {
            self.add_stage(flight, leg, &mut nodes);
        }
        smooth::relax(&mut nodes, budget);

        let mut waypoints: Vec<_> = (0..nodes.len()).map(|index| Waypoint::among(&nodes, index)).collect();
        limit_speeds(&mut waypoints, &nodes, flight.config());
        let mut speed =
            if offset == 0 { flight.rocket().velocity().dot(waypoints[0].way).max(0.0) } else { 0.0 };
        for (waypoint, PathNode { leg, .. }) in waypoints.iter_mut().zip(&nodes) {
            let gained = (speed * speed + leg.handling.reach(waypoint.way) * waypoint.length).sqrt();
            let next = gained.min(TIMED_PACE * waypoint.speed).max(0.05);
            (waypoint.usual_speed, waypoint.time_left, speed) =
                (speed, waypoint.length / speed.midpoint(next), next);
            self.horizon_s += HORIZON_FACTOR * speed / leg.handling.reach(waypoint.way * -1.0);
        }

        if let Some(stage) = self.stages.last_mut() {
            let in_view =
                marks_in_view(world, &waypoints[stage.first - offset..], &legs[legs.len() - 1], budget);
            stage.homing_from = (stage.last + 1 - in_view).min(stage.last - 1);
        }
        let exposed: Vec<_> = nodes.iter().map(|node| is_exposed(world, node, budget)).collect();
        for index in (1..nodes.len()).filter(|&index| exposed[index] && !exposed[index - 1]) {
            let sheltered = exposed[..index].iter().rev().take_while(|&&is_exposed| !is_exposed).count();
            self.shelters.push(offset + index - sheltered.div_ceil(2).min(RUN_UP_MARKS));
        }
        for (index, waypoint) in waypoints.iter_mut().enumerate() {
            waypoint.is_hazardous =
                exposed[index..].iter().take(RUN_UP_MARKS + 1).any(|&is_exposed| is_exposed);
        }
        self.waypoints.extend(waypoints);
    }

    /// Adds the stage for a leg, and threads its nodes on after those that are not yet waypoints.
    fn add_stage<'a>(&mut self, flight: &Flight, leg: &'a LegPath, nodes: &mut Vec<PathNode<'a>>) {
        let first = nodes.len() - 1;
        nodes.extend(smooth::resample(leg).into_iter().map(|at| PathNode { at, leg, tether: None }));
        let (last, end) = (nodes.len() - 1, nodes[nodes.len() - 1].at);
        let slack = match leg.task.action {
            TaskKind::Pass { gate } => GATE_SLACK * flight.config().gates[gate].radius,
            _ => 0.0,
        };
        nodes[last].tether = Some((end, slack));
        let lifts_off = match self.stages.last() {
            Some(Stage { task, .. }) => (task.action == TaskKind::Land).then_some(task.target),
            None => flight.rocket().resting_on(),
        };
        self.stages.push(Stage {
            task: leg.task,
            first: self.waypoints.len() + first,
            last: self.waypoints.len() + last,
            homing_from: usize::MAX,
            lifts_off,
            meeting: Meeting::with(flight.world(), leg.task.target, end, &leg.handling),
        });
    }
}

/// Works back from the end, and gives each waypoint the speed from which the bends and the stop ahead can be made.
fn limit_speeds(waypoints: &mut [Waypoint], nodes: &[PathNode], config: &Constants) {
    let (mut speed, mut funnel) = (0.5 * config.landing.max_descent, f64::INFINITY);
    for (waypoint, PathNode { leg, tether, .. }) in waypoints.iter_mut().zip(nodes).rev() {
        let handling = &leg.handling;
        let braking = if leg.hang > 0.0 { LADEN_BRAKING } else { 1.0 } * handling.reach(waypoint.way * -1.0);
        let braked = (speed * speed + 2.0 * braking * waypoint.length).sqrt();
        let cornering =
            waypoint.bend.direction().map(|inward| (handling.reach(inward) / waypoint.bend.length()).sqrt());
        let against_drag = handling.reach(waypoint.way) / config.rocket.drag + config.wind.speed.abs();
        speed = braked.min(cornering.unwrap_or(f64::INFINITY)).min(against_drag);
        funnel += FUNNEL * waypoint.length;
        match (tether, leg.task.action) {
            (Some((_, slack)), TaskKind::Pass { .. }) => funnel = *slack,
            (Some(_), TaskKind::Hook { .. }) => {
                (speed, funnel) = (speed.min(2.0 * config.landing.max_descent), 0.0)
            }
            _ => {}
        }
        (waypoint.speed, waypoint.room) = (speed, waypoint.room.min(funnel));
    }
}

/// From how many of the last waypoints of a leg the craft can safely head straight for its end.
fn marks_in_view(world: &World, waypoints: &[Waypoint], leg: &LegPath, budget: &Budget) -> usize {
    let (Some(room), end) = (&leg.room, waypoints[waypoints.len() - 1].at) else { return waypoints.len() };
    let is_safe = |at: Point| room.clearance(at) > 0.0 && room.hazard(at) <= room.hazard(end) + 0.5;
    let is_in_view = |waypoint: &&Waypoint| {
        budget.spend(VIEW_WORK);
        is_in_plain_view(world, waypoint.at, end)
            && (1..8).all(|step| is_safe(between(waypoint.at, end, f64::from(step) / 8.0)))
    };
    waypoints.iter().rev().take_while(is_in_view).count()
}

/// Whether something that moves, or that blows now and then, can reach a craft at this node.
fn is_exposed(world: &World, node: &PathNode, budget: &Budget) -> bool {
    let (spec, movers) = (&world.config().rocket, world.all_movers());
    let body = BoundingBox::around(node.at, point(spec.width, spec.height) * 0.5);
    let body = BoundingBox { bottom: body.bottom - node.leg.hang, ..body };
    let is_a_door_here =
        |mover: &Mover| matches!(mover.motion, Motion::Once { .. }) && mover.range.meets(body);
    let is_met = |sample: u32| {
        budget.spend(2 * movers.len() as u64);
        // Any minute would do. The moments are uneven, so that they cannot keep step with a motion.
        let time = 100.0 + 60.0 * uneven_fraction(sample);
        world.moving_rock_meets(body.grown(0.6 * node.leg.handling.size), time)
    };
    world.config().currents.iter().any(|current| current.period > 0.0 && current.fraction_at(node.at) > 0.0)
        || movers.iter().any(is_a_door_here)
        || (!movers.is_empty() && (0..EXPOSURE_SAMPLES).any(is_met))
}

impl Waypoint {
    /// The shape of the line at one node.
    fn among(nodes: &[PathNode], index: usize) -> Self {
        let PathNode { at, leg, .. } = nodes[index];
        let step = |index: usize| nodes[index + 1].at - nodes[index].at;
        let (before, after) = (step(index.saturating_sub(1)), step(index.min(nodes.len() - 2)));
        let [way_in, way] = [before, after].map(|step| step.direction().unwrap_or(point(0.0, -1.0)));
        Self {
            at,
            way,
            length: if index + 1 < nodes.len() { after.length() } else { 0.0 },
            bend: (way - way_in) * (1.0 / before.length().midpoint(after.length()).max(1e-6)),
            room: leg.room.as_ref().map_or(f64::INFINITY, |room| room.clearance(at).max(0.0)),
            ..Self::default()
        }
    }
}
