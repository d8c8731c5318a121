//! Chooses the one thing to say. Causes come before their effects: a dry tank before the fall that followed.

use super::fuel::Purpose;
use super::history::History;
use super::wording::{Who, altitude, amount, as_shown, side};
use super::{braking, budget, miss, places};
use crate::flight::collision::is_simulation_over;
use crate::flight::{Approach, Fault, Flight, Outcome, Verdict};
use crate::forecast::Cue;

/// An engine that gives out less than this before the end is blamed only for a hard fall, s.
const BRIEF_S: f64 = 1.0;
/// A share of the fuel that is worth naming.
const WASTE_SHARE: f64 = 0.2;
/// A share of it that is not worth explaining.
const CLOSE_SHARE: f64 = 0.03;

/// `autopilot` is its flight of the same seed, if it is to be compared with. `last_tick` is that of the last chance.
pub(super) fn advise(
    who: Who,
    flown: &History,
    autopilot: Option<&History>,
    last_tick: Option<u32>,
) -> String {
    let verdict = flown.end.verdict().expect("a replay is flown to its verdict");
    let (end, is_open_sea) = (&flown.end, flown.end.config().is_open_sea());
    match verdict.outcome {
        Outcome::Landed if is_open_sea => return landing(who, flown, autopilot),
        Outcome::Landed => return places::landing(who, end, &verdict, autopilot),
        _ => {}
    }
    let could_land = last_tick.is_some() || autopilot.is_some_and(|autopilot| autopilot.has(Outcome::Landed));
    let doomed = if could_land { None } else { lost_from_the_start(flown, &verdict) };
    doomed.or_else(|| engine_gave_out(who, flown, &verdict, last_tick)).unwrap_or_else(|| {
        match verdict.outcome {
            Outcome::Landed | Outcome::CrashedOnDeck => on_deck(who, flown, &verdict),
            Outcome::HitWater if is_open_sea => miss::water(who, flown),
            Outcome::HitWater => places::water(who, end),
            Outcome::HitGround if is_open_sea => miss::ground(who, flown),
            Outcome::HitGround => places::ground(who, end),
            // Elsewhere a save must also finish the course, so it says little about when to turn.
            Outcome::OutOfBounds => miss::edge(who, flown, last_tick.filter(|_| is_open_sea)),
            Outcome::TimedOut if is_open_sea => timed_out(flown),
            Outcome::TimedOut => places::timed_out(end),
            Outcome::Stranded => places::stranded(end),
        }
    })
}

fn landing(who: Who, flown: &History, autopilot: Option<&History>) -> String {
    let Who { subject, .. } = who;
    let used = flown.fuel.total();
    let Some(par) = autopilot.filter(|autopilot| autopilot.end.verdict().is_some()) else {
        let (used, descent) = (amount(used), as_shown(flown.end.approach().descent));
        return format!("{subject} landed at {descent} m/s on {used} kg of fuel.");
    };
    if !par.has(Outcome::Landed) {
        return format!(
            "{subject} landed on {} kg of fuel, where the autopilot could not land at all.",
            amount(used)
        );
    }
    // Of the whole kilograms that the chart shows.
    let extra = used.round() - par.fuel.total().round();
    if extra == 0.0 {
        return format!("{subject} matched the autopilot's {} kg of fuel.", amount(used));
    }
    if extra < 0.0 {
        return format!("{subject} used {} kg less fuel than the autopilot.", amount(extra));
    }
    if extra <= CLOSE_SHARE * used {
        return format!("{subject} came within {} kg of the autopilot's fuel.", amount(extra));
    }
    let purpose = greatest(&Purpose::ALL, |purpose| flown.fuel.on(purpose).kg - par.fuel.on(purpose).kg);
    let time = flown.fuel.on(purpose).seconds;
    let remedy = match purpose {
        Purpose::Braking if time <= par.fuel.braking.seconds => "",
        Purpose::Braking => ": burn later and harder",
        Purpose::Hovering => ": keep coming down",
        Purpose::Climbing => ": let go before it rises",
        Purpose::Steering => ": steer early, then let go",
    };
    let (extra, time, spent_on) = (amount(extra), amount(time), purpose.name());
    format!("{subject} used {extra} kg more than the autopilot, above all in {time} s of {spent_on}{remedy}.")
}

fn greatest(purposes: &[Purpose], measure: impl Fn(Purpose) -> f64) -> Purpose {
    purposes.iter().copied().max_by(|&a, &b| measure(a).total_cmp(&measure(b))).unwrap_or(Purpose::Braking)
}

fn lost_from_the_start(flown: &History, verdict: &Verdict) -> Option<String> {
    let start = &flown.checkpoints[0];
    let (rocket, up) = (start.rocket(), altitude(start));
    if is_simulation_over(&start.scene()) {
        let (x, y) = (rocket.x, rocket.y);
        return Some(format!("The flight was over as it began: x = {x:.0}, y = {y:.0} is not in open air."));
    }
    // The cue is for one deck and still air, and another deck or a current might have saved it.
    let has_other_ways = start.world().decks().nth(1).is_some() || !start.config().currents.is_empty();
    if verdict.descent <= start.config().landing.max_descent || has_other_ways {
        return None;
    }
    let why = match budget::cue(start) {
        Cue::TooLate if rocket.vy < 0.0 => {
            format!("full thrust cannot stop a fall of {} m/s from {up}", amount(rocket.vy))
        }
        Cue::TooLate => format!("the engine is too weak to brake a fall from {up}"),
        Cue::NoFuel => format!("{} kg of fuel cannot brake a fall from {up}", amount(rocket.fuel)),
        Cue::NoIgnition => format!("the rocket was {up} with an engine that cannot be lit"),
        _ => return None,
    };
    Some(format!("It was lost from the start: {why}."))
}

fn engine_gave_out(who: Who, flown: &History, verdict: &Verdict, last_tick: Option<u32>) -> Option<String> {
    let Who { subject, .. } = who;
    let spent = flown.spent.as_ref()?;
    let fell_hard = verdict.descent > spent.config().landing.max_descent;
    let is_dry = spent.rocket().fuel == 0.0;
    let mattered = match verdict.outcome {
        Outcome::CrashedOnDeck => fell_hard || (is_dry && verdict.time - spent.time() >= BRIEF_S),
        _ => verdict.time - spent.time() >= BRIEF_S,
    };
    if !mattered {
        return None;
    }
    let up = altitude(spent);
    Some(braking::cannot_hover(who, flown, last_tick).unwrap_or_else(|| {
        if is_dry {
            format!("The tank ran dry {up}{}.", where_it_went(who, flown, spent))
        } else {
            format!("{subject} cut the engine {up}, with no ignition left: keep it lit down to the deck.")
        }
    }))
}

fn where_it_went(who: Who, flown: &History, dry: &Flight) -> String {
    let Who { name, .. } = who;
    let (fuel, wastes) = (&flown.fuel, [Purpose::Hovering, Purpose::Climbing, Purpose::Steering]);
    let purpose = greatest(&wastes, |purpose| fuel.on(purpose).kg);
    let spent = fuel.on(purpose);
    if !dry.config().is_open_sea() {
        // On a longer way, hovering and climbing need not be waste.
        return format!(", {} s before the end", amount(flown.end.time() - dry.time()));
    }
    let after = format!(", after {} s of {}", amount(spent.seconds), purpose.name());
    if spent.kg >= WASTE_SHARE * fuel.total() {
        return if purpose == Purpose::Steering {
            format!("{after} had taken {} kg", amount(spent.kg))
        } else {
            after
        };
    }
    match flown.first_lit.and_then(|tick| braking::earliness(flown, tick)) {
        Some(early) => {
            format!(": {name} lit the engine {} s before the cue, and a late burn takes less", amount(early))
        }
        None if spent.kg >= 1.0 => format!("{after} had taken {} kg", amount(spent.kg)),
        None => format!(", with the rocket still falling at {} m/s", amount(dry.rocket().vy)),
    }
}

fn timed_out(flown: &History) -> String {
    let (end, hovered) = (&flown.end, flown.fuel.hovering.seconds);
    let (up, descent, limit) = (altitude(end), end.approach().descent, end.config().world.time_limit);
    if hovered >= WASTE_SHARE * end.time() {
        format!(
            "Time ran out {up}, after {} s of hovering: let the rocket fall, then brake.",
            amount(hovered)
        )
    } else if end.rocket().vy == 0.0 {
        format!("The {limit} s ran out with the rocket hanging {up}: nothing was bringing it down.")
    } else if descent < 0.0 {
        format!("The {limit} s ran out with the rocket {up} and still climbing.")
    } else {
        format!("The {limit} s ran out {up}, with the rocket coming down at {} m/s.", as_shown(descent))
    }
}

fn on_deck(who: Who, flown: &History, verdict: &Verdict) -> String {
    let Who { subject, object, was, whose, .. } = who;
    let (end, faults) = (&flown.end, verdict.faults);
    let (id, limits) = (flown.last_deck(), &end.config().landing);
    let (approach, deck) = (Approach::to(&end.scene(), id), end.world().deck(id, end.clock()));
    if approach.is_below_pad {
        places::under_pad(who, end, id, &approach)
    } else if faults.contains(Fault::OffEdge) && (approach.height < -1.0 || approach.foot_room >= 0.0) {
        let depth = amount(approach.height);
        format!("{subject} hit the hull {depth} m below the deck: stay above it until both feet are over it.")
    } else if faults.contains(Fault::TooFast) {
        braking::too_fast(who, flown, verdict)
    } else if faults.contains(Fault::Sideways) {
        let (drift, way) = (as_shown(approach.drift), side(approach.drift));
        if verdict.vx.abs() <= limits.max_drift && miss::is_under_way(&deck) {
            let (sailing, speed) = (side(deck.vx), amount(deck.vx));
            format!(
                "{subject} slid {drift} m/s across the deck: match the boat's {speed} m/s to the {sailing}."
            )
        } else {
            format!("{was} still drifting {drift} m/s to the {way}; the limit is {}.", limits.max_drift)
        }
    } else if faults.contains(Fault::Tilted) {
        let (tilt, way) = (as_shown(approach.tilt), side(approach.tilt));
        if verdict.tilt.abs() <= limits.max_tilt {
            let roll = amount(deck.tilt());
            format!(
                "The deck had rolled {roll}°, which put {object} {tilt}° off it: wait for it to come level."
            )
        } else {
            format!("{was} still leaning {tilt}° to the {way}; the limit is {}°.", limits.max_tilt)
        }
    } else {
        let (over, foot) = (amount(approach.foot_room), side(approach.offset));
        format!("{whose} {foot} foot was {over} m past the end of the deck: aim for the middle.")
    }
}
