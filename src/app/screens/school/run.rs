//! A run of breeding, a generation at a time on another thread.

use std::io::{self, Write};
use std::path::PathBuf;

use super::class::Class;
use crate::app::context::Context;
use crate::app::job::Job;
use crate::files::{ChampionFile, FileError};
use crate::modes::mission::ResolvedConfig;
use crate::pilot::learning::Episode;
use crate::pilot::school::{Breeder, BreedingSettings, Champion, Generation};

/// What to breed for, and how: the flags of `evolve --watch`.
#[derive(Clone)]
pub(crate) struct SchoolPlan {
    pub resolved: ResolvedConfig,
    pub seed: u64,
    pub breeding: BreedingSettings,
    pub generations: u32,
    pub threads: Option<u16>,
    /// Where each new champion is saved, if anywhere.
    pub file: Option<ChampionFile>,
    pub prints_json: bool,
}

impl SchoolPlan {
    /// A plan with no limit on generations, which saves a champion only when the player asks.
    pub(super) fn open_ended(resolved: ResolvedConfig, seed: u64, breeding: BreedingSettings) -> Self {
        Self {
            resolved,
            seed,
            breeding,
            generations: u32::MAX,
            threads: None,
            file: None,
            prints_json: false,
        }
    }
}

/// How one generation did: the fraction that landed, and the mean reward.
#[derive(Clone, Copy)]
pub(super) struct GenerationStats {
    pub landed: f32,
    pub reward: f32,
}

/// A run that is in progress. Dropping it stops the breeding.
pub(super) struct BreedingRun {
    pub plan: SchoolPlan,
    /// The start of the flight that is shown. The pupils are never trained on this flight.
    pub start: Episode,
    pub history: Vec<GenerationStats>,
    pub champion: Option<Champion>,
    /// The newest generation, ready to be shown, once no more are asked for.
    pub newest: Option<Class>,
    /// How many generations have been asked for in all.
    asked: u32,
    /// The breeder, or `None` while the job is using it.
    breeder: Option<Breeder>,
    job: Job<anyhow::Result<Option<Bred>>>,
}

struct Bred {
    breeder: Breeder,
    generation: Generation,
    class: Option<Class>,
    saved: Option<Result<PathBuf, FileError>>,
}

impl BreedingRun {
    pub fn new(plan: SchoolPlan) -> Self {
        Self {
            start: Episode::new(&plan.resolved.config, plan.resolved.initial_seed().unwrap_or(plan.seed)),
            plan,
            history: Vec::new(),
            champion: None,
            newest: None,
            asked: 1,
            breeder: None,
            job: Job::default(),
        }
    }

    pub fn bred(&self) -> u32 {
        self.history.len() as u32
    }

    /// How many generations are asked for, and not yet bred.
    pub fn pending(&self) -> u32 {
        self.asked - self.bred()
    }

    pub fn is_complete(&self) -> bool {
        self.bred() == self.plan.generations
    }

    /// Asks for every generation up to this one, within the plan.
    pub fn ask_for(&mut self, generation: u32) {
        self.asked = generation.min(self.plan.generations).max(self.asked);
    }

    pub fn update(&mut self, context: &mut Context) {
        if self.pending() > 0 && !self.job.is_running() {
            self.start_job();
        }
        let was_running = self.job.is_running();
        context.jobs.poll(&mut self.job);
        match self.job.take() {
            Some(Ok(Some(bred))) => return self.take_in(bred, context),
            Some(Err(failure)) => context.notices.warn(format!("{failure:#}")),
            _ if was_running && !self.job.is_running() => {}
            _ => return,
        }
        // The job failed and took the breeder with it, so the run ends here.
        (self.asked, self.plan.generations) = (self.bred(), self.bred());
    }

    fn start_job(&mut self) {
        let (plan, breeder) = (self.plan.clone(), self.breeder.take());
        let shown = (self.pending() == 1).then(|| self.start.clone());
        self.job = Job::start(move |budget| {
            let SchoolPlan { resolved, seed, breeding, threads, file, prints_json, .. } = plan;
            let new = || Breeder::new(&resolved.config, resolved.mission_id(), seed, threads);
            let mut breeder = breeder.map_or_else(new, Ok)?;
            let Some(generation) = breeder.next(breeding, budget.is_wanted()) else { return Ok(None) };
            let file = file.filter(|_| generation.has_new_champion());
            let saved = file.map(|mut file| file.save(&generation.champion));
            if prints_json {
                // Ignore a closed pipe, because someone may still be watching the window.
                let _ = writeln!(io::stdout(), "{}", generation.json_line());
            }
            let class = shown.and_then(|start| Class::new(&generation, &start, budget));
            Ok(Some(Bred { breeder, generation, class, saved }))
        });
    }

    fn take_in(&mut self, Bred { breeder, generation, class, saved }: Bred, context: &mut Context) {
        match saved {
            Some(Ok(path)) if generation.number == 1 => {
                context.notices.tell(format!("The best so far is kept in {}", path.display()));
                self.plan.file = Some(ChampionFile::At(path));
            }
            Some(Err(failure)) => {
                context.notices.warn(format!("The champion is not saved: {failure}"));
                self.plan.file = None;
            }
            _ => {}
        }
        self.history
            .push(GenerationStats { landed: generation.landed as f32, reward: generation.reward as f32 });
        (self.breeder, self.champion) = (Some(breeder), Some(generation.champion));
        self.newest = class.filter(|_| self.pending() == 0);
    }
}
