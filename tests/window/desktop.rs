//! The game under a real window manager, and with a real sound server.

use std::process::{Command, Stdio};

use tempfile::TempDir;

use crate::support::{Process, Screen, Window, wait_until};

#[test]
#[ignore = "needs Xvfb, xdotool, openbox and wmctrl"]
fn the_window_comes_back_to_its_place_after_full_screen_and_at_the_next_launch() {
    let home = TempDir::new().unwrap();
    let open = |screen| {
        let window = Window::open_on(screen, home.path(), "studio screens");
        window.assert_next_screen("title");
        window
    };
    // The first line has the window's id, and the others have its position and size.
    let place =
        |window: &Window| window.xdotool("getwindowgeometry WINDOW").split_once('\n').unwrap().1.to_owned();
    let window = open(Screen::default().with_window_manager());
    window.xdotool("windowmove --sync WINDOW 130 90 windowsize --sync WINDOW 900 600");
    let chosen = place(&window);
    window.xdotool("key alt+Return");
    wait_until("it never filled the screen", || place(&window).contains("1600x1200"));
    window.xdotool("key F11");
    wait_until("it never came back", || place(&window) == chosen);

    let window = open(window.close());
    wait_until("it opened somewhere else", || place(&window) == chosen);
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn sound_comes_when_the_server_starts_late_and_again_when_it_restarts() {
    let home = TempDir::new().unwrap();
    let _window = Window::open(home.path(), "studio screens");
    let pulse = |program: &str, arguments: &str| {
        let mut command = Command::new(program);
        command.args(arguments.split(' ')).env("XDG_RUNTIME_DIR", home.path()).stderr(Stdio::null());
        command
    };
    for _ in 0..2 {
        let modules = "-n --exit-idle-time=-1 -L module-native-protocol-unix -L module-null-sink";
        let _server = Process(pulse("pulseaudio", modules).spawn().expect("PulseAudio is not installed"));
        wait_until("the game plays nothing", || {
            !pulse("pactl", "list short sink-inputs").output().unwrap().stdout.is_empty()
        });
    }
}
