//! The config's layers, the `config` commands, and the message for each kind of bad config.

use toml::{Table, Value};

use crate::support::{Home, assert_mentions, stderr};

fn shown(home: &Home, flags: &str, key: &str) -> Value {
    let table: Table = home.output(&format!("config show {flags}")).parse().unwrap();
    let (section, name) = key.split_once('.').unwrap();
    table[section][name].clone()
}

/// Checks that a file is refused with status 2 and a one-line message that has these parts.
#[track_caller]
fn assert_refused(contents: impl AsRef<[u8]>, parts: &[&str]) {
    let home = Home::with_file("my.toml", contents);
    let message = home.failure(2, "config check my.toml");
    assert_mentions(&message, parts);
    assert!(message.lines().count() == 1 && message.len() < 400, "{message}");
    assert_eq!(home.failure(2, "simulate --config my.toml"), message);
}

#[test]
fn each_layer_overrides_the_one_before() {
    let home = Home::new();
    let gravity = |flags| shown(&home, flags, "world.gravity");
    assert_eq!(gravity(""), 9.81.into());
    home.write("config.toml", "[world]\ngravity = 3\n[wind]\nspeed = 7\n");
    home.write("other.toml", "world.gravity = 4\n");
    assert_eq!(gravity(""), 3.0.into());
    assert_eq!(gravity("--config other.toml"), 4.0.into());
    assert_eq!(gravity("--set world.gravity=5 --config other.toml --set world.gravity=6"), 6.0.into());
    assert_eq!(shown(&home, "--set world.gravity=5", "wind.speed"), 7.0.into());
    let wind = shown(&home, "--config other.toml", "wind.speed");
    assert_eq!(wind, 0.0.into(), "--config takes the file's place");
}

#[test]
fn a_set_value_is_toml_or_a_bare_word() {
    for value in ["tilt", "'\"tilt\"'", "Tilt", "' tilt '"] {
        let flags = format!("--set rocket.steering={value}");
        assert_eq!(shown(&Home::new(), &flags, "rocket.steering"), "tilt".into());
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let home = Home::new();
    let clean = home.output("config show --set world.gravity=10 --set world.width=2000");
    for text in [
        "[world]\ngravity = 10.0\nwidth = 2000.0",
        "\u{feff}[world]\r\n\tgravity=10 # Earth\r\nwidth = 2_000\r\n",
        "world = { gravity = 1e1, width = 2000 }\n",
    ] {
        home.write("my.toml", text);
        assert_eq!(home.output("config show --config my.toml"), clean);
    }
}

#[test]
fn heights_set_the_width() {
    let heights = format!("terrain.heights = {:?}\n", [0; 300]);
    let home = Home::with_file("config.toml", &heights);
    assert_eq!(shown(&home, "", "world.width"), 300.into());
    assert_eq!(shown(&home, "--set world.width=300", "world.width"), 300.into());
    assert_refused(heights + "world.width = 1280", &["my.toml:2", "world.width = 1280", "make it 300"]);
}

#[test]
fn init_writes_the_commented_defaults_and_never_over_a_file() {
    let home = Home::new();
    let defaults = home.output("config show");
    assert_eq!(home.output("config path").trim_end(), home.path("config.toml").to_str().unwrap());
    for (argument, file) in [("", "config.toml"), ("here.toml", "here.toml"), ("a/b.toml", "a/b.toml")] {
        home.output(&format!("config init {argument}"));
        assert_eq!(home.read(file), include_str!("../../assets/config.toml"));
        home.assert_prints(&format!("config check {argument}"), &["is valid"]);
    }
    assert_eq!(home.output("config show"), defaults);
    home.write("config.toml", "# mine");
    home.assert_fails(1, "config init", &["config.toml", "already exists"]);
    assert_eq!(home.read("config.toml"), "# mine");
}

#[test]
fn what_show_prints_gives_the_same_flight() {
    let home = Home::new();
    let flags = "--set wind.gusts=3.3 --set start.vx=-0.1 --set 'terrain.points=[[0,99],[200,0]]'";
    home.write("shown.toml", home.output(&format!("config show {flags}")));
    let from_file = home.output("simulate --json --config shown.toml");
    assert_eq!(from_file, home.output(&format!("simulate --json {flags}")));
}

#[test]
fn a_misspelt_key_gets_the_nearest() {
    let parts = ["my.toml:3", "world.gravty = 3", "did you mean world.gravity?"];
    assert_refused("[world]\n\ngravty = 3", &parts);
    assert_refused("[world]\nfuel = 3", &["my.toml:2", "did you mean rocket.fuel?"]);
    assert_refused("gravity = 3", &["my.toml:1", "did you mean world.gravity?"]);
    assert_refused("[Rockets]\nfuel = 3", &["my.toml:1", "did you mean [rocket]"]);
}

#[test]
fn a_bad_value_gets_what_would_be_right() {
    for value in ["-1", "301", "nan", "inf", "-inf", "true", "\"low\"", "[1]"] {
        let quote = format!("world.gravity = {value}");
        assert_refused(format!("[world]\ngravity = {value}"), &["my.toml:2", &quote, "0 to 300 m/s²"]);
    }
    assert_refused("world.gravity = \"9.81\"", &["no quotes"]);
    assert_refused("world.width = 1280.5", &["1280.5", "whole number"]);
    assert_refused("rocket.steering = \"wheel\"", &["wheel", "\"thrusters\", \"tilt\""]);
    assert_refused("terrain.heights = [0,0,0,nan,0,0,0,0,0,0]", &["column 3 has nan"]);
    assert_refused("terrain.points = [[9, 0], [5, 0]]", &["point 2", "left to right"]);
    assert_refused("version = 2", &["version = 2", "newer game"]);
    assert_refused("version = \"1\"", &["no quotes"]);
    assert_refused("world = 3", &["world = 3", "[world]"]);
}

#[test]
fn values_that_do_not_fit_together_are_named() {
    let too_wide = "world.width = 200\nrocket.width = 300";
    assert_refused(too_wide, &["my.toml:2", "my.toml:1", "wider than the world"]);
    assert_refused("terrain.land_share = 0.95", &["land_share = 0.95", "no water for the boat", "64 m"]);
    assert_refused("boat.x = 100", &["boat.x = 100", "311 to 1225 m"]);
    assert_refused("terrain.water_level = 720", &["water_level = 720", "below world.height"]);
    assert_refused("terrain.land_share = 0.5\nrocket.width = 700", &["must end over water"]);
}

#[test]
fn bad_toml_gets_its_line_and_likely_cause() {
    assert_refused("[world]\ngravity = 9,81", &["my.toml:2", "decimal point"]);
    assert_refused("[rocket]\nsteering = “tilt”", &["my.toml:2", "straight quotes"]);
    assert_refused("[rocket]\nsteering = tilt", &["my.toml:2", "goes in quotes"]);
    assert_refused("# mine\r[world]\r", &["my.toml:1", "CR alone"]);
    assert_refused("version =\u{a0}1", &["my.toml:1", "non-breaking space"]);
    assert_refused("```toml\n[world]", &["my.toml:1", "Markdown fence"]);
    assert_refused("[world]\ngravity = 1\ngravity = 2", &["my.toml:3", "duplicate"]);
}

#[test]
fn a_file_that_is_missing_not_text_too_large_or_too_deep_is_refused() {
    Home::new().assert_fails(2, "config show --config gone.toml", &["gone.toml", "cannot read"]);
    Home::new().assert_fails(2, "config check .", &["cannot read"]);
    assert_refused(b"\xff\xfe[\0w\0", &["my.toml:1", "UTF-8"]);
    assert_refused("#".repeat(4_000_001), &["at most 4 MB"]);
    assert_refused(format!("terrain.heights = {}", "[".repeat(100_000)), &["my.toml:1"]);
    assert_refused(format!("{}a = 1", "a.".repeat(100_000)), &["my.toml"]);
}

#[test]
fn a_bad_set_is_named() {
    let message = |pair| Home::new().failure(2, &format!("config show --set {pair}"));
    assert_mentions(&message("world.gravity"), &["--set", "KEY=VALUE"]);
    assert_mentions(&message("world.gravity="), &["--set", "0 to 300"]);
    assert_mentions(&message("world.gravity=9,81"), &["9,81", "no quotes, comma or unit"]);
    assert_mentions(&message("rocket.feul=1"), &["did you mean rocket.fuel?"]);
}

#[test]
fn a_usual_synonym_gets_its_key_and_an_unrelated_word_gets_no_guess() {
    assert_refused("rocket.mass = 1", &["did you mean rocket.dry_mass?"]);
    assert_refused("rocket.isp = 282", &["did you mean rocket.exhaust_speed?", "times 9.81"]);
    assert_refused("[ship]\nlength = 1", &["did you mean [boat], as in boat.length?"]);
    assert_refused("rocket.colour = 1", &["no such key; `hoverslam config init"]);
    assert_refused("[banana]\nsize = 1", &["the sections are boat, cannon"]);
}

#[test]
fn a_bad_star_gets_what_would_be_right() {
    assert_refused("[mission]\nthird_star = { time = 9 }", &["my.toml:2", "did you mean max_time?"]);
    assert_refused("mission.third_star = { colour = 9 }", &["a star takes max_descent, max_drift"]);
    assert_refused("[mission.second_star]\nmax_descent = -1", &["max_descent is -1", "0 to 1000 m/s"]);
    for empty in ["{}", "{ within_par = false }", "3"] {
        assert_refused(format!("mission.second_star = {empty}"), &["one or more conditions"]);
    }
    assert_refused("mission.hints = 'yes'", &["true or false"]);
    Home::new().assert_fails(2, "config show --set mission.third_star.max_time=9", &["as a whole"]);
}

#[test]
fn points_past_the_edge_are_named_in_the_error_or_in_a_warning() {
    let advice = ["world.width (1280 m)", "world.width = 3000"];
    assert_refused("terrain.points = [[0,100],[1500,100],[1600,0],[3000,0]]", &advice);
    let home =
        Home::with_file("config.toml", "terrain.points = [[0,100],[200,0],[3000,0]]\nworld.time_limit = 1");
    for command in ["simulate", "config check", "config show"] {
        assert_mentions(&stderr(&home.command(command).assert().success()), &advice);
    }
    home.command("simulate --set world.width=3000").assert().success().stderr("");
}
