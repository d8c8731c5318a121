//! Worlds for the planner's tests and its benchmark, each made from a number.

use hoverslam::config::Config;
use hoverslam::flight::Flight;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

struct Dice(Pcg32);

impl Dice {
    fn new(number: u64) -> Self {
        let mut generator = Pcg32::new(number, 1);
        generator.next_u64();
        Self(generator)
    }

    fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * f64::from(self.0.next_u32()) / f64::from(u32::MAX)
    }

    /// Draws a number whose logarithm is uniformly distributed.
    fn log_uniform(&mut self, low: f64, high: f64) -> f64 {
        low * libm::pow(high / low, self.between(0.0, 1.0))
    }
}

fn dry_world(settings: &str) -> Config {
    let dry = ["terrain.water_level=0", "boat.present=false", "rocket.drag=0"];
    Config::default().with(dry.into_iter().chain(settings.split(';').map(str::trim))).unwrap()
}

/// Jagged country 6 km wide, and a slow-turning craft whose thrust is 1.08 times its weight. Every third has its
/// pad in a cave that opens away from the start.
pub fn canyon(number: u64, is_mirrored: bool) -> Config {
    let mut dice = Dice::new(number);
    let (side, across) = if is_mirrored { (-1.0, 6000.0) } else { (1.0, 0.0) };
    let place = |[x, y]: [f64; 2]| [across + side * x, y];
    let is_cave = number % 3 == 2;
    let left = 300.0 * dice.between(9.0, 15.0).floor();
    let floor = dice.between(100.0, if is_cave { 400.0 } else { 1800.0 }).floor();
    let mut ground: Vec<_> = (0..=20)
        .map(|index| 300.0 * f64::from(index))
        .map(|x| match x - left {
            0.0..=600.0 => [x, floor],
            600.0..=1200.0 if is_cave => [x, floor + dice.between(0.0, 300.0)],
            _ => [x, dice.between(100.0, 1700.0)],
        })
        .map(place)
        .collect();
    ground.sort_by(|a, b| a[0].total_cmp(&b[0]));
    let hood =
        [[-200.0, 0.0], [-200.0, 1400.0], [700.0, 1300.0], [650.0, 1000.0], [-20.0, 900.0], [-20.0, 0.0]];
    let hood = hood.map(|[x, y]| place([left + x, floor + y]));
    let rocks = if is_cave { format!("[{{points={hood:?}}}]") } else { "[]".to_owned() };
    let [x, y] = place([dice.between(400.0, 1200.0), dice.between(2400.0, 2900.0)]);
    let (vx, tilt) = (side * dice.between(0.0, 60.0), side * dice.between(-60.0, 60.0));
    dry_world(&format!(
        "world.width=6000; world.gravity=3.7; terrain.points={ground:?}; rocks={rocks};
         pads=[{{x={},width=600,y={floor}}}]; rocket.width=2; rocket.height=2; rocket.dry_mass=100000;
         rocket.thrust=400000; rocket.exhaust_speed=200000; rocket.side_thrust=0; rocket.fuel=600;
         rocket.steering=tilt; rocket.turn_rate=15; rocket.turn_accel=500; landing.max_descent=35;
         landing.max_drift=20; landing.max_tilt=15; start.x={x}; start.y={y}; start.vx={vx}; start.tilt={tilt}",
        place([left + 300.0, 0.0])[0]
    ))
}

/// A cave that doubles back once for each shelf of rock, with either steering.
pub fn switchback(number: u64) -> Config {
    let mut dice = Dice::new(number);
    let (shelves, thickness) = (1 + number % 3, dice.between(3.0, 30.0));
    let shelf = |index: u64| {
        let (bottom, reach) = (80.0 + 70.0 * index as f64, dice.between(250.0, 330.0));
        let [from, to] = if index.is_multiple_of(2) { [-5.0, reach] } else { [400.0 - reach, 405.0] };
        format!(
            "{{points={:?}}}",
            [[from, bottom], [to, bottom], [to, bottom + thickness], [from, bottom + thickness]]
        )
    };
    let rocks = (0..shelves).map(shelf).collect::<Vec<_>>().join(",");
    dry_world(&format!(
        "world.width=400; world.gravity=1.62; terrain.points=[[0,20],[400,20]]; rocks=[{rocks}];
         pads=[{{x=100,width=24}}]; rocket.width=8; rocket.height=8; rocket.dry_mass=1400; rocket.fuel=500;
         rocket.thrust=8000; rocket.side_thrust=3000; rocket.steering={}; landing.max_descent=4;
         landing.max_drift=3; start.x=200; start.y={}",
        if number.is_multiple_of(2) { "thrusters" } else { "tilt" },
        80 + 70 * shelves
    ))
}

/// A fall from rest straight onto a pad, with no drag.
pub fn drop(number: u64) -> Config {
    let mut dice = Dice::new(number);
    let (gravity, height) = (dice.log_uniform(1.0, 25.0), dice.log_uniform(10.0, 3000.0));
    let thrust = 30_000.0 * gravity * dice.log_uniform(1.15, 12.0);
    let limit = (2.0 * gravity * height).sqrt() * dice.log_uniform(0.01, 0.6);
    dry_world(&format!(
        "world.gravity={gravity}; terrain.points=[[0,20],[1280,20]]; pads=[{{x=640,width=80}}];
         rocket.thrust={thrust}; rocket.exhaust_speed=4000; rocket.steering={}; landing.max_descent={limit};
         start.x=640; start.y={}",
        if number.is_multiple_of(2) { "thrusters" } else { "tilt" },
        44.0 + height
    ))
}

/// The least fuel, in kg, that can land a [`drop`]: a free fall, and then full thrust until the craft touches down at
/// the descent limit.
pub fn least_for_drop(flight: &Flight) -> f64 {
    let (config, height) = (flight.config(), flight.approach().height);
    let (gravity, exhaust, mass) =
        (config.world.gravity, config.rocket.exhaust_speed, flight.rocket().mass(config));
    let flow = config.rocket.thrust / exhaust;
    let fallen = |fuel: f64| {
        let (burn, gained) = (fuel / flow, exhaust * libm::log(mass / (mass - fuel)));
        let time = (config.landing.max_descent + gained) / gravity;
        gravity * time * time / 2.0 - (exhaust * burn - gained * (mass - fuel) / flow)
    };
    let (mut low, mut high) = (0.0, config.rocket.fuel);
    for _ in 0..60 {
        let middle = f64::midpoint(low, high);
        *(if fallen(middle) < height { &mut low } else { &mut high }) = middle;
    }
    high
}
