//! The summary that `simulate` prints. Its memory use does not grow with the number of flights.

use std::collections::BTreeMap;
use std::io::{self, Write};

use serde::Serialize;

use crate::flight::{Fault, Faults, Outcome, Verdict};

/// How many failed seeds are listed.
const FAILURES_LISTED: usize = 10;
/// Standard deviations either side of the mean that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

const OUTCOMES: [Outcome; 8] = {
    use Outcome::*;
    [Landed, CrashedOnDeck, HitGround, HitWater, OutOfBounds, TimedOut, Stranded, LostLoad]
};
const FAULTS: [Fault; 4] = [Fault::TooFast, Fault::Sideways, Fault::Tilted, Fault::OffEdge];

#[derive(Default)]
pub(super) struct Totals {
    outcomes: BTreeMap<Outcome, u64>,
    faults: BTreeMap<Fault, u64>,
    fuel_used: RunningStats,
    /// `descent` and `drift` are touchdown speeds in m/s, so they count only flights that ended by touching something.
    descent: RunningStats,
    drift: RunningStats,
    first_failures: Vec<(u64, Outcome, Faults)>,
}

impl Totals {
    pub fn add(&mut self, verdict: &Verdict) {
        *self.outcomes.entry(verdict.outcome).or_default() += 1;
        for fault in verdict.faults.iter() {
            *self.faults.entry(fault).or_default() += 1;
        }
        self.fuel_used.add(verdict.fuel_used);
        if !matches!(
            verdict.outcome,
            Outcome::OutOfBounds | Outcome::TimedOut | Outcome::Stranded | Outcome::LostLoad
        ) {
            self.descent.add(verdict.descent);
            self.drift.add(verdict.drift);
        }
        if verdict.outcome != Outcome::Landed && self.first_failures.len() < FAILURES_LISTED {
            self.first_failures.push((verdict.seed, verdict.outcome, verdict.faults));
        }
    }

    /// Prints the summary. `flags` holds the shell-quoted arguments that make `play` fly the same flights.
    pub fn write(&self, out: &mut impl Write, flags: &str) -> io::Result<()> {
        let count = |outcome| self.outcomes.get(&outcome).copied().unwrap_or(0);
        let (landed, flights) = (count(Outcome::Landed), self.outcomes.values().sum::<u64>());
        // Round down, so that 100% is shown only for a run with no failures at all.
        let rate = (10_000 * u128::from(landed) / u128::from(flights)) as f64 / 100.0;
        let [low, high] = wilson_interval(landed, flights).map(|fraction| 100.0 * fraction);
        writeln!(
            out,
            "Landed {landed} of {flights}: {rate}% (95% confidence interval {low:.2}% to {high:.2}%)\n"
        )?;

        for outcome in OUTCOMES {
            writeln!(out, "{:<24}{:>10}", name(outcome), count(outcome))?;
            if outcome == Outcome::CrashedOnDeck {
                for fault in FAULTS {
                    writeln!(out, "  {:<22}{:>10}", name(fault), self.faults.get(&fault).unwrap_or(&0))?;
                }
            }
        }

        writeln!(out, "\n{:24}{:>10} {:>10} {:>10} {:>10}", "", "least", "mean", "most", "std dev")?;
        self.fuel_used.write(out, "fuel used, kg")?;
        self.descent.write(out, "touchdown descent, m/s")?;
        self.drift.write(out, "touchdown drift, m/s")?;
        self.write_failures(out, flights - landed, flags)
    }

    fn write_failures(&self, out: &mut impl Write, failures: u64, flags: &str) -> io::Result<()> {
        if failures > FAILURES_LISTED as u64 {
            writeln!(
                out,
                "\nThe first {FAILURES_LISTED} of {failures} failed seeds (--json lists them all):"
            )?;
        } else if failures > 0 {
            writeln!(out, "\nFailed seeds:")?;
        }
        // Print the command on a line of its own, because not every shell accepts a comment after it.
        for &(seed, outcome, faults) in &self.first_failures {
            let causes: Vec<_> = [name(outcome)].into_iter().chain(faults.iter().map(name)).collect();
            writeln!(out, "  {}\n    hoverslam play --seed {seed} {flags}", causes.join(", "))?;
        }
        Ok(())
    }
}

/// An outcome or a fault, as the flight line spells it.
fn name(value: impl Serialize) -> String {
    serde_json::json!(value).as_str().unwrap_or_default().to_owned()
}

/// The 95% Wilson score interval for a success rate. It stays accurate at rates near 0 and 1.
fn wilson_interval(successes: u64, trials: u64) -> [f64; 2] {
    let (successes, trials, z_squared) = (successes as f64, trials as f64, Z_95 * Z_95);
    let reach = Z_95 * (successes * (trials - successes) / trials + z_squared / 4.0).sqrt();
    [-reach, reach]
        .map(|reach| ((successes + z_squared / 2.0 + reach) / (trials + z_squared)).clamp(0.0, 1.0))
}

/// The running minimum, maximum, mean and variance of a series, computed with Welford's method.
#[derive(Default)]
struct RunningStats {
    count: f64,
    least: f64,
    most: f64,
    mean: f64,
    squared_deviations: f64,
}

impl RunningStats {
    fn add(&mut self, value: f64) {
        if self.count == 0.0 {
            (self.least, self.most) = (value, value);
        }
        (self.least, self.most) = (self.least.min(value), self.most.max(value));
        self.count += 1.0;
        let deviation = value - self.mean;
        self.mean += deviation / self.count;
        self.squared_deviations += deviation * (value - self.mean);
    }

    fn write(&self, out: &mut impl Write, label: &str) -> io::Result<()> {
        if self.count == 0.0 {
            return Ok(());
        }
        let Self { least, mean, most, .. } = self;
        let deviation = (self.squared_deviations / self.count).sqrt();
        writeln!(out, "{label:<24}{least:>10.2} {mean:>10.2} {most:>10.2} {deviation:>10.2}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_has_its_known_values() {
        let rounded = |landed, flights| wilson_interval(landed, flights).map(|end| (end * 1e4).round() / 1e4);
        assert_eq!(rounded(50, 100), [0.4038, 0.5962]);
        assert_eq!(rounded(0, 20), [0.0, 0.1611]);
        assert_eq!(rounded(1000, 1000), [0.9962, 1.0]);
    }

    #[test]
    fn a_spread_has_the_least_mean_most_and_deviation() {
        let (mut spread, mut line) = (RunningStats::default(), Vec::new());
        [2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0].into_iter().for_each(|value| spread.add(value));
        spread.write(&mut line, "").unwrap();
        assert!(str::from_utf8(&line).unwrap().split_whitespace().eq(["2.00", "5.00", "9.00", "2.00"]));
    }
}
