//! One tick of a flight, and what follows from a contact in it: a stop, or the verdict.

use super::collision::{Bounds, Scene, first_contact, is_plainly_clear, is_simulation_over};
use super::score::Score;
use super::standing::{self, Stance};
use super::{
    Approach, Controls, DeckId, Events, Flight, Outcome, Phase, Rocket, TICKS_PER_SECOND, Touchdown, Verdict,
    seconds, work,
};
use crate::budget::Budget;

/// How many ticks the rocket is held at a stop with its engine off.
const HOLD_TICKS: u32 = TICKS_PER_SECOND;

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
        if !is_in_free_flight || tick >= self.timeout_tick || tick >= self.progress.review_tick {
            return false;
        }
        let [before, after] = self.free_move(controls);
        if !is_plainly_clear(&Bounds::loose(&before, &after)) {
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
        let ([before, after], mut work) = (self.free_move(controls), self.contact_work);
        // Only the first tick can start in contact. Each later one starts where the last was found to be clear.
        let starts_touching = self.tick == self.handover_tick && is_simulation_over(&before);
        let contact = if starts_touching {
            Some(before)
        } else if self.contact_work > work::MAX_RECHECK_WORK && self.landing_tick() < self.clear_ticks {
            None
        } else {
            first_contact(&before, &after, &mut work)
        };

        let reached = contact.as_ref().unwrap_or(&after);
        let events = Events::of_engine(&before.rocket, &reached.rocket);
        let has_contact = contact.is_some();
        (self.rocket, self.clock, self.contact_work) = (reached.rocket, reached.time, work);
        self.tick += 1;
        let events = if has_contact { self.resolve_contact(starts_touching, events) } else { events };
        self.end_tick(events)
    }

    /// Runs a tick for a rocket that stands on a deck, or is not yet clear of it.
    fn step_on(&mut self, deck: DeckId, controls: Controls) -> Events {
        let (world, target, time) = (&*self.world, self.progress.target, seconds(self.tick + 1));
        let before = Scene { world, time: self.clock, phase: Phase::Landing, rocket: self.rocket, target };
        let is_stuck = standing::is_stranded(&self.rocket, world.config());
        let controls = if is_stuck { Controls::NONE } else { controls };
        let mut rocket = self.stance.step(&before, deck, controls, self.tick, time);
        // The sweep must ignore this deck for the whole tick, even if the rocket comes to stand only at the end.
        let on_the_way = Scene { time, rocket: Rocket { leaving: Some(deck), ..rocket }, ..before };
        let contact = first_contact(&before, &on_the_way, &mut self.contact_work);
        rocket.leaving.take_if(|_| standing::is_clear_of(&on_the_way, deck));

        (self.rocket, self.clock) = contact.map_or((rocket, time), |contact| (contact.rocket, contact.time));
        let (stood, stands) = (before.rocket.standing.is_some(), self.rocket.standing.is_some());
        let mut events =
            Events { lifted_off: stood && !stands, ..Events::of_engine(&before.rocket, &self.rocket) };
        if stands && !stood {
            self.progress.last_touchdown = Some(Touchdown::plain(deck, Approach::to(&before, deck).descent));
            events.touched_down = true;
        }
        self.tick += 1;
        if contact.is_some() {
            events = self.resolve_contact(false, events);
        }
        self.end_if_stranded();
        self.end_tick(events)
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

    /// Deals with the contact that the rocket is now in. Any touchdown is added to `events`.
    #[cold]
    fn resolve_contact(&mut self, is_the_start: bool, events: Events) -> Events {
        let verdict = self.judge(is_the_start);
        let is_on_deck = matches!(verdict.outcome, Outcome::Landed | Outcome::CrashedOnDeck);
        let deck = self.scene().touched_deck().filter(|_| is_on_deck);
        if let Some(deck) = deck {
            self.progress.note_touch(&self.world, deck);
        }
        let Some(deck) = deck.filter(|_| verdict.outcome == Outcome::Landed) else {
            (self.verdict, self.ended_on) = (Some(verdict), deck);
            return events;
        };

        let bonus = self.world.pad(deck).map_or(1.0, |pad| pad.bonus);
        let approach = Approach::to(&self.scene(), deck);
        let points = Score::of_landing(&approach, self.rocket.fuel, self.config());
        self.progress.stop(&self.world, deck, approach.descent, points.times(bonus), &mut self.rocket);
        if self.progress.is_complete(&self.world) {
            let (score, fuel_left) = (self.progress.score().total(), self.rocket.fuel);
            (self.verdict, self.ended_on) = (Some(Verdict { score, fuel_left, ..verdict }), Some(deck));
            return Events { touched_down: true, ..events };
        }

        self.stance = Stance::at(&self.scene(), deck, self.tick + HOLD_TICKS);
        let ignitions = self.rocket.ignitions_left.zip(self.config().rocket.ignitions);
        let ignitions_left = ignitions.map(|(left, most)| (left + 1).min(most));
        self.clock = seconds(self.tick);
        let rocket = Rocket { throttle: 0.0, ignitions_left, ..self.rocket };
        self.rocket = self.world.stand(rocket, deck, self.stance.along, self.clock);
        self.end_if_stranded();
        Events { touched_down: true, stopped: true, ..events }
    }

    fn end_if_stranded(&mut self) {
        if self.verdict.is_none() && standing::is_stranded(&self.rocket, self.config()) {
            let verdict = Verdict::unjudged(&self.scene(), self.time(), self.progress.fuel_taken);
            self.verdict = Some(Verdict { outcome: Outcome::Stranded, ..verdict });
            self.ended_on = self.rocket.standing;
        }
    }

    #[cold]
    fn judge(&self, is_the_start: bool) -> Verdict {
        let scene = self.scene();
        Verdict::unjudged(&scene, self.time(), self.progress.fuel_taken).judge(&scene, is_the_start)
    }
}
