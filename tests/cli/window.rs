//! The commands that open a window, run without a display. The tests in tests/window run them with one.

use crate::support::Home;

/// This test is for Linux only, because other systems always have a display.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_there_is_one_line_and_status_1() {
    let home = Home::with_file("flight.json", include_str!("../samples/replay-1.json"));
    for command in ["", "play", "voyage", "replay flight.json", "studio pictures out", "studio film out.gif"]
    {
        let message = home.failure(1, command);
        crate::support::assert_mentions(&message, &["no display", "simulate"]);
        // The message includes the graphics library's reason, which is a missing display or a missing libX11.
        assert!(message.contains("XOpenDisplay") || message.contains("libX11"), "{message}");
        assert_eq!(message.lines().count(), 1, "{message}");
    }
}

#[test]
fn a_bad_config_exits_2_before_any_window() {
    let home = Home::new();
    home.assert_fails(2, "play --set world.gravity=-1", &["world.gravity"]);
    home.write("config.toml", "[world]\ngravty = 3");
    for command in ["", "play"] {
        home.assert_fails(2, command, &["config.toml", "gravty", "gravity"]);
    }
}

#[test]
fn the_studio_says_which_sizes_and_pictures_there_are() {
    let home = Home::new();
    for size in ["0x0", "1280", "9000x720"] {
        home.assert_fails(2, &format!("studio pictures out --size {size}"), &["1280x720", "4096"]);
    }
    home.assert_fails(2, "studio pictures out --only tilte", &["title", "approach-storm"]);
}

#[test]
fn the_studio_writes_the_sounds_with_no_display() {
    let home = Home::new();
    home.output("studio sounds out");
    assert!(hound::WavReader::open(home.path("out/ambience-engine.wav")).unwrap().duration() > 0);
}
