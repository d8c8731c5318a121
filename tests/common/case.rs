//! A small builder for a terrain, the things in it, and a rocket's place.

use std::ops::Range;

use hoverslam::collision::is_simulation_over;
use hoverslam::config::Config;
use hoverslam::flight::{Controls, Fault, Flight, Outcome, Phase, TICKS_PER_SECOND, Verdict};
use hoverslam::pilot::fly;

#[derive(Clone, Debug)]
pub struct Case {
    ground: Vec<f64>,
    /// Each pad, rock, gate and load: the key of its list, and its fields as TOML.
    items: Vec<(&'static str, String)>,
    settings: Vec<String>,
    phase: Phase,
}

impl Case {
    /// A flat sea, 400 m wide and 50 m deep, with a boat moored from 290 to 350 m and its deck at 54 m.
    /// The rocket is 18 m wide and 48 m tall. With no gravity and no drag, it goes where it is sent.
    pub fn sea() -> Self {
        Self { ground: vec![0.0; 400], items: Vec::new(), settings: Vec::new(), phase: Phase::Landing }
            .set("terrain.water_level=50 sea.wave_height=0 boat.speed=0 boat.deck_height=4")
            .set("rocket.width=18 rocket.height=48 world.gravity=0 rocket.drag=0")
            .boat(320.0, 60.0)
            .rocket(150.0, 300.0)
    }

    pub fn ground(mut self, columns: Range<usize>, height: f64) -> Self {
        self.ground[columns].fill(height);
        self
    }

    pub fn boat(self, middle: f64, length: f64) -> Self {
        self.set(&format!("boat.x={middle} boat.length={length}"))
    }

    /// Gives the ground as straight slopes between points, in place of its columns.
    pub fn outline(mut self, points: &[[f64; 2]]) -> Self {
        self.ground.clear();
        self.settings.extend(["world.width=400".into(), format!("terrain.points={points:?}")]);
        self
    }

    fn add(mut self, list: &'static str, fields: String) -> Self {
        self.items.push((list, fields));
        self
    }

    /// `x` is its middle and `y` its top.
    pub fn pad(self, name: &str, x: f64, y: f64, width: f64) -> Self {
        self.add("pads", format!("name='{name}',x={x},y={y},width={width}"))
    }

    pub fn rock(self, points: &[[f64; 2]]) -> Self {
        self.add("rocks", format!("points={points:?}"))
    }

    pub fn gate(self, name: &str, x: f64, y: f64, radius: f64) -> Self {
        self.add("gates", format!("name='{name}',x={x},y={y},radius={radius}"))
    }

    /// A load for the deck `to`. Unless [`Self::with`] says otherwise, it is 4 m across and its line is 20 m long.
    pub fn load(self, name: &str, x: f64, y: f64, to: &str) -> Self {
        self.add("loads", format!("name='{name}',x={x},y={y},to='{to}'"))
    }

    /// More `key=value` pairs for the last pad, rock, gate or load, with spaces between them.
    pub fn with(mut self, pairs: &str) -> Self {
        self.items.last_mut().unwrap().1.extend(pairs.split_whitespace().flat_map(|pair| [",", pair]));
        self
    }

    /// Makes the last rock or pad move, as in `by=[0,100] time=2 after='lever'`.
    pub fn motion(self, pairs: &str) -> Self {
        self.with(&format!("motion={{{}}}", pairs.replace(' ', ",")))
    }

    /// The knocks that the rocket can take, in m/s.
    pub fn hull(self, hull: f64) -> Self {
        self.set(&format!("rocket.hull={hull}"))
    }

    /// A level rock, 10 m thick.
    pub fn roof(self, Range { start, end }: Range<f64>, underside: f64) -> Self {
        let top = underside + 10.0;
        self.rock(&[[start, underside], [end, underside], [end, top], [start, top]])
    }

    pub fn route(mut self, stops: &[&str]) -> Self {
        self.settings.push(format!("landing.route={stops:?}"));
        self
    }

    /// In place of a start in mid-air.
    pub fn standing_on(mut self, deck: &str) -> Self {
        self.settings.retain(|pair| !pair.starts_with("start."));
        self.set(&format!("start.on={deck}"))
    }

    /// The rocket's centre. Upright, its feet are 24 m lower and 9 m to each side.
    pub fn rocket(self, x: f64, y: f64) -> Self {
        self.set(&format!("start.x={x} start.y={y}"))
    }

    pub fn moving(self, vx: f64, vy: f64) -> Self {
        self.set(&format!("start.vx={vx} start.vy={vy}"))
    }

    pub fn tilted(self, degrees: f64) -> Self {
        self.set(&format!("rocket.steering=tilt start.tilt={degrees}"))
    }

    /// Makes [`Self::is_over`] ask about the boost phase.
    pub fn boosting(self) -> Self {
        Self { phase: Phase::Boost, ..self }
    }

    /// Any other `key=value` pairs, with spaces between them.
    pub fn set(mut self, pairs: &str) -> Self {
        self.settings.extend(pairs.split_whitespace().map(String::from));
        self
    }

    pub fn flight(&self) -> Flight {
        let heights = (!self.ground.is_empty()).then(|| format!("terrain.heights={:?}", self.ground));
        let list = |key: &str| {
            let items = self.items.iter().filter(|(list, _)| *list == key);
            format!("{key}=[{}]", items.map(|(_, fields)| format!("{{{fields}}},")).collect::<String>())
        };
        let layout = heights.into_iter().chain(["pads", "rocks", "gates", "loads"].map(list));
        Flight::new(&Config::default().with(layout.chain(self.settings.clone())).unwrap(), 1)
    }

    /// `is_simulation_over` for this one position.
    pub fn is_over(&self) -> bool {
        let flight = self.flight();
        let mut scene = flight.scene();
        scene.phase = self.phase;
        is_simulation_over(&scene)
    }

    /// The flight after these controls are held for a time.
    pub fn after(&self, seconds: f64, controls: Controls) -> Flight {
        let mut flight = self.flight();
        hold(&mut flight, seconds, controls);
        flight
    }

    /// How the flight ends with nobody at the controls.
    pub fn verdict(&self) -> Verdict {
        fly(&mut self.flight(), &mut |_: &Flight| Controls::NONE)
    }

    pub fn outcome(&self) -> Outcome {
        self.verdict().outcome
    }

    pub fn faults(&self) -> Vec<Fault> {
        self.verdict().faults.into()
    }
}

/// The default config with some `key=value` pairs, which have spaces between them.
pub fn config(pairs: &str) -> Config {
    Config::default().with(pairs.split_whitespace()).unwrap()
}

pub fn hold(flight: &mut Flight, seconds: f64, controls: Controls) {
    for _ in 0..(seconds * f64::from(TICKS_PER_SECOND)).round() as u32 {
        flight.step(controls);
    }
}

#[track_caller]
pub fn assert_near(actual: f64, expected: f64, tolerance: f64) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

/// Flies to the end, and folds every tick and the verdict into an FNV-1a hash.
pub fn flight_hash(flight: &mut Flight, controls: impl Fn(&Flight) -> Controls) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut add = |numbers: &[f64]| {
        for byte in numbers.iter().flat_map(|number| number.to_le_bytes()) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    };
    loop {
        flight.step(controls(flight));
        let (rocket, boat) = (flight.rocket(), flight.boat());
        add(&[rocket.x, rocket.y, rocket.vx, rocket.vy, rocket.tilt, rocket.fuel, boat.x, boat.y]);
        if let Some(end) = flight.verdict() {
            add(&[end.time, end.descent, end.drift, end.fuel_used, end.score.into()]);
            return hash;
        }
    }
}
