//! The forces in a tick of [`Rocket::step`](super::Rocket::step).

use super::scene::Scene;
use crate::config::Steering;
use crate::geometry::{Point, point};

/// The forces on the rocket, in newtons. Positive is to the right and up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forces {
    pub weight: Point,
    pub engine: Point,
    pub thrusters: Point,
    /// The air's drag, which includes the push of the wind and the currents.
    pub drag: Point,
}

impl Forces {
    /// The forces in a scene, using the throttle and steering that acted in the rocket's last tick.
    pub fn of(scene: &Scene) -> Self {
        let (rocket, config) = (&scene.rocket, scene.world.config());
        let air = scene.world.air_at(rocket.centre(), scene.time);
        let spec = &config.rocket;
        let (mass, (sin, cos)) = (rocket.mass(config), rocket.axis());
        let side = if spec.steering == Steering::Thrusters { rocket.steer * spec.side_thrust } else { 0.0 };
        Self {
            weight: point(0.0, -mass * config.world.gravity),
            engine: point(sin, cos) * rocket.throttle * spec.thrust,
            thrusters: point(side, 0.0),
            drag: (point(air.vx, air.vy) - rocket.velocity()) * air.drag * mass,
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
            let acceleration =
                (weight + engine + thrusters + drag) * (config.rocket.dry_mass + after.fuel + 5000.0).recip();
            let error = acceleration - (after.velocity() - before.velocity()) * TICK_S.recip();
            assert!(error.length() < 0.02, "{steering}: {error:?}");
        }
    }
}
