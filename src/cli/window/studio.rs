//! `hoverslam studio`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::Subcommand;
use clap::builder::PossibleValuesParser;

use crate::app::LaunchOptions;
use crate::app::studio::{self, FramesRequest, Size};
use crate::modes::mission::Chapter;

#[derive(Subcommand)]
pub enum StudioCommand {
    /// Draw every screen and sky as PNG files, the same each time
    Pictures {
        #[arg(value_name = "DIR")]
        folder: PathBuf,

        /// In pixels
        #[arg(long, value_name = "WxH", default_value = "1280x720")]
        size: Size,

        /// Draw only this picture; may be repeated
        #[arg(long, value_name = "NAME", value_parser = PossibleValuesParser::new(studio::scene_names()))]
        only: Vec<String>,
    },

    /// Draw moments from all along each mission's best flight as PNG files
    Frames {
        #[arg(value_name = "DIR")]
        folder: PathBuf,

        /// In pixels
        #[arg(long, value_name = "WxH", default_value = "1280x720")]
        size: Size,

        /// Draw only this mission; may be repeated
        #[arg(long, value_name = "ID", value_parser = PossibleValuesParser::new(Chapter::ALL.into_iter().flat_map(Chapter::ids)))]
        only: Vec<String>,

        /// The number of pictures of each flight
        #[arg(long, default_value_t = 4)]
        count: u16,

        /// Mark ten points in each picture, and write in answers.csv which are solid
        #[arg(long)]
        quiz: bool,
    },

    /// Film a few scenes as an animated GIF
    Film {
        file: PathBuf,

        /// In pixels
        #[arg(long, value_name = "WxH", default_value = "640x360")]
        size: Size,
    },

    /// Write the game's icon for Windows, macOS and Linux
    Icons {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },

    /// Remake what is derived from the built-in missions, after changing or adding one
    Missions {
        /// The source's assets folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },

    /// Measure the window's speed and memory, in about two minutes
    Benchmark {
        /// Measure only a drag in the editor
        #[arg(long)]
        editor: bool,

        /// Measure only the coach, with no window
        #[arg(long, conflicts_with = "editor")]
        coach: bool,
    },

    /// Open the game and print each screen's name as it comes up, for scripts that drive the window
    Screens,

    /// Write two minutes of each theme, with an approach and a landing, as a WAV file
    Music {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },

    /// Write every sound as a WAV file
    Sounds {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

pub fn run(command: StudioCommand) -> anyhow::Result<()> {
    match command {
        StudioCommand::Pictures { folder, size, only } => studio::pictures(folder, size, only),
        StudioCommand::Frames { folder, size, only, count, quiz } => {
            studio::frames(FramesRequest { folder, size, missions: only, count, is_quiz: quiz })
        }
        StudioCommand::Film { file, size } => studio::film(file, size),
        StudioCommand::Benchmark { editor: true, .. } => studio::benchmark_editor(),
        StudioCommand::Benchmark { coach: true, .. } => studio::benchmark_coach(),
        StudioCommand::Benchmark { .. } => studio::benchmark(),
        StudioCommand::Screens => {
            super::play::title(LaunchOptions { screens: true, ..LaunchOptions::default() })
        }
        StudioCommand::Missions { folder } => {
            let remade = studio::remake_missions(&folder)?;
            let news = if remade.is_empty() { "none".into() } else { remade.join(", ") };
            Ok(writeln!(io::stdout(), "Missions with a new par and best flight: {news}")?)
        }
        StudioCommand::Icons { folder } => studio::icons(&folder),
        StudioCommand::Music { folder } => studio::music(&folder),
        StudioCommand::Sounds { folder } => studio::sounds(&folder),
    }
}
