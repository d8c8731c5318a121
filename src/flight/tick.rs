//! One tick of a flight, and what follows from a contact in it: a stop, a bump, or the verdict.

use super::collision::{Bounds, Scene, first_contact, is_plainly_clear, is_simulation_over};
use super::standing::{self, Stance};
use super::{
    Approach, Controls, DeckId, Events, Flight, Load, Outcome, Phase, Rocket, TICKS_PER_SECOND, Touchdown,
    Verdict, seconds, work,
};
use crate::budget::Budget;

/// How many ticks the rocket is held at a stop with its engine off.
const HOLD_TICKS: u32 = TICKS_PER_SECOND;

/// When in a flight the rocket came to touch something.
#[derive(Clone, Copy, PartialEq)]
enum Contact {
    /// The config starts the rocket inside something.
    AtTheStart,
    OnTheWay,
}

impl Flight {
    /// Runs one tick: applies the controls, moves everything, and looks for a contact along the way.
    /// After the verdict it does nothing.
    #[inline]
    pub fn step(&mut self, controls: Controls) -> Events {
        let before = self.rocket;
        if self.step_in_open_air(controls) {
            Events::of_engine(&before, &self.rocket)
        } else {
            self.step_anywhere(controls)
        }
    }

    /// Flies to the end with the controls that `ask` gives before each tick, and charges each tick to the budget.
    /// Returns `None` if `ask` gives no controls, or if the budget is spent first.
    pub(crate) fn fly(
        &mut self,
        budget: &Budget,
        mut ask: impl FnMut(&Self) -> Option<Controls>,
    ) -> Option<Verdict> {
        let tick_work = work::of_tick(self.config());
        while self.verdict.is_none() && !budget.is_spent() {
            let (controls, contact_work) = (ask(self)?, self.contact_work);
            self.step(controls);
            budget.spend(tick_work + self.contact_work - contact_work);
        }
        self.verdict
    }

    /// The fast path for the usual tick, in which the rocket only moves. Otherwise it does nothing and returns false.
    fn step_in_open_air(&mut self, controls: Controls) -> bool {
        let tick = self.tick + 1;
        let is_in_free_flight =
            self.tick > self.handover_tick && self.verdict.is_none() && self.rocket.resting_on().is_none();
        let has_load = self.action.load.is_some() || matches!(self.progress.target, DeckId::Load(_));
        if !is_in_free_flight || has_load || tick >= self.timeout_tick || tick >= self.progress.review_tick {
            return false;
        }
        let [before, after] = self.free_move(controls);
        if !is_plainly_clear(&Bounds::loose(&before, &after))
            || self.is_near_a_gate([before.rocket.centre(), after.rocket.centre()])
        {
            return false;
        }
        (self.rocket, self.clock, self.tick) = (after.rocket, after.time, tick);
        true
    }

    /// The general path, which handles any tick.
    fn step_anywhere(&mut self, controls: Controls) -> Events {
        if self.verdict.is_some() {
            Events::default()
        } else if self.phase() == Phase::Boost {
            self.boost_to(self.tick + 1)
        } else if let Some(deck) = self.rocket.resting_on() {
            self.step_on(deck, controls)
        } else {
            self.step_freely(controls)
        }
    }

    /// The scene at the start of the tick, and the scene at its end if nothing is in the way.
    #[inline(always)]
    fn free_move(&self, controls: Controls) -> [Scene<'_>; 2] {
        let (world, target) = (&*self.world, self.progress.target);
        let before = Scene { world, time: self.clock, phase: Phase::Landing, rocket: self.rocket, target };
        let air = world.air_at(self.rocket.centre(), self.clock);
        let rocket = self.rocket.step(world.config(), controls, air);
        [before, Scene { time: seconds(self.tick + 1), rocket, ..before }]
    }

    /// Runs a tick for a rocket in free flight, which may touch something.
    fn step_freely(&mut self, controls: Controls) -> Events {
        let (start, mut rocket) = (self.rocket, self.free_move(controls)[1].rocket);
        let mut events = Events::default();
        let load_goal = self.swing_load(&mut rocket, &mut events);
        let (before, mut work) = (self.scene(), self.contact_work);
        let after = Scene { time: seconds(self.tick + 1), rocket, ..before };
        // Only the first tick can start in contact. Each later one starts where the last was found to be clear.
        let starts_touching = self.tick == self.handover_tick && is_simulation_over(&before);
        let contact = if starts_touching {
            Some(before)
        } else if self.contact_work > work::MAX_RECHECK_WORK && self.landing_tick() < self.clear_ticks {
            None
        } else {
            first_contact(&before, &after, &mut work)
        };

        let (reached, has_contact) = (contact.unwrap_or(after), contact.is_some());
        (self.rocket, self.clock, self.contact_work) = (reached.rocket, reached.time, work);
        let contact =
            has_contact.then_some(if starts_touching { Contact::AtTheStart } else { Contact::OnTheWay });
        self.finish_tick(&start, contact, load_goal, events)
    }

    /// Runs a tick for a rocket that stands on a deck, or is not yet clear of it.
    fn step_on(&mut self, deck: DeckId, controls: Controls) -> Events {
        let (start, time, mut stance) = (self.rocket, seconds(self.tick + 1), self.stance);
        let is_stuck = standing::is_stranded(&self.rocket, self.config());
        let controls = if is_stuck { Controls::NONE } else { controls };
        let mut rocket = stance.step(&self.scene(), deck, controls, self.tick, time);
        let mut events = Events::default();
        let load_goal = self.swing_load(&mut rocket, &mut events);
        let (before, mut work) = (self.scene(), self.contact_work);
        // The sweep must ignore this deck for the whole tick, even if the rocket comes to stand only at the end.
        let on_the_way = Scene { time, rocket: Rocket { leaving: Some(deck), ..rocket }, ..before };
        let contact =
            first_contact(&before, &on_the_way, &mut work).map(|contact| (contact.rocket, contact.time));
        rocket.leaving.take_if(|_| standing::is_clear_of(&on_the_way, deck));

        let (stood, stands) = (start.standing.is_some(), rocket.standing.is_some());
        events.lifted_off = stood && !stands;
        if stands && !stood {
            self.progress.last_touchdown = Some(Touchdown::plain(deck, Approach::to(&before, deck).descent));
            events.touched_down = true;
        }
        (self.rocket, self.clock) = contact.unwrap_or((rocket, time));
        (self.stance, self.contact_work) = (stance, work);
        self.finish_tick(&start, contact.map(|_| Contact::OnTheWay), load_goal, events)
    }

    /// Deals with all that follows from the rocket's move from `start`: gates, a contact, and the load.
    fn finish_tick(
        &mut self,
        start: &Rocket,
        mut contact: Option<Contact>,
        load_goal: Option<Load>,
        mut events: Events,
    ) -> Events {
        let Events { ignited, ran_dry, .. } = Events::of_engine(start, &self.rocket);
        self.tick += 1;
        self.pass_gates(start.centre(), &mut events);
        // A bump may lead to another contact in the same tick. Each costs some hull, so this ends.
        while let Some(when) = contact {
            contact = self.resolve_contact(when, &mut events);
        }
        match load_goal {
            Some(goal) => self.move_load(goal, &mut events),
            None if self.verdict.is_none() => self.hook_load(&mut events),
            None => {}
        }
        self.end_if_stranded();
        self.end_tick(Events { ignited, ran_dry, ..events })
    }

    fn end_tick(&mut self, events: Events) -> Events {
        if self.verdict.is_none() {
            if self.tick >= self.timeout_tick {
                self.verdict = Some(self.judge(false));
            } else if self.tick >= self.progress.review_tick {
                self.progress.review_target(&self.world, &self.rocket, self.clock, self.tick);
            }
        }
        Events { ended: self.verdict.is_some(), ..events }
    }

    /// Deals with the contact that the rocket is now in. After a bump, it returns any further contact in this tick.
    #[cold]
    fn resolve_contact(&mut self, when: Contact, events: &mut Events) -> Option<Contact> {
        let mut verdict = self.judge(when == Contact::AtTheStart);
        let is_a_crash = matches!(verdict.outcome, Outcome::HitGround | Outcome::CrashedOnDeck);
        if is_a_crash && when == Contact::OnTheWay && self.config().rocket.hull > 0.0 {
            if let Some(has_contact) = self.bump(events) {
                return has_contact.then_some(Contact::OnTheWay);
            } else if self.action.is_crushed {
                verdict = self.verdict_as(Outcome::HitGround);
            }
        }
        let is_on_deck = matches!(verdict.outcome, Outcome::Landed | Outcome::CrashedOnDeck);
        let deck = self.scene().touched_deck().filter(|_| is_on_deck);
        if let Some(deck) = deck {
            self.progress.note_touch(&self.world, deck);
        }
        match deck.filter(|_| verdict.outcome == Outcome::Landed) {
            Some(deck) => self.stop_on(deck, events),
            None => (self.verdict, self.ended_on) = (Some(verdict), deck),
        }
        None
    }

    /// Counts a safe touch on a deck. Unless that ends the flight, the rocket then stands there.
    fn stop_on(&mut self, deck: DeckId, events: &mut Events) {
        let (approach, awaits_load) = (Approach::to(&self.scene(), deck), self.delivery_deck().is_some());
        // The verdict gives the fuel that was burnt as it stood before the deck added any.
        let at_touchdown = self.verdict_as(Outcome::Landed);
        self.progress.stop(&self.world, deck, &approach, self.landing_tick(), awaits_load, &mut self.rocket);
        events.touched_down = true;
        if self.progress.is_complete(&self.world) {
            self.verdict =
                Some(Verdict { fuel_used: at_touchdown.fuel_used, ..self.verdict_as(Outcome::Landed) });
            self.ended_on = Some(deck);
            return;
        }

        events.stopped = true;
        self.trigger_movers(deck);
        self.stance = Stance::at(&self.scene(), deck, self.tick + HOLD_TICKS);
        let ignitions = self.rocket.ignitions_left.zip(self.config().rocket.ignitions);
        let ignitions_left = ignitions.map(|(left, most)| (left + 1).min(most));
        self.clock = seconds(self.tick);
        let rocket = Rocket { throttle: 0.0, ignitions_left, ..self.rocket };
        self.rocket = self.world.stand(rocket, deck, self.stance.along, self.clock);
    }

    fn end_if_stranded(&mut self) {
        if self.verdict.is_none() && standing::is_stranded(&self.rocket, self.config()) {
            self.end_as(Outcome::Stranded);
        }
    }

    /// Ends the flight for a reason other than a contact of the rocket's.
    pub(super) fn end_as(&mut self, outcome: Outcome) {
        (self.verdict, self.ended_on) = (Some(self.verdict_as(outcome)), self.rocket.standing);
    }

    #[cold]
    fn judge(&self, is_the_start: bool) -> Verdict {
        self.verdict_as(Outcome::TimedOut).judge(&self.scene(), is_the_start)
    }
}
