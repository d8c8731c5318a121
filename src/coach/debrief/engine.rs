//! Advice for an engine that was never enough, or that gave out.

use super::finding::{Advice, DryAfter, Finding, Hopeless, Tip};
use super::fuel::{Purpose, WASTE_FRACTION, greatest};
use super::history::History;
use super::remedy::{Flaw, Remedy, SteerFix, ThrustFix};
use super::{braking, budget};
use crate::coach::Cue;
use crate::coach::prediction::is_one_descent;
use crate::flight::collision::is_simulation_over;
use crate::flight::{Flight, Outcome, Verdict, When};

/// An engine that gives out less than this many seconds before the end is blamed only for a hard touchdown.
const BRIEF_S: f64 = 1.0;

/// Why the flight could not be landed even from the hand-over, if that can be shown.
pub(super) fn lost_from_the_start(flown: &History, verdict: &Verdict) -> Option<Finding> {
    let start = &flown.checkpoints[0];
    let rocket = start.rocket();
    if is_simulation_over(&start.scene()) {
        return Some(Finding::StartedTouching { x: rocket.x, y: rocket.y });
    }
    // The cue assumes one deck and no currents, but another deck or a current might have allowed a landing.
    let has_other_ways = start.world().decks().nth(1).is_some() || !start.config().currents.is_empty();
    if verdict.descent <= start.config().landing.max_descent || has_other_ways {
        return None;
    }
    let why = match budget::cue(start) {
        Cue::TooLate if rocket.vy < 0.0 => Hopeless::FallingTooFast { speed: -rocket.vy },
        Cue::TooLate => Hopeless::WeakEngine,
        Cue::NoFuel => Hopeless::TooLittleFuel { fuel: rocket.fuel },
        Cue::NoIgnition => Hopeless::NoIgnition,
        _ => return None,
    };
    Some(Finding::LostFromStart { why, height: start.approach().height })
}

/// Advice for an engine that ran out of fuel or ignitions, if that affected how the flight ended.
pub(super) fn gave_out(flown: &History, verdict: &Verdict, last_tick: Option<u32>) -> Option<Advice> {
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
    Some(braking::too_strong_to_hover(flown, last_tick).unwrap_or_else(|| {
        if is_dry {
            return ran_dry(flown, spent);
        }
        let remedy = Remedy::of(Flaw::EngineSpent, flown).thrust(ThrustFix::OnCue);
        Finding::CutLastIgnition { height: spent.approach().height }.so(Tip::KeepItLit, remedy)
    }))
}

fn ran_dry(flown: &History, dry: &Flight) -> Advice {
    let (fuel, wastes) = (&flown.fuel, [Purpose::Hovering, Purpose::Climbing, Purpose::Steering]);
    let purpose = greatest(&wastes, |purpose| fuel.on(purpose).kg);
    let (spent, ran_dry) =
        (fuel.on(purpose), |after| Finding::RanDry { height: dry.approach().height, after });
    let [after_time, after_fuel] =
        [DryAfter::Time(purpose, spent), DryAfter::Fuel(purpose, spent)].map(ran_dry);
    let remedy = Remedy::of(Flaw::EngineSpent, flown);
    if !is_one_descent(dry) {
        // On a course with rocks, currents or stops, climbing is wasteful only far above the highest obstacle.
        let top = dry.world().obstacles(When::Ever).top(dry.world().span());
        let over = dry.scene().outline().bottom() - top;
        let (size, finding) =
            (dry.config().rocket.height, Finding::RanDryOnTheWay { purpose, spent: spent.kg });
        return match over > 4.0 * size && purpose == Purpose::Climbing {
            true => finding.so(Tip::StayLow, remedy.thrust(ThrustFix::KeepBelow(top + 2.0 * size))),
            false => finding.with(if purpose == Purpose::Steering {
                Tip::SaveFuel(purpose)
            } else {
                Tip::KeepMoving
            }),
        };
    }
    let late_burn = remedy.thrust(ThrustFix::OnlyOnCue);
    if spent.kg >= WASTE_FRACTION * fuel.total() {
        return match purpose {
            Purpose::Steering => after_fuel.so(Tip::SaveFuel(purpose), late_burn.steer(SteerFix::ForTheDeck)),
            _ => after_time.so(Tip::FallThenBrakeLate, late_burn),
        };
    }
    match flown.first_lit.and_then(|tick| braking::earliness(flown, tick)) {
        Some(seconds) => ran_dry(DryAfter::EarlyBurn { seconds }).implying(late_burn),
        None if spent.kg >= 1.0 => after_fuel.alone(),
        None => ran_dry(DryAfter::Braking { descent: -dry.rocket().vy }).alone(),
    }
}
