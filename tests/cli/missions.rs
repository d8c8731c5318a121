use crate::support::{Home, assert_mentions, json_lines, stderr, stdout};

const SAMPLE: &str = include_str!("../samples/mission-1.toml");

/// The number of missions that are listed for a player who has none of their own.
fn built_in_count() -> usize {
    json_lines(&Home::new().output("missions --json")).len()
}

#[test]
fn the_campaign_is_listed_by_chapter_and_then_the_daily() {
    let listed = json_lines(&Home::new().output("missions --json"));
    let ids: Vec<_> = listed.iter().map(|line| line["id"].as_str().unwrap()).collect();
    assert_eq!([ids[0], ids[1], ids[ids.len() - 1]], ["first-hop", "drifter", "daily"]);
    let mut chapters: Vec<_> = listed.iter().map(|line| line["chapter"].as_str().unwrap_or("none")).collect();
    chapters.dedup();
    assert_eq!(chapters, ["coast", "moon", "mars", "europa", "open-sea", "none"]);
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/missions")).unwrap();
    assert_eq!(ids.len(), files.count() + 1, "each file needs its line in src/modes/mission/chapter.rs");
    let fields = [&listed[0]["name"], &listed[0]["steering"], &listed[6]["steering"]];
    assert_eq!(fields, ["First hop", "thrusters", "tilt"]);
}

#[test]
fn a_mission_goes_under_a_named_file_and_pairs_and_ignores_the_usual_file() {
    let home = Home::new();
    home.write("config.toml", "world.gravity = 3\nworld.time_limit = 77");
    home.write("named.toml", "world.gravity = 4\nboat.length = 123");
    home.assert_prints("config show --mission Titan", &["gravity = 1.35", "time_limit = 300"]);
    let layered = home.output("config show --mission titan --config named.toml --set boat.length=99");
    assert_mentions(&layered, &["gravity = 4.0", "length = 99.0", "sky = \"titan\""]);
}

#[test]
fn an_unknown_id_gets_the_nearest_and_cannot_name_a_file_elsewhere() {
    let home = Home::new();
    home.write("missions/moon.toml", SAMPLE);
    home.write("outside.toml", SAMPLE);
    home.assert_fails(2, "simulate --mission firsthop", &["firsthop", "did you mean first-hop?"]);
    home.assert_fails(2, "simulate --mission moon.toml", &["did you mean moon?"]);
    home.assert_fails(2, "simulate --mission ../outside", &["there is no mission"]);
    home.assert_fails(2, "simulate --mission canyon.toml", &["use --config canyon.toml"]);
    assert!(!home.failure(2, "simulate --mission canyon").contains("did you mean"));
}

#[test]
fn the_players_own_files_are_listed_and_flown_however_they_were_saved() {
    let home = Home::new();
    home.write("missions/moon.toml", SAMPLE);
    home.write("missions/Ma lune é.TOML", format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")));
    home.write("missions/.#moon.toml", "an editor's lock");
    home.write("missions/notes.txt", "not a mission");
    let listed = json_lines(&home.output("missions --json"));
    let own = &listed[built_in_count()..];
    assert_eq!(own.len(), 2);
    assert_eq!([&own[0]["id"], &own[0]["name"]], ["Ma lune é", "Mer de la Sérénité"]);
    let flight = home.output("simulate --json --mission moon");
    assert_eq!(home.output("simulate --json --mission 'ma lune É'"), flight);
    assert_ne!(home.output("simulate --json"), flight);
}

#[test]
fn a_broken_file_is_listed_with_its_error() {
    let home = Home::new();
    home.write("missions/heavy.toml", "[world]\ngravity = -1");
    home.write("missions/storm.toml", SAMPLE);
    let errors = ["heavy.toml:2", "world.gravity", "storm.toml", "another name"];
    home.assert_prints("missions", &errors);
    let run = home.command("missions --json").assert().success();
    assert_eq!(json_lines(&stdout(&run)).len(), built_in_count());
    assert_mentions(&stderr(&run), &errors);
    home.assert_fails(2, "simulate --mission heavy", &errors[..2]);
}

#[test]
fn each_line_has_the_player_s_record_on_the_mission_as_it_now_is() {
    let home = Home::new();
    let sample = |name: &str| {
        std::fs::read(format!("{}/tests/samples/home-0.2/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
    };
    for name in ["records.json", "missions/harbour.toml", "replays/best/harbour.json"] {
        home.write(name, sample(name));
    }
    let record = |id: &str| {
        let line =
            json_lines(&home.output("missions --json")).into_iter().find(|line| line["id"] == id).unwrap();
        assert!(line["pack"].is_null());
        (line["stars"].as_u64().unwrap(), line["best_score"].as_u64().unwrap(), line["best_time"].as_f64())
    };
    let best: serde_json::Value = serde_json::from_str(&home.read("replays/best/harbour.json")).unwrap();
    let time = best["result"]["time"].as_f64();
    assert_eq!([record("harbour"), record("drifter")], [(2, 1768, time), (0, 0, None)]);
    home.write("missions/harbour.toml", home.read("missions/harbour.toml").replace("680", "681"));
    assert_eq!(record("harbour"), (0, 0, None));
}
