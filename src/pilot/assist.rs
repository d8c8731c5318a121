//! The help that a player can ask for with the controls: steering to a lean, and holding a height.

use crate::flight::{Controls, Flight, PlayerInput};
use crate::physics::wrap_degrees;

/// The spin that is asked for to remove one degree of error, in degrees per second.
const LEAN_GAIN: f64 = 8.0;
/// An error smaller than this is left alone, in degrees, because steering burns fuel.
const LEAN_SLACK: f64 = 0.3;
/// The fraction of the craft's turning power that a turn counts on to stop in time.
const LEAN_BRAKING: f64 = 0.8;

/// The climb that is asked for at one metre below the held height, in m/s.
const HEIGHT_GAIN: f64 = 1.5;
/// The acceleration that is asked for to remove 1 m/s of error, in m/s².
const CLIMB_GAIN: f64 = 3.0;
/// The held height follows the craft at this distance, in metres. A fast craft then stops, and does not come back.
const LEASH_M: f64 = 1.0;
/// The craft sinks at this fraction of the fastest safe descent, which leaves room for a deck that rises.
const SINK_FRACTION: f64 = 0.6;
/// An engine that is too strong to hover is pulsed, and lets the climb stray this far from what is wanted, in m/s.
const PULSE_BAND: f64 = 0.5;
/// With a smaller part of its thrust than this pointing up, the engine would only throw the craft sideways.
const MIN_UPWARD: f64 = 0.3;

/// The steering that turns a craft with tilt steering to `degrees` from upright, and stops it there.
pub(crate) fn steer_to_lean(flight: &Flight, degrees: f64) -> f64 {
    let (rocket, spec) = (flight.rocket(), &flight.config().rocket);
    let error = wrap_degrees(degrees - rocket.tilt);
    if error.abs() < LEAN_SLACK || rocket.standing.is_some() || spec.turn_rate == 0.0 {
        return 0.0;
    }
    let stoppable = (2.0 * LEAN_BRAKING * spec.turn_accel * error.abs()).sqrt();
    (stoppable.min(LEAN_GAIN * error.abs()) / spec.turn_rate).min(1.0).copysign(error)
}

/// Works the engine so that the craft stays at one height. Thrust climbs, and the cut key sinks at a safe speed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HeightHold {
    /// The height to keep, in metres.
    y: f64,
}

impl HeightHold {
    pub fn new(flight: &Flight) -> Self {
        Self { y: flight.rocket().y }
    }

    /// The throttle for the next tick, or `None` where the keys should act as they always do.
    pub fn throttle(&mut self, flight: &Flight, keys: PlayerInput) -> Option<f64> {
        let (rocket, config) = (flight.rocket(), flight.config());
        let (spec, upward) = (&config.rocket, rocket.axis().1);
        let leash = if keys.cut || keys.thrust > 0.0 { 0.0 } else { LEASH_M };
        self.y = self.y.clamp(rocket.y - leash, rocket.y + leash);
        if keys.thrust > 0.0 || rocket.standing.is_some() || upward < MIN_UPWARD {
            return None;
        }
        let sink = if keys.cut { SINK_FRACTION * config.landing.max_descent } else { 0.0 };
        let lacking = HEIGHT_GAIN * (self.y - rocket.y) - sink - rocket.vy;
        let air = flight.world().air_at(rocket.centre(), flight.clock());
        let per_accel = rocket.mass(config) / (spec.thrust * upward);
        let hover = (config.world.gravity + air.drag * (rocket.vy - air.vy)) * per_accel;
        let wanted = hover + CLIMB_GAIN * lacking * per_accel;
        let is_lit = rocket.throttle > 0.0;
        match (hover >= spec.min_throttle, rocket.ignitions_left) {
            (true, Some(_)) => Some(wanted.max(Controls::IDLE)),
            (true, None) => Some(if wanted > 0.0 || (is_lit && lacking > -PULSE_BAND) {
                wanted.max(Controls::IDLE)
            } else {
                0.0
            }),
            // Pulsing would use up the engine's few starts.
            (false, Some(_)) => None,
            (false, None) => {
                let burns = lacking > if is_lit { -PULSE_BAND } else { PULSE_BAND };
                Some(if burns { wanted.max(Controls::IDLE) } else { 0.0 })
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::flight::{Outcome, TICKS_PER_SECOND};

    fn flight(pairs: &str) -> Flight {
        let over_the_boat = "boat.x=800 boat.speed=0 start.x=800 start.y=300".split(' ');
        Flight::new(&Config::default().with(over_the_boat.chain(pairs.split_whitespace())).unwrap(), 1)
    }

    fn hold_for(flight: &mut Flight, hold: &mut HeightHold, keys: PlayerInput, seconds: u32) {
        for _ in 0..seconds * TICKS_PER_SECOND {
            let throttle = hold.throttle(flight, keys).unwrap_or(0.0);
            flight.step(Controls::new(throttle, 0.0));
        }
    }

    #[test]
    fn a_lean_is_reached_without_swinging_past_it() {
        for (from, to) in [(60.0, 0.0), (-170.0, 0.0), (0.0, 45.0)] {
            let mut flight = flight(&format!("rocket.steering=tilt world.gravity=0 start.tilt={from}"));
            for _ in 0..8 * TICKS_PER_SECOND {
                flight.step(Controls::new(0.0, steer_to_lean(&flight, to)));
                assert!((flight.rocket().tilt - to) * f64::signum(from - to) > -1.0, "from {from}");
            }
            assert!((flight.rocket().tilt - to).abs() < 0.5, "from {from}");
            assert_eq!(steer_to_lean(&flight, to), 0.0);
        }
    }

    #[test]
    fn a_falling_craft_stops_and_stays_and_then_sinks_to_a_landing() {
        for pairs in ["", "rocket.min_throttle=0.95", "rocket.ignitions=1", "world.gravity=1.62"] {
            let mut flight = flight(&format!("start.y=190 start.vy=-12 rocket.fuel=12000 {pairs}"));
            let mut hold = HeightHold::new(&flight);
            hold_for(&mut flight, &mut hold, PlayerInput::default(), 5);
            let y = flight.rocket().y;
            hold_for(&mut flight, &mut hold, PlayerInput::default(), 5);
            assert!((flight.rocket().y - y).abs() < 1.0 && flight.verdict().is_none(), "{pairs}");
            hold_for(&mut flight, &mut hold, PlayerInput { cut: true, ..PlayerInput::default() }, 40);
            assert_eq!(flight.verdict().map(|verdict| verdict.outcome), Some(Outcome::Landed), "{pairs}");
        }
    }

    #[test]
    fn an_engine_that_cannot_hover_keeps_its_few_starts() {
        let flight = flight("rocket.min_throttle=0.95 rocket.ignitions=1");
        assert_eq!(HeightHold::new(&flight).throttle(&flight, PlayerInput::default()), None);
    }
}
