//! A replay: a finished flight, with everything needed to fly it again, check it and watch it.

mod playback;
mod recorder;
mod stored;
#[cfg(test)]
pub(crate) mod tests;
mod track;

use serde::{Deserialize, Serialize};

pub(crate) use playback::Playback;
pub(crate) use recorder::ReplayRecorder;
pub(crate) use stored::{
    MAX_CONFIG_MEGABYTES, UncheckedReplay, check_config_size, check_mission_id, flight_hash, max_input_ticks,
};

use crate::budget::Budget;
use crate::config::{Config, RankedBy};
use crate::flight::{Flight, FlightLine, Outcome, Verdict};
use crate::pilot::{PilotKind, Recording};
use track::Track;

/// The version of the rules. Raise it whenever the same config, seed and controls would give a different flight.
const RULES_VERSION: u32 = 1;

/// The most [work](crate::flight::work) that someone else's flight may take to fly again.
const MAX_WORK: u64 = 330_000_000;

/// Who flew a flight, and whether they had help.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FlownBy {
    /// The player flew with assists, or a pilot had the controls for part of the way.
    Assisted,
    /// The player flew, but rewound, carried on from a stop or stepped through a pause.
    Practice,
    /// One pilot flew from start to end.
    #[serde(untagged)]
    Alone(PilotKind),
}

impl FlownBy {
    /// The only way of flying that sets records.
    pub const PLAYER: Self = Self::Alone(PilotKind::Player);
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Replay {
    pub config: Config,
    pub seed: u64,
    /// The id of the mission that the config was built on.
    pub mission: Option<String>,
    pub flown_by: FlownBy,
    pub inputs: Recording,
    pub verdict: Verdict,
    /// The names of the stops that the flight made.
    stops: Vec<String>,
    rules: u32,
    track: Track,
}

/// Why flying a replay again does not give what was recorded.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Mismatch {
    #[error("it was flown under version {0} of the rules, and ends otherwise under version {RULES_VERSION}")]
    OtherRules(u32),
    #[error("flown again, it differs from the recorded result")]
    Result,
    #[error("it has inputs for {recorded} ticks, but flown again it lasts {flown}")]
    Length { recorded: u32, flown: u32 },
    #[error("it takes too much work to fly again")]
    TooCostly,
}

impl Replay {
    /// Makes a replay by flying `inputs` to the verdict. If the inputs end early, the rest is flown with nothing
    /// pressed.
    pub fn new(
        config: &Config,
        seed: u64,
        mission: Option<&str>,
        flown_by: FlownBy,
        inputs: &Recording,
    ) -> Self {
        let mut recorder = ReplayRecorder::new(Flight::new(config, seed));
        recorder.play(inputs, &Budget::unlimited(), |_| {});
        recorder.replay(mission, flown_by).expect("a flight with no limit on its work ends")
    }

    /// Like [`Self::new`], but for someone else's flight, which could be very costly. Returns `None` if it takes too
    /// much work or is cancelled.
    pub fn within(
        budget: &Budget,
        config: &Config,
        seed: u64,
        mission: Option<&str>,
        flown_by: FlownBy,
        inputs: &Recording,
    ) -> Option<Self> {
        let mut recorder = ReplayRecorder::new(Flight::new(config, seed));
        recorder.play(inputs, &budget.part(MAX_WORK), |_| {});
        recorder.replay(mission, flown_by)
    }

    /// How good a flight this is by the measure that its config asks for. A greater number is better, and a crash is 0.
    pub fn merit(&self, ranked_by: RankedBy) -> u32 {
        let is_race = ranked_by == RankedBy::Time && self.verdict.outcome == Outcome::Landed;
        if is_race { u32::MAX - self.inputs.ticks() } else { self.verdict.score }
    }

    /// How the flight ended when it was recorded.
    pub fn line(&self) -> FlightLine {
        let split = |stop: usize| self.track.time_of_stop(stop).unwrap_or(self.verdict.time);
        let splits = (0..self.stops.len()).map(split).collect();
        FlightLine { verdict: self.verdict, stops: self.stops.clone(), splits }
    }

    /// The flight after `landing_tick` ticks of its landing phase, or at its verdict if that comes first.
    #[cfg(any(fuzzing, test))]
    pub fn flight_at(&self, landing_tick: u32) -> Flight {
        self.inputs.play(Flight::new(&self.config, self.seed), landing_tick)
    }

    /// Flies the replay again with no limit on the work. Returns how it ends now, and whether that matches the
    /// recording.
    pub fn verify(&self) -> (FlightLine, Result<(), Mismatch>) {
        self.verify_within(&Budget::unlimited(), |_| {}).expect("a flight with no limit on its work ends")
    }

    /// Checks that flying the replay again gives the recorded result, within a limit on the work.
    pub fn check(&self, budget: &Budget) -> Result<(), Mismatch> {
        self.check_watching(budget, |_| {})
    }

    fn check_watching(&self, budget: &Budget, watch: impl FnMut(&Flight)) -> Result<(), Mismatch> {
        self.verify_within(&budget.part(MAX_WORK), watch).ok_or(Mismatch::TooCostly)?.1
    }

    fn verify_within(
        &self,
        budget: &Budget,
        watch: impl FnMut(&Flight),
    ) -> Option<(FlightLine, Result<(), Mismatch>)> {
        let mut again = ReplayRecorder::new(Flight::new(&self.config, self.seed));
        again.play(&self.inputs, budget, watch);
        let line = FlightLine::new(again.flight(), again.flight().verdict()?);
        let (recorded, flown) = (self.inputs.ticks(), again.inputs().ticks());
        let agreement = match (line == self.line(), recorded == flown) {
            (true, true) => Ok(()),
            _ if self.rules != RULES_VERSION => Err(Mismatch::OtherRules(self.rules)),
            (true, false) => Err(Mismatch::Length { recorded, flown }),
            (false, _) => Err(Mismatch::Result),
        };
        Some((line, agreement))
    }
}
