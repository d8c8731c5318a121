//! A replay at any moment, for a viewer that scrubs and for ghosts.

use super::{RULES_VERSION, Replay};
use crate::flight::{Controls, Flight, Pose, TICKS_PER_SECOND, World, seconds};

/// A copy of the flight is kept this often, so that a seek takes few steps. An hour takes 2 MB.
const CHECKPOINT_TICKS: u32 = TICKS_PER_SECOND / 2;

/// Its times are seconds from lift-off, and are held within the flight.
#[derive(Clone, Debug)]
pub(crate) struct Playback {
    replay: Replay,
    start: Flight,
    /// Empty where flying it again gives another result, or takes too much work. Its stored track is shown then.
    checkpoints: Vec<Flight>,
    duration: f64,
}

impl Playback {
    pub fn new(replay: Replay) -> Self {
        let (mut checkpoints, mut duration) = (Vec::new(), 0.0);
        let keep = |flight: &Flight| {
            duration = flight.clock();
            if flight.tick().is_multiple_of(CHECKPOINT_TICKS) {
                checkpoints.push(flight.clone());
            }
        };
        if replay.rules != RULES_VERSION || replay.check_watching(keep).is_err() {
            checkpoints = Vec::new();
            duration = seconds(replay.track.boost_ticks + replay.inputs.ticks());
        }
        Self { start: Flight::new(&replay.config, replay.seed), replay, checkpoints, duration }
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

    /// The flight at the last tick up to `clock`, with its verdict from [`Self::duration`] on.
    /// `None` where only the track can be shown.
    pub fn flight(&self, clock: f64) -> Option<Flight> {
        let tick = self.tick(clock);
        let mut flight = self.checkpoints.get((tick / CHECKPOINT_TICKS) as usize)?.clone();
        for _ in flight.tick()..tick {
            self.step(&mut flight);
        }
        Some(flight)
    }

    pub fn pose(&self, clock: f64) -> Pose {
        let clock = clock.max(0.0).min(self.duration);
        let Some(mut flight) = self.flight(clock) else {
            let mut pose = self.replay.track.pose(clock, &Pose::of(&self.start));
            pose.rocket.steer = if pose.rocket.fuel > 0.0 { self.controls(clock).steer() } else { 0.0 };
            if !self.world().has_boat() {
                pose.boat = self.world().deck(pose.target, clock);
            }
            return pose;
        };
        let before = Pose::of(&flight);
        self.step(&mut flight);
        if clock <= before.clock || flight.clock() <= before.clock {
            return before;
        }
        before.part_way(&Pose::of(&flight), (clock - before.clock) / (flight.clock() - before.clock))
    }

    /// What the pilot was asking for; nothing in the boost or after the verdict.
    pub fn controls(&self, clock: f64) -> Controls {
        let landing_tick = self.tick(clock).checked_sub(self.replay.track.boost_ticks);
        landing_tick.map_or(Controls::NONE, |tick| self.replay.inputs.at(tick))
    }

    fn tick(&self, clock: f64) -> u32 {
        if clock >= self.duration {
            return self.replay.track.boost_ticks + self.replay.inputs.ticks();
        }
        // A flight's own clock must give its own tick, whichever way the product rounds.
        let nearest = libm::round(clock * f64::from(TICKS_PER_SECOND)) as u32;
        nearest.saturating_sub(u32::from(seconds(nearest) > clock))
    }

    fn step(&self, flight: &mut Flight) {
        flight.step(self.replay.inputs.at(flight.landing_tick()));
    }
}
