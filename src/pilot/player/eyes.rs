//! The eyes of the model of a player: they see the flight late, and misjudge it.

use std::collections::VecDeque;

use super::course::Course;
use crate::config::Constants;
use crate::flight::{Airflow, Controls, Flight, Rocket, TICKS_PER_SECOND};
use crate::physics::lerp;
use crate::pilot::racing_line::RocketAndLoad;
use crate::random::{Noise, Random};

/// The model's reaction time: it sees the world 250 ms late.
const DELAY_TICKS: usize = TICKS_PER_SECOND as usize / 4;
/// Roughly how long one misjudgement lasts, in seconds.
const MISJUDGEMENT_S: f64 = 1.5;
/// A deck that heaves at this speed, in m/s, doubles the model's misjudgements.
const DISTRACTING_HEAVE: f64 = 4.3;
/// Gusts that accelerate the rocket this much, in m/s², double the model's misjudgements.
const DISTRACTING_SHOVE: f64 = 2.15;

/// The largest error in judging a quantity: a fixed amount, plus a fraction of the quantity.
struct Misjudgement {
    fixed: f64,
    fraction: f64,
}

impl Misjudgement {
    fn scaled(self, scale: f64) -> Self {
        Self { fixed: self.fixed * scale, ..self }
    }
}

/// The rocket size (width plus height, in metres) that the fixed errors were chosen for. The camera shows a smaller
/// rocket closer up, so its errors are scaled down.
const USUAL_SIZE_M: f64 = 66.0;

const HEIGHT_M: Misjudgement = Misjudgement { fixed: 1.8, fraction: 0.156 };
const OFFSET_M: Misjudgement = Misjudgement { fixed: 7.2, fraction: 0.18 };
const DESCENT_M_S: Misjudgement = Misjudgement { fixed: 1.8, fraction: 0.096 };
const DRIFT_M_S: Misjudgement = Misjudgement { fixed: 1.8, fraction: 0.12 };
const TILT_DEG: Misjudgement = Misjudgement { fixed: 2.5, fraction: 0.12 };

#[derive(Clone, Debug)]
pub(super) struct Eyes {
    /// The ticks that the model has not yet reacted to, oldest first.
    unseen: VecDeque<Frame>,
    /// How much the model allows for the effect of its own keys since the frame that it sees, from 0 to 1.
    anticipation: f64,
    /// The fraction of the wind that the model allows for.
    wind_sense: f64,
    misjudgement: Noise,
    /// The factor on all misjudgements. It grows with waves and wind, because they divide a player's attention.
    distraction: f64,
    /// The factor on the fixed errors in distance. The fixed errors in speed are scaled by its square root.
    scale: f64,
}

/// The state on screen before a tick, and the controls that were held during that tick.
#[derive(Clone, Copy, Debug)]
struct Frame {
    craft: RocketAndLoad,
    controls: Controls,
}

/// What the model believes about the flight.
pub(super) struct Impression {
    pub craft: RocketAndLoad,
    /// The wind, in m/s.
    pub wind: f64,
    pub air: Airflow,
    /// How many degrees the tilt of `craft` is out.
    pub tilt_error: f64,
}

impl Eyes {
    pub fn new(config: &Constants, random: &mut Random) -> Self {
        let heave = 2.0 * config.sea.wave_height / config.sea.wave_period;
        let shove = config.rocket.drag * (config.wind.gusts + config.wind.speed.abs() / 2.0);
        Self {
            unseen: VecDeque::with_capacity(DELAY_TICKS + 1),
            anticipation: random.between(0.7, 1.0),
            wind_sense: random.between(0.5, 0.95),
            misjudgement: Noise::new(random),
            distraction: 1.0 + heave / DISTRACTING_HEAVE + shove / DISTRACTING_SHOVE,
            scale: ((config.rocket.width + config.rocket.height) / USUAL_SIZE_M).min(1.0),
        }
    }

    /// Whether the first frame has had time to sink in.
    pub fn have_seen_anything(&self) -> bool {
        self.unseen.len() == DELAY_TICKS
    }

    /// Takes in the state before a tick, and the controls for that tick.
    pub fn watch(&mut self, flight: &Flight, controls: Controls) {
        if self.have_seen_anything() {
            self.unseen.pop_front();
        }
        self.unseen.push_back(Frame { craft: RocketAndLoad::of(flight), controls });
    }

    pub fn impression(&self, flight: &Flight, course: &Course) -> Impression {
        let (config, world, seen) = (flight.config(), flight.world(), self.unseen[0].craft);
        let wind = self.wind_sense * world.wind(seen.time);
        let air = world.air_in_wind(seen.rocket.centre(), seen.time, wind);
        // The model allows for its own keys since the frame that it sees, but only partly.
        let is_free = |frame: &Frame| frame.craft.rocket.resting_on().is_none() && frame.craft.load.is_none();
        let felt = match self.unseen.iter().all(is_free) {
            true => {
                self.unseen.iter().fold(seen.rocket, |rocket, frame| rocket.step(config, frame.controls, air))
            }
            false => *flight.rocket(),
        };
        let Rocket { x, y, vx, vy, .. } = seen.rocket.part_way(&felt, self.anticipation);
        let time = lerp(seen.time, flight.clock(), self.anticipation);
        let rocket = self.misjudge(Rocket { x, y, vx, vy, ..felt }, course, flight, time);
        let craft = RocketAndLoad { rocket, load: flight.load().copied(), time };
        Impression { craft, wind, air, tilt_error: rocket.tilt - felt.tilt }
    }

    fn misjudge(&self, rocket: Rocket, course: &Course, flight: &Flight, clock: f64) -> Rocket {
        let (boat, rocket_height) =
            (flight.world().deck(course.line.target(course.place), clock), flight.config().rocket.height);
        // Each quantity samples a different part of the same noise curve, so that their errors are unrelated.
        let error = |stretch: f64, Misjudgement { fixed, fraction }: Misjudgement, measure: f64| {
            self.distraction
                * self.misjudgement.at(25.0 * stretch + clock / MISJUDGEMENT_S)
                * (fixed + fraction * measure.abs())
        };
        // On a course, a player judges position against the nearest obstacle, which is usually closer than the deck.
        let room = course.line.room_at(course.place);
        let (offset, height) = (rocket.x - boat.x, rocket.y - rocket_height / 2.0 - boat.y);
        let speeds = self.scale.sqrt();
        Rocket {
            x: rocket.x + error(0.0, OFFSET_M.scaled(self.scale), offset.abs().min(room)),
            y: rocket.y + error(1.0, HEIGHT_M.scaled(self.scale), height.abs().min(room)),
            vx: rocket.vx + error(2.0, DRIFT_M_S.scaled(speeds), rocket.vx - boat.vx),
            vy: rocket.vy + error(3.0, DESCENT_M_S.scaled(speeds), rocket.vy - boat.vy),
            // Nobody misjudges a rocket that is exactly upright.
            tilt: if rocket.tilt == 0.0 { 0.0 } else { rocket.tilt + error(4.0, TILT_DEG, rocket.tilt) },
            ..rocket
        }
    }
}
