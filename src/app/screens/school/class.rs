//! A generation on show: all of its pupils fly the same flight, side by side.

use crate::app::view::SwarmPose;
use crate::flight::{Pose, TICK_S};
use crate::learning::{Episode, STEP_TICKS};
use crate::school::{Generation, Network, TestFlight};

/// Of a larger generation, only this many are shown.
const MOST_SHOWN: usize = 400;
/// The show is over once the best has ended, and this share of them all.
const ENDED_SHARE: f64 = 0.9;

#[derive(Clone)]
pub(super) struct Class {
    pub generation: u32,
    /// The best on this flight comes first.
    pupils: Vec<Pupil>,
    /// Time that has passed and is not yet flown, in steps.
    owed: f64,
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
    pub fn new(generation: &Generation, start: &Episode) -> Self {
        let (trial, before) = (TestFlight::new(start.clone()), Pose::of(start.flight()));
        let shown = generation.pupils.iter().step_by(generation.pupils.len().div_ceil(MOST_SHOWN));
        let mut ranked: Vec<_> =
            shown.map(|network| (trial.clone().flown_by(network).reward, network)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let pupil =
            |(_, network): (f64, &Network)| Pupil { network: network.clone(), trial: trial.clone(), before };
        Self { generation: generation.number, pupils: ranked.into_iter().map(pupil).collect(), owed: 0.0 }
    }

    /// Lets so many seconds of the flight go by.
    pub fn fly(&mut self, seconds: f32) {
        self.owed += f64::from(seconds) / (TICK_S * f64::from(STEP_TICKS));
        let steps = self.owed as u32;
        self.owed -= f64::from(steps);
        for Pupil { network, trial, before } in self.pupils.iter_mut().filter(|_| steps > 0) {
            (1..steps).for_each(|_| trial.step(network));
            *before = Pose::of(trial.flight());
            trial.step(network);
        }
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
        self.pupils[0].trial.is_over() && ended as f64 >= ENDED_SHARE * self.size() as f64
    }
}
