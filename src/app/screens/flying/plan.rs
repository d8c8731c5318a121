//! What is to be flown: the config, the seed, who flies it and whose ghost flies beside it.

use super::par::Par;
use crate::app::context::{Context, Disk};
use crate::app::job::Job;
use crate::app::screens::hud::Ghost;
use crate::app::screens::parts::Assists;
use crate::config::Config;
use crate::files::{self, ConfigSource, Folders, MissionChoice, Record, Settings, share_code};
use crate::modes::mission::{Date, ResolvedConfig};
use crate::pilot::{PilotKind, Recording};
use crate::replay::{Playback, Replay};

#[derive(Clone)]
pub(crate) struct FlightPlan {
    /// Where the config came from. A config that no file holds, such as a replay's, has no source.
    pub source: Option<ConfigSource>,
    pub resolved: ResolvedConfig,
    /// The seed, or `None` to let the game pick one that the autopilot can land.
    pub seed: Option<u64>,
    pub pilot: PilotKind,
    /// A flight to race, in place of the player's own best on the seed.
    pub rival: Option<Replay>,
    pub mode: Mode,
}

/// What the flight screen allows, which depends on the mode that opened it.
#[derive(Clone)]
pub(crate) enum Mode {
    /// A mission, a race, free flight or the editor's test flight. The player may retry it, rewind it, hand it to
    /// the autopilot or look inside it, and it ends with the result panel and goes into the records.
    Open,
    /// A leg of a voyage. Each try counts, so nothing may undo it or fly it for the player. The voyage shows its
    /// result and saves it.
    Leg(VoyageLeg),
}

/// What the flight screen shows of a voyage, and where the try at this leg was left.
#[derive(Clone)]
pub(crate) struct VoyageLeg {
    /// The number of the leg, from 1.
    pub number: usize,
    pub score: u32,
    pub lives: u32,
    /// The capacity of the tank, in kg.
    pub tank: f64,
    pub briefing: String,
    /// The controls that have been flown so far, in a try that is being resumed.
    pub inputs: Recording,
}

impl Mode {
    pub fn leg(&self) -> Option<&VoyageLeg> {
        match self {
            Self::Open => None,
            Self::Leg(leg) => Some(leg),
        }
    }

    /// Whether the player may retry, step a paused flight, use assists or the autopilot, and open the overlay.
    pub fn allows_help(&self) -> bool {
        matches!(self, Self::Open)
    }
}

impl FlightPlan {
    /// A plan for the player to fly, on the mission's own seed if it has one.
    pub fn new(source: ConfigSource, resolved: ResolvedConfig) -> Self {
        let seed = resolved.initial_seed();
        Self { source: Some(source), ..Self::of_resolved(resolved, seed) }
    }

    fn of_resolved(resolved: ResolvedConfig, seed: Option<u64>) -> Self {
        Self { source: None, resolved, seed, pilot: PilotKind::Player, rival: None, mode: Mode::Open }
    }

    /// Loads the config from `source`. If its files are already being watched, their last valid config is
    /// used. Otherwise an invalid config shows a notice and gives `None`.
    pub(in crate::app) fn load(source: ConfigSource, context: &mut Context) -> Option<Self> {
        let watched = context.config_watcher.latest(&source);
        let last_good = watched.filter(|resolved| !is_outdated(resolved, context.today)).cloned();
        let resolved = last_good.map_or_else(|| source.resolve(&context.folders, context.today), Ok);
        let resolved = resolved.inspect_err(|error| context.notices.warn(error.to_string())).ok()?;
        Some(Self::new(source, resolved))
    }

    pub(in crate::app) fn of_mission(mission: MissionChoice, context: &mut Context) -> Option<Self> {
        Self::load(mission.into(), context)
    }

    /// A plan for a config that is not stored in a file.
    pub(in crate::app) fn of_config(config: Config, seed: Option<u64>) -> Self {
        Self::of_resolved(ResolvedConfig { config, mission: None }, seed)
    }

    pub(in crate::app) fn of_leg(config: Config, seed: u64, leg: VoyageLeg) -> Self {
        Self { mode: Mode::Leg(leg), ..Self::of_config(config, Some(seed)) }
    }

    /// A plan to race `rival` on its own config and seed. The flight counts for the replay's mission only if
    /// that mission has not changed since.
    pub(in crate::app) fn race(rival: Replay, folders: &Folders, today: Date) -> Self {
        let mission = files::find_mission_of(&rival, folders, today);
        let resolved = ResolvedConfig { config: rival.config.clone(), mission };
        let seed = Some(rival.seed);
        Self { rival: Some(rival), ..Self::of_resolved(resolved, seed) }
    }

    /// The best flight of a campaign mission, unless the player has changed the mission.
    pub(in crate::app) fn best_flight(&self) -> Option<Replay> {
        share_code::best_flight(self.resolved.mission.as_ref()?)
            .filter(|best| best.config.has_same_challenge(&self.resolved.config))
    }

    pub(in crate::app) fn against_the_best(&self) -> Option<Self> {
        let best = self.best_flight()?;
        Some(Self { seed: Some(best.seed), rival: Some(best), ..self.clone() })
    }

    /// The rival, if it is a flight that someone shared or kept, and not the best flight.
    pub(super) fn friend(&self) -> Option<&Replay> {
        self.rival.as_ref().filter(|rival| !share_code::is_best_flight(rival))
    }

    pub(super) fn assists(&self, settings: &Settings) -> Assists {
        let is_allowed = self.mode.allows_help() && self.pilot == PilotKind::Player;
        if is_allowed { Assists::of(settings) } else { Assists::NONE }
    }

    pub(super) fn briefing(&self) -> Option<&str> {
        self.mode.leg().map(|leg| leg.briefing.as_str()).or(self.resolved.config.mission.briefing.as_deref())
    }

    /// Whether the flight has a name or words of its own, which the player needs time to read.
    pub(super) fn is_briefed(&self) -> bool {
        let about = &self.resolved.config.mission;
        self.resolved.mission.is_some()
            || self.mode.leg().is_some()
            || about.title().is_some()
            || about.briefing.is_some()
    }

    /// The config that the next flight will have, which is this plan's unless its files have been saved since.
    pub(super) fn latest<'a>(&'a self, context: &'a Context) -> &'a ResolvedConfig {
        let watched = self.source.as_ref().and_then(|source| context.config_watcher.latest(source));
        watched.unwrap_or(&self.resolved)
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
        Self { seed: again.resolved.initial_seed(), ..again }
    }

    /// Whether the mission has a seed of its own, but this plan flies a different one.
    pub(super) fn is_off_its_seed(&self) -> bool {
        self.resolved.initial_seed().is_some_and(|own| self.seed != Some(own))
    }

    /// Whether [`Self::with_new_seed`] gives a different flight. The daily flight has only one seed until midnight.
    pub(super) fn has_other_flights(&self, today: Date) -> bool {
        self.resolved.fixed_seed().is_none() || (self.source.is_some() && is_outdated(&self.resolved, today))
    }

    /// Whether the player has changed the config: by `--config`, `--set` or config.toml, or by saving a file in flight.
    pub(super) fn is_tuned(&self, context: &Context) -> bool {
        let Some(source) = &self.source else { return false };
        let has_own_config = source.mission.is_none() && self.resolved.config != Config::default();
        let is_saved =
            self.latest(context).config != self.resolved.config && day_of(&self.resolved).is_none();
        source.file.is_some() || !source.pairs.is_empty() || has_own_config || is_saved
    }

    /// Starts to watch the config's files for changes, and shows the config's warnings.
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

    /// The par for the plan's seed, which may not be worked out yet. Returns `None` if the game must first pick a seed.
    pub(super) fn par(&self) -> Option<Par> {
        let (config, seed) = (&self.resolved.config, self.seed.or(self.resolved.fixed_seed())?);
        if self.mode.leg().is_some() {
            // A leg has no stars, so it needs no par.
            return Some(Par::known(config, seed, None));
        }
        let kept = self.resolved.stored_par(seed);
        Some(kept.map_or_else(|| Par::new(config, seed), |fuel| Par::known(config, seed, Some(fuel))))
    }

    /// Loads the ghost: the rival, or else the player's best flight on this seed. Only the player gets a ghost.
    pub(super) fn find_ghost(&self, seed: u64, disk: &mut Disk) -> Job<Option<Ghost>> {
        if self.pilot != PilotKind::Player || self.mode.leg().is_some() {
            return Job::default();
        }
        let (rival, resolved) =
            (self.rival.clone().filter(|rival| rival.seed == seed), self.resolved.clone());
        if let Some(rival) = rival {
            return Job::start(move |budget| Some(Ghost::rival(Playback::new(rival, budget))));
        }
        // The disk thread reads the file, so that any write to it has finished. Another thread then flies the
        // replay, so that the disk thread is not held up.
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
        self.resolved.mission.as_ref().map_or(records.free_flight, |mission| records.record_to_beat(mission))
    }
}

/// The day of a daily flight.
fn day_of(resolved: &ResolvedConfig) -> Option<Date> {
    resolved.mission.as_ref()?.date
}

fn is_outdated(resolved: &ResolvedConfig, today: Date) -> bool {
    day_of(resolved).is_some_and(|day| day != today)
}
