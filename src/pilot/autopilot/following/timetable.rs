//! When to be at each point of a course, flying as fast as the rocket can accelerate, corner and brake.

use super::authority::Authority;
use super::{Course, SpeedProfile, settle};
use crate::geometry::{Point, between, distance, point};
use crate::pilot::autopilot::estimate::StateEstimate;

/// The fraction of the planned acceleration that cornering may use.
const CORNERING: f64 = 0.9;
/// The lowest speed limit on any part of a course, in m/s.
const MIN_SPEED: f64 = 0.05;
/// The radius of the last stretch around the course's end, in multiples of the rocket's width plus height.
const LAST_STRETCH_SIZES: f64 = 1.5;

#[derive(Clone, Copy, Debug)]
struct TimedPoint {
    at: Point,
    /// The clearance, in metres.
    room: f64,
    /// The unit vector towards the next point. The last point repeats the heading of the one before.
    heading: Point,
    /// The distance to the next point, in metres.
    length: f64,
    /// The curvature, as the acceleration in m/s² needed to take the bend here at 1 m/s.
    bend: Point,
    /// The planned speed, in m/s.
    speed: f64,
    /// The time since the start of the course, in seconds.
    time: f64,
}

#[derive(Debug)]
pub(super) struct Timetable {
    points: Vec<TimedPoint>,
    /// The rocket's velocity along the course at the start, in m/s.
    entry: Point,
    /// When the last stretch begins, in seconds since the start.
    last_stretch: f64,
}

impl Timetable {
    pub fn new(course: &Course, estimate: &StateEstimate, profile: SpeedProfile) -> Self {
        let (rocket, spec, authority) =
            (&estimate.rocket, &estimate.config().rocket, &Authority::of(estimate));
        let mut points = untimed_points(course);
        let last = points.len() - 1;
        for timed in &mut points {
            let by_bend =
                (CORNERING * profile.push / authority.fraction_needed(timed.bend).max(1e-12)).sqrt();
            let by_drag = 1.0 / (spec.drag * authority.fraction_needed(timed.heading)).max(1e-9);
            let by_room = timed.room / (profile.room_s * (0.75 + 0.5 * authority.window()));
            timed.speed = by_bend.min(0.7 * by_drag).min(by_room).max(MIN_SPEED);
        }
        points[last].speed =
            points[last].speed.min(settle::entry_speed(estimate, authority, profile, points[last].at.y));

        // How much the square of the speed can rise between a point and the next, or fall if `sign` is -1.
        let change = |timed: &TimedPoint, speed: f64, sign: f64, push: f64| {
            let turning = timed.bend * speed * speed;
            2.0 * timed.length * authority.along(timed.heading * sign, turning, push)
        };
        for index in (0..last).rev() {
            let next = points[index + 1].speed;
            let most = (next * next + change(&points[index], next, -1.0, profile.push)).sqrt();
            points[index].speed = points[index].speed.min(most);
        }
        points[0].speed = rocket.velocity().dot(points[0].heading).max(0.0);
        for index in 0..last {
            let (timed, speed) = (points[index], points[index].speed);
            let most = (speed * speed + change(&timed, speed, 1.0, profile.push)).sqrt();
            // A rocket that starts too fast brakes with its full authority.
            let least = (speed * speed - change(&timed, 0.0, -1.0, 1.0)).max(0.0).sqrt();
            let next = &mut points[index + 1];
            next.speed = next.speed.min(most).max(least);
            next.time = timed.time + timed.length / speed.midpoint(next.speed).max(MIN_SPEED / 2.0);
        }

        let near = LAST_STRETCH_SIZES * (spec.width + spec.height);
        let far = points.iter().rfind(|timed| distance(timed.at, points[last].at) > near);
        let last_stretch = far.map_or(0.0, |timed| timed.time);
        Self { entry: points[0].heading * points[0].speed, points, last_stretch }
    }

    /// The time that the whole course takes, in seconds.
    pub fn duration(&self) -> f64 {
        self.points[self.points.len() - 1].time
    }

    pub fn is_on_last_stretch(&self, time: f64) -> bool {
        time >= self.last_stretch
    }

    /// The clearance at the point that is due at `time`, in metres.
    pub fn room(&self, time: f64) -> f64 {
        self.points[self.index(time)].room
    }

    /// Where the rocket should be at `time`. Earlier times extend the entry velocity backwards, and times after the end
    /// give the last point.
    pub fn place(&self, time: f64) -> Point {
        let index = self.index(time);
        let timed = &self.points[index];
        let Some(next) = self.points.get(index + 1) else { return timed.at };
        if time < 0.0 {
            return timed.at + self.entry * time;
        }
        let fraction = (time - timed.time) / (next.time - timed.time);
        let gain = (next.speed - timed.speed) / (next.speed + timed.speed).max(MIN_SPEED);
        between(timed.at, next.at, fraction * (1.0 - gain * (1.0 - fraction)))
    }

    fn index(&self, time: f64) -> usize {
        self.points.partition_point(|timed| timed.time <= time).saturating_sub(1)
    }
}

/// The course's points with their headings and curvatures, but no speeds or times yet.
fn untimed_points(Course(course): &Course) -> Vec<TimedPoint> {
    let mut points: Vec<TimedPoint> = Vec::with_capacity(course.len());
    for (index, &(at, room)) in course.iter().enumerate() {
        let before = points.last().copied();
        let (heading, length) = match course.get(index + 1) {
            Some(&(next, _)) => {
                let length = distance(at, next);
                ((next - at).map(|part| part / length), length)
            }
            None => (before.map_or(point(0.0, -1.0), |timed| timed.heading), 0.0),
        };
        points.push(TimedPoint { at, room, heading, length, bend: Point::ZERO, speed: 0.0, time: 0.0 });
    }
    // Measure the curvature over several points, since the rocket rounds off a sharp kink.
    for index in 1..points.len() {
        let near = &points[index.saturating_sub(2)..points.len().min(index + 2)];
        let (first, last) = (near[0], near[near.len() - 1]);
        let length: f64 = near.windows(2).map(|pair| pair[0].length.midpoint(pair[1].length)).sum();
        points[index].bend = (last.heading - first.heading).map(|part| part / length);
    }
    points
}
