//! The controls of a landing phase, kept as runs of ticks in which they did not change.

use serde::{Deserialize, Serialize};

use super::Pilot;
use crate::budget::Budget;
use crate::flight::{Controls, Flight};

/// A run as it is stored in a file: the number of ticks, then the throttle and the steering in thousandths.
type StoredRun = [i32; 3];

/// Run-length encoded controls. As a [`Pilot`], a recording looks up the flight's current tick, so it can take over a
/// flight at any point.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<StoredRun>", try_from = "Vec<StoredRun>")]
pub(crate) struct Recording(Vec<HeldControls>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct HeldControls {
    /// The first landing tick after this run.
    end: u32,
    controls: Controls,
}

impl Recording {
    /// Adds the controls of the next tick of the landing phase.
    pub fn push(&mut self, controls: Controls) {
        self.hold(controls, 1);
    }

    /// Adds the same controls for several ticks.
    pub fn hold(&mut self, controls: Controls, ticks: u32) {
        let end = self.ticks().saturating_add(ticks);
        match self.0.last_mut() {
            _ if ticks == 0 => {}
            Some(last) if last.controls == controls => last.end = end,
            _ => self.0.push(HeldControls { end, controls }),
        }
    }

    /// Keeps only the first `ticks`, as a rewind to that landing tick does.
    pub fn truncate(&mut self, ticks: u32) {
        if ticks < self.ticks() {
            let cut = self.at(ticks);
            self.0.truncate(self.0.partition_point(|run| run.end <= ticks));
            self.hold(cut, ticks - self.ticks());
        }
    }

    /// The length of the recording, in ticks.
    pub fn ticks(&self) -> u32 {
        self.0.last().map_or(0, |run| run.end)
    }

    /// The controls to apply at `landing_tick`. Past the end of the recording, nothing is pressed.
    pub fn at(&self, landing_tick: u32) -> Controls {
        let run = self.0.get(self.0.partition_point(|run| run.end <= landing_tick));
        run.map_or(Controls::NONE, |run| run.controls)
    }

    /// Flies through the boost and on to `landing_tick`, or to the verdict if that comes first.
    pub fn play(&self, mut flight: Flight, landing_tick: u32) -> Flight {
        flight.skip_boost();
        let ask =
            |flight: &Flight| (flight.landing_tick() < landing_tick).then(|| self.at(flight.landing_tick()));
        flight.fly(&Budget::unlimited(), ask);
        flight
    }

    /// Each setting of the controls, and for how many ticks it was held.
    pub fn runs(&self) -> impl Iterator<Item = (Controls, u32)> {
        self.0.iter().scan(0, |start, run| Some((run.controls, run.end - std::mem::replace(start, run.end))))
    }
}

impl From<Recording> for Vec<StoredRun> {
    fn from(recording: Recording) -> Self {
        let thousandths = |fraction: f64| libm::round(fraction * Controls::STEPS) as i32;
        let stored = |(held, ticks): (Controls, u32)| {
            [ticks as i32, thousandths(held.throttle()), thousandths(held.steer())]
        };
        recording.runs().map(stored).collect()
    }
}

impl TryFrom<Vec<StoredRun>> for Recording {
    type Error = String;

    fn try_from(runs: Vec<StoredRun>) -> Result<Self, String> {
        let mut recording = Self::default();
        for (number, [ticks, throttle, steer]) in (1..).zip(runs) {
            if ticks < 1 || !(0..=1000).contains(&throttle) || !(-1000..=1000).contains(&steer) {
                return Err(format!(
                    "input {number} is [{ticks}, {throttle}, {steer}], and must be \
                     [ticks from 1, throttle 0 to 1000, steer -1000 to 1000]"
                ));
            }
            let controls =
                Controls::new(f64::from(throttle) / Controls::STEPS, f64::from(steer) / Controls::STEPS);
            recording.hold(controls, ticks as u32);
        }
        Ok(recording)
    }
}

impl Pilot for Recording {
    fn controls(&mut self, flight: &Flight) -> Controls {
        self.at(flight.landing_tick())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(controls: &[Controls]) -> Recording {
        let mut recording = Recording::default();
        controls.iter().for_each(|&controls| recording.push(controls));
        recording
    }

    #[test]
    fn it_gives_back_each_tick_and_can_be_cut_at_any() {
        let controls = [1.0, 1.0, 1.0, 0.0, 0.5, 0.5].map(|throttle| Controls::new(throttle, -1.0));
        let whole = record(&controls);
        assert_eq!(whole.runs().map(|(_, ticks)| ticks).collect::<Vec<_>>(), [3, 1, 2]);
        for tick in 0..=7 {
            assert_eq!(whole.at(tick as u32), controls.get(tick).copied().unwrap_or(Controls::NONE));
            let mut cut = whole.clone();
            cut.truncate(tick as u32);
            assert_eq!(cut, record(&controls[..tick.min(6)]));
        }
    }
}
