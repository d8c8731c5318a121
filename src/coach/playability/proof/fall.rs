//! The proof that a rocket that starts in mid-air must touch down too fast on any deck.

use super::limits::Limits;
use super::{NoBrakes, Proof};
use crate::coach::playability::performance::Performance;
use crate::flight::{Layers, TICK_S, TICKS_PER_SECOND, When};
use crate::physics::fall;

/// A fall that lasts more than this many ticks proves nothing.
const MAX_TICKS: u32 = 600 * TICKS_PER_SECOND;
/// A bound must exceed the limit by this much, in m/s, to allow for the error of flying in discrete ticks.
const MARGIN_M_S: f64 = 0.1;

pub(super) fn too_fast(limits: &Limits) -> Option<Proof> {
    let (config, world, rocket) = (limits.config, limits.world, limits.start.rocket());
    if rocket.standing.is_some() || !limits.has_no_currents() {
        return None;
    }
    // A deck that is sinking on a wave softens the touchdown.
    let swell = world.decks().map(|deck| world.deck_range(deck).heave_speed).fold(0.0, f64::max);
    let (limit, spec) = (config.landing.max_descent, &config.rocket);
    let too_much = |speed: f64| Some(speed - swell).filter(|least| *least > limit + MARGIN_M_S);
    let performance = Performance::of(config, rocket.fuel);
    let delta_v = if rocket.can_burn() { performance.delta_v } else { 0.0 };

    // Each m/s of delta-v takes at most 1 m/s off the speed at which a free fall would arrive.
    let terminal = config.world.gravity / spec.drag.max(f64::MIN_POSITIVE);
    let fuel_bound = least_arrival(limits, |_| 0.0).and_then(|free| too_much(free.min(terminal) - delta_v));
    let (cause, least) = if let Some(least) = fuel_bound {
        let cause = match rocket.can_burn() {
            true => NoBrakes::RunsDry { delta_v },
            false if rocket.fuel == 0.0 => NoBrakes::EmptyTank,
            false => NoBrakes::NoIgnition,
        };
        (cause, least)
    } else {
        // Assume that the engine never runs dry, and that the rocket loses its fuel's mass as fast as it can.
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

/// The slowest descent at the height of any deck, in m/s. `lift` gives the upward acceleration at each time, in m/s².
/// Returns `None` if the fall can be stopped above the lowest ground, since the rocket could then climb to any deck.
fn least_arrival(limits: &Limits, lift: impl Fn(f64) -> f64) -> Option<f64> {
    let (config, world, rocket) = (limits.config, limits.world, limits.start.rocket());
    let zones = world.decks().map(|deck| limits.zone(deck));
    let (bottom, top) =
        zones.fold((f64::MAX, f64::MIN), |(low, high), zone| (low.min(zone.bottom), high.max(zone.top)));
    let lowest_ground = world.ground().iter().copied().fold(f64::MAX, f64::min);
    let lowest_water = world.obstacles(When::Always).only(Layers::WATER).top(world.span());
    let floor = bottom.min(lowest_ground.max(lowest_water) + limits.centre_height[0]);
    // The seed may lower the start by the spread, which has the same effect as raising the deck.
    let top = top + 2.0 * limits.spread;
    // A rocket that starts by climbing then falls from rest, from at least this height.
    let (mut y, mut vy) = (rocket.y + limits.spread, (rocket.vy + limits.speed_spread).min(0.0));
    let mut least = f64::INFINITY;
    for tick in 1..=MAX_TICKS {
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
