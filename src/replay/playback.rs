//! Random access to any moment of a replay, for the replay viewer and for ghosts.

use super::{RULES_VERSION, Replay};
use crate::budget::Budget;
use crate::flight::{Controls, Event, Events, Flight, Pose, TICKS_PER_SECOND, Touchdown, World, seconds};

/// A checkpoint of the flight is kept this often, so that a seek takes few steps. An hour of checkpoints takes 2 MB.
const CHECKPOINT_TICKS: u32 = TICKS_PER_SECOND / 2;
/// A checkpoint is also kept after this much [work](crate::flight::work) on collisions, since every frame seeks.
const CHECKPOINT_WORK: u64 = 20_000;

/// A replay that is ready to watch. All times are in seconds since lift-off, and are clamped to the flight's duration.
#[derive(Clone, Debug)]
pub(crate) struct Playback {
    replay: Replay,
    start: Flight,
    /// Copies of the flight to seek from. The list is empty if flying the replay again gives another result or takes
    /// too much work, and the stored track is then shown instead.
    checkpoints: Vec<Flight>,
    duration: f64,
}

impl Playback {
    /// Flies the replay again, which can take seconds.
    pub fn new(replay: Replay, budget: &Budget) -> Self {
        let (mut checkpoints, mut duration) = (Vec::<Flight>::new(), 0.0);
        let keep = |flight: &Flight| {
            duration = flight.clock();
            let is_far = |last: &Flight| {
                flight.tick() - last.tick() >= CHECKPOINT_TICKS
                    || flight.contact_work() - last.contact_work() >= CHECKPOINT_WORK
            };
            if checkpoints.last().is_none_or(is_far) {
                checkpoints.push(flight.clone());
            }
        };
        if replay.rules == RULES_VERSION && replay.check_watching(budget, keep).is_ok() {
            Self { start: checkpoints[0].clone(), replay, checkpoints, duration }
        } else {
            Self::of_track(replay)
        }
    }

    /// Shows the stored track, which is coarser than the flight but is ready at once.
    pub fn of_track(replay: Replay) -> Self {
        let duration = seconds(replay.track.boost_ticks + replay.inputs.ticks());
        Self { start: Flight::new(&replay.config, replay.seed), replay, checkpoints: Vec::new(), duration }
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn world(&self) -> &World {
        self.start.world()
    }

    /// When the boost ends.
    pub fn handover(&self) -> f64 {
        seconds(self.replay.track.boost_ticks)
    }

    /// When the verdict is given.
    pub fn duration(&self) -> f64 {
        self.duration
    }

    /// The flight after `landing_tick` ticks of its landing phase, or `None` if only the track can be shown.
    pub fn flight_at(&self, landing_tick: u32) -> Option<Flight> {
        self.flight(seconds(self.replay.track.boost_ticks + landing_tick))
    }

    /// The flight at the last tick up to `clock`, or `None` if only the track can be shown. From [`Self::duration`] on,
    /// the flight has its verdict.
    pub fn flight(&self, clock: f64) -> Option<Flight> {
        let tick = self.tick(clock);
        let passed = self.checkpoints.partition_point(|checkpoint| checkpoint.tick() <= tick);
        let mut flight = self.checkpoints[..passed].last()?.clone();
        self.fly_to(&mut flight, tick);
        Some(flight)
    }

    pub fn pose(&self, clock: f64) -> Pose {
        let clock = clock.max(0.0).min(self.duration);
        let Some(mut flight) = self.flight(clock) else {
            let mut pose = self.replay.track.pose(clock, &Pose::of(&self.start), self.world().route());
            pose.rocket.steer = if pose.rocket.fuel > 0.0 { self.controls(clock).steer() } else { 0.0 };
            if !self.world().has_boat() {
                pose.boat = self.world().deck(pose.target, clock);
            }
            return pose;
        };
        let before = Pose::of(&flight);
        let next_tick = flight.tick() + 1;
        self.fly_to(&mut flight, next_tick);
        if clock <= before.clock || flight.clock() <= before.clock {
            return before;
        }
        before.part_way(&Pose::of(&flight), (clock - before.clock) / (flight.clock() - before.clock))
    }

    /// What happened after the clock `from`, up to and including the clock `to`.
    pub fn events(&self, from: f64, to: f64) -> Vec<Event> {
        let Some(mut flight) = self.flight(from) else { return self.track_events(from, to) };
        let mut events = Vec::new();
        for _ in flight.tick()..self.tick(to) {
            events.extend(flight.step(self.replay.inputs.at(flight.landing_tick())).list(&flight));
        }
        events
    }

    /// A stored track has no events, so they are worked out from how its two poses differ.
    fn track_events(&self, from: f64, to: f64) -> Vec<Event> {
        let (before, after) = (self.pose(from), self.pose(to));
        let mut events: Vec<_> = Events::of_engine(&before.rocket, &after.rocket).list(&self.start).collect();
        let stop = (after.stops_made > before.stops_made).then_some(after.stops_made);
        let deck = match (before.rocket.standing, after.rocket.standing) {
            (None, Some(deck)) => Some(deck),
            (Some(_), None) => return [events, vec![Event::LiftedOff]].concat(),
            _ => stop.map(|_| before.target).filter(|target| target.is_deck()),
        };
        events.extend(deck.map(|deck| {
            Event::TouchedDown(Touchdown {
                stop,
                is_final: after.rocket.standing.is_none(),
                fuel: (after.rocket.fuel - before.rocket.fuel).max(0.0),
                cargo: after.rocket.cargo - before.rocket.cargo,
                ..Touchdown::plain(deck, self.world().deck(deck, to).vy - before.rocket.vy)
            })
        }));
        events
    }

    /// The controls that the pilot held at `clock`. Nothing is pressed during the boost or after the verdict.
    pub fn controls(&self, clock: f64) -> Controls {
        let landing_tick = self.tick(clock).checked_sub(self.replay.track.boost_ticks);
        landing_tick.map_or(Controls::NONE, |tick| self.replay.inputs.at(tick))
    }

    fn tick(&self, clock: f64) -> u32 {
        if clock >= self.duration {
            return self.replay.track.boost_ticks + self.replay.inputs.ticks();
        }
        // Round and then correct, so that a tick's exact time always maps back to that tick despite floating-point
        // error.
        let nearest = libm::round(clock * f64::from(TICKS_PER_SECOND)) as u32;
        nearest.saturating_sub(u32::from(seconds(nearest) > clock))
    }

    fn fly_to(&self, flight: &mut Flight, tick: u32) {
        let ask =
            |flight: &Flight| (flight.tick() < tick).then(|| self.replay.inputs.at(flight.landing_tick()));
        flight.fly(&Budget::unlimited(), ask);
    }
}
