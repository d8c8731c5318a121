//! A day in UTC.

use std::fmt;
use std::str::FromStr;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::config::Config;

const DAY_S: u64 = 24 * 60 * 60;
/// 9999-12-31, the last day that has a four-digit year.
const LAST_DAY: u64 = 2_932_896;

/// A date, stored as days since 1970-01-01. It prints as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Date(u32);

impl Date {
    pub fn from_days(days: u32) -> Self {
        Self(days.min(LAST_DAY as u32))
    }

    /// Reads the date of a daily flight from the start of its briefing.
    pub fn of_daily(config: &Config) -> Option<Self> {
        config.mission.briefing.as_ref()?.split_once(',')?.0.parse().ok()
    }

    /// The time from `time` to the next midnight in UTC, in whole seconds.
    pub fn until_midnight(time: SystemTime) -> Duration {
        Duration::from_secs(DAY_S - time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs() % DAY_S)
    }

    /// The number of days since 1970-01-01.
    pub fn days(self) -> u32 {
        self.0
    }
}

impl From<SystemTime> for Date {
    fn from(time: SystemTime) -> Self {
        let seconds = time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        Self((seconds / DAY_S).min(LAST_DAY) as u32)
    }
}

impl FromStr for Date {
    type Err = humantime::TimestampError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        humantime::parse_rfc3339(&format!("{text}T00:00:00Z")).map(Self::from)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let midnight = UNIX_EPOCH + Duration::from_secs(u64::from(self.0) * DAY_S);
        write!(out, "{:.10}", humantime::format_rfc3339(midnight).to_string())
    }
}
