//! The window: the only part of the program that names macroquad.
//!
//! Start at `game_loop.rs`. Only `platform` and the device drivers talk to the system. Everything else is plain data
//! that tests can drive with no display: a [`game::Game`] takes an [`input::Input`] and draws on a [`paint::Canvas`].

mod audio;
mod context;
mod flight_sound;
mod game;
mod game_loop;
mod input;
mod job;
mod pacing;
mod paint;
mod platform;
mod screens;
pub(crate) mod studio;
mod ui;
mod view;

pub(crate) use context::LaunchOptions;
pub(crate) use game::StartScreen;
pub(crate) use screens::{FlightPlan, SchoolPlan};

use crate::files::{Folders, WindowPlace};
use platform::clipboard::Clipboard;
use platform::system::Connection;
use platform::{Platform, window};

/// Opens the window, and plays until it is closed.
pub(crate) fn play(folders: Folders, start: StartScreen, options: LaunchOptions) -> anyhow::Result<()> {
    let mut context = context::Context::new(folders, options);
    context.sharing.clipboard = Clipboard::of_the_system();
    let desktop = Connection::new(window::SIZE, WindowPlace::load(&context.folders));
    let mut game = game::Game::new(context, start);
    window::open_at(desktop.window_size(), async move {
        let platform = Platform::start(desktop, &mut game.input)?;
        if cfg!(target_os = "linux") {
            game.context.settings.move_keys_to_places(|name| game.input.layout.place_of_name(name));
        }
        game_loop::run(game, platform).await
    })
}
