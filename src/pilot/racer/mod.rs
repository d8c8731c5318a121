//! A search for the quickest landing on keys. `docs/developing/racer.md` explains it.
//!
//! It flies the real [`Flight::step`], so it copes with every rule. It uses only what a keyboard can give, and holds
//! each change for at least 0.1 s.
//!
//! ```
//! use hoverslam::config::Config;
//! use hoverslam::flight::Flight;
//! use hoverslam::pilot::{fly, racer};
//!
//! let mut flight = Flight::new(&Config::default(), 7);
//! let options = racer::Options::default().budget(racer::Options::QUICK_BUDGET);
//! let mut plan = racer::plan(&flight, &options).expect("the default flight can be landed");
//! assert_eq!(fly(&mut flight, &mut plan), plan.verdict());
//! ```

mod beam;

use super::racing_line::{Choices, Pickups, PilotTraits, Preview, RacingLine};
pub use super::search::{Options, Plan};
use crate::budget::Budget;
use crate::flight::{Flight, Outcome, TICKS_PER_SECOND};
use beam::{Beam, SearchResult};

/// The number of flights in the beam of a first search, and the most in any.
const NARROW: usize = 12;
const WIDEST: usize = 400;
/// How long each choice of keys is held in a first search, and the least in any.
const USUAL_HOLD_TICKS: u32 = TICKS_PER_SECOND * 3 / 20;
const LEAST_HOLD_TICKS: u32 = TICKS_PER_SECOND / 10;
/// The most searches that are made for a first landing.
const MAX_TRIES: usize = 12;
/// A flight that crashes within this many seconds is tried only once more.
const BRIEF_S: f64 = 4.0;
/// A flight that ends with less than this fraction of a tank is taken to have failed for lack of fuel.
const NEARLY_DRY: f64 = 0.08;
/// The [`Style::fuel_weight`] of a search for the least fuel, and the most of any.
const THRIFTY: f64 = 5.0;
const THRIFTIEST: f64 = 60.0;

/// What a search is for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Aim {
    /// Whether the best landing is the one with the least fuel burnt, and not the quickest.
    pub saves_fuel: bool,
    /// Whether to stop at the first landing that is found.
    pub stops_at_first_landing: bool,
    pub passes_every_gate: bool,
    /// The farthest from the middle of a deck that a landing may be, in metres.
    pub most_offset: Option<f64>,
}

/// The settings of one beam search.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Style {
    choices: Choices,
    /// How many seconds of flight a second of full thrust is worth.
    fuel_weight: f64,
    /// The factor on the penalty for a crash in a preview.
    caution: f64,
    width: usize,
    hold_ticks: u32,
}

/// A style, and how its search went.
struct SearchRun {
    style: Style,
    attempt: SearchResult,
    has_open_line: bool,
    work: u64,
}

struct Racer<'a> {
    start: Flight,
    aim: Aim,
    options: &'a Options<'a>,
    budget: Budget<'a>,
    best: Option<SearchRun>,
}

/// Searches for the quickest landing from this moment of a flight, flying any route to its end. Returns `None` if no
/// landing was found or the search was cancelled.
///
/// The same flight and budget give the same plan on any machine and any number of threads.
pub fn plan(flight: &Flight, options: &Options) -> Option<Plan> {
    plan_within(flight, Aim::default(), options, &Budget::unlimited())
}

/// As [`plan`], with any aim, for a caller whose own budget also limits and cancels the search.
pub(crate) fn plan_within(flight: &Flight, aim: Aim, options: &Options, budget: &Budget) -> Option<Plan> {
    options.within(budget, |options, budget| {
        let mut start = flight.clone();
        start.skip_boost();
        if start.verdict().is_some() {
            return None;
        }
        let mut racer = Racer { start, aim, options, budget: budget.part(options.budget), best: None };
        racer.find_a_landing();
        if !aim.stops_at_first_landing {
            racer.improve();
        }
        let SearchResult { inputs, end } = racer.best?.attempt;
        (options.progress)(1.0).continue_value()?;
        Plan::of(&end, inputs)
    })
}

impl Racer<'_> {
    /// Tries each deck with a narrow beam. Until one lands, each failure suggests the next thing to try.
    fn find_a_landing(&mut self) {
        let decks = Choices::for_each_deck(&self.start);
        let pickups = if self.aim.passes_every_gate { Pickups::AllGates } else { Pickups::None };
        let first = |choices| Style {
            choices: Choices { pickups, ..choices },
            fuel_weight: if self.aim.saves_fuel { THRIFTY } else { 0.0 },
            caution: 1.0,
            width: NARROW,
            hold_ticks: USUAL_HOLD_TICKS,
        };
        let mut styles: Vec<_> = decks.into_iter().map(first).collect();
        let first_tries = styles.len();
        for number in 0..MAX_TRIES {
            let is_content =
                self.best.is_some() && (self.aim.stops_at_first_landing || number >= first_tries);
            let Some(&style) = styles.get(number).filter(|_| !is_content && !self.budget.is_spent()) else {
                break;
            };
            if let Some(failure) = self.try_out(style) {
                let untried: Vec<_> = failure
                    .remedies(&self.start)
                    .into_iter()
                    .filter(|style| !styles.contains(style))
                    .collect();
                styles.extend(untried);
            }
        }
    }

    /// Tries changes to the best style one at a time, and then spends the rest of the budget on wider beams.
    fn improve(&mut self) {
        let changes: [fn(Style) -> Style; 5] = [
            |style| Style { choices: Choices { is_bold: !style.choices.is_bold, ..style.choices }, ..style },
            |style| Style { hold_ticks: LEAST_HOLD_TICKS, ..style },
            |style| Style { caution: style.caution / 3.0, ..style },
            |style| Style {
                fuel_weight: if style.fuel_weight > 0.0 { style.fuel_weight / 2.0 } else { 0.1 },
                ..style
            },
            |style| Style { fuel_weight: style.fuel_weight * 3.0, ..style },
        ];
        for change in changes {
            let Some(best) = self.best.as_ref().filter(|best| 3 * best.work < self.spare_work()) else {
                return;
            };
            let style = change(best.style);
            if style != best.style {
                self.try_out(style);
            }
        }
        // The wider beams are given a fifth, and then most, of what is left. A beam that runs out is wasted.
        for fraction in [0.2, 0.8] {
            let Some(SearchRun { style, work, .. }) = self.best else { return };
            let affordable = fraction * self.spare_work() as f64 / work as f64 * style.width as f64;
            let width = (affordable as usize).min((fraction * WIDEST as f64) as usize);
            let is_tight = self.best.as_ref().is_some_and(SearchRun::is_nearly_dry);
            if width > style.width && self.try_out(Style { width, ..style }).is_some_and(|_| is_tight) {
                self.best
                    .iter_mut()
                    .for_each(|best| best.style.fuel_weight = 1.5 * best.style.fuel_weight + 0.2);
            }
        }
    }

    /// The work that is left for improving a landing. The second half of the budget is only for finding one.
    fn spare_work(&self) -> u64 {
        self.budget.left().saturating_sub(self.options.budget / 2)
    }

    /// Searches in one style, and keeps the result if it is the best landing so far. Returns it if it did not land.
    fn try_out(&mut self, style: Style) -> Option<SearchRun> {
        let (spec, before) = (&self.start.config().rocket, self.budget.spent());
        let line = RacingLine::plan(&self.start, style.choices, &self.budget);
        let traits = PilotTraits {
            response_s: 0.4,
            room_s: 0.0,
            landing: 0.76,
            ready_s: 0.0,
            least_leaning_s: 0.0,
            pulse_s: 0.0,
            most_righting: 90.0,
            most_braking: f64::INFINITY,
            margin: 0.1 * spec.width,
            most_offset: self.aim.most_offset.unwrap_or(f64::INFINITY),
        };
        let fuel_price = style.fuel_weight * spec.exhaust_speed / spec.thrust.max(1e-9);
        let to_beat = self.best.as_ref().filter(|_| !self.aim.saves_fuel);
        let beam = Beam {
            preview: Preview {
                line: &line,
                traits,
                wind: None,
                foresight_s: f64::INFINITY,
                fuel_price,
                caution: style.caution,
            },
            width: style.width,
            hold_ticks: style.hold_ticks,
            deadline: to_beat.map_or(f64::INFINITY, |best| best.attempt.end.time()),
            threads: self.options.threads,
        };
        let report = || _ = (self.options.progress)(self.budget.spent() as f64 / self.options.budget as f64);
        let attempt = beam.search(&self.start, &self.budget, report);
        let trial =
            SearchRun { style, attempt, has_open_line: line.is_open, work: self.budget.spent() - before };
        if trial.attempt.end.verdict().is_none_or(|verdict| verdict.outcome != Outcome::Landed) {
            return Some(trial);
        }
        let measure = |SearchRun { attempt: SearchResult { end, .. }, .. }: &SearchRun| {
            if self.aim.saves_fuel { end.fuel_used() } else { end.time() }
        };
        if self.best.as_ref().is_none_or(|best| measure(&trial) < measure(best)) {
            self.best = Some(trial);
        }
        None
    }
}

impl SearchRun {
    fn is_nearly_dry(&self) -> bool {
        self.attempt.end.rocket().fuel < NEARLY_DRY * self.attempt.end.config().rocket.fuel
    }

    /// The styles that might succeed where this one failed.
    fn remedies(&self, start: &Flight) -> Vec<Style> {
        let (style, choices, config) = (self.style, self.style.choices, self.attempt.end.config());
        let with = |choices| Style { choices, ..style };
        if !self.has_open_line && choices.detail == 1 {
            return vec![with(Choices { detail: 4, ..choices })];
        }
        let thriftier = Style { fuel_weight: (4.0 * style.fuel_weight).clamp(1.0, THRIFTIEST), ..style };
        let wider = Style {
            width: 3 * style.width,
            caution: 3.0 * style.caution,
            hold_ticks: LEAST_HOLD_TICKS,
            ..style
        };
        let end = &self.attempt.end;
        // There is little to choose in a flight that is over so soon, or in one that only needs more time.
        if end.time() < start.time() + BRIEF_S || end.time() + 1.0 > config.world.time_limit {
            return Vec::from_iter((style.width == NARROW).then_some(wider));
        }
        if !self.is_nearly_dry() {
            let doors = [true, false].map(|outruns| with(Choices { outruns: Some(outruns), ..choices }));
            let doors = doors.into_iter().filter(|_| choices.outruns.is_none() && end.world().has_doors());
            let others = [
                with(Choices { is_bold: !choices.is_bold, ..choices }),
                Style { fuel_weight: style.fuel_weight.max(0.5), ..wider },
            ];
            return others.into_iter().chain(doors).collect();
        }
        let has_fuel =
            config.gates.iter().any(|gate| gate.fuel > 0.0) || config.pads.iter().any(|pad| pad.fuel > 0.0);
        let refuelled = (has_fuel && choices.pickups == Pickups::None)
            .then(|| with(Choices { pickups: Pickups::Fuel, ..choices }));
        let longer = (style.fuel_weight >= THRIFTY).then_some(wider);
        [thriftier].into_iter().chain(refuelled).chain(longer).collect()
    }
}
