//! The forces in a tick of [`Rocket::step`].

use super::Rocket;
use crate::config::{Constants, Steering};

/// Each is to the right and up, N.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forces {
    pub weight: [f64; 2],
    pub engine: [f64; 2],
    pub thrusters: [f64; 2],
    /// The wind acts through this.
    pub drag: [f64; 2],
}

impl Forces {
    /// With the throttle and steering that acted in the rocket's last tick.
    pub fn on(rocket: &Rocket, config: &Constants, wind: f64) -> Self {
        let spec = &config.rocket;
        let (mass, (sin, cos)) = (spec.dry_mass + rocket.fuel, rocket.axis());
        let side = if spec.steering == Steering::Thrusters { rocket.steer * spec.side_thrust } else { 0.0 };
        Self {
            weight: [0.0, -mass * config.world.gravity],
            engine: [sin, cos].map(|share| share * rocket.throttle * spec.thrust),
            thrusters: [side, 0.0],
            drag: [wind - rocket.vx, -rocket.vy].map(|air| air * spec.drag * mass),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Config;
    use crate::flight::{Controls, Flight, TICK_S};

    #[test]
    fn they_add_up_to_what_a_tick_does() {
        for steering in ["rocket.steering=thrusters", "rocket.steering=tilt"] {
            let pairs = [steering, "start.tilt=25", "start.vy=-40", "start.vx=9", "wind.speed=-20"];
            let config = Config::default().with(pairs).unwrap();
            let mut flight = Flight::new(&config, 1);
            let before = *flight.rocket();
            flight.step(Controls::new(0.7, -1.0));
            let after = flight.rocket();
            let Forces { weight, engine, thrusters, drag } = Forces::on(after, &config, flight.wind());
            for (axis, gain) in [after.vx - before.vx, after.vy - before.vy].into_iter().enumerate() {
                let sum = weight[axis] + engine[axis] + thrusters[axis] + drag[axis];
                let acceleration = sum / (config.rocket.dry_mass + after.fuel);
                assert!((acceleration - gain / TICK_S).abs() < 0.02, "{steering}, axis {axis}");
            }
        }
    }
}
