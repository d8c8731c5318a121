//! Advice for a flight that never reached the boat.

use super::history::History;
use super::places::deck_name;
use super::wording::{Who, amount, as_shown, side};
use crate::config::Steering;
use crate::flight::{Boat, DeckId, Flight, seconds};

/// Slower than this along the deck is not going anywhere, m/s.
const STILL_M_S: f64 = 1.0;

pub(super) fn water(who: Who, flown: &History) -> String {
    let Who { subject, object, .. } = who;
    let approach = flown.end.approach();
    let (gap, beside, towards) = (gap(&flown.end), side(approach.offset), side(-approach.offset));
    if approach.foot_room >= 0.0 {
        return format!("A wave reached {object} {gap} m from the middle of the deck.");
    }
    let missed = format!("{subject} came down {gap} m {beside} of the boat's middle");
    let boat = flown.end.boat();
    let is_behind = is_under_way(&boat) && approach.offset * boat.vx < 0.0;
    let last_over_deck = flown.checkpoints.iter().rfind(|flight| flight.approach().foot_room >= 0.0);
    if is_behind && last_over_deck.is_some_and(|over| over.rocket().vx.abs() < over.boat().vx.abs() / 2.0) {
        let speed = amount(boat.vx);
        return format!(
            "The boat sailed out from under {object}, {gap} m to the {towards}: match its {speed} m/s."
        );
    }
    let leans = flown.end.config().rocket.steering == Steering::Tilt;
    let steer = if leans { format!("lean {towards} and burn") } else { format!("steer {towards}") };
    if !has_steered(flown) {
        return match flown.first_lit {
            None if !leans => format!("{missed} without steering or braking: {steer}, then burn on cue."),
            _ => format!("{missed} without steering: {steer} while still high."),
        };
    }
    if leans && flown.first_lit.is_none() {
        return format!("{missed}: leaning moves the rocket only while the engine burns.");
    }
    let leaving = approach.drift * approach.offset.signum();
    if let Some(crossing) = last_crossing(flown) {
        let speed = amount(crossing.approach().drift);
        format!(
            "{subject} crossed the boat at {speed} m/s and overshot its middle by {gap} m: steer against the drift sooner."
        )
    } else if leaving > STILL_M_S {
        format!("{missed}, drifting away at {} m/s: {steer}.", as_shown(leaving))
    } else {
        format!(
            "{subject} fell {gap} m short of the boat's middle: stay up until both feet are over the deck."
        )
    }
}

pub(super) fn ground(who: Who, flown: &History) -> String {
    let Who { subject, .. } = who;
    let (end, approach) = (&flown.end, flown.end.approach());
    let (gap, beside, towards) = (gap(end), side(approach.offset), side(-approach.offset));
    let leaving = approach.drift * approach.offset.signum();
    let remedy = if leaving < -STILL_M_S {
        "stay high all the way across it".to_owned()
    } else {
        format!("only the deck will do, so steer {towards}")
    };
    format!("{subject} hit the land {gap} m {beside} of the boat's middle: {remedy}.")
}

pub(super) fn edge(who: Who, flown: &History, last_tick: Option<u32>) -> String {
    let Who { subject, object, .. } = who;
    let (end, rocket) = (&flown.end, flown.end.rocket());
    if !end.scene().is_past_an_edge() {
        return format!("{subject} went out of bounds at x = {:.0}, y = {:.0}.", rocket.x, rocket.y);
    }
    let drift = as_shown(end.approach().drift);
    let outward = rocket.x - end.world().span().middle();
    let edge = side(outward);
    let (speed, wind) = (rocket.vx * outward.signum(), end.wind() * outward.signum());
    let is_blown =
        !has_steered(flown) && wind >= speed && flown.checkpoints[0].rocket().vx * outward.signum() < speed;
    let left = match speed > STILL_M_S {
        true if is_blown => format!("The wind carried {object} off the {edge} edge, drifting {drift} m/s"),
        true => format!("{subject} flew off the {edge} edge, drifting {drift} m/s"),
        false => format!("{subject} brushed the {edge} edge"),
    };
    match last_tick {
        Some(tick) => {
            format!(
                "{left}: the time to turn back was {} s earlier.",
                amount(seconds(end.landing_tick() - tick))
            )
        }
        None if end.target() == DeckId::Boat => format!("{left}, {} m from the boat's middle.", gap(end)),
        None => format!("{left}, {} m from the middle of {}.", gap(end), deck_name(end, end.target())),
    }
}

/// A boat that is moored, or all but still in a turn, has no speed to match.
pub(super) fn is_under_way(boat: &Boat) -> bool {
    boat.vx.abs() >= STILL_M_S
}

fn has_steered(flown: &History) -> bool {
    flown.inputs.runs().any(|(controls, _)| controls.steer() != 0.0)
}

/// From the middle of the deck, as the readout "off centre" has it, m.
fn gap(flight: &Flight) -> String {
    as_shown(flight.approach().offset)
}

/// When the rocket last passed over the middle of the deck, if it had come from beyond the other end.
fn last_crossing(flown: &History) -> Option<&Flight> {
    let side = flown.end.approach().offset.signum();
    let is_across = |flight: &Flight| (flight.rocket().x - flight.boat().x) * side < 0.0;
    let last = flown.checkpoints.iter().rposition(is_across)?;
    let came_over = |flight: &Flight| is_across(flight) && flight.approach().foot_room < 0.0;
    flown.checkpoints[..=last].iter().any(came_over).then(|| &flown.checkpoints[last])
}
