//! Advice for a flight that hit a wall, a roof or a rock. The way round an obstacle may bend, so the advice is only
//! about the place of the contact.

use std::f64::consts::TAU;

use super::finding::{Advice, Finding, SurfaceHit, Tip};
use super::history::History;
use super::remedy::{Flaw, Remedy, SteerFix, ThrustFix, can_hover};
use crate::coach::prediction::is_off_the_cue;
use crate::flight::{Flight, Layers, Material};
use crate::geometry::{BoundingBox, Point, ROUNDING_M, Span, point};

/// The slope of the obstacle is estimated from this many points on a circle round the contact.
const SAMPLES: u32 = 24;
/// The radius of that circle, in metres.
const SAMPLE_M: f64 = 4.0;
/// A face is a wall if it is steeper than 50°, and a roof if it overhangs by 30°. These are the sines of those angles.
const WALL_SINE: f64 = 0.77;
const ROOF_SINE: f64 = 0.5;
/// The remedy applies to this many seconds before the contact.
const RUN_UP_S: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Face {
    Floor,
    /// The wall is to the rocket's right if the value is 1, and to its left if the value is -1.
    Wall(f64),
    Roof,
}

/// Advice for a rocket that hit land or rock. `None` if it came down on open land, which counts as a plain miss.
pub(super) fn hit_land(flown: &History) -> Option<Advice> {
    let (end, rocket, size) = (&flown.end, flown.end.rocket(), &flown.end.config().rocket);
    let (contact, is_rock) = contact(end)?;
    let speed = rocket.velocity().length();
    let remedy = Remedy::of(Flaw::Struck(rocket.centre()), flown).in_last(RUN_UP_S, flown);
    Some(match face(end, contact) {
        Face::Roof => {
            let tip = if rocket.vy > rocket.vx.abs() { Tip::LetGoSooner } else { Tip::FlyLower };
            Finding::HitRoof { speed }
                .so(tip, remedy.thrust(ThrustFix::KeepBelow(rocket.y - size.height / 2.0)))
        }
        Face::Wall(towards) => {
            let finding = |speed| Finding::HitWall { speed, side: towards, is_rock };
            let deck = end.target_deck().deck();
            let is_in_the_way = (deck.middle() - contact.x) * towards > deck.length() / 2.0;
            let way = Span::around(rocket.x, 0.0).union(Span::around(deck.middle(), 0.0));
            let climb = end.obstacles().only(Layers::GROUND).top(way) - end.scene().outline().bottom();
            if is_in_the_way && end.config().rocks.is_empty() && can_hover(flown) {
                let higher = ThrustFix::KeepAbove(rocket.y + climb + size.height / 2.0);
                finding(None).so(Tip::CrossHigher { climb }, Remedy::of(remedy.flaw, flown).thrust(higher))
            } else {
                let clear = SteerFix::KeepClear { x: rocket.x - towards * size.width, side: -towards };
                finding(Some(speed)).so(Tip::KeepAway { side: -towards }, remedy.steer(clear))
            }
        }
        Face::Floor if is_straight_to_a_deck(end) => return None,
        Face::Floor => hit_floor(if is_rock { SurfaceHit::Rock } else { SurfaceHit::Ground }, flown),
    })
}

/// Whether the target is a deck with no rock in the way, so that advice may measure from it.
pub(super) fn is_straight_to_a_deck(flight: &Flight) -> bool {
    flight.config().rocks.is_empty() && !is_off_the_cue(flight)
}

/// Advice for a rocket that came down among rocks, where "steer for the deck" may point the wrong way.
pub(super) fn hit_floor(floor: SurfaceHit, flown: &History) -> Advice {
    let (end, rocket) = (&flown.end, flown.end.rocket());
    let finding = Finding::HitFloor { speed: rocket.velocity().length(), floor };
    if !can_hover(flown) {
        return finding.alone();
    }
    let remedy = Remedy::of(Flaw::Struck(rocket.centre()), flown).in_last(RUN_UP_S, flown);
    finding.so(Tip::StayHigher, remedy.thrust(ThrustFix::KeepAbove(rocket.y + end.config().rocket.height)))
}

/// The point that the rocket touched, and whether that point is on a rock.
fn contact(end: &Flight) -> Option<(Point, bool)> {
    let scene = end.scene();
    let foot = |column: usize| Point { x: column as f64 + 0.5, y: scene.outline().underside(column) };
    if let Some(touch) = scene.solid_touches().find(|touch| touch.material == Material::Ground) {
        let Point { x, y } = foot(touch.column);
        return Some((Point { x, y: end.world().roof_above(x, y).unwrap_or(y) }, true));
    }
    scene.touches().find(|touch| touch.material == Material::Ground).map(|touch| (foot(touch.column), false))
}

fn face(end: &Flight, contact: Point) -> Face {
    let land = end.obstacles().only(Layers::GROUND | Layers::ROCKS);
    let is_solid = |&(sin, cos): &(f64, f64)| {
        land.overlaps(BoundingBox::around(contact + point(cos, sin) * SAMPLE_M, point(ROUNDING_M, 0.0)))
    };
    let directions = (0..SAMPLES).map(|step| libm::sincos(TAU * f64::from(step) / f64::from(SAMPLES)));
    let (up, right) =
        directions.filter(is_solid).fold((0.0, 0.0), |(up, right), (sin, cos)| (up + sin, right + cos));
    // The samples show no slope on a thin rock, so use the direction from the rocket's centre to the contact.
    let is_thin = libm::hypot(up, right) < 3.0;
    let (up, right) =
        if is_thin { (contact.y - end.rocket().y, contact.x - end.rocket().x) } else { (up, right) };
    match libm::hypot(up, right) {
        length if up > ROOF_SINE * length => Face::Roof,
        length if right.abs() > WALL_SINE * length => Face::Wall(right.signum()),
        _ => Face::Floor,
    }
}
