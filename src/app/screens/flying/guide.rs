//! What a beginner should press now, and why: one hint for the thrust and one for the steering.

use super::coach::BAND_S;
use crate::app::input::Button;
use crate::app::widgets::Hint;
use crate::config::Steering;
use crate::flight::{Approach, Controls, Flight, TICK_S};
use crate::forecast::Cue;
use crate::store::Action;

const THRUST: &[Button] = &[Button::Bound(Action::Thrust)];
const LEFT: &[Button] = &[Button::Bound(Action::Left)];
const RIGHT: &[Button] = &[Button::Bound(Action::Right)];

/// A hint is for the moment at which a beginner will have acted on it, s.
const REACTION_S: f64 = 0.35;
/// Tapping starts this long before the last moment to burn, s.
const TAP_FROM_S: f64 = BAND_S + 0.5;
/// The hints aim to close the gap to the boat in this long, s, and at no more than this speed, m/s.
const CLOSING_S: f64 = 4.0;
const CLOSING_M_S: f64 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Thrust {
    Fall,
    LetGo,
    Tap,
    Hold,
    /// Hold, to wait for the deck.
    StayUp,
}

/// Why to steer.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Reason {
    Upright,
    ReachBoat,
    ReachMiddle,
    MatchSpeed,
    /// The boat is moored, so it has no speed to match.
    StopDrift,
}

#[derive(Clone, Copy, Debug)]
struct Steer {
    rightward: bool,
    reason: Reason,
}

impl Steer {
    fn hint(self, leans: bool) -> Hint<'static> {
        let words = match (self.reason, leans) {
            (Reason::Upright, _) => "Come back upright",
            (Reason::ReachBoat, true) => "Lean towards the boat",
            (Reason::MatchSpeed, true) => "Lean to match the boat's speed",
            (Reason::ReachMiddle, true) => "Lean towards the middle of the deck",
            (Reason::ReachMiddle, false) => "Steer towards the middle of the deck",
            (Reason::StopDrift, true) => "Lean against the drift",
            (Reason::StopDrift, false) => "Steer against the drift",
            (Reason::ReachBoat, false) => "Steer towards the boat",
            (Reason::MatchSpeed, false) => "Steer to match the boat's speed",
        };
        Hint(if self.rightward { RIGHT } else { LEFT }, words)
    }
}

/// The hints lead straight down to a boat, which is no way through rocks or currents, or along a route.
pub(super) fn knows_the_way(flight: &Flight) -> bool {
    let config = flight.config();
    config.pads.is_empty() && config.rocks.is_empty() && config.currents.is_empty()
}

pub(super) fn hints(flight: &Flight, cue: Cue) -> impl Iterator<Item = Hint<'static>> {
    if !flight.rocket().can_burn() {
        return [Hint(&[Button::Bound(Action::Retry)], "The engine is spent. Fly again")]
            .into_iter()
            .chain(None);
    }
    let soon = after_reaction(flight);
    let (steering, leans) = (steering(flight, &soon, cue), flight.config().rocket.steering == Steering::Tilt);
    // A lean steers only with the engine lit, so this is no time to say "let go".
    let must_lean = leans && steering.is_some_and(|steer| steer.reason != Reason::Upright);
    let thrust = match thrust(flight, &soon, cue) {
        Thrust::Fall | Thrust::LetGo if must_lean && soon.descent > 0.0 => {
            Hint(THRUST, "Tap, and the lean will carry you across")
        }
        Thrust::Fall => Hint(&[], "Let it fall for now"),
        Thrust::LetGo => Hint(&[], "Let go of the thrust"),
        Thrust::Tap => Hint(THRUST, "Tap, tap, tap, to keep the fall steady"),
        Thrust::Hold => Hint(THRUST, "Hold it, to slow the fall"),
        Thrust::StayUp => Hint(THRUST, "Stay up until you are over the deck"),
    };
    [thrust].into_iter().chain(steering.map(|steer| steer.hint(leans)))
}

/// With the keys left as they are.
fn after_reaction(flight: &Flight) -> Approach {
    let (mut ahead, rocket) = (flight.clone(), flight.rocket());
    for _ in 0..(REACTION_S / TICK_S) as u32 {
        ahead.step(Controls::new(rocket.throttle, rocket.steer));
    }
    ahead.approach()
}

fn thrust(flight: &Flight, soon: &Approach, cue: Cue) -> Thrust {
    let (config, now) = (flight.config(), flight.approach());
    let limit = config.landing.max_descent;
    let due = match cue {
        Cue::In { seconds, .. } => seconds,
        Cue::Burning { next: Some(mark) } => mark.seconds,
        Cue::TooLate | Cue::NoFuel | Cue::Leaning => 0.0,
        _ => f64::INFINITY,
    };
    let is_low = now.height < config.rocket.height;
    let is_ready = now.foot_room >= 0.0 && soon.foot_room >= 0.0;
    if is_low && !is_ready && now.descent > 0.0 {
        if soon.descent > 0.3 * limit { Thrust::StayUp } else { Thrust::Tap }
    } else if due < BAND_S && now.descent > 0.8 * limit && soon.descent > 0.8 * limit {
        Thrust::Hold
    } else if due < TAP_FROM_S && now.descent > 0.35 * limit {
        Thrust::Tap
    } else if flight.rocket().throttle > config.rocket.min_throttle {
        Thrust::LetGo
    } else {
        Thrust::Fall
    }
}

fn steering(flight: &Flight, soon: &Approach, cue: Cue) -> Option<Steer> {
    let (config, limits) = (flight.config(), &flight.config().landing);
    let leans = config.rocket.steering == Steering::Tilt;
    let most_lean = if soon.height < config.rocket.height { 0.7 } else { 3.0 } * limits.max_tilt;
    if leans && (cue == Cue::Leaning || soon.tilt.abs() > most_lean) {
        return Some(Steer { rightward: soon.tilt <= 0.0, reason: Reason::Upright });
    }
    // Anywhere in the middle of the deck will do.
    let middle = 0.2 * config.boat.length;
    let gap = soon.offset - soon.offset.clamp(-middle, middle);
    let wanted = (-gap / CLOSING_S).clamp(-CLOSING_M_S, CLOSING_M_S);
    let error = wanted - soon.drift;
    let is_moored = flight.world().course.cruise == 0.0;
    let reason = match error * gap < 0.0 {
        true if soon.foot_room < 0.0 => Reason::ReachBoat,
        _ if !is_moored => Reason::MatchSpeed,
        _ if error * soon.drift < 0.0 => Reason::StopDrift,
        _ => Reason::ReachMiddle,
    };
    (error.abs() > 0.45 * limits.max_drift + 0.1 * wanted.abs())
        .then_some(Steer { rightward: error > 0.0, reason })
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;
    use crate::config::Config;
    use crate::flight::Outcome;
    use crate::forecast::Forecaster;
    use crate::mission::Mission;

    /// Does what the hints say and nothing else, `late` ticks after. Its taps are 0.1 s in every 0.3 s.
    fn obey(config: &Config, seed: u64, late: usize) -> Outcome {
        let (mut forecaster, mut seen) =
            (Forecaster::default(), VecDeque::from(vec![(Thrust::Fall, 0.0); late]));
        let mut latest = seen[0];
        let mut beginner = |flight: &Flight| {
            if flight.tick().is_multiple_of(4) {
                let (soon, cue) = (after_reaction(flight), forecaster.update(flight).cue);
                let steer = steering(flight, &soon, cue)
                    .map_or(0.0, |steer| if steer.rightward { 1.0 } else { -1.0 });
                latest = (thrust(flight, &soon, cue), steer);
            }
            seen.push_back(latest);
            let (thrust, steer) = seen.pop_front().unwrap();
            let taps = thrust == Thrust::Tap && flight.tick() % 36 < 12;
            Controls::new(f64::from(taps || matches!(thrust, Thrust::Hold | Thrust::StayUp)), steer)
        };
        crate::pilot::fly(&mut Flight::new(config, seed), &mut beginner).outcome
    }

    #[test]
    fn only_a_boat_that_sails_has_a_speed_to_match() {
        let reason = |pairs: &str| {
            let config =
                Config::default().with(["start.x=800", "boat.x=800"].into_iter().chain(pairs.split(' ')));
            let flight = Flight::new(&config.unwrap(), 1);
            steering(&flight, &after_reaction(&flight), Cue::None)
                .map(|steer| (steer.reason, steer.rightward))
        };
        assert_eq!(reason("boat.speed=5"), Some((Reason::MatchSpeed, true)));
        assert_eq!(reason("boat.speed=0 start.vx=9"), Some((Reason::StopDrift, false)));
        assert_eq!(reason("boat.speed=0 start.x=760"), Some((Reason::ReachMiddle, true)));
    }

    #[test]
    fn doing_only_what_the_hints_say_lands_for_quick_and_slow_hands() {
        let first_hop = Mission::built_in("first-hop", std::time::UNIX_EPOCH.into()).unwrap().config;
        let landings = [first_hop, Config::default()].map(|config| {
            [30, 45, 60]
                .map(|late| (1..=20).filter(|&seed| obey(&config, seed, late) == Outcome::Landed).count())
        });
        assert_eq!(landings, [[20; 3]; 2]);
    }
}
