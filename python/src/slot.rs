//! One environment of a batch: its episode, the controls so far, and the seeds to come.

use std::iter;

use hoverslam::config::Config;
use hoverslam::flight::{Controls, Outcome};
use hoverslam::learning::{Episode, STEP_TICKS};
use pyo3::IntoPyObject;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

#[derive(Clone)]
pub struct Slot {
    episode: Episode,
    /// The controls of each step, for a replay.
    steps: Vec<Controls>,
    seeds: Pcg32,
}

/// The `info` of a flight's last step. It becomes a dict.
#[derive(IntoPyObject)]
pub struct Ending {
    seed: u64,
    outcome: String,
    score: u32,
    /// The name that Stable-Baselines3 looks for.
    is_success: bool,
}

impl Slot {
    pub fn new(config: &Config) -> Self {
        Self { episode: Episode::new(config, 0), steps: Vec::new(), seeds: Pcg32::seed_from_u64(0) }
    }

    pub fn reset(&mut self, config: &Config, seed: Option<u64>) {
        if let Some(seed) = seed {
            self.seeds = Pcg32::seed_from_u64(seed);
        }
        self.episode = Episode::new(config, seed.unwrap_or_else(|| self.seeds.next_u32().into()));
        self.steps.clear();
    }

    pub fn step(&mut self, controls: Controls) -> f64 {
        self.steps.push(controls);
        self.episode.step(controls)
    }

    pub fn episode(&self) -> &Episode {
        &self.episode
    }

    /// The controls of each tick so far.
    pub fn ticks(&self) -> impl Iterator<Item = Controls> {
        self.steps.iter().flat_map(|&controls| iter::repeat_n(controls, STEP_TICKS as usize))
    }

    pub fn is_terminated(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome != Outcome::TimedOut)
    }

    pub fn is_truncated(&self, max_steps: usize) -> bool {
        self.outcome() == Some(Outcome::TimedOut) || self.steps.len() >= max_steps
    }

    pub fn ending(&self) -> Option<Ending> {
        let verdict = self.episode.flight().verdict()?;
        let Ok(toml::Value::String(outcome)) = toml::Value::try_from(verdict.outcome) else {
            unreachable!("an outcome is stored as a word")
        };
        let is_success = verdict.outcome == Outcome::Landed;
        Some(Ending { seed: verdict.seed, outcome, score: verdict.score, is_success })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.episode.flight().verdict().map(|verdict| verdict.outcome)
    }
}
