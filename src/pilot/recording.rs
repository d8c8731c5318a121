//! The controls of a landing phase, kept as runs of ticks in which they did not change.

use super::Pilot;
use crate::flight::{Controls, Flight};

/// As a [`Pilot`] it plays by the flight's own tick, so it can take up a flight at any point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Recording(Vec<Run>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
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
            _ => self.0.push(Run { end, controls }),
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

    /// How many ticks it holds.
    pub fn ticks(&self) -> u32 {
        self.0.last().map_or(0, |run| run.end)
    }

    /// The controls that step a flight on from `landing_tick`; none past the end.
    pub fn at(&self, landing_tick: u32) -> Controls {
        let run = self.0.get(self.0.partition_point(|run| run.end <= landing_tick));
        run.map_or(Controls::NONE, |run| run.controls)
    }

    /// Each setting of the controls, and for how many ticks it was held.
    pub fn runs(&self) -> impl Iterator<Item = (Controls, u32)> {
        self.0.iter().scan(0, |start, run| Some((run.controls, run.end - std::mem::replace(start, run.end))))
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
