//! Advice for an engine that was never enough, or that gave out.

use super::fuel::{Purpose, WASTE_SHARE, greatest};
use super::history::{History, is_one_descent};
use super::remedy::{Advice, Flaw, Remedy, SteerFix, ThrustFix};
use super::wording::{PilotWords, altitude, amount};
use super::{braking, budget};
use crate::flight::collision::is_simulation_over;
use crate::flight::{Flight, Outcome, Verdict};
use crate::forecast::Cue;

/// An engine that gives out less than this before the end is blamed only for a hard fall, s.
const BRIEF_S: f64 = 1.0;

pub(super) fn lost_from_the_start(flown: &History, verdict: &Verdict) -> Option<String> {
    let start = &flown.checkpoints[0];
    let (rocket, up) = (start.rocket(), altitude(start));
    if is_simulation_over(&start.scene()) {
        let (x, y) = (rocket.x, rocket.y);
        return Some(format!("The flight was over as it began: x = {x:.0}, y = {y:.0} is not in open air"));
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
    Some(format!("It was lost from the start: {why}"))
}

pub(super) fn gave_out(
    who: PilotWords,
    flown: &History,
    verdict: &Verdict,
    last_tick: Option<u32>,
) -> Option<Advice> {
    let PilotWords { subject, .. } = who;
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
    Some(braking::cannot_hover(who, flown, last_tick).unwrap_or_else(|| {
        if is_dry {
            return ran_dry(who, flown, spent);
        }
        Advice::fact(format!("{subject} cut the engine {}, with no starts left", altitude(spent)))
            .so("keep it lit down to the deck", Remedy::of(Flaw::EngineSpent, flown).burn(ThrustFix::OnCue))
    }))
}

fn ran_dry(who: PilotWords, flown: &History, dry: &Flight) -> Advice {
    let PilotWords { name, .. } = who;
    let (fuel, wastes) = (&flown.fuel, [Purpose::Hovering, Purpose::Climbing, Purpose::Steering]);
    let purpose = greatest(&wastes, |purpose| fuel.on(purpose).kg);
    let (spent, ran_dry) = (fuel.on(purpose), format!("The tank ran dry {}", altitude(dry)));
    let after = format!("{ran_dry}, after {} s of {}", amount(spent.seconds), purpose.name());
    let had_taken =
        Advice::fact(format!("{ran_dry}, with {} kg spent on {}", amount(spent.kg), purpose.name()));
    let remedy = Remedy::of(Flaw::EngineSpent, flown);
    if !is_one_descent(dry) {
        // On a longer way, hovering and climbing are waste only above all that there is to clear.
        let world = dry.world();
        let top = world.terrain.top(world.span()).max(world.solids.ceiling).max(world.sea_ceiling);
        let over = dry.scene().outline().bottom() - top;
        let size = dry.config().rocket.height;
        return match over > 4.0 * size && purpose == Purpose::Climbing {
            true => Advice::fact(after).so(
                "nothing here is that high, so stay low",
                remedy.burn(ThrustFix::KeepBelow(top + 2.0 * size)),
            ),
            false => had_taken,
        };
    }
    let late_burn = remedy.burn(ThrustFix::OnlyOnCue);
    if spent.kg >= WASTE_SHARE * fuel.total() {
        return match purpose {
            Purpose::Steering => {
                had_taken.so("steer early, then let go", late_burn.aim(SteerFix::ForTheDeck))
            }
            _ => Advice::fact(after).so("let it fall, then brake late", late_burn),
        };
    }
    match flown.first_lit.and_then(|tick| braking::earliness(flown, tick)).map(amount) {
        Some(early) => Advice::fact(ran_dry)
            .so(format!("{name} lit the engine {early} s too early, and braking late saves fuel"), late_burn),
        None if spent.kg >= 1.0 => had_taken,
        None => Advice::fact(format!(
            "{ran_dry}, with the rocket still falling at {} m/s",
            amount(dry.rocket().vy)
        )),
    }
}
