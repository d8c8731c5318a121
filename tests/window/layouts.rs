//! Other keyboard layouts and high-density screens. Keys are pressed by their codes, which name physical positions.

use std::path::Path;
use std::time::Duration;
use std::{fs, thread};

use hoverslam::flight::Controls;
use tempfile::TempDir;

use crate::flights::{GLIDE, flags, glide_verdict};
use crate::support::{Screen, Window, wait_until};

/// The codes of the keys that have these letters on a US keyboard.
const W: u8 = 25;
const R: u8 = 27;
const D: u8 = 40;
const Z: u8 = 52;

/// A window in which the first flight has ended.
fn glide(home: &Path, layout: &str) -> Window {
    let screen = Screen::default().after(&format!("setxkbmap {layout}"));
    let window = Window::open_on(screen, home, &format!("play {}", flags(GLIDE)));
    window.next_line();
    window
}

/// Keys that are down before a retry are down in its every tick, however slow the machine is.
#[track_caller]
fn retry_flies_with(window: &Window, keys: &str, controls: Controls) {
    window.xdotool(&format!("{keys} key {R}"));
    assert_eq!(window.next_verdict(), glide_verdict(controls));
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn keys_go_down_and_come_up_by_their_place() {
    for layout in ["ru", "fr", "ru,us"] {
        let home = TempDir::new().unwrap();
        let window = glide(home.path(), layout);
        retry_flies_with(&window, &format!("keydown {W} keydown {D}"), Controls::new(1.0, 1.0));
        retry_flies_with(&window, &format!("keyup {W} keydown {Z}"), Controls::new(0.0, 1.0));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn the_layout_can_change_while_the_game_runs() {
    let home = TempDir::new().unwrap();
    let window = glide(home.path(), "us");
    window.screen.run("setxkbmap fr");
    retry_flies_with(&window, &format!("keydown {W} keydown {D}"), Controls::new(1.0, 1.0));
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn a_key_that_the_first_release_stored_is_still_the_same_key() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("settings.toml"), "version = 1\n[keys]\nthrust = [\"Z\"]\n").unwrap();
    for _ in 0..2 {
        let window = glide(home.path(), "fr");
        retry_flies_with(&window, &format!("keydown {W} keydown {D}"), Controls::new(1.0, 1.0));
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn chords_go_by_their_letter() {
    for (layout, z, w) in [("fr", W, Z), ("ru", Z, W)] {
        let home = TempDir::new().unwrap();
        let screen = Screen::default().after(&format!("setxkbmap {layout}"));
        let window = Window::open_on(screen, home.path(), "studio screens");
        window.assert_next_screen("title");
        window.xdotool(&format!("key Escape sleep 0.5 {}key Return", "key Up sleep 0.5 ".repeat(3)));
        window.assert_next_screen("editor");

        // Ctrl+Z has nothing to undo, and Ctrl+W leaves.
        window.xdotool(&format!("keydown ctrl key {z}"));
        assert!(window.lines.recv_timeout(Duration::from_secs(3)).is_err(), "{layout}");
        window.xdotool(&format!("key {w} keyup ctrl"));
        window.assert_next_screen("title");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and xrdb"]
fn a_dense_screen_gets_a_window_of_more_pixels_as_far_as_they_fit() {
    for (size, dpi, expected) in
        [("3000x1600", 192, "2560x1440"), ("1920x1200", 192, "1920x1080"), ("1920x1200", 96, "1280x720")]
    {
        let home = TempDir::new().unwrap();
        let screen = Screen::of_size(size).after(&format!("echo 'Xft.dpi: {dpi}' | xrdb -nocpp -merge"));
        let geometry = Window::open_on(screen, home.path(), "play").xdotool("getwindowgeometry WINDOW");
        assert!(geometry.ends_with(&format!("Geometry: {expected}")), "{geometry}");
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_held_f11_switches_to_full_screen_once() {
    let home = TempDir::new().unwrap();
    let window = Window::open(home.path(), "studio screens");
    window.assert_next_screen("title");
    let settings = || fs::read_to_string(home.path().join("settings.toml")).unwrap_or_default();
    let says = |full_screen: bool| settings().contains(&format!("full_screen = {full_screen}"));
    let wait_for = |wanted| wait_until(&format!("full screen never became {wanted}"), || says(wanted));
    window.xdotool("keydown F11");
    wait_for(true);
    for _ in 0..150 {
        thread::sleep(Duration::from_millis(20));
        assert!(says(true));
    }
    window.xdotool("keyup F11 key F11");
    wait_for(false);
}
