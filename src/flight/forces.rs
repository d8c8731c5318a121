//! The forces in a tick of [`Rocket::step`](super::Rocket::step).

use super::scene::Scene;
use crate::config::Steering;

/// Each is to the right and up, N.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forces {
    pub weight: [f64; 2],
    pub engine: [f64; 2],
    pub thrusters: [f64; 2],
    /// The wind and the currents act through this.
    pub drag: [f64; 2],
}

impl Forces {
    /// With the throttle and steering that acted in the rocket's last tick.
    pub fn of(scene: &Scene) -> Self {
        let (rocket, config) = (&scene.rocket, scene.world.config());
        let air = scene.world.air_at(rocket.x, rocket.y, scene.time);
        let spec = &config.rocket;
        let (mass, (sin, cos)) = (rocket.mass(config), rocket.axis());
        let side = if spec.steering == Steering::Thrusters { rocket.steer * spec.side_thrust } else { 0.0 };
        Self {
            weight: [0.0, -mass * config.world.gravity],
            engine: [sin, cos].map(|share| share * rocket.throttle * spec.thrust),
            thrusters: [side, 0.0],
            drag: [air.vx - rocket.vx, air.vy - rocket.vy].map(|speed| speed * air.drag * mass),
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
        let current = "currents=[{x=640,y=540,width=200,height=200,vx=7,vy=12,drag=0.1}]";
        for steering in ["rocket.steering=thrusters", "rocket.steering=tilt"] {
            let pairs = [steering, "start.tilt=25", "start.vy=-40", "start.vx=9", "wind.speed=-20", current];
            let config = Config::default().with(pairs).unwrap();
            let mut flight = Flight::new(&config, 1);
            flight.rocket.cargo = 5000.0;
            let before = *flight.rocket();
            flight.step(Controls::new(0.7, -1.0));
            let after = flight.rocket();
            let Forces { weight, engine, thrusters, drag } = Forces::of(&flight.scene());
            for (axis, gain) in [after.vx - before.vx, after.vy - before.vy].into_iter().enumerate() {
                let sum = weight[axis] + engine[axis] + thrusters[axis] + drag[axis];
                let acceleration = sum / (config.rocket.dry_mass + after.fuel + 5000.0);
                assert!((acceleration - gain / TICK_S).abs() < 0.02, "{steering}, axis {axis}");
            }
        }
    }
}
