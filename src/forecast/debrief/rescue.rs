//! The search for the last chance: several ways of saving a flight, each tried by flying it.

use super::history::History;
use crate::flight::{Controls, Flight, Outcome, TICKS_PER_SECOND};
use crate::forecast::burn::{Burn, BurnResult};
use crate::forecast::probe::Probe;
use crate::pilot::{Autopilot, Pilot, Recording};

/// A save that takes longer than this is given up.
const SAVE_TICKS: u32 = 120 * TICKS_PER_SECOND;
/// After this many ticks of trials, only the autopilot alone is tried. The moments to try are few in any flight.
const SEARCH_TICKS: u32 = 200_000;
/// How often a trial is asked whether it is worth flying on.
const CHECK_TICKS: u32 = 4;
/// Hard braking goes on down to this share of `landing.max_descent`.
const BRAKED_SHARE: f64 = 0.8;

pub(super) struct Save {
    pub landing_tick: u32,
    /// From the hand-over to the landing.
    pub inputs: Recording,
}

/// What is done before the autopilot has the controls to itself. It plans with margins that a rescue cannot afford.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Opening {
    None,
    /// Full thrust, and no steering, until the descent is within the limit.
    Brake,
    /// Full thrust until the rocket climbs, which buys time to cross.
    GoAround,
}

pub(super) fn latest(flown: &History) -> Option<Save> {
    let on_keys = flown.inputs.runs().all(|(controls, _)| is_keyed(controls));
    let mut ticks_flown = 0;
    let (landing_tick, rescue) = flown.latest(|flight| {
        if is_falling_beyond_help(&flight) {
            return None;
        }
        let openings: &[Opening] = match ticks_flown {
            ..SEARCH_TICKS if flight.rocket().can_burn() => {
                &[Opening::None, Opening::Brake, Opening::GoAround]
            }
            _ => &[Opening::None],
        };
        openings.iter().find_map(|&opening| attempt(flight.clone(), opening, on_keys, &mut ticks_flown))
    })?;
    let mut inputs = flown.inputs.clone();
    inputs.truncate(landing_tick);
    rescue.runs().for_each(|(controls, ticks)| inputs.hold(controls, ticks));
    Some(Save { landing_tick, inputs })
}

/// Whether keys can give these controls. The least throttle is that of an engine left to idle.
fn is_keyed(controls: Controls) -> bool {
    let steer = controls.steer().round();
    [0.0, f64::MIN_POSITIVE, 1.0].into_iter().any(|throttle| controls == Controls::new(throttle, steer))
}

/// The last metres of a crash cost more to fly than all the rest, and can be left out.
fn is_lost(flight: &Flight) -> bool {
    let (rocket, size) = (flight.rocket(), &flight.config().rocket);
    rocket.y - size.height < flight.world().sea_ceiling && is_falling_beyond_help(flight)
}

/// A quick way to rule a moment out: even upright, and with all the room there is, it is far too fast to stop.
fn is_falling_beyond_help(flight: &Flight) -> bool {
    let (config, mut probe) = (flight.config(), Probe::of(flight));
    let rocket = &mut probe.rocket;
    rocket.vy < -2.0 * config.landing.max_descent && {
        (rocket.tilt, rocket.spin) = (0.0, 0.0);
        rocket.y += config.boat.deck_height + config.sea.wave_height;
        flight.approach().height > 0.0
            && flight.world().terrain.ceiling(probe.reach(flight.world())) < config.terrain.water_level
            && Burn::new(probe).finish(flight.world()) == BurnResult::Late
    }
}

/// The controls from here to the deck, if they land.
fn attempt(
    mut flight: Flight,
    mut opening: Opening,
    on_keys: bool,
    ticks_flown: &mut u32,
) -> Option<Recording> {
    let take_over = if on_keys { Autopilot::on_keys } else { Autopilot::new };
    let (mut pilot, mut inputs) = (take_over(&flight), Recording::default());
    let braked = BRAKED_SHARE * flight.config().landing.max_descent;
    for tick in 0..SAVE_TICKS {
        let is_over = match opening {
            Opening::None => false,
            Opening::Brake => flight.approach().descent <= braked,
            Opening::GoAround => flight.rocket().vy >= braked,
        };
        if is_over {
            if tick == 0 {
                // It would be the same flight as with no opening.
                return None;
            }
            (opening, pilot) = (Opening::None, take_over(&flight));
        }
        let controls = match opening {
            Opening::None => pilot.controls(&flight),
            Opening::Brake => Controls::new(1.0, 0.0),
            Opening::GoAround => Controls::new(1.0, pilot.controls(&flight).steer()),
        };
        inputs.push(controls);
        flight.step(controls);
        *ticks_flown += 1;
        if tick.is_multiple_of(CHECK_TICKS) && is_lost(&flight) {
            return None;
        }
        if let Some(verdict) = flight.verdict() {
            return (verdict.outcome == Outcome::Landed).then_some(inputs);
        }
    }
    None
}
