//! Advice on the timing of the burn.

use super::budget::{self, QUESTION_WORK};
use super::finding::{Advice, Finding, Tip};
use super::history::{History, TAP_GAP_TICKS};
use super::remedy::{Flaw, Remedy, SteerFix, ThrustFix};
use crate::budget::Budget;
use crate::coach::Cue;
use crate::coach::burn::{BurnResult, TrialBurn};
use crate::coach::prediction::is_being_flown;
use crate::coach::probe::Probe;
use crate::flight::{Approach, Flight, Verdict, seconds};

/// A burn counts as early if it begins at least this many seconds before the cue.
const EARLY_S: f64 = 0.3;
/// A lean of this many degrees loses about a tenth of the braking force.
const COSTLY_LEAN_DEG: f64 = 25.0;
/// A mean throttle of at least this counts as full thrust.
const NEARLY_FULL: f64 = 0.97;

/// How many seconds before the cue this tick was, or `None` if that is too little to mention.
pub(super) fn earliness(flown: &History, tick: u32) -> Option<f64> {
    match budget::cue(&flown.at(tick)) {
        Cue::In { seconds, .. } if seconds >= EARLY_S => Some(seconds),
        _ => None,
    }
}

/// Advice for an engine that is too strong to hover, if its last burn was too early or too hard.
pub(super) fn too_strong_to_hover(flown: &History, last_tick: Option<u32>) -> Option<Advice> {
    let (lit, stopped) = (flown.last_lit?, flown.stopped.as_ref());
    let ended = stopped.or(flown.spent.as_ref())?;
    let (config, rocket) = (ended.config(), ended.rocket());
    let (least, weight) = (config.rocket.min_throttle, rocket.mass(config) * config.world.gravity);
    if rocket.ignitions_left != Some(0) || least * config.rocket.thrust <= weight {
        return None;
    }
    let remedy = Remedy::of(Flaw::EngineSpent, flown).thrust(ThrustFix::OnlyOnCue);
    // A good burn may begin before the cue. It was too early only if throttling down could not have made up for it.
    let rescue_after_ignition = last_tick.filter(|&tick| tick > lit);
    let could_ease = rescue_after_ignition
        .is_some_and(|tick| throttles(flown, tick, ended.landing_tick()).any(|throttle| throttle > least));
    if could_ease {
        return Some(
            Finding::StoppedTooHigh { height: stopped?.approach().height }.so(Tip::EaseOffSooner, remedy),
        );
    }
    if rescue_after_ignition.is_some() && stopped.is_none() {
        return None;
    }
    Some(Finding::LitTooEarly { seconds: earliness(flown, lit)? }.so(Tip::WaitLonger, remedy))
}

/// Advice for a rocket that came down on the deck too fast.
pub(super) fn too_fast(flown: &History, verdict: &Verdict) -> Advice {
    let limit = flown.end.config().landing.max_descent;
    let descent = verdict.descent;
    let remedy = Remedy::of(Flaw::TooFast, flown).thrust(ThrustFix::OnCue);
    if -verdict.vy <= limit {
        return Finding::DeckRose { rise: descent + verdict.vy, descent }.so(Tip::WatchTheWaves, remedy);
    }
    let budget = Budget::of(QUESTION_WORK);
    let can_stop = |flight: Flight| {
        (TrialBurn::new(Probe::of(&flight)).run(flight.world(), &budget) == Some(BurnResult::Safe))
            .then_some(flight)
    };
    // A search that was cut short has not found the last moment.
    let deadline = flown.latest(can_stop).filter(|_| !budget.is_spent());
    // A trial burn only aims at the current target, so the deadline must be on the last leg of the flight.
    let deadline = deadline.filter(|(tick, due)| {
        due.target() == flown.last_deck() && flown.last_stood < Some(*tick) && is_being_flown(due)
    });
    let advice = deadline.and_then(|(_, due)| after_the_deadline(flown, &due, remedy));
    advice.unwrap_or_else(|| match verdict.tilt.abs() {
        lean if lean >= COSTLY_LEAN_DEG => {
            let lean = Approach::to(&flown.end.scene(), flown.last_deck()).tilt;
            Finding::TooFastAndLeaning { descent, lean }
                .so(Tip::BrakeUpright, remedy.steer(SteerFix::Upright))
        }
        _ => Finding::TooFast { descent, limit }.so(Tip::BrakeSooner, remedy),
    })
}

/// Advice on what the pilot did after `due`, the last moment at which full thrust would have been enough.
fn after_the_deadline(flown: &History, due: &Flight, remedy: Remedy) -> Option<Advice> {
    let (from, end) = (due.landing_tick(), flown.end.landing_tick());
    let (needed_at, upright) = (due.approach().height, remedy.steer(SteerFix::Upright));
    let later = flown.checkpoints.iter().filter(|flight| flight.landing_tick() >= from);
    let lean = later.map(|flight| flight.rocket().tilt.abs()).fold(due.rocket().tilt.abs(), f64::max);
    if flown.first_lit.is_none() && lean >= COSTLY_LEAN_DEG {
        return Some(
            Finding::NeverLitAndLeaned { lean }.so(Tip::StayUprightAndBurn { height: needed_at }, upright),
        );
    }
    if flown.first_lit.is_none() {
        return Some(Finding::NeverLit { needed_at }.implying(remedy));
    }

    let mean = throttles(flown, from, end).sum::<f64>() / f64::from(end - from);
    let is_steep = lean >= 2.0 * COSTLY_LEAN_DEG;
    let is_pressed = |throttle: f64| throttle > due.config().rocket.min_throttle.max(0.01);
    let wait = throttles(flown, from, end).position(|throttle| is_pressed(throttle) || throttle == 1.0);
    if (is_steep && wait.is_some()) || (lean >= COSTLY_LEAN_DEG && wait == Some(0) && mean >= NEARLY_FULL) {
        return Some(Finding::LeanedWhileBraking { lean }.so(Tip::StraightenFirst, upright));
    }

    let Some(wait) = wait.map(|ticks| ticks as u32) else {
        let last_press = (0..from).rev().find(|&tick| is_pressed(flown.inputs.at(tick).throttle()));
        let let_go = |tick| Finding::LetGo { height: flown.at(tick + 1).approach().height, needed_at };
        return Some(last_press.map_or(Finding::LeftIdling { needed_at }, let_go).implying(remedy));
    };
    let was_braking = throttles(flown, from.saturating_sub(TAP_GAP_TICKS), from).any(is_pressed);
    let held = throttles(flown, from + wait, end).sum::<f64>() / f64::from(end - from - wait);
    if wait > 0 && !was_braking {
        let (was_idling, then_eased) = (due.rocket().throttle > 0.0, held < NEARLY_FULL);
        Some(Finding::BrakedLate { seconds: seconds(wait), was_idling, then_eased }.implying(remedy))
    } else if mean < 1.0 {
        Some(Finding::TooLittleThrust { needed_at, throttle: mean }.implying(remedy))
    } else {
        (lean >= 1.0).then(|| Finding::LeanWeakenedBraking { lean }.implying(upright))
    }
}

/// The throttle in each of these ticks. While the engine is on, it is at least `rocket.min_throttle`.
fn throttles(flown: &History, from: u32, to: u32) -> impl Iterator<Item = f64> {
    let least = flown.end.config().rocket.min_throttle;
    (from..to).map(move |tick| match flown.inputs.at(tick).throttle() {
        0.0 => 0.0,
        throttle => throttle.max(least),
    })
}
