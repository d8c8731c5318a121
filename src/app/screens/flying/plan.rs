//! What is to be flown: the config, the seed, who flies it and whose ghost flies beside it.

use super::mode::{Mode, VoyageLeg};
use super::par::Par;
use crate::app::context::Context;
use crate::app::context::Disk;
use crate::app::job::Job;
use crate::app::screens::hud::Ghost;
use crate::config::Config;
use crate::files::Folders;
use crate::files::{self, ConfigSource, MissionChoice, Record};
use crate::modes::mission::Date;
use crate::modes::mission::ResolvedConfig;
use crate::pilot::PilotKind;
use crate::replay::{Playback, Replay};

#[derive(Clone)]
pub(crate) struct FlightPlan {
    /// Where the setup came from. A replay's config has no source.
    pub source: Option<ConfigSource>,
    pub resolved: ResolvedConfig,
    /// `None` lets the game pick a fair one.
    pub seed: Option<u64>,
    pub pilot: PilotKind,
    /// A flight to race, in place of the player's own best on the seed.
    pub rival: Option<Replay>,
    pub mode: Mode,
}

impl FlightPlan {
    /// On the mission's own seed, if it has one.
    pub fn new(source: ConfigSource, resolved: ResolvedConfig) -> Self {
        let seed = resolved.opening_seed();
        Self { source: Some(source), resolved, seed, pilot: PilotKind::Player, rival: None, mode: Mode::Open }
    }

    /// A config that is being followed is taken as it last was good. Another bad one gives a notice and no plan.
    pub(in crate::app) fn load(source: ConfigSource, context: &mut Context) -> Option<Self> {
        let last_good = context
            .config_watcher
            .latest(&source)
            .filter(|resolved| !is_outdated(resolved, context.today))
            .cloned();
        let resolved = last_good.map_or_else(|| source.resolve(&context.folders, context.today), Ok);
        let resolved = resolved.inspect_err(|error| context.notices.warn(error.to_string())).ok()?;
        Some(Self::new(source, resolved))
    }

    pub(in crate::app) fn of_mission(mission: MissionChoice, context: &mut Context) -> Option<Self> {
        Self::load(mission.into(), context)
    }

    /// For a config that no file holds.
    pub(in crate::app) fn of_config(config: Config, seed: Option<u64>) -> Self {
        Self {
            source: None,
            resolved: ResolvedConfig { config, mission: None },
            seed,
            pilot: PilotKind::Player,
            rival: None,
            mode: Mode::Open,
        }
    }

    pub(in crate::app) fn of_leg(config: Config, seed: u64, leg: VoyageLeg) -> Self {
        Self { mode: Mode::Leg(leg), ..Self::of_config(config, Some(seed)) }
    }

    /// The replay's own flight. It counts for its mission only if that mission is still the same.
    pub(in crate::app) fn race(rival: Replay, folders: &Folders, today: Date) -> Self {
        let mission = files::find_mission_of(&rival, folders, today);
        let resolved = ResolvedConfig { config: rival.config.clone(), mission };
        Self {
            source: None,
            resolved,
            seed: Some(rival.seed),
            pilot: PilotKind::Player,
            rival: Some(rival),
            mode: Mode::Open,
        }
    }

    /// The setup that the next flight will have: this one, unless its files have been saved since.
    pub(super) fn latest<'a>(&'a self, context: &'a Context) -> &'a ResolvedConfig {
        self.source
            .as_ref()
            .and_then(|source| context.config_watcher.latest(source))
            .unwrap_or(&self.resolved)
    }

    /// The same flight, with any saved changes to its files. After midnight, the daily flight is the new day's.
    pub(super) fn again(&self, context: &mut Context) -> Self {
        if !is_outdated(&self.resolved, context.today) {
            return Self { resolved: self.latest(context).clone(), ..self.clone() };
        }
        let Some(todays) = self.source.clone().and_then(|source| Self::load(source, context)) else {
            context.notices.tell("That day is over, so this race is just for fun.".into());
            return Self {
                resolved: ResolvedConfig { mission: None, ..self.resolved.clone() },
                ..self.clone()
            };
        };
        context.notices.tell("It's a new day, and this is its flight.".into());
        Self { pilot: self.pilot, ..todays }
    }

    pub(super) fn with_new_seed(&self, context: &mut Context) -> Self {
        Self { seed: None, ..self.again(context) }
    }

    pub(super) fn on_its_seed(&self, context: &mut Context) -> Self {
        let again = self.again(context);
        Self { seed: again.resolved.opening_seed(), ..again }
    }

    /// Whether it has a seed of its own, and is flown on another.
    pub(super) fn is_off_its_seed(&self) -> bool {
        self.resolved.opening_seed().is_some_and(|own| self.seed != Some(own))
    }

    /// Whether [`Self::with_new_seed`] gives another flight. The daily flight has only the one, until midnight.
    pub(super) fn has_other_flights(&self, today: Date) -> bool {
        self.resolved.fixed_seed().is_none() || (self.source.is_some() && is_outdated(&self.resolved, today))
    }

    /// Whether the player has changed its config: by `--config`, `--set` or config.toml, or by a save in flight.
    pub(super) fn is_tuned(&self, context: &Context) -> bool {
        let Some(source) = &self.source else { return false };
        let has_own_config = source.mission.is_none() && self.resolved.config != Config::default();
        let is_saved =
            self.latest(context).config != self.resolved.config && day_of(&self.resolved).is_none();
        source.file.is_some() || !source.pairs.is_empty() || has_own_config || is_saved
    }

    /// Has its files followed, and shows their warnings.
    pub(super) fn follow_files(&self, context: &mut Context) {
        if self.mode.leg().is_some() {
            return;
        }
        if let Some(source) = &self.source {
            let day = day_of(&self.resolved).unwrap_or(context.today);
            context.config_watcher.follow(source, &self.resolved, &context.folders, day);
        }
        context.notices.warn_all(self.resolved.config.warnings());
    }

    /// The par of its seed, which may have yet to be worked out. `None` if the game must first pick a seed.
    pub(super) fn par(&self) -> Option<Par> {
        let (config, seed) = (&self.resolved.config, self.seed.or(self.resolved.fixed_seed())?);
        if self.mode.leg().is_some() {
            // A leg has no stars, so it needs no par.
            return Some(Par::known(config, seed, None));
        }
        Some(
            self.resolved
                .kept_par(seed)
                .map_or_else(|| Par::new(config, seed), |fuel| Par::known(config, seed, Some(fuel))),
        )
    }

    /// For the player alone: the rival, or else their own best on this seed.
    pub(super) fn find_ghost(&self, seed: u64, disk: &mut Disk) -> Job<Option<Ghost>> {
        if self.pilot != PilotKind::Player || self.mode.leg().is_some() {
            return Job::default();
        }
        let (rival, resolved) =
            (self.rival.clone().filter(|rival| rival.seed == seed), self.resolved.clone());
        if let Some(rival) = rival {
            return Job::start(move |budget| Some(Ghost::rival(Playback::new(rival, budget))));
        }
        // The file is read on the disk's thread, after any save of it. It is flown on another, so that no save waits.
        let mut reading = disk.queue(move |files| {
            files::find_ghost(&files.folders, &resolved.config, seed, resolved.mission.as_ref())
        });
        Job::start(move |budget| {
            reading.poll(true).ok()?;
            Some(Ghost::own(Playback::new(reading.take()??, budget)))
        })
    }

    pub(super) fn name(&self) -> &str {
        self.resolved.name()
    }

    pub(super) fn record(&self, context: &Context) -> Record {
        let records = &context.records;
        self.resolved.mission.as_ref().map_or(records.free_flight, |mission| records.standing(mission))
    }
}

/// The day of a daily flight.
fn day_of(resolved: &ResolvedConfig) -> Option<Date> {
    resolved.mission.as_ref()?.date
}

fn is_outdated(resolved: &ResolvedConfig, today: Date) -> bool {
    day_of(resolved).is_some_and(|day| day != today)
}
