//! The player's bests and tallies.

mod eligibility;
mod migration;
mod progress;
mod store;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(crate) use progress::{CampaignEntry, CampaignProgress};
pub(crate) use store::{Earned, Filed, RecordStore};

use crate::file_format::{self, FormatError};
use crate::files::disk::VersionedFile;
use crate::files::record_key::RecordKey;
use crate::modes::mission::{ChallengeId, Date, Mission, Stars};

const FORMAT_VERSION: u32 = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Records {
    version: u32,
    /// Whether the player has ever landed, in free flight or a built-in mission.
    pub has_landed: bool,
    /// The lessons that need not be shown again.
    pub taught: BTreeSet<Lesson>,
    pub cannon_best: u32,
    pub free_flight: Record,
    /// The built-in missions', by id. Versions 1 and 2 also had the player's own here, by the name of the file.
    pub(super) missions: BTreeMap<String, Record>,
    /// The player's own missions', by challenge.
    pub(super) own: BTreeMap<ChallengeId, Record>,
    /// Those of version 2 whose file and replays had all gone, so that their challenge is not known.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) unclaimed: BTreeMap<String, Record>,
    /// The best score of each day's daily flight.
    pub(super) daily: BTreeMap<String, u32>,
    /// The quickest landing of each day's daily flight, s.
    pub(super) daily_times: BTreeMap<String, f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Record {
    /// 0 until a landing.
    pub best_score: u32,
    /// The quickest landing, s.
    pub best_time: Option<f64>,
    /// What those two were set on. Only a mission of the campaign has it, since only its record outlasts a change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<ChallengeId>,
    /// Every star that any flight has earned.
    pub stars: Stars,
    /// Whether one flight has earned all three, with the coach's path and cue off throughout.
    pub ace: bool,
    pub landings: u32,
    pub crashes: u32,
    /// That of the last flight that had one, kg.
    pub par_fuel: Option<f64>,
}

/// Something that is explained once, in the flight where the player first meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Lesson {
    LiftOff,
    Tilt,
    Ignitions,
    Cargo,
    Current,
    Refuelling,
    Bonus,
}

impl Records {
    /// A built-in mission's record, whose best may have been set on an earlier version of it.
    pub fn mission(&self, id: &str) -> Record {
        self.missions.get(id).copied().unwrap_or_default()
    }

    /// The record to beat on a mission as it now is. On the daily flight, the best is the day's.
    pub fn standing(&self, mission: &Mission) -> Record {
        if !mission.is_built_in {
            return self.own.get(&mission.challenge).copied().unwrap_or_default();
        }
        let record = self.mission(&mission.id);
        match mission.date {
            Some(date) => {
                let best_time = self.daily_times.get(&date.to_string()).copied();
                Record { best_score: self.daily_best(date), best_time, ..record }
            }
            None if record.challenge == Some(mission.challenge) => record,
            None => record.without_best(),
        }
    }

    fn record_mut(&mut self, key: RecordKey) -> &mut Record {
        match key {
            RecordKey::FreeFlight => &mut self.free_flight,
            RecordKey::BuiltIn(id) => self.missions.entry(id).or_default(),
            RecordKey::Own(challenge) => self.own.entry(challenge).or_default(),
        }
    }

    /// 0 until a landing on that day's flight.
    pub fn daily_best(&self, date: Date) -> u32 {
        self.daily_result(date).unwrap_or(0)
    }

    /// The day's best score, if its flight was flown at all.
    pub fn daily_result(&self, date: Date) -> Option<u32> {
        self.daily.get(&date.to_string()).copied()
    }

    /// The days in a row that have a landing. Today cannot break it until it is over.
    pub fn daily_streak(&self, today: Date) -> u32 {
        let is_landed = |days: &u32| self.daily_best(Date::from_days(*days)) > 0;
        (0..today.days()).rev().take_while(is_landed).count() as u32 + u32::from(is_landed(&today.days()))
    }

    /// Takes in what has happened since: tallies add up, and the better of two bests stays.
    pub(super) fn absorb(&mut self, added: &Self) {
        self.has_landed |= added.has_landed;
        self.taught.extend(&added.taught);
        self.cannon_best = self.cannon_best.max(added.cannon_best);
        self.free_flight.absorb(&added.free_flight);
        for (id, record) in &added.missions {
            self.missions.entry(id.clone()).or_default().absorb(record);
        }
        for (&challenge, record) in &added.own {
            self.own.entry(challenge).or_default().absorb(record);
        }
        for (date, &time) in &added.daily_times {
            let best = self.daily_times.entry(date.clone()).or_insert(time);
            *best = time.min(*best);
        }
        for (date, &score) in &added.daily {
            let best = self.daily.entry(date.clone()).or_default();
            *best = score.max(*best);
        }
    }
}

impl Record {
    fn without_best(self) -> Self {
        Self { best_score: 0, best_time: None, challenge: None, ..self }
    }

    /// A best on another challenge takes the place of this one's, since the two do not compare.
    pub(super) fn absorb(&mut self, added: &Self) {
        if added.best_score > 0 && added.challenge != self.challenge {
            *self = Self { challenge: added.challenge, ..self.without_best() };
        }
        self.best_score = self.best_score.max(added.best_score);
        self.best_time = self.best_time.into_iter().chain(added.best_time).reduce(f64::min);
        self.stars = self.stars.union(added.stars);
        self.ace |= added.ace;
        self.landings = self.landings.saturating_add(added.landings);
        self.crashes = self.crashes.saturating_add(added.crashes);
        self.par_fuel = added.par_fuel.or(self.par_fuel);
    }
}

impl Default for Records {
    fn default() -> Self {
        Self {
            version: FORMAT_VERSION,
            has_landed: false,
            taught: BTreeSet::new(),
            cannon_best: 0,
            free_flight: Record::default(),
            missions: BTreeMap::new(),
            own: BTreeMap::new(),
            unclaimed: BTreeMap::new(),
            daily: BTreeMap::new(),
            daily_times: BTreeMap::new(),
        }
    }
}

impl VersionedFile for Records {
    const MAX_MEGABYTES: u64 = 16;

    fn parse(text: &str) -> Result<Self, FormatError> {
        file_format::from_json(text, FORMAT_VERSION)
    }

    fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("numbers, words and lists all have a JSON form") + "\n"
    }
}
