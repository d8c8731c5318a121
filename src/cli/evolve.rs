//! `hoverslam evolve`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Context;
use indicatif::ProgressBar;
use signal_hook::consts::SIGINT;

use super::exit::BadArguments;
use super::flags::{FlightArgs, load_config, output_files};
use super::terminal::{note, progress_bar};
use crate::command_words::flag_words;
use crate::files::{self, ChampionFile, Folders};
use crate::modes::mission::ResolvedConfig;
use crate::pilot::school::{Breeder, BreedingSettings, Champion, Generation};

/// When stderr is not a terminal, a line of progress is printed once in this many generations.
const GENERATIONS_PER_LINE: u32 = 10;

#[derive(clap::Args)]
#[command(mut_arg("seed", |seed| seed.help("The seed of the whole run [default: 1]")))]
pub(super) struct Args {
    /// How many generations to breed
    #[arg(long, value_name = "N", default_value_t = BreedingSettings::GENERATIONS, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    generations: u32,

    /// How many pilots a generation has
    #[arg(long, value_name = "N", default_value_t = BreedingSettings::DEFAULT.population, value_parser = clap::value_parser!(u16).range(2..=10_000))]
    population: u16,

    /// How far each weight strays from its parent's
    #[arg(long, value_name = "SIZE", default_value_t = BreedingSettings::DEFAULT.mutation, value_parser = mutation, allow_negative_numbers = true)]
    mutation: f64,

    /// How many threads to breed on; the run is the same on any number [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,

    /// Where to keep the champion; an older one there is first copied aside [default: a new champion.json]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Print one JSON line for each generation
    #[arg(long)]
    json: bool,

    /// Watch the generations fly, in the window
    #[arg(long)]
    watch: bool,

    #[command(flatten)]
    flight: FlightArgs,
}

fn mutation(typed: &str) -> Result<f64, &'static str> {
    let size = typed.trim().parse().ok().filter(|size| (0.001..=10.0).contains(size));
    size.ok_or("it must be a number from 0.001 to 10")
}

pub(super) fn run(args: &Args) -> anyhow::Result<()> {
    let (folders, source) = (Folders::find()?, args.flight.source());
    let resolved = load_config(&source, &folders)?;
    output_files::check(&[("--out", args.out.as_deref())], &source, None, &folders)?;
    args.out.as_deref().map(protect_existing_file).transpose()?;
    if args.watch { args.watch(folders, resolved) } else { args.breed(&resolved) }
}

/// Protects the file that `--out` will overwrite. An existing champion is copied aside, and any other file is refused.
/// An empty file, such as `mktemp` creates, is allowed because it has nothing to lose.
fn protect_existing_file(path: &Path) -> anyhow::Result<()> {
    let Ok(there) = path.metadata() else { return Ok(()) };
    if there.is_file() && there.len() == 0 {
        return Ok(());
    }
    let shown = path.display();
    let refusal =
        BadArguments(format!("--out {shown} is there already, and is not a champion: name another file"));
    let older = there.is_file().then(|| files::read_champion(path).ok()).flatten().ok_or(refusal)?;
    let copy = ChampionFile::Unused(path.with_extension("old")).save(&older)?;
    note(format_args!("The champion that was in {shown} is kept as {}", copy.display()));
    Ok(())
}

impl Args {
    fn breeding(&self) -> BreedingSettings {
        BreedingSettings { population: self.population, mutation: self.mutation }
    }

    fn seed(&self) -> u64 {
        self.flight.seed.unwrap_or(BreedingSettings::SEED)
    }

    fn file(&self) -> ChampionFile {
        self.out.clone().map_or(ChampionFile::Unused("champion".into()), ChampionFile::At)
    }

    #[cfg(not(feature = "window"))]
    fn watch(&self, _: Folders, _: ResolvedConfig) -> anyhow::Result<()> {
        Err(super::exit::NoWindow.into())
    }

    #[cfg(feature = "window")]
    fn watch(&self, folders: Folders, resolved: ResolvedConfig) -> anyhow::Result<()> {
        use crate::app::{self, LaunchOptions, SchoolPlan, StartScreen};
        let plan = SchoolPlan {
            resolved,
            seed: self.seed(),
            breeding: self.breeding(),
            generations: self.generations,
            threads: self.threads,
            file: Some(self.file()),
            prints_json: self.json,
        };
        app::play(folders, StartScreen::School(Box::new(plan)), LaunchOptions::default())
    }

    /// Breeds without a window. Each new champion is saved at once, so that it survives if the run is interrupted.
    fn breed(&self, resolved: &ResolvedConfig) -> anyhow::Result<()> {
        let stop = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(SIGINT, stop.clone()).context("cannot listen for Ctrl+C")?;
        let mut breeder = Breeder::new(&resolved.config, resolved.mission_id(), self.seed(), self.threads)?;
        let progress = progress_bar(self.generations.into(), "{wide_bar} {pos} of {len}: {msg}", self.json)?;
        let (mut file, mut saved) = (self.file(), None);
        for _ in 0..self.generations {
            let Some(generation) = breeder.next(self.breeding(), &|| !stop.load(Ordering::Relaxed)) else {
                break;
            };
            if generation.has_new_champion() {
                saved = Some((file.save(&generation.champion)?, generation.champion.clone()));
            }
            self.report(&generation, &progress)?;
        }
        progress.finish_and_clear();
        let (path, champion) =
            saved.context("stopped in the first generation, so there is no champion yet")?;
        let summary = self.summary(&champion, &path);
        Ok(if self.json { write!(io::stderr(), "{summary}") } else { write!(io::stdout(), "{summary}") }?)
    }

    fn report(&self, generation: &Generation, progress: &ProgressBar) -> io::Result<()> {
        let Generation { number, landed, champion, .. } = generation;
        let news = format!("{:3.0}% landed, champion {:3.0}%", 100.0 * landed, 100.0 * champion.landed);
        if self.json {
            writeln!(io::stdout(), "{}", generation.json_line())?;
        } else if progress.is_hidden() && (*number == 1 || number.is_multiple_of(GENERATIONS_PER_LINE)) {
            note(format_args!("generation {number} of {}: {news}", self.generations));
        }
        progress.set_message(news);
        progress.inc(1);
        Ok(())
    }

    fn summary(&self, champion: &Champion, path: &Path) -> String {
        let (path, percent) = (path.display().to_string(), 100.0 * champion.landed);
        let flags = shell_words::join([self.flight.words(), flag_words("--pilot-file", &path)].concat());
        format!(
            "The champion, from generation {}, landed {percent:.0}% of its exam. It is saved as {path}\n\
             Try it on seeds that it never saw, or watch it:\n  \
             hoverslam simulate --flights 1000 {flags}\n  hoverslam play {flags}\n",
            champion.generation
        )
    }
}
