//! What a flight has done with the hull, the gates and the loads, and the parts of a tick that deal with them.

use std::sync::Arc;

use super::bump::{self, Bump, Rebound};
use super::collision::{Scene, first_contact};
use super::load::{Load, LoadLoss};
use super::{DeckId, Events, Flight, Outcome, Rocket, TICK_S, World, seconds};
use crate::config::{Constants, MAX_LOADS};
use crate::geometry::{BitSet, BoundingBox, Point, between, distance, point};

/// A line that changes the speed between the rocket and its load by more than this has snapped taut, in m/s.
const SNAP_SPEED: f64 = 0.7;
/// A rocket on a deck cannot give way to its line. A load that is held back by more than this is lost, in metres.
const MAX_STRETCH_M: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ActionState {
    /// The knocks that the rocket can still take, in m/s.
    pub hull: f64,
    pub bumps: u32,
    pub last_bump: Option<Bump>,
    /// The knock that ended the flight because the hull had too little left, if one did.
    pub fatal_bump: Option<Bump>,
    /// Whether the flight ended with the rocket caught between two things.
    pub is_crushed: bool,
    /// The gates that have been passed at least once.
    pub passed: BitSet<4>,
    /// How many times a gate has counted. One that the route names twice counts twice.
    pub gate_count: u32,
    pub last_gate: Option<usize>,
    /// The load on the line.
    pub load: Option<Load>,
    pub load_loss: Option<LoadLoss>,
    /// For each load that has been delivered, how far right of its deck's middle it lies, in metres.
    delivered: [Option<f32>; MAX_LOADS],
}

impl ActionState {
    pub fn new(config: &Constants) -> Self {
        Self {
            hull: config.rocket.hull,
            bumps: 0,
            last_bump: None,
            fatal_bump: None,
            is_crushed: false,
            passed: BitSet::EMPTY,
            gate_count: 0,
            last_gate: None,
            load: None,
            load_loss: None,
            delivered: [None; MAX_LOADS],
        }
    }

    /// The hull as the gauge shows it. A knock that was too much for it, or a crushing, takes all that was left.
    pub fn shown_hull(&self) -> f64 {
        if self.fatal_bump.is_some() || self.is_crushed { 0.0 } else { self.hull }
    }

    pub fn is_delivered(&self, load: usize) -> bool {
        self.delivered[load].is_some()
    }

    /// The deck on which the load on the line would now be delivered, if the route has come to it.
    pub fn delivery_deck(&self, world: &World, target: DeckId) -> Option<DeckId> {
        Some(world.loads[self.load?.index].to).filter(|&deck| deck == target)
    }

    /// Where a load's centre is: waiting, on the line, or riding the deck that it was set down on.
    pub fn load_centre(&self, index: usize, world: &World, time: f64) -> Point {
        if let Some(load) = self.load.filter(|load| load.index == index) {
            return load.centre();
        }
        let Some(offset) = self.delivered[index] else { return world.loads[index].at(&world.solids, time).0 };
        let deck = world.deck(world.loads[index].to, time);
        let x = deck.x + f64::from(offset);
        point(x, deck.deck_y(x) + world.config().loads[index].size / 2.0)
    }

    /// Takes a bump's cost from the hull, or returns false if the hull has too little left.
    fn absorb(&mut self, bump: Bump) -> bool {
        let can_pay = bump.cost <= self.hull;
        if can_pay {
            (self.hull, self.bumps, self.last_bump) = (self.hull - bump.cost, self.bumps + 1, Some(bump));
        } else {
            self.fatal_bump = Some(bump);
        }
        can_pay
    }
}

impl Flight {
    /// The knocks that the rocket can still take, in m/s.
    pub fn hull(&self) -> f64 {
        self.action.hull
    }

    /// The load that is on the rocket's line, if one is.
    pub fn load(&self) -> Option<&Load> {
        self.action.load.as_ref()
    }

    /// The centre of each of the config's loads, in metres, whether it is waiting, on the line or delivered.
    pub fn load_centres(&self) -> impl Iterator<Item = [f64; 2]> {
        (0..self.config().loads.len())
            .map(|index| self.action.load_centre(index, &self.world, self.clock).into())
    }

    pub(crate) fn action(&self) -> &ActionState {
        &self.action
    }

    pub(super) fn delivery_deck(&self) -> Option<DeckId> {
        self.action.delivery_deck(&self.world, self.target())
    }

    /// Starts the movers that wait for this gate, deck or load, from the end of the current tick.
    pub(super) fn trigger_movers(&mut self, trigger: DeckId) {
        if self.world.waits_for(trigger) {
            Arc::make_mut(&mut self.world).trigger(trigger, seconds(self.tick));
        }
    }

    /// Whether a gate may be on the way between two points.
    #[inline(always)]
    pub(super) fn is_near_a_gate(&self, path: [Point; 2]) -> bool {
        self.world.gates.as_ref().is_some_and(|gates| gates.near(BoundingBox::of(path)) != BitSet::EMPTY)
    }

    /// Counts the gates on the straight way from a point to where the rocket now is.
    pub(super) fn pass_gates(&mut self, from: Point, events: &mut Events) {
        let to = self.rocket.centre();
        let Some(near) = self.world.gates.as_ref().map(|gates| gates.near(BoundingBox::of([from, to])))
        else {
            return;
        };
        for index in near {
            let is_waiting = !self.world.route_gates.contains(index) && !self.action.passed.contains(index);
            if is_waiting && self.enters_gate(index, [from, to]).is_some() {
                self.pass_gate(index, events);
            }
        }
        // The route's gates count in order, so each must lie on what is left of the way after the one before.
        let mut rest = [from, to];
        while let DeckId::Gate(index) = self.target()
            && let Some(entry) = self.enters_gate(index, rest)
            && (entry > 0.0 || self.stops().last() != Some(&self.target()))
        {
            // A gate that the route names twice running must be left in between, so a tick passes it only once.
            let is_repeated = self.world.route().get(self.stops().len() + 1) == Some(&self.target());
            rest[0] = between(rest[0], to, entry);
            self.pass_gate(index, events);
            self.progress.advance(&self.world, self.landing_tick(), &mut self.rocket);
            if is_repeated {
                break;
            }
        }
    }

    /// How far along a straight way the rocket's centre is first within a gate, from 0 to 1.
    fn enters_gate(&self, index: usize, way @ [from, to]: [Point; 2]) -> Option<f64> {
        let gate = &self.config().gates[index];
        let nearest = gate.centre().fraction_along(way);
        let miss = distance(between(from, to, nearest), gate.centre());
        if distance(from, gate.centre()) <= gate.radius {
            return Some(0.0);
        }
        let back = || (gate.radius * gate.radius - miss * miss).sqrt() / distance(from, to);
        (miss <= gate.radius).then(|| (nearest - back()).max(f64::MIN_POSITIVE))
    }

    fn pass_gate(&mut self, index: usize, events: &mut Events) {
        if self.action.passed.insert(index) {
            let fuel = self.config().gates[index].fuel;
            self.progress.refuel(&self.world, fuel, &mut self.rocket);
        }
        (self.action.gate_count, self.action.last_gate) = (self.action.gate_count + 1, Some(index));
        events.passed_gate = true;
        self.trigger_movers(DeckId::Gate(index));
    }

    /// Turns the contact that the rocket is in into a bump, if the hull can pay, and flies the rest of the tick.
    /// Returns `None` if it is no bump, and otherwise whether the rocket has come to another contact.
    pub(super) fn bump(&mut self, events: &mut Events) -> Option<bool> {
        let mut work = self.contact_work;
        let rebound = bump::rebound(&self.scene(), &mut work);
        self.contact_work = work;
        self.action.is_crushed = matches!(rebound, Rebound::Crushed);
        let Rebound::Away(bump, rocket) = rebound else { return None };
        self.action.absorb(bump).then_some(())?;
        (events.bumped, events.lifted_off) = (true, events.lifted_off || self.rocket.standing.is_some());

        let (time, from) = (seconds(self.tick), Scene { rocket, ..self.scene() });
        let end = rocket.centre() + rocket.velocity() * (time - self.clock);
        let to = Scene { time, rocket: Rocket { x: end.x, y: end.y, ..rocket }, ..from };
        let contact = first_contact(&from, &to, &mut work);
        let (reached, has_contact) = (contact.unwrap_or(to), contact.is_some());
        (self.rocket, self.clock, self.contact_work) = (reached.rocket, reached.time, work);
        self.pass_gates(rocket.centre(), events);
        Some(has_contact)
    }

    /// Lets the line act between the load and `rocket`, which is where the rocket is about to move to. Returns where
    /// the load is about to move to.
    pub(super) fn swing_load(&mut self, rocket: &mut Rocket, events: &mut Events) -> Option<Load> {
        let (goal, jolt) = self.action.load?.swing(rocket, &self.world, self.clock, &mut self.contact_work);
        events.snapped_taut = jolt > SNAP_SPEED;
        Some(goal)
    }

    /// Moves the load on the line towards `goal`, now that the rocket has made its own move.
    pub(super) fn move_load(&mut self, goal: Load, events: &mut Events) {
        let Some(mut load) = self.action.load else { return };
        let (start, line) = (seconds(self.tick - 1), self.config().loads[load.index].line);
        // A contact may have cut the tick short, or put the rocket somewhere other than the line expected.
        let wanted = between(load.centre(), goal.centre(), ((self.clock - start) / TICK_S).min(1.0));
        let goal = goal.with(within(wanted, self.rocket.centre(), line), goal.velocity());
        let deck = self.delivery_deck();
        let moved = load.move_to(goal, &self.world, [start, self.clock], deck, &mut self.contact_work);
        self.action.load = Some(load);
        if self.verdict.is_some() {
            return;
        }
        let unpaid = moved.bump.filter(|&bump| !self.action.absorb(bump));
        events.bumped |= moved.bump.is_some() && unpaid.is_none();
        let loss = unpaid.map(|bump| LoadLoss::Smashed(bump.cost)).or(moved.loss);
        if let Some(loss) =
            loss.or_else(|| (!moved.is_set_down && !self.hold_back(&load, line)).then_some(LoadLoss::Crushed))
        {
            self.action.load_loss = Some(loss);
            self.end_as(Outcome::LostLoad);
        } else if let Some(deck) = deck.filter(|_| moved.is_set_down) {
            self.action.delivered[load.index] = Some((load.x - self.world.deck(deck, self.clock).x) as f32);
            (self.action.load, events.delivered) = (None, true);
            self.progress.deliver(&self.world, self.landing_tick(), &mut self.rocket);
            if self.progress.is_complete(&self.world) {
                self.end_as(Outcome::Landed);
            }
        }
    }

    /// Pulls the rocket back to within the line's length of a load that something has held up. Returns false if the
    /// rocket cannot give way.
    fn hold_back(&mut self, load: &Load, line: f64) -> bool {
        let (from, back) = (self.scene(), within(self.rocket.centre(), load.centre(), line));
        let stretch = distance(back, self.rocket.centre());
        let (to, mut work) =
            (Scene { rocket: Rocket { x: back.x, y: back.y, ..self.rocket }, ..from }, self.contact_work);
        let can_give_way =
            stretch > 0.0 && self.rocket.standing.is_none() && first_contact(&from, &to, &mut work).is_none();
        if can_give_way {
            self.rocket = to.rocket;
        }
        self.contact_work = work;
        can_give_way || stretch <= MAX_STRETCH_M
    }

    /// Hooks the load that is the route's next entry, if it is in reach.
    pub(super) fn hook_load(&mut self, events: &mut Events) {
        let DeckId::Load(index) = self.target() else { return };
        self.action.load = Load::hook(index, &self.rocket, &self.world, self.clock, &mut self.contact_work);
        if self.action.load.is_some() {
            events.hooked = true;
            self.trigger_movers(DeckId::Load(index));
            self.progress.advance(&self.world, self.landing_tick(), &mut self.rocket);
        }
    }
}

/// The nearest point to `at` that is no more than `reach` from `anchor`.
fn within(at: Point, anchor: Point, reach: f64) -> Point {
    let apart = distance(at, anchor);
    if apart > reach { between(anchor, at, reach / apart) } else { at }
}
