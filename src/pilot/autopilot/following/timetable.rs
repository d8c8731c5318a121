//! When to be where along a course: as fast as the rocket can gather speed, corner and brake.

use super::authority::Authority;
use super::{Course, SpeedProfile, settle};
use crate::geometry::{Point, between, distance, point};
use crate::pilot::autopilot::estimate::StateEstimate;

/// The fraction of the planned push that a bend may take.
const CORNERING: f64 = 0.9;
/// No stretch is planned slower than this, m/s.
const CRAWL: f64 = 0.05;
/// The last stretch of a course is this many times as long as the rocket's width and height together.
const LAST_STRETCH_SIZES: f64 = 1.5;

#[derive(Clone, Copy, Debug)]
struct TimedPoint {
    at: Point,
    /// m.
    room: f64,
    /// The direction to the next mark, and the distance, m. The last mark has the direction of the one before.
    heading: Point,
    length: f64,
    /// The acceleration that the bend here takes at 1 m/s, m/s².
    bend: Point,
    /// m/s.
    speed: f64,
    /// From the start, s.
    time: f64,
}

#[derive(Debug)]
pub(super) struct Timetable {
    marks: Vec<TimedPoint>,
    /// The rocket's velocity at the start, m/s.
    entry: Point,
    /// When the last stretch begins, s.
    last_stretch: f64,
}

impl Timetable {
    pub fn new(course: &Course, estimate: &StateEstimate, authority: &Authority, pace: SpeedProfile) -> Self {
        let (rocket, spec) = (&estimate.rocket, &estimate.config().rocket);
        let mut marks = marks(course);
        let last = marks.len() - 1;
        for mark in &mut marks {
            let by_bend = (CORNERING * pace.push / authority.share_for(mark.bend).max(1e-12)).sqrt();
            let by_drag = 1.0 / (spec.drag * authority.share_for(mark.heading)).max(1e-9);
            let by_room = mark.room / (pace.room_s * (0.75 + 0.5 * authority.window()));
            mark.speed = by_bend.min(0.7 * by_drag).min(by_room).max(CRAWL);
        }
        marks[last].speed =
            marks[last].speed.min(settle::entry_speed(estimate, authority, pace, marks[last].at.y));

        // The square of the speed that can be gained over the stretch from a mark, or lost if `sign` is -1.
        let change = |mark: &TimedPoint, speed: f64, sign: f64, push: f64| {
            let turning = mark.bend * speed * speed;
            2.0 * mark.length * authority.along(mark.heading * sign, turning, push)
        };
        for index in (0..last).rev() {
            let next = marks[index + 1].speed;
            let most = (next * next + change(&marks[index], next, -1.0, pace.push)).sqrt();
            marks[index].speed = marks[index].speed.min(most);
        }
        marks[0].speed = rocket.velocity().dot(marks[0].heading).max(0.0);
        for index in 0..last {
            let (mark, speed) = (marks[index], marks[index].speed);
            let most = (speed * speed + change(&mark, speed, 1.0, pace.push)).sqrt();
            // A rocket that starts too fast brakes with all that it has.
            let least = (speed * speed - change(&mark, 0.0, -1.0, 1.0)).max(0.0).sqrt();
            let next = &mut marks[index + 1];
            next.speed = next.speed.min(most).max(least);
            next.time = mark.time + mark.length / speed.midpoint(next.speed).max(CRAWL / 2.0);
        }

        let near = LAST_STRETCH_SIZES * (spec.width + spec.height);
        let far = marks.iter().rfind(|mark| distance(mark.at, marks[last].at) > near);
        let last_stretch = far.map_or(0.0, |mark| mark.time);
        Self { entry: marks[0].heading * marks[0].speed, marks, last_stretch }
    }

    /// s.
    pub fn duration(&self) -> f64 {
        self.marks[self.marks.len() - 1].time
    }

    pub fn is_on_last_stretch(&self, time: f64) -> bool {
        time >= self.last_stretch
    }

    /// m.
    pub fn room(&self, time: f64) -> f64 {
        self.marks[self.index(time)].room
    }

    /// Before the start it coasts, and after the end it stays there.
    pub fn place(&self, time: f64) -> Point {
        let index = self.index(time);
        let mark = &self.marks[index];
        let Some(next) = self.marks.get(index + 1) else { return mark.at };
        if time < 0.0 {
            return mark.at + self.entry * time;
        }
        let fraction = (time - mark.time) / (next.time - mark.time);
        let gain = (next.speed - mark.speed) / (next.speed + mark.speed).max(CRAWL);
        between(mark.at, next.at, fraction * (1.0 - gain * (1.0 - fraction)))
    }

    fn index(&self, time: f64) -> usize {
        self.marks.partition_point(|mark| mark.time <= time).saturating_sub(1)
    }
}

/// The course's shape, with no speeds yet.
fn marks(Course(points): &Course) -> Vec<TimedPoint> {
    let mut marks: Vec<TimedPoint> = Vec::with_capacity(points.len());
    for (index, &(at, room)) in points.iter().enumerate() {
        let before = marks.last().copied();
        let (heading, length) = match points.get(index + 1) {
            Some(&(next, _)) => {
                let length = distance(at, next);
                ((next - at).map(|part| part / length), length)
            }
            None => (before.map_or(point(0.0, -1.0), |mark| mark.heading), 0.0),
        };
        marks.push(TimedPoint { at, room, heading, length, bend: Point::ZERO, speed: 0.0, time: 0.0 });
    }
    // A bend is measured over a few marks, since the rocket rounds off a kink.
    for index in 1..marks.len() {
        let near = &marks[index.saturating_sub(2)..marks.len().min(index + 2)];
        let (first, last) = (near[0], near[near.len() - 1]);
        let length: f64 = near.windows(2).map(|pair| pair[0].length.midpoint(pair[1].length)).sum();
        marks[index].bend = (last.heading - first.heading).map(|part| part / length);
    }
    marks
}
