//! Opens the window and runs the loop.

use std::cell::Cell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use anyhow::bail;
use macroquad::conf::Conf;
use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::{self, conf::Platform};
use macroquad::window::next_frame;

use crate::app::audio::Audio;
use crate::app::context::{Context, LaunchOptions};
use crate::app::game::{Game, StartScreen};
use crate::app::job::panic_message;
use crate::app::paint::{Canvas, MAX_INDICES, MAX_VERTICES, Vec2, vec2};
use crate::app::platform::clipboard::Clipboard;
use crate::app::platform::display::Display;
use crate::app::platform::gamepad::Gamepads;
use crate::app::platform::icon::icon;
use crate::app::platform::system::Connection;
use crate::files::Folders;

/// The size that the window opens at, in points.
const SIZE: Vec2 = vec2(1280.0, 720.0);

/// Plays until the window is closed.
pub(crate) fn play(folders: Folders, opening: StartScreen, options: LaunchOptions) -> anyhow::Result<()> {
    let mut context = Context::new(folders, options);
    context.sharing.clipboard = Clipboard::of_the_system();
    let full_screen = context.settings.full_screen;
    let desktop = Connection::new(SIZE, full_screen);
    open_at(desktop.window_size(), full_screen, run(Game::new(context, opening), desktop))
}

async fn run(mut game: Game, desktop: Connection) -> anyhow::Result<()> {
    let (audio, mut system, mut gamepads) = (Audio::start(), desktop.window_opened(), Gamepads::new());
    let (mut display, mut canvas) = (Display::new()?, Canvas::with_installed_fonts());
    // Closing must go through the game, so that it stops an outside pilot.
    prevent_quit();
    system.read_layout(&mut game.input);
    if cfg!(target_os = "linux") {
        game.context.settings.move_keys_to_places(|name| game.input.layout.place_of_name(name));
    }
    let mut reported = None;
    while !game.is_over() {
        let dt = display.next_frame(game.frame_rate());
        game.begin_frame(&mut canvas, Vec2::from(miniquad::window::screen_size()));
        game.input.next_frame(gamepads.poll());
        system.read_events(&mut game.input, &canvas, dt);
        game.update(dt)?;
        game.sound(&audio);
        display.show(&mut game, &mut canvas);
        system.set_full_screen(game.context.settings.full_screen);
        system.set_typing(game.is_typing());
        if game.context.options.screens && reported != Some(game.screen_name()) {
            writeln!(io::stdout(), "{}", reported.insert(game.screen_name()))?;
        }

        next_frame().await;
        if is_quit_requested() {
            game.ask_to_quit();
        }
    }
    game.finish()
}

/// Runs `body` in a new window that is the same size on any screen, and closes the window when it ends.
pub(in crate::app) fn open(body: impl Future<Output = anyhow::Result<()>> + 'static) -> anyhow::Result<()> {
    open_at(SIZE, false, body)
}

fn open_at(
    size: Vec2,
    full_screen: bool,
    body: impl Future<Output = anyhow::Result<()>> + 'static,
) -> anyhow::Result<()> {
    let conf = Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "Hoverslam".into(),
            window_width: size.x as i32,
            window_height: size.y as i32,
            high_dpi: true,
            fullscreen: full_screen,
            sample_count: 1,
            icon: Some(icon()),
            platform: Platform { linux_wm_class: "hoverslam", ..Platform::default() },
            ..Default::default()
        },
        draw_call_vertex_capacity: MAX_VERTICES,
        draw_call_index_capacity: MAX_INDICES,
        ..Conf::default()
    };

    // miniquad reports a missing display or driver by panicking. Until the window is up, that becomes an error.
    let usual_hook = Rc::new(Cell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| {}));
    let outcome = Rc::new(Cell::new(Ok(())));
    let (hook, result) = (Rc::clone(&usual_hook), Rc::clone(&outcome));
    let ran = panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(conf, async move {
            if let Some(hook) = hook.take() {
                panic::set_hook(hook);
            }
            result.set(body.await);
        });
    }));
    if let Some(hook) = usual_hook.take() {
        panic::set_hook(hook);
        let reason = ran.err().map_or("it closed at once".into(), |fault| panic_message(&*fault));
        bail!(
            "cannot open a window, as there is no display with OpenGL here ({reason}); \
             `hoverslam simulate`, `classic` and `trajectory` need none"
        );
    }
    ran.unwrap_or_else(|fault| panic::resume_unwind(fault));
    outcome.replace(Ok(()))
}
