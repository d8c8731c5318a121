//! Flying a course: a timetable along it, feedback that keeps to that, and the way down onto the deck.

mod authority;
mod settle;
mod timetable;
mod tracking;

use std::sync::Arc;

use super::command::EngineCommand;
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

/// A stop is over at this fraction of the landing's limits.
const STOPPED_FRACTION: f64 = 0.5;
/// A boat is taken to be where a course ends if it will be within this many times the ample room.
const NEAR_AMPLES: f64 = 1.0;
/// The least time over which the end of a course is bent to meet a boat, s.
const LEAST_MERGE_S: f64 = 5.0;
/// The lean that is allowed with no room at all, degrees.
const TIGHTEST_LEAN_DEG: f64 = 3.0;

/// How boldly a course is flown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::pilot) struct SpeedProfile {
    /// The fraction of each of the rocket's pushes that is planned with. The rest is for corrections.
    pub push: f64,
    /// It flies no faster than covers its room in this time, s.
    pub room_s: f64,
    /// The most that it leans, degrees.
    pub lean_deg: f64,
}

/// A course, with the room at each of its points, m.
#[derive(Clone, Debug)]
pub(super) struct Course(Arc<[(Point, f64)]>);

impl Course {
    /// To where the target will be on arrival at this pace.
    pub fn find(estimate: &StateEstimate, pace: SpeedProfile, budget: &Budget) -> Option<Self> {
        let (world, rocket, target) = (estimate.world(), &estimate.rocket, estimate.target);
        let space = FreeSpace::new(world, rocket, budget);
        let find = |ahead: f64| Self::to(&space, rocket, target, estimate.clock + ahead);
        let mut course = find(0.0);
        if let Some(first) = course.as_ref().filter(|_| target == DeckId::Boat) {
            let ahead = Timetable::new(first, estimate, &Authority::of(estimate), pace).duration();
            let sailed = world.deck_motion(target, estimate.clock + ahead).x
                - world.deck_motion(target, estimate.clock).x;
            if sailed.abs() > NEAR_AMPLES * space.ample {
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

/// A height that the centre of a rocket standing on a deck is never above, m.
fn standing_height(world: &World, deck: DeckId) -> f64 {
    world.deck_ceiling(deck) + world.config().rocket.height / 2.0
}

/// Guidance along a course.
#[derive(Clone, Debug)]
pub(super) struct Follower {
    pace: SpeedProfile,
    tracker: Tracker,
    /// `None` while it brakes, to find a course from where it stops.
    timetable: Option<Arc<Timetable>>,
    /// How far through the timetable it is, s. This runs slow while the rocket is behind.
    progress: f64,
    /// When it last planned, and when it may next look for a course.
    clock: f64,
    next_search: f64,
    /// Whether it has come over the deck, and is on its way down.
    pub is_over_deck: bool,
}

impl Follower {
    /// With no course, it stops first.
    pub fn new(
        estimate: &StateEstimate,
        course: Option<&Course>,
        pace: SpeedProfile,
        gains: GuidanceGains,
    ) -> Self {
        let timetable = course.map(|course| Timetable::new(course, estimate, &Authority::of(estimate), pace));
        Self {
            pace,
            tracker: Tracker::new(estimate, gains),
            timetable: timetable.map(Arc::new),
            progress: 0.0,
            clock: estimate.clock,
            next_search: estimate.clock,
            is_over_deck: false,
        }
    }

    /// The same, but if it stops first, it stays until this many seconds from now.
    pub fn waiting(self, wait: f64) -> Self {
        Self { next_search: self.clock + wait, ..self }
    }

    /// The room where it is meant to be, m.
    pub fn room(&self) -> Option<f64> {
        self.timetable.as_ref().map(|timetable| timetable.room(self.progress))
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
            LEAST_MERGE_S.max(3.0 * estimate.world().deck_range(estimate.target).speed / authority.side);
        let end = timetable.place(timetable.duration());
        // What a boat has sailed from the end of the course is added by degrees.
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
        // A lean swings a foot out, so it needs room.
        let lean = (self.pace.lean_deg)
            .min(TIGHTEST_LEAN_DEG + (room / estimate.config().rocket.width).to_degrees());
        let mut aim = Setpoint {
            across,
            up: AxisSetpoint::along(|ahead| place(ahead).y, 0.0, window),
            leans: [-lean, lean],
        };
        self.is_over_deck = timetable.is_on_last_stretch(self.progress) && settle::is_over_deck(estimate);
        if self.is_over_deck {
            aim = settle::descent(aim, estimate, &authority, self.pace, self.tracker.gains(), end.y);
        }
        let is_lost = astray > 1.0 && !self.is_over_deck && {
            let space = FreeSpace::new(estimate.world(), rocket, budget);
            distance(here, due) > space.ample && !space.is_clear(between(here, due, 0.5), 0.0)
        };
        if is_lost {
            self.timetable = None;
        }
        self.tracker.command(estimate, &authority, aim)
    }

    fn stop(&mut self, estimate: &StateEstimate, authority: &Authority, budget: &Budget) -> EngineCommand {
        let (rocket, limits) = (&estimate.rocket, &estimate.config().landing);
        let is_slow = rocket.vx.abs() <= STOPPED_FRACTION * limits.max_drift
            && rocket.vy.abs() <= STOPPED_FRACTION * limits.max_descent;
        if is_slow && estimate.clock >= self.next_search {
            let course = Course::find(estimate, self.pace, budget);
            self.timetable =
                course.map(|course| Arc::new(Timetable::new(&course, estimate, authority, self.pace)));
            self.progress = 0.0;
            // A search that fails is the dearest kind, and a boat needs time to sail somewhere else.
            self.next_search = estimate.clock + if self.timetable.is_some() { 1.0 } else { 10.0 };
        }
        self.tracker.command(estimate, authority, Setpoint::STILL)
    }
}
