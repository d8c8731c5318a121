//! Advice for a flight that never reached the boat.

use super::history::History;
use super::wording::{amount, side};
use crate::flight::{Flight, seconds};

/// Slower than this along the deck is not going anywhere, m/s.
const STILL_M_S: f64 = 1.0;

pub(super) fn water(flown: &History) -> String {
    let approach = flown.end.approach();
    let (gap, beside, towards) = (gap(&flown.end), side(approach.offset), side(-approach.offset));
    if approach.foot_room >= 0.0 {
        return format!("A wave reached you {} m from the middle of the deck.", amount(approach.offset));
    }
    let missed = format!("You came down {gap} m {beside} of the boat");
    if flown.fuel.steering.seconds == 0.0 {
        return match flown.first_lit {
            Some(_) => format!("{missed} without steering: steer {towards} while you are high."),
            None => format!("{missed} without steering or braking: steer {towards}, then burn on the cue."),
        };
    }
    let leaving = approach.drift * approach.offset.signum();
    if let Some(crossing) = last_crossing(flown) {
        let speed = amount(crossing.approach().drift);
        format!(
            "You crossed the boat at {speed} m/s and overshot by {gap} m: steer against the drift sooner."
        )
    } else if leaving > STILL_M_S {
        format!("{missed}, moving away from it at {} m/s: steer {towards}.", amount(leaving))
    } else {
        format!("You fell {gap} m short of the boat: hold your height until you are over the deck.")
    }
}

pub(super) fn ground(flown: &History) -> String {
    let (end, approach) = (&flown.end, flown.end.approach());
    let (gap, beside, towards) = (gap(end), side(approach.offset), side(-approach.offset));
    let leaving = approach.drift * approach.offset.signum();
    let remedy = if leaving < -STILL_M_S {
        "stay high until you are past it".to_owned()
    } else {
        format!("only the deck will do, so steer {towards}")
    };
    format!("You hit the land {gap} m {beside} of the boat: {remedy}.")
}

pub(super) fn edge(flown: &History, last_tick: Option<u32>) -> String {
    let (end, rocket) = (&flown.end, flown.end.rocket());
    let outward = rocket.x - end.world().span().middle();
    let edge = side(outward);
    let left = if rocket.vx * outward.signum() > STILL_M_S {
        format!("You flew off the {edge} edge at {} m/s", amount(rocket.vx))
    } else {
        format!("You brushed the {edge} edge")
    };
    match last_tick {
        Some(tick) => {
            let sooner = amount(seconds(end.landing_tick() - tick));
            format!("{left}: turning back {sooner} s before it would have saved you.")
        }
        None => format!("{left}, {} m from the boat: steer {} from the start.", gap(end), side(-outward)),
    }
}

/// From the middle of the feet to the nearer end of the deck, m.
fn gap(flight: &Flight) -> String {
    let boat = flight.boat();
    amount(boat.deck().distance_to(boat.x + flight.approach().offset))
}

/// When the rocket last passed over the middle of the deck, if it had come from beyond the other end.
fn last_crossing(flown: &History) -> Option<&Flight> {
    let side = flown.end.approach().offset.signum();
    let is_across = |flight: &Flight| (flight.rocket().x - flight.boat().x) * side < 0.0;
    let last = flown.checkpoints.iter().rposition(is_across)?;
    let came_over = |flight: &Flight| is_across(flight) && flight.approach().foot_room < 0.0;
    flown.checkpoints[..=last].iter().any(came_over).then(|| &flown.checkpoints[last])
}
