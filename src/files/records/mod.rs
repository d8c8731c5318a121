//! The player's records: best scores, best times, stars and counts of landings and crashes.

mod eligibility;
mod migration;
mod progress;
mod store;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub(crate) use progress::{CampaignEntry, CampaignProgress};
pub(crate) use store::{Earned, RecordStore, RecordUpdate};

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
    /// Whether the assists have been offered, which happens once.
    pub has_seen_assists: bool,
    pub cannon_best: u32,
    pub free_flight: Record,
    /// The records of built-in missions, by id. Versions 1 and 2 also kept the player's missions here, by file name.
    pub(super) missions: BTreeMap<String, Record>,
    /// The records of the player's own missions, by challenge.
    pub(super) own: BTreeMap<ChallengeId, Record>,
    /// Records from older versions whose challenge is unknown, because the mission file and its replays were gone.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) unclaimed: BTreeMap<String, Record>,
    /// The best score of each day's daily flight.
    pub(super) daily: BTreeMap<String, u32>,
    /// The time of the quickest landing on each day's daily flight, in seconds.
    pub(super) daily_times: BTreeMap<String, f64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Record {
    /// The best score, which is 0 until the first landing.
    pub best_score: u32,
    /// The time of the quickest landing, in seconds.
    pub best_time: Option<f64>,
    /// The challenge that the best score and time were set on. Only campaign missions store this, because only their
    /// records survive a change to the mission.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<ChallengeId>,
    /// Every star that any flight has earned.
    pub stars: Stars,
    /// Whether a single flight has earned all three stars, with the coach's path and cue off throughout.
    pub ace: bool,
    pub landings: u32,
    pub crashes: u32,
    /// The par of the most recent flight that had one, in kilograms of fuel.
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
    Hull,
    Load,
    Mouse,
    HoldHeight,
}

impl Records {
    /// A built-in mission's record. Its best score and time may have been set on an earlier version of the mission.
    pub fn mission(&self, id: &str) -> Record {
        self.missions.get(id).copied().unwrap_or_default()
    }

    /// The record to beat on the current version of a mission. For the daily flight, the bests are that day's.
    pub fn record_to_beat(&self, mission: &Mission) -> Record {
        if !mission.is_built_in {
            return self.own.get(&mission.challenge).copied().unwrap_or_default();
        }
        let record = self.mission(&mission.id);
        match mission.date {
            Some(date) => {
                Record { best_score: self.daily_best(date), best_time: self.daily_time(date), ..record }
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

    /// The best score on that day's flight, or 0 if it was never landed.
    pub fn daily_best(&self, date: Date) -> u32 {
        self.daily_result(date).unwrap_or(0)
    }

    /// The time of the day's quickest landing, in seconds.
    pub fn daily_time(&self, date: Date) -> Option<f64> {
        self.daily_times.get(&date.to_string()).copied()
    }

    /// The day's best score, if its flight was flown at all.
    pub fn daily_result(&self, date: Date) -> Option<u32> {
        self.daily.get(&date.to_string()).copied()
    }

    pub fn has_landed_a_daily(&self) -> bool {
        self.daily.values().any(|&score| score > 0)
    }

    /// The number of consecutive days with a daily landing. Having none yet today does not end the streak.
    pub fn daily_streak(&self, today: Date) -> u32 {
        let is_landed = |days: &u32| self.daily_best(Date::from_days(*days)) > 0;
        (0..today.days()).rev().take_while(is_landed).count() as u32 + u32::from(is_landed(&today.days()))
    }

    /// Merges newer results into these records. Counts are added, and the better of two bests is kept.
    pub(super) fn merge(&mut self, added: &Self) {
        self.has_landed |= added.has_landed;
        self.has_seen_assists |= added.has_seen_assists;
        self.taught.extend(&added.taught);
        self.cannon_best = self.cannon_best.max(added.cannon_best);
        self.free_flight.merge(&added.free_flight);
        for (id, record) in &added.missions {
            self.missions.entry(id.clone()).or_default().merge(record);
        }
        for (&challenge, record) in &added.own {
            self.own.entry(challenge).or_default().merge(record);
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

    /// Merges in newer results. A best on a different challenge replaces the old one, as the two are not comparable.
    pub(super) fn merge(&mut self, added: &Self) {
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
            has_seen_assists: false,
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
