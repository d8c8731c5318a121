//! A racing line through the rest of a flight, a simple way of steering along it, and a quick preview of where that
//! leads. The racer ranks its flights by the preview, and the model of a player flies by it.
//! `docs/developing/racer.md` explains them.

mod choices;
mod controller;
mod handling;
mod itinerary;
mod layout;
mod meeting;
mod path;
mod preview;
mod room;
mod smooth;
mod task;
mod terms;

use crate::flight::{DeckId, Flight};
use crate::geometry::Point;
pub(super) use choices::{Choices, Pickups};
pub(super) use handling::Handling;
use meeting::Meeting;
pub(super) use preview::{Outlook, Preview};
use task::{Task, TaskKind};
pub(super) use terms::{Intent, PACES, PilotTraits, RocketAndLoad, Tactic};

/// The times of a line are made this many times too long, so that any preview that gets further is the better one.
const PESSIMISM: f64 = 1.5;
/// The last part of a landing takes about this many seconds.
const TOUCHDOWN_S: f64 = 3.0;
/// A preview that ends short of a deck in view is charged this many seconds, and one that ends before it is in view
/// twice that.
const DECK_S: f64 = 15.0;

#[derive(Clone, Debug)]
pub(super) struct RacingLine {
    waypoints: Vec<Waypoint>,
    stages: Vec<Stage>,
    /// Whether a free path was found all the way.
    pub is_open: bool,
    /// How far ahead a preview looks, in seconds.
    horizon_s: f64,
    /// The waypoints just before each moving hazard or gust, where the craft can wait safely, in order.
    shelters: Vec<usize>,
}

/// One point of the line.
#[derive(Clone, Copy, Debug, Default)]
struct Waypoint {
    at: Point,
    /// The unit vector towards the next waypoint, and the distance to it in metres.
    way: Point,
    length: f64,
    /// How far along the line it is, in metres.
    distance: f64,
    /// The curvature in 1/m, as a vector that points to the inside of the bend.
    bend: Point,
    /// How far the craft can stray from here, in metres.
    room: f64,
    /// Whether this is no place to linger, because something that moves or blows comes here, or just beyond.
    is_hazardous: bool,
    /// The greatest speed from which all that lies ahead can be made, in m/s.
    speed: f64,
    /// The speed of the flight that `time_left` is for, in m/s.
    usual_speed: f64,
    /// Roughly how long it takes from here to the next landing, in seconds.
    time_left: f64,
}

/// The part of the line that leads to one task.
#[derive(Clone, Copy, Debug)]
struct Stage {
    task: Task,
    /// The indices of its first and its last waypoint.
    first: usize,
    last: usize,
    /// From this waypoint on the deck is in plain view, and the craft leaves the line to head straight for it.
    homing_from: usize,
    /// The deck that the stage begins on, if it does.
    lifts_off: Option<DeckId>,
    meeting: Option<Meeting>,
}

/// How far along its line a flight has got.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct LinePosition {
    stage: usize,
    waypoint: usize,
}

impl RacingLine {
    /// Moves a place on to where a flight now is.
    pub fn follow(&self, place: &mut LinePosition, flight: &Flight) {
        // A later task may be done by chance, which makes a detour before it pointless.
        while place.stage + 1 < self.stages.len()
            && self.stages[place.stage..]
                .iter()
                .find(|stage| stage.task.stop.is_some())
                .into_iter()
                .chain([&self.stages[place.stage]])
                .any(|stage| stage.task.is_done(flight))
        {
            self.next_stage(place);
        }
        self.slide(place, flight.rocket().centre());
    }

    fn next_stage(&self, place: &mut LinePosition) {
        place.stage += 1;
        place.waypoint = self.stages[place.stage].first;
    }

    /// Moves a place along its stage to the waypoint that the craft is abreast of.
    fn slide(&self, place: &mut LinePosition, at: Point) {
        let stage = &self.stages[place.stage];
        let is_past = |index: usize| {
            (at - self.waypoints[index].at).dot(self.waypoints[index].way + self.waypoints[index - 1].way)
                >= 0.0
        };
        while place.waypoint + 1 < stage.last && is_past(place.waypoint + 1) {
            place.waypoint += 1;
        }
        if place.waypoint > stage.first && place.waypoint < stage.homing_from && !is_past(place.waypoint) {
            place.waypoint -= 1;
        }
    }

    /// How far a craft at this place is from the nearest thing that it must mind, in metres.
    pub fn room_at(&self, place: LinePosition) -> f64 {
        self.waypoints[place.waypoint].room
    }

    /// The gate, load or deck that a craft at this place is heading for.
    pub fn target(&self, place: LinePosition) -> DeckId {
        self.stages[place.stage].task.target
    }

    /// Whether anything on the way must be timed.
    pub fn has_timing(&self) -> bool {
        self.waypoints.iter().any(|waypoint| waypoint.is_hazardous)
    }

    /// How many landings have been made on the way to a place.
    pub fn landings_before(&self, place: LinePosition) -> usize {
        self.stages[..place.stage].iter().filter(|stage| stage.task.action == TaskKind::Land).count()
    }

    /// Roughly how long a quick flight takes from a place to the next landing, in seconds.
    pub fn time_to_landing(&self, place: LinePosition) -> f64 {
        let decks = self.stages[place.stage..]
            .split_inclusive(|stage| stage.task.action == TaskKind::Land)
            .next()
            .unwrap_or_default();
        let charged = 2.0 * DECK_S * decks.iter().filter(|stage| stage.task.is_on_a_deck()).count() as f64;
        (self.waypoints[place.waypoint].time_left - charged) / PESSIMISM + TOUCHDOWN_S
    }

    /// A rough time for the flight from a place to the end, in seconds.
    pub fn time_left(&self, place: LinePosition) -> f64 {
        let later =
            self.stages[place.stage..].windows(2).filter(|pair| pair[0].task.action == TaskKind::Land);
        self.waypoints[place.waypoint].time_left
            + later.map(|pair| self.waypoints[pair[1].first].time_left).sum::<f64>()
    }
}
