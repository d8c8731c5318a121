//! Data that is computed once for each campaign mission and stored, so that improving a pilot does not change it.

use std::fmt;

use super::ChallengeId;

/// The stored data, with a line for each mission. `hoverslam studio missions assets` writes the file.
const FILE: &str = include_str!("../../../assets/mission-data.txt");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MissionData<'a> {
    pub id: &'a str,
    /// The challenge that the data was computed for. The data is ignored if the mission has changed since.
    pub challenge: ChallengeId,
    /// The par on the mission's own seed, in kg.
    pub par_fuel: f64,
    /// The best flight on that seed, which earns all three stars, as a share code.
    pub best_flight: &'a str,
}

impl MissionData<'static> {
    pub(super) fn find(id: &str, challenge: ChallengeId) -> Option<Self> {
        FILE.lines().filter_map(Self::parse).find(|data| data.id == id && data.challenge == challenge)
    }

    fn parse(line: &'static str) -> Option<Self> {
        let mut words = line.split(' ');
        Some(Self {
            id: words.next()?,
            challenge: words.next()?.parse().ok()?,
            par_fuel: words.next()?.parse().ok()?,
            best_flight: words.next()?,
        })
    }
}

/// Writes the mission's line of the data file.
impl fmt::Display for MissionData<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {} {}", self.id, self.challenge, self.par_fuel, self.best_flight)
    }
}
