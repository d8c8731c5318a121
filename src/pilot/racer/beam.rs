//! A beam search over key presses. Every flight in the beam is a real one, flown by [`Flight::step`].

use std::collections::{BTreeSet, VecDeque};
use std::thread;

use crate::budget::Budget;
use crate::flight::{Controls, Flight, Outcome, PlayerInput, TICK_S, work};
use crate::pilot::Recording;
use crate::pilot::racing_line::{
    Handling, LinePosition, Outlook, PACES, PilotTraits, Preview, RacingLine, RocketAndLoad,
};

/// A search is given up once its flights have come no nearer to landing for this many seconds.
const PATIENCE_S: f64 = 30.0;
/// A beam has come nearer to landing when its best flight has this many seconds less to go.
const LEAST_GAIN_S: f64 = 0.7;
/// Flights count as alike if they differ by less than this many holds of the keys would make them: first roughly, and
/// then finely.
const COARSE_HOLDS: f64 = 4.5;
const FINE_HOLDS: f64 = 0.5;
/// A bump counts as this many seconds, so that it is taken only where it gains more.
const BUMP_S: f64 = 1.0;
/// A thread is started only for at least this many flights.
const FLIGHTS_PER_THREAD: usize = 4;
/// The [work] of copying a flight and ranking it.
const NODE_WORK: u64 = 12;

/// A flight's contact work is a worst-case estimate, so the beam divides it by this to get the average.
const CONTACT_DISCOUNT: u64 = 6;

/// The most times that a search goes back to try one place again. Each time it goes back twice as far, starting with
/// twice `BACKTRACK_S`.
const MAX_BACKTRACKS: u32 = 3;
const BACKTRACK_S: f64 = 2.0;
/// How often the beam is saved to go back to, in seconds of flight.
const SAVE_EVERY_S: f64 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct Beam<'a> {
    pub preview: Preview<'a>,
    /// How many flights are kept.
    pub width: usize,
    /// How long each choice of keys is held.
    pub hold_ticks: u32,
    /// The search is given up at this time, in seconds since the hand-over.
    pub deadline: f64,
    pub threads: usize,
}

/// The flight that got furthest, which may not have landed.
pub(super) struct SearchResult {
    pub inputs: Recording,
    pub end: Flight,
}

#[derive(Clone)]
struct BeamNode {
    flight: Flight,
    place: LinePosition,
    outlook: Outlook,
    /// The last entry of this flight in the search's list of presses.
    last_press: Option<usize>,
    controls: Controls,
}

/// The flights of a beam at one moment, best first.
#[derive(Clone)]
struct Frontier {
    nodes: Vec<BeamNode>,
    /// The number of holds of the keys so far.
    layer: usize,
    /// The furthest that the best flight has got: its landings, and then the time that it had left, made negative.
    furthest: (usize, f64),
    /// When that last improved, in seconds since the hand-over.
    gained_at: f64,
    /// The weight of how far a flight has really got, against how its preview goes.
    progress_weight: f64,
}

impl Frontier {
    fn now(&self) -> f64 {
        self.nodes[0].flight.time()
    }

    fn advance(&mut self, nodes: Vec<BeamNode>, line: &RacingLine) {
        (self.nodes, self.layer) = (nodes, self.layer + 1);
        let progress = (line.landings_before(self.nodes[0].place), -self.nodes[0].outlook.time_left);
        if progress > (self.furthest.0, self.furthest.1 + LEAST_GAIN_S) {
            (self.furthest, self.gained_at) = (progress, self.now());
        }
        // A preview may see trouble ahead that is not there, and the beam would then put off going on for ever.
        let stalled_s = (self.now() - self.gained_at - 1.0).max(0.0);
        self.progress_weight = (0.97 * self.progress_weight).max(0.1 + 0.5 * stalled_s);
    }
}

impl Beam<'_> {
    /// The same beam, wider and warier for each time that it has died at one place.
    fn after_backtracks(&self, backtracks: u32) -> Self {
        let factor = f64::from(1 << backtracks);
        let traits = PilotTraits { margin: factor * self.preview.traits.margin, ..self.preview.traits };
        let preview = Preview { traits, caution: factor * self.preview.caution, ..self.preview };
        Self { preview, width: self.width + (super::NARROW << backtracks) - super::NARROW, ..*self }
    }

    /// Searches from `start`. `report` is called after each hold of the keys.
    pub fn search(&self, start: &Flight, budget: &Budget, report: impl Fn()) -> SearchResult {
        let (line, mut place) = (self.preview.line, LinePosition::default());
        line.follow(&mut place, start);
        let outlook = Outlook::UNKNOWN;
        let nodes = vec![BeamNode {
            flight: start.clone(),
            place,
            outlook,
            last_press: None,
            controls: Controls::NONE,
        }];
        let mut presses: Vec<(Option<usize>, Controls)> = Vec::new();
        let mut front = Frontier {
            nodes,
            layer: 0,
            furthest: (0, f64::NEG_INFINITY),
            gained_at: start.time(),
            progress_weight: 0.0,
        };
        let (mut saved, mut backtracks, mut died_at) = (VecDeque::new(), 0, f64::NEG_INFINITY);
        loop {
            let (now, leader) = (front.now(), &front.nodes[0]);
            report();
            if leader.flight.verdict().is_some()
                || now > self.deadline.min(front.gained_at + PATIENCE_S)
                || budget.is_spent()
            {
                break;
            }
            if saved.back().is_none_or(|last: &Frontier| now >= last.now() + SAVE_EVERY_S) {
                saved.push_back(front.clone());
                saved.pop_front_if(|first| first.now() < now - BACKTRACK_S * f64::from(1 << MAX_BACKTRACKS));
            }
            backtracks = if now > died_at + BACKTRACK_S { 0 } else { backtracks };
            let careful = self.after_backtracks(backtracks);
            let (children, work) = careful.expand_all(&front.nodes, front.layer, budget);
            budget.spend(work);
            if children.is_empty() {
                // Every flight has crashed, so the search goes back a little, and comes on again with more care.
                if backtracks == MAX_BACKTRACKS
                    || leader.flight.rocket().fuel == 0.0
                    || now + 1.0 > start.config().world.time_limit
                {
                    break;
                }
                (backtracks, died_at) = (backtracks + 1, died_at.max(now));
                let back_to = died_at - BACKTRACK_S * f64::from(1 << backtracks);
                saved.truncate(saved.partition_point(|front| front.now() <= back_to).max(1));
                front = saved[saved.len() - 1].clone();
                continue;
            }
            front.advance(careful.select(children, front.progress_weight), line);
            for node in &mut front.nodes {
                presses.push((node.last_press, node.controls));
                node.last_press = Some(presses.len() - 1);
            }
        }

        let BeamNode { flight: end, last_press, .. } = front.nodes.swap_remove(0);
        let back: Vec<_> = std::iter::successors(last_press, |&press| presses[press].0).collect();
        let mut inputs = Recording::default();
        inputs.hold(Controls::NONE, start.landing_tick());
        back.into_iter().rev().for_each(|press| inputs.hold(presses[press].1, self.hold_ticks));
        inputs.truncate(end.landing_tick());
        SearchResult { inputs, end }
    }

    /// Every flight that follows from these, in an order that the number of threads cannot change, and the work done.
    fn expand_all(&self, nodes: &[BeamNode], layer: usize, budget: &Budget) -> (Vec<BeamNode>, u64) {
        let (is_wanted, most_work) = (budget.is_wanted(), budget.left());
        let expand = |nodes: &[BeamNode]| {
            let (mut children, mut work) = (Vec::new(), 0);
            for node in nodes {
                // Each flight has a limit of its own, so that where one stops cannot depend on the others.
                let budget =
                    Budget::new(most_work / self.width as u64 + work::WHOLE_FLIGHT / 1000, is_wanted);
                children.extend(
                    choices(&node.flight).filter_map(|controls| self.child(node, controls, layer, &budget)),
                );
                work += budget.spent();
            }
            (children, work)
        };
        let mut shares = nodes.chunks(nodes.len().div_ceil(self.threads).max(FLIGHTS_PER_THREAD));
        thread::scope(|scope| {
            let first = shares.next().unwrap_or_default();
            let start = |share| (share, thread::Builder::new().spawn_scoped(scope, move || expand(share)));
            let others: Vec<_> = shares.map(start).collect();
            let (mut children, mut work) = expand(first);
            for (share, other) in others {
                let (more, more_work) = match other {
                    Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
                    Err(_) => expand(share),
                };
                children.extend(more);
                work += more_work;
            }
            (children, work)
        })
    }

    /// The flight after one more hold of the keys, or `None` if that ends it in any way but a landing.
    fn child(
        &self,
        parent: &BeamNode,
        controls: Controls,
        layer: usize,
        budget: &Budget,
    ) -> Option<BeamNode> {
        let (mut flight, mut place, until) =
            (parent.flight.clone(), parent.place, parent.flight.tick() + self.hold_ticks);
        let tick_work = work::of_tick(flight.config()) / 4;
        while flight.tick() < until && flight.verdict().is_none() && !budget.is_spent() {
            let contact_work = flight.contact_work();
            flight.step(controls);
            budget.spend(tick_work + (flight.contact_work() - contact_work) / CONTACT_DISCOUNT);
        }
        budget.spend(NODE_WORK);
        let verdict = flight.verdict();
        let spent = self.preview.fuel_price * flight.fuel_used() + BUMP_S * f64::from(flight.action().bumps);
        let outlook = match verdict {
            Some(verdict)
                if verdict.outcome == Outcome::Landed
                    && flight.approach().offset.abs() <= self.preview.traits.most_offset =>
            {
                Outlook { cost: flight.clock(), time_left: 0.0, ..parent.outlook }
            }
            None if flight.tick() == until => {
                self.preview.line.follow(&mut place, &flight);
                // A flight tries a bolder pace and a calmer one by turns.
                let pace = parent.outlook.tactic.pace;
                let other = match layer % 4 {
                    0 => pace.saturating_sub(1),
                    2 => pace.saturating_sub(3),
                    _ => (pace + 1).min(PACES.len() - 1),
                };
                let outlook =
                    self.preview.best(flight.world(), place, &RocketAndLoad::of(&flight), [pace, other]);
                budget.spend(outlook.work);
                outlook
            }
            _ => return None,
        };
        let outlook = Outlook { cost: outlook.cost + spent, safe_cost: outlook.safe_cost + spent, ..outlook };
        Some(BeamNode { flight, place, outlook, last_press: parent.last_press, controls })
    }

    /// Keeps the most promising flights, best first. Half of them must differ widely, so that the beam has other
    /// ideas left when its best one fails.
    fn select(&self, children: Vec<BeamNode>, progress_weight: f64) -> Vec<BeamNode> {
        let line = self.preview.line;
        let lead = |node: &BeamNode| {
            if node.flight.verdict().is_some() { usize::MAX } else { line.landings_before(node.place) }
        };
        let leads: Vec<_> = children.iter().map(lead).collect();
        let ranked = |cost: fn(&Outlook) -> f64| {
            let mut order = Vec::from_iter(0..children.len());
            let costs = |index: usize| {
                let outlook = &children[index].outlook;
                (
                    cost(outlook) + progress_weight * outlook.time_left,
                    outlook.cost + progress_weight * outlook.time_left,
                )
            };
            order.sort_by(|&a, &b| {
                leads[b]
                    .cmp(&leads[a])
                    .then(costs(a).0.total_cmp(&costs(b).0))
                    .then(costs(a).1.total_cmp(&costs(b).1))
            });
            order
        };
        let (by_cost, safe_first) = (ranked(|outlook| outlook.cost), ranked(|outlook| outlook.safe_cost));
        let first = &children[by_cost[0]].flight;
        let handling = Handling::of(first.config(), RocketAndLoad::of(first).mass(first.config()));
        let (mut is_kept, mut kept) = (vec![false; children.len()], 0);
        let (coarse, fine) = (COARSE_HOLDS, FINE_HOLDS);
        for (order, coarseness, quarters) in
            [(&by_cost, coarse, 1), (&safe_first, coarse, 2), (&safe_first, fine, 3), (&by_cost, fine, 4)]
        {
            let mut seen = BTreeSet::new();
            for &index in order {
                if 4 * kept >= quarters * self.width {
                    break;
                }
                let is_new = seen.insert(self.kind(&children[index].flight, &handling, coarseness));
                kept += usize::from(is_new && !std::mem::replace(&mut is_kept[index], true));
            }
        }
        by_cost.iter().filter(|&&index| is_kept[index]).map(|&index| children[index].clone()).collect()
    }

    /// Flights of one kind differ by less than `coarseness` holds of the keys would make them.
    fn kind(&self, flight: &Flight, handling: &Handling, coarseness: f64) -> [i32; 8] {
        let (rocket, seconds) = (flight.rocket(), coarseness * f64::from(self.hold_ticks) * TICK_S);
        let (across, up, turn) =
            (handling.side * seconds, handling.engine * seconds, flight.config().rocket.turn_rate);
        let lit = rocket
            .ignitions_left
            .map_or(0.0, |left| 2.0 * f64::from(left) + f64::from(u8::from(rocket.throttle > 0.0)));
        let values = [
            rocket.x / across,
            rocket.y / up,
            rocket.vx / across,
            rocket.vy / up,
            rocket.tilt / (turn * seconds),
            rocket.spin / (turn * coarseness),
            lit,
            flight.stops().len() as f64,
        ];
        values.map(|value| libm::floor(value + 0.5) as i32)
    }
}

/// Every setting of the keys that makes a difference to this flight.
fn choices(flight: &Flight) -> impl Iterator<Item = Controls> {
    let can_idle = flight.rocket().ignitions_left.is_some() && flight.rocket().throttle > 0.0;
    let engine = [(0.0, true), (1.0, false), (0.0, false)].into_iter().take(2 + usize::from(can_idle));
    engine.flat_map(move |(thrust, cut)| {
        [0.0, -1.0, 1.0].map(|steer| PlayerInput { thrust, steer, cut }.controls(flight))
    })
}
