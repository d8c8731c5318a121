//! A finished flight with all that is needed for it to be flown again, checked and watched.

mod change;
mod playback;
mod stored;
#[cfg(test)]
pub(crate) mod tests;
mod track;
mod version;

use serde::{Deserialize, Serialize};

pub(crate) use playback::Playback;
pub(crate) use stored::{MAX_CONFIG_MEGABYTES, UncheckedReplay, check_mission_id, flight_hash, most_ticks};

use crate::config::Config;
use crate::flight::{Flight, FlightLine, Verdict};
use crate::pilot::{PilotKind, Recorder, Recording};
use track::Track;

/// Goes up whenever a release makes the same config, seed and controls give another flight.
const RULES_VERSION: u32 = 1;

/// How a whole flight was flown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FlownBy {
    /// By the player, with a pilot for part of the way.
    Assisted,
    /// By the player, after a rewind or a step through a pause.
    Practice,
    /// By one pilot, from start to end.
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
    /// The names of the stops that it made.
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
}

impl Replay {
    /// Flies `inputs` to the verdict, with hands off if they end before it.
    pub fn new(
        config: &Config,
        seed: u64,
        mission: Option<&str>,
        flown_by: FlownBy,
        inputs: &Recording,
    ) -> Self {
        let mut track = Track::default();
        let (end, verdict) = fly(Flight::new(config, seed), inputs, |flight| track.note(flight));
        let inputs = end.inputs().clone();
        let mission = mission.map(str::to_owned);
        Self {
            config: config.for_replay(),
            seed,
            mission,
            flown_by,
            inputs,
            verdict,
            stops: end.flight().stop_names(),
            rules: RULES_VERSION,
            track,
        }
    }

    /// How it ended when it was recorded.
    pub fn line(&self) -> FlightLine {
        FlightLine { verdict: self.verdict, stops: self.stops.clone() }
    }

    /// The flight after so many ticks of its landing phase, or at its verdict if that comes first.
    pub fn flight_at(&self, landing_tick: u32) -> Flight {
        let mut flight = Flight::new(&self.config, self.seed);
        flight.skip_boost();
        while flight.landing_tick() < landing_tick && flight.verdict().is_none() {
            flight.step(self.inputs.at(flight.landing_tick()));
        }
        flight
    }

    /// Flies it again: how it ends now, and whether that is how it was recorded.
    pub fn verify(&self) -> (FlightLine, Result<(), Mismatch>) {
        self.verify_watching(|_| {})
    }

    fn verify_watching(&self, watch: impl FnMut(&Flight)) -> (FlightLine, Result<(), Mismatch>) {
        let (end, verdict) = fly(Flight::new(&self.config, self.seed), &self.inputs, watch);
        let (recorded, flown) = (self.inputs.ticks(), end.inputs().ticks());
        let line = FlightLine::new(end.flight(), verdict);
        let agreement = match (line == self.line(), recorded == flown) {
            (true, true) => Ok(()),
            _ if self.rules != RULES_VERSION => Err(Mismatch::OtherRules(self.rules)),
            (true, false) => Err(Mismatch::Length { recorded, flown }),
            (false, _) => Err(Mismatch::Result),
        };
        (line, agreement)
    }
}

/// Shows `watch` the flight at its start and after every tick.
fn fly(flight: Flight, inputs: &Recording, mut watch: impl FnMut(&Flight)) -> (Recorder, Verdict) {
    watch(&flight);
    let mut recorder = Recorder::new(flight);
    let verdict = recorder.fly(&mut |flight: &Flight| inputs.at(flight.landing_tick()), watch);
    (recorder, verdict)
}
