//! Advice in a world with pads, rocks, currents or a route.
//!
//! The way to the deck there may bend, so it says what happened and where, and gives no course to steer.

use super::history::History;
use super::wording::{Who, amount, as_shown, side};
use crate::flight::{Approach, DeckId, Flight, Material, Verdict};

/// Nearer than this to the deck's level is not worth a word, m.
const LEVEL_M: f64 = 5.0;

/// Such as `the boat` or `pad "ridge"`.
pub(super) fn deck_name(flight: &Flight, deck: DeckId) -> String {
    flight.world().pad(deck).map_or("the boat".into(), |pad| format!("pad \"{}\"", pad.name))
}

/// Where the rocket is from the target, such as `40 m left of pad "ridge" and 12 m above it`.
fn place(flight: &Flight) -> String {
    let (approach, deck) = (flight.approach(), deck_name(flight, flight.target()));
    let (height, way) = (amount(approach.height), if approach.height < 0.0 { "below" } else { "above" });
    let across = format!("{} m {} of the middle of {deck}", as_shown(approach.offset), side(approach.offset));
    match (approach.foot_room >= 0.0, approach.height.abs() >= LEVEL_M) {
        (true, true) => format!("{height} m {way} {deck}"),
        (false, true) => format!("{across} and {height} m {way} it"),
        (_, false) => across,
    }
}

pub(super) fn water(who: Who, end: &Flight) -> String {
    format!("{} met the water {}.", who.subject, place(end))
}

pub(super) fn ground(who: Who, end: &Flight) -> String {
    let (scene, rocket) = (end.scene(), end.rocket());
    let rock = scene.solid_touches().find(|touch| touch.material == Material::Ground);
    let is_overhead = |column: usize| {
        let feet = scene.outline().bottom();
        end.world().roof_above(column as f64 + 0.5, feet).is_some_and(|roof| roof > rocket.y)
    };
    let what = match rock {
        Some(touch) if is_overhead(touch.column) => "rock overhead",
        Some(_) => "a rock",
        None => "the ground",
    };
    let speed = as_shown(libm::hypot(rocket.vx, rocket.vy));
    format!("{} hit {what} at {speed} m/s, {}.", who.subject, place(end))
}

/// For a touch on a pad from lower than its top.
pub(super) fn under_pad(who: Who, end: &Flight, deck: DeckId, approach: &Approach) -> String {
    let part = if approach.foot_room >= 0.0 { "underside" } else { "edge" };
    format!(
        "{} hit the {part} of {} from {} m below its top: climb above it before moving over it.",
        who.subject,
        deck_name(end, deck),
        amount(approach.height)
    )
}

pub(super) fn timed_out(end: &Flight) -> String {
    let (limit, route) = (end.config().world.time_limit, end.world().route());
    let made = match route.len() {
        0 | 1 => String::new(),
        stops => format!(", and {} of {stops} stops made", end.stops().len()),
    };
    match end.rocket().standing {
        Some(deck) => {
            format!("The {limit} s ran out with the rocket standing on {}{made}.", deck_name(end, deck))
        }
        None => format!("The {limit} s ran out with the rocket {}{made}.", place(end)),
    }
}

pub(super) fn stranded(end: &Flight) -> String {
    let (rocket, config) = (end.rocket(), end.config());
    let deck = deck_name(end, end.ended_on().unwrap_or(end.target()));
    let why = if rocket.fuel == 0.0 {
        "the tank is empty".into()
    } else if !rocket.can_burn() {
        "the engine cannot be lit again".into()
    } else if rocket.cargo > 0.0 {
        format!("with {} kg of cargo it is too heavy to lift, even on an empty tank", amount(rocket.cargo))
    } else {
        format!("{} N of thrust cannot lift it, even on an empty tank", amount(config.rocket.thrust))
    };
    format!("The rocket is stranded on {deck}: {why}.")
}

/// It is compared with the autopilot only if that made the same stops.
pub(super) fn landing(who: Who, end: &Flight, verdict: &Verdict, par: Option<&History>) -> String {
    let (descent, used) = (as_shown(verdict.descent), amount(verdict.fuel_used));
    let done = match end.stops().len() {
        1 => format!("landed on {} at {descent} m/s", deck_name(end, end.target())),
        stops => format!("made all {stops} stops"),
    };
    let compared = match par.filter(|par| par.end.stops() == end.stops()) {
        Some(par) => format!("; the autopilot takes {} kg", amount(par.end.fuel_used())),
        None => String::new(),
    };
    format!("{} {done} on {used} kg of fuel{compared}.", who.subject)
}
