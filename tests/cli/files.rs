//! The files that commands write: which they refuse, and what mode they get.

use crate::support::{Home, assert_mentions};

const CONFIG: &str = "wind.speed = 3 # mine\n";

#[track_caller]
fn assert_refused(home: &Home, flags: &str, output: &str) {
    let mut commands = vec!["simulate --record", "simulate --trace"];
    commands.extend(cfg!(feature = "window").then_some("play --record"));
    for command in commands {
        let message = home.failure(2, &format!("{command} {output} {flags}"));
        assert_mentions(&message, &[output, "would write over"]);
    }
}

#[test]
fn no_output_may_be_a_file_that_the_game_reads() {
    let home = Home::new();
    assert_refused(&home, "", "config.toml");
    assert!(!home.path("config.toml").exists());
    let files = ["mine.toml", "config.toml", "missions/own.toml"];
    files.iter().for_each(|file| home.write(file, CONFIG));
    std::fs::hard_link(home.path("mine.toml"), home.path("hard")).unwrap();
    for path in ["mine.toml", "./mine.toml", "missions/../mine.toml", "hard", "config.toml", "records.json"] {
        assert_refused(&home, "--config mine.toml", path);
    }
    assert_refused(&home, "--mission OWN", "missions/own.toml");
    home.assert_fails(2, "simulate --trace a --record ./a", &["a file of their own"]);
    assert_eq!(files.map(|file| home.read(file)), [CONFIG; 3]);
}

#[cfg(unix)]
#[test]
fn links_are_followed_even_to_a_file_that_is_not_there_yet() {
    let home = Home::with_file("mine.toml", CONFIG);
    std::os::unix::fs::symlink("mine.toml", home.path("link")).unwrap();
    std::os::unix::fs::symlink("new", home.path("dangling")).unwrap();
    assert_refused(&home, "--config mine.toml", "link");
    assert_refused(&home, "--config link", "mine.toml");
    home.assert_fails(2, "simulate --trace dangling --record new", &["a file of their own"]);
    home.assert_prints("simulate --set world.time_limit=0.1 --trace /dev/stdout", &["tick,phase"]);
}

#[test]
fn a_missing_folder_is_named_before_the_pilot_starts() {
    for flag in ["--record", "--trace"] {
        let message =
            Home::new().failure(1, &format!("simulate {flag} no/where/f --pilot-command ./missing"));
        assert_mentions(&message, &["no/where/f", "the folder no/where is missing"]);
    }
}

#[cfg(unix)]
#[test]
fn a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    use crate::support::PROGRAM;

    let home = Home::new();
    let mode_after = |umask: &str, arguments: &str, file: &str| {
        let script = format!("umask {umask}; \"$0\" {arguments} {file}");
        home.other_program("sh").args(["-c", &script, PROGRAM]).assert().success();
        home.path(file).metadata().unwrap().permissions().mode() & 0o777
    };
    assert_eq!(mode_after("022", "config init", "a.toml"), 0o644);
    assert_eq!(mode_after("077", "config init", "b.toml"), 0o600);
    assert_eq!(mode_after("002", "simulate --record", "r.json"), 0o664);
    assert_eq!(mode_after("077", "simulate --record", "r.json"), 0o664);
}
