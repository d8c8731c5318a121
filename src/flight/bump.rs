//! A bump: a touch that the hull pays for, and that the flight goes on from.
//!
//! The rules find a contact column by column, so a slope is a flight of steps to them. A bump takes its direction from
//! the drawn outline instead, and moves the rocket just far enough out that it will not catch on the next step.

use super::collision::{Scene, first_contact, is_simulation_over};
use super::world::Edge;
use super::{Material, Rocket};
use crate::geometry::{Point, Span, distance, point};

/// A bump costs at least this much hull, and the rocket comes away at least this fast, in m/s.
const MIN_SPEED: f64 = 1.0;
/// The fraction of the closing speed at which the rocket comes away.
const RESTITUTION: f64 = 0.3;
/// The fraction of its speed along the surface that the rocket keeps.
const SLIDE: f64 = 0.8;
/// How far a drawn outline can be from the rocket when the columns say that they touch, in metres.
const REACH_M: f64 = 1.2;
/// The distances that are tried, in order, to move the rocket clear, in metres.
const PUSHES_M: [f64; 8] = [0.001, 0.02, 0.1, 0.25, 0.5, 0.75, 1.05, 1.5];
/// The most edges, and the most corners, that are considered for one contact.
const MAX_FACES: usize = 12;
/// The longest time for which the way out of a bump is checked for steps, in seconds.
const LOOK_AHEAD_S: f64 = 0.5;
/// That check can miss a graze of this depth which the flight would then find, so it is added to the push, in metres.
const GRAZE_M: f64 = 0.03;

/// A knock that the rocket or its load took.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bump {
    /// Where the two things met.
    pub at: Point,
    /// The direction straight out of the surface.
    pub normal: Point,
    /// The hull that it takes, in m/s.
    pub cost: f64,
    /// The velocity along the surface afterwards, in m/s.
    pub slide: Point,
    pub is_the_load: bool,
}

/// A place on a surface that something has reached.
#[derive(Clone, Copy, Debug)]
pub(super) struct Face {
    pub at: Point,
    pub normal: Point,
    /// The surface's own velocity, in m/s.
    pub velocity: Point,
}

impl Face {
    /// The speed into the surface of something that has this velocity, in m/s.
    pub fn closing_speed(&self, velocity: Point) -> f64 {
        (self.velocity - velocity).dot(self.normal)
    }

    /// The bump of something that hits this face at `velocity`, and its velocity afterwards.
    pub fn rebound(&self, velocity: Point, is_the_load: bool) -> (Bump, Point) {
        let closing = self.closing_speed(velocity);
        let slide = (velocity - self.velocity + self.normal * closing) * SLIDE;
        let away = (RESTITUTION * closing).max(MIN_SPEED).max(-closing);
        let bump =
            Bump { at: self.at, normal: self.normal, cost: closing.max(MIN_SPEED), slide, is_the_load };
        (bump, self.velocity + slide + self.normal * away)
    }
}

/// What would come of a contact if the hull could pay for it.
pub(super) enum Rebound {
    /// The bump, and the rocket as it comes away.
    Away(Bump, Rocket),
    /// There is no free place to go.
    Crushed,
    /// Water ends a flight, whatever else the rocket touches.
    Wet,
}

/// Works out the rebound of a rocket that has just come to touch the ground, a rock or a deck.
pub(super) fn rebound(contact: &Scene, work: &mut u64) -> Rebound {
    let touches = || contact.touches().chain(contact.solid_touches());
    if touches().any(|touch| touch.material == Material::Water) {
        return Rebound::Wet;
    }
    let touched = touches().map(|touch| Span::around(touch.column as f64 + 0.5, 0.5)).reduce(Span::union);
    let faces = touched.map(|span| faces_near(contact, span, work)).unwrap_or_default();
    let rocket = contact.rocket;
    let moved =
        |by: Point| Scene { rocket: Rocket { x: rocket.x + by.x, y: rocket.y + by.y, ..rocket }, ..*contact };
    // The deck that the rocket stands on is ignored by the rules, so nothing may push the rocket down into it.
    let is_free = |by: Point| {
        (rocket.standing.is_none() || by.y > -0.3 * by.length()) && !is_simulation_over(&moved(by))
    };
    *work += (faces.len() * PUSHES_M.len()) as u64 * touched.map_or(0, |span| 4 * span.length() as u64);

    // The face that was hit is the nearest one along whose normal the shortest push frees the rocket.
    let freeing = |push: f64| {
        faces.iter().find(|face| is_free(face.normal * push)).map(|face| (face, face.normal, push))
    };
    let sideways = |push: f64| {
        let face = faces.first()?;
        let (normal, along) = (face.normal, face.normal.turned_right());
        let ways =
            [normal + along, normal - along, along, along * -1.0].into_iter().filter_map(Point::direction);
        ways.into_iter().find(|&way| is_free(way * push)).map(|way| (face, way, push))
    };
    let Some((face, way, least_push)) =
        PUSHES_M.into_iter().find_map(freeing).or_else(|| PUSHES_M.into_iter().find_map(sideways))
    else {
        return Rebound::Crushed;
    };
    if rocket.standing.is_some()
        && rocket.velocity().dot(face.normal) < -face.velocity.dot(face.normal).max(0.0)
    {
        // The rocket's own deck is carrying it into this face.
        return Rebound::Crushed;
    }

    let (bump, mut velocity) = face.rebound(rocket.velocity(), false);
    if rocket.standing.is_some() {
        velocity.y = velocity.y.max(rocket.vy + MIN_SPEED);
    }
    // Any spin is stopped, or it would swing a corner straight back into the surface.
    let away = |push: f64| Rocket {
        vx: velocity.x + 0.0,
        vy: velocity.y + 0.0,
        spin: 0.0,
        standing: None,
        leaving: rocket.resting_on(),
        ..moved(way * push).rocket
    };
    let step_length = 1.5 / face.normal.y.abs().max(0.05);
    let time = (step_length / bump.slide.length().max(1e-9)).min(LOOK_AHEAD_S);
    let mut clears_steps = |push: f64| {
        let (from, to) = (moved(way * push), moved(way * push + (velocity - face.velocity) * time));
        is_free(way * push) && first_contact(&from, &to, work).is_none()
    };
    // A step is a metre wide, so this push clears any step of this slope.
    let most_push = least_push + 1.1 * face.normal.x.abs() + 0.05;
    let pushes = PUSHES_M.into_iter().filter(|push| (least_push..most_push).contains(push));
    let push = pushes.chain([most_push]).find(|&push| clears_steps(push)).unwrap_or(least_push);
    let has_steps = face.normal.x * face.normal.y != 0.0;
    let spare = if has_steps && is_free(way * (push + GRAZE_M)) { GRAZE_M } else { 0.0 };
    Rebound::Away(bump, away(push + spare))
}

/// The drawn surfaces that the rocket could be touching over a span, nearest first. Each is an edge that a corner of
/// the rocket is against, or a corner of the world that is against a side of the rocket.
fn faces_near(contact: &Scene, span: Span, work: &mut u64) -> Vec<Face> {
    let outline = contact.outline();
    let mut edges = Vec::new();
    *work += contact.world.visit_edges(outline.bounds().over(span).grown(REACH_M), contact.time, |edge| {
        if edge.top_of.is_none() || edge.top_of != contact.rocket.resting_on() {
            edges.push(edge);
        }
    });
    let gap_to =
        |at: Point, ends: [Point; 2]| distance(at, ends[0] + (ends[1] - ends[0]) * at.fraction_along(ends));
    let against_edge = |edge: &Edge| {
        let normal = edge.normal()?;
        let lowest = outline.corners.iter().map(|corner| corner.dot(normal)).fold(f64::INFINITY, f64::min);
        let corners = outline.corners.into_iter().filter(|corner| corner.dot(normal) <= lowest + 1e-6);
        let (gap, at) =
            corners.map(|corner| (gap_to(corner, edge.ends), corner)).min_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((gap, Face { at, normal, velocity: edge.velocity_near(at) }))
    };
    let sides = (0..4).map(|index| [outline.corners[index], outline.corners[(index + 1) % 4]]);
    let against_sides = edges.iter().flat_map(|edge| {
        sides.clone().filter_map(|side| {
            let (at, normal) = (edge.ends[0], (side[0] - side[1]).turned_right().direction()?);
            Some((gap_to(at, side), Face { at, normal, velocity: edge.velocity_near(at) }))
        })
    });
    // A corner of the world can only be what was hit if both of its edges fall away from the rocket.
    let sticks_out = |(_, face): &(f64, Face)| {
        let mut joined = edges.iter().filter(|edge| edge.ends.contains(&face.at)).flat_map(|edge| edge.ends);
        joined.all(|end| (end - face.at).dot(face.normal) <= 1e-9)
    };
    let corners = nearest(against_sides.collect(), 8 * MAX_FACES).into_iter().filter(sticks_out);
    let mut faces: Vec<_> =
        nearest(edges.iter().filter_map(against_edge).chain(corners).collect(), MAX_FACES);
    if faces.is_empty() {
        // Ground that is drawn thinner than its column leaves no outline within reach, so the column's top is used.
        let at = point(span.middle(), outline.bottom());
        faces.push((0.0, Face { at, normal: point(0.0, 1.0), velocity: Point::ZERO }));
    }
    faces.into_iter().map(|(_, face)| face).collect()
}

/// The nearest faces that are within reach, given each one's gap.
fn nearest(mut faces: Vec<(f64, Face)>, most: usize) -> Vec<(f64, Face)> {
    faces.retain(|&(gap, _)| gap <= REACH_M);
    faces.sort_by(|a, b| a.0.total_cmp(&b.0));
    faces.truncate(most);
    faces
}
