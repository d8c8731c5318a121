//! A generation on show: all of its pupils fly the same flight, side by side.

use crate::app::view::SwarmPose;
use crate::budget::Budget;
use crate::flight::{Event, Pose, TICK_S};
use crate::pilot::learning::{Episode, STEP_TICKS};
use crate::pilot::school::{Generation, Network, TestFlight};

/// Of a larger generation, only this many are shown.
const MOST_SHOWN: usize = 400;
/// The show is over once the best has ended, and this fraction of them all.
const ENDED_FRACTION: f64 = 0.9;
/// The most [work](crate::flight::work) for the flying in one frame. Past it, the show runs slowly.
const FRAME_WORK: u64 = 600_000;

#[derive(Clone)]
pub(super) struct Class {
    pub generation: u32,
    /// The best on this flight comes first.
    pupils: Vec<Pupil>,
    /// Time that has passed and is not yet flown, in steps.
    owed: f64,
    /// How many pupils have taken the step that is under way. A costly step is spread over several frames.
    stepped: usize,
}

#[derive(Clone)]
struct Pupil {
    network: Network,
    trial: TestFlight,
    /// Before its last step.
    before: Pose,
}

impl Class {
    /// It flies them all once to rank them, so it takes longer than a frame may.
    /// `None` if the budget is spent first.
    pub fn new(generation: &Generation, start: &Episode, budget: &Budget) -> Option<Self> {
        let (trial, before) = (TestFlight::new(start.clone()), Pose::of(start.flight()));
        let shown = generation.pupils.iter().step_by(generation.pupils.len().div_ceil(MOST_SHOWN));
        let with_reward = |network| Some((trial.clone().flown_by(network, budget)?.reward, network));
        let mut ranked: Vec<_> = shown.map(with_reward).collect::<Option<_>>()?;
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let pupil =
            |(_, network): (f64, &Network)| Pupil { network: network.clone(), trial: trial.clone(), before };
        let pupils = ranked.into_iter().map(pupil).collect();
        Some(Self { generation: generation.number, pupils, owed: 0.0, stepped: 0 })
    }

    /// Lets so many seconds of the flight go by, and returns what happened to the best pupil in them.
    pub fn fly(&mut self, seconds: f32) -> Vec<Event> {
        let mut events = Vec::new();
        self.owed += f64::from(seconds) / (TICK_S * f64::from(STEP_TICKS));
        let steps = self.owed as usize;
        self.owed = self.owed.fract();
        let budget = Budget::of(FRAME_WORK);
        for _ in (0..steps * self.size()).take_while(|_| !budget.is_spent()) {
            let Pupil { network, trial, before } = &mut self.pupils[self.stepped];
            *before = Pose::of(trial.flight());
            trial.step(network, &budget, |event| events.extend((self.stepped == 0).then_some(event)));
            self.stepped = (self.stepped + 1) % self.size();
        }
        events
    }

    /// Between their last two steps, so that motion is even.
    pub fn poses(&self) -> Vec<SwarmPose> {
        let swarm_pose = |Pupil { trial, before, .. }: &Pupil| {
            let (flight, is_over) = (trial.flight(), trial.is_over());
            let pose = before.part_way(&Pose::of(flight), if is_over { 1.0 } else { self.owed });
            SwarmPose { pose, is_over, verdict: flight.verdict() }
        };
        self.pupils.iter().map(swarm_pose).collect()
    }

    pub fn size(&self) -> usize {
        self.pupils.len()
    }

    pub fn landings(&self) -> usize {
        self.pupils.iter().filter(|pupil| pupil.trial.has_landed()).count()
    }

    pub fn is_over(&self) -> bool {
        let ended = self.pupils.iter().filter(|pupil| pupil.trial.is_over()).count();
        self.pupils[0].trial.is_over() && ended as f64 >= ENDED_FRACTION * self.size() as f64
    }
}
