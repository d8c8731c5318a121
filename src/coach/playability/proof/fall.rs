//! The least speed at which a rocket that starts in mid-air can first touch a deck.

use super::kinds::{NoBrakes, Proof};
use super::limits::Limits;
use crate::coach::playability::performance::Performance;
use crate::flight::{Layers, TICK_S, TICKS_PER_SECOND, When};
use crate::physics::fall;

/// A fall that lasts longer than this proves nothing.
const MOST_TICKS: u32 = 600 * TICKS_PER_SECOND;
/// What a bound must pass the limit by, for the steps that a flight is flown in, m/s.
const MARGIN_M_S: f64 = 0.1;

pub(super) fn too_fast(limits: &Limits) -> Option<Proof> {
    let (config, world, rocket) = (limits.config, limits.world, limits.start.rocket());
    if rocket.standing.is_some() || !limits.has_plain_air() {
        return None;
    }
    // A deck that is dropping away softens the touch.
    let swell = world.decks().map(|deck| world.deck_range(deck).heave_speed).fold(0.0, f64::max);
    let (limit, spec) = (config.landing.max_descent, &config.rocket);
    let too_much = |speed: f64| Some(speed - swell).filter(|least| *least > limit + MARGIN_M_S);
    let performance = Performance::of(config, rocket.fuel);
    let delta_v = if rocket.can_burn() { performance.delta_v } else { 0.0 };

    // A metre a second of delta-v takes at most as much off the speed at which a free fall arrives.
    let terminal = config.world.gravity / spec.drag.max(f64::MIN_POSITIVE);
    let on_the_fuel = least_arrival(limits, |_| 0.0).and_then(|free| too_much(free.min(terminal) - delta_v));
    let (cause, least) = if let Some(least) = on_the_fuel {
        let cause = match rocket.can_burn() {
            true => NoBrakes::RunsDry { delta_v },
            false if rocket.fuel == 0.0 => NoBrakes::EmptyTank,
            false => NoBrakes::NoIgnition,
        };
        (cause, least)
    } else {
        // The engine never runs dry here, and the rocket gets light as fast as it can.
        let flow = (spec.thrust + spec.side_thrust) / spec.exhaust_speed;
        let has_waited = rocket.vy + limits.speed_spread > 0.0;
        let fuel = |time: f64| if has_waited { 0.0 } else { (rocket.fuel - flow * time).max(0.0) };
        let braked = least_arrival(limits, |time| spec.thrust / (spec.dry_mass + fuel(time)))?;
        let cause = match performance.thrust_to_weight.filter(|&ratio| ratio <= 1.0) {
            Some(thrust_to_weight) => NoBrakes::WeakEngine { thrust_to_weight },
            None => NoBrakes::TooLowAndFast,
        };
        (cause, too_much(braked)?)
    };
    Some(Proof::TooFast { why: cause, least, limit })
}

/// The least descent at the height of any deck, with this upward push at each time, m/s².
/// None if the fall can be stopped above the lowest ground, since the rocket could then climb back to any deck.
fn least_arrival(limits: &Limits, lift: impl Fn(f64) -> f64) -> Option<f64> {
    let (config, world, rocket) = (limits.config, limits.world, limits.start.rocket());
    let zones = world.decks().map(|deck| limits.zone(deck));
    let (bottom, top) =
        zones.fold((f64::MAX, f64::MIN), |(low, high), zone| (low.min(zone.bottom), high.max(zone.top)));
    let lowest_ground = world.ground().iter().copied().fold(f64::MAX, f64::min);
    let lowest_water = world.obstacles(When::Always).only(Layers::WATER).top(world.span());
    let floor = bottom.min(lowest_ground.max(lowest_water) + limits.centre_up[0]);
    // A start that is lower by the spread is the same as a deck that is higher by it.
    let top = top + 2.0 * limits.spread;
    // A climb ends in a fall from rest, from no lower than here.
    let (mut y, mut vy) = (rocket.y + limits.spread, (rocket.vy + limits.speed_spread).min(0.0));
    let mut least = f64::INFINITY;
    for tick in 1..=MOST_TICKS {
        limits.budget.spend(1);
        let gravity = config.world.gravity - lift(f64::from(tick) * TICK_S);
        let next = fall(vy, gravity, config.rocket.drag, TICK_S);
        if next >= 0.0 {
            return None;
        }
        y += vy.midpoint(next) * TICK_S;
        if y <= top {
            least = least.min(-vy.max(next));
        }
        if y < floor {
            return Some(least);
        }
        vy = next;
    }
    None
}
