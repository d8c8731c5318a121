//! The public API that lets other programs load missions and write replays.

use std::io;
use std::path::Path;

use super::missions::listing::files_named;
use super::{FileError, Folders, find_mission, today, write_replay};
use crate::config::{Config, ConfigError, Layer, nearest, shorten};
use crate::flight::Controls;
use crate::modes::mission::{Mission, ResolvedConfig};
use crate::pilot::{PilotKind, Recording};
use crate::replay::{FlownBy, Replay, max_input_ticks};

/// Everything that defines a flight except its seed: a mission or the defaults, with any changes applied.
///
/// ```
/// use hoverslam::Scenario;
/// use hoverslam::config::Layer;
/// use hoverslam::flight::Controls;
///
/// let scenario = Scenario::new(Some("night"), [Layer::set("wind.speed=3")?])?;
/// assert_eq!(scenario.config().wind.speed, 3.0);
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("burn.json");
/// scenario.save_replay(&path, 7, [Controls::new(1.0, 0.0); 120])?;
/// scenario.save_replay(&path, 7, std::iter::repeat(Controls::NONE))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scenario(ResolvedConfig);

impl Scenario {
    /// Applies `changes` to a built-in or player's mission, or to the defaults. The player's config file is not read.
    pub fn new(mission: Option<&str>, changes: impl IntoIterator<Item = Layer>) -> Result<Self, ConfigError> {
        let mission = mission.map(mission_named).transpose()?;
        let config = Config::resolve(mission.iter().map(Mission::layer).chain(changes))?;
        Ok(Self(ResolvedConfig { config, mission }))
    }

    /// The config that this scenario's flights use.
    pub fn config(&self) -> &Config {
        &self.0.config
    }

    /// Writes the replay of an outside pilot's flight, replacing any file at `path`.
    ///
    /// `controls` gives one item for each tick of the landing phase. If it ends early, the rest is flown with no input.
    pub fn save_replay(
        &self,
        path: &Path,
        seed: u64,
        controls: impl IntoIterator<Item = Controls>,
    ) -> io::Result<()> {
        let mut inputs = Recording::default();
        controls
            .into_iter()
            .take(max_input_ticks(self.config()) as usize)
            .for_each(|controls| inputs.push(controls));
        let flown_by = FlownBy::Alone(PilotKind::Outside);
        let replay = Replay::new(self.config(), seed, self.0.mission_id(), flown_by, &inputs);
        write_replay(path, &replay).map_err(|error| match &error {
            FileError::Write { cause, .. } => io::Error::new(cause.kind(), error),
            _ => io::Error::other(error),
        })
    }
}

/// Finds a mission by id. The error lists the built-in ids, since a library user may not have `hoverslam missions`.
fn mission_named(typed: &str) -> Result<Mission, ConfigError> {
    if let Some(folders) = Folders::find().ok().filter(|folders| !files_named(folders, typed).is_empty()) {
        return find_mission(&folders, typed, today());
    }
    Mission::built_in(&typed.trim().to_lowercase(), today()).ok_or_else(|| {
        let guess = nearest(typed, Mission::built_in_ids()).map(|meant| format!(" Did you mean {meant}?"));
        let (guess, ids) = (guess.unwrap_or_default(), Vec::from_iter(Mission::built_in_ids()).join(", "));
        let problem = format!("there is no mission {:?}.{guess} Those built in are {ids}", shorten(typed));
        ConfigError::new("mission", problem)
    })
}
