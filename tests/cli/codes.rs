//! The `share` and `open` commands.

use crate::support::{Home, assert_mentions, stderr};

/// Returns a home that holds the recorded flight `flight.json`, and the share code of that flight.
fn with_a_flight() -> (Home, String) {
    let home = Home::new();
    home.output("simulate --mission storm --pilot model --record flight.json");
    let code = home.output("share flight.json").strip_suffix('\n').unwrap().to_owned();
    (home, code)
}

#[test]
fn a_code_is_one_short_line_that_gives_back_the_replay() {
    let (home, code) = with_a_flight();
    let letters = code.strip_prefix("hs2.").unwrap();
    assert!(code.len() <= 500 && letters.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)));
    assert_eq!(home.output(&format!("open {code} --save back.json")), "");
    assert!(home.read("back.json") == home.read("flight.json"));
    home.output("replay back.json --verify");
}

#[test]
fn a_message_opens_as_an_argument_and_from_stdin() {
    let (home, code) = with_a_flight();
    let message = format!("- Beat this: `{}\r\n> {}`. Good luck", &code[..30], &code[30..]);
    home.output(&format!("open '{message}' --save first.json"));
    let not_utf8 = [b"\xff ", message.as_bytes()].concat();
    home.command("open --save second.json -").write_stdin(not_utf8).assert().success();
    assert!(["first.json", "second.json"].iter().all(|name| home.read(name) == home.read("flight.json")));
}

#[test]
fn a_mission_comes_back_as_the_same_config() {
    let home = Home::new();
    let cave = include_str!("../../examples/ice-cave.toml");
    home.write("cave.toml", format!("\u{feff}{}", cave.replace('\n', "\r\n")));
    home.output(&format!("open {} --save back.toml", home.output("share cave.toml")));
    assert_eq!(home.output("config show --config back.toml"), home.output("config show --config cave.toml"));
}

#[test]
fn saving_never_writes_over_a_file() {
    let (home, code) = with_a_flight();
    home.write("mine.json", "mine");
    home.assert_fails(1, &format!("open {code} --save mine.json"), &["mine.json", "already exists"]);
    assert_eq!(home.read("mine.json"), "mine");
}

#[test]
fn a_bad_code_says_what_is_wrong_before_any_window_or_file() {
    let (home, code) = with_a_flight();
    let altered = format!("{}{}{}", &code[..20], if &code[20..21] == "A" { "B" } else { "A" }, &code[21..]);
    for (text, words) in [
        (&code[..40], "cut short"),
        (&altered, "altered"),
        (&code.replace("hs2", "hs3"), "newer"),
        ("hi", "no code"),
    ] {
        home.assert_fails(1, &format!("open {text}"), &[words]);
        home.assert_fails(1, &format!("open {text} --save out"), &[words]);
    }
    let flood = home.command("open - --save out").write_stdin(vec![b'a'; 16_000_001]).assert().code(1);
    assert_mentions(&stderr(&flood), &["too large"]);
    assert!(!home.path("out").exists());
}

#[test]
fn a_bad_file_gets_no_code() {
    let (home, _) = with_a_flight();
    home.write("edited.json", home.read("flight.json").replace("\"model\"", "\"player\""));
    home.write("bad.toml", "[world]\ngravity = -1");
    home.assert_fails(1, "share edited.json", &["edited.json", "altered"]);
    home.assert_fails(2, "share bad.toml", &["bad.toml:2", "gravity"]);
    home.assert_fails(1, "share missing.toml", &["cannot read missing.toml"]);
}
