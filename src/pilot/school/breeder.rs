//! An evolution strategy: each generation is mutated from one parent, and the next parent is a blend of the best.

use std::array;
use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use anyhow::Context;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::champion::VERSION;
use super::network::WEIGHTS;
use super::{Champion, Network, TestFlight};
use crate::budget::{Budget, IsWanted};
use crate::config::Config;
use crate::pilot::learning::Episode;
use crate::random::{Random, Stream};

/// The standard deviation of the first parent's weights.
const FIRST_WEIGHTS: f64 = 0.05;
/// Every pupil of a generation flies the same flights, and each generation has new ones.
const FLIGHTS_PER_PUPIL: usize = 2;
/// The exam is a fixed set of flights that chooses the champion. It has as many flights as there are pupils, up to this
/// limit.
const MAX_EXAM_FLIGHTS: u16 = 50;
/// The school flies only these seeds, so that no champion has seen one that a player would type.
const SEEDS: RangeInclusive<f64> = 1e12..=2e12;

/// The settings that a user can change, even between two generations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BreedingSettings {
    pub population: u16,
    /// The standard deviation of the change in each weight.
    pub mutation: f64,
}

impl BreedingSettings {
    pub const DEFAULT: Self = Self { population: 100, mutation: 0.1 };
    pub const SEED: u64 = 1;
    pub const GENERATIONS: u32 = 100;
}

/// One generation, once it has flown.
#[derive(Clone, Debug)]
pub(crate) struct Generation {
    /// The generation's number, counting from 1.
    pub number: u32,
    /// The fraction of the generation's flights that landed.
    pub landed: f64,
    /// The mean reward of the generation's flights.
    pub reward: f64,
    pub pupils: Vec<Network>,
    /// The best network so far, which may be from an earlier generation.
    pub champion: Champion,
}

impl Generation {
    pub fn has_new_champion(&self) -> bool {
        self.champion.generation == self.number
    }

    /// The line that `--json` prints for this generation.
    pub fn json_line(&self) -> String {
        let Self { number, landed, reward, champion, .. } = self;
        let line = serde_json::json!({
            "generation": number, "landed": landed, "reward": reward, "champion_landed": champion.landed,
        });
        line.to_string()
    }
}

pub(crate) struct Breeder {
    config: Config,
    mission: Option<String>,
    seed: u64,
    threads: ThreadPool,
    random: Random,
    parent: Network,
    exam: Vec<Episode>,
    champion: Option<Champion>,
    generations: u32,
}

/// How one network did in some flights.
#[derive(Clone, Copy, Default)]
struct Fitness {
    landings: usize,
    reward: f64,
}

impl Breeder {
    /// Starts a run. The number of `threads` affects only the speed, and `None` means one for each core.
    pub fn new(
        config: &Config,
        mission: Option<&str>,
        seed: u64,
        threads: Option<u16>,
    ) -> anyhow::Result<Self> {
        let threads = ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0).into()).build();
        let mut random = Random::new(seed, Stream::School);
        Ok(Self {
            threads: threads.context("cannot start threads")?,
            parent: Network(array::from_fn(|_| FIRST_WEIGHTS * normal(&mut random))),
            exam: Vec::new(),
            config: config.clone(),
            mission: mission.map(str::to_owned),
            seed,
            random,
            champion: None,
            generations: 0,
        })
    }

    /// Breeds and flies the next generation. Returns `None` if `is_wanted` cancels it.
    pub fn next(&mut self, breeding: BreedingSettings, is_wanted: IsWanted) -> Option<Generation> {
        if self.exam.is_empty() {
            self.exam =
                episodes(&self.config, &mut self.random, breeding.population.min(MAX_EXAM_FLIGHTS).into());
        }
        let starts = episodes(&self.config, &mut self.random, FLIGHTS_PER_PUPIL);
        let pupils = self.mutate(breeding);
        let fitness: Option<Vec<_>> = self
            .threads
            .install(|| pupils.par_iter().map(|pupil| evaluate(pupil, &starts, is_wanted)).collect());
        let mut ranked: Vec<_> = fitness?.into_iter().zip(pupils).collect();
        ranked.sort_by(|a, b| b.0.reward.total_cmp(&a.0.reward));
        self.blend(ranked.iter().map(|(_, pupil)| pupil));
        self.generations += 1;
        let champion = self.examine(is_wanted)?;

        let flights = (ranked.len() * starts.len()) as f64;
        let total = ranked.iter().fold(Fitness::default(), |total, (fitness, _)| total.plus(*fitness));
        Some(Generation {
            number: self.generations,
            landed: total.landings as f64 / flights,
            reward: total.reward / flights,
            pupils: ranked.into_iter().map(|(_, pupil)| pupil).collect(),
            champion,
        })
    }

    /// Creates the pupils in pairs with opposite mutations, which cancels much of the sampling noise.
    fn mutate(&mut self, breeding: BreedingSettings) -> Vec<Network> {
        let pair = |_| {
            let change: [f64; WEIGHTS] = array::from_fn(|_| breeding.mutation * normal(&mut self.random));
            [1.0, -1.0]
                .map(|sign| Network(array::from_fn(|index| self.parent.0[index] + sign * change[index])))
        };
        (0..breeding.population).flat_map(pair).take(breeding.population.into()).collect()
    }

    /// The parent becomes a mean of the better half, weighted by the logarithm of their rank.
    fn blend<'a>(&mut self, ranked: impl ExactSizeIterator<Item = &'a Network>) {
        let kept = ranked.len().div_ceil(2) as f64;
        let fractions: Vec<_> =
            (1..=kept as u32).map(|rank| libm::log((kept + 0.5) / f64::from(rank))).collect();
        let (total, before) = (fractions.iter().sum::<f64>(), self.parent.0);
        for (fraction, pupil) in fractions.iter().zip(ranked) {
            self.parent.0 = array::from_fn(|index| {
                self.parent.0[index] + fraction / total * (pupil.0[index] - before[index])
            });
        }
    }

    /// Tests the parent in the exam and returns the champion. The parent becomes the champion if it lands more flights,
    /// or as many with a higher reward.
    fn examine(&mut self, is_wanted: IsWanted) -> Option<Champion> {
        // Rounding keeps the champion's file short.
        let network = Network(self.parent.0.map(|weight| libm::round(weight * 1e4) / 1e4));
        let fitness: Option<Vec<_>> = self
            .threads
            .install(|| self.exam.par_chunks(1).map(|start| evaluate(&network, start, is_wanted)).collect());
        let total = fitness?.into_iter().fold(Fitness::default(), Fitness::plus);
        let [landed, reward] = [total.landings as f64, total.reward].map(|sum| sum / self.exam.len() as f64);
        if self.champion.as_ref().is_none_or(|best| (landed, reward) > (best.landed, best.reward)) {
            let (mission, seed, generation) = (self.mission.clone(), self.seed, self.generations);
            self.champion =
                Some(Champion { version: VERSION, mission, seed, generation, landed, reward, network });
        }
        self.champion.clone()
    }
}

impl Fitness {
    fn plus(self, other: Self) -> Self {
        Self { landings: self.landings + other.landings, reward: self.reward + other.reward }
    }
}

fn evaluate(network: &Network, starts: &[Episode], is_wanted: IsWanted) -> Option<Fitness> {
    let budget = Budget::new(u64::MAX, is_wanted);
    starts.iter().try_fold(Fitness::default(), |total, start| {
        let test = TestFlight::new(start.clone()).flown_by(network, &budget)?;
        Some(total.plus(Fitness { landings: test.has_landed().into(), reward: test.reward }))
    })
}

fn episodes(config: &Config, random: &mut Random, count: usize) -> Vec<Episode> {
    (0..count).map(|_| Episode::new(config, random.between(*SEEDS.start(), *SEEDS.end()) as u64)).collect()
}

/// A standard normal number, by the Box-Muller method.
fn normal(random: &mut Random) -> f64 {
    (-2.0 * libm::log(random.between(1.0, 0.0))).sqrt() * libm::cos(random.between(0.0, TAU))
}
