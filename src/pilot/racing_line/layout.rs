//! Lays a racing line along the legs of an itinerary: its marks, their speeds and times, and its shelters.

use super::choices::Choices;
use super::itinerary::{self, Leg, is_in_plain_view};
use super::meeting::Meeting;
use super::room::uneven_fraction;
use super::smooth::{self, Bead};
use super::task::Action;
use super::{DECK_S, Mark, PESSIMISM, RacingLine, Stage};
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
/// A dash begins this many marks before the danger, and so does the shelter from which it is made.
const RUN_UP_MARKS: usize = 3;
/// The number of moments at which things that move are looked at, to see where they come.
const EXPOSURE_SAMPLES: u32 = 16;
/// The [work](crate::flight::work) of checking whether a deck is in plain view from one mark.
const VIEW_WORK: u64 = 100;

impl RacingLine {
    /// Plans a line from where a flight now is. The flight must not be over.
    pub fn plan(flight: &Flight, choices: Choices, budget: &Budget) -> Self {
        let legs = itinerary::plan(flight, choices, budget);
        let mut line = Self {
            marks: Vec::new(),
            stages: Vec::new(),
            horizon_s: 0.0,
            shelters: Vec::new(),
            is_open: legs.iter().all(|leg| leg.is_open),
        };
        for legs in legs.split_inclusive(|leg| leg.task.is_on_a_deck()) {
            line.add(flight, legs, budget);
        }
        line.horizon_s /= line.marks.len() as f64;
        for index in 1..line.marks.len() {
            line.marks[index].distance = line.marks[index - 1].distance + line.marks[index - 1].length;
        }
        let mut time_left = 0.0;
        for stage in line.stages.iter().rev() {
            time_left = if stage.task.action == Action::Land { 0.0 } else { time_left };
            time_left += if stage.task.is_on_a_deck() { 2.0 * DECK_S } else { 0.0 };
            line.marks[stage.last].time_left = time_left;
            for mark in line.marks[stage.first..stage.last].iter_mut().rev() {
                time_left += PESSIMISM * mark.time_left;
                mark.time_left = time_left;
            }
        }
        line
    }

    /// Adds the legs from one place where the craft is at rest to the next. Each mark's `time_left` is left as the
    /// time to the next mark.
    fn add(&mut self, flight: &Flight, legs: &[Leg], budget: &Budget) {
        let (world, offset) = (flight.world(), self.marks.len());
        let mut beads = vec![Bead { at: legs[0].path.points[0], leg: &legs[0], tether: None }];
        for leg in legs {
            self.add_stage(flight, leg, &mut beads);
        }
        smooth::relax(&mut beads, budget);

        let mut marks: Vec<_> = (0..beads.len()).map(|index| Mark::among(&beads, index)).collect();
        limit_speeds(&mut marks, &beads, flight.config());
        let mut speed = if offset == 0 { flight.rocket().velocity().dot(marks[0].way).max(0.0) } else { 0.0 };
        for (mark, Bead { leg, .. }) in marks.iter_mut().zip(&beads) {
            let gained = (speed * speed + leg.handling.reach(mark.way) * mark.length).sqrt();
            let next = gained.min(TIMED_PACE * mark.speed).max(0.05);
            (mark.usual_speed, mark.time_left, speed) = (speed, mark.length / speed.midpoint(next), next);
            self.horizon_s += HORIZON_FACTOR * speed / leg.handling.reach(mark.way * -1.0);
        }

        if let Some(stage) = self.stages.last_mut() {
            let in_view = marks_in_view(world, &marks[stage.first - offset..], &legs[legs.len() - 1], budget);
            stage.homing_from = (stage.last + 1 - in_view).min(stage.last - 1);
        }
        let exposed: Vec<_> = beads.iter().map(|bead| is_exposed(world, bead, budget)).collect();
        for index in (1..beads.len()).filter(|&index| exposed[index] && !exposed[index - 1]) {
            let sheltered = exposed[..index].iter().rev().take_while(|&&is_exposed| !is_exposed).count();
            self.shelters.push(offset + index - sheltered.div_ceil(2).min(RUN_UP_MARKS));
        }
        for (index, mark) in marks.iter_mut().enumerate() {
            mark.is_dash = exposed[index..].iter().take(RUN_UP_MARKS + 1).any(|&is_exposed| is_exposed);
        }
        self.marks.extend(marks);
    }

    /// Adds the stage for a leg, and threads its beads on after those that are not yet marks.
    fn add_stage<'a>(&mut self, flight: &Flight, leg: &'a Leg, beads: &mut Vec<Bead<'a>>) {
        let first = beads.len() - 1;
        beads.extend(smooth::resample(leg).into_iter().map(|at| Bead { at, leg, tether: None }));
        let (last, end) = (beads.len() - 1, beads[beads.len() - 1].at);
        let slack = match leg.task.action {
            Action::Pass { gate } => GATE_SLACK * flight.config().gates[gate].radius,
            _ => 0.0,
        };
        beads[last].tether = Some((end, slack));
        let lifts_off = match self.stages.last() {
            Some(Stage { task, .. }) => (task.action == Action::Land).then_some(task.target),
            None => flight.rocket().resting_on(),
        };
        self.stages.push(Stage {
            task: leg.task,
            first: self.marks.len() + first,
            last: self.marks.len() + last,
            homing_from: usize::MAX,
            lifts_off,
            meeting: Meeting::with(flight.world(), leg.task.target, end, &leg.handling),
        });
    }
}

/// Works back from the end, and gives each mark the speed from which the bends and the stop ahead can be made.
fn limit_speeds(marks: &mut [Mark], beads: &[Bead], config: &Constants) {
    let (mut speed, mut funnel) = (0.5 * config.landing.max_descent, f64::INFINITY);
    for (mark, Bead { leg, tether, .. }) in marks.iter_mut().zip(beads).rev() {
        let handling = &leg.handling;
        let braking = if leg.hang > 0.0 { LADEN_BRAKING } else { 1.0 } * handling.reach(mark.way * -1.0);
        let braked = (speed * speed + 2.0 * braking * mark.length).sqrt();
        let cornering =
            mark.bend.direction().map(|inward| (handling.reach(inward) / mark.bend.length()).sqrt());
        let against_drag = handling.reach(mark.way) / config.rocket.drag + config.wind.speed.abs();
        speed = braked.min(cornering.unwrap_or(f64::INFINITY)).min(against_drag);
        funnel += FUNNEL * mark.length;
        match (tether, leg.task.action) {
            (Some((_, slack)), Action::Pass { .. }) => funnel = *slack,
            (Some(_), Action::Hook { .. }) => {
                (speed, funnel) = (speed.min(2.0 * config.landing.max_descent), 0.0)
            }
            _ => {}
        }
        (mark.speed, mark.room) = (speed, mark.room.min(funnel));
    }
}

/// From how many of the last marks of a leg the craft can safely head straight for its end.
fn marks_in_view(world: &World, marks: &[Mark], leg: &Leg, budget: &Budget) -> usize {
    let (Some(room), end) = (&leg.room, marks[marks.len() - 1].at) else { return marks.len() };
    let is_safe = |at: Point| room.clearance(at) > 0.0 && room.hazard(at) <= room.hazard(end) + 0.5;
    let is_in_view = |mark: &&Mark| {
        budget.spend(VIEW_WORK);
        is_in_plain_view(world, mark.at, end)
            && (1..8).all(|step| is_safe(between(mark.at, end, f64::from(step) / 8.0)))
    };
    marks.iter().rev().take_while(is_in_view).count()
}

/// Whether something that moves, or that blows now and then, can reach a craft at this bead.
fn is_exposed(world: &World, bead: &Bead, budget: &Budget) -> bool {
    let (spec, movers) = (&world.config().rocket, world.all_movers());
    let body = BoundingBox::around(bead.at, point(spec.width, spec.height) * 0.5);
    let body = BoundingBox { bottom: body.bottom - bead.leg.hang, ..body };
    let is_a_door_here =
        |mover: &Mover| matches!(mover.motion, Motion::Once { .. }) && mover.range.meets(body);
    let is_met = |sample: u32| {
        budget.spend(2 * movers.len() as u64);
        // Any minute would do. The moments are uneven, so that they cannot keep step with a motion.
        let time = 100.0 + 60.0 * uneven_fraction(sample);
        world.moving_rock_meets(body.grown(0.6 * bead.leg.handling.size), time)
    };
    world.config().currents.iter().any(|current| current.period > 0.0 && current.fraction_at(bead.at) > 0.0)
        || movers.iter().any(is_a_door_here)
        || (!movers.is_empty() && (0..EXPOSURE_SAMPLES).any(is_met))
}

impl Mark {
    /// The shape of the line at one bead.
    fn among(beads: &[Bead], index: usize) -> Self {
        let Bead { at, leg, .. } = beads[index];
        let step = |index: usize| beads[index + 1].at - beads[index].at;
        let (before, after) = (step(index.saturating_sub(1)), step(index.min(beads.len() - 2)));
        let [way_in, way] = [before, after].map(|step| step.direction().unwrap_or(point(0.0, -1.0)));
        Self {
            at,
            way,
            length: if index + 1 < beads.len() { after.length() } else { 0.0 },
            bend: (way - way_in) * (1.0 / before.length().midpoint(after.length()).max(1e-6)),
            room: leg.room.as_ref().map_or(f64::INFINITY, |room| room.clearance(at).max(0.0)),
            ..Self::default()
        }
    }
}
