//! Chooses the one piece of advice to give about a flight. A cause is preferred to its effect: for example, a dry tank
//! is named instead of the fall that followed.

use super::finding::{Advice, AutopilotResult, DeckOffset, Finding, Stranded, SurfaceHit, Tip};
use super::fuel::{Purpose, WASTE_FRACTION, greatest};
use super::history::History;
use super::remedy::{Flaw, Remedy, SteerFix, ThrustFix, can_hover, can_steer};
use super::{braking, engine, machinery, miss, obstacle};
use crate::coach::prediction::is_one_descent;
use crate::flight::{Approach, Fault, Flight, Outcome, Verdict};

/// Fuel used beyond the autopilot's is not explained if it is less than this fraction of all the fuel used.
const CLOSE_FRACTION: f64 = 0.03;
/// A rocket that stands on a deck for this many seconds without full thrust is not trying to leave.
const IDLE_S: f64 = 5.0;
/// A drift or a lean should be corrected within this many seconds before touchdown.
const CORRECTION_S: u32 = 6;

/// Chooses the advice. `autopilot` is the autopilot's flight on the same seed, if there is one to compare with.
/// `last_tick` is the landing tick of the last chance.
pub(super) fn advise(flown: &History, autopilot: Option<&History>, last_tick: Option<u32>) -> Advice {
    let (end, verdict) = (&flown.end, flown.end.verdict().expect("a replay is flown to its verdict"));
    match verdict.outcome {
        Outcome::Landed => return landed(flown, &verdict, autopilot),
        Outcome::Stranded => return stranded(end).alone(),
        _ => {}
    }
    let could_land =
        last_tick.is_some() || autopilot.is_some_and(|autopilot| autopilot.ended_as(Outcome::Landed));
    let hopeless = if could_land || end.config().has_action() {
        None
    } else {
        engine::lost_from_the_start(flown, &verdict)
    };
    let cause = hopeless.map(Finding::alone).or_else(|| engine::gave_out(flown, &verdict, last_tick));
    let advice = cause.or_else(|| in_action(end, &verdict)).unwrap_or_else(|| match verdict.outcome {
        Outcome::HitWater if obstacle::is_straight_to_a_deck(end) => miss::missed_deck(flown),
        Outcome::HitWater => obstacle::hit_floor(SurfaceHit::Water, flown),
        Outcome::HitGround => obstacle::hit_land(flown).unwrap_or_else(|| miss::missed_deck(flown)),
        // On a course with rocks, currents or stops, a rescue flight must also finish the course, so the last chance
        // says little about when to turn back.
        Outcome::OutOfBounds => miss::left_world(flown, last_tick.filter(|_| is_one_descent(end))),
        Outcome::TimedOut => timed_out(flown),
        Outcome::Landed | Outcome::CrashedOnDeck | Outcome::Stranded | Outcome::LostLoad => {
            crashed_on_deck(flown, &verdict)
        }
    });
    if can_steer(flown) || advice.remedy.is_none_or(|remedy| remedy.steer.is_none()) {
        return advice;
    }
    Advice { tip: Some(Tip::CannotSteer), remedy: None, ..advice }
}

/// Advice for a safe landing. It is compared with the autopilot's only if the autopilot made the same stops.
fn landed(flown: &History, verdict: &Verdict, autopilot: Option<&History>) -> Advice {
    let (end, fuel) = (&flown.end, flown.fuel.total());
    let (deck, stops) = (end.target(), end.stops().len());
    let landed = |rival| Finding::Landed { deck, stops, descent: verdict.descent, fuel, rival }.alone();
    let Some(par) = autopilot.filter(|par| par.end.stops() == end.stops()) else {
        let has_failed =
            autopilot.is_some_and(|par| par.end.verdict().is_some() && !par.ended_as(Outcome::Landed));
        return landed(if has_failed { AutopilotResult::CannotLand } else { AutopilotResult::Unknown });
    };
    // Round first, so that the difference matches the whole kilograms that the chart shows.
    let extra = fuel.round() - par.fuel.total().round();
    if extra <= CLOSE_FRACTION * fuel {
        return landed(AutopilotResult::Uses { fuel: par.fuel.total() });
    }
    let purpose = greatest(&Purpose::ALL, |purpose| flown.fuel.on(purpose).kg - par.fuel.on(purpose).kg);
    let brakes_briefly =
        purpose == Purpose::Braking && flown.fuel.braking.seconds <= par.fuel.braking.seconds;
    let tip = (is_one_descent(end) && !brakes_briefly).then_some(Tip::SaveFuel(purpose));
    Advice { tip, ..Finding::FuelWasted { extra, purpose }.alone() }
}

fn crashed_on_deck(flown: &History, verdict: &Verdict) -> Advice {
    let (end, faults) = (&flown.end, verdict.faults);
    let (id, limits) = (flown.last_deck(), &end.config().landing);
    let (approach, deck) = (Approach::to(&end.scene(), id), end.world().deck(id, end.clock()));
    let Approach { height, drift, tilt, offset, foot_room, .. } = approach;
    let struck = Remedy::of(Flaw::Struck(end.rocket().centre()), flown);
    if approach.is_below_pad {
        let finding = Finding::HitPadFromBelow(DeckOffset::from(end, id));
        let above = verdict.y - height + end.config().rocket.height / 2.0;
        match foot_room >= 0.0 {
            true => finding.so(Tip::GoRoundPad, struck.steer(SteerFix::ForTheDeck).thrust(ThrustFix::StayUp)),
            false => finding.so(Tip::ClimbAbovePad, struck.thrust(ThrustFix::KeepAbove(above))),
        }
    } else if faults.contains(Fault::OffEdge) && (height < -1.0 || foot_room >= 0.0) {
        let (finding, remedy) = (Finding::HitHull { depth: -height }, struck.steer(SteerFix::ForTheDeck));
        match can_hover(flown) {
            true => finding.so(Tip::StayAboveDeck, remedy.thrust(ThrustFix::StayUp)),
            false => finding.so(Tip::SteerSoonerForMiddle, remedy),
        }
    } else if faults.contains(Fault::TooFast) {
        braking::too_fast(flown, verdict)
    } else if faults.contains(Fault::Sideways) {
        let remedy =
            Remedy::of(Flaw::Drifting, flown).in_last(CORRECTION_S, flown).steer(SteerFix::MatchTheDeck);
        match verdict.vx.abs() <= limits.max_drift && miss::is_under_way(&deck) {
            true => Finding::SlidOnDeck { drift }.so(Tip::MatchBoat { speed: deck.vx }, remedy),
            false => Finding::Drifting { drift, limit: limits.max_drift }.implying(remedy),
        }
    } else if faults.contains(Fault::Tilted) {
        let remedy = Remedy::of(Flaw::Leaning, flown).in_last(CORRECTION_S, flown).steer(SteerFix::Upright);
        let rolled = Finding::DeckRolled { roll: deck.tilt(), tilt };
        match (verdict.tilt.abs() <= limits.max_tilt, can_hover(flown)) {
            (true, true) => rolled.so(Tip::WaitForLevelDeck, remedy.thrust(ThrustFix::WaitForLevelDeck)),
            (true, false) => rolled.so(Tip::LeanWithDeck, remedy),
            (false, _) => Finding::Leaning { tilt, limit: limits.max_tilt }.implying(remedy),
        }
    } else {
        let remedy = Remedy::of(Flaw::Missed, flown).steer(SteerFix::ForTheDeck);
        Finding::FootOffDeck { offset, overhang: -foot_room }.so(Tip::AimForMiddle, remedy)
    }
}

fn timed_out(flown: &History) -> Advice {
    let (end, seconds, place) = (&flown.end, flown.fuel.hovering.seconds, DeckOffset::of(&flown.end));
    if is_one_descent(end) && seconds >= WASTE_FRACTION * end.time() {
        let remedy = Remedy::of(Flaw::OutOfTime, flown).thrust(ThrustFix::OnlyOnCue);
        return Finding::HoveredUntilTimeout { height: place.height, seconds }
            .so(Tip::FallThenBrakeLate, remedy);
    }
    let (limit, standing_on) = (end.config().world.time_limit, end.rocket().standing);
    let finding = match standing_on.is_none() && obstacle::is_straight_to_a_deck(end) {
        true => Finding::TimedOut { limit, place },
        false => Finding::TimedOutOnTheWay { standing_on, target: end.target() },
    };
    let is_idle = |flight: &&Flight| flight.rocket().standing.is_some() && flight.rocket().throttle < 1.0;
    match flown.checkpoints.iter().rev().take_while(is_idle).last() {
        Some(since) if standing_on.is_some() && end.time() - since.time() >= IDLE_S => {
            let remedy = Remedy { from: since.landing_tick(), ..Remedy::of(Flaw::NeverLeft, flown) };
            finding.so(Tip::LiftOff, remedy.thrust(ThrustFix::LiftOff))
        }
        _ => finding.alone(),
    }
}

fn stranded(end: &Flight) -> Finding {
    let (rocket, config, target, distance) = (end.rocket(), end.config(), end.target(), end.miss());
    let why = if rocket.fuel == 0.0 {
        Stranded::NoFuel { target, distance }
    } else if !rocket.can_burn() {
        Stranded::NoIgnition { target, distance }
    } else if config.rocket.thrust > config.rocket.dry_mass * config.world.gravity {
        Stranded::HeavyCargo { cargo: rocket.cargo }
    } else {
        Stranded::WeakEngine { mass: config.rocket.dry_mass + rocket.cargo }
    };
    Finding::CannotLeave { deck: end.ended_on().unwrap_or(target), why }
}

/// Advice on the endings that only a world with movers or loads has. Returns `None` where the usual advice applies.
fn in_action(end: &Flight, verdict: &Verdict) -> Option<Advice> {
    let mover = || (verdict.outcome == Outcome::HitGround).then(|| machinery::hit_mover(end)).flatten();
    match end.action().load_loss {
        Some(why) => Some(machinery::lost_load(end, why)),
        None if end.action().is_crushed => Some(Finding::Crushed.with(Tip::WaitForAGap)),
        // The timing of the burn is judged by the cue, which knows nothing of loads, bumps or things that move.
        None if (end.config().motions().next().is_some()
            || !end.config().loads.is_empty()
            || end.action().bumps > 0)
            && verdict.faults.contains(Fault::TooFast)
            && !verdict.faults.contains(Fault::OffEdge) =>
        {
            let limit = end.config().landing.max_descent;
            Some(Finding::TooFast { descent: verdict.descent, limit }.with(Tip::BrakeSooner))
        }
        None => mover(),
    }
}
