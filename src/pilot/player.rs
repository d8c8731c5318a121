//! A scripted stand-in for a player, used to compare how hard flights are. It does not replace tests with people.

use std::collections::VecDeque;

use super::Pilot;
use super::autopilot::{
    Actuator, GuidanceGains, Keys, Navigator, NavigatorSettings, SpeedProfile, StateEstimate,
};
use crate::budget::Budget;
use crate::flight::{Boat, Controls, Flight, Rocket, TICK_S, TICKS_PER_SECOND};
use crate::random::{Noise, Random, Stream};

/// The model's reaction time: it sees the world 250 ms late.
const DELAY_TICKS: usize = TICKS_PER_SECOND as usize / 4;
/// The shortest time between two changes of the keys: 100 ms.
const KEY_TICKS: u32 = TICKS_PER_SECOND / 10;
/// The chance of a lapse of attention, which leaves the keys unchanged for twice as long.
const LAPSE_CHANCE: f64 = 0.2;
/// The [work](crate::flight::work) of choosing the keys once, not counting any search for a course.
const CHOICE_WORK: u64 = 100;
/// Roughly how long one misjudgement lasts, in seconds.
const MISJUDGEMENT_S: f64 = 1.5;

/// A deck that heaves at this speed, in m/s, doubles the model's misjudgements.
const DISTRACTING_HEAVE: f64 = 3.0;
/// Gusts that accelerate the rocket this much, in m/s², double the model's misjudgements.
const DISTRACTING_SHOVE: f64 = 1.5;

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

const HEIGHT_M: Misjudgement = Misjudgement { fixed: 1.5, fraction: 0.13 };
const OFFSET_M: Misjudgement = Misjudgement { fixed: 6.0, fraction: 0.15 };
const DESCENT_M_S: Misjudgement = Misjudgement { fixed: 1.5, fraction: 0.08 };
const DRIFT_M_S: Misjudgement = Misjudgement { fixed: 1.5, fraction: 0.1 };
const TILT_DEG: Misjudgement = Misjudgement { fixed: 3.0, fraction: 0.1 };

/// A model of a practised player, for tuning difficulty.
///
/// Its keys are on or off, and change at most every 100 ms. It sees the screen 250 ms late and misjudges what it
/// sees, and it foresees neither the boat's turns, the swell nor the gusts. Each seed is a slightly different player.
#[derive(Clone, Debug)]
pub struct PlayerModel {
    navigator: Navigator,
    /// The factor on the fixed errors in distance. The fixed errors in speed are scaled by its square root.
    scale: f64,
    keys: Keys,
    /// The ticks that the model has not yet reacted to, oldest first.
    unseen: VecDeque<SeenFrame>,
    /// How much the model allows for the effect of its own keys since the frame that it sees, from 0 to 1.
    anticipation: f64,
    /// The fraction of the wind that the model allows for.
    wind_sense: f64,
    misjudgement: Noise,
    /// The factor on all misjudgements. It grows with waves and wind, because they divide a player's attention.
    distraction: f64,
    random: Random,
    next_key_tick: u32,
}

/// The state on screen before a tick, and the controls that were held during that tick.
#[derive(Clone, Copy, Debug)]
struct SeenFrame {
    clock: f64,
    rocket: Rocket,
    controls: Controls,
}

impl PlayerModel {
    /// Creates a player for this flight, starting from its current state.
    pub fn new(flight: &Flight) -> Self {
        Self::numbered(flight, flight.world().seed())
    }

    /// Creates one of many slightly different players. The same `number` always gives the same player.
    pub(crate) fn numbered(flight: &Flight, number: u64) -> Self {
        let mut random = Random::new(number, Stream::Player);
        let config = flight.config();
        let heave = 2.0 * config.sea.wave_height / config.sea.wave_period;
        let shove = config.rocket.drag * (config.wind.gusts + config.wind.speed.abs() / 2.0);
        let softest = random.between(0.35, 0.55);
        let size = ((config.rocket.width + config.rocket.height) / USUAL_SIZE_M).min(1.0);
        let gains = GuidanceGains {
            braking: random.between(0.45, 0.68),
            crossing: random.between(0.65, 0.85),
            hardest: softest + 0.1,
            softest,
            softening_fuel: 1.0,
            final_lean: 0.2,
            cushion: 0.6,
            edge_margin: 2.0,
            reaction: 0.15,
            speed_uncertainty: 0.8 * DRIFT_M_S.fixed * size.sqrt(),
        };
        // A player who brakes late also corners fast.
        let profile = SpeedProfile { push: 0.9 * gains.braking, room_s: 0.5 / gains.braking, lean_deg: 45.0 };
        let settings =
            NavigatorSettings { gains, profile, prefers_cheaper_direct: flight.world().has_boost() };
        Self {
            navigator: Navigator::new(settings),
            scale: size,
            keys: Keys::default(),
            unseen: VecDeque::with_capacity(DELAY_TICKS + 1),
            anticipation: random.between(0.7, 1.0),
            wind_sense: random.between(0.2, 0.8),
            misjudgement: Noise::new(&mut random),
            distraction: 1.0 + heave / DISTRACTING_HEAVE + shove / DISTRACTING_SHOVE,
            random,
            next_key_tick: 0,
        }
    }

    fn choose_keys(&mut self, flight: &Flight, seen: SeenFrame, budget: &Budget) {
        let (config, world) = (flight.config(), flight.world());
        let target = self.navigator.deck(flight);
        let (boat, wind) = (world.deck(target, seen.clock), self.wind_sense * world.wind(seen.clock));
        let air = StateEstimate::seen(flight, target, seen.rocket, boat, wind).air_in(0.0);
        let felt =
            self.unseen.iter().fold(seen.rocket, |rocket, frame| rocket.step(config, frame.controls, air));
        let expected = seen.rocket.part_way(&felt, self.anticipation);
        let boat = Boat { x: boat.x + boat.vx * self.anticipation * (flight.clock() - seen.clock), ..boat };
        let rocket = self.misjudge(expected, &boat, config.rocket.height, seen.clock);

        let estimate = StateEstimate::seen(flight, target, rocket, boat, wind);
        let command = self.navigator.plan(flight, &estimate, Actuator::on_keys(), budget);
        budget.spend(CHOICE_WORK);
        self.keys.press(&command, &rocket, config, f64::from(KEY_TICKS) * TICK_S);
        let lapses = self.random.chance(LAPSE_CHANCE);
        self.next_key_tick = flight.tick() + KEY_TICKS * (1 + u32::from(lapses));
    }

    fn misjudge(&self, rocket: Rocket, boat: &Boat, rocket_height: f64, clock: f64) -> Rocket {
        // Each quantity samples a different part of the same noise curve, so that their errors are unrelated.
        let error = |stretch: f64, Misjudgement { fixed, fraction }: Misjudgement, measure: f64| {
            self.distraction
                * self.misjudgement.at(25.0 * stretch + clock / MISJUDGEMENT_S)
                * (fixed + fraction * measure.abs())
        };
        // On a course, a player judges position against the nearest obstacle, which is usually closer than the deck.
        let room = self.navigator.room().unwrap_or(f64::INFINITY);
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

impl Pilot for PlayerModel {
    fn controls(&mut self, flight: &Flight) -> Controls {
        self.controls_within(flight, &Budget::unlimited())
    }

    fn controls_within(&mut self, flight: &Flight, budget: &Budget) -> Controls {
        if self.unseen.len() == DELAY_TICKS {
            if flight.tick() >= self.next_key_tick {
                self.choose_keys(flight, self.unseen[0], budget);
            }
            self.unseen.pop_front();
        }
        let controls = self.keys.player_input.controls(flight);
        self.unseen.push_back(SeenFrame { clock: flight.clock(), rocket: *flight.rocket(), controls });
        controls
    }
}
