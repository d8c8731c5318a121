//! A coarse track of the rocket and the boat, so that a replay can be watched even after the rules have changed.

use serde::{Deserialize, Serialize};

use crate::config::Config;
use crate::file_format::FormatError;
use crate::flight::{Boat, DeckId, Flight, Phase, Pose, Rocket, TICKS_PER_SECOND, seconds};

/// Five samples a second: a straight line between two stays within about 0.1 m of a full burn's curve.
const SAMPLE_TICKS: u32 = TICKS_PER_SECOND / 5;
/// Samples are stored as integers, in hundredths of their units.
const SCALE: f64 = 100.0;
/// An upper bound on the length of a boost, used to reject damaged files.
const MAX_BOOST_TICKS: u32 = 60 * TICKS_PER_SECOND;

/// The tick; the rocket's x, y, vx, vy, tilt, fuel and throttle; the boat's x, y, vx, vy and tilt.
type Sample = [i64; 13];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Track {
    pub boost_ticks: u32,
    pub samples: Vec<Sample>,
    /// The changes of target, stops and cargo. The list is empty if the boat is the only deck.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<TrackChange>,
}

impl Track {
    /// Records the flight's current tick. Call it for every tick in order; repeating a tick changes nothing.
    pub fn note(&mut self, flight: &Flight) {
        self.boost_ticks = flight.tick() - flight.landing_tick();
        if !flight.world().pads().is_empty() || flight.world().has_stops() {
            let now = TrackChange::of(flight);
            if self.changes.last().is_none_or(|last| last.differs_from(now)) {
                self.changes.push(now);
            }
        }
        let is_due = flight.tick().is_multiple_of(SAMPLE_TICKS) || flight.verdict().is_some();
        if !is_due || self.samples.last().is_some_and(|last| last[0] == i64::from(flight.tick())) {
            return;
        }
        let (Rocket { x, y, vx, vy, tilt, fuel, throttle, .. }, boat) = (*flight.rocket(), flight.boat());
        let values = [x, y, vx, vy, tilt, fuel, throttle, boat.x, boat.y, boat.vx, boat.vy, boat.tilt()];
        let mut sample = [i64::from(flight.tick()); 13];
        sample[1..].copy_from_slice(&values.map(|value| libm::round(value * SCALE) as i64));
        self.samples.push(sample);
    }

    /// Forgets what came after this tick.
    pub fn truncate(&mut self, tick: u32) {
        self.samples.retain(|sample| sample[0] <= tick.into());
        self.changes.retain(|change| change.tick() <= tick.into());
    }

    /// When the stop at this index was made, in seconds of the landing phase. A track in which the boat is the only
    /// deck does not say.
    pub fn time_of_stop(&self, index: usize) -> Option<f64> {
        let change = self.changes.iter().find(|change| change.stops_made() > index as i64)?;
        Some(seconds((change.tick() as u32).saturating_sub(self.boost_ticks)))
    }

    /// Checks that the track is in order, fits the world, and runs from lift-off to the end of the inputs.
    pub fn check(&self, landing_ticks: u32, config: &Config) -> Result<(), FormatError> {
        let is_in_order = self.changes.is_sorted_by(|a, b| a.tick() < b.tick());
        if !is_in_order || !self.changes.iter().all(|change| change.fits(config)) {
            return Err(FormatError::damaged(
                "its track's changes are out of order, or do not fit its world",
            ));
        }
        let ticks = || self.samples.iter().map(|sample| sample[0]);
        let end = i64::from(self.boost_ticks) + i64::from(landing_ticks);
        let is_whole = ticks().next() == Some(0) && ticks().next_back() == Some(end);
        if is_whole && ticks().is_sorted_by(|a, b| a < b) && self.boost_ticks <= MAX_BOOST_TICKS {
            Ok(())
        } else {
            Err(FormatError::damaged("its track and its inputs do not cover the same ticks"))
        }
    }

    /// The interpolated pose at `clock`, which must lie within the track. Whatever the track does not store comes from
    /// `start`.
    pub fn pose(&self, clock: f64, start: &Pose, route: &[DeckId]) -> Pose {
        let passed = self.samples.partition_point(|sample| seconds(sample[0] as u32) <= clock);
        let after = passed.clamp(1, self.samples.len() - 1);
        let [from, to] = [after - 1, after].map(|index| sampled_pose(&self.samples[index], start));
        let phase = if clock < seconds(self.boost_ticks) { Phase::Boost } else { Phase::Landing };
        let mut pose = Pose { phase, ..from.part_way(&to, (clock - from.clock) / (to.clock - from.clock)) };
        let passed = self.changes.partition_point(|change| seconds(change.tick() as u32) <= clock);
        if let Some(change) = self.changes[..passed].last() {
            change.apply(&mut pose, route);
        }
        pose
    }
}

fn sampled_pose(sample: &Sample, start: &Pose) -> Pose {
    let [_, x, y, vx, vy, tilt, fuel, throttle, boat @ ..] = sample.map(|value| value as f64 / SCALE);
    let rocket = Rocket { x, y, vx, vy, tilt, fuel, throttle: throttle.clamp(0.0, 1.0), ..start.rocket };
    let [x, y, vx, vy, tilt] = boat;
    let boat = Boat { x, y, vx, vy, slope: -libm::tan(tilt.to_radians()), slope_rate: 0.0, ..start.boat };
    Pose { clock: seconds(sample[0] as u32), rocket, boat, ..*start }
}

/// The state that changes in jumps and so cannot be interpolated between samples. The numbers are the tick from which
/// it applies, the target, the number of stops made, the deck stood on, and the cargo in whole kg. A deck is 0 for the
/// boat, a pad's number counting from 1, or -1 for none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct TrackChange(pub [i64; 5]);

impl TrackChange {
    fn of(flight: &Flight) -> Self {
        let number = |deck| match deck {
            DeckId::Boat => 0,
            DeckId::Pad(index) => index as i64 + 1,
            DeckId::Gate(_) | DeckId::Load(_) => -1,
        };
        let rocket = flight.rocket();
        let (standing, cargo) = (rocket.standing.map_or(-1, number), libm::round(rocket.cargo) as i64);
        Self([flight.tick().into(), number(flight.target()), flight.stops().len() as i64, standing, cargo])
    }

    fn tick(self) -> i64 {
        self.0[0]
    }

    fn stops_made(self) -> i64 {
        self.0[2]
    }

    fn differs_from(self, other: Self) -> bool {
        self.0[1..] != other.0[1..]
    }

    /// Whether the change names only decks and stops that this world has.
    fn fits(self, config: &Config) -> bool {
        let [_, target, stops, standing, cargo] = self.0;
        let decks = i64::from(!config.has_boat())..=config.pads.len() as i64;
        (decks.contains(&target) || (target == -1 && !config.landing.route.is_empty()))
            && (standing == -1 || decks.contains(&standing))
            && (0..=config.landing.route.len().max(1) as i64).contains(&stops)
            && cargo >= 0
    }

    fn apply(self, pose: &mut Pose, route: &[DeckId]) {
        let [_, target, stops, standing, cargo] = self.0;
        let deck = |number: i64| if number == 0 { DeckId::Boat } else { DeckId::Pad(number as usize - 1) };
        // A gate or a load has no number of its own, as the route says which one is next.
        pose.target = if target < 0 { route[(stops as usize).min(route.len() - 1)] } else { deck(target) };
        pose.stops_made = stops as usize;
        (pose.rocket.standing, pose.rocket.cargo) = ((standing >= 0).then(|| deck(standing)), cargo as f64);
    }
}
