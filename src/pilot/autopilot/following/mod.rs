//! Following a course: a timetable along it, feedback that keeps to the timetable, and the descent onto the deck.

mod authority;
mod settle;
mod timetable;
mod tracking;

use std::sync::Arc;

use super::actuator::EngineCommand;
use super::estimate::StateEstimate;
use super::gains::GuidanceGains;
use crate::budget::Budget;
use crate::flight::{DeckId, Rocket, World};
use crate::geometry::{Point, between, distance};
use crate::physics::smoothstep;
use crate::pilot::course::{self, FreeSpace};
use authority::Authority;
use timetable::Timetable;
use tracking::{AxisSetpoint, Setpoint, Tracker};

/// A braking rocket counts as stopped once its speeds are within this fraction of the landing limits.
const STOPPED_FRACTION: f64 = 0.5;
/// The course is searched for again if the boat will sail more than this many times the ample room before the arrival.
const BOAT_MOVE_TOLERANCE: f64 = 1.0;
/// The shortest time over which the end of a course is shifted to meet a moving boat, in seconds.
const MIN_MERGE_S: f64 = 5.0;
/// The lean that is allowed when there is no clearance at all, in degrees.
const TIGHTEST_LEAN_DEG: f64 = 3.0;

/// How boldly a course is flown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::pilot::autopilot) struct SpeedProfile {
    /// The fraction of the rocket's acceleration in each direction that is planned with. The rest is for corrections.
    pub push: f64,
    /// The speed is limited so that crossing the clearance to the nearest obstacle takes about this many seconds or
    /// more.
    pub room_s: f64,
    /// The greatest lean, in degrees.
    pub lean_deg: f64,
}

/// The points of a course, each with its clearance in metres.
#[derive(Clone, Debug)]
pub(super) struct Course(Arc<[(Point, f64)]>);

impl Course {
    /// Finds a course to where the target will be when a rocket with this speed profile arrives.
    pub fn find(estimate: &StateEstimate, profile: SpeedProfile, budget: &Budget) -> Option<Self> {
        let (world, rocket, target) = (estimate.world(), &estimate.rocket, estimate.target);
        let space = FreeSpace::new(world, rocket, budget);
        let find = |ahead: f64| Self::to(&space, rocket, target, estimate.clock + ahead);
        let mut course = find(0.0);
        if let Some(first) = course.as_ref().filter(|_| target == DeckId::Boat) {
            let ahead = Timetable::new(first, estimate, profile).duration();
            let sailed = world.deck_motion(target, estimate.clock + ahead).x
                - world.deck_motion(target, estimate.clock).x;
            if sailed.abs() > BOAT_MOVE_TOLERANCE * space.ample_room {
                course = find(ahead).or(course);
            }
        }
        course
    }

    fn to(space: &FreeSpace, rocket: &Rocket, target: DeckId, time: f64) -> Option<Self> {
        let mut points = course::find_in(space, rocket, target, time)?;
        settle::bend_down(&mut points, space, standing_height(space.world, target));
        points.dedup_by(|next, kept| distance(*next, *kept) < space.cell / 100.0);
        Some(Self(points.into_iter().map(|at| (at, space.room(at).max(space.cell))).collect()))
    }
}

/// An upper bound on the height of the rocket's centre while it stands on a deck, in metres.
fn standing_height(world: &World, deck: DeckId) -> f64 {
    world.deck_ceiling(deck) + world.config().rocket.height / 2.0
}

/// Guidance along a course.
#[derive(Clone, Debug)]
pub(super) struct Follower {
    profile: SpeedProfile,
    tracker: Tracker,
    /// The timetable to keep to. It is `None` while the rocket brakes to a stop, from where a new course is found.
    timetable: Option<Arc<Timetable>>,
    /// The position in the timetable, in seconds. It advances more slowly while the rocket is behind.
    progress: f64,
    /// The time of the last plan, in seconds since lift-off.
    clock: f64,
    /// The earliest time of the next search for a course, in seconds since lift-off.
    next_search: f64,
    /// Whether the rocket has arrived above the deck and is descending onto it.
    pub is_over_deck: bool,
}

impl Follower {
    /// Creates a follower. Without a course, it first brakes to a stop and then searches for one.
    pub fn new(
        estimate: &StateEstimate,
        course: Option<&Course>,
        profile: SpeedProfile,
        gains: GuidanceGains,
    ) -> Self {
        Self {
            profile,
            tracker: Tracker::new(estimate, gains),
            timetable: course.map(|course| Arc::new(Timetable::new(course, estimate, profile))),
            progress: 0.0,
            clock: estimate.clock,
            next_search: estimate.clock,
            is_over_deck: false,
        }
    }

    /// Makes a follower that has no course wait at least `wait` seconds before it searches for one.
    pub fn waiting(self, wait: f64) -> Self {
        Self { next_search: self.clock + wait, ..self }
    }

    pub fn plan(&mut self, estimate: &StateEstimate, budget: &Budget) -> EngineCommand {
        let elapsed = estimate.clock - std::mem::replace(&mut self.clock, estimate.clock);
        let authority = Authority::of(estimate);
        let Some(timetable) = &self.timetable else { return self.stop(estimate, &authority, budget) };
        let (rocket, window) = (&estimate.rocket, authority.window());
        let here = rocket.centre();

        let (due, room) = (timetable.place(self.progress + elapsed), timetable.room(self.progress));
        let left = timetable.duration() - self.progress;
        let merge =
            MIN_MERGE_S.max(3.0 * estimate.world().deck_range(estimate.target).speed / authority.side);
        let end = timetable.place(timetable.duration());
        // The boat may have sailed away from the end of the course, so blend that offset in gradually.
        let shift = |ahead: f64| match estimate.target {
            DeckId::Boat if left - ahead < merge => {
                let fraction = smoothstep(1.0 - (left - ahead) / merge);
                fraction * (estimate.boat_motion_in(ahead).x - end.x)
            }
            _ => 0.0,
        };
        let due = Point { x: due.x + shift(0.0), ..due };
        let astray = distance(here, due) / room;
        let before = timetable.place(self.progress - window);
        let is_behind = (here - due).dot(due - before) <= 0.0;
        let rate = if is_behind && left > 0.0 { (1.5 - 1.5 * astray).clamp(0.0, 1.0) } else { 1.0 };
        self.progress += rate * elapsed;

        let lead = self.tracker.lead(estimate);
        let place = |ahead: f64| timetable.place(self.progress + ahead);
        let across = AxisSetpoint::along(|ahead| place(ahead).x + shift(ahead), lead, window);
        // Leaning swings a foot outward, so lean less where there is little clearance.
        let lean = (self.profile.lean_deg)
            .min(TIGHTEST_LEAN_DEG + (room / estimate.config().rocket.width).to_degrees());
        let mut aim = Setpoint {
            across,
            up: AxisSetpoint::along(|ahead| place(ahead).y, 0.0, window),
            leans: [-lean, lean],
        };
        self.is_over_deck = timetable.is_on_last_stretch(self.progress) && settle::is_over_deck(estimate);
        if self.is_over_deck {
            aim = settle::descent(aim, estimate, &authority, self.profile, &self.tracker.gains, end.y);
        }
        let is_lost = astray > 1.0 && !self.is_over_deck && {
            let space = FreeSpace::new(estimate.world(), rocket, budget);
            distance(here, due) > space.ample_room && !space.is_clear(between(here, due, 0.5), 0.0)
        };
        if is_lost {
            self.timetable = None;
        }
        self.tracker.command(estimate, &authority, aim)
    }

    /// Brakes to a stop, and then searches for a course from there.
    fn stop(&mut self, estimate: &StateEstimate, authority: &Authority, budget: &Budget) -> EngineCommand {
        let (rocket, limits) = (&estimate.rocket, &estimate.config().landing);
        let is_slow = rocket.vx.abs() <= STOPPED_FRACTION * limits.max_drift
            && rocket.vy.abs() <= STOPPED_FRACTION * limits.max_descent;
        if is_slow && estimate.clock >= self.next_search {
            let course = Course::find(estimate, self.profile, budget);
            self.timetable = course.map(|course| Arc::new(Timetable::new(&course, estimate, self.profile)));
            self.progress = 0.0;
            // Wait longer after a failed search: those cost the most, and a boat needs time to sail somewhere
            // reachable.
            self.next_search = estimate.clock + if self.timetable.is_some() { 1.0 } else { 10.0 };
        }
        self.tracker.command(estimate, authority, Setpoint::STILL)
    }
}
