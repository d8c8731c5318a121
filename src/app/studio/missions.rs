//! Remakes what is derived from the campaign's missions, after one has been changed or added.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::budget::Budget;
use crate::files::share_code::{self, Bases};
use crate::modes::mission::{self, Goals, Mission, MissionData};
use crate::pilot::Landing;
use crate::replay::{FlownBy, Replay};

/// Writes `mission-data.txt` and `code-bases.txt` into `folder`, and returns the ids of the missions that had to be
/// flown again. A mission whose challenge is unchanged keeps its par and its best flight. One that cannot be
/// flown is left out, so that the work on the others is not lost.
pub(crate) fn remake_missions(folder: &Path) -> Result<Vec<String>> {
    let (mut bases, mut lines, mut remade) = (Bases::BUILT_IN.0.to_owned(), String::new(), Vec::new());
    let mut failures = Vec::new();
    for mission in Mission::campaign() {
        bases = Bases(&bases).with(&mission.id, &mission.config);
        let line = mission.data().map(|data| Ok(data.to_string())).unwrap_or_else(|| {
            remade.push(mission.id.clone());
            new_data(&mission, Bases(&bases))
        });
        match line {
            Ok(line) => lines += &(line + "\n"),
            Err(error) => failures.push(format!("cannot remake {}: {error}", mission.id)),
        }
    }
    for (name, text) in [("code-bases.txt", bases), ("mission-data.txt", lines)] {
        let path = folder.join(name);
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    ensure!(failures.is_empty(), "{}", failures.join("\n"));
    Ok(remade)
}

fn new_data(mission: &Mission, bases: Bases) -> Result<String> {
    let (Mission { id, config, challenge, .. }, budget) = (mission, &Budget::unlimited());
    let seed = config.mission.seed.context("a mission of the campaign needs a mission.seed")?;
    let par_fuel = mission::par_fuel(config, seed, budget).context("no pilot lands its seed")?;
    let best = mission::three_star_landing(config, seed, &Goals::new(config, Some(par_fuel)));
    let Landing { pilot, plan } = best.context("no pilot earns its three stars in one flight")?;
    let replay = Replay::new(config, seed, Some(id), FlownBy::Alone(pilot), plan.inputs());
    let best_flight = &share_code::of_flight_on(bases, &replay, budget)?;
    Ok(MissionData { id, challenge: *challenge, par_fuel, best_flight }.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_derived_from_the_missions_is_up_to_date() {
        const ADVICE: &str = "a mission has changed: run `cargo run --release -- studio missions assets`";
        assert!(Mission::campaign().all(|mission| mission.data().is_some()), "{ADVICE}");
        let folder = tempfile::tempdir().unwrap();
        remake_missions(folder.path()).unwrap();
        for name in ["code-bases.txt", "mission-data.txt"] {
            let read = |folder: &Path| fs::read_to_string(folder.join(name)).unwrap();
            assert!(
                read(folder.path()) == read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets")),
                "{ADVICE}"
            );
        }
    }
}
