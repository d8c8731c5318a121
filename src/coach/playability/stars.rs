//! Whether each star of a mission can be earned: by a flight that earns it, or a proof that none can.

use super::proof::{self, Proof};
use crate::budget::Budget;
use crate::config::{Config, Constants};
use crate::flight::{DeckId, Flight, work};
use crate::modes::mission::{self, Condition, Goal, Goals, Stars};
use crate::pilot::racer::{self, Aim, Options};
use crate::pilot::{self, Autopilot, Landing, Pilot, PilotKind, PlayerModel, Recorder};

/// The number of modelled players that try for a star.
const PLAYERS: u64 = 12;
/// The most [work] for all of their flights, and for the racer's search for one star.
const PLAYERS_WORK: u64 = 10_000_000;
const SEARCH_WORK: u64 = 70_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StarFinding {
    EarnedBy(PilotKind),
    Impossible(NoStar),
    /// No flight earned the star, but there is no proof that none can.
    Unknown,
}

/// Why a star cannot be earned.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum NoStar {
    NoLanding,
    /// Nobody could land if the star's limits were the rules.
    Unlandable(Proof),
    TankTooSmall {
        wanted: f64,
        tank: f64,
    },
    TooFewGates {
        wanted: u32,
        most: usize,
    },
    EndsElsewhere {
        deck: String,
    },
}

/// What is known of a mission's three stars on one seed.
pub(super) struct StarCheck<'a> {
    start: &'a Flight,
    goals: Goals,
    findings: [StarFinding; 3],
}

impl<'a> StarCheck<'a> {
    /// Checks the stars of a flight that has not begun. A built-in mission has a `stored_par`, in kg. Unless
    /// `is_landable`, a search has already failed, and only the proofs are tried.
    pub fn run(
        start: &'a Flight,
        stored_par: Option<f64>,
        is_landable: bool,
        budget: &Budget,
    ) -> [StarFinding; 3] {
        let (config, landing) = (start.config(), is_landable.then(|| Landing::find(start, budget)).flatten());
        let par = stored_par.or(landing.as_ref().map(|landing| mission::par_for(config, &landing.plan)));
        let mut check =
            Self { start, goals: Goals::new(config, par), findings: [const { StarFinding::Unknown }; 3] };
        if let Some(Landing { pilot, mut plan }) = landing {
            check.judge(pilot, &mut plan, budget);
        }
        for (star, goal) in [(1, check.goals.second), (2, check.goals.third)] {
            if check.findings[star] != StarFinding::Unknown {
                continue;
            }
            match why_not(start, goal, budget) {
                Some(why) => check.findings[star] = StarFinding::Impossible(why),
                None if is_landable => {
                    check.try_for(star, goal, &budget.part(budget.left() / (3 - star as u64)))
                }
                None => {}
            }
        }
        check.findings
    }

    /// Flies the real mission with a pilot, and notes the stars that it earns.
    fn judge(&mut self, kind: PilotKind, pilot: &mut dyn Pilot, budget: &Budget) {
        let mut flight = self.start.clone();
        pilot::fly_within(&mut flight, pilot, budget);
        let Stars { landed, second, third } = self.goals.stars(&flight);
        for (finding, is_earned) in self.findings.iter_mut().zip([landed, second, third]) {
            if is_earned && *finding == StarFinding::Unknown {
                *finding = StarFinding::EarnedBy(kind);
            }
        }
    }

    /// Lets each pilot in turn fly with the star's limits as the rules, until one earns it.
    fn try_for(&mut self, star: usize, goal: Goal, budget: &Budget) {
        let Some((mut strict, aim)) = aimed_at(self.start, goal, budget) else { return };
        strict.skip_boost();
        let players = budget.part(PLAYERS_WORK);
        let autopilot = Landing::by_autopilot(&strict, Autopilot::new(&strict), budget);
        let models = (0..PLAYERS).take_while(|_| !players.is_spent()).map(|player| {
            let (mut recorder, mut model) =
                (Recorder::new(strict.clone()), PlayerModel::numbered(&strict, player));
            recorder.fly(&players, |flight| Some(model.controls_within(flight, &players)));
            (PilotKind::Model, recorder.into_parts().1)
        });
        let searches = [true, false].into_iter().filter_map(|stops_at_first_landing| {
            let options = Options::default()
                .budget(SEARCH_WORK / if stops_at_first_landing { 2 } else { 1 })
                .threads(1);
            let plan = racer::plan_within(&strict, Aim { stops_at_first_landing, ..aim }, &options, budget)?;
            Some((PilotKind::Racer, plan.inputs().clone()))
        });
        let by_autopilot = autopilot.map(|landing| (landing.pilot, landing.plan.inputs().clone()));
        for (kind, mut inputs) in by_autopilot.into_iter().chain(models).chain(searches) {
            self.judge(kind, &mut inputs, budget);
            if self.findings[star] != StarFinding::Unknown {
                return;
            }
        }
    }
}

/// The flight with a goal's limits as its rules, and what the racer must aim for besides.
fn aimed_at(start: &Flight, goal: Goal, budget: &Budget) -> Option<(Flight, Aim)> {
    let (mut config, mut aim) = (Constants::clone(start.config()), Aim::default());
    for condition in goal.conditions(start) {
        match condition {
            Condition::MaxDescent(most) => config.landing.max_descent = config.landing.max_descent.min(most),
            Condition::MaxDrift(most) => config.landing.max_drift = config.landing.max_drift.min(most),
            Condition::MaxOffset(most) => aim.most_offset = Some(most),
            Condition::MinFuelLeft(_) | Condition::WithinPar(_) => aim.saves_fuel = true,
            Condition::Deck(deck) if config.landing.route.is_empty() => {
                config.landing.route = vec![start.world().deck_name(deck).to_owned()];
            }
            Condition::MaxBumps(_) => config.rocket.hull = 0.0,
            Condition::MinGates(_) => aim.passes_every_gate = true,
            Condition::MaxTime(_) | Condition::Deck(_) => {}
        }
    }
    aim.saves_fuel &= !goal.conditions(start).any(|condition| matches!(condition, Condition::MaxTime(_)));
    budget.spend(work::of_config_check(&config) + work::of_world(&config));
    Some((Flight::new(&config.check().ok()?, start.world().seed()), aim))
}

fn why_not(start: &Flight, goal: Goal, budget: &Budget) -> Option<NoStar> {
    let (world, config) = (start.world(), start.config());
    let mut strict = Constants::clone(config);
    // A limit on the last landing says nothing about the stops before it, nor about fuel that is found on the way.
    let is_one_landing = !world.has_stops() && config.gates.is_empty();
    for condition in goal.conditions(start) {
        match condition {
            Condition::MinFuelLeft(wanted) if wanted > config.rocket.fuel => {
                return Some(NoStar::TankTooSmall { wanted, tank: config.rocket.fuel });
            }
            Condition::MinGates(wanted) if wanted as usize > most_gates(start) => {
                return Some(NoStar::TooFewGates { wanted, most: most_gates(start) });
            }
            Condition::Deck(deck)
                if world.route().last().map_or(world.start_deck() == Some(deck), |&last| last != deck) =>
            {
                return Some(NoStar::EndsElsewhere { deck: world.deck_name(deck).to_owned() });
            }
            Condition::MaxTime(most) => {
                strict.world.time_limit = config.world.time_limit.min(most.max(0.001))
            }
            Condition::MaxDescent(most) if is_one_landing => {
                strict.landing.max_descent = config.landing.max_descent.min(most)
            }
            Condition::MinFuelLeft(kept) if is_one_landing => {
                (strict.rocket.fuel, strict.rocket.dry_mass) =
                    (config.rocket.fuel - kept, config.rocket.dry_mass + kept);
            }
            _ => {}
        }
    }
    let strict: Config = strict.check().ok().filter(|strict| strict != config)?;
    proof::find(&strict, [world.seed()].into_iter(), &budget.part(proof::MAX_WORK / 10))
        .map(NoStar::Unlandable)
}

/// The most times that gates can count in one flight.
fn most_gates(start: &Flight) -> usize {
    let counts =
        |gate| start.world().route().iter().filter(|&&stop| stop == DeckId::Gate(gate)).count().max(1);
    (0..start.config().gates.len()).map(counts).sum()
}
