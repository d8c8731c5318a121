//! Turns the decisions of direct guidance into a throttle, and a side thrust or a lean.

use super::actuator::{EngineCommand, SteerCommand};
use super::attitude::turn_within;
use super::crossing::Crossing;
use super::descent::Descent;
use super::situation::Situation;
use crate::flight::Controls;

/// The time constant for correcting an error in the speed of descent, in seconds.
const TRACKING_S: f64 = 0.5;
/// The crossing always aims at least this many seconds ahead, plus the control delays, so that its gains stay bounded.
const SHORTEST_AIM_S: f64 = 1.2;
/// When the crossing is done but a long fall remains, the rocket tracks the boat by aiming this many seconds ahead.
const LOOSE_AIM_S: f64 = 10.0;
/// The engine stays off while the cosine of the tilt is below this, because its thrust would give almost no lift.
pub(super) const MIN_TILT_COSINE: f64 = 0.1;

/// When the engine burns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Burn {
    Now,
    /// The burn is close enough that the rocket should start leaning for it.
    Soon,
    Later,
}

/// Seconds from now to the touchdown, estimated in several ways.
#[derive(Clone, Copy, Debug)]
pub(super) struct Timing {
    /// The time that the quickest descent takes.
    pub fall: f64,
    /// The time that a steady burn from now takes.
    pub steady: f64,
    /// The shortest time that the crossing needs, or `None` if it has not begun.
    pub crossing: Option<f64>,
    /// The time at which the touchdown is actually expected.
    pub arrival: f64,
}

pub(super) fn command(situation: &Situation, timing: &Timing, burn: Burn, ticks: u32) -> EngineCommand {
    let (rocket, spec) = (&situation.estimate.rocket, &situation.estimate.config().rocket);
    let (engine, cos) = (&situation.engine, situation.axis.1);
    let mut lift = if burn == Burn::Now { lift(situation, timing) } else { situation.descent.lift() };
    let side = if !situation.tilts() {
        SteerCommand::Push(
            across(situation, timing) * rocket.mass(situation.estimate.config()) / spec.side_thrust.max(1e-6),
        )
    } else if burn == Burn::Later {
        SteerCommand::Lean(0.0)
    } else {
        let across = across(situation, timing);
        // A tilting rocket steers with its engine, so give the thrust that the crossing needs even if the descent needs
        // less.
        let Descent { gravity, drag, speed, .. } = situation.descent;
        let without_climbing = gravity + drag * speed.min(0.0);
        lift = lift.max((across.abs() / situation.leaning.most).min(without_climbing));
        SteerCommand::Lean(lean(situation, timing, lift, across))
    };

    let throttle = if burn == Burn::Now && cos > MIN_TILT_COSINE {
        (lift / (engine.full * cos.max(0.4))).clamp(Controls::IDLE, 1.0)
    } else if engine.is_last_ignition && rocket.throttle > 0.0 {
        Controls::IDLE
    } else {
        0.0
    };
    let (SteerCommand::Push(sideways) | SteerCommand::Lean(sideways)) = side;
    debug_assert!(
        lift.is_finite() && sideways.is_finite() && timing.arrival.is_finite(),
        "{timing:?} {side:?}"
    );
    EngineCommand { throttle: if should_drop(situation) { 0.0 } else { throttle }, side, ticks }
}

/// The upward acceleration to ask of the engine, in m/s².
fn lift(situation: &Situation, timing: &Timing) -> f64 {
    let descent = &situation.descent;
    let Descent { height, speed, end_speed, gravity, drag } = *descent;
    if situation.safe_altitude.is_some() && height < situation.estimate.config().rocket.width / 2.0 {
        // Limit the climb to a speed that half of gravity can stop at the safe altitude.
        let climb = (gravity * (-height).max(0.0)).sqrt().min(-height);
        return gravity + (speed + climb) / TRACKING_S;
    }
    let steady = descent.lift();
    if situation.engine.is_one_shot() {
        return steady;
    }
    let crossing = timing.crossing.unwrap_or(timing.steady);
    let timed = if crossing > TRACKING_S { descent.speed_to_arrive_in(crossing) } else { f64::INFINITY };
    if speed > timed {
        // The descent would end before the crossing does, so slow down, hover or climb.
        let following = gravity - drag * speed + (timed - end_speed) / crossing;
        return steady.max(following + (speed - timed) / TRACKING_S);
    }
    // If the descent is slower than the crossing requires, ease off and gather speed instead of crawling down.
    let fastest = (end_speed * end_speed + 2.0 * situation.engine.braking * height.max(0.0)).sqrt();
    let haste = ((timing.steady - crossing - 1.0) / 2.0).clamp(0.0, 1.0);
    let eased = steady - haste * (timed.min(fastest) - speed).max(0.0) / (2.0 * TRACKING_S);
    eased.max(steady.min(0.5 * gravity))
}

/// The sideways acceleration to ask of the rocket, in m/s².
fn across(situation: &Situation, timing: &Timing) -> f64 {
    let (estimate, vx) = (situation.estimate, situation.estimate.rocket.vx);
    let shortest = SHORTEST_AIM_S + 1.5 * situation.leaning.righting_time + 4.0 * situation.gains.reaction;
    let aim = match timing.crossing {
        None => timing.steady,
        Some(time) if situation.safe_altitude.is_some() => time,
        Some(time) => timing.arrival.min(time.max(LOOSE_AIM_S)),
    };
    let mut wanted = if situation.must_climb() {
        -3.0 * vx / shortest
    } else {
        Crossing::arriving_in((aim - situation.settle_time()).max(shortest), estimate).acceleration()
    };
    let takes_any_spot = !situation.tilts() && timing.crossing.is_some_and(|time| time <= 0.0);
    if situation.safe_altitude.is_none() && (takes_any_spot || timing.arrival < shortest + TRACKING_S) {
        // This close to the touchdown, do not chase the middle of the deck with a drift that could not be cancelled in
        // time.
        let (drift, most) = (vx - situation.boat.vx, situation.max_recoverable_drift(timing.arrival));
        let response = TRACKING_S / 2.0 + situation.leaning.righting_time / 2.0;
        wanted = wanted.clamp((-most - drift) / response, (most - drift) / response);
    }
    if let Some(braking) = situation.edge_braking {
        wanted = vx.signum() * (wanted * vx.signum()).min(-1.2 * braking);
    }
    wanted - situation.descent.drag * (estimate.wind - vx)
}

/// The tilt that gives the sideways acceleration `across`, in degrees. It is limited so that the rocket can still brake
/// and come upright before the touchdown.
fn lean(situation: &Situation, timing: &Timing, lift: f64, across: f64) -> f64 {
    let (config, engine) = (situation.estimate.config(), &situation.engine);
    let upward = lift.max(0.5 * situation.descent.gravity).max(0.9 * engine.least).min(engine.full);
    let vital = match situation.safe_altitude {
        Some(_) => lift,
        None => (situation.hardest.lift() + situation.descent.lift()) / 2.0,
    };
    let most = engine.sideways_limit(vital.max(0.0)).min(situation.leaning.most * upward);
    let lean = libm::atan2(across.clamp(-most, most), upward).to_degrees();
    if situation.safe_altitude.is_some() {
        return lean;
    }
    let time = (timing.arrival.min(timing.steady) - 0.15 - 3.0 * situation.gains.reaction).max(0.0);
    let allowed =
        situation.gains.final_lean * config.landing.max_tilt + 0.8 * turn_within(time, &config.rocket);
    let deck = -situation.boat.slope.to_degrees();
    lean.clamp(deck - allowed, deck + allowed)
}

/// Whether to cut a one-shot burn: it is about to stop short and climb away, and a fall from here is still safe.
fn should_drop(situation: &Situation) -> bool {
    let Descent { height, speed, end_speed, gravity, .. } = situation.hardest;
    situation.engine.is_one_shot()
        && situation.descent.lift() < 0.9 * situation.engine.least
        && speed * speed + 2.0 * gravity * height < end_speed * end_speed
}
