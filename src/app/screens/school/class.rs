//! The generation that is being shown. All of its pupils fly the same flight, side by side.

use crate::app::view::SwarmPose;
use crate::budget::Budget;
use crate::flight::{Event, Pose, TICK_S};
use crate::pilot::learning::{Episode, STEP_TICKS};
use crate::pilot::school::{Generation, Network, TestFlight};

/// The most pupils that are shown. A larger generation is sampled.
const MAX_SHOWN: usize = 400;
/// A generation's flight is over once the best pupil and this fraction of all the pupils have finished.
const ENDED_FRACTION: f64 = 0.9;
/// The most [work](crate::flight::work) spent on flying in one frame. If more is needed, the flights run slowly.
const FRAME_WORK: u64 = 600_000;

#[derive(Clone)]
pub(super) struct Class {
    pub generation: u32,
    /// The pupils in order of their reward on this flight, with the best first.
    pupils: Vec<Pupil>,
    /// Time that has passed but has not been flown yet, as a fraction of a step.
    pending: f64,
    /// How many pupils have taken the step that is under way. A costly step is spread over several frames.
    stepped: usize,
}

#[derive(Clone)]
struct Pupil {
    network: Network,
    trial: TestFlight,
    /// The pupil's pose before its last step.
    before: Pose,
}

impl Class {
    /// Flies every pupil once to rank them, which is too slow for a frame. Returns `None` if the budget runs out.
    pub fn new(generation: &Generation, start: &Episode, budget: &Budget) -> Option<Self> {
        let (trial, before) = (TestFlight::new(start.clone()), Pose::of(start.flight()));
        let shown = generation.pupils.iter().step_by(generation.pupils.len().div_ceil(MAX_SHOWN));
        let with_reward = |network| Some((trial.clone().flown_by(network, budget)?.reward, network));
        let mut ranked: Vec<_> = shown.map(with_reward).collect::<Option<_>>()?;
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let pupil =
            |(_, network): (f64, &Network)| Pupil { network: network.clone(), trial: trial.clone(), before };
        let pupils = ranked.into_iter().map(pupil).collect();
        Some(Self { generation: generation.number, pupils, pending: 0.0, stepped: 0 })
    }

    /// Advances the flights by `seconds`, and returns the events of the best pupil in that time.
    pub fn fly(&mut self, seconds: f32) -> Vec<Event> {
        let mut events = Vec::new();
        self.pending += f64::from(seconds) / (TICK_S * f64::from(STEP_TICKS));
        let steps = self.pending as usize;
        self.pending = self.pending.fract();
        let budget = Budget::of(FRAME_WORK);
        for _ in (0..steps * self.size()).take_while(|_| !budget.is_spent()) {
            let Pupil { network, trial, before } = &mut self.pupils[self.stepped];
            *before = Pose::of(trial.flight());
            trial.step(network, &budget, |event| events.extend((self.stepped == 0).then_some(event)));
            self.stepped = (self.stepped + 1) % self.size();
        }
        events
    }

    /// The pupils' poses, interpolated between their last two steps so that motion is smooth.
    pub fn poses(&self) -> Vec<SwarmPose> {
        let swarm_pose = |Pupil { trial, before, .. }: &Pupil| {
            let (flight, is_over) = (trial.flight(), trial.is_over());
            let pose = before.part_way(&Pose::of(flight), if is_over { 1.0 } else { self.pending });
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
