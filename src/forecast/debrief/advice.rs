//! Chooses the one thing to say. Causes come before their effects: a dry tank before the fall that followed.

use super::braking;
use super::fuel::Purpose;
use super::history::History;
use super::miss;
use super::wording::{altitude, amount, reading, side};
use crate::flight::collision::is_simulation_over;
use crate::flight::{Fault, Flight, Outcome, Verdict};
use crate::forecast::{Cue, Forecast};

/// An engine that gives out less than this before the end is blamed only for a hard fall, s.
const BRIEF_S: f64 = 1.0;
/// A share of the fuel that is worth naming.
const WASTE_SHARE: f64 = 0.2;
/// A share of it that is not worth explaining.
const CLOSE_SHARE: f64 = 0.03;

/// `par` is the autopilot's landing, and `last_tick` that of the last chance.
pub(super) fn advise(flown: &History, par: Option<&History>, last_tick: Option<u32>) -> String {
    let verdict = flown.end.verdict().expect("a replay is flown to its verdict");
    if verdict.outcome == Outcome::Landed {
        return landing(flown, par);
    }
    let doomed =
        if last_tick.is_none() && par.is_none() { lost_from_the_start(flown, &verdict) } else { None };
    doomed.or_else(|| engine_gave_out(flown, &verdict, last_tick)).unwrap_or_else(|| match verdict.outcome {
        Outcome::Landed | Outcome::CrashedOnDeck => on_deck(flown, &verdict),
        Outcome::HitWater => miss::water(flown),
        Outcome::HitGround => miss::ground(flown),
        Outcome::OutOfBounds => miss::edge(flown, last_tick),
        Outcome::TimedOut => timed_out(flown),
    })
}

fn landing(flown: &History, par: Option<&History>) -> String {
    let used = flown.fuel.total();
    let Some(par) = par else {
        return format!(
            "You landed on {} kg of fuel, where the autopilot could not land at all.",
            amount(used)
        );
    };
    // Of the whole kilograms that the chart shows.
    let extra = used.round() - par.fuel.total().round();
    if extra == 0.0 {
        return format!("You matched the autopilot's {} kg of fuel.", amount(used));
    }
    if extra < 0.0 {
        return format!("You used {} kg less fuel than the autopilot.", amount(extra));
    }
    if extra <= CLOSE_SHARE * used {
        return format!("You came within {} kg of the autopilot's fuel.", amount(extra));
    }
    let purpose = greatest(&Purpose::ALL, |purpose| flown.fuel.on(purpose).kg - par.fuel.on(purpose).kg);
    let time = flown.fuel.on(purpose).seconds;
    let remedy = match purpose {
        Purpose::Braking if time <= par.fuel.braking.seconds => "",
        Purpose::Braking => ": burn later and harder",
        Purpose::Hovering => ": keep coming down",
        Purpose::Climbing => ": let go before you rise",
        Purpose::Steering => ": steer early, then coast",
    };
    let (extra, time, name) = (amount(extra), amount(time), purpose.name());
    format!("You used {extra} kg more than the autopilot, above all in {time} s of {name}{remedy}.")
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
    if verdict.descent <= start.config().landing.max_descent {
        return None;
    }
    let why = match Forecast::of(start).cue {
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

fn engine_gave_out(flown: &History, verdict: &Verdict, last_tick: Option<u32>) -> Option<String> {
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
    Some(braking::cannot_hover(flown, last_tick).unwrap_or_else(|| {
        if is_dry {
            format!("The tank ran dry {up}{}.", where_it_went(flown, spent))
        } else {
            format!("You cut the engine {up}, with no ignition left: keep it lit down to the deck.")
        }
    }))
}

fn where_it_went(flown: &History, dry: &Flight) -> String {
    let (fuel, wastes) = (&flown.fuel, [Purpose::Hovering, Purpose::Climbing, Purpose::Steering]);
    let purpose = greatest(&wastes, |purpose| fuel.on(purpose).kg);
    let spent = fuel.on(purpose);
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
            format!(": you lit the engine {} s before the cue, and a late burn takes less", amount(early))
        }
        None if spent.kg >= 1.0 => format!("{after} had taken {} kg", amount(spent.kg)),
        None => format!(", with the rocket still falling at {} m/s", amount(dry.rocket().vy)),
    }
}

fn timed_out(flown: &History) -> String {
    let (end, hovered) = (&flown.end, flown.fuel.hovering.seconds);
    let (up, limit) = (altitude(end), end.config().world.time_limit);
    if hovered >= WASTE_SHARE * end.time() {
        format!(
            "Time ran out {up}, after {} s of hovering: let the rocket fall, then brake.",
            amount(hovered)
        )
    } else if end.rocket().vy > 0.0 {
        format!("The {limit} s ran out with the rocket {up} and still climbing.")
    } else if end.rocket().vy == 0.0 {
        format!("The {limit} s ran out with the rocket hanging {up}: nothing was bringing it down.")
    } else {
        format!("The {limit} s ran out {up}, with the rocket coming down at {} m/s.", amount(end.rocket().vy))
    }
}

fn on_deck(flown: &History, verdict: &Verdict) -> String {
    let (end, faults) = (&flown.end, verdict.faults);
    let (approach, limits) = (end.approach(), &end.config().landing);
    if faults.contains(Fault::OffEdge) && approach.height < -1.0 {
        let depth = amount(approach.height);
        format!("You hit the hull {depth} m below the deck: stay above it until both feet are over it.")
    } else if faults.contains(Fault::TooFast) {
        braking::too_fast(flown, verdict)
    } else if faults.contains(Fault::Sideways) {
        let (drift, way) = (reading(approach.drift), side(approach.drift));
        if verdict.vx.abs() <= limits.max_drift {
            let (sailing, speed) = (side(end.boat().vx), amount(end.boat().vx));
            format!("You slid {drift} m/s across the deck: match the boat's {speed} m/s to the {sailing}.")
        } else {
            format!("You were still drifting {drift} m/s to the {way}; the limit is {}.", limits.max_drift)
        }
    } else if faults.contains(Fault::Tilted) {
        let (tilt, way) = (reading(approach.tilt), side(approach.tilt));
        if verdict.tilt.abs() <= limits.max_tilt {
            let roll = amount(end.boat().tilt());
            format!("The deck had rolled {roll}°, which put you {tilt}° off it: wait for it to come level.")
        } else {
            format!("You were still leaning {tilt}° to the {way}; the limit is {}°.", limits.max_tilt)
        }
    } else {
        let (over, foot) = (amount(approach.foot_room), side(approach.offset));
        format!("Your {foot} foot was {over} m past the end of the deck: aim for the middle.")
    }
}
