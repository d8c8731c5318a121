//! What is worked out once for each mission of the campaign and then kept, so that a better pilot changes none of it.

use std::fmt;

use super::ChallengeId;

/// A line for each mission. `hoverslam studio missions assets` writes it.
const FILE: &str = include_str!("../../../assets/mission-data.txt");

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MissionData<'a> {
    pub id: &'a str,
    /// The data holds only while the mission is still this challenge.
    pub challenge: ChallengeId,
    /// On the mission's own seed, kg.
    pub par_fuel: f64,
    /// The planner's flight on that seed, as a code.
    pub planned_flight: &'a str,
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
            planned_flight: words.next()?,
        })
    }
}

/// Its line of the file.
impl fmt::Display for MissionData<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} {} {}", self.id, self.challenge, self.par_fuel, self.planned_flight)
    }
}
