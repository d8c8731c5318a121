//! Decks and places in words, and advice about pads and stops.

use super::history::History;
use super::remedy::{Advice, Flaw, Remedy, SteerFix, ThrustFix};
use super::wording::{PilotWords, amount, as_shown, side};
use crate::flight::{Approach, DeckId, Flight, Verdict};
use crate::geometry::Point;

/// Standing for this long with the engine off is not trying to leave, s.
const IDLE_S: f64 = 5.0;
/// Nearer than this to the deck's level is not worth a word, m.
const LEVEL_M: f64 = 5.0;

/// Such as `the boat` or `pad "ridge"`.
pub(super) fn deck_name(flight: &Flight, deck: DeckId) -> String {
    flight.world().pad(deck).map_or("the boat".into(), |pad| format!("pad \"{}\"", pad.name))
}

/// Of the target, such as `the boat's middle` or `the middle of "ridge"`.
pub(super) fn middle(flight: &Flight) -> String {
    flight
        .world()
        .pad(flight.target())
        .map_or("the boat's middle".into(), |pad| format!("the middle of \"{}\"", pad.name))
}

/// The rocket's height against the target, such as `12 m above pad "ridge"`.
pub(super) fn level(flight: &Flight) -> String {
    let (height, deck) = (flight.approach().height, deck_name(flight, flight.target()));
    format!("{} m {} {deck}", amount(height), if height < 0.0 { "below" } else { "above" })
}

/// Where the rocket is from the target, such as `40 m left of the middle of "ridge" and 12 m above it`.
pub(super) fn place(flight: &Flight) -> String {
    let approach = flight.approach();
    let (height, way) = (amount(approach.height), if approach.height < 0.0 { "below" } else { "above" });
    let across = format!("{} m {} of {}", as_shown(approach.offset), side(approach.offset), middle(flight));
    match (approach.foot_room >= 0.0, approach.height.abs() >= LEVEL_M) {
        (true, _) => level(flight),
        (false, true) => format!("{across} and {height} m {way} it"),
        (false, false) => across,
    }
}

/// For a touch on a pad from lower than its top.
pub(super) fn under_pad(who: PilotWords, flown: &History, deck: DeckId, approach: &Approach) -> Advice {
    let (end, rocket) = (&flown.end, flown.end.rocket());
    let remedy = Remedy::of(Flaw::Struck(Point { x: rocket.x, y: rocket.y }), flown);
    let (part, fix, remedy) = match approach.foot_room >= 0.0 {
        true => (
            "underside",
            "go round it, and come down from above",
            remedy.aim(SteerFix::ForTheDeck).burn(ThrustFix::StayUp),
        ),
        false => {
            let above = rocket.y - approach.height + end.config().rocket.height / 2.0;
            ("edge", "climb above it before moving over it", remedy.burn(ThrustFix::KeepAbove(above)))
        }
    };
    let (subject, name, depth) = (who.subject, deck_name(end, deck), amount(approach.height));
    Advice::fact(format!("{subject} hit the {part} of {name} from {depth} m below its top")).so(fix, remedy)
}

/// Such as `, and 1 of 2 stops made`; nothing where there is only one.
fn stops_made(end: &Flight) -> String {
    match end.world().route().len() {
        0 | 1 => String::new(),
        stops => format!(", and {} of {stops} stops made", end.stops().len()),
    }
}

pub(super) fn timed_out(flown: &History) -> Advice {
    let (end, made) = (&flown.end, stops_made(&flown.end));
    let limit = end.config().world.time_limit;
    let Some(deck) = end.rocket().standing else {
        return Advice::fact(format!("Time ran out after {limit} s, with the rocket {}{made}", place(end)));
    };
    let fact = Advice::fact(format!(
        "Time ran out after {limit} s, with the rocket standing on {}{made}",
        deck_name(end, deck)
    ));
    let is_idle = |flight: &&Flight| flight.rocket().standing.is_some() && flight.rocket().throttle < 1.0;
    match flown.checkpoints.iter().rev().take_while(is_idle).last() {
        Some(since) if end.time() - since.time() >= IDLE_S => {
            let remedy = Remedy { from: since.landing_tick(), ..Remedy::of(Flaw::NeverLeft, flown) };
            fact.so("hold thrust to lift off", remedy.burn(ThrustFix::LiftOff))
        }
        _ => fact,
    }
}

pub(super) fn stranded(end: &Flight) -> Advice {
    let (rocket, config) = (end.rocket(), end.config());
    let (deck, target) =
        (deck_name(end, end.ended_on().unwrap_or(end.target())), deck_name(end, end.target()));
    let why = if rocket.fuel == 0.0 {
        format!("the tank is empty, {} m from {target}", amount(end.miss()))
    } else if !rocket.can_burn() {
        format!("the engine cannot be lit, {} m from {target}", amount(end.miss()))
    } else if config.rocket.thrust > config.rocket.dry_mass * config.world.gravity {
        format!("with {} kg of cargo it is too heavy to lift, even on an empty tank", amount(rocket.cargo))
    } else {
        format!("the engine is too weak to lift its {} kg", amount(config.rocket.dry_mass + rocket.cargo))
    };
    Advice::fact(format!("The rocket is stranded on {deck}: {why}"))
}

/// It is compared with the autopilot only if that made the same stops.
pub(super) fn landing(who: PilotWords, end: &Flight, verdict: &Verdict, par: Option<&History>) -> String {
    let (descent, used) = (as_shown(verdict.descent), amount(verdict.fuel_used));
    let done = match end.stops().len() {
        1 => format!("landed on {} at {descent} m/s", deck_name(end, end.target())),
        2 => "made both stops".into(),
        stops => format!("made all {stops} stops"),
    };
    let compared = match par.filter(|par| par.end.stops() == end.stops()) {
        Some(par) => format!("; the autopilot uses {} kg", amount(par.end.fuel_used())),
        None => String::new(),
    };
    format!("{} {done} and used {used} kg of fuel{compared}", who.subject)
}
