//! Advice for a flight that hit a wall, a roof or a rock. The way round may bend, so it is only for that place.

use std::f64::consts::TAU;

use super::history::History;
use super::places::{level, place};
use super::remedy::{Advice, Flaw, Remedy, SteerFix, ThrustFix, can_hover};
use super::wording::{PilotWords, amount, as_shown, side};
use crate::flight::{Flight, Material};
use crate::geometry::{Point, Span};

/// The slope of what was hit is taken from this many places, this far round the contact, m.
const SAMPLES: u32 = 24;
const SAMPLE_M: f64 = 4.0;
/// A face is a wall if it is steeper than 50°, and a roof if it overhangs by 30°: these are their sines.
const WALL_SINE: f64 = 0.77;
const ROOF_SINE: f64 = 0.5;
/// How long before the contact the remedy is for, s.
const RUN_UP_S: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Face {
    Floor,
    /// To the right if this is 1, and to the left if it is -1.
    Wall(f64),
    Roof,
}

/// None where it came down on open land, which is only a miss.
pub(super) fn struck(who: PilotWords, flown: &History) -> Option<Advice> {
    let PilotWords { subject, .. } = who;
    let (end, rocket, size) = (&flown.end, flown.end.rocket(), &flown.end.config().rocket);
    let (contact, is_rock) = contact(end)?;
    let speed = as_shown(libm::hypot(rocket.vx, rocket.vy));
    let remedy = Remedy::of(Flaw::Struck(Point { x: rocket.x, y: rocket.y }), flown).in_last(RUN_UP_S, flown);
    Some(match face(end, contact) {
        Face::Roof => {
            let fix =
                if rocket.vy > rocket.vx.abs() { "let go of the thrust sooner" } else { "fly lower there" };
            Advice::fact(format!("{subject} hit the roof at {speed} m/s, {}", level(end)))
                .so(fix, remedy.burn(ThrustFix::KeepBelow(rocket.y - size.height / 2.0)))
        }
        Face::Wall(towards) => {
            let what = if is_rock { "a rock" } else { "the wall" };
            let fact = Advice::fact(format!(
                "{subject} clipped {what} on the {} at {speed} m/s, {}",
                side(towards),
                level(end)
            ));
            let deck = end.target_deck().deck();
            let is_in_the_way = (deck.middle() - contact.x) * towards > deck.length() / 2.0;
            let way = Span::around(rocket.x, 0.0).union(Span::around(deck.middle(), 0.0));
            let climb = end.world().terrain.top(way) - end.scene().outline().bottom();
            if is_in_the_way && end.config().rocks.is_empty() && can_hover(flown) {
                let higher = ThrustFix::KeepAbove(rocket.y + climb + size.height / 2.0);
                let from = Remedy::of(remedy.flaw, flown).burn(higher);
                fact.so(format!("cross more than {} m higher", amount(climb.ceil())), from)
            } else {
                let clear = SteerFix::KeepClear { x: rocket.x - towards * size.width, side: -towards };
                fact.so(format!("keep further {}", side(-towards)), remedy.aim(clear))
            }
        }
        Face::Floor if end.config().rocks.is_empty() => return None,
        Face::Floor => {
            sank(format!("{subject} hit {}", if is_rock { "a rock" } else { "the ground" }), flown)
        }
    })
}

/// For a rocket that came down among rocks, where "steer for the deck" may be the wrong way.
pub(super) fn sank(what_happened: String, flown: &History) -> Advice {
    let (end, rocket) = (&flown.end, flown.end.rocket());
    let fact = Advice::fact(format!(
        "{what_happened} at {} m/s, {}",
        as_shown(libm::hypot(rocket.vx, rocket.vy)),
        place(end)
    ));
    if !can_hover(flown) {
        return fact;
    }
    let remedy = Remedy::of(Flaw::Struck(Point { x: rocket.x, y: rocket.y }), flown).in_last(RUN_UP_S, flown);
    fact.so("stay higher", remedy.burn(ThrustFix::KeepAbove(rocket.y + end.config().rocket.height)))
}

/// Where it touched, and whether that is a rock.
fn contact(end: &Flight) -> Option<(Point, bool)> {
    let scene = end.scene();
    let foot = |column: usize| Point { x: column as f64 + 0.5, y: scene.outline().underside(column) };
    if let Some(touch) = scene.solid_touches().find(|touch| touch.material == Material::Ground) {
        let Point { x, y } = foot(touch.column);
        return Some((
            Point { x, y: end.world().solids.rocks.as_ref()?.underside_above(x, y).unwrap_or(y) },
            true,
        ));
    }
    scene.touches().find(|touch| touch.material == Material::Ground).map(|touch| (foot(touch.column), false))
}

fn face(end: &Flight, contact: Point) -> Face {
    let world = end.world();
    let is_solid = |&(sin, cos): &(f64, f64)| {
        let (at, y) = (Span::around(contact.x + SAMPLE_M * cos, 0.0), contact.y + SAMPLE_M * sin);
        let ground = world.ground()[(at.left as usize).min(world.ground().len() - 1)];
        y < ground || world.solids.rocks.as_ref().is_some_and(|rocks| rocks.meets(at, y, y))
    };
    let directions = (0..SAMPLES).map(|step| libm::sincos(TAU * f64::from(step) / f64::from(SAMPLES)));
    let (up, right) =
        directions.filter(is_solid).fold((0.0, 0.0), |(up, right), (sin, cos)| (up + sin, right + cos));
    // A thin rock shows no slope, so it is named by the part of the rocket that met it.
    let is_thin = libm::hypot(up, right) < 3.0;
    let (up, right) =
        if is_thin { (contact.y - end.rocket().y, contact.x - end.rocket().x) } else { (up, right) };
    match libm::hypot(up, right) {
        length if up > ROOF_SINE * length => Face::Roof,
        length if right.abs() > WALL_SINE * length => Face::Wall(right.signum()),
        _ => Face::Floor,
    }
}
