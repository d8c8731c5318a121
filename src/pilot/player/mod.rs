//! A scripted stand-in for a player, used to compare how hard flights are. It does not replace tests with people.

mod course;
mod eyes;
mod hands;

use super::Pilot;
use super::racing_line::{Intent, PACES, PilotTraits, Preview, Tactic};
use crate::budget::Budget;
use crate::flight::{Controls, Flight, Rocket, TICKS_PER_SECOND};
use crate::random::{Random, Stream};
use course::Course;
use eyes::{Eyes, Impression};
use hands::Hands;

/// The time between two decisions: 100 ms.
const DECISION_TICKS: u32 = TICKS_PER_SECOND / 10;
/// The time between two looks ahead, at which the model chooses its pace.
const LOOK_TICKS: u32 = TICKS_PER_SECOND * 3 / 10;
/// The chance of a lapse of attention, which doubles the time to the next decision.
const LAPSE_CHANCE: f64 = 0.2;
/// The [work](crate::flight::work) of choosing the keys once, not counting any search for a course.
const CHOICE_WORK: u64 = 60;
/// The model sees a bad landing coming only this many seconds ahead.
const FORESIGHT_S: f64 = 4.0;
/// The index in [`PACES`] of the boldest pace that most players dare, and the chance that one is a step more timid.
const BOLDEST_PACE: usize = 2;
const TIMID_CHANCE: f64 = 0.3;
/// The index in [`PACES`] of the slowest pace that the model takes to save fuel.
const THRIFTIEST_PACE: usize = 4;
/// The model starts to save fuel when it has less than this many times what it thinks that it needs.
const FUEL_MARGIN: f64 = 3.2;
/// Before a touchdown, the model counts on coming upright at this fraction of the craft's turn rate, and at least this
/// many degrees a second.
const RIGHTING_FRACTION: f64 = 0.44;
const LEAST_RIGHTING_DEG_S: f64 = 20.0;
/// Each look ahead that ends in waiting adds this much to the model's impatience, which runs from 0 to 1.
const IMPATIENCE_PER_LOOK: f64 = 0.04;

/// A model of a practised player, for tuning difficulty.
///
/// It flies as fast as its craft and the room allow. Its keys are on or off, and change at most every 100 ms. It sees
/// the screen 250 ms late, misjudges what it sees, and does not foresee gusts. Each seed is a slightly different player.
#[derive(Clone, Debug)]
pub struct PlayerModel {
    eyes: Eyes,
    hands: Hands,
    course: Option<Course>,
    /// How this player likes to fly, and how it is flying now.
    usual: PilotTraits,
    traits: PilotTraits,
    tactic: Tactic,
    /// The index in [`PACES`] of the boldest pace that this player likes.
    boldest: usize,
    /// The longer the model is kept waiting by something that moves, the more it dares. This runs from 0 to 1.
    impatience: f64,
    intent: Intent,
    /// How many degrees the model's idea of its tilt is out.
    tilt_error: f64,
    random: Random,
    next_decision_tick: u32,
    next_look_tick: u32,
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
        let traits = PilotTraits {
            response_s: 0.7 * random.between(0.85, 1.15),
            room_s: 0.75 * random.between(0.8, 1.2),
            landing: 0.57 * random.between(0.8, 1.2),
            ready_s: 1.0,
            least_leaning_s: 1.2,
            most_righting: (RIGHTING_FRACTION * config.rocket.turn_rate).max(LEAST_RIGHTING_DEG_S),
            pulse_s: 0.1,
            most_braking: 1.0,
            most_offset: f64::INFINITY,
            margin: 0.6 * config.rocket.width.midpoint(config.rocket.height),
        };
        let boldest = BOLDEST_PACE + usize::from(random.chance(TIMID_CHANCE));
        Self {
            eyes: Eyes::new(config, &mut random),
            hands: Hands::default(),
            course: None,
            usual: traits,
            traits,
            tactic: Tactic::default(),
            boldest,
            impatience: 0.0,
            intent: Intent::default(),
            tilt_error: 0.0,
            random,
            next_decision_tick: 0,
            next_look_tick: 0,
        }
    }

    fn decide(&mut self, flight: &Flight, budget: &Budget) {
        let mut course = self.course.take().filter(|course| !course.is_stuck(flight)).unwrap_or_else(|| {
            (self.next_look_tick, self.tactic) = (0, Tactic::default());
            Course::plan(flight, budget)
        });
        course.follow(flight);
        let seen = self.eyes.impression(flight, &course);
        if flight.tick() >= self.next_look_tick {
            self.look_ahead(flight, &course, &seen, budget);
            self.next_look_tick = flight.tick() + LOOK_TICKS;
        }
        self.intent =
            course.line.steer(flight.world(), course.place, &seen.craft, seen.air, &self.traits, self.tactic);
        (self.tilt_error, self.course) = (seen.tilt_error, Some(course));
        budget.spend(CHOICE_WORK);
        let lapses = self.random.chance(LAPSE_CHANCE);
        self.next_decision_tick = flight.tick() + DECISION_TICKS * (1 + u32::from(lapses));
    }

    /// Chooses the boldest way of going on that looks safe.
    fn look_ahead(&mut self, flight: &Flight, course: &Course, seen: &Impression, budget: &Budget) {
        let is_waiting = self.tactic.waits();
        let growth = if is_waiting { IMPATIENCE_PER_LOOK } else { -IMPATIENCE_PER_LOOK };
        self.impatience = (self.impatience + growth).clamp(0.0, 1.0);
        let best = |traits, boldest| {
            let (line, wind) = (&course.line, Some(seen.wind));
            let preview =
                Preview { line, traits, wind, foresight_s: FORESIGHT_S, fuel_price: 0.0, caution: 1.0 };
            let outlook = preview.best(flight.world(), course.place, &seen.craft, [boldest, boldest + 1]);
            budget.spend(outlook.work);
            outlook
        };
        let usual = best(self.usual, self.boldest.max(affordable_pace(flight, course, &seen.craft.rocket)));
        (self.traits, self.tactic) = (self.usual, usual.tactic);

        let is_held_up = !usual.is_clear() || usual.tactic.pace > self.boldest + 1;
        if is_held_up && course.line.has_timing() {
            // Something that moves calls for a dash. Once it has set off, the model keeps going unless that is fatal.
            let margin = if is_waiting { 1.0 - 0.8 * self.impatience } else { 0.1 };
            let daring = PilotTraits { room_s: 0.0, margin: margin * self.usual.margin, ..self.usual };
            let dared = best(daring, 0);
            if (dared.is_clear() && dared.safe_cost < usual.safe_cost) || usual.safe_cost.is_infinite() {
                (self.traits, self.tactic) = (daring, dared.tactic);
            }
        }
    }
}

/// The index in [`PACES`] of the boldest pace that the fuel allows. Hurrying wastes fuel, and the more so the stronger
/// the engine is.
fn affordable_pace(flight: &Flight, course: &Course, rocket: &Rocket) -> usize {
    let (config, mass) = (flight.config(), rocket.mass(flight.config()));
    let delta_v = config.rocket.exhaust_speed * libm::log(mass / (mass - rocket.fuel));
    let needed =
        config.world.gravity * course.line.time_to_landing(course.place) + rocket.velocity().length();
    if delta_v >= FUEL_MARGIN * needed {
        return 0;
    }
    let is_thrifty = |pace: &f64| pace * pace * course.handling.side < 1.6 * config.world.gravity;
    PACES.iter().position(is_thrifty).unwrap_or(0).min(THRIFTIEST_PACE)
}

impl Pilot for PlayerModel {
    fn controls(&mut self, flight: &Flight) -> Controls {
        self.controls_within(flight, &Budget::unlimited())
    }

    fn controls_within(&mut self, flight: &Flight, budget: &Budget) -> Controls {
        if self.eyes.have_seen_anything() && flight.tick() >= self.next_decision_tick {
            self.decide(flight, budget);
        }
        let press = |course: &Course| {
            self.hands.press(self.intent, flight.rocket(), self.tilt_error, flight.config(), &course.handling)
        };
        let controls = self.course.as_ref().map(press).unwrap_or_default().controls(flight);
        self.eyes.watch(flight, controls);
        controls
    }
}
