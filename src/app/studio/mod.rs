//! The game played by a script in place of a person: for pictures, a film, the benchmark and the tests.

mod benchmark;
mod coach_benchmark;
mod film;
mod frames;
mod gif;
mod icons;
mod missions;
mod palette;
mod pictures;
mod scenes;
mod screenshot;
mod scripted_game;
#[cfg(test)]
mod tests;

use std::path::Path;

use anyhow::Context;

pub(crate) use benchmark::{benchmark, benchmark_editor};
pub(crate) use coach_benchmark::benchmark_coach;
pub(crate) use film::film;
pub(crate) use frames::{FramesRequest, frames};
pub(crate) use icons::icons;
pub(crate) use missions::remake_missions;
pub(crate) use pictures::pictures;
pub(crate) use scenes::scene_names;
pub(crate) use screenshot::Size;

/// Writes each sound into `folder` as a WAV file.
pub(crate) fn sounds(folder: &Path) -> anyhow::Result<()> {
    super::audio::write_samples(folder).with_context(|| format!("cannot write to {}", folder.display()))
}

/// Writes each theme into `folder` as a WAV file.
pub(crate) fn music(folder: &Path) -> anyhow::Result<()> {
    super::audio::write_music(folder).with_context(|| format!("cannot write to {}", folder.display()))
}
