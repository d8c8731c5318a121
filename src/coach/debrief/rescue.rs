//! The search for the last chance. It tries several ways of rescuing a flight by simulating each one.

use super::history::History;
use super::remedy::can_steer;
use crate::budget::Budget;
use crate::coach::burn::{BurnResult, TrialBurn};
use crate::coach::prediction::is_one_descent;
use crate::coach::probe::Probe;
use crate::flight::{Controls, Flight, Layers, Outcome, TICKS_PER_SECOND, When, work};
use crate::pilot::{Autopilot, Landing, Pilot, Recorder, Recording};

/// A rescue flight is abandoned after this many ticks for each stop that it still has to make.
const RESCUE_TICKS: u32 = 120 * TICKS_PER_SECOND;
/// Once the trials have flown this many ticks, only the plain autopilot is tried, with no first move. That bounds the
/// work, since the search tries only a few moments of any flight.
const SEARCH_TICKS: u32 = 200_000;
/// The ticks between two checks of whether a trial is already hopeless.
const CHECK_TICKS: u32 = 4;
/// Hard braking continues until the descent is down to this fraction of `landing.max_descent`.
const BRAKED_FRACTION: f64 = 0.8;

/// On a course, the racer looks for a later chance than the autopilot's if that is more than this many ticks before the end.
const EARLY_TICKS: u32 = 6 * TICKS_PER_SECOND;
/// The racer's first try begins this many ticks before the end, and each later one twice as long before.
const FIRST_LEAD_TICKS: u32 = TICKS_PER_SECOND;
/// The number of bisection steps that then narrow the racer's chance down.
const RACER_BISECTIONS: u32 = 2;
/// One of the racer's tries may take its budget divided by this.
const RACER_TRIES: u64 = 4;
/// The racer's budget for a plain descent, in [work]. There it seldom saves what the autopilot cannot.
const RACER_DESCENT_WORK: u64 = 10_000_000;

pub(super) struct RescueFlight {
    /// The tick in which the rescue begins.
    pub landing_tick: u32,
    /// The controls of the whole flight, from the hand-over to the landing.
    pub inputs: Recording,
}

/// What a rescue flight does before the autopilot takes over. The autopilot keeps safety margins, so on its own it
/// would fail at some moments from which a landing is still possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FirstMove {
    None,
    /// Full thrust, and no steering, until the descent is within the limit.
    Brake,
    /// Full thrust until the rocket climbs, which buys time to cross.
    GoAround,
}

/// The state that all the trials of one search share.
pub(super) struct RescueSearch<'a> {
    /// Whether the player flew with a keyboard. If so, the rescue flight may use only keys too.
    on_keys: bool,
    ticks_flown: u32,
    budget: &'a Budget<'a>,
}

impl RescueFlight {
    /// Joins the flown controls before `landing_tick` to the `rescue` controls from there on.
    pub fn of(flown: &History, landing_tick: u32, rescue: &Recording) -> Self {
        let mut inputs = flown.inputs.clone();
        inputs.truncate(landing_tick);
        rescue.runs().for_each(|(controls, ticks)| inputs.hold(controls, ticks));
        Self { landing_tick, inputs }
    }
}

/// Finds the rescue flight that begins latest: the autopilot's, or where that is missing or early, the racer's.
pub(super) fn latest(
    flown: &History,
    autopilot_budget: &Budget,
    racer_budget: &Budget,
) -> Option<RescueFlight> {
    // Making the rescue flight's replay would repeat every contact check of this flight, which would cost too much.
    if flown.end.contact_work() > work::MAX_RECHECK_WORK {
        return None;
    }
    let mut search = RescueSearch::new(flown, autopilot_budget);
    let found = flown.latest(|flight| search.rescue_from(&flight));
    let found = found.map(|(landing_tick, rescue)| RescueFlight::of(flown, landing_tick, &rescue));
    let after = found.as_ref().map(|found| found.landing_tick);
    let is_late = after.is_some_and(|tick| tick + EARLY_TICKS >= flown.end.landing_tick());
    if (is_one_descent(&flown.end) && found.is_some()) || is_late || !can_steer(flown) {
        return found;
    }
    let most_work = if is_one_descent(&flown.end) { RACER_DESCENT_WORK } else { u64::MAX };
    by_racer(flown, after, &racer_budget.part(most_work)).or(found)
}

/// The racer's latest rescue after the tick `after`. Each of its tries is costly, so this finds the moment only roughly.
fn by_racer(flown: &History, after: Option<u32>, budget: &Budget) -> Option<RescueFlight> {
    let try_work = budget.left() / RACER_TRIES;
    let attempt = |landing_tick: u32| {
        let plan = Landing::by_racer(&flown.at(landing_tick), &budget.part(try_work))?.plan;
        let mut inputs = flown.inputs.clone();
        inputs.truncate(landing_tick);
        (landing_tick..plan.inputs().ticks()).for_each(|tick| inputs.push(plan.inputs().at(tick)));
        Some(RescueFlight { landing_tick, inputs })
    };
    // Nothing can save a flight once its engine is spent.
    let mut failed = flown.spent.as_ref().unwrap_or(&flown.end).landing_tick();
    let (end, mut lead) = (failed, FIRST_LEAD_TICKS);
    let mut found = loop {
        // The last of the budget is kept for the start of the flight, from which a rescue is likeliest.
        let tick = if budget.left() < 2 * try_work { 0 } else { end.saturating_sub(lead) };
        if after.is_some_and(|after| tick <= after) {
            return None;
        }
        match attempt(tick) {
            Some(found) => break found,
            None if tick == 0 => return None,
            None => (failed, lead) = (tick, 2 * lead),
        }
    };
    for _ in 0..RACER_BISECTIONS {
        let middle = found.landing_tick.midpoint(failed);
        match attempt(middle) {
            Some(later) => found = later,
            None => failed = middle,
        }
    }
    Some(found)
}

/// Whether a keyboard can give these controls. The smallest positive throttle is that of an idling engine.
fn is_keyed(controls: Controls) -> bool {
    let steer = controls.steer().round();
    [0.0, f64::MIN_POSITIVE, 1.0].into_iter().any(|throttle| controls == Controls::new(throttle, steer))
}

impl<'a> RescueSearch<'a> {
    pub fn new(flown: &History, budget: &'a Budget) -> Self {
        Self { on_keys: flown.inputs.runs().all(|(controls, _)| is_keyed(controls)), ticks_flown: 0, budget }
    }

    fn rescue_from(&mut self, flight: &Flight) -> Option<Recording> {
        if self.budget.is_spent() || self.is_falling_beyond_help(flight) {
            return None;
        }
        let first_moves: &[FirstMove] = match self.ticks_flown {
            ..SEARCH_TICKS if flight.rocket().can_burn() => {
                &[FirstMove::None, FirstMove::Brake, FirstMove::GoAround]
            }
            _ => &[FirstMove::None],
        };
        first_moves.iter().find_map(|&first_move| self.attempt(flight, first_move))
    }

    /// Flies one trial from `start`, and returns its controls if it lands.
    pub fn attempt(&mut self, start: &Flight, mut first_move: FirstMove) -> Option<Recording> {
        let take_over = if self.on_keys { Autopilot::on_keys } else { Autopilot::new };
        // A first move that is already over would make the same trial as having none.
        if first_move.is_over(start) || !Autopilot::knows_the_route(start) {
            return None;
        }
        let legs = start.world().route().len().saturating_sub(start.stops().len()).max(1) as u32;
        let mut pilot = take_over(start);
        let budget = self.budget;
        let ask = |flight: &Flight| {
            let ticks = flight.tick() - start.tick();
            if ticks >= RESCUE_TICKS * legs || (ticks % CHECK_TICKS == 1 && self.is_lost(flight)) {
                return None;
            }
            if first_move.is_over(flight) {
                (first_move, pilot) = (FirstMove::None, take_over(flight));
            }
            self.ticks_flown += 1;
            Some(match first_move {
                FirstMove::None => pilot.controls_within(flight, budget),
                FirstMove::Brake => Controls::new(1.0, 0.0),
                FirstMove::GoAround => Controls::new(1.0, pilot.controls_within(flight, budget).steer()),
            })
        };
        let mut recorder = Recorder::new(start.clone());
        let verdict = recorder.fly(budget, ask)?;
        (verdict.outcome == Outcome::Landed).then(|| recorder.into_parts().1)
    }

    /// Whether a trial is about to crash. The last metres of a crash cost more to simulate than all the rest, so
    /// stopping here saves work.
    fn is_lost(&mut self, flight: &Flight) -> bool {
        let (rocket, size) = (flight.rocket(), &flight.config().rocket);
        rocket.y - size.height < flight.world().deck_ceiling(flight.target())
            && self.is_falling_beyond_help(flight)
    }

    /// A cheap test that rules a moment out: the rocket is far too fast to stop, even if it were upright and had all
    /// the room down to the water.
    fn is_falling_beyond_help(&mut self, flight: &Flight) -> bool {
        let (world, config, mut probe) = (flight.world(), flight.config(), Probe::of(flight));
        if probe.rocket.vy >= -2.0 * config.landing.max_descent || flight.approach().height <= 0.0 {
            return false;
        }
        (probe.rocket.tilt, probe.rocket.spin) = (0.0, 0.0);
        probe.rocket.y += config.boat.deck_height + config.sea.wave_height;
        let under = probe.scene(world).outline().span();
        let is_over_water =
            world.obstacles(When::Ever).only(Layers::GROUND).top(under) < config.terrain.water_level;
        is_over_water
            && config.is_open_sea()
            && TrialBurn::new(probe).run(world, self.budget) == Some(BurnResult::Late)
    }
}

impl FirstMove {
    fn is_over(self, flight: &Flight) -> bool {
        let braked = BRAKED_FRACTION * flight.config().landing.max_descent;
        match self {
            Self::None => false,
            Self::Brake => flight.approach().descent <= braked,
            Self::GoAround => flight.rocket().vy >= braked,
        }
    }
}
