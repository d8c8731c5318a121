//! The command line. Most commands have a file or a folder of their own.

mod classic;
mod completions;
mod config;
#[cfg(all(feature = "window", any(windows, target_os = "macos")))]
mod desktop;
mod evolve;
mod examples;
mod exit;
mod flags;
mod licences;
mod missions;
mod open;
mod replay;
mod share;
mod simulate;
mod terminal;
mod trajectory;
#[cfg(feature = "window")]
mod window;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

/// Land a rocket on a boat that sails and rolls on the sea. With no command, opens the game.
#[derive(Parser)]
#[command(name = "hoverslam", version, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Start a flight in the window at once
    #[cfg(feature = "window")]
    Play(window::play::Args),

    /// Start or resume a voyage, leg after leg on one tank, in the window
    #[cfg(feature = "window")]
    Voyage(window::VoyageArgs),

    /// Fly without a window, and report how the flights ended
    Simulate(simulate::Args),

    /// Breed a neural pilot from random weights
    Evolve(evolve::Args),

    /// Watch a recorded flight, or check it
    Replay(replay::Args),

    /// Print the code of a replay, a mission or a config, to send to a friend
    Share(share::Args),

    /// Race the flight in a code, or fly its mission
    Open(open::Args),

    /// List the missions, with your own from the config folder
    Missions(missions::Args),

    /// Write, check or show the constants of the game
    #[command(subcommand)]
    Config(config::ConfigCommand),

    /// Draw a mission and tune its constants, in the window
    #[cfg(feature = "window")]
    Edit(window::EditArgs),

    /// Play the turn-based lander, in the console
    Classic(classic::Args),

    /// Play the cannon game, in the window
    #[cfg(feature = "window")]
    Cannon(window::CannonArgs),

    /// Print the flight of a cannon ball, as CSV
    Trajectory(trajectory::Args),

    /// Make pictures, sounds or a film of the game, or measure its speed
    #[command(subcommand)]
    #[cfg(feature = "window")]
    Studio(window::studio::StudioCommand),

    /// Print a script that makes the Tab key complete these commands in your shell
    Completions(completions::Args),

    /// Print the licence of the built-in font
    #[command(alias = "licenses")]
    Licences,
}

fn program() -> clap::Command {
    examples::add_to(Arguments::command())
}

/// Runs the `hoverslam` program on this process's arguments.
pub fn run() -> ExitCode {
    #[cfg(all(feature = "window", any(windows, target_os = "macos")))]
    if desktop::is_started_by_icon() {
        return desktop::run(|| window::play::title(Default::default()));
    }
    let arguments =
        Arguments::from_arg_matches(&program().get_matches()).unwrap_or_else(|error| error.exit());
    exit::report(match arguments.command {
        #[cfg(feature = "window")]
        None => window::play::title(Default::default()),
        #[cfg(not(feature = "window"))]
        None => Err(exit::NoWindow.into()),
        #[cfg(feature = "window")]
        Some(Command::Play(args)) => window::play::run(&args),
        #[cfg(feature = "window")]
        Some(Command::Voyage(args)) => window::voyage(&args),
        Some(Command::Simulate(args)) => simulate::run(&args),
        Some(Command::Evolve(args)) => evolve::run(&args),
        Some(Command::Replay(args)) => replay::run(&args),
        Some(Command::Share(args)) => share::run(&args),
        Some(Command::Open(args)) => open::run(&args),
        Some(Command::Missions(args)) => missions::run(&args),
        Some(Command::Config(command)) => config::run(&command),
        #[cfg(feature = "window")]
        Some(Command::Edit(args)) => window::edit(args),
        Some(Command::Classic(args)) => classic::run(&args),
        #[cfg(feature = "window")]
        Some(Command::Cannon(args)) => window::cannon(args),
        Some(Command::Trajectory(args)) => trajectory::run(&args),
        #[cfg(feature = "window")]
        Some(Command::Studio(command)) => window::studio::run(command),
        Some(Command::Completions(args)) => completions::run(&args, program()),
        Some(Command::Licences) => licences::run(),
    })
}
