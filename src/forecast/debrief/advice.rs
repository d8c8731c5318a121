//! Chooses the one thing to say. Causes come before their effects: a dry tank before the fall that followed.

use super::fuel::{Purpose, WASTE_SHARE, greatest};
use super::history::{History, is_one_descent};
use super::remedy::{Advice, Flaw, Remedy, ThrustFix};
use super::wording::{PilotWords, altitude, amount, as_shown};
use super::{deck, engine, miss, obstacle, places};
use crate::flight::Outcome;

/// A share of the fuel that is not worth explaining.
const CLOSE_SHARE: f64 = 0.03;

/// `autopilot` is its flight of the same seed, if it is to be compared with. `last_tick` is that of the last chance.
pub(super) fn advise(
    who: PilotWords,
    flown: &History,
    autopilot: Option<&History>,
    last_tick: Option<u32>,
) -> Advice {
    let verdict = flown.end.verdict().expect("a replay is flown to its verdict");
    let (end, is_open_sea) = (&flown.end, flown.end.config().is_open_sea());
    match verdict.outcome {
        Outcome::Landed if is_open_sea => return Advice::fact(landing(who, flown, autopilot)),
        Outcome::Landed => return Advice::fact(places::landing(who, end, &verdict, autopilot)),
        Outcome::Stranded => return places::stranded(end),
        _ => {}
    }
    let could_land = last_tick.is_some() || autopilot.is_some_and(|autopilot| autopilot.has(Outcome::Landed));
    let doomed =
        if could_land { None } else { engine::lost_from_the_start(flown, &verdict).map(Advice::fact) };
    let advice = doomed.or_else(|| engine::gave_out(who, flown, &verdict, last_tick)).unwrap_or_else(|| {
        match verdict.outcome {
            Outcome::HitWater if end.config().rocks.is_empty() => miss::beside(who, flown),
            Outcome::HitWater => obstacle::sank(format!("{} met the water", who.subject), flown),
            Outcome::HitGround => obstacle::struck(who, flown).unwrap_or_else(|| miss::beside(who, flown)),
            // Elsewhere a save must also finish the course, so it says little about when to turn.
            Outcome::OutOfBounds => miss::edge(who, flown, last_tick.filter(|_| is_one_descent(end))),
            Outcome::TimedOut if is_one_descent(end) => timed_out(flown),
            Outcome::TimedOut => places::timed_out(flown),
            Outcome::Landed | Outcome::CrashedOnDeck | Outcome::Stranded => {
                deck::crashed(who, flown, &verdict)
            }
        }
    });
    advice.within_means(flown)
}

fn landing(who: PilotWords, flown: &History, autopilot: Option<&History>) -> String {
    let PilotWords { subject, .. } = who;
    let used = flown.fuel.total();
    let Some(par) = autopilot.filter(|autopilot| autopilot.end.verdict().is_some()) else {
        let (used, descent) = (amount(used), as_shown(flown.end.approach().descent));
        return format!("{subject} landed at {descent} m/s and used {used} kg of fuel");
    };
    if !par.has(Outcome::Landed) {
        return format!(
            "{subject} landed with {} kg of fuel burned, and the autopilot cannot land this one",
            amount(used)
        );
    }
    // Of the whole kilograms that the chart shows.
    let extra = used.round() - par.fuel.total().round();
    if extra == 0.0 {
        return format!("{subject} matched the autopilot's {} kg of fuel", amount(used));
    }
    if extra < 0.0 {
        return format!("{subject} used {} kg less fuel than the autopilot", amount(extra));
    }
    if extra <= CLOSE_SHARE * used {
        return format!("{subject} came within {} kg of the autopilot's fuel", amount(extra));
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
    let (extra, spent_on) = (amount(extra), purpose.name());
    format!("{subject} used {extra} kg more fuel than the autopilot, mostly on {spent_on}{remedy}")
}

fn timed_out(flown: &History) -> Advice {
    let (end, hovered) = (&flown.end, flown.fuel.hovering.seconds);
    let (up, descent) = (altitude(end), end.approach().descent);
    if hovered >= WASTE_SHARE * end.time() {
        return Advice::fact(format!("Time ran out {up}, after {} s of hovering", amount(hovered))).so(
            "let the rocket fall, then brake",
            Remedy::of(Flaw::OutOfTime, flown).burn(ThrustFix::OnlyOnCue),
        );
    }
    Advice::fact(if end.rocket().vy == 0.0 {
        format!("Time ran out with the rocket hanging {up}: nothing was bringing it down")
    } else if descent < 0.0 {
        format!("Time ran out with the rocket {up} and still climbing")
    } else {
        format!("Time ran out {up}, still coming down at {} m/s", as_shown(descent))
    })
}
